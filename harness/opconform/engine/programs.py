"""Turns cases into programs that need no harness: reproducers and exported tests."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from msgspec.structs import replace

from opconform.engine.judge import Judge
from opconform.engine.recorded import Recorded
from opconform.engine.reproduction import as_a_test, reproduction
from opconform.export.cases import TOO_LARGE, ExportedCase, exported, is_too_large
from opconform.export.literals import Wanted
from opconform.findings.grouping import finest_key
from opconform.model.call import Call
from opconform.model.outcome import Outcome
from opconform.model.results import CaseResult
from opconform.model.verdict import Verdict
from opconform.workers.host.supervisor import Supervisor

_REPRODUCIBLE = (Verdict.DIVERGE, Verdict.CRASH, Verdict.TIMEOUT)
_LARGEST_REPRODUCED = 2**28  # bytes of input, which a reproducer has to hold
_LONGEST_INPUTS = 2**25  # characters, once they are packed
# Cases for which it differs each need a reproducer, even if they fail alike. Without it, none does.
ExampleKey = Callable[[CaseResult], object]


class Runner(Protocol):
    """Programs need this much of whatever runs the cases."""

    candidate: Supervisor

    @property
    def judge(self) -> Judge: ...

    def call(self, case: Recorded) -> Call: ...

    def outcome(self, case: Recorded) -> Outcome: ...


class Programs:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._smallest: dict[tuple[object, ...], tuple[int, str]] = {}

    def examples(self, results: list[CaseResult], example_key: ExampleKey) -> Iterable[int]:
        """Picks the cases that are the smallest yet of their cause, and so get a reproducer."""
        examples = {}
        for index, result in enumerate(results):
            if result.evidence and result.verdict in _REPRODUCIBLE:
                key = (*finest_key(result), example_key(result))
                size = (result.evidence.size, result.id)
                if size < self._smallest.get(key, (math.inf, "")):
                    self._smallest[key], examples[key] = size, index
        return examples.values()

    def with_reproduction(
        self,
        case: Recorded,
        result: CaseResult,
        outcome: Outcome,
        earlier: Sequence[Recorded] = (),
        attempts: int = 1,
    ) -> CaseResult:
        """Attaches a reproducer to the result, if one can be written.

        The reproducer first makes the calls of `earlier`, for a failure that needs them. It makes
        and checks the case's own call `attempts` times, for a failure that comes by chance.
        """
        runner = self._runner
        if len(case.call) > _LARGEST_REPRODUCED:
            return result
        call = runner.call(case)._replace(spelling=outcome.spelling or None)
        script = runner.candidate.script(call)
        if not (script and result.evidence) or len(script.inputs) > _LONGEST_INPUTS:
            return result
        timeout = runner.candidate.timeout
        if script.language == "gtest":
            stored = as_a_test(
                result, self.exported(case, [outcome.spelling or None], True), timeout
            )
        else:
            stored = reproduction(case.expectation.case, result.evidence, script, timeout)
        return replace(result, evidence=replace(result.evidence, reproduction=stored))

    def exported(
        self, case: Recorded, spellings: Sequence[str | None], in_cpp: bool
    ) -> ExportedCase | str:
        """Gives the case as a test that needs no harness, or says why there can be none."""
        runner, expectation = self._runner, case.expectation
        if is_too_large(expectation.case.call, expectation.outcome.results):
            return TOO_LARGE
        calls = [runner.call(case)._replace(spelling=each) for each in spellings or [None]]
        scripts = list(filter(None, (runner.candidate.script(call, in_cpp) for call in calls)))
        if not scripts:
            return "the backend cannot write its call as source code"
        results = () if expectation.returned or case.refusal else runner.outcome(case).results
        judge = runner.judge
        wanted = Wanted(judge.bounds(expectation, results), judge.blind, judge.ignore)
        return exported(wanted, expectation.returned, scripts)
