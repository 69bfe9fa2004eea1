"""Measures how wrong a tensor is, a chunk at a time, and sums up a case's differences."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from opconform.core import dtypes
from opconform.core.dtypes import Array
from opconform.core.results import Difference
from opconform.core.symptom import GROSS, PLACES, Extent, Symptom, extent_key, law_key
from opconform.core.verdict import Kind
from opconform.judge.elements import ulp

_TOP_LEVEL = 32
_RESULTS_APART = 4  # the further results of a long list count as one


def measure(
    expected: Array,
    actual: Array,
    wrong: Array,
    dtype: str,
    *,
    actual_dtype: str = "",
    allowed: Array | None = None,
    offset: int = 0,
) -> Extent:
    """Measures the errors of the elements that the mask `wrong` picks from two chunks.

    `dtype` is the expected one, `allowed` the absolute error that a tolerance leaves each element,
    and `offset` the row-major position at which the chunks start.
    """
    positions = np.flatnonzero(wrong)
    wanted, found = np.ravel(expected)[positions], np.ravel(actual)[positions]
    finite = np.isfinite(wanted) & np.isfinite(found)
    exact = not dtypes.is_inexact(dtype) or bool(np.all(wanted == found))
    with np.errstate(all="ignore"):
        bits = _log_distance(wanted[finite], found[finite])
        if not exact:
            unit = ulp(_magnitude(wanted[finite]), dtype)
            if actual_dtype and dtypes.is_inexact(actual_dtype):
                # A result in too narrow a dtype has its noise in that dtype's last digits.
                unit = np.fmax(unit, ulp(_magnitude(wanted[finite]), actual_dtype))
            if allowed is not None:
                unit = np.fmax(unit, np.broadcast_to(allowed, wrong.shape).flat[positions[finite]])
            bits -= np.log2(unit)
    bits = np.fmax(bits, 0)
    levels = np.clip(np.ceil(bits / 2) - 1, 0, _TOP_LEVEL).astype(int)
    gross = ~finite
    gross[finite] = exact | (levels >= GROSS)
    places = np.flatnonzero(np.bincount((positions[gross] + offset) % PLACES))
    return Extent(
        worst=round(float(bits.max(initial=0)), 3),
        levels={level: n for level, n in enumerate(np.bincount(levels).tolist()) if n},
        nonfinite=int(np.count_nonzero(~finite)),
        nan=int(np.count_nonzero(np.isnan(found) & ~np.isnan(wanted))),
        places=sum(1 << place for place in places.tolist()),
        exact=exact,
    )


def _magnitude(values: Array) -> Array:
    return np.asarray(np.maximum(np.abs(values.real), np.abs(values.imag)), np.float64)


def _log_distance(wanted: Array, found: Array) -> Array:
    """Returns an error's logarithm, since the error itself may overflow when counted in ULPs."""
    common = np.result_type(wanted, found, np.float64)
    distance = _magnitude(found.astype(common) - wanted.astype(common))
    return np.asarray(np.log2(np.minimum(distance, np.finfo(np.float64).max)))


def combine(parts: Sequence[Extent]) -> Extent:
    """Returns the extent of a tensor's errors, from those of its chunks."""
    levels: Counter[int] = Counter()
    places = 0
    for part in parts:
        levels.update(part.levels)
        places |= part.places
    return Extent(
        worst=max((part.worst for part in parts), default=0.0),
        levels=dict(sorted(levels.items())),
        nonfinite=sum(part.nonfinite for part in parts),
        nan=sum(part.nan for part in parts),
        places=places,
        exact=all(part.exact for part in parts),
    )


def symptom_of(differences: Iterable[Difference]) -> Symptom:
    """Takes all of a case's differences, and not only those that its evidence keeps."""
    facts: dict[str, list[str]] = defaultdict(list)
    extents: dict[str, list[Extent]] = defaultdict(list)
    for difference in differences:
        subject = _folded(difference.subject)
        if difference.extent is not None:
            zeros = difference.kind is Kind.SIGNED_ZERO
            extents[extent_key(subject, zeros)].append(difference.extent)
        elif difference.kind is Kind.REJECTS_VALID:
            facts["refusal"].append(_exception_class(difference.actual))
        elif difference.kind is Kind.LAW:
            facts[law_key(subject)].append("broken")
        elif difference.fact not in ("call", "values"):
            actual = difference.actual
            text = str(list(actual) if isinstance(actual, tuple) else actual)
            facts[f"{difference.fact} of {subject}"].append(text)
    return Symptom(
        facts={name: _summary(texts) for name, texts in sorted(facts.items())},
        extents={name: combine(parts) for name, parts in sorted(extents.items())},
    )


def _folded(subject: str) -> str:
    item = re.fullmatch(r"(\w+)\[(\d+)\]", subject)
    return f"{item[1]}[{_RESULTS_APART}:]" if item and int(item[2]) >= _RESULTS_APART else subject


def _exception_class(message: str) -> str:
    named = re.match(r"[A-Za-z_][\w.]*(?=:|$)", message)
    return named[0] if named else "an error"


def _summary(texts: list[str]) -> str:
    if len(texts) == 1:
        return texts[0]
    return f"{texts[0]} and {len(texts) - 1} more (#{zlib.crc32(repr(texts).encode()):08x})"
