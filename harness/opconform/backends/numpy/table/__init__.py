"""Maps ATen operators to NumPy's API. `np` stands for any framework that has that API."""

from opconform.backends.common.other_names import with_other_names
from opconform.backends.common.table import Table
from opconform.backends.numpy.table import (
    elementwise,
    factories,
    indexing,
    layers,
    reductions,
    shapes,
)

WRITTEN: Table = {
    name: forms
    for family in (elementwise, factories, indexing, layers, reductions, shapes)
    for name, forms in family.OPERATORS.items()
}
OPERATORS = with_other_names(WRITTEN, copying="{}.copy()")
