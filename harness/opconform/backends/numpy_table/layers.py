"""Matrix products, Fourier transforms, padding and table look-ups."""

from opconform.backends.table import Table, When

# torch lists the last dim first, and leaves out the leading dims.
_WIDTHS = "[(0, 0)] * (self.ndim - len({0}) // 2) + [*zip({0}[::2], {0}[1::2])][::-1]"
_PAD = f"np.pad(self, {_WIDTHS.format('padding')}, mode={{!r}})"

# NumPy names a norm after the direction that it scales, so the inverse reads them backwards.
_FORWARD_NORM = "('backward', 'ortho', 'forward')[normalization]"
_INVERSE_NORM = "('forward', 'ortho', 'backward')[normalization]"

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
    "constant_pad_nd": f"np.pad(self, {_WIDTHS.format('pad')}, constant_values=value)",
    "reflection_pad1d": _PAD.format("reflect"),
    "reflection_pad2d": _PAD.format("reflect"),
    "reflection_pad3d": _PAD.format("reflect"),
    "replication_pad2d": _PAD.format("edge"),
    "replication_pad3d": _PAD.format("edge"),
    "embedding": "np.take(weight, indices, axis=0)",
}
