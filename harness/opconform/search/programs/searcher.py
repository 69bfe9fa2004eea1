"""Searches for programs that fail: judges drawn ones, and says what is to blame in each."""

import contextlib
import time
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from opconform.cases.case import Case
from opconform.cases.plan import Plan
from opconform.core import ids
from opconform.core.results import CaseResult, Find
from opconform.core.selector import DRAW
from opconform.core.verdict import Kind, Verdict
from opconform.diagnose.diagnosis import VALUES, evidence_of, label_of
from opconform.diagnose.keys import shrink_key
from opconform.search import found
from opconform.search.accepting import Accepting
from opconform.search.domain import UNFIT
from opconform.search.draft import Draft
from opconform.search.drawn_runner import DrawnRunner, Judged
from opconform.search.programs import building, dissection, shrinking
from opconform.search.programs.avoiding import AvoidedSteps
from opconform.search.programs.building import DRAWN, body_of
from opconform.search.programs.catalogue import Catalogue
from opconform.search.programs.drawing import Drawer, first_dtype
from opconform.search.programs.outlines import Outliner
from opconform.search.programs.recognising import KnownPrograms
from opconform.search.programs.single_calls import Keep, SingleCalls, may_explain
from opconform.search.searcher import Search
from opconform.search.shrinker import Effort, shrunk

_EFFORT = {
    Verdict.DIVERGE: Effort(calls=200, at_once=10),
    Verdict.CRASH: Effort(calls=60, at_once=1),
    Verdict.TIMEOUT: Effort(calls=6, at_once=1),
}
_SECONDS_FOR_INPUTS = 10  # past which a shrink only drops steps, since compiling is slow


class _Failing(NamedTuple):
    draft: Draft
    result: CaseResult


