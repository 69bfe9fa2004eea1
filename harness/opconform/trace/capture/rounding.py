"""The two precisions to which a trace writes numbers that may be the user's data."""

import math
from decimal import ROUND_DOWN, Decimal

_DIGITS = 2


def rounded(value: float, rounding: str = ROUND_DOWN) -> float:
    """Keeps two digits, but never the last digit of a whole number that has several."""
    if not value or not math.isfinite(value):
        return value
    exact = Decimal(repr(value))
    place = exact.adjusted() + 1 - _DIGITS
    if place == 0 and value == int(value):
        place = 1
    return type(value)(exact.quantize(Decimal(1).scaleb(place), rounding))


def power_of_two(value: float, away_from_zero: bool = False) -> float:
    """Keeps only the sign and the order of magnitude."""
    fraction, exponent = math.frexp(value)
    if abs(fraction) in (0, 0.5):
        return value
    return type(value)(math.copysign(2.0 ** (exponent - 1 + away_from_zero), value))
