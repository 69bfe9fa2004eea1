"""Runs cases on the candidate, and has each judged against the reference's expectation."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial

from msgspec.structs import replace

from opconform.cases.plan import Plan, Point
from opconform.core import ids, wire
from opconform.core.batches import batches
from opconform.core.call import Call, Hint
from opconform.core.outcome import Outcome, Status
from opconform.core.requirements import is_no_older
from opconform.core.results import BackendInfo, CaseResult
from opconform.core.signature import Signature
from opconform.core.verdict import BLAMED, Verdict, in_order
from opconform.core.wire import Packet
from opconform.diagnose.controls import FailingCase, with_clues, with_controls
from opconform.diagnose.stages import Suspect, stages_to_blame
from opconform.emit.reproducers import ExampleKey, Reproducers
from opconform.files.cache import ANSWERS, Cache
from opconform.judge.judge import Judge
from opconform.judge.results import as_tensor
from opconform.judge.user_tolerances import UserTolerances
from opconform.reference.live import LiveReference, Reference
from opconform.reference.recording import RecordedReference, Recording
from opconform.reference.stored import StoredExpectation
from opconform.run.answers import Answers
from opconform.run.confirm import Confirmer
from opconform.run.options import RunOptions
from opconform.run.remembered import RememberedResults
from opconform.run.replay import WorkersPast, history_of
from opconform.run.strays import Stray, with_strays
from opconform.run.tracked import set_aside_untracked_failures
from opconform.run.trial import Attempt, Served, Trial
from opconform.run.unmapped import Unmapped
from opconform.workers.host.supervisor import Supervisor

_ATTEMPTS_BY_CHANCE = 2000  # that a reproducer makes, at a failure which no replay brings back


class Runner:
    """Runs cases on the candidate, and judges each against the reference."""

    def __init__(self, options: RunOptions, signatures: Sequence[Signature] = ()) -> None:
        self._options = options
        self.candidate: Supervisor = options.start(options.candidate, signatures)
        self._tolerances = UserTolerances(options.settings)
        self.reference: Reference
        if isinstance(options.reference, Recording):
            self.reference = RecordedReference(options.reference)
        else:
            start = partial(options.start, options.reference, signatures)
            self.reference = LiveReference(
                options.reference, start, self._tolerances, options.caches
            )
        self._confirmer, self._served = Confirmer(self.candidate), WorkersPast()
        self._unmapped = Unmapped(self.candidate)
        self.reproducers = Reproducers(self)

    def close(self) -> None:
        if "answers" in vars(self):
            self.answers.remembered.close()
        self.reference.close()
        self.candidate.process.close()

    def backends(self) -> tuple[BackendInfo, BackendInfo]:
        """Describes the reference and the candidate. Raises UserError if one will not start."""
        candidate = self._options.candidate.info(self.candidate.process.hello)
        return self.reference.info, candidate

    @cached_property
    def judge(self) -> Judge:
        reference, candidate = self.backends()
        return Judge(
            is_no_older=lambda name: is_no_older(name, candidate.versions, reference.versions),
            ignore=self._options.settings.ignore,
            blind=in_order(kind for backend in (reference, candidate) for kind in backend.blind),
            devices=(self.reference.device, self.candidate.process.hello.device),
            user_tolerance=self._tolerances.of,
        )

    @cached_property
    def answers(self) -> Answers:
        scope = repr((self.backends(), self.judge.devices, self._options.settings))
        made_by = (*ANSWERS, "diagnose", "emit", "run")
        cache = Cache(f"results of {scope}", self._options.caches, made_by)
        return Answers(self.judge, self.reference, RememberedResults(cache))

    def run(
        self, parts: Iterable[tuple[Plan, list[Point]]], example_key: ExampleKey | None
    ) -> list[CaseResult]:
        """Runs some points of each of some scenarios, which are all of one spec."""
        if self._options.settings.depth != "large":
            return self._run(parts, example_key)
        from opconform.run.large import run_if_it_fits  # psutil is slow to import

        results, limit = [], self._options.memory_limit
        for plan, points in parts:
            for point in points:
                run = partial(self._run, [(plan, [point])], example_key)
                results += run_if_it_fits(plan, point, run, self.candidate, limit)
        return results

    def _run(
        self, parts: Iterable[tuple[Plan, list[Point]]], example_key: ExampleKey | None
    ) -> list[CaseResult]:
        results: list[CaseResult] = []

        def cases() -> Iterator[StoredExpectation]:
            for plan, points in parts:
                settled, left = self._unmapped.set_aside(plan, points)
                results.extend(settled)
                if left and (key := self.reference.key_of(plan)):
                    self.answers.remembered.open(plan.id, key)
                yield from self.reference.expectations(plan, left, rough=True) if left else ()

        for batch in batches(cases(), lambda case: case.size):
            results.extend(self.compare(batch, example_key, controls=example_key is not None))
        self.reference.save()
        self.answers.remembered.save()
        return results

    def compare(
        self,
        cases: Sequence[StoredExpectation],
        example_key: ExampleKey | None,
        controls: bool = False,
        outcomes: dict[str, Outcome | None] | None = None,
    ) -> list[CaseResult]:
        """Runs a batch, repeats its failures, and adds their controls and reproducers.

        `outcomes` gets each case's outcome by its id, or None where that is the reference's own.
        """
        trial = self._try(cases)
        diverging = trial.always(Verdict.DIVERGE)
        self.reference.make_sure([cases[index] for index in diverging])
        for index in diverging:
            if cases[index].objection:
                trial.attempts[index] = [
                    self.answers.attempt(cases[index], trial.attempts[index][0].answer)
                ]
        self._confirmer.confirm(trial)
        set_aside_untracked_failures(trial, self.candidate)
        attempts = list(map(trial.conclusion, range(len(cases))))
        self.answers.prepare_failures(cases, attempts)
        results = list(map(_noting_reference, cases, (each.result for each in attempts)))
        if outcomes is not None:
            for case, (answer, _) in zip(cases, attempts, strict=True):
                is_same = self.answers.is_the_references(case, answer)
                outcomes[case.id] = None if is_same else self.answers.outcome(case, answer)
        if controls:
            self._try_controls(cases, attempts, results)
        if sporadic := [index for index, result in enumerate(results) if result.otherwise]:
            self._explain(trial, sporadic, attempts[sporadic[0]], results, bool(example_key))
        examples = self.reproducers.examples(results, example_key) if example_key else ()
        examples = [index for index in examples if index not in sporadic]
        if self.candidate.process.hello.stages and (example_key or controls):
            blamed = [i for i, r in enumerate(results) if r.verdict in BLAMED and i not in sporadic]
            self._name_stages(cases, results, examples if example_key else blamed)
        for index in examples:
            case, attempt = cases[index], attempts[index]
            results[index] = self.reproducers.with_reproduction(
                case,
                results[index],
                self.answers.outcome(case, attempt.answer),
                self.answers.remember(case, attempt.answer),
            )
        return self.with_stray_failures(cases, results)

    def try_once(self, cases: Sequence[StoredExpectation]) -> list[CaseResult]:
        """Runs a batch without repeating its failures, so its results are only a hint."""
        return [attempts[-1].result for attempts in self._try(cases).attempts]

    def first_attempts(self, cases: Sequence[StoredExpectation]) -> list[Attempt]:
        """Runs a batch once. A failure among these is only a lead, until `compare` repeats it."""
        attempts = [each[0] for each in self._try(cases).attempts] if cases else []
        self.answers.prepare_failures(cases, attempts)
        return attempts

    def with_stray_failures(
        self, cases: Sequence[StoredExpectation], results: list[CaseResult]
    ) -> list[CaseResult]:
        """Adds the failures that came since the last batch, and in no attempt at a case."""
        case = next((each for each in cases if not each.objection), None)
        if case is None:
            return results
        self.candidate.check_alive()
        losses, strays = self.candidate.losses, self._confirmer.strays
        strays += [Stray(op, self.answers.attempt(case, answer).result) for op, answer in losses]
        self.candidate.losses, self._confirmer.strays = [], []
        return with_strays(results, strays) if strays else results

    def _explain(
        self,
        trial: Trial,
        sporadic: list[int],
        first: Attempt,
        results: list[CaseResult],
        reproduces: bool,
    ) -> None:
        """Finds what brings about the first sporadic failure, and writes that into the results."""
        index = sporadic[0]
        history = history_of(trial, index, first.result, self.candidate)
        if history and history.culprit:
            reason = f"seen only after a call of {history.culprit}"
            for each in sporadic:
                results[each] = replace(results[each], culprit=history.culprit, reason=reason)
        # A call alone cannot show what may have needed the others in its graph.
        if reproduces and (history or index not in trial.shared):
            results[index] = self.reproducers.with_reproduction(
                trial.cases[index],
                results[index],
                self.answers.outcome(trial.cases[index], first.answer),
                earlier=[each.case for each in history.calls] if history else (),
                attempts=1 if history else _ATTEMPTS_BY_CHANCE,
            )

    def outcome(self, case: StoredExpectation) -> Outcome:
        """Returns the candidate's outcome, in the spelling that fails if any does."""
        call = wire.encode_call(self.call(case))
        (answer,) = self.candidate.run_packed(ids.spec_of(case.id), [call])
        self.reference.refine([case])
        return self.answers.outcome(case, answer)

    def _try(self, cases: Sequence[StoredExpectation]) -> Trial:
        op = ids.spec_of(cases[0].id)
        calls = [case.call for case in cases]
        if self.candidate.process.hello.needs_hints:
            calls = [wire.encode_call(self.call(case)) for case in cases]
        known = list(map(self._known_answer, cases, calls))
        asked = [index for index, answer in enumerate(known) if answer is None]
        trial = Trial(op, cases, calls, self.answers.attempt, self._served.since(self.candidate))
        batch = self.candidate.answer(
            op, [calls[i] for i in asked], [ids.scenario_of(cases[i].id) for i in asked]
        )
        self.answers.prepare([cases[index] for index in asked], batch.answers)
        trial.add_batch(asked, batch)
        for index, answer in enumerate(known):
            if answer is not None:
                trial.add(index, answer)
        self._served.add([Served(cases[i], calls[i]) for i in asked], self.candidate)
        return trial

    def _try_controls(
        self, cases: Sequence[StoredExpectation], attempts: list[Attempt], results: list[CaseResult]
    ) -> None:
        failing = {
            index: self._failing(cases[index], attempts[index], result)
            for index, result in enumerate(results)
            if result.verdict in (Verdict.DIVERGE, Verdict.CRASH) and not result.unstable
        }
        controlled = with_controls(list(failing.values()), self.candidate, self.judge)
        for index, result in zip(failing, controlled, strict=True):
            results[index] = result

    def _failing(
        self, case: StoredExpectation, attempt: Attempt, result: CaseResult
    ) -> FailingCase:
        outcome, remember = (
            self.answers.outcome(case, attempt.answer),
            self.answers.remember(case, attempt.answer),
        )
        return FailingCase(self.call(case), case.expectation, outcome, result, remember)

    def _name_stages(
        self, cases: Sequence[StoredExpectation], results: list[CaseResult], indices: list[int]
    ) -> None:
        suspects = [Suspect(cases[index].expectation, results[index]) for index in indices]
        stages = stages_to_blame(suspects, self.candidate, self.judge)
        for index, stage in zip(indices, stages, strict=True):
            results[index] = with_clues(results[index], stage=stage)

    def _known_answer(self, case: StoredExpectation, call: Packet) -> Packet | None:
        if case.objection and case.objection.verdict is Verdict.UNSUPPORTED:
            return case.answer  # nothing could be judged, so the candidate is not asked
        return self._unmapped.answer(case, call)

    def call(self, case: StoredExpectation) -> Call:
        """Returns the call as the candidate gets it."""
        call, reference = case.expectation.case.call, case.expectation.outcome
        if reference.status is not Status.RETURNED or not self.candidate.process.hello.needs_hints:
            return call
        tensors = [as_tensor(False if result is None else result) for result in reference.results]
        return call._replace(hints=tuple(Hint(tensor.dtype, tensor.shape) for tensor in tensors))


def _noting_reference(case: StoredExpectation, result: CaseResult) -> CaseResult:
    if not case.sporadic_failure:
        return result
    reason = result.reason or f"the reference did not repeat: {case.sporadic_failure}"[:300]
    return replace(result, unstable=True, reason=reason)
