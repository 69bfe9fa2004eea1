"""Runs what diverged again, so that no case is blamed for what another did to the worker."""

from collections.abc import Callable
from dataclasses import dataclass

from opconform.findings.grouping import cause_key
from opconform.model.outcome import Outcome, Status
from opconform.model.results import CaseResult
from opconform.model.verdict import Verdict
from opconform.model.wire import encode_outcome
from opconform.workers.host.supervisor import Supervisor


@dataclass
class Trial:
    """A batch after its first run. The lists go by case."""

    op: str
    encoded: list[bytes]
    outcomes: list[Outcome]
    results: list[CaseResult]
    repeatable: list[bool]  # the spec leaves nothing to chance
    judge: Callable[[int, Outcome], CaseResult]
    unstable: dict[int, str]  # what happened the first time, and not the second

    def differs(self, index: int, outcome: Outcome) -> CaseResult | None:
        """The result of a second outcome, unless it comes to the same. Notes it as unstable."""
        first = self.results[index]
        second = first if outcome == self.outcomes[index] else self.judge(index, outcome)
        if _gist(second) == _gist(first):
            return None
        self.unstable[index] = first.evidence.candidate if first.evidence else first.verdict
        return second


class Confirmer:
    def __init__(self, candidate: Supervisor) -> None:
        self._candidate = candidate
        self._confirmed: set[tuple[object, ...]] = set()
        # A call that has matched, with its outcome. A worker that now answers otherwise is spoilt.
        self._control: tuple[bytes, Outcome] | None = None

    def confirm(self, trial: Trial) -> None:
        """Revises the trial's results."""
        failing = [i for i, each in enumerate(trial.results) if each.verdict is Verdict.DIVERGE]
        self._choose_control(trial, failing[0] if failing else len(trial.results))
        if not failing:
            return
        causes = {cause_key(trial.results[index]) for index in failing}
        # Backwards, so that those which a failing case has spoilt now come before it.
        calls = [trial.encoded[index] for index in reversed(failing)]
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
            outcome, matched = trial.outcomes[index], trial.results[index].verdict is Verdict.MATCH
            if matched and trial.repeatable[index] and outcome.status is Status.RETURNED:
                self._control = trial.encoded[index], outcome
                return

    def _run_checked(self, op: str, calls: list[bytes], fresh: bool) -> tuple[list[Outcome], bool]:
        """The outcomes, and whether the worker is still sound after them."""
        outcomes = self._candidate.run(op, calls, fresh)
        if self._control is None:
            return outcomes, True
        call, expected = self._control
        check = self._candidate.begin("the control", [call])
        (found,) = self._candidate.finish(check)
        same = encode_outcome(found) == encode_outcome(expected)  # so that NaN equals NaN
        return outcomes, same and not check.unstable

    def _one_by_one(self, trial: Trial) -> None:
        """Each case that did not match again, with a fresh worker after any that spoils one."""
        passed, spoilers = set(), set()
        for index, call in enumerate(trial.encoded):
            if trial.results[index].verdict in (Verdict.MATCH, Verdict.TIMEOUT, Verdict.NOT_RUN):
                continue
            (outcome,), sound = self._run_checked(trial.op, [call], fresh=False)
            second = trial.differs(index, outcome)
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
        indices = [index for index in range(len(trial.encoded)) if index not in failed]
        outcomes = self._candidate.run(trial.op, [trial.encoded[i] for i in indices], fresh=True)
        for index, outcome in zip(indices, outcomes, strict=True):
            if index in passed and (third := trial.judge(index, outcome)).verdict is Verdict.MATCH:
                trial.results[index] = third


def _gist(result: CaseResult) -> tuple[object, ...]:
    """What must repeat. An error's text need not: it may hold an address."""
    differences = result.evidence.differences if result.evidence else ()
    return result.verdict, [d.kind if d.fact == "call" else d for d in differences]
