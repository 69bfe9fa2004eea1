"""What an array says about its own geometry."""

from opconform.backends.common.table import Table, When

_PLAIN: Table = {
    "size.default": "np.shape(self)",
    "size.int": "np.size(self, axis=dim)",
    "numel": "np.size(self)",
    # NumPy's strides count bytes.
    "stride.default": "[step // self.itemsize for step in self.strides]",
    "stride.int": "self.strides[dim] // self.itemsize",
    "is_contiguous": When(
        "self.flags.c_contiguous", memory_format=lambda name: name in (None, "contiguous_format")
    ),
}
OPERATORS: Table = {
    "dim": "np.ndim(self)",
    **_PLAIN,
    **{f"sym_{name}": source for name, source in _PLAIN.items()},
}
