"""What an array says about its own geometry."""

from opconform.backends.table import Table

_PLAIN = {
    "size.default": "np.shape(self)",
    "size.int": "np.size(self, axis=dim)",
    "numel": "np.size(self)",
    # NumPy's strides count bytes.
    "stride.default": "[step // self.itemsize for step in self.strides]",
    "stride.int": "self.strides[dim] // self.itemsize",
    "is_contiguous": "self.flags.c_contiguous",
}
OPERATORS: Table = {
    "dim": "np.ndim(self)",
    **_PLAIN,
    **{f"sym_{name}": source for name, source in _PLAIN.items()},
}
