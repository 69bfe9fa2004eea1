"""Matrix products, Fourier transforms, padding and table look-ups."""

from opconform.backends.common.table import Table, When

# NumPy names a norm after the direction that it scales, so the inverse reads them backwards.
_FORWARD_NORM = "('backward', 'ortho', 'forward')[normalization]"
_INVERSE_NORM = "('forward', 'ortho', 'backward')[normalization]"


def _widths(amounts: str) -> str:
    """torch lists the last dim first, and leaves out the leading dims."""
    pairs = f"[*zip({amounts}[::2], {amounts}[1::2])]"
    return f"[(0, 0)] * (self.ndim - len({amounts}) // 2) + {pairs}[::-1]"


def _pad(mode: str, dims: int) -> When:
    source = f"np.pad(self, {_widths('padding')}, mode={mode!r})"
    return When(source, padding=lambda amounts: len(amounts) == 2 * dims)


OPERATORS: Table = {
    "mm": "np.matmul(self, mat2, out=out)",
    "bmm": "np.matmul(self, mat2, out=out)",
    "_fft_r2c": (
        When(f"np.fft.rfftn(self, axes=dim, norm={_FORWARD_NORM}, out=out)", onesided=True),
        When(f"np.fft.fftn(self, axes=dim, norm={_FORWARD_NORM}, out=out)", onesided=False),
    ),
    "_fft_c2r": (
        "np.fft.irfftn(self, [self.shape[d] for d in dim[:-1]] + [last_dim_size], "
        f"axes=dim, norm={_INVERSE_NORM}, out=out)"
    ),
    "constant_pad_nd": When(
        f"np.pad(self, {_widths('pad')}, constant_values=value)",
        pad=lambda amounts: len(amounts) > 0 and len(amounts) % 2 == 0,
    ),
    "reflection_pad1d": _pad("reflect", 1),
    "reflection_pad2d": _pad("reflect", 2),
    "reflection_pad3d": _pad("reflect", 3),
    "replication_pad2d": _pad("edge", 2),
    "replication_pad3d": _pad("edge", 3),
    "embedding": "np.take(weight, indices, axis=0)",
}
