"""Maps ATen operators to Paddle: `paddle.compat.X` where there is one, else `paddle.X`."""

from opconform.backends.common.table import Table
from opconform.backends.paddle.table import (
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
