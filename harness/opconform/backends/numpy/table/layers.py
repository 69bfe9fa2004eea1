"""Maps matrix products, linear algebra, Fourier transforms, padding and table look-ups."""

from typing import Any

from opconform.backends.common.table import Table, When, WhenTogether, padding_of

# NumPy names a norm after the direction that it scales, so the inverse reads them backwards.
_FORWARD_NORM = "('backward', 'ortho', 'forward')[normalization]"
_INVERSE_NORM = "('forward', 'ortho', 'backward')[normalization]"
_PADDING_MODES = {"reflect": "reflect", "replicate": "edge", "circular": "wrap"}


def _widths(amounts: str) -> str:
    """Reorders the padding, since torch lists the last dim first and omits the leading dims."""
    pairs = f"[*zip({amounts}[::2], {amounts}[1::2])]"
    return f"[(0, 0)] * (self.ndim - len({amounts}) // 2) + {pairs}[::-1]"


def _pads_its_dims(self: Any, pad: list[int]) -> bool:
    return 0 < len(pad) <= 2 * len(self.shape) and len(pad) % 2 == 0


def _padding_by(torchs_mode: str, numpys_mode: str) -> When:
    """Limits `np.pad` to images, which are all that torch pads with anything but a constant."""

    def fits(self: Any, pad: list[int], mode: str) -> bool:
        is_image = len(pad) in (2, 4, 6) and len(self.shape) - len(pad) // 2 in (1, 2)
        return is_image and mode == torchs_mode

    return WhenTogether(f"np.pad(self, {_widths('pad')}, mode={numpys_mode!r})", fits)


def _are_matrices(self: Any, mat2: Any) -> bool:
    return len(self.shape) == len(mat2.shape) == 2


def _are_vectors(*operands: Any) -> bool:
    return all(len(each.shape) == 1 for each in operands)


def _are_equal_batches(self: Any, mat2: Any) -> bool:
    return len(self.shape) == len(mat2.shape) == 3 and self.shape[0] == mat2.shape[0]


