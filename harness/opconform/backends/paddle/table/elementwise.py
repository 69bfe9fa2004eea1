"""Maps unary and binary operators, comparisons and activations.

Most of Paddle's binary functions take tensors only, and leave numbers to Python's operators.
"""

from opconform.backends.common.table import Table, When

_F = "paddle.nn.functional"
_UNARY = (
    *("abs", "acos", "acosh", "asin", "atanh", "bitwise_not", "ceil", "cos", "cosh", "exp"),
    *("expm1", "floor", "log", "log10", "log1p", "log2", "logical_not", "rsqrt", "sigmoid"),
    *("sin", "sinh", "sqrt", "tanh"),
)
_UNARY_WITHOUT_OUT = ("asinh", "atan", "erf", "neg", "reciprocal", "tan", "trunc")
_UNARY_FUNCTIONS = (
    *("angle", "deg2rad", "digamma", "erfinv", "frac", "i0", "isfinite", "isneginf", "isposinf"),
    *("lgamma", "rad2deg", "sgn", "signbit", "sinc", "square"),
)
_OF_TWO_TENSORS = (
    *("bitwise_left_shift", "bitwise_right_shift", "fmax", "fmin", "gcd", "hypot", "lcm"),
    *("logaddexp", "nextafter"),
)
_UNARY_METHODS = ("digamma", "erfinv", "frac", "i0", "lgamma", "sinc", "square")
_METHODS_OF_TWO_TENSORS = (
    *("bitwise_left_shift", "bitwise_right_shift", "copysign", "floor_divide", "gcd", "hypot"),
    *("lcm", "ldexp"),
)
_OTHER_NAMES = (
    *("divide", "greater", "greater_equal", "less", "less_equal", "multiply", "not_equal"),
    "true_divide",
)
_ACTIVATIONS = ("hardsigmoid", "hardswish", "log_sigmoid", "mish", "relu6", "selu", "silu")
_LOGICAL = ("logical_and", "logical_or", "logical_xor")
_BITWISE = {"bitwise_and": "&", "bitwise_or": "|", "bitwise_xor": "^"}
_COMPARISONS = {
    "eq": ("==", "equal_"),
    "ne": ("!=", "not_equal_"),
    "lt": ("<", "less_than_"),
    "le": ("<=", "less_equal_"),
    "gt": (">", "greater_than_"),
    "ge": (">=", "greater_equal_"),
}


def _is_tensor(value: object) -> bool:
    return not isinstance(value, (int, float, complex))


def _binary(op: str, symbol: str, in_place: str, out: str, keywords: str = "") -> Table:
    function = f"paddle.{op}(self, other{keywords}, out=out)"
    return {
        f"{op}.Tensor": function,
        f"{op}.{out}": function,
        f"{op}.Scalar": f"self {symbol} other",
        f"{op}_.Tensor": f"self.{in_place}(other{keywords})",
    }


_BINARY = (
    _binary("add", "+", "add_", "out", ", alpha=alpha"),
    _binary("sub", "-", "sub_", "out", ", alpha=alpha"),
    _binary("mul", "*", "mul_", "out"),
    _binary("div", "/", "div_", "out"),
    _binary("remainder", "%", "remainder_", "Tensor_out"),
    *(_binary(op, symbol, f"{op}_", "Tensor_out") for op, symbol in _BITWISE.items()),
    *(_binary(op, *names, "Tensor_out") for op, names in _COMPARISONS.items()),
)
_CLOSE = "(self, other, rtol=rtol, atol=atol, equal_nan=equal_nan)"

