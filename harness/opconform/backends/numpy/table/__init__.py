"""ATen operators in NumPy's terms, for every framework that has its API. `np` is that framework."""

from opconform.backends.common.table import Table
from opconform.backends.numpy.table import (
    accessors,
    closeness,
    elementwise,
    factories,
    indexing,
    layers,
    reductions,
    shapes,
    splitting,
)

OPERATORS: Table = {
    name: forms
    for family in (
        *(accessors, closeness, elementwise, factories, indexing),
        *(layers, reductions, shapes, splitting),
    )
    for name, forms in family.OPERATORS.items()
}