OPERATORS: Table = {
    # What `matmul` takes beyond these is no mistake of its own.
    "mm": WhenTogether("np.matmul(self, mat2, out=out)", _are_matrices),
    "bmm": WhenTogether("np.matmul(self, mat2, out=out)", _are_equal_batches),
    "matmul": "np.matmul(self, other, out=out)",
    "mv": WhenTogether(
        "np.matmul(self, vec)", lambda self, vec: len(self.shape) == 2 and _are_vectors(vec)
    ),
    "dot": WhenTogether("np.dot(self, tensor)", lambda self, tensor: _are_vectors(self, tensor)),
    "vdot": WhenTogether("np.vdot(self, other)", lambda self, other: _are_vectors(self, other)),
    "outer": "np.linalg.outer(self, vec2)",
    "kron": "np.kron(self, other)",
    "inner": "np.inner(self, other)",
    "tensordot": "np.tensordot(self, other, (dims_self, dims_other))",
    "linalg_multi_dot": "np.linalg.multi_dot(tensors)",
    "einsum": "np.einsum(equation, *tensors)",
    "linalg_cross": "np.linalg.cross(self, other, axis=dim)",
    **{f"linalg_{op}": f"np.linalg.{op}(A)" for op in ("det", "inv", "slogdet", "svdvals")},
    "linalg_cholesky_ex": When("(np.linalg.cholesky(self, upper=upper), ...)", check_errors=True),
    "cholesky": "np.linalg.cholesky(self, upper=upper)",
    "linalg_cholesky": "np.linalg.cholesky(self, upper=upper)",
    "linalg_eigvalsh": "np.linalg.eigvalsh(self, UPLO=UPLO)",
    "linalg_matrix_power": "np.linalg.matrix_power(self, n)",
    "linalg_matrix_norm": "np.linalg.norm(self, ord, axis=tuple(dim), keepdims=keepdim)",
    "linalg_eig": "np.linalg.eig(self)",
    "linalg_lstsq": WhenTogether(
        "(np.linalg.lstsq(self, b, rcond=rcond)[0], ..., ..., ...)",
        lambda self, b, driver: _are_matrices(self, b),
    ),
    "linalg_pinv": When("np.linalg.pinv(self, rtol=rtol, hermitian=hermitian)", atol=None),
    "linalg_eigh": "np.linalg.eigh(self, UPLO=UPLO)",
    "linalg_qr": "np.linalg.qr(A, mode=mode)",
    "linalg_solve": WhenTogether(
        "np.linalg.solve(A, B)", lambda A, B, left: left and len(B.shape) in (1, len(A.shape))
    ),
    "linalg_svd": "np.linalg.svd(A, full_matrices=full_matrices)",
    **{
        f"fft_{op}": f"np.fft.{op}(self, n=n, axis=dim, norm=norm)"
        for op in ("fft", "hfft", "ifft", "ihfft", "irfft", "rfft")
    },
    **{
        f"fft_{op}": f"np.fft.{op}(self, s=s, axes=dim, norm=norm)"
        for op in ("fft2", "ifft2", "ifftn", "irfft2", "irfftn", "rfft2", "rfftn")
    },
    **{f"fft_{op}": f"np.fft.{op}(self, axes=dim)" for op in ("fftshift", "ifftshift")},
    "fft_fftn": "np.fft.fftn(self, axes=dim, norm=norm)",
    "_fft_c2c": (
        When(f"np.fft.fftn(self, axes=dim, norm={_FORWARD_NORM})", forward=True),
        When(f"np.fft.ifftn(self, axes=dim, norm={_INVERSE_NORM})", forward=False),
    ),
    "_fft_r2c": (
        When(f"np.fft.rfftn(self, axes=dim, norm={_FORWARD_NORM}, out=out)", onesided=True),
        When(f"np.fft.fftn(self, axes=dim, norm={_FORWARD_NORM}, out=out)", onesided=False),
    ),
    "_fft_c2r": (
        "np.fft.irfftn(self, [self.shape[d] for d in dim[:-1]] + [last_dim_size], "
        f"axes=dim, norm={_INVERSE_NORM}, out=out)"
    ),
    "constant_pad_nd": WhenTogether(
        f"np.pad(self, {_widths('pad')}, constant_values=value)", _pads_its_dims
    ),
    **{
        f"{op}_pad{n}d": padding_of(n, f"np.pad(self, {_widths('padding')}, mode={mode!r})")
        for op, mode in (("reflection", "reflect"), ("replication", "edge"))
        for n in (1, 2, 3)
    },
    "embedding": When("np.take(weight, indices, axis=0)", weight=lambda rows: len(rows.shape) == 2),
    "linalg_vecdot": "np.linalg.vecdot(x, y, axis=dim)",
    "linalg_norm": (
        When("np.linalg.norm(self, ord=ord, keepdims=keepdim)", dim=None),
        "np.linalg.norm(self, ord=ord, axis=tuple(dim), keepdims=keepdim)",
    ),
    "linalg_cond": "np.linalg.cond(self, p=p)",
    "linalg_eigvals": "np.linalg.eigvals(self)",
    "linalg_tensorinv": "np.linalg.tensorinv(self, ind=ind)",
    "linalg_tensorsolve": (
        When("np.linalg.tensorsolve(self, other)", dims=None),
        "np.linalg.tensorsolve(self, other, axes=tuple(dims))",
    ),
    "vander": "np.vander(x, N=N, increasing=increasing)",
    "linalg_vander": WhenTogether("np.vander(x, N=N, increasing=True)", lambda x: _are_vectors(x)),
    "cross": When("np.linalg.cross(self, other, axis=dim)", dim=lambda dim: dim is not None),
    **{op: f"np.linalg.{op}(self)" for op in ("det", "slogdet")},
    "inverse": "np.linalg.inv(self)",
    "pinverse": "np.linalg.pinv(self, rcond=rcond)",
    "qr": "np.linalg.qr(self, mode='reduced' if some else 'complete')",
    "linalg_matrix_rank.default": "np.linalg.matrix_rank(self, tol, hermitian=hermitian)",
    "linalg_matrix_rank.atol_rtol_float": When(
        "np.linalg.matrix_rank(self, rtol=rtol, hermitian=hermitian)", atol=None
    ),
    "linalg_inv_ex": When("(np.linalg.inv(A), ...)", check_errors=True),
    "_linalg_det": "(np.linalg.det(A), ..., ...)",
    "_linalg_slogdet": "(*np.linalg.slogdet(A), ..., ...)",
    "_linalg_eigh": When("np.linalg.eigh(A, UPLO=UPLO)", compute_v=True),
    "_linalg_svd": When("np.linalg.svd(A, bool(full_matrices))", compute_uv=True),
    "pad": (
        WhenTogether(
            f"np.pad(self, {_widths('pad')}, constant_values=value)",
            lambda self, pad, mode: mode == "constant" and _pads_its_dims(self, pad),
        ),
        *(_padding_by(*modes) for modes in _PADDING_MODES.items()),
    ),
}