class ProgramSearch:
    def __init__(
        self,
        plans: Sequence[Plan],
        runner: DrawnRunner,
        accepting: Accepting,
        search_of: Callable[[list[Plan]], Search],
        deadline: float,
    ) -> None:
        """A shrink that is under way at the `deadline` ends with what it has."""
        self._runner, self._deadline = runner, deadline
        self._catalogue, self._avoided = Catalogue(plans, runner.maps), AvoidedSteps()
        self._outliner = Outliner(runner.ask_reference)
        self._drawer = Drawer(self._catalogue, self._outliner, self._avoided.allows)
        self._single_calls = SingleCalls(runner, self._catalogue, self._avoided, search_of)
        self._known = KnownPrograms(cache(lambda: accepting.programs(plans)))

    def run(self, seed: int, numbers: range, gradients: bool, keep: Keep) -> list[CaseResult]:
        """Each find goes to `keep` as soon as it is made."""
        resizes = self._runner.has_dynamic_shapes
        drawn: list[tuple[int, Draft, Case]] = []
        for number in numbers:
            if draft := self._drawer.draw(seed, number, gradients, resizes):
                labels = {DRAW: f"{seed}.{number}"}
                with contextlib.suppress(*UNFIT):
                    case = building.case_of(draft, ids.case_id(f"{DRAWN}/search", labels))
                    drawn.append((number, draft, case))
        cases = [case for _, _, case in drawn]
        tried = {judged.result.id: judged for judged in self._runner.screened(cases)}
        results: dict[str, list[CaseResult] | None] = {}
        for number, draft, case in drawn:
            if judged := tried.get(case.id):
                self._note_support(draft, judged.result)
                results[case.id] = self._examined(number, draft, case, judged, keep)
        if elusive := [case_id for case_id, listed in results.items() if listed is None]:
            results |= self._in_company(elusive, cases, tried)
        return [result for listed in results.values() for result in listed or ()]

    def _in_company(
        self, elusive: list[str], cases: list[Case], tried: dict[str, Judged]
    ) -> dict[str, list[CaseResult]]:
        """Returns the results of programs that have failed among others, and do not fail alone.

        Such a failure is cleared only if it comes back in that company, and goes with the culprits.
        """
        culprits = {id for id, each in tried.items() if each.failure} - set(elusive)
        victims: set[str] = set()
        if culprits and self._runner.cases_per_graph > 1:
            others = [case for case in cases if case.id not in culprits]
            victims = self._failing_among(cases) - self._failing_among(others)
        again = self._runner.results(cases)  # the runner finds out what a failure depends on
        results = {}
        for case_id in elusive:
            result, failure = again[case_id]
            is_explained = failure or result.doubt or case_id in victims
            seen = replace(tried[case_id].result, unstable=True, reason="it did not fail again")
            results[case_id] = [result if is_explained else seen]
        return results

    def _failing_among(self, cases: list[Case]) -> set[str]:
        return {result.id for result, failure in self._runner.screened(cases) if failure}

    def _note_support(self, draft: Draft, result: CaseResult) -> None:
        values = self._outliner.of(draft)
        if values and not result.obstacle:
            steps = [(step, first_dtype(step, values)) for step in body_of(draft).steps]
            self._avoided.note_program(steps, result.verdict is not Verdict.UNSUPPORTED)

    def _examined(
        self, number: int, draft: Draft, case: Case, judged: Judged, keep: Keep
    ) -> list[CaseResult] | None:
        """Returns a draw's result. One that fails is listed as the call or the program to blame.

        Returns None for a failure that does not repeat by itself.
        """
        result = judged.result
        if judged.failure is None:
            return [result]
        parts = self._parts(case)
        if doubt := self._undefined(parts, result):
            return [self._runner.doubted(case, doubt)]
        if find := self._known.find_in(body_of(draft), result):
            return [_in_place_of(result, find)]
        explains = partial(may_explain, program=result)
        if calls := self._single_calls.failures(parts, case.id, number, explains, keep):
            return calls
        failing = self._shrink(_Failing(draft, result))
        if find := self._known.find_in(body_of(failing.draft), failing.result):
            return [_in_place_of(result, find)]
        # Now that each step is needed, any failure of one may be the reason.
        if failing.draft is not draft:
            parts = self._parts(building.case_of(failing.draft, case.id))
            if calls := self._single_calls.failures(parts, case.id, number, _is_no_stride, keep):
                return calls
        for each in (failing, _Failing(draft, result)):
            if shown := self._kept(number, each, keep):
                return [_in_place_of(result, shown)]
        return None

    def _kept(self, number: int, failing: _Failing, keep: Keep) -> CaseResult | None:
        """Makes a find of a program, unless its failure does not repeat from the text of a spec."""
        if not (find := self._find(number, failing)):
            return None
        body = body_of(failing.draft)
        result = replace(find.result, known=self._known.is_accepted(body, find.result))
        self._known.add(body, result)
        self._avoid_lone_step(failing)
        if not result.known:
            keep(find)
        return result

    def _avoid_lone_step(self, failing: _Failing) -> None:
        """Notes a find of one step, which fails only in the form that it has in a graph."""
        steps, values = body_of(failing.draft).steps, self._outliner.of(failing.draft)
        if len(steps) == 1 and values:
            is_of_values = label_of(failing.result) in VALUES
            self._avoided.note_failure(steps[0], first_dtype(steps[0], values), is_of_values)

    def _parts(self, case: Case) -> list[dissection.Part]:
        calls, ask = dissection.each_call(case.call), self._runner.ask_reference
        return [part for call in calls for part in dissection.parts_of(call, ask)]

    def _undefined(self, parts: list[dissection.Part], result: CaseResult) -> str:
        has_died = result.verdict is not Verdict.DIVERGE
        return dissection.undefined(parts, self._catalogue, has_died)

    def _shrink(self, failing: _Failing) -> _Failing:
        key, until = shrink_key(failing.result), time.time() + _SECONDS_FOR_INPUTS

        def first_alike(drafts: list[Draft]) -> _Failing | None:
            made: dict[str, tuple[Draft, Case]] = {}
            for position, draft in enumerate(drafts):
                with contextlib.suppress(*UNFIT):
                    case = building.case_of(draft, f"{DRAWN}/s{position}")
                    made[case.id] = draft, case
            for result, failure in self._runner.screened([case for _, case in made.values()]):
                draft, case = made[result.id]
                is_alike = failure and shrink_key(result) == key
                if is_alike and not self._undefined(self._parts(case), result):
                    return _Failing(draft, result)
            return None

        def is_done(best: _Failing) -> bool:
            is_known = self._known.find_in(body_of(best.draft), best.result)
            return time.time() > self._deadline or bool(is_known)

        return shrunk(
            failing,
            lambda draft: shrinking.simpler(draft, self._outliner, time.time() < until),
            first_alike,
            _EFFORT[failing.result.verdict],
            is_done,
        )

    def _find(self, number: int, failing: _Failing) -> Find | None:
        """Returns None if the failure does not repeat from the text of a spec."""
        head, scenario = building.texts(failing.draft, label_of(failing.result))
        case = found.case_in(head + scenario)
        for verified, failure in self._runner.results([case], lambda each: each.id, True).values():
            if failure and shrink_key(verified) == shrink_key(failing.result):
                return Find(case.id, number, head, scenario, verified)
        return None


def _in_place_of(drawn: CaseResult, shrunk: CaseResult) -> CaseResult:
    """Lists a drawn program as the find that it shrinks to, or whose steps it holds."""
    case_id = ids.case_id(f"{shrunk.spec}/search", ids.labels_of(drawn.id))
    return replace(shrunk, id=case_id, evidence=replace(evidence_of(shrunk), reproduction=None))


def _is_no_stride(call: CaseResult) -> bool:
    return call.kinds != (Kind.STRIDE,)
