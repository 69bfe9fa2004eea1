"""Defines the verdicts on a case, and the kinds of difference."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property

from opconform.errors import UserError, suggest


class Verdict(StrEnum):
    MATCH = "match"
    DIVERGE = "diverge"
    CRASH = "crash"
    TIMEOUT = "timeout"
    UNSUPPORTED = "unsupported"
    INVALID = "invalid"
    ERROR = "error"
    NOT_RUN = "not_run"

    @cached_property
    def fails(self) -> bool:
        return self not in (Verdict.MATCH, Verdict.UNSUPPORTED)


BLAMED = (Verdict.DIVERGE, Verdict.CRASH, Verdict.TIMEOUT)  # the candidate is at fault
COMPARED = (Verdict.MATCH, Verdict.DIVERGE, Verdict.CRASH, Verdict.TIMEOUT)


class Kind(StrEnum):
    VALUE = "value"
    SIGNED_ZERO = "signed_zero"
    DTYPE = "dtype"
    SHAPE = "shape"
    COUNT = "count"
    DEVICE = "device"
    STRIDE = "stride"
    ALIAS = "alias"
    MUTATION = "mutation"
    LAW = "law"
    ACCEPTS_INVALID = "accepts_invalid"
    REJECTS_VALID = "rejects_valid"
    GRADIENT = "gradient"


_ORDER = tuple(Kind)
GARBAGE = frozenset({Kind.VALUE, Kind.SIGNED_ZERO, Kind.LAW})  # what wrong values bring about


def in_order(kinds: Iterable[Kind]) -> tuple[Kind, ...]:
    return tuple(sorted(set(kinds), key=_ORDER.index))


def parse_kinds(words: Iterable[str]) -> tuple[Kind, ...]:
    """Reads kinds from words, each of which may be a comma-separated list."""
    names = [name.strip().lower() for word in words for name in word.split(",") if name.strip()]
    for name in names:
        if name not in _ORDER:
            raise UserError(f'unknown kind "{name}"{suggest(name, Kind)}')
    return in_order(map(Kind, names))


# Each of these tends to bring about those after it.
_UPSTREAM_FIRST = (
    *(Kind.REJECTS_VALID, Kind.ACCEPTS_INVALID, Kind.COUNT, Kind.SHAPE, Kind.DTYPE, Kind.DEVICE),
    *(Kind.VALUE, Kind.GRADIENT, Kind.MUTATION, Kind.LAW, Kind.SIGNED_ZERO, Kind.ALIAS),
    Kind.STRIDE,
)


def leading_kind(kinds: Iterable[Kind]) -> Kind:
    return min(kinds, key=_UPSTREAM_FIRST.index)
