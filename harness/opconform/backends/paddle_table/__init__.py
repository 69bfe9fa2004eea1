"""ATen operators in Paddle's terms: `paddle.compat.X` where there is one, else `paddle.X`."""

from opconform.backends.paddle_table import (
    elementwise,
    factories,
    indexing,
    layers,
    reductions,
    shapes,
)
from opconform.backends.table import Table

OPERATORS: Table = {
    name: forms
    for family in (elementwise, factories, indexing, layers, reductions, shapes)
    for name, forms in family.OPERATORS.items()
}
