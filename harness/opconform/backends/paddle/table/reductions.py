"""Maps reductions, scans, sorting, matrix products, distances and Fourier transforms."""

from opconform.backends.common.table import Table, When, WhenTogether

_OVER = "self, axis=dim, keepdim=keepdim"
_SORT = "self, dim=dim, descending=descending, stable=stable"
_TOPK = "self, k, axis=dim, largest=largest, sorted=sorted"
_ADDMM = "mat1, mat2, beta=beta, alpha=alpha"
# ATen numbers the divisors 1, sqrt(n) and n. Paddle names the direction that divides by n.
_FORWARD = "axes=dim, norm=['backward', 'ortho', 'forward'][normalization]"
_INVERSE = "axes=dim, norm=['forward', 'ortho', 'backward'][normalization]"
_FRAMES = (
    "self, n_fft, hop_length=hop_length, win_length=win_length, window=window, "
    "normalized=normalized"
)
_COMPUTE_MODES = {1: "use_mm_for_euclid_dist", 2: "donot_use_mm_for_euclid_dist"}

OPERATORS: Table = {
    **{op: f"paddle.{op}({_OVER}, out=out)" for op in ("all", "amax", "amin", "any")},
    **{op: f"paddle.{op}({_OVER}, out=out)" for op in ("argmax", "argmin")},
    **{op: f"paddle.{op}({_OVER}, dtype=dtype, out=out)" for op in ("mean", "prod", "sum")},
    **{op: f"paddle.compat.{op}(self, dim=dim, keepdim=keepdim, out=out)" for op in ("max", "min")},
    "max.dim_max": "paddle.compat.max(self, dim=dim, keepdim=keepdim, out=(max, max_values))",
    "min.dim_min": "paddle.compat.min(self, dim=dim, keepdim=keepdim, out=(min, min_indices))",
    "var": f"paddle.var({_OVER}, unbiased=unbiased, correction=correction, out=out)",
    "cumsum": "paddle.cumsum(self, dim, dtype=dtype, out=out)",
    "cumsum_": "self.cumsum_(dim, dtype=dtype)",
    "sort": (f"paddle.compat.sort({_SORT})", f"paddle.compat.sort({_SORT}, out=(values, indices))"),
    "topk": (f"paddle.topk({_TOPK})", f"paddle.topk({_TOPK}, out=(values, indices))"),
    "mm": "paddle.mm(self, mat2)",
    "bmm": "paddle.bmm(self, mat2, out=out)",
    "addmm": f"paddle.addmm(self, {_ADDMM})",
    "addmm_": f"self.addmm_({_ADDMM})",
    "_cdist_forward": (
        When("paddle.cdist(x1, x2, p)", compute_mode=lambda mode: not mode),
        *(
            When(f"paddle.cdist(x1, x2, p, {name!r})", compute_mode=mode)
            for mode, name in _COMPUTE_MODES.items()
        ),
    ),
    "_pdist_forward": "paddle.pdist(self, p=p)",
    "_fft_r2c": (
        When(f"paddle.fft.rfftn(self, {_FORWARD})", onesided=True),
        When(f"paddle.fft.fftn(self, {_FORWARD})", onesided=False),
    ),
    "_fft_c2r": (
        f"paddle.fft.irfftn(self, [self.shape[d] for d in dim[:-1]] + [last_dim_size], {_INVERSE})"
    ),
    **{op: f"paddle.{op}({_OVER})" for op in ("logsumexp", "mode", "nanmean")},
    **{op: f"paddle.compat.{op}(self, dim=dim, keepdim=keepdim)" for op in ("median", "nanmedian")},
    **{op: f"paddle.{op}(self, axis=dim)" for op in ("count_nonzero", "cummax", "cummin")},
    "nansum": f"paddle.nansum({_OVER}, dtype=dtype)",
    "std": f"paddle.std({_OVER}, unbiased=unbiased)",
    "kthvalue": "paddle.kthvalue(self, k, axis=dim, keepdim=keepdim)",
    "argsort": "paddle.argsort(self, axis=dim, descending=descending, stable=stable)",
    "cumprod": "paddle.cumprod(self, dim, dtype=dtype)",
    "logcumsumexp": "paddle.logcumsumexp(self, axis=dim)",
    "linalg_vector_norm": f"paddle.linalg.vector_norm({_OVER}, p=ord, dtype=dtype)",
    "matmul": "paddle.matmul(self, other, out=out)",
    "linear": "paddle.compat.nn.functional.linear(input, weight, bias=bias)",
    "baddbmm": "paddle.baddbmm(self, batch1, batch2, beta=beta, alpha=alpha)",
    "mv": "paddle.mv(self, vec)",
    "dot": When("paddle.dot(self, tensor)", self=lambda vector: len(vector.shape) == 1),
    "outer": When("paddle.outer(self, vec2)", self=lambda vector: len(vector.shape) == 1),
    "kron": "paddle.kron(self, other)",
    "einsum": "paddle.einsum(equation, *tensors)",
    "linalg_cross": "paddle.cross(self, other, dim)",
    **{f"linalg_{op}": f"paddle.linalg.{op}(A)" for op in ("det", "inv", "svdvals")},
    "linalg_slogdet": "paddle.compat.slogdet(A)",
    "linalg_matrix_exp": "paddle.linalg.matrix_exp(self)",
    "linalg_solve": "paddle.linalg.solve(A, B, left=left)",
    "linalg_eigh": "paddle.linalg.eigh(self, UPLO=UPLO)",
    "linalg_qr": "paddle.linalg.qr(A, mode=mode)",
    "linalg_svd": "paddle.linalg.svd(A, full_matrices)",
    **{
        f"fft_{op}": f"paddle.fft.{op}(self, n=n, axis=dim, norm=norm)"
        for op in ("fft", "hfft", "ifft", "ihfft", "irfft", "rfft")
    },
    "dist": "paddle.dist(self, other, p=p)",
    "renorm": "paddle.renorm(self, p, dim, maxnorm)",
    **{op: f"paddle.linalg.{op}(self, upper=upper)" for op in ("cholesky", "cholesky_inverse")},
    "cholesky_solve": "paddle.linalg.cholesky_solve(self, input2, upper=upper)",
    "triangular_solve": (
        "(paddle.linalg.triangular_solve(A, self, upper=upper, transpose=transpose, "
        "unitriangular=unitriangular), ...)"
    ),
    "linalg_eig": "paddle.linalg.eig(self)",
    "linalg_householder_product": "paddle.linalg.householder_product(input, tau)",
    "linalg_lu_factor_ex": "paddle.linalg.lu(A, get_infos=True)",
    "linalg_pinv": "paddle.linalg.pinv(self, hermitian=hermitian)",
    "ormqr": "paddle.linalg.ormqr(self, input2, input3, left=left, transpose=transpose)",
    **{
        f"fft_{op}{dims}": f"paddle.fft.{op}{dims}(self, s=s, axes=dim, norm=norm)"
        for op in ("fft", "hfft", "ifft", "ihfft", "irfft", "rfft")
        for dims in "2n"
    },
    **{f"fft_{op}": f"paddle.fft.{op}(self, axes=dim)" for op in ("fftshift", "ifftshift")},
    **{f"fft_{op}": f"paddle.fft.{op}(n, d=d, dtype=dtype)" for op in ("fftfreq", "rfftfreq")},
    **{op: f"paddle.{op}(y, x=x, dx=dx, axis=dim)" for op in ("cumulative_trapezoid", "trapezoid")},
    "nanquantile": f"paddle.nanquantile({_OVER}, q=q, interpolation=interpolation)",
    "msort": "paddle.msort(self)",
    "corrcoef": "paddle.linalg.corrcoef(self)",
    "cov": When(
        "paddle.linalg.cov(self, ddof=bool(correction), fweights=fweights, aweights=aweights)",
        correction=lambda correction: correction in (0, 1),
    ),
    "cdist": When("paddle.cdist(x1, x2, p=p)", compute_mode=None),
    "pdist": "paddle.pdist(self, p=p)",
    "inner": "paddle.inner(self, other)",
    "tensordot": "paddle.tensordot(self, other, [dims_self, dims_other])",
    "linalg_vecdot": "paddle.linalg.vecdot(x, y, axis=dim)",
    "linalg_multi_dot": "paddle.linalg.multi_dot(tensors)",
    "linalg_cholesky": "paddle.linalg.cholesky(self, upper=upper)",
    "linalg_cond": "paddle.linalg.cond(self, p=p)",
    "linalg_eigvals": "paddle.linalg.eigvals(self)",
    "linalg_eigvalsh": "paddle.linalg.eigvalsh(self, UPLO=UPLO)",
    "linalg_matrix_norm": f"paddle.linalg.matrix_norm({_OVER}, p=ord)",
    "linalg_matrix_power": "paddle.linalg.matrix_power(self, n)",
    "linalg_matrix_rank": (
        "paddle.linalg.matrix_rank(self, tol=tol, hermitian=hermitian, atol=atol, rtol=rtol)"
    ),
    "lu_solve": "paddle.linalg.lu_solve(self, LU_data, LU_pivots)",
    "vander": "paddle.vander(x, n=N, increasing=increasing)",
    "linalg_vander": When(
        "paddle.vander(x, n=N, increasing=True)", x=lambda vector: len(vector.shape) == 1
    ),
    "cross": "paddle.cross(self, other, axis=dim)",
    "diff": "paddle.diff(self, n=n, axis=dim, prepend=prepend, append=append)",
    "quantile": f"paddle.quantile({_OVER}, q=q, interpolation=interpolation)",
    "norm": (
        When(f"paddle.linalg.vector_norm({_OVER}, dtype=dtype)", p=None),
        f"paddle.linalg.vector_norm({_OVER}, p=p, dtype=dtype)",
    ),
    "trace": When("paddle.trace(self)", self=lambda matrix: len(matrix.shape) < 3),
    "cumprod_": "self.cumprod_(dim, dtype=dtype)",
    "renorm_": "self.renorm_(p, dim, maxnorm)",
    "baddbmm_": "self.baddbmm_(batch1, batch2, beta=beta, alpha=alpha)",
    "bilinear": WhenTogether(
        "paddle.nn.functional.bilinear(input1, input2, weight)",
        lambda input1, input2: len(input1.shape) == len(input2.shape) == 2,
    ),
    "det": "paddle.linalg.det(self)",
    "_linalg_det": "(paddle.linalg.det(A), ..., ...)",
    "slogdet": "paddle.compat.slogdet(self)",
    "_linalg_slogdet": "(*paddle.compat.slogdet(A), ..., ...)",
    "inverse": "paddle.inverse(self)",
    "pinverse": "paddle.linalg.pinv(self, rcond=rcond)",
    "qr": "paddle.linalg.qr(self, mode='reduced' if some else 'complete')",
    "orgqr": "paddle.linalg.householder_product(self, input2)",
    "_linalg_eigh": When("paddle.linalg.eigh(A, UPLO=UPLO)", compute_v=True),
    "_linalg_svd": When("paddle.linalg.svd(A, full_matrices)", compute_uv=True),
    "linalg_lstsq": "paddle.linalg.lstsq(self, b, rcond=rcond, driver=driver)",
    "linalg_lu_factor": "paddle.linalg.lu(A, pivot=pivot)",
    "linalg_lu_solve": "paddle.linalg.lu_solve(B, LU, pivots, 'C' if adjoint else 'N')",
    "lu_unpack": "paddle.linalg.lu_unpack(LU_data, LU_pivots)",
    "linalg_solve_triangular": (
        "paddle.linalg.triangular_solve(self, B, upper=upper, unitriangular=unitriangular)"
    ),
    "_fft_c2c": (
        When(f"paddle.fft.fftn(self, {_FORWARD})", forward=True),
        When(f"paddle.fft.ifftn(self, {_INVERSE})", forward=False),
    ),
    "stft.center": When(
        f"paddle.signal.stft({_FRAMES}, center=center, pad_mode=pad_mode, onesided=onesided)",
        pad_mode=lambda mode: mode in ("reflect", "constant"),
        return_complex=True,
    ),
    # This overload pads nothing, since torch's Python function does that.
    "stft.default": When(
        f"paddle.signal.stft({_FRAMES}, center=False, onesided=onesided)", return_complex=True
    ),
    "istft": (
        f"paddle.signal.istft({_FRAMES}, center=center, onesided=onesided, length=length, "
        "return_complex=return_complex)"
    ),
}
