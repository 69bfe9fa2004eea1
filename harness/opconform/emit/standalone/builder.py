"""Turns a case into the calls and the demands of a test, by the rules of the judge."""

import dataclasses
from collections.abc import Iterable, Sequence
from typing import Protocol

import numpy as np

from opconform.backends.common import reuse
from opconform.core import ids
from opconform.core.call import Call, TensorInput
from opconform.core.outcome import Outcome, Result, Status, TensorValue
from opconform.core.script import Cpp, Python, Script
from opconform.core.verdict import Kind, Verdict
from opconform.emit.standalone import cases
from opconform.emit.standalone.cases import ExportedCase, LaterCalls, NativeCall
from opconform.emit.standalone.checker import Limits
from opconform.emit.standalone.literals import Wanted
from opconform.judge.expectation import Expectation
from opconform.judge.judge import Judge, reused_results
from opconform.reference.stored import StoredExpectation
from opconform.spec.stated_results import StatedResult
from opconform.workers.host.supervisor import Supervisor

DEATHS = (Verdict.CRASH, Verdict.TIMEOUT)
# The judge calls each of these a difference of the gradient, if the call is a backward one.
_OF_RESULTS = frozenset(Kind) - {Kind.MUTATION, Kind.LAW, Kind.ACCEPTS_INVALID, Kind.REJECTS_VALID}


class RunsCases(Protocol):
    """A test is built with this much of whatever runs the cases."""

    candidate: Supervisor

    @property
    def judge(self) -> Judge: ...

    def call(self, case: StoredExpectation) -> Call: ...


class CaseBuilder:
    """Holds the steps that reproducers and exported tests share."""

    def __init__(self, runner: RunsCases) -> None:
        self._runner = runner

    @property
    def limits(self) -> Limits:
        candidate = self._runner.candidate
        return Limits(candidate.timeout, candidate.process.memory_limit)

    def _build(
        self,
        case: StoredExpectation,
        spellings: Sequence[str | None],
        like: Outcome | None,
        in_cpp: bool,
    ) -> ExportedCase | None:
        """Gives None if the backend cannot write the call. `like` is the candidate's outcome."""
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
        own = {
            index: result
            for index, result in enumerate(wanted.bounds.results)
            if isinstance(result, TensorValue) and result.data and not result.alias
        }
        is_checked = language.may_reuse_results and reuse.is_checked(call, own.values())
        if not (own and is_checked) or Kind.ALIAS in self._runner.judge.ignore:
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
