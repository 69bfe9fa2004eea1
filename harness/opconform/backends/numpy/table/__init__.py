"""ATen operators in NumPy's terms, for every framework that has its API. `np` is that framework."""

from opconform.backends.common.table import Table
from opconform.backends.numpy.table import (
    elementwise,
    factories,
    indexing,
    layers,
    reductions,
    shapes,
)

OPERATORS: Table = {
    name: forms
    for family in (elementwise, factories, indexing, layers, reductions, shapes)
    for name, forms in family.OPERATORS.items()
}
