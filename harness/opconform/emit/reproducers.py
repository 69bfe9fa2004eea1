"""Turns cases into programs that need no harness: reproducers and exported tests."""

import dataclasses
import math
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

import numpy as np
from msgspec.structs import replace

from opconform.backends.common import reuse
from opconform.core import ids, wire
from opconform.core.call import Call, TensorInput
from opconform.core.outcome import Outcome, Result, Status, TensorValue
from opconform.core.results import CaseResult, Reproduction
from opconform.core.script import Cpp, Python, Script
from opconform.core.verdict import Kind, Verdict
from opconform.diagnose.keys import reproducer_key
from opconform.emit.standalone import cases, gtest, python
from opconform.emit.standalone.accepted import accepted
from opconform.emit.standalone.cases import Demands, ExportedCase, LaterCalls, NativeCall
from opconform.emit.standalone.checker import Limits
from opconform.emit.standalone.literals import Wanted
from opconform.judge.expectation import Expectation
from opconform.judge.judge import Judge, reused_results
from opconform.reference.stored import StoredExpectation
from opconform.spec.stated_results import StatedResult
from opconform.workers.host.supervisor import Supervisor

DEATHS = (Verdict.CRASH, Verdict.TIMEOUT)
_REPRODUCIBLE = (Verdict.DIVERGE, *DEATHS)
_LARGEST_INPUTS = 2**28  # bytes, which a reproducer has to hold
_LARGEST_RESULT = 2**23  # elements
_LONGEST_SOURCE = 2**25  # characters
# The judge calls each of these a difference of the gradient, if the call is a backward one.
_OF_RESULTS = frozenset(Kind) - {Kind.MUTATION, Kind.LAW, Kind.ACCEPTS_INVALID, Kind.REJECTS_VALID}
# Cases for which it differs each need a reproducer, even if they fail alike. Without it, none does.
ExampleKey = Callable[[CaseResult], object]


class RunsCases(Protocol):
    """Reproducers need this much of whatever runs the cases."""

    candidate: Supervisor

    @property
    def judge(self) -> Judge: ...

    def call(self, case: StoredExpectation) -> Call: ...


