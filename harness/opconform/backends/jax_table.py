"""Where JAX's terms differ from NumPy's, and what `jax.lax`, `jax.nn` and `jax.scipy` add."""

import re
from typing import Any

from opconform.backends.table import Table, When


def translated(numpy_table: Table) -> Table:
    """With `jnp` for `np`, so that reports read as JAX and reproducers keep `np` for NumPy."""

    def translate(form: Any) -> Any:
        if isinstance(form, tuple):
            return tuple(map(translate, form))
        if isinstance(form, When):
            return When(translate(form.source), **form.conditions)
        return re.sub(r"(?<![\w.])np\.", "jnp.", form)

    return {name: translate(forms) for name, forms in numpy_table.items()}


_WITHOUT_STRIDES = ("as_strided", "sym_is_contiguous", "sym_storage_offset", "sym_stride")

OPERATORS: Table = {
    **dict.fromkeys(_WITHOUT_STRIDES, ()),
}
