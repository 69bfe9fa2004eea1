"""Rates how much a finding hurts, which decides the order of all reports."""

import math
import re
from collections.abc import Sequence
from enum import Enum, IntEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from opconform.core.clues import Special, Trait
from opconform.core.results import CaseResult
from opconform.core.verdict import Kind, Verdict
from opconform.diagnose import effects, wrong_elements
from opconform.diagnose.diagnosis import Defect, Diagnosis, Label, clues_of
from opconform.spec.files import NAMESPACES


class Tier(Enum):
    """The gravest tier comes first. The values are the headings in reports."""

    FAULT = "faults of the run"
    WRONG = "wrong results or crashes on ordinary calls, and NaN that is lost"
    WRONG_FORM = "wrong dtypes, devices or aliasing"
    REFUSED = "ordinary calls that are refused"
    EXTREME = "failures on extreme values"
    SLIGHT = "last digits, strides, signs of zero and kinks"
    NOT_JUDGED = "cases that could not be judged"
    INVALID_CRASH = "crashes on invalid calls"
    LENIENT = "invalid calls that are accepted"


_TIERS = {
    Verdict.ERROR: Tier.FAULT,
    Kind.DTYPE: Tier.WRONG_FORM,
    Kind.DEVICE: Tier.WRONG_FORM,
    Kind.ALIAS: Tier.WRONG_FORM,
    Kind.REJECTS_VALID: Tier.REFUSED,
    Verdict.UNSUPPORTED: Tier.REFUSED,
    Kind.STRIDE: Tier.SLIGHT,
    Kind.SIGNED_ZERO: Tier.SLIGHT,
    Verdict.INVALID: Tier.NOT_JUDGED,
    Verdict.NOT_RUN: Tier.NOT_JUDGED,
    Kind.ACCEPTS_INVALID: Tier.LENIENT,
    Defect.INVALID_CALL: Tier.INVALID_CRASH,
    Defect.ROUNDING: Tier.SLIGHT,
    Defect.SINGLE_PRECISION: Tier.SLIGHT,
    Defect.KINK: Tier.SLIGHT,
    Defect.FLUSHED: Tier.EXTREME,
    Defect.LARGE_INTEGERS: Tier.EXTREME,
    Defect.ZERO_DIM_SHAPE: Tier.WRONG_FORM,
}
_ERROR_BANDS = (0.05, 1e-3)
_NEGLIGIBLE = 1e-6


class Rarity(IntEnum):
    ORDINARY = 0
    NAN = 1  # a NaN is lost, which hides that a computation has gone wrong
    CORNER = 2


class Harm(NamedTuple):
    tier: Tier
    rarity: Rarity  # of the commonest call that fails
    error: float | None  # the worst relative error of the calls that set the tier, up to 1
    reach: float  # grows with how common the operator is, and with the share of it that fails

    @property
    def gravity(self) -> tuple[int, int, int]:
        band = sum(self.error < limit for limit in _ERROR_BANDS) if self.error is not None else 0
        return list(Tier).index(self.tier), self.rarity, band

    @property
    def order(self) -> tuple[tuple[int, int, int], float]:
        return self.gravity, -self.reach


def harm_of(diagnosis: Diagnosis, cases: Sequence[CaseResult], compared: int) -> Harm:
    """Rates a finding. `compared` counts all the compared cases of the operator."""
    tier = _TIERS.get(diagnosis.defect) or tier_of(diagnosis.label)
    # The call on which a sporadic failure shows is an accident.
    ordinary = [case for case in cases if case.otherwise or not _is_extreme(case)]
    is_nan = diagnosis.label is Kind.VALUE and diagnosis.detail == Special.NAN
    is_nan_lost = is_nan and effects.loses_nan(cases)
    if not (ordinary or is_nan_lost) and tier in (Tier.WRONG, Tier.WRONG_FORM, Tier.REFUSED):
        tier = Tier.EXTREME
    common = [case for case in ordinary or cases if not _is_corner(case)]
    wrong = filter(None, map(wrong_elements.wrong_values, common or ordinary or cases))
    has_error = diagnosis.label in (Kind.VALUE, Kind.GRADIENT, Kind.MUTATION)
    error = max(map(wrong_elements.practical_error, wrong), default=None) if has_error else None
    if tier is Tier.WRONG and error is not None and error < _NEGLIGIBLE:
        tier = Tier.SLIGHT
    return Harm(
        tier=tier,
        rarity=Rarity.CORNER if not common else Rarity.NAN if is_nan_lost else Rarity.ORDINARY,
        error=error,
        reach=_commonness(cases[0].spec) * math.sqrt(len(cases) / compared),
    )


def tier_of(label: Label) -> Tier:
    """Rates a failure of which only the label is known."""
    return _TIERS.get(label, Tier.WRONG)


def combined(harms: Sequence[Harm]) -> Harm:
    """Returns a cause's harm, which is that of its gravest findings with their reach added up."""
    gravest = min(harms, key=lambda harm: harm.order)
    alike = [harm for harm in harms if harm.gravity == gravest.gravity]
    return gravest._replace(
        error=max((harm.error for harm in alike if harm.error is not None), default=None),
        reach=sum(harm.reach for harm in alike),
    )


def _is_corner(case: CaseResult) -> bool:
    return Trait.CORNER in clues_of(case).traits and not case.otherwise


def _is_extreme(case: CaseResult) -> bool:
    """Tells whether special values went into the wrong elements, or else into the call."""
    clues = clues_of(case)
    return (
        bool(clues.special) if wrong_elements.wrong_values(case) else Trait.EXTREME in clues.traits
    )


def _commonness(spec: str) -> int:
    # Nobody writes a kernel and a spec of their own for an operator that they do not use.
    is_own = "::" in spec and spec.partition("::")[0] not in NAMESPACES
    return _weights().get(spec, 16 if is_own else 1)


@cache
def _weights() -> dict[str, int]:
    text = Path(__file__).with_name("common_operators.txt").read_text(encoding="utf-8")
    sections = re.findall(r"^(\d+):([^#]*)", text, re.MULTILINE)
    return {name: int(weight) for weight, names in sections for name in names.split()}
