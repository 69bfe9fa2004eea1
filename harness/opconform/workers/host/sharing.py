"""Runs calls in shared graphs, and halves a graph that fails until one call is to blame."""

import time
from collections.abc import Callable
from typing import NamedTuple

from opconform.core.outcome import Status
from opconform.core.wire import Packet
from opconform.workers import protocol
from opconform.workers.host.process import Lost, WorkerProcess, outcome_of
from opconform.workers.protocol import SPOILT, Ask, Shared

_CALLS_PER_TIMEOUT = 16  # a graph gets one case's time, and as much again for each so many calls


class FailedGraph(NamedTuple):
    calls: list[int]
    answer: Packet  # that says how it raised, died or hung
    seconds: float = 0.0
    suspects: tuple[int, ...] = ()  # those of its calls whose code its error names

    @property
    def status(self) -> Status:
        return outcome_of(self.answer).status

    @property
    def is_death(self) -> bool:
        return self.status in (Status.CRASH, Status.TIMEOUT)


class SharedAnswers(NamedTuple):
    """Says what came of calls that were to share graphs. Any other call has not been run."""

    answers: dict[int, Packet]
    failed: list[FailedGraph]


def ask_together(process: WorkerProcess, calls: dict[int, Packet], timeout: float) -> SharedAnswers:
    indices = list(calls)
    process.send(Ask.RUN_TOGETHER, list(calls.values()))
    limit, started = timeout * (1 + len(calls) / _CALLS_PER_TIMEOUT), time.monotonic()
    try:
        if (first := process.receive(limit)) == SPOILT:  # alone, each call shows whether it spoils
            process.stop()
            return SharedAnswers({}, [])
        shared: Shared = protocol.decode(first)
        answers = {indices[place]: process.receive(timeout) for place in shared.answered}
        failed = [
            FailedGraph(
                calls=[indices[place] for place in places],
                answer=process.receive(timeout),
                suspects=tuple(indices[place] for place in places if place in shared.suspects),
            )
            for places in shared.failed
        ]
    except Lost as lost:
        return SharedAnswers({}, [FailedGraph(indices, lost.answer, time.monotonic() - started)])
    return SharedAnswers(answers, failed)


class Halving:
    """Runs calls in graphs of a given size, and takes apart each graph that fails."""

    def __init__(
        self, together: Callable[[list[int]], SharedAnswers], alone: Callable[[int], bool]
    ) -> None:
        """Takes two ways to run calls. `alone` tells whether its call has returned results."""
        self._together, self._alone = together, alone
        self.unshared: list[int] = []  # these cannot share a graph, and have not been run
        self.failures: list[FailedGraph] = []  # these count, unless one of their calls fails so
        self._hung: list[tuple[FailedGraph, float]] = []  # each with the time when it was stopped

    def run(self, calls: list[int], most: int) -> None:
        for start in range(0, len(calls), most):
            for graph in self._failures(calls[start : start + most]):
                self._take_apart(graph)
            # A graph whose parts take long was only slow.
            now, hung, self._hung = time.monotonic(), self._hung, []
            self.failures += [graph for graph, then in hung if now - then < graph.seconds / 4]

    def _failures(self, calls: list[int]) -> list[FailedGraph]:
        answers, failed = self._together(calls) if len(calls) > 1 else SharedAnswers({}, [])
        have_run = {*answers, *(index for graph in failed for index in graph.calls)}
        self.unshared += [index for index in calls if index not in have_run]
        self.failures += [graph for graph in failed if graph.status is Status.CRASH]
        self._hung += [(each, time.monotonic()) for each in failed if each.status is Status.TIMEOUT]
        return failed

    def _take_apart(self, graph: FailedGraph) -> None:
        """Finds the calls to blame, one after another.

        After each, the next graph is as large as the run of sound calls before it, and a success
        doubles that. So calls that are nearly all bad cost hardly more than one compile each.
        """
        pending: list[int] = []
        size = self._find_culprit(graph, pending)
        while pending:
            calls, pending = pending[: max(size, 1)], pending[max(size, 1) :]
            if len(calls) == 1:
                size = 2 if self._alone(calls[0]) else 1
                continue
            size *= 2
            for failed in self._failures(calls):
                size = self._find_culprit(failed, pending)

    def _find_culprit(self, graph: FailedGraph, pending: list[int]) -> int:
        """Halves a graph, and adds what is left untried to `pending`. Counts the sound calls."""
        suspects, sound = graph.calls, 0
        for named in graph.suspects:
            if not self._alone(named):
                pending[:0] = [index for index in suspects if index != named]
                return suspects.index(named)
        while len(suspects) > 1:
            half, rest = suspects[: len(suspects) // 2], suspects[len(suspects) // 2 :]
            if len(half) == 1 and not self._alone(half[0]):
                pending[:0] = rest
                return sound
            if len(half) > 1 and (failed := self._failures(half)):
                graph, *others = failed
                pending[:0] = [*(index for other in others for index in other.calls), *rest]
                suspects = graph.calls
            else:
                suspects, sound = rest, sound + len(half)
        # A backend may refuse a graph for its size, provided that it always does.
        if self._alone(suspects[0]) and graph.status in (Status.RAISED, Status.ERROR):
            again = self._together(graph.calls).failed
            self.failures += [each for each in again if each.is_death] if again else [graph]
        return sound
