"""Maps operators to JAX: NumPy's table, with what `jax.lax`, `jax.nn` and `jax.scipy` add."""

import re
from typing import Any

from opconform.backends.common.other_names import with_other_names
from opconform.backends.common.table import INDEX_KEY, Table, When, WhenTogether, rewritten
from opconform.backends.numpy import table
from opconform.backends.numpy.table import factories, indexing

_NEED_STRIDES = ("as_strided", "is_contiguous", "storage_offset", "stride")
_NEW_KEY = "jax.random.key(np.random.randint(2**31))"  # in JAX, that is the caller's job
_FROM_THE_FRONT = "dim + self.ndim if dim < 0 else dim"
_SORT = "self, axis=dim, descending=descending"


def _in_jax(source: str) -> str:
    """Writes `jnp` for `np`, so that reports read as JAX and reproducers keep `np` for NumPy."""
    without_order = re.sub(r", order='\w'", "", source)  # JAX shows no memory format
    return re.sub(r"(?<![\w.])np\.", "jnp.", without_order)


def _always(_: object) -> bool:
    """Accepts any value of a flag whose guarantee JAX always gives."""
    return True


def _convolution(dims: int) -> When:
    def per_dim(values: list[int]) -> bool:
        return len(values) == dims

    return When(
        "jax.lax.conv_general_dilated(input, weight, stride, [(p, p) for p in padding], "
        "rhs_dilation=dilation, feature_group_count=groups)",
        weight=lambda weight: per_dim(weight.shape[2:]),
        **dict.fromkeys(("stride", "padding", "dilation"), per_dim),
        bias=None,
        transposed=lambda transposed: not transposed,
        output_padding=lambda padding: not any(padding or ()),
    )


def _resizing(method: str, antialias: bool = False) -> str:
    size = "(*input.shape[:2], *output_size)"
    return f"jax.image.resize(input, {size}, {method!r}, antialias={antialias})"


def _is_plain_attention(query: Any, key: Any, value: Any, enable_gqa: bool) -> bool:
    """Says whether JAX can express the attention: it groups queries, and broadcasts no batch."""
    if len(query.shape) != 4 or key.shape != value.shape or key.shape[:1] != query.shape[:1]:
        return False
    return enable_gqa or key.shape[1] == query.shape[1]


