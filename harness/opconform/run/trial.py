"""Keeps what the candidate did with a batch of cases, each time that it was asked."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple

from msgspec.structs import replace

from opconform.core.results import CaseResult, encode_lines
from opconform.core.symptom import Symptom
from opconform.core.verdict import Verdict
from opconform.core.wire import Packet
from opconform.diagnose.keys import retry_key
from opconform.gate.worsening import worsening
from opconform.reference.stored import StoredExpectation
from opconform.workers.host.supervisor import Batch


class Served(NamedTuple):
    """Pairs a case that a worker has run with its call as it was sent."""

    case: StoredExpectation
    call: Packet


class Attempt(NamedTuple):
    """Holds one answer of the candidate to a case, and how it was judged."""

    answer: Packet
    result: CaseResult


@dataclass
class Trial:
    """Holds a batch of one operator's cases. Its lists have an item for each case."""

    op: str
    cases: Sequence[StoredExpectation]
    calls: list[Packet]
    judge: Callable[[StoredExpectation, Packet], Attempt]
    past: Sequence[Served]  # the calls that the worker had made before this batch
    attempts: list[list[Attempt]] = field(init=False)
    shared: set[int] = field(default_factory=set)  # the cases first tried in a graph with others

    def __post_init__(self) -> None:
        self.attempts = [[] for _ in self.cases]

    def add(self, index: int, answer: Packet) -> None:
        attempts = self.attempts[index]
        is_the_same = attempts and attempts[-1].answer == answer
        attempt = attempts[-1] if is_the_same else self.judge(self.cases[index], answer)
        if not (attempts and attempt.result.verdict is Verdict.NOT_RUN):
            attempts.append(attempt)

    def add_batch(self, indices: Sequence[int], batch: Batch) -> None:
        """Notes each answer, and before it the death or the hang that made a new worker give it."""
        for position, index in enumerate(indices):
            if position in batch.shared and not self.attempts[index]:
                self.shared.add(index)
            if position in batch.lost:
                self.add(index, batch.lost[position])
            self.add(index, batch.answers[position])

    def always(self, *verdicts: Verdict) -> list[int]:
        """Returns the cases that have had one of these verdicts every time."""
        return [
            index
            for index, attempts in enumerate(self.attempts)
            if attempts[0].result.verdict in verdicts
            and all(each.result.verdict in verdicts for each in attempts)
        ]

    def varies(self, index: int) -> bool:
        first, *others = self.attempts[index]
        return any(e is not first and _details(e.result) != _details(first.result) for e in others)

    def is_sporadic(self, index: int) -> bool:
        """Tells whether the case has had a failure that it does not always have."""
        attempts = self.attempts[index]
        if len(attempts) == 1 or not any(each.result.verdict.fails for each in attempts):
            return False
        classes = {retry_key(each.result) for each in attempts}
        return len(classes) > 1 or bool(_worse_than_steady(attempts))

    def conclusion(self, index: int) -> Attempt:
        """Returns the attempt that stands for the case. A failure that was seen is never lost."""
        attempts = self.attempts[index]
        if len(attempts) == 1 or not self.varies(index):
            return attempts[0]
        if not self.is_sporadic(index):
            worst = reduce(lambda old, new: new if _is_worse(old, new) else old, attempts)
            reason = worst.result.reason or "it fails every time, but not with the same answer"
            return worst._replace(result=replace(worst.result, unstable=True, reason=reason))
        usual = _usual(attempts)
        lapses = [
            each
            for each in attempts
            if each.result.verdict.fails and retry_key(each.result) != retry_key(usual)
        ]
        if not lapses:
            usual, lapses = _commonest(attempts).result, _worse_than_steady(attempts)
        lapse = next((each for each in lapses if each.result.verdict is Verdict.ERROR), lapses[0])
        seen = f"seen in {len(lapses)} of {len(attempts)} tries"
        if index in self.shared and lapses[0] is attempts[0]:
            seen += ", first in a graph that it shared with other cases"
        result = replace(
            lapse.result,
            unstable=True,
            reason=lapse.result.reason or seen,
            otherwise=replace(usual, evidence=None, unstable=usual.verdict is lapse.result.verdict),
        )
        return lapse._replace(result=result)


def _is_worse(old: Attempt, new: Attempt) -> bool:
    before, after = old.result.symptom, new.result.symptom
    return bool(before and after and worsening(before, after))


def _commonest(attempts: Sequence[Attempt]) -> Attempt:
    return max(attempts, key=attempts.count)


def _worse_than_steady(attempts: Sequence[Attempt]) -> list[Attempt]:
    """Where most attempts have one grossly wrong answer, returns those that have a worse one."""
    steady = _commonest(attempts)
    is_gross = (steady.result.symptom or Symptom()).is_gross
    if not is_gross or attempts.count(steady) * 2 <= len(attempts):
        return []
    return [each for each in attempts if each is not steady and _is_worse(steady, each)]


def _details(result: CaseResult) -> tuple[object, ...]:
    """Returns what must repeat. An error's text need not, since it may hold an address."""
    differences = result.evidence.differences if result.evidence else ()
    # As JSON, since a remembered result has lists where a new one has tuples.
    return result.verdict, encode_lines([d.kind if d.fact == "call" else d for d in differences])


def _usual(attempts: Sequence[Attempt]) -> CaseResult:
    """Returns what the case does when nothing befalls it: pass, or else return, if it ever has."""
    results = [each.result for each in reversed(attempts)]
    counts = Counter(map(retry_key, results))

    def rank(result: CaseResult) -> tuple[bool, bool, int]:
        returned = result.verdict is Verdict.DIVERGE
        return not result.verdict.fails, returned, counts[retry_key(result)]

    return max(results, key=rank)
