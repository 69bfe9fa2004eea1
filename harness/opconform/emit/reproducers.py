"""Picks the failing cases that get a reproducer, and attaches one to each of their results."""

import dataclasses
import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from opconform.backends.common import reuse
from opconform.core import ids
from opconform.core.outcome import Outcome
from opconform.core.results import CaseResult, Reproduction, encode_lines
from opconform.core.script import Python, Script
from opconform.core.verdict import Kind, Verdict
from opconform.diagnose.controls import Remember, forget
from opconform.diagnose.keys import reproducer_key
from opconform.emit import upstream
from opconform.emit.standalone import cases, gtest, python
from opconform.emit.standalone.builder import DEATHS, CaseBuilder, RunsCases
from opconform.emit.standalone.cases import ExportedCase
from opconform.reference.stored import StoredExpectation

_REPRODUCIBLE = (Verdict.DIVERGE, *DEATHS)
_MOST_INPUT_BYTES = 2**28  # which a reproducer has to hold
_MOST_RESULT_ELEMENTS = 2**23
_MOST_COMPILES = 20  # of a graph backend's reproducer, which compiles for each attempt
_LONGEST_SOURCE = 2**25  # characters
# Cases that fail alike each get a reproducer if this key differs between them.
ExampleKey = Callable[[CaseResult], object]


class Reproducers(CaseBuilder):
    def __init__(self, runner: RunsCases) -> None:
        super().__init__(runner)
        self._smallest: dict[tuple[object, ...], tuple[int, str]] = {}

    def examples(self, results: list[CaseResult], example_key: ExampleKey) -> Iterable[int]:
        """Picks the smallest cases yet that fail in each way. They get a reproducer."""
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
        remember: Remember = forget,
        earlier: Sequence[StoredExpectation] = (),
        attempts: int = 1,
    ) -> CaseResult:
        """Attaches a reproducer to the result, if one can be written.

        The reproducer first makes the calls of `earlier`, for a failure that needs them. It makes
        and checks the case's own call `attempts` times, for a failure that comes by chance.
        """
        if sum(len(each.call) for each in (case, *earlier)) > _MOST_INPUT_BYTES:
            return result
        results = case.expectation.outcome.results
        if cases.most_elements(results) > _MOST_RESULT_ELEMENTS or not result.evidence:
            return result
        test = self._build(case, [outcome.spelling or None], outcome, in_cpp=False)
        if test is None:
            return result
        if result.verdict in DEATHS:
            test = dataclasses.replace(test, limits=self.limits)
        said = [encode_lines([result]), repr((test.scripts, self.limits)).encode()]
        write = partial(self._with_source, case, result, test, earlier, attempts)
        return remember("reproducer", said, write)

    def _with_source(
        self,
        case: StoredExpectation,
        result: CaseResult,
        test: ExportedCase,
        earlier: Sequence[StoredExpectation],
        attempts: int,
    ) -> CaseResult:
        assert result.evidence
        before = list(filter(None, (self._native(self._runner.call(each)) for each in earlier)))
        if earlier:  # the run made several calls for each case, and a fault may count them
            attempts = max(attempts, (reuse.MOST_CALLS + 2) * (len(earlier) + 1))
        script = test.scripts[0]
        if isinstance(script.language, Python) and script.language.graph:
            attempts = min(attempts, _MOST_COMPILES)
        if attempts == 1 and (short := self._upstream(case, result, script)):
            stored = short
        elif isinstance(script.language, Python):
            source = python.reproducer(test, before, attempts, self._runner.judge.blind)
            stored = Reproduction(script.call, source)
        elif result.kinds == (Kind.LAW,) or cases.has_too_many_elements(
            self._runner.call(case), case.expectation.outcome.results
        ):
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

    def _upstream(
        self, case: StoredExpectation, result: CaseResult, script: Script
    ) -> Reproduction | None:
        graph = script.python.graph if isinstance(script.language, Python) else None
        if graph is None:
            return None
        call, checks = case.expectation.case.call, case.expectation.case.checks
        is_exact = not (checks.tolerance or checks.unspecified or call.body or call.backward)
        source = upstream.reproducer(call, graph, result, is_exact, self.limits.seconds)
        return Reproduction(graph.calls, source, is_whole=True) if source else None
