"""Runs failing cases again, to tell a failure that a call always has from a sporadic one."""

from collections import Counter
from collections.abc import Hashable, Sequence

from opconform.cases.serialization import unpack_checks
from opconform.core import ids
from opconform.core.verdict import BLAMED, Verdict
from opconform.core.wire import Packet, has_returned
from opconform.diagnose.diagnosis import evidence_of
from opconform.diagnose.keys import diagnosis_key, retry_key
from opconform.run.strays import Stray
from opconform.run.trial import Served, Trial
from opconform.workers.host.supervisor import Supervisor

# A failure that comes by chance may come twice in a row. So an operator's first few failures are
# repeated more often, and all of them are once it has had a sporadic one.
_TRUSTED_AFTER = 4  # repeats of an operator's failures
_PROOFS_OF_SPOILING = 3
_OTHERS_ALONE = 3
_ROUNDS_IF_SPORADIC = {Verdict.DIVERGE: 16, Verdict.CRASH: 10, Verdict.TIMEOUT: 3}


class Confirmer:
    def __init__(self, candidate: Supervisor) -> None:
        self._candidate = candidate
        self._confirmed: set[Hashable] = set()
        self._repeats: Counter[str] = Counter()  # by operator
        self._sporadic: set[str] = set()  # the operators that have had such a failure
        self._hanging: set[str] = set()
        # A call that has matched, with its answer. A worker that now answers otherwise is spoilt.
        self._canary: tuple[Served, bytes] | None = None
        self._canary_failures: list[Packet] = []
        self.strays: list[Stray] = []  # the canary's failures that no case explains

    def confirm(self, trial: Trial) -> None:
        """Adds further attempts at the trial's failing cases."""
        diverging = trial.always(Verdict.DIVERGE)
        self._choose_canary(trial, diverging[0] if diverging else len(trial.cases))
        is_sound = not diverging or self._repeat_backwards(trial, diverging)
        spoilers = [] if is_sound else self._one_by_one(trial)
        if not (is_sound or spoilers):  # the canary too depends on the calls before it
            for index in trial.always(Verdict.DIVERGE):
                self._run(trial, [index], fresh=True)
        self._note_canary_failures(trial, is_explained=bool(spoilers))
        if shared := [index for index in diverging if index in trial.shared]:
            self._confirm_alone(trial, shared)
        self._repeat(trial, Verdict.CRASH, spoilers)
        for verdict in (Verdict.DIVERGE, Verdict.CRASH) * _TRUSTED_AFTER:
            if self._repeats[trial.op] < _TRUSTED_AFTER:
                self._repeat(trial, verdict, spoilers)
        # Each hang costs a timeout, so an operator's first one is repeated for them all.
        first = trial.always(Verdict.TIMEOUT)[:1]
        if first and trial.op not in self._hanging and trial.always(Verdict.MATCH, Verdict.DIVERGE):
            self._hanging.add(trial.op)
            for _ in range(_ROUNDS_IF_SPORADIC[Verdict.TIMEOUT]):
                self._run(trial, first, fresh=True)
        # Only more answers can tell garbage from a steady error that is sometimes worse.
        if varying := [i for i in filter(trial.varies, diverging) if i not in spoilers]:
            self._run(trial, varying * _TRUSTED_AFTER, fresh=False)
        if any(map(trial.is_sporadic, range(len(trial.cases)))):
            self._sporadic.add(trial.op)
        if trial.op in self._sporadic:
            for verdict, rounds in _ROUNDS_IF_SPORADIC.items():
                for _ in range(rounds):
                    self._repeat(trial, verdict, spoilers)
            # What depends on the calls before it is right as a worker's first call.
            for index in filter(trial.varies, trial.always(Verdict.DIVERGE)):
                self._run(trial, [index], fresh=True)
            self._candidate.restart()  # so that no other operator is blamed for its state

    def _confirm_alone(self, trial: Trial, shared: list[int]) -> None:
        """Checks that what failed in a shared graph also fails in a graph of its own.

        A few cases stand for those that fail alike. If any does not bear its failure out, the
        others in a graph may matter, and so every failing case goes alone.
        """
        before = {index: len(trial.attempts[index]) for index in shared}
        chosen = _representatives(trial, shared)
        self._run(trial, chosen, fresh=False, alone=True)
        if not any(map(trial.is_sporadic, shared)):
            return
        self._run(trial, [i for i in shared if i not in chosen], fresh=False, alone=True)
        # A victim fails again in the same company, and is right once the culprits have left it.
        others = [
            i for i in sorted(trial.shared) if trial.attempts[i][-1].result.verdict not in BLAMED
        ]
        if len(others) == len(trial.shared):  # nothing explains what was seen, and so it stays
            return
        again, apart = self._keys(trial, range(len(trial.calls))), self._keys(trial, others)
        for index in filter(trial.is_sporadic, shared):
            first, *_, last = (retry_key(each.result) for each in trial.attempts[index])
            if (again[index], apart.get(index)) == (first, last):
                del trial.attempts[index][: before[index]]
                self._run(trial, [index] * _PROOFS_OF_SPOILING, fresh=False, alone=True)

    def _keys(self, trial: Trial, indices: Sequence[int]) -> dict[int, object]:
        """Runs cases together, and says how each comes out. That is no attempt at them."""
        batch = self._candidate.answer(trial.op, [trial.calls[index] for index in indices])
        for position, answer in batch.lost.items():
            trial.add(indices[position], answer)
        pairs = zip(indices, batch.answers, strict=True)
        return {i: retry_key(trial.judge(trial.cases[i], answer).result) for i, answer in pairs}

    def _run(self, trial: Trial, indices: Sequence[int], fresh: bool, alone: bool = False) -> None:
        if indices:
            calls = [trial.calls[index] for index in indices]
            batch = self._candidate.answer(trial.op, calls, fresh=fresh, alone=alone)
            trial.add_batch(indices, batch)
            self._repeats[trial.op] += len(indices)

    def _repeat(self, trial: Trial, verdict: Verdict, spoilers: list[int]) -> None:
        if indices := [index for index in trial.always(verdict) if index not in spoilers]:
            is_death = verdict is not Verdict.DIVERGE
            self._run(trial, indices, fresh=is_death, alone=is_death)

    def _repeat_backwards(self, trial: Trial, diverging: list[int]) -> bool:
        """Runs the cases before those that may have spoilt them. Tells whether none spoils."""
        causes = {diagnosis_key(trial.attempts[index][0].result) for index in diverging}
        indices = diverging[::-1]
        calls = [trial.calls[index] for index in indices]
        batch = self._candidate.answer(trial.op, calls, fresh=not causes <= self._confirmed)
        if not self._is_sound() and self._is_sound(fresh=True):
            for position, answer in batch.lost.items():
                trial.add(indices[position], answer)
            return False
        trial.add_batch(indices, batch)
        self._repeats[trial.op] += len(indices)
        if not any(map(trial.is_sporadic, indices)):
            self._confirmed |= causes
        return True

    def _choose_canary(self, trial: Trial, before: int) -> None:
        for index in reversed(range(before)):
            answer, result = trial.attempts[index][0]
            matched = result.verdict is Verdict.MATCH
            if not (matched and isinstance(answer, bytes) and has_returned(answer)):
                continue
            if not unpack_checks(trial.cases[index].checks).unspecified:  # nothing left to chance
                self._canary = Served(trial.cases[index], trial.calls[index]), answer
                return

    def _is_sound(self, fresh: bool = False) -> bool:
        if self._canary is None:
            return True
        (case, call), expected = self._canary
        check = self._candidate.answer(ids.spec_of(case.id), [call], fresh=fresh)
        others = [each for each in (*check.lost.values(), *check.answers) if each != expected]
        self._canary_failures += others
        return not others

    def _note_canary_failures(self, trial: Trial, is_explained: bool) -> None:
        answers, self._canary_failures = self._canary_failures, []
        if self._canary and not is_explained:
            case = self._canary[0].case
            results = (trial.judge(case, answer).result for answer in answers)
            self.strays += [Stray(each.spec, each) for each in results if each.verdict in BLAMED]

    def _one_by_one(self, trial: Trial) -> list[int]:
        """Finds the failing cases that spoil the worker, as an illegal access does on a GPU."""
        spoilers, victims = [], []
        for index in trial.always(Verdict.DIVERGE, Verdict.UNSUPPORTED, Verdict.ERROR):
            self._run(trial, [index], fresh=False)
            if trial.is_sporadic(index) or trial.varies(index):
                victims.append(index)
            if self._is_sound():
                continue
            # The case and the canary may both have failed by chance.
            if all(self._spoils(trial, index) for _ in range(_PROOFS_OF_SPOILING)):
                spoilers.append(index)
            self._candidate.restart()
        if spoilers:
            self._clear(trial, [index for index in victims if index > spoilers[0]], spoilers)
        return spoilers

    def _spoils(self, trial: Trial, index: int) -> bool:
        self._run(trial, [index], fresh=True)
        return trial.attempts[index][-1].result.verdict.fails and not self._is_sound()

    def _clear(self, trial: Trial, victims: list[int], spoilers: list[int]) -> None:
        """Forgets the first answer of a case that gives its second one without the spoilers."""
        indices = [index for index in range(len(trial.calls)) if index not in spoilers]
        batch = self._candidate.answer(trial.op, [trial.calls[i] for i in indices], fresh=True)
        for position, index in enumerate(indices):
            if position in batch.lost:
                trial.add(index, batch.lost[position])
            if index in victims and index not in spoilers:
                trial.add(index, batch.answers[position])
        for index in victims:
            del trial.attempts[index][0]


def _representatives(trial: Trial, failing: list[int]) -> list[int]:
    """Returns the simplest case of each diagnosis, and a few from all over the others."""
    results = {index: trial.attempts[index][0].result for index in failing}
    order = sorted(results, key=lambda index: evidence_of(results[index]).size, reverse=True)
    simplest = {diagnosis_key(results[index]): index for index in order}.values()
    others = [index for index in order if index not in simplest]
    return sorted([*simplest, *others[:: len(others) // _OTHERS_ALONE + 1]])