_OWN: Table = {
    "erf": "jax.scipy.special.erf(self)",
    **{op: f"jax.scipy.special.{op}(self)" for op in ("digamma", "erfc", "erfinv", "logit")},
    **{
        f"special_{op}": f"jax.scipy.special.{op}(self)"
        for op in ("entr", "erfcx", "i0e", "i1e", "log_ndtr", "ndtri")
    },
    **{f"special_modified_bessel_i{n}": f"jax.scipy.special.i{n}(self)" for n in (0, 1)},
    "special_i1": "jax.scipy.special.i1(self)",
    "special_zeta": "jax.scipy.special.zeta(self, other)",
    "igamma": "jax.scipy.special.gammainc(self, other)",
    "igammac": "jax.scipy.special.gammaincc(self, other)",
    "mvlgamma": "jax.scipy.special.multigammaln(self, p)",
    "lgamma": "jax.scipy.special.gammaln(self)",
    "polygamma": "jax.scipy.special.polygamma(n, self)",
    "xlogy": "jax.scipy.special.xlogy(self, other)",
    "special_xlog1py": "jax.scipy.special.xlog1py(self, other)",
    "logsumexp": "jax.nn.logsumexp(self, axis=tuple(dim), keepdims=keepdim)",
    "logcumsumexp": f"jax.lax.cumlogsumexp(self, axis={_FROM_THE_FRONT})",
    **{op: f"(jax.lax.{op}(self, axis={_FROM_THE_FRONT}), ...)" for op in ("cummax", "cummin")},
    "complex": "jax.lax.complex(real, imag)",
    **{op: f"jax.nn.{op}(self)" for op in ("log_sigmoid", "mish", "relu6", "selu", "silu")},
    "celu": "jax.nn.celu(self, alpha=alpha)",
    "glu": "jax.nn.glu(self, axis=dim)",
    "hardsigmoid": "jax.nn.hard_sigmoid(self)",
    "hardswish": "jax.nn.hard_swish(self)",
    "softplus": "jax.nn.softplus(self)",
    "softmax": "jax.nn.softmax(self, dim)",
    "log_softmax": "jax.nn.log_softmax(self, dim)",
    # By default JAX averages the two triangles, where torch reads one.
    "linalg_eigh": "jnp.linalg.eigh(self, UPLO=UPLO, symmetrize_input=False)",
    "linalg_matrix_exp": "jax.scipy.linalg.expm(self)",
    "linalg_householder_product": "jax.lax.linalg.householder_product(input, tau)",
    "cholesky": "jnp.linalg.cholesky(self, upper=upper, symmetrize_input=False)",
    "linalg_cholesky": "jnp.linalg.cholesky(self, upper=upper, symmetrize_input=False)",
    "linalg_eigvalsh": "jnp.linalg.eigvalsh(self, UPLO=UPLO, symmetrize_input=False)",
    "meshgrid.default": "jnp.meshgrid(*tensors, indexing='ij')",
    "meshgrid.indexing": "jnp.meshgrid(*tensors, indexing=indexing)",
    "special_ndtr.default": "jax.scipy.special.ndtr(self)",
    "cholesky_solve": WhenTogether(
        "jax.scipy.linalg.cho_solve((input2, not upper), self)",
        lambda self, input2: self.shape[:-2] == input2.shape[:-2],
    ),
    "triangular_solve": (
        "(jax.lax.linalg.triangular_solve(A, self, left_side=True, lower=not upper, "
        "transpose_a=transpose, unit_diagonal=unitriangular), ...)"
    ),
    "linalg_solve_triangular": WhenTogether(
        "jax.lax.linalg.triangular_solve(self, B, left_side=bool(left), lower=not upper, "
        "unit_diagonal=unitriangular)",
        lambda self, B: self.shape[:-2] == B.shape[:-2],
    ),
    "linalg_lu": "jax.scipy.linalg.lu(A)",
    # torch counts pivots from 1, as LAPACK does.
    "linalg_lu_factor": "(lambda LU, pivots: (LU, pivots + 1))(*jax.scipy.linalg.lu_factor(A))",
    "lu_solve": WhenTogether(
        "jax.scipy.linalg.lu_solve((LU_data, LU_pivots - 1), self)",
        lambda self, LU_data: self.shape[:-2] == LU_data.shape[:-2],
    ),
    "orgqr": "jax.lax.linalg.householder_product(self, input2)",
    "ormqr": "jax.lax.linalg.ormqr(self, input2, input3, left=left, transpose=transpose)",
    "_linalg_eigh": When("jnp.linalg.eigh(A, UPLO=UPLO, symmetrize_input=False)", compute_v=True),
    "block_diag": "jax.scipy.linalg.block_diag(*tensors)",
    "nonzero_static": "jnp.argwhere(self, size=size, fill_value=int(fill_value))",
    "_int_mm": WhenTogether(
        "jnp.matmul(self, mat2, preferred_element_type='int32')",
        lambda self, mat2: self.dtype == mat2.dtype == "int8",
    ),
    # JAX keeps the heads after the positions.
    "scaled_dot_product_attention": WhenTogether(
        "jax.nn.dot_product_attention(*(x.swapaxes(1, 2) for x in (query, key, value)), "
        "is_causal=is_causal, scale=scale).swapaxes(1, 2)",
        _is_plain_attention,
    ),
    "rsqrt": "jax.lax.rsqrt(self)",
    "sigmoid": "jax.nn.sigmoid(self)",
    "relu": "jax.nn.relu(self)",
    "elu": "jax.nn.elu(self, alpha=alpha)",
    "leaky_relu": "jax.nn.leaky_relu(self, negative_slope=negative_slope)",
    "gelu": (
        When("jax.nn.gelu(self, approximate=False)", approximate="none"),
        When("jax.nn.gelu(self, approximate=True)", approximate="tanh"),
    ),
    "_softmax": When("jax.nn.softmax(self, dim)", half_to_float=False),
    "_log_softmax": When("jax.nn.log_softmax(self, dim)", half_to_float=False),
    "sort": When(f"(jnp.sort({_SORT}), jnp.argsort({_SORT}))", stable=_always),
    "topk": (
        When("jax.lax.top_k(self, k)", dim=-1, sorted=_always),
        When("jax.lax.top_k(self, k, axis=dim)", sorted=_always),
    ),
    "split.sizes": "jax.lax.split(self, split_size, axis=dim)",
    "split_with_sizes": "jax.lax.split(self, split_sizes, axis=dim)",
    "select": "jax.lax.index_in_dim(self, index, dim, keepdims=False)",
    "index_put": (
        When(f"self.at[{INDEX_KEY}].set(values)", accumulate=False),
        When(f"self.at[{INDEX_KEY}].add(values)", accumulate=True),
    ),
    "one_hot": When(
        "jax.nn.one_hot(self, num_classes, dtype='int64')", num_classes=lambda count: count >= 0
    ),
    "put": WhenTogether(
        "jnp.put(self, index, source, inplace=False)", indexing.has_a_value_for_each
    ),
    "narrow.default": When(
        "jax.lax.slice_in_dim(self, start, start + length, axis=dim)",
        start=lambda start: start >= 0,
        length=lambda length: length >= 0,
    ),
    "masked_scatter": "jnp.place(self, mask, source, inplace=False)",
    "scatter.src": WhenTogether(
        "jnp.put_along_axis(self, index, src, dim, inplace=False)", indexing.scatters_whole_lanes
    ),
    "scatter.value": WhenTogether(
        "jnp.put_along_axis(self, index, value, dim, inplace=False)", indexing.has_whole_lanes
    ),
    "convolution": tuple(map(_convolution, (1, 2, 3))),
    **{f"conv{n}d.default": _convolution(n) for n in (1, 2, 3)},
    # JAX's "nearest" samples at the pixels' centres, which `upsample_nearest2d` does not.
    **{
        f"_upsample_nearest_exact{n}d.vec": When(
            _resizing("nearest"), scale_factors=None, output_size=bool
        )
        for n in (1, 2, 3)
    },
    **{
        f"{op}.vec": When(source, align_corners=False, scale_factors=None, output_size=bool)
        for op, source in (
            ("upsample_linear1d", _resizing("linear")),
            ("upsample_bilinear2d", _resizing("bilinear")),
            ("upsample_trilinear3d", _resizing("trilinear")),
            ("_upsample_bilinear2d_aa", _resizing("bilinear", antialias=True)),
            # Only with antialiasing does torch use the cubic that JAX does.
            ("_upsample_bicubic2d_aa", _resizing("bicubic", antialias=True)),
        )
    },
    "rand": f"jax.random.uniform({_NEW_KEY}, size, dtype=dtype)",
    "randn": f"jax.random.normal({_NEW_KEY}, size, dtype=dtype)",
    **{
        name: When(
            f"jax.random.randint({_NEW_KEY}, size, {low}, high, dtype=dtype)",
            dtype=factories.is_integer,
        )
        for name, low in (("randint", "low"), ("randint.default", "0"))
    },
    "randperm": f"jax.random.permutation({_NEW_KEY}, n)",
}
_REPLACED = {*_NEED_STRIDES, *_OWN}

_SHARED = {
    name: rewritten(forms, _in_jax)
    for name, forms in table.WRITTEN.items()
    if name.partition(".")[0].removeprefix("sym_") not in _REPLACED
}
OPERATORS = with_other_names({**_SHARED, **_OWN}, copying="{}")  # JAX has no views
