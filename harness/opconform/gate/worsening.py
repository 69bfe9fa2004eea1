"""Tells whether a case fails in a worse way than it did. docs/gate.md lists the rules."""

import math
from collections.abc import Iterator

import numpy as np

from opconform.core.symptom import GARBAGE_FROM, GROSS, Extent, Symptom, is_law, is_of_zeros


def worsening(old: Symptom, new: Symptom, same_cpu: bool = True) -> str:
    """Names the first respect in which `new` is worse, or nothing if there is none.

    Another CPU rounds in other elements and orders zeros differently, so it is given more room.
    """
    if changed := changed_fact(old, new):
        return changed
    for name, extent in new.extents.items():
        if same_cpu and name not in old.extents:
            return f"the {name} differ, and did not"
        if same_cpu or not is_of_zeros(name):
            for how in _growth(old.extents.get(name, Extent()), extent, same_cpu):
                return f"{name}: {how}"
    return ""


def changed_fact(old: Symptom, new: Symptom, laws: bool = True) -> str:
    for name, value in new.facts.items():
        if old.facts.get(name) != value and (laws or not is_law(name)):
            return f"{name}: {value}, and was {old.facts.get(name, 'right')}"
    return ""


def garbage_worsening(old: Symptom, new: Symptom, varies: bool) -> str:
    """Garbage may be anything. But an answer that repeats may not be wrong in more elements."""
    if changed := changed_fact(old, new, laws=False):
        return changed
    for name, extent in () if varies else new.extents.items():
        before = old.extents.get(name, Extent())
        wrong, were = extent.at_least(0), before.at_least(0)
        if extent.nan > before.nan:
            return f"{name}: {extent.nan:,} are NaN every time, and {before.nan:,} were"
        if wrong > were * 1.5 + 2:
            return f"{name}: {wrong:,} are wrong every time, and {were:,} were"
    return ""


def noise_worsening(old: float, new: Symptom) -> str:
    """A sporadic error in the last digits may grow a little. Sporadic garbage may be anything."""
    if old == GARBAGE_FROM or new.noise <= min(max(old + 2, 4), GARBAGE_FROM - 0.001):
        return ""
    now = "garbage" if new.noise == GARBAGE_FROM else f"off by {_number(new.noise)} units"
    return f"its sporadic values are {now}, and were off by {_number(old)} units at most"


def _growth(old: Extent, new: Extent, same_cpu: bool) -> Iterator[str]:
    if new.nan > old.nan:
        yield f"{new.nan:,} are NaN, and {old.nan:,} were"
    if new.nonfinite > old.nonfinite:
        yield f"{new.nonfinite:,} are wrong by an infinite amount, and {old.nonfinite:,} were"
    # What was infinitely wrong may now be finitely so.
    if new.nonfinite >= old.nonfinite and new.worst > _worst_allowed(old, new.exact, same_cpu):
        yield f"the worst error is {_size(new)}, and was {_size(old)}"
    wrong, were = new.at_least(0), old.at_least(0)
    if wrong > (were if new.exact else were * 1.5 + 2 if same_cpu else math.inf):
        yield f"{wrong:,} are wrong, and {were:,} were"
    # Noise may carry an error over the edge of its level, and into the next.
    drift = 0 if new.exact else 1 if same_cpu else 2
    for level in new.levels:
        if (new.exact or level >= GROSS + drift - 1) and (
            new.at_least(level) > old.at_least(level - drift)
        ):
            unit = "" if new.exact else " units"
            yield (
                f"{new.at_least(level):,} are off by more than {_number(2 * level)}{unit}, "
                f"and {old.at_least(level):,} were"
            )
    near_gross = not new.exact and GROSS - 1 in old.levels
    if same_cpu and not near_gross and new.places & ~old.places:
        yield "other elements are wrong than before"


def _worst_allowed(old: Extent, exact: bool, same_cpu: bool) -> float:
    if exact:
        return old.worst
    factor, more = (1.125, 4) if same_cpu else (4, 16)
    return float(np.logaddexp2(old.worst + math.log2(factor), math.log2(more)))


def _size(extent: Extent) -> str:
    return _number(extent.worst) + ("" if extent.exact else " units")


def _number(log2: float) -> str:
    return f"{2**log2:.3g}" if log2 < 1000 else f"2^{log2:.0f}"
