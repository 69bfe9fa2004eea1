"""Reductions, scans, sorting, matrix products, distances and Fourier transforms."""

from opconform.backends.common.table import Table, When

_OVER = "self, axis=dim, keepdim=keepdim"
_SORT = "self, dim=dim, descending=descending, stable=stable"
_TOPK = "self, k, axis=dim, largest=largest, sorted=sorted"
_ADDMM = "mat1, mat2, beta=beta, alpha=alpha"
# ATen numbers the divisors 1, sqrt(n) and n. Paddle names the direction that divides by n.
_FORWARD = "axes=dim, norm=['backward', 'ortho', 'forward'][normalization]"
_INVERSE = "axes=dim, norm=['forward', 'ortho', 'backward'][normalization]"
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
}
