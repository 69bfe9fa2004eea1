"""ATen operators in NumPy's terms, for every framework that has its API. `np` is that framework."""

from opconform.backends.numpy_table import (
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
from opconform.backends.table import Table

OPERATORS: Table = {
    name: forms
    for family in (
        *(accessors, closeness, elementwise, factories, indexing),
        *(layers, reductions, shapes, splitting),
    )
    for name, forms in family.OPERATORS.items()
}
