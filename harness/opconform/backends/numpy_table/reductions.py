from opconform.backends.table import Table

OPERATORS: Table = {}
