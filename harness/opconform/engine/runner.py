"""Runs batches of cases on both backends, and has them judged."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from msgspec.structs import replace

from opconform.compare.outcomes import as_tensor
from opconform.engine.confirm import Confirmer, Trial
from opconform.engine.judge import Judge, case_result
from opconform.engine.options import RunOptions
from opconform.engine.reproduction import reproduction
from opconform.findings.grouping import finest_key
from opconform.gate.baseline import parse_selector
from opconform.model import wire
from opconform.model.call import Call, Hint
from opconform.model.outcome import Outcome, Status
from opconform.model.results import BackendInfo, CaseResult
from opconform.model.selector import CaseId, scenario_of
from opconform.model.verdict import Kind, Verdict, in_order
from opconform.sources.case import Case
from opconform.workers.host.process import WorkerProcess
from opconform.workers.host.supervisor import Supervisor

_REPRODUCIBLE = (Verdict.DIVERGE, Verdict.CRASH, Verdict.TIMEOUT)


class Runner:
    def __init__(self, options: RunOptions, processes: Sequence[WorkerProcess]) -> None:
        self._options = options
        self.reference, self.candidate = (Supervisor(each, options.timeout) for each in processes)
        self._confirmer = Confirmer(self.candidate)
        self._smallest: dict[tuple[object, ...], tuple[int, str]] = {}

    def close(self) -> None:
        self.reference.process.close()
        self.candidate.process.close()

    def backends(self) -> tuple[BackendInfo, BackendInfo]:
        """The reference and the candidate. Raises UserError where one will not start."""
        candidate, reference = (
            BackendInfo(
                name=p.choice.name,
                choice=p.choice.text,
                version=p.hello.version,
                blind=in_order(map(Kind, p.hello.blind)),
                versions=p.hello.versions,
                cpu=tuple(p.hello.cpu),
                options=p.choice.options,
            )
            for p in (self.candidate.process, self.reference.process)
        )
        return reference, candidate

    @cached_property
    def _judge(self) -> Judge:
        settings = self._options.settings
        return Judge(
            self._ask_reference,
            settings.ignore,
            in_order(kind for backend in self.backends() for kind in backend.blind),
            (self.reference.process.hello.device, self.candidate.process.hello.device),
            tuple((parse_selector(text), ulps) for text, ulps in settings.ulps.items()),
        )

    def _ask_reference(self, call: Call) -> Outcome:
        return self.reference.run(call.signature.op, [wire.encode_call(call)])[0]

    def run(self, cases: Sequence[Case], is_news: Callable[[CaseResult], bool]) -> list[CaseResult]:
        """`is_news` tells what a baseline does not accept: that needs an example of its own."""
        judge, op = self._judge, CaseId.parse(cases[0].id).spec
        calls = [case.call for case in cases]
        encoded = [wire.encode_call(call) for call in calls]
        scenarios = [scenario_of(case.id) for case in cases]
        asked = self.reference.begin(op, encoded, scenarios)
        if self.candidate.process.hello.needs_hints:
            references = self.reference.finish(asked)
            calls = [_with_hints(c, outcome) for c, outcome in zip(cases, references, strict=True)]
            encoded = [wire.encode_call(call) for call in calls]
        batch = self.candidate.begin(op, encoded, scenarios)
        # The candidate first: it is the one whose memory needs watching.
        candidates = self.candidate.finish(batch)
        references = self.reference.finish(asked)
        unstable = asked.unstable | batch.unstable
        judged: dict[int, Outcome] = {}

        def result(index: int, answer: Outcome) -> CaseResult:
            """Each spelling of the call must match."""
            for outcome in (answer, *answer.others):
                judgement = judge.judge(cases[index], references[index], outcome)
                if judgement.verdict is not Verdict.MATCH:
                    judged[index] = outcome
                    break
            return case_result(cases[index], judgement, references[index], outcome)

        results = [result(index, outcome) for index, outcome in enumerate(candidates)]
        repeatable = [not case.checks.unspecified for case in cases]
        self._confirmer.confirm(
            Trial(op, encoded, candidates, results, repeatable, result, unstable)
        )
        for index, first_time in unstable.items():
            reason = results[index].reason or f"did not repeat: {first_time}"[:300]
            results[index] = replace(results[index], unstable=True, reason=reason)
        timeout = self._options.timeout or self.candidate.process.hello.timeout
        for index in self._examples(results, is_news):
            outcome, evidence = judged[index], results[index].evidence
            script = self.candidate.script(calls[index]._replace(spelling=outcome.spelling or None))
            if evidence and script:
                stored = reproduction(cases[index], evidence, outcome, script, timeout)
                evidence = replace(evidence, reproduction=stored)
                results[index] = replace(results[index], evidence=evidence)
        return results

    def _examples(
        self, results: list[CaseResult], is_news: Callable[[CaseResult], bool]
    ) -> Iterable[int]:
        """The cases that are the smallest yet of their cause, and so get a reproducer."""
        examples = {}
        for index, result in enumerate(results):
            if result.evidence and result.verdict in _REPRODUCIBLE:
                key = (*finest_key(result), is_news(result))
                size = (result.evidence.size, result.id)
                if size < self._smallest.get(key, (math.inf, "")):
                    self._smallest[key], examples[key] = size, index
        return examples.values()


def _with_hints(case: Case, reference: Outcome) -> Call:
    if reference.status is not Status.RETURNED:
        return case.call
    tensors = [as_tensor(False if result is None else result) for result in reference.results]
    return case.call._replace(hints=tuple(Hint(tensor.dtype, tensor.shape) for tensor in tensors))
