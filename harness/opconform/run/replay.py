"""Looks for the earlier calls that bring a sporadic failure about."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from opconform.core import ids
from opconform.core.results import CaseResult
from opconform.core.verdict import Verdict
from opconform.diagnose.keys import retry_key
from opconform.run.trial import Served, Trial
from opconform.workers.host.supervisor import Supervisor

_MOST_REPLAYS = {Verdict.DIVERGE: 24, Verdict.CRASH: 24, Verdict.TIMEOUT: 3}
_PROOFS_OF_A_CULPRIT = 6
_MOST_KEPT_CALLS, _MOST_KEPT_BYTES = 4096, 2**24


class WorkersPast:
    """Keeps the latest cases that the candidate's present worker has run."""

    def __init__(self) -> None:
        self._served: deque[Served] = deque()
        self._bytes = self._worker = 0

    def since(self, candidate: Supervisor) -> list[Served]:
        is_the_same = candidate.process.running and candidate.workers == self._worker
        return list(self._served) if is_the_same else []

    def add(self, served: Sequence[Served], candidate: Supervisor) -> None:
        if candidate.workers != self._worker:
            self._served.clear()
            self._bytes, self._worker = 0, candidate.workers
        self._served += served
        self._bytes += sum(each.case.size for each in served)
        while self._bytes > _MOST_KEPT_BYTES or len(self._served) > _MOST_KEPT_CALLS:
            self._bytes -= self._served.popleft().case.size


class History(NamedTuple):
    """Holds the calls after which a case fails in a fresh worker."""

    calls: list[Served]
    culprit: str  # the operator of them all, where that is not the case's own


def history_of(
    trial: Trial, index: int, failure: CaseResult, candidate: Supervisor
) -> History | None:
    """Returns None for a failure that comes by chance, since no replay then brings it back."""
    if failure.otherwise and retry_key(failure) == retry_key(failure.otherwise):
        return None  # every replay would seem to bring it back
    replays_left = _MOST_REPLAYS.get(failure.verdict, 0)
    *served, last = map(Served, trial.cases[: index + 1], trial.calls)

    def fails_after(calls: Sequence[Served]) -> bool:
        nonlocal replays_left
        replays_left -= 1
        if replays_left < 0:
            return False
        answer = candidate.last_answer([each.call for each in (*calls, last)])
        result = answer and trial.judge(trial.cases[index], answer).result
        return bool(result and retry_key(result) == retry_key(failure))

    deaths = trial.always(Verdict.CRASH, Verdict.TIMEOUT)
    start = max((each + 1 for each in deaths if each < index), default=0)
    own = served[start:]
    tries = [own, [*trial.past, *own]] if trial.past and not start else [own]
    calls = next((each for each in tries if each and fails_after(each) and fails_after(each)), None)
    if calls is None:
        return None
    step = max(len(calls) // 2, 1)
    while step and replays_left > 0:
        fewer = (calls[:at] + calls[at + step :] for at in range(0, len(calls), step))
        shorter = next((each for each in fewer if each and fails_after(each)), None)
        calls, step = shorter or calls, min(step, len(shorter) // 2) if shorter else step // 2
    ops = {ids.spec_of(each.case.id) for each in calls}
    if len(ops) > 1 or trial.op in ops:
        return History(calls, "")
    # A failure that comes by chance can survive the replays above, and must blame nobody.
    replays_left = _PROOFS_OF_A_CULPRIT
    is_proved = all(fails_after(calls) for _ in range(_PROOFS_OF_A_CULPRIT))
    return History(calls, ops.pop()) if is_proved else None
