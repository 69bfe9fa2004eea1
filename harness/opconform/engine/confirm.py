"""Runs what diverged again, so that no case is blamed for what another did to the worker."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from opconform.engine.recorded import Recorded
from opconform.findings.grouping import cause_key
from opconform.model.outcome import Outcome
from opconform.model.results import CaseResult
from opconform.model.verdict import Verdict
from opconform.model.wire import Packet, has_returned
from opconform.sources.packing import unpack_checks
from opconform.workers.host.supervisor import Supervisor


@dataclass
class Trial:
    """A batch after its first run. The lists go by case."""

    op: str
    cases: Sequence[Recorded]
    calls: list[Packet]
    answers: list[Packet]
    results: list[CaseResult]
    judge: Callable[[int, Packet], CaseResult]
    judged: dict[int, Outcome]  # what `judge` has last seen fail
    unstable: dict[int, str]  # what happened the first time, and not the second

    def differs(self, index: int, answer: Packet) -> CaseResult | None:
        """The result of a second answer, unless it comes to the same. Notes it as unstable."""
        first = self.results[index]
        second = first if answer == self.answers[index] else self.judge(index, answer)
        if _gist(second) == _gist(first):
            return None
        self.unstable[index] = first.evidence.candidate if first.evidence else first.verdict
        return second


class Confirmer:
    def __init__(self, candidate: Supervisor) -> None:
        self._candidate = candidate
        self._confirmed: set[tuple[object, ...]] = set()
        # A call that has matched, with its answer. A worker that now answers otherwise is spoilt.
        self._control: tuple[Packet, bytes] | None = None

    def confirm(self, trial: Trial) -> None:
        """Revises the trial's results."""
        failing = [i for i, each in enumerate(trial.results) if each.verdict is Verdict.DIVERGE]
        self._choose_control(trial, failing[0] if failing else len(trial.results))
        if not failing:
            return
        causes = {cause_key(trial.results[index]) for index in failing}
        # Backwards, so that those which a failing case has spoilt now come before it.
        calls = [trial.calls[index] for index in reversed(failing)]
        again, sound = self._run_checked(trial.op, calls, fresh=not causes <= self._confirmed)
        if not sound and self._run_checked(trial.op, [], fresh=True)[1]:
            self._one_by_one(trial)
            return
        seconds = {i: trial.differs(i, o) for i, o in zip(reversed(failing), again, strict=True)}
        if passed := {i for i, each in seconds.items() if each and each.verdict is Verdict.MATCH}:
            self._replay(trial, passed, set(failing) - passed)
        else:
            self._confirmed |= causes

    def _choose_control(self, trial: Trial, before: int) -> None:
        for index in reversed(range(before)):
            answer, matched = trial.answers[index], trial.results[index].verdict is Verdict.MATCH
            if not (matched and isinstance(answer, bytes) and has_returned(answer)):
                continue
            if not unpack_checks(trial.cases[index].checks).unspecified:  # nothing left to chance
                self._control = trial.calls[index], answer
                return

    def _run_checked(self, op: str, calls: list[Packet], fresh: bool) -> tuple[list[Packet], bool]:
        """The answers, and whether the worker is still sound after them."""
        answers = self._candidate.answer(op, calls, fresh=fresh).answers
        if self._control is None:
            return answers, True
        call, expected = self._control
        check = self._candidate.answer("the control", [call])
        return answers, check.answers == [expected] and not check.unstable

    def _one_by_one(self, trial: Trial) -> None:
        """Each case that did not match again, with a fresh worker after any that spoils one."""
        passed, spoilers = set(), set()
        for index, call in enumerate(trial.calls):
            if trial.results[index].verdict in (Verdict.MATCH, Verdict.TIMEOUT, Verdict.NOT_RUN):
                continue
            (answer,), sound = self._run_checked(trial.op, [call], fresh=False)
            second = trial.differs(index, answer)
            if second and second.verdict is Verdict.MATCH:
                passed.add(index)
            elif second:
                trial.results[index] = second
            if not sound:
                self._candidate.process.stop()
                spoilers.add(index)
        if passed:
            self._replay(trial, passed, spoilers - passed)

    def _replay(self, trial: Trial, passed: set[int], failed: set[int]) -> None:
        """Either the operator remembers its earlier calls, or something else spoilt the worker."""
        indices = [index for index in range(len(trial.calls)) if index not in failed]
        batch = self._candidate.answer(trial.op, [trial.calls[i] for i in indices], fresh=True)
        for index, answer in zip(indices, batch.answers, strict=True):
            if index in passed and (third := trial.judge(index, answer)).verdict is Verdict.MATCH:
                trial.results[index] = third


def _gist(result: CaseResult) -> tuple[object, ...]:
    """What must repeat. An error's text need not: it may hold an address."""
    differences = result.evidence.differences if result.evidence else ()
    return result.verdict, [d.kind if d.fact == "call" else d for d in differences]
