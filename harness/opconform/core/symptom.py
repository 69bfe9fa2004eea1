"""A symptom measures how a case fails, so that the gate can compare it between runs."""

from msgspec import Struct

GROSS = 2  # the first level of error that is more than noise in the last digits
GARBAGE_FROM = 7.0  # log2 of the error, in units, at which no digit of a bfloat16 is left
PLACES = 61  # a prime, so that the rows of a tensor do not all fold onto the same places


class Extent(Struct, frozen=True, omit_defaults=True, gc=False):
    """An extent measures how wrong the elements of a tensor are.

    An error is counted in units: one ULP of the expected value in the coarser of the two dtypes,
    or what the spec's tolerance allows if that is more. For integers the unit is 1.
    """

    worst: float = 0.0  # log2 of the largest finite error
    levels: dict[int, int] = {}  # elements by their finite error: 0 is up to 4 units, 1 up to 16...
    nonfinite: int = 0  # wrong elements where either side is NaN or infinite
    nan: int = 0  # those of them where the candidate has NaN
    places: int = 0  # a bit for each position, modulo PLACES, that has a gross error
    exact: bool = False  # rounding explains none of it: integers, or signs of zeros

    def at_least(self, level: int) -> int:
        return self.nonfinite + sum(n for each, n in self.levels.items() if each >= level)


def law_key(law: str) -> str:
    return f"law {law}"


def is_law(key: str) -> bool:
    return key.startswith("law ")


def extent_key(tensor: str, of_zeros: bool) -> str:
    return f"zeros of {tensor}" if of_zeros else f"values of {tensor}"


def is_of_zeros(key: str) -> bool:
    return key.startswith("zeros of ")


class Symptom(Struct, frozen=True, omit_defaults=True, gc=False):
    """Results and locks store these keys, and only the four functions above know their form."""

    facts: dict[str, str] = {}  # what the candidate has instead: {"dtype of out": "float64"}
    extents: dict[str, Extent] = {}  # by `extent_key`

    @property
    def breaks_a_law(self) -> bool:
        return any(map(is_law, self.facts))

    @property
    def is_gross(self) -> bool:
        """Tells whether the values are wrong in more than their last digits."""
        return self.breaks_a_law or any(extent.places for extent in self.extents.values())

    @property
    def noise(self) -> float:
        """Returns log2 of the worst error in units, or GARBAGE_FROM if it is not rounding."""
        if self.breaks_a_law or any(each.nonfinite or each.exact for each in self.extents.values()):
            return GARBAGE_FROM
        return min(max((each.worst for each in self.extents.values()), default=0), GARBAGE_FROM)
