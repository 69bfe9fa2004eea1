"""Comparison within a tolerance."""

from opconform.backends.common.table import Table

OPERATORS: Table = {
    "allclose.default": "np.allclose(self, other, rtol=rtol, atol=atol, equal_nan=equal_nan)",
    "isclose": "np.isclose(self, other, rtol=rtol, atol=atol, equal_nan=equal_nan)",
}
