"""The causes that a baseline knows of, so that a search reports only others."""

from collections.abc import Iterable

from opconform.findings.diagnosis import label_of
from opconform.model.results import CaseResult
from opconform.model.verdict import Kind, Verdict


def key_of(result: CaseResult, cause: str | None = None) -> str:
    """The same for failures of one operator that look alike. Values may be wrong in one dtype."""
    label = label_of(result)
    if cause is None:
        cause = result.evidence.cause if result.evidence else ""
    dtype = result.dtype if label in (Kind.VALUE, Kind.GRADIENT) else ""
    return f"{result.spec} {label} {cause} {dtype}"


class Known:
    """Of one operator."""

    def __init__(self, accepted: Iterable[CaseResult], labels: Iterable[Verdict | Kind]) -> None:
        """`labels` are those of entries whose cases are in no spec of this run."""
        self._keys, self._labels = set(map(key_of, accepted)), set(labels)

    def has(self, result: CaseResult) -> bool:
        """What is wrong for ordinary inputs is no news for unusual ones."""
        keys = {key_of(result), key_of(result, cause="")}
        return label_of(result) in self._labels or not keys.isdisjoint(self._keys)
