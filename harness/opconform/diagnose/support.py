"""Works out whether each operator works in each dtype, from its valid calls alone.

A refusal of an invalid call shows nothing, since a backend that lacks the kernel refuses it too.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from opconform.core import dtypes
from opconform.core.results import CaseResult, Run
from opconform.core.verdict import Kind, Verdict
from opconform.diagnose.features import Features
from opconform.diagnose.findings import Finding
from opconform.diagnose.messages import first_sentence, gist_of_reason

_MOST_LIMITS = 3
_FEW_ONE_IN = 4
_SLIGHT_KINDS = {Kind.STRIDE, Kind.SIGNED_ZERO}


class Status(StrEnum):
    WORKS = auto()
    PARTLY = auto()
    WRONG = auto()
    UNSUPPORTED = auto()
    UNTESTED = auto()


MEANINGS = {
    Status.WORKS: "Every valid call that was tested matches the reference.",
    Status.PARTLY: (
        "No answer is wrong, but some valid calls are refused, have no kernel, or differ in "
        "strides or in the sign of a zero."
    ),
    Status.WRONG: "Some valid call gives a wrong result, crashes or hangs.",
    Status.UNSUPPORTED: "Every valid call is refused, or has no kernel.",
    Status.UNTESTED: "No valid call was judged.",
}


class Support(NamedTuple):
    status: Status
    limit: str = ""  # in a few words, what keeps it from `works`
    calls: int = 0  # the valid calls that count
    matches: int = 0


class _Shows(StrEnum):
    """Says what one valid call shows about the candidate."""

    MATCH = auto()
    SLIGHT = auto()  # equal numbers, with other strides or signs of zero
    WRONG = auto()
    GAP = auto()  # it is refused, or has no kernel
    UNSEEN = auto()  # it should have been judged, and was not


def _shows(case: CaseResult) -> _Shows | None:
    """Returns None for a case that says nothing of the candidate's support."""
    if case.refusal or case.obstacle or case.verdict is Verdict.INVALID:
        return None
    if case.verdict is Verdict.MATCH:
        return _Shows.UNSEEN if case.hides_values else _Shows.MATCH
    if case.verdict is Verdict.UNSUPPORTED or Kind.REJECTS_VALID in case.kinds:
        return _Shows.GAP
    if case.verdict in (Verdict.ERROR, Verdict.NOT_RUN):
        return _Shows.UNSEEN
    return _Shows.SLIGHT if case.kinds and set(case.kinds) <= _SLIGHT_KINDS else _Shows.WRONG


def support_table(run: Run, findings: Sequence[Finding]) -> dict[str, dict[str, Support]]:
    """Returns the support by operator and dtype. Each operator has all the common dtypes."""
    by_harm = sorted(findings, key=lambda finding: finding.harm.order)
    places = {case.id: place for place, each in enumerate(by_harm) for case in each.cases}
    table = {}
    for spec, cases in run.by_spec.items():
        features = Features(run, cases)
        by_dtype: dict[str, list[CaseResult]] = {dtype: [] for dtype in dtypes.ALL}
        for case in cases:
            by_dtype.setdefault(case.dtype, []).append(case)
        table[spec] = {
            dtype: _Cell(by_dtype[dtype], features, by_harm, places).support
            for dtype in dtypes.in_order(by_dtype)
        }
    return table


class _Cell:
    """Holds the cases of one operator in one dtype. `places` gives the finding of a failing one."""

    def __init__(
        self,
        cases: Sequence[CaseResult],
        features: Features,
        findings: Sequence[Finding],
        places: Mapping[str, int],
    ) -> None:
        self._features, self._findings, self._places = features, findings, places
        self._cases: dict[_Shows, list[CaseResult]] = {each: [] for each in _Shows}
        for case in cases:
            if shows := _shows(case):
                self._cases[shows].append(case)

    @property
    def support(self) -> Support:
        limits = list(dict.fromkeys(self._limits()))
        if len(limits) > _MOST_LIMITS:
            limits[_MOST_LIMITS - 1 :] = [f"and {len(limits) - _MOST_LIMITS + 1} more"]
        calls = sum(map(len, self._cases.values()))
        return Support(self._status, "; ".join(limits), calls, len(self._cases[_Shows.MATCH]))

    @cached_property
    def _status(self) -> Status:
        shown = {shows for shows, cases in self._cases.items() if cases}
        if _Shows.WRONG in shown:
            return Status.WRONG
        if shown & {_Shows.MATCH, _Shows.SLIGHT}:
            return Status.WORKS if shown == {_Shows.MATCH} else Status.PARTLY
        return Status.UNSUPPORTED if _Shows.GAP in shown else Status.UNTESTED

    def _limits(self) -> Iterator[str]:
        """Yields the gravest wrong result, then what is missing, and then all else."""
        if self._status is Status.UNSUPPORTED:
            yield self._in_its_own_words(self._gaps[0])
            return
        wrong = self._titles(self._cases[_Shows.WRONG])
        yield from wrong[:1]
        yield from self._missing()
        yield from wrong[1:]
        yield from self._titles(self._cases[_Shows.SLIGHT])
        if self._cases[_Shows.UNSEEN]:
            yield "some calls could not be judged"

    def _missing(self) -> Iterator[str]:
        answered = [c for s in (_Shows.MATCH, _Shows.SLIGHT, _Shows.WRONG) for c in self._cases[s]]
        gaps = len(self._cases[_Shows.GAP])
        if gaps > _FEW_ONE_IN * len(answered) and not self._features.setting_apart(
            self._gaps[0], answered
        ):
            # Those that do run tend to be promoted to another dtype, or to have no elements.
            yield f"only {len(answered):,} of {gaps + len(answered):,} calls run"
            return
        for gap in self._gaps:
            if apart := self._features.setting_apart(gap, answered):
                yield from (f"not {words}" for words in apart)
            else:
                yield self._in_its_own_words(gap)

    def _titles(self, cases: Sequence[CaseResult]) -> list[str]:
        places = sorted({self._places[case.id] for case in cases})
        return [self._findings[place].title.brief for place in places]

    @cached_property
    def _gaps(self) -> list[list[CaseResult]]:
        """Groups the calls that get no answer by their reason, with the commonest first."""
        groups: dict[int | str, list[CaseResult]] = defaultdict(list)
        for case in self._cases[_Shows.GAP]:
            place = self._places.get(case.id)
            groups[gist_of_reason(case.reason, case.op) if place is None else place].append(case)
        return sorted(groups.values(), key=len, reverse=True)

    def _in_its_own_words(self, gap: Sequence[CaseResult]) -> str:
        if gap[0].id in self._places:
            title = self._findings[self._places[gap[0].id]].title
            return f"refused: {title.quote}" if title.quote else title.brief
        return first_sentence(Counter(case.reason for case in gap).most_common(1)[0][0])
