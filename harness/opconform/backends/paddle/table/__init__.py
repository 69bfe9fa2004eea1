"""Maps ATen operators to Paddle: `paddle.compat.X` where there is one, else `paddle.X`."""

from opconform.backends.common.other_names import with_other_names
from opconform.backends.common.table import Table
from opconform.backends.paddle.table import (
    elementwise,
    factories,
    indexing,
    layers,
    reductions,
    shapes,
)

_WRITTEN: Table = {
    name: forms
    for family in (elementwise, factories, indexing, layers, reductions, shapes)
    for name, forms in family.OPERATORS.items()
}
OPERATORS = with_other_names(_WRITTEN, copying="{}.clone().contiguous()")
