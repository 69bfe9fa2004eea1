"""Maps accessors, views, splitting, copies and conversions."""

from opconform.backends.common.table import Table, When, WhenTogether

_GEOMETRY: Table = {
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
    **_GEOMETRY,
    **{f"sym_{name}": source for name, source in _GEOMETRY.items()},
    "_local_scalar_dense": "self.item()",
    "_to_copy.default": (When("np.copy(self)", dtype=None), "np.astype(self, dtype)"),
    "alias": "self[...]",
    "cat.default": "np.concatenate(tensors, axis=dim)",
    "cat.out": "np.concatenate(tensors, axis=dim, out=out)",
    "clone.default": (
        "np.copy(self)",
        When("np.copy(self, order='K')", memory_format="preserve_format"),
        When("np.copy(self, order='C')", memory_format="contiguous_format"),
    ),
    "copy_.default": "np.copyto(self, src, casting='unsafe') or self",
    "diagonal": "np.diagonal(self, offset=offset, axis1=dim1, axis2=dim2)",
    # NumPy has no -1 for "as it is".
    "expand": When("np.broadcast_to(self, size)", size=lambda sizes: -1 not in sizes),
    "fill.Scalar": "np.full_like(self, value)",
    "fill.Tensor": WhenTogether("np.full_like(self, value)", lambda value: value.shape == ()),
    "flip.default": "np.flip(self, axis=tuple(dims))",
    "permute": "np.transpose(self, dims)",
    # With fewer counts than dims it is torch's `tile`.
    "repeat.default": WhenTogether(
        "np.tile(self, repeats)", lambda self, repeats: len(repeats) >= len(self.shape)
    ),
    "select": (
        When("self[index, ...]", dim=0),
        When("self[:, index, ...]", dim=1),
        When("self[:, :, index, ...]", dim=2),
        When("self[..., index]", dim=-1),
    ),
    "slice": (
        When("self[start:end:step]", dim=0),
        When("self[:, start:end:step]", dim=1),
        When("self[:, :, start:end:step]", dim=2),
        When("self[..., start:end:step]", dim=-1),
    ),
    "squeeze.default": "np.squeeze(self)",
    "squeeze.dim": "np.squeeze(self, axis=dim)",
    "squeeze.dims": "np.squeeze(self, axis=tuple(dim))",
    "unsqueeze.default": "np.expand_dims(self, dim)",
    "view": "np.reshape(self, size, copy=False)",
    "view.dtype": "self.view(dtype)",
    "movedim": "np.moveaxis(self, source, destination)",
    "reshape": "np.reshape(self, shape)",
    "roll": (
        WhenTogether(
            "np.roll(self, shifts[0])", lambda shifts, dims: len(shifts) == 1 and not dims
        ),
        WhenTogether(
            "np.roll(self, tuple(shifts), axis=tuple(dims))",
            lambda shifts, dims: len(shifts) == len(dims),
        ),
    ),
    "rot90": "np.rot90(self, k=k, axes=tuple(dims))",
    "stack": "np.stack(tensors, axis=dim, out=out)",
    "t": When("np.transpose(self)", self=lambda matrix: len(matrix.shape) < 3),
    "tile": "np.tile(self, dims)",
    "transpose": "np.swapaxes(self, dim0, dim1)",
    **{
        op: When(f"np.{op}(self, k=diagonal)", self=lambda matrices: len(matrices.shape) > 1)
        for op in ("tril", "triu")
    },
    "unbind": "np.unstack(self, axis=dim)",
    "chunk": "np.array_split(self, chunks, axis=dim)",
    # np.split takes the points at which to cut. A list of sizes is not mapped, nor is a size below
    # 1: what is wrong with them would be lost on the way, and NumPy blamed for accepting it.
    "split.Tensor": When(
        "np.split(self, list(range(split_size, np.shape(self)[dim], split_size)), axis=dim)",
        split_size=lambda size: size > 0,
    ),
    "view_copy.default": "np.reshape(self, size, copy=True)",
    "view_copy.dtype": "self.view(dtype).copy()",
    **{op: f"np.{op}(tensors)" for op in ("column_stack", "dstack", "hstack", "vstack")},
    **{f"atleast_{n}d.default": f"np.atleast_{n}d(self)" for n in (1, 2, 3)},
    **{op: f"np.{op}(self)" for op in ("fliplr", "flipud", "imag", "ravel", "real")},
    **{f"{op}.int": f"np.{op}(self, sections)" for op in ("dsplit", "hsplit", "vsplit")},
    **{f"{op}.array": f"np.{op}(self, indices)" for op in ("dsplit", "hsplit", "vsplit")},
    "broadcast_tensors": "np.broadcast_arrays(*tensors)",
    "diag": "np.diag(self, k=diagonal)",
    "diagflat": "np.diagflat(self, k=offset)",
    "meshgrid.default": "np.meshgrid(*tensors, indexing='ij', copy=False)",
    "meshgrid.indexing": "np.meshgrid(*tensors, indexing=indexing, copy=False)",
    "adjoint": "self.mT.conj()",
    "contiguous": When("np.ascontiguousarray(self)", memory_format="contiguous_format"),
    "expand_as": "np.broadcast_to(self, other.shape)",
    "linalg_diagonal": "np.diagonal(A, offset, dim1, dim2)",
    "reshape_as": "np.reshape(self, other.shape)",
    "_reshape_copy": "np.reshape(self, size, copy=True)",
    "swapaxes": "np.swapaxes(self, axis0, axis1)",
    "tensor_split.indices": "np.array_split(self, indices, dim)",
    "tensor_split.sections": "np.array_split(self, sections, dim)",
    # Unlike torch, NumPy copies by default.
    "to.dtype": "np.astype(self, dtype, copy=bool(copy))",
    "to.other": "np.astype(self, other.dtype, copy=bool(copy))",
    "type_as": "np.astype(self, other.dtype, copy=False)",
    "unfold": When("np.lib.stride_tricks.sliding_window_view(self, size, dimension)", step=1),
    "view_as": "np.reshape(self, other.shape, copy=False)",
    "zero_": "self.fill(0) or self",
}
