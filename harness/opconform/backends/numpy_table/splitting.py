from opconform.backends.table import Table

OPERATORS: Table = {"chunk": "np.array_split(self, chunks, axis=dim)"}
