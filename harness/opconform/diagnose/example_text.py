"""Writes a cause's example in few enough words for its title."""

from opconform.core.results import CaseResult, Difference
from opconform.core.verdict import Kind
from opconform.diagnose.diagnosis import evidence_of, label_of

_LONGEST_CALL = 100  # characters


def example_text(case: CaseResult) -> str:
    """Returns the call with what is wrong with its answer, or nothing if the call is too long."""
    evidence = evidence_of(case)
    if len(evidence.call) > _LONGEST_CALL or evidence.ops:
        return ""
    found = (_contrast(each) for each in evidence.differences if each.kind is label_of(case))
    return ": ".join(filter(None, [f"`{evidence.call}`", next(found, "")]))


def _contrast(found: Difference) -> str:
    if found.elements:
        return f"{found.elements[0].actual}, not {found.elements[0].expected}"
    if found.fact == "shape":
        return f"shape {list(found.actual)}, not {list(found.expected)}"
    return f"{found.actual}, not {found.expected}" if found.kind in (Kind.DTYPE, Kind.COUNT) else ""