OPERATORS: Table = {
    **{op: f"paddle.{op}(self, out=out)" for op in (*_UNARY, "isinf", "isnan", "sign")},
    **{op: f"paddle.{op}(self)" for op in _UNARY_WITHOUT_OUT},
    **{f"{op}_": f"self.{op}_()" for op in (*_UNARY, *_UNARY_WITHOUT_OUT)},
    **{op: f"paddle.{op}(self)" for op in ("erf_", "expm1_")},  # these two are no methods
    "round": "paddle.round(self, decimals=decimals, out=out)",
    "round_": "self.round_(decimals=decimals)",
    **{name: source for table in _BINARY for name, source in table.items()},
    **{op: f"paddle.{op}(self, other, out=out)" for op in (*_LOGICAL, "maximum", "minimum")},
    **{f"{op}_": f"self.{op}_(other)" for op in _LOGICAL},
    **{f"{op}.Scalar_Tensor": f"self {symbol} other" for op, symbol in _BITWISE.items()},
    "remainder.Scalar_Tensor": "self % other",
    "div.Tensor_mode": "paddle.div(self, other, rounding_mode=rounding_mode)",
    "div.out_mode": "paddle.div(self, other, rounding_mode=rounding_mode, out=out)",
    "div.Scalar_mode": (
        When("self / other", rounding_mode=None),
        When("self // other", rounding_mode="floor"),
    ),
    "div_.Tensor_mode": "self.div_(other, rounding_mode=rounding_mode)",
    "atan2": "paddle.atan2(self, other)",
    "pow": "paddle.pow(self, exponent, out=out)",
    "pow.Scalar": "self ** exponent",
    "pow.Scalar_out": (),
    "pow_.Scalar": "self.pow_(exponent)",
    "clamp": "paddle.clamp(self, min=min, max=max, out=out)",
    "clamp_": "self.clamp_(min=min, max=max)",
    "where": "paddle.where(condition, self, other, out=out)",
    "where.default": "paddle.where(condition)",
    "allclose": f"paddle.allclose{_CLOSE}",
    "isclose": f"paddle.isclose{_CLOSE}",
    "relu": f"{_F}.relu(self)",
    "relu_": f"{_F}.relu_(self)",
    "elu": f"{_F}.elu(self, alpha=alpha)",
    "elu_": f"{_F}.elu_(self, alpha=alpha)",
    "gelu": f"{_F}.gelu(self, approximate=approximate)",
    "hardtanh": f"{_F}.hardtanh(self, min=min_val, max=max_val)",
    "hardtanh_": f"{_F}.hardtanh_(self, min=min_val, max=max_val)",
    "leaky_relu": f"{_F}.leaky_relu(self, negative_slope=negative_slope)",
    "leaky_relu_": f"{_F}.leaky_relu_(self, negative_slope=negative_slope)",
    **{op: f"paddle.{op}(self)" for op in _UNARY_FUNCTIONS},
    **{f"special_{op}": f"paddle.{op}(self)" for op in ("i0e", "i1e")},
    **{
        op: When(f"paddle.{op}(self, other)", self=_is_tensor, other=_is_tensor)
        for op in _OF_TWO_TENSORS
    },
    "copysign": "paddle.copysign(self, other)",
    "floor_divide.default": "paddle.floor_divide(self, other)",
    "floor_divide.Scalar": "self // other",
    "heaviside": "paddle.heaviside(self, values)",
    "complex": "paddle.complex(real, imag)",
    "polar": "paddle.polar(abs, angle)",
    "conj_physical": "paddle.conj(self)",
    "equal": "paddle.compat.equal(self, other)",
    # ATen's Scalar may hold an int, where both libraries document a float.
    "lerp": (
        When("paddle.lerp(self, end, float(weight))", weight=lambda weight: type(weight) is int),
        "paddle.lerp(self, end, weight)",
    ),
    "logit": "paddle.logit(self, eps=eps)",
    "polygamma": "paddle.polygamma(self, n)",
    "nan_to_num": (
        When("paddle.nan_to_num(self, posinf=posinf, neginf=neginf)", nan=None),
        "paddle.nan_to_num(self, nan=nan, posinf=posinf, neginf=neginf)",
    ),
    **{op: f"{_F}.{op}(self)" for op in _ACTIVATIONS},
    **{op: f"{_F}.{op}(self, threshold=lambd)" for op in ("hardshrink", "softshrink")},
    "celu": f"{_F}.celu(self, alpha=alpha)",
    "glu": f"{_F}.glu(self, axis=dim)",
    "prelu": f"{_F}.prelu(self, weight)",
    "softplus": f"{_F}.softplus(self, beta=beta, threshold=threshold)",
    "threshold": f"{_F}.thresholded_relu(self, threshold, value)",
    "_conj_physical": "paddle.conj(self)",
    "ldexp": "paddle.ldexp(self, other)",
    "special_i1.default": "paddle.i1(self)",
    **{f"special_modified_bessel_i{n}.default": f"paddle.i{n}(self)" for n in (0, 1)},
    "igamma": "paddle.gammainc(self, other)",
    "igammac": "paddle.gammaincc(self, other)",
    "mvlgamma": "paddle.multigammaln(self, p)",
    "isreal": "paddle.isreal(self)",
    **{f"{op}_": f"self.{op}_()" for op in _UNARY_METHODS},
    **{f"{op}_": When(f"self.{op}_(other)", other=_is_tensor) for op in _METHODS_OF_TWO_TENSORS},
    "conj": "paddle.conj(self)",
    "frexp": "paddle.frexp(self)",
    "special_round": "paddle.round(self, decimals=decimals, out=out)",
    "rsub.Tensor": "paddle.sub(other, self, alpha=alpha)",
    "rsub.Scalar": "other - self",
    "_prelu_kernel": When(f"{_F}.prelu(self, weight)", weight=lambda slope: slope.shape == (1,)),
    "rrelu": f"{_F}.rrelu(self, lower, upper, training)",
    # Paddle has functions of its own under these names.
    **{f"{op}.Tensor": f"paddle.{op}(self, other)" for op in _OTHER_NAMES},
    "subtract.Tensor": "paddle.subtract(self, other, alpha=alpha)",
}
