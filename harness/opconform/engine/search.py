"""A search of one operator: judges drawn calls, and shrinks the first that fails for each cause."""

import contextlib
import itertools
import time
import zlib
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from opconform.engine.trying import Trier
from opconform.findings import guess
from opconform.findings.diagnosis import label_of
from opconform.findings.known import Known, key_of
from opconform.model.results import CaseResult, Find
from opconform.model.verdict import Kind, Verdict
from opconform.sources.case import Case
from opconform.sources.search import drawing, found, shrinking
from opconform.sources.search.domain import UNFIT, Domain
from opconform.sources.search.draft import Draft

_BLAMED = (Verdict.DIVERGE, Verdict.CRASH, Verdict.TIMEOUT)
# How many calls a shrink may try, and how many at once. A death or a hang costs more.
_EFFORT = {Verdict.DIVERGE: (800, 12), Verdict.CRASH: (150, 1), Verdict.TIMEOUT: (6, 1)}
_CONDITIONS = (guess.STRIDED, *guess.SPECIAL)


class Search:
    def __init__(self, domain: Domain, trier: Trier, known: Known, deadline: float) -> None:
        """A shrink that is under way at the `deadline` ends with what it has."""
        self._domain, self._trier, self._known, self._deadline = domain, trier, known, deadline
        self._shrunk: dict[str, int] = {}  # by key: the draw

    def run(
        self, seed: int, numbers: range, gradients: bool
    ) -> tuple[list[CaseResult], list[Find]]:
        draws = {
            n: each for n in numbers if (each := drawing.draw(self._domain, seed, n, gradients))
        }
        results = self._trier.results([case for _, case in draws.values()], controls=True)
        finds = []
        for number, (drawn, case) in draws.items():
            if case.id not in results or results[case.id].verdict not in _BLAMED:
                continue
            draft, result = self._controlled(drawn, results[case.id])
            results[case.id] = result = replace(result, known=self._known.has(result))
            is_first = not result.known and self._shrunk.get(key_of(result), number) >= number
            if is_first and (find := self._find(number, draft, result)):
                self._shrunk[find.key] = number
                finds.append(find)
        return list(results.values()), finds

    def _controlled(self, draft: Draft, result: CaseResult) -> tuple[Draft, CaseResult]:
        """A cause such as "with NaN" stands only if the call passes without."""
        if result.evidence and result.evidence.cause in _CONDITIONS and result.kinds:
            for plain, control in self._try(list(shrinking.plainest(draft, self._domain))):
                if control.evidence and label_of(control) is label_of(result):
                    evidence = replace(result.evidence, cause=control.evidence.cause)
                    return plain, replace(result, evidence=evidence)
        return draft, result

    def _try(self, drafts: Sequence[Draft]) -> list[tuple[Draft, CaseResult]]:
        """Those that are calls."""
        made: list[tuple[Draft, Case]] = []
        for number, draft in enumerate(drafts):
            with contextlib.suppress(*UNFIT):
                made.append((draft, self._domain.case(draft, f"{self._domain.spec.op}/s{number}")))
        results = self._trier.results([case for _, case in made])
        return [(draft, results[case.id]) for draft, case in made if case.id in results]

    def _find(self, number: int, draft: Draft, result: CaseResult) -> Find | None:
        def fails_alike(other: CaseResult) -> bool:
            return _gist(other) == _gist(result) and not self._known.has(other)

        for attempt in (self._shrink(draft, fails_alike, *_EFFORT[result.verdict]), draft):
            refusal = result.evidence.cause if result.refusal and result.evidence else None
            name = f"{label_of(result)}_{zlib.crc32(repr(attempt).encode()):08x}"
            head = found.head(self._domain)
            scenario = found.scenario(self._domain, name, attempt, refusal)
            again = self._trier.results(
                [found.case(head + scenario)], lambda each: each.id, controls=True
            )
            for verified in again.values():
                if label_of(verified) is label_of(result):
                    return Find(key_of(result), number, head, scenario, verified)
        return None

    def _shrink(
        self, draft: Draft, fails_alike: Callable[[CaseResult], bool], most: int, at_once: int
    ) -> Draft:
        tried = {repr(draft)}

        def untried(drafts: Iterator[Draft]) -> Iterator[Draft]:
            for each in drafts:
                if repr(each) not in tried:
                    tried.add(repr(each))
                    yield each

        steps = untried(shrinking.simpler(draft, self._domain))
        while len(tried) <= most and time.time() < self._deadline:
            if not (batch := list(itertools.islice(steps, at_once))):
                break
            if better := next((d for d, each in self._try(batch) if fails_alike(each)), None):
                draft, steps = better, untried(shrinking.simpler(better, self._domain))
        return draft


def _gist(result: CaseResult) -> tuple[object, ...]:
    """What must stay while a call shrinks. A wrong value may turn out to need no condition."""
    cause = result.evidence.cause if result.evidence else ""
    is_value = label_of(result) in (Kind.VALUE, Kind.GRADIENT)
    return label_of(result), result.refusal, cause == guess.ROUNDING if is_value else cause
