"""Reading and writing elements by index. NumPy writes only in place."""

from opconform.backends.common.table import INDEX_KEY, Table, When

# NumPy's writing functions return None, where torch's return `self`.
OPERATORS: Table = {
    "gather.default": "np.take_along_axis(self, index, axis=dim)",
    "index.Tensor": f"self[{INDEX_KEY}]",
    "index_put_.default": When(f"np.add.at(self, {INDEX_KEY}, values) or self", accumulate=True),
    "index_select.default": "np.take(self, index, axis=dim)",
    "index_select.out": "np.take(self, index, axis=dim, out=out)",
    "masked_scatter_.default": "np.place(self, mask, source) or self",
    "nonzero.default": "np.argwhere(self)",
    "scatter_.src": "np.put_along_axis(self, index, src, axis=dim) or self",
    "scatter_.value": "np.put_along_axis(self, index, value, axis=dim) or self",
}
