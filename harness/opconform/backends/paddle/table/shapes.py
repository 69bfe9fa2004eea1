"""Maps accessors, views, splitting and joining. Paddle counts offsets in bytes."""

from opconform.backends.common.table import Table, When, padding_of

_PAD = "paddle.compat.nn.functional.pad"
_ACCESSORS = {
    "size.default": "self.size()",
    "size.int": "self.size(dim)",
    "stride.default": "self.stride()",
    "stride.int": "self.stride(dim)",
    "numel": "self.size",  # numel() is a kernel, which first copies a strided tensor
    "storage_offset": "self.offset // self.itemsize",
    "is_contiguous": "self.is_contiguous()",
}


def _along_dim(key: str) -> tuple[When, ...]:
    """Selects or slices by indexing, as Paddle does, along each of up to nine dims."""
    return (
        *(When(f"self[{':, ' * dim}{key}]", dim=dim) for dim in range(9)),
        *(When(f"self[..., {key}{', :' * after}]", dim=-1 - after) for after in range(9)),
    )


OPERATORS: Table = {
    "dim": "self.dim()",
    **{f"{prefix}{name}": source for prefix in ("", "sym_") for name, source in _ACCESSORS.items()},
    "_local_scalar_dense": "self.item()",
    "chunk": "paddle.chunk(self, chunks, axis=dim)",
    "split": "paddle.compat.split(self, split_size, dim=dim)",
    "split_with_sizes": "self.split_with_sizes(split_sizes, dim=dim)",
    "tensor_split.sections": "paddle.tensor_split(self, sections, axis=dim)",
    "tensor_split.indices": "paddle.tensor_split(self, indices, axis=dim)",
    "unbind": "paddle.unbind(self, axis=dim)",
    "cat": "paddle.cat(tensors, axis=dim, out=out)",
    "alias": "self.detach()",
    "as_strided": (
        "paddle.as_strided(self, size, stride)",
        "paddle.as_strided(self, size, stride, storage_offset * self.itemsize)",
    ),
    "diagonal": "paddle.diagonal(self, offset=offset, axis1=dim1, axis2=dim2)",
    "expand": "paddle.expand(self, size)",
    "flip": "paddle.flip(self, dims)",
    "narrow": "paddle.narrow(self, dim, start, length)",
    "permute": "paddle.permute(self, dims)",
    "repeat": "self.repeat(repeats)",
    # Whether the storage holds the new size is not checked before the tensor is next used.
    "resize_": "(self.resize_(size), self.data_ptr())[0]",
    "select": _along_dim("index"),
    "slice": _along_dim("start:end:step"),
    "squeeze": "paddle.squeeze(self, axis=dim)",
    "squeeze_": "self.squeeze_(axis=dim)",
    "unsqueeze": "paddle.unsqueeze(self, dim)",
    "unsqueeze_": "self.unsqueeze_(dim)",
    "view.default": "paddle.view(self, size)",
    "view.dtype": "paddle.view(self, dtype)",
    "constant_pad_nd": f"{_PAD}(self, pad, value=value)",
    **{
        f"{op}_pad{n}d": padding_of(n, f"{_PAD}(self, padding, {mode!r})")
        for op, mode in (("reflection", "reflect"), ("replication", "replicate"))
        for n in (1, 2, 3)
    },
    "diag_embed": "paddle.diag_embed(self, offset=offset, dim1=dim1, dim2=dim2)",
    "flatten": "paddle.flatten(self, start_axis=start_dim, stop_axis=end_dim)",
    "movedim": "paddle.moveaxis(self, source, destination)",
    "pad": f"{_PAD}(self, pad, mode=mode, value=value)",
    "reshape": "paddle.reshape(self, shape)",
    "roll": (When("paddle.roll(self, shifts)", dims=[]), "paddle.roll(self, shifts, dims)"),
    "rot90": "paddle.rot90(self, k=k, axes=dims)",
    "stack": "paddle.stack(tensors, axis=dim, out=out)",
    "t": "paddle.t(self)",
    "tile": "paddle.tile(self, dims)",
    "transpose": "paddle.transpose(self, dim0, dim1)",
    **{op: f"paddle.{op}(self, diagonal=diagonal, out=out)" for op in ("tril", "triu")},
    **{op: f"self.{op}(diagonal=diagonal)" for op in ("tril_", "triu_")},
    "unfold": "self.unfold(dimension, size, step)",
    "view_as_complex": "paddle.view_as_complex(self)",
    "view_as_real": "paddle.view_as_real(self)",
    "zero_": "self.zero_()",
    "block_diag": "paddle.block_diag(tensors)",
    **{op: f"paddle.{op}(tensors)" for op in ("column_stack", "dstack", "hstack", "vstack")},
    **{op: f"paddle.{op}(tensors)" for op in ("broadcast_tensors", "cartesian_prod")},
    **{f"atleast_{n}d.default": f"paddle.atleast_{n}d(self)" for n in (1, 2, 3)},
    **{op: f"paddle.{op}(self)" for op in ("imag", "ravel", "real")},
    **{f"{op}.int": f"paddle.{op}(self, sections)" for op in ("dsplit", "hsplit", "vsplit")},
    **{f"{op}.array": f"paddle.{op}(self, indices)" for op in ("dsplit", "hsplit", "vsplit")},
    **{op: f"paddle.{op}(self, other)" for op in ("expand_as", "view_as")},
    "combinations": "paddle.combinations(self, r=r, with_replacement=with_replacement)",
    "diag": "paddle.diag(self, offset=diagonal)",
    "diagflat": "paddle.diagflat(self, offset=offset)",
    "fill_diagonal_": "self.fill_diagonal_(fill_value, wrap=wrap)",
    "meshgrid": "paddle.meshgrid(*tensors, indexing=indexing)",
    "unflatten": "paddle.unflatten(self, dim, sizes)",
    "adjoint": "paddle.conj(paddle.matrix_transpose(self))",
    "broadcast_to": "paddle.broadcast_to(self, size)",
    "contiguous": When("self.contiguous()", memory_format="contiguous_format"),
    "linalg_diagonal": "paddle.linalg.diagonal(A, offset, dim1, dim2)",
    "reshape_as": "paddle.reshape(self, other.shape)",
    "swapaxes": "paddle.swapaxes(self, axis0, axis1)",
}
