"""Maps unary and binary operators and comparisons, nearly all of which are ufuncs."""

from opconform.backends.common.table import Table, When


def _same_names(names: str) -> dict[str, str]:
    return {name: name for name in names.split()}


_UNARY = {
    **_same_names("abs ceil cos cosh exp expm1 floor isinf isnan log log10 log1p log2"),
    **_same_names("logical_not reciprocal sign sin sinh sqrt tan tanh trunc"),
    **_same_names("deg2rad exp2 isfinite rad2deg signbit square"),
    "conj_physical": "conjugate",
    "sgn": "sign",
    **{f"a{name}": f"arc{name}" for name in ("cos", "cosh", "sin", "sinh", "tan", "tanh")},
    "bitwise_not": "invert",
    "neg": "negative",
}
_BINARY = {
    **_same_names("add fmod maximum minimum remainder"),
    **_same_names("bitwise_and bitwise_or bitwise_xor logical_and logical_or logical_xor"),
    **_same_names("copysign floor_divide fmax fmin gcd hypot lcm logaddexp logaddexp2 nextafter"),
    "bitwise_left_shift": "left_shift",
    "bitwise_right_shift": "right_shift",
    "atan2": "arctan2",
    "mul": "multiply",
    "sub": "subtract",
    "eq": "equal",
    "ne": "not_equal",
    "lt": "less",
    "le": "less_equal",
    "gt": "greater",
    "ge": "greater_equal",
}
# Each operator's call, without the closing bracket, so that `out` can follow.
_CALLS = {
    **{op: f"np.{function}(self" for op, function in _UNARY.items()},
    **{op: f"np.{function}(self, other" for op, function in _BINARY.items()},
    "clamp": "np.clip(self, min, max",
    "clamp_max": "np.minimum(self, max",
    "clamp_min": "np.maximum(self, min",
    "hardtanh": "np.clip(self, min_val, max_val",
    "pow": "np.power(self, exponent",
    "relu": "np.maximum(self, 0",
}

OPERATORS: Table = {
    **{op: (f"{call})", f"{call}, out=out)") for op, call in _CALLS.items()},
    **{f"{op}_": f"{call}, out=self)" for op, call in _CALLS.items()},
    "div": (
        "np.divide(self, other)",
        "np.divide(self, other, out=out)",
        When("np.floor_divide(self, other)", rounding_mode="floor"),
        When("np.floor_divide(self, other, out=out)", rounding_mode="floor"),
    ),
    "div_": (
        "np.divide(self, other, out=self)",
        When("np.floor_divide(self, other, out=self)", rounding_mode="floor"),
    ),
    "round.default": "np.round(self)",
    "round.out": "np.round(self, out=out)",
    "round.decimals": "np.round(self, decimals)",
    "round.decimals_out": "np.round(self, decimals, out=out)",
    "round_.default": "np.round(self, out=self)",
    "round_.decimals": "np.round(self, decimals, out=self)",
    "where": "np.where(condition, self, other)",
    "where.default": "np.where(condition)",
    **{op: f"np.{op}(self)" for op in ("angle", "frexp", "i0", "isneginf", "isposinf", "sinc")},
    "equal": "np.array_equal(self, other)",
    "allclose.default": "np.allclose(self, other, rtol=rtol, atol=atol, equal_nan=equal_nan)",
    "isclose": "np.isclose(self, other, rtol=rtol, atol=atol, equal_nan=equal_nan)",
    "heaviside": "np.heaviside(self, values)",
    "nan_to_num": (
        When("np.nan_to_num(self, posinf=posinf, neginf=neginf)", nan=None),
        "np.nan_to_num(self, nan=nan, posinf=posinf, neginf=neginf)",
    ),
    "_conj_physical": "np.conjugate(self)",
    "ldexp": When("np.ldexp(self, other)", other=lambda exponents: "int" in exponents.dtype),
    "special_modified_bessel_i0.default": "np.i0(self)",
    "float_power": "np.float_power(self, exponent)",
    "isreal": "np.isreal(self)",
    "conj": "self.conj()",
    "frac": "np.modf(self)[0]",
    "rsub": "np.subtract(other, self)",
    "special_round": "np.round(self, decimals, out=out)",
}