class Reproducers:
    def __init__(self, runner: RunsCases) -> None:
        self._runner = runner
        self._smallest: dict[tuple[object, ...], tuple[int, str]] = {}

    @property
    def limits(self) -> Limits:
        candidate = self._runner.candidate
        return Limits(candidate.timeout, candidate.process.memory_limit)

    def examples(self, results: list[CaseResult], example_key: ExampleKey) -> Iterable[int]:
        """Picks the cases that are the smallest yet of their cause, and so get a reproducer."""
        examples = {}
        for index, result in enumerate(results):
            if result.evidence and result.verdict in _REPRODUCIBLE:
                key = (reproducer_key(result), example_key(result))
                size = (result.evidence.size, result.id)
                if size < self._smallest.get(key, (math.inf, "")):
                    self._smallest[key], examples[key] = size, index
        return examples.values()

    def with_reproduction(
        self,
        case: StoredExpectation,
        result: CaseResult,
        outcome: Outcome,
        earlier: Sequence[StoredExpectation] = (),
        attempts: int = 1,
    ) -> CaseResult:
        """Attaches a reproducer to the result, if one can be written.

        The reproducer first makes the calls of `earlier`, for a failure that needs them. It makes
        and checks the case's own call `attempts` times, for a failure that comes by chance.
        """
        if sum(len(each.call) for each in (case, *earlier)) > _LARGEST_INPUTS:
            return result
        results = case.expectation.outcome.results
        if cases.most_elements(results) > _LARGEST_RESULT or not result.evidence:
            return result
        test = self._test(case, [outcome.spelling or None], outcome, in_cpp=False)
        if test is None:
            return result
        if result.verdict in DEATHS:
            test = dataclasses.replace(test, limits=self.limits)
        before = list(filter(None, (self._native(self._runner.call(each)) for each in earlier)))
        if earlier:  # the run made several calls for each case, and a fault may count them
            attempts = max(attempts, (reuse.MOST_CALLS + 2) * (len(earlier) + 1))
        script = test.scripts[0]
        if isinstance(script.language, Python):
            source = python.reproducer(test, before, attempts, self._runner.judge.blind)
            stored = Reproduction(script.call, source)
        elif result.kinds == (Kind.LAW,) or cases.is_too_large(self._runner.call(case), results):
            return result  # C++ can check no law, and packs no numbers
        else:
            op, scenario = result.spec, ids.name_of(result.id)
            stored = Reproduction(
                call=script.call,
                source=gtest.reproducer(op, scenario, test, before, attempts),
                language="gtest",
                command=script.cpp.command,
                library=script.cpp.library,
            )
        if len(stored.source) > _LONGEST_SOURCE:
            return result
        return replace(result, evidence=replace(result.evidence, reproduction=stored))

    def exported(
        self, case: StoredExpectation, result: CaseResult, in_cpp: bool, is_known: bool
    ) -> ExportedCase | str:
        """Gives the case as a test that needs no harness, or says why there can be none.

        The test of a known failure also says how each spelling fails today.
        """
        expectation = case.expectation
        if cases.is_too_large(expectation.case.call, expectation.outcome.results):
            return cases.TOO_LARGE
        outcomes = []
        if result.verdict is Verdict.DIVERGE or not (expectation.returned or case.refusal):
            outcomes = self._outcomes(case) if result.verdict not in DEATHS else []
        failing = next((each for each in outcomes if self._fails(case, each)), None)
        spellings = result.spellings if in_cpp else (failing.spelling if failing else "",)
        like = outcomes[0] if outcomes else None
        test = self._test(case, [each or None for each in spellings or [""]], like, in_cpp)
        if test is None:
            return "the backend cannot write its call as source code"
        if not (is_known and failing):
            return test
        # A spelling that has no outcome of its own did as one of the others did.
        by_spelling = {outcome.spelling: outcome for outcome in outcomes}
        todays = [by_spelling.get(s, None if outcomes[1:] else like) for s in spellings or [""]]
        pinned = [today and self._accepted(case, test.demands, today) for today in todays]
        return dataclasses.replace(test, accepted=pinned)

    def accepting(
        self, case: StoredExpectation, test: ExportedCase, kinds: Iterable[Kind]
    ) -> ExportedCase:
        """Lets a failure that comes by chance differ in these kinds, and in no other."""
        demands = cases.demands_of(self._wanted(case, None, kinds), case.expectation.returned)
        return dataclasses.replace(test, accepted=[demands])

    def _outcomes(self, case: StoredExpectation) -> list[Outcome]:
        """Runs the case again, and gives each outcome that one of its spellings has."""
        call = wire.encode_call(self._runner.call(case))
        (first,) = self._runner.candidate.run(ids.spec_of(case.id), [call])
        return [first, *first.others]

    def _fails(self, case: StoredExpectation, outcome: Outcome) -> bool:
        return self._runner.judge.judge(case.expectation, outcome).verdict is Verdict.DIVERGE

    def _accepted(self, case: StoredExpectation, demands: Demands, today: Outcome) -> Demands:
        differences = self._runner.judge.judge(case.expectation, today).differences
        if not differences:
            return demands
        found = accepted(self._wanted(case, today), demands, today, differences)
        # A backend whose caller brings the outs refuses with a status, which has no class.
        has_classes = not self._runner.candidate.process.hello.needs_hints
        return found if has_classes else dataclasses.replace(found, error="")

    def _test(
        self,
        case: StoredExpectation,
        spellings: Sequence[str | None],
        like: Outcome | None,
        in_cpp: bool,
    ) -> ExportedCase | None:
        call = self._runner.call(case)
        natives = [self._native(call._replace(spelling=each), in_cpp) for each in spellings]
        if not all(natives):
            return None
        (inputs, script), *others = filter(None, natives)
        wanted = self._wanted(case, like)
        demands = cases.demands_of(wanted, case.expectation.returned)
        if demands.refusal is None and isinstance(script.language, Python):
            later = self._later_calls(call, wanted, script.language)
            demands = dataclasses.replace(demands, later=later)
        elif like and (reused := reused_results(like)):
            later = LaterCalls(tuple(reused), reuse.MOST_CALLS, None)
            demands = dataclasses.replace(demands, later=later)
        labels = ids.labels_text(case.id)
        return ExportedCase(labels, inputs, [script, *(each.script for each in others)], demands)

    def _native(self, call: Call, in_cpp: bool = False) -> NativeCall | None:
        script: Script | None = self._runner.candidate.script(call, in_cpp)
        if script is None:
            return None
        if not (isinstance(script.language, Cpp) or script.language.probes.view):
            call = call.with_cotangents(TensorInput.contiguous)  # as the backend itself does
        return NativeCall(cases.inputs_of(call), script)

    def _later_calls(self, call: Call, wanted: Wanted, language: Python) -> LaterCalls | None:
        signature = call.signature
        own = {
            index: result
            for index, result in enumerate(wanted.bounds.results)
            if isinstance(result, TensorValue) and result.data and not result.alias
        }
        size = sum(len(each.data or b"") for each in own.values())
        size += sum(len(tensor.storage) for _, tensor in call.tensors())
        is_checked = language.may_reuse_results and not (signature.in_place or signature.outs)
        if not (own and is_checked) or Kind.ALIAS in self._runner.judge.ignore:
            return None
        if size > reuse.MOST_BYTES:
            return None
        other = None if language.probes.shares else self._native(reuse.with_other_values(call))
        return LaterCalls(tuple(own), reuse.MOST_CALLS, other)

    def _wanted(
        self, case: StoredExpectation, like: Outcome | None, more: Iterable[Kind] = ()
    ) -> Wanted:
        return wanted_of(self._runner.judge, case.expectation, like, more)


def wanted_of(
    judge: Judge, expectation: Expectation, like: Outcome | None, more: Iterable[Kind] = ()
) -> Wanted:
    """Gives the judge's bounds, with `more` kinds ignored.

    Where the spec alone judges, the candidate's outcome `like` fills in what the spec leaves open.
    """
    ignored = {*judge.ignore, *more}
    if expectation.case.call.backward:
        ignored = ignored | _OF_RESULTS if Kind.GRADIENT in ignored else ignored - _OF_RESULTS
    if expectation.returned:
        return Wanted(judge.bounds(expectation, ()), judge.blind, ignored)
    stated = expectation.case.stated or ()
    has_results = like is not None and like.status is Status.RETURNED
    results = like.results if like and has_results else tuple(map(_stand_in, stated))
    bounds = judge.bounds(expectation, results)
    unstated = set()
    for index in range(len(bounds.results)):
        each = stated[0 if stated[0].repeats else index]
        facts = {Kind.DTYPE: each.dtype, Kind.SHAPE: each.shape, Kind.STRIDE: each.strides}
        unstated |= {(kind, index) for kind, fact in facts.items() if fact is None}
        if each.repeats:
            unstated.add((Kind.COUNT, 0))
    return Wanted(bounds, judge.blind, ignored, unstated)


def _stand_in(stated: StatedResult) -> Result:
    """Gives a result of the sort that the spec states, for a candidate that gave none."""
    data = np.asarray(0.0 if stated.data is None else stated.data)
    dtype = data.dtype.name if data.dtype.kind in "biuc" else "float64"
    return TensorValue(dtype, data.shape)
