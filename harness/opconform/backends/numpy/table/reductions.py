"""Maps reductions, scans and sorting."""

from opconform.backends.common.table import Table, When, WhenTogether


def _names_no_dim(dim: list[int] | None) -> bool:
    """Says whether torch reduces every dim. For an empty list NumPy would reduce none."""
    return not dim


def _over_dims(
    function: str, keywords: str = "", everything: object = _names_no_dim
) -> tuple[When, ...]:
    """Passes torch's list of dims as a tuple. `everything` is how torch asks for all dims."""
    rest = f"keepdims=keepdim, {keywords}" if keywords else "keepdims=keepdim"
    return (
        When(f"np.{function}(self, {rest})", dim=everything),
        When(f"np.{function}(self, axis=tuple(dim), {rest})"),
    )


def _with_position(extreme: str) -> str:
    arguments = "self, axis=dim, keepdims=keepdim"
    return f"(np.{extreme}({arguments}), np.arg{extreme}({arguments}))"


def _spread(function: str) -> tuple[When, ...]:
    """Spells out the correction, since NumPy, unlike torch, applies none by default."""
    return (
        When(f"np.{function}(self, ddof=1, keepdims=keepdim)", dim=_names_no_dim, correction=None),
        When(f"np.{function}(self, axis=tuple(dim), ddof=1, keepdims=keepdim)", correction=None),
        *_over_dims(function, "ddof=correction"),
    )


def _gradients(spacing: str) -> When:
    source = f"np.gradient(self, {spacing}axis=tuple(dim), edge_order=edge_order)"
    return When(source, dim=lambda dims: len(dims) > 1)


OPERATORS: Table = {
    "amax.default": _over_dims("max"),
    "amax.out": _over_dims("max", "out=out"),
    "amin.default": _over_dims("min"),
    "amin.out": _over_dims("min", "out=out"),
    "any.all_out": "np.any(self, out=out)",
    "any.default": "np.any(self)",
    "any.dim": "np.any(self, axis=dim, keepdims=keepdim)",
    "any.dims": _over_dims("any", everything=None),  # here an empty list does mean none
    "any.dims_out": _over_dims("any", "out=out", everything=None),
    "any.out": "np.any(self, axis=dim, keepdims=keepdim, out=out)",
    "argmax.default": "np.argmax(self, axis=dim, keepdims=keepdim)",
    "argmax.out": "np.argmax(self, axis=dim, keepdims=keepdim, out=out)",
    "argmin.default": "np.argmin(self, axis=dim, keepdims=keepdim)",
    "argmin.out": "np.argmin(self, axis=dim, keepdims=keepdim, out=out)",
    "cumsum.default": "np.cumsum(self, axis=dim, dtype=dtype)",
    "cumsum.out": "np.cumsum(self, axis=dim, dtype=dtype, out=out)",
    "max.default": "np.max(self)",
    "max.dim": _with_position("max"),
    "max.other": "np.maximum(self, other)",
    "mean.default": "np.mean(self, dtype=dtype)",
    "mean.dim": _over_dims("mean", "dtype=dtype"),
    "mean.dtype_out": "np.mean(self, dtype=dtype, out=out)",
    "mean.out": _over_dims("mean", "dtype=dtype, out=out"),
    "min.default": "np.min(self)",
    "min.dim": _with_position("min"),
    "min.other": "np.minimum(self, other)",
    "prod.default": "np.prod(self, dtype=dtype)",
    "prod.dim_int": "np.prod(self, axis=dim, keepdims=keepdim, dtype=dtype)",
    "prod.int_out": "np.prod(self, axis=dim, keepdims=keepdim, dtype=dtype, out=out)",
    "prod.out": "np.prod(self, dtype=dtype, out=out)",
    "sort.default": "(np.sort(self, axis=dim), np.argsort(self, axis=dim))",
    "sort.stable": (
        "(np.sort(self, axis=dim, stable=stable), np.argsort(self, axis=dim, stable=stable))"
    ),
    "sum.IntList_out": _over_dims("sum", "dtype=dtype, out=out"),
    "sum.default": "np.sum(self, dtype=dtype)",
    "sum.dim_IntList": _over_dims("sum", "dtype=dtype"),
    "var.correction": _spread("var"),
    "var.default": "np.var(self, ddof=int(unbiased))",
    "var.dim": _over_dims("var", "ddof=int(unbiased)"),
    "var.out": _over_dims("var", "ddof=int(unbiased), out=out"),
    "all.default": "np.all(self)",
    "all.dim": "np.all(self, axis=dim, keepdims=keepdim)",
    "all.dims": _over_dims("all", everything=None),
    "argsort": "np.argsort(self, axis=dim, stable=stable)",
    "count_nonzero.default": "np.count_nonzero(self, axis=dim)",
    "count_nonzero.dim_IntList": "np.count_nonzero(self, axis=tuple(dim))",
    "cumprod.default": "np.cumprod(self, axis=dim, dtype=dtype)",
    "linalg_vector_norm.default": _over_dims("linalg.vector_norm", "ord=ord"),
    "nanmean.default": _over_dims("nanmean", "dtype=dtype"),
    "nansum.default": _over_dims("nansum", "dtype=dtype"),
    "quantile": "np.quantile(self, q, axis=dim, keepdims=keepdim, method=interpolation)",
    "std.correction": _spread("std"),
    "std.default": "np.std(self, ddof=int(unbiased))",
    "std.dim": _over_dims("std", "ddof=int(unbiased)"),
    "trace": When("np.trace(self)", self=lambda matrix: len(matrix.shape) < 3),
    "corrcoef": "np.corrcoef(self)",
    "cov": "np.cov(self, ddof=correction, fweights=fweights, aweights=aweights)",
    "nanquantile": "np.nanquantile(self, q, axis=dim, keepdims=keepdim, method=interpolation)",
    "trapezoid": "np.trapezoid(y, x=x, dx=dx, axis=dim)",
    "aminmax": (
        "(np.min(self, axis=dim, keepdims=keepdim), np.max(self, axis=dim, keepdims=keepdim))"
    ),
    "cummax": "(np.maximum.accumulate(self, dim), ...)",
    "cummin": "(np.minimum.accumulate(self, dim), ...)",
    "logcumsumexp": "np.logaddexp.accumulate(self, dim)",
    "diff": "np.diff(self, n=n, axis=dim, prepend=prepend, append=append)",
    # For one dim NumPy returns an array, where torch returns a list of one.
    "gradient.scalarint": (
        WhenTogether(
            "[np.gradient(self, axis=dim, edge_order=edge_order)]",
            lambda dim, spacing: dim is not None and spacing is None,
        ),
        When(
            "[np.gradient(self, spacing, axis=dim, edge_order=edge_order)]",
            dim=lambda dim: dim is not None,
        ),
    ),
    "gradient.array": _gradients(""),
    "gradient.scalararray": _gradients("spacing, "),
    "gradient.scalarrayarray": _gradients("*spacing, "),
    "gradient.tensorarray": _gradients("*spacing, "),
    "msort": "np.sort(self, axis=0)",
    "norm.Scalar": "np.linalg.vector_norm(self, ord=p)",
    "norm.ScalarOpt_dim": _over_dims("linalg.vector_norm", "ord=p"),
}
