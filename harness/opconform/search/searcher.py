"""Searches one operator: judges drawn calls, and shrinks the first of those that fail alike."""

import contextlib
import time
import zlib
from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from opconform.cases.case import Case
from opconform.core import ids
from opconform.core.batches import batches
from opconform.core.results import CaseResult, Find
from opconform.core.verdict import Kind, Verdict
from opconform.diagnose.diagnosis import VALUES, Defect, Label, label_of
from opconform.diagnose.keys import is_strided, search_key, shrink_key
from opconform.search import drawing, found, shrinker, shrinking
from opconform.search.domain import UNFIT, Domain
from opconform.search.draft import Draft
from opconform.search.drawn_runner import DrawnRunner
from opconform.search.known import Failure, Known
from opconform.search.shrinker import Effort

# A crash or a hang costs more than a wrong answer.
_EFFORT = {
    Verdict.DIVERGE: Effort(calls=800, at_once=12),
    Verdict.CRASH: Effort(calls=150, at_once=1),
    Verdict.TIMEOUT: Effort(calls=6, at_once=1),
}


class _Failing(NamedTuple):
    draft: Draft
    failure: Failure


class Search:
    def __init__(self, domain: Domain, runner: DrawnRunner, known: Known, deadline: float) -> None:
        """A shrink that is under way at the `deadline` ends with what it has."""
        self._domain, self._runner = domain, runner
        self._known, self._deadline = known, deadline
        self._shrunk: dict[str, int] = {}  # by key: the draw
        self._labels: set[Label] = set()  # of the finds
        self._stray: _Failing | None = None  # another failure, seen on the way from a drawn one

    def run(
        self, seed: int, numbers: range, gradients: bool, keep: Callable[[Find], None]
    ) -> list[CaseResult]:
        """Each find goes to `keep` as soon as it is made."""
        draws = (
            (number, *each)
            for number in numbers
            if (each := drawing.draw(self._domain, seed, number, gradients))
        )
        results = []
        for batch in batches(draws, lambda draw: draw[2].size):
            tried = self._runner.results([case for _, _, case in batch], controls=True)
            for number, draft, case in batch:
                result, failure = tried.get(case.id, (None, None))
                if result and self._known.accepts_outright(result):
                    results.append(replace(result, known=True))
                elif failure:
                    results += self._examined(number, _Failing(draft, failure), keep)
                elif result:
                    results.append(result)
        return results

    def examine(
        self, number: int, draft: Draft, failure: Failure, keep: Callable[[Find], None]
    ) -> list[CaseResult]:
        """Treats a step of a program, which has failed once by itself, as a drawn call.

        Returns nothing if the failure is of a new sort and does not repeat.
        """
        results = self._examined(number, _Failing(draft, failure), keep)
        is_confirmed = label_of(failure.result) in self._labels
        return results if is_confirmed or results[0].known else []

    def shrink(self, draft: Draft) -> Find | None:
        """Shrinks a call that was not drawn. Returns None unless it fails, and does so again."""
        return next((self._find(0, failing) for failing in self._try([draft])), None)

    def _examined(
        self, number: int, drawn: _Failing, keep: Callable[[Find], None]
    ) -> list[CaseResult]:
        """Returns the result of a failing draw, and of any new failure that it has led to."""
        result = drawn.failure.result
        if self._known.covers(drawn.failure):
            return [replace(result, known=True)]
        self._stray = None
        drawn = self._behind_signs(drawn)
        failing = self._plainest(drawn)
        results = [result]
        if self._is_known(drawn.failure, failing, may_shrink=self._is_first(number, failing)):
            results = [replace(result, known=True)]
            if self._stray is None:
                return results
            failing = self._stray
            case_id = ids.case_id(f"{result.spec}/search_step", ids.labels_of(result.id))
            results.append(replace(failing.failure.result, id=case_id))
        if self._is_first(number, failing) and (find := self._find(number, failing)):
            self._shrunk[find.key] = number
            self._labels.add(label_of(find.result))
            keep(find)
        return results

    def _is_first(self, number: int, failing: _Failing) -> bool:
        return self._shrunk.get(search_key(failing.failure.result), number) >= number

    def _behind_signs(self, drawn: _Failing) -> _Failing:
        """Tries ordinary elements, since wrong values may show in zeros only by their signs."""
        if drawn.failure.diagnosis.label is not Kind.SIGNED_ZERO:
            return drawn
        plain = self._try(shrinking.plainest(drawn.draft, self._domain))
        return next((each for each in plain if each.failure.diagnosis.label in VALUES), drawn)

    def _plainest(self, drawn: _Failing) -> _Failing:
        """Drops strides and special values, if the call fails without them too."""
        result, diagnosis = drawn.failure.result, drawn.failure.diagnosis
        is_unusual = is_strided(result) or diagnosis.defect is Defect.SPECIAL_VALUES
        if diagnosis.label in VALUES and is_unusual and not result.unstable:
            for plain in self._try(shrinking.plainest(drawn.draft, self._domain)):
                if self._fails_alike(drawn.failure, plain.failure):
                    return plain
        return drawn

    def _is_known(self, drawn: Failure, failing: _Failing, may_shrink: bool) -> bool:
        """Tells whether the failure leads, through calls that fail alike, to an accepted one."""

        def resembles(other: Failure) -> bool:
            same_label = label_of(other.result) is label_of(drawn.result)
            same_dtype = other.result.dtype == drawn.result.dtype
            return same_label and same_dtype and self._known.resembles(other)

        if not self._known.resembles(drawn):
            return False
        if self._known.covers(failing.failure):
            return True
        # Two sizes are tried, since a narrow accepted bug may happen to have one of them.
        for draft in self._at_accepted_ranks(failing):
            if self._arrives([shrinking.small(draft, self._domain, n) for n in (2, 3)], resembles):
                return True
        if not may_shrink:
            return False
        shrunk = self._shrink(failing, resembles, is_enough=self._known.covers)
        return self._known.covers(shrunk.failure) or any(
            self._arrives([each], resembles)
            for draft in self._at_accepted_ranks(shrunk)
            for each in (draft, shrinking.small(draft, self._domain, 2))
        )

    def _at_accepted_ranks(self, failing: _Failing) -> list[Draft]:
        ranks = self._known.ranks(failing.failure)[:2]
        return [shrinking.at_rank(failing.draft, self._domain, rank) for rank in ranks]

    def _arrives(self, drafts: list[Draft], resembles: Callable[[Failure], bool]) -> bool:
        """Tells whether all these calls fail alike, and the baseline covers one of them."""
        alike = [each.failure for each in self._try(drafts) if resembles(each.failure)]
        return len(alike) == len(drafts) and any(map(self._known.covers, alike))

    def _try(self, drafts: Iterable[Draft]) -> list[_Failing]:
        """Runs the drafts, and returns those that fail."""
        made: list[tuple[Draft, Case]] = []
        for number, draft in enumerate(drafts):
            with contextlib.suppress(*UNFIT):
                made.append((draft, self._domain.case(draft, f"{self._domain.spec.op}/s{number}")))
        tried = self._runner.results([case for _, case in made])
        failing = [
            _Failing(draft, failure)
            for draft, case in made
            if case.id in tried and (failure := tried[case.id].failure)
        ]
        for each in failing:
            is_known = self._known.has_diagnosis(each.failure)
            is_of_signs = each.failure.diagnosis.label is Kind.SIGNED_ZERO  # see `_behind_signs`
            if not (is_known or is_of_signs or self._known.accepts_outright(each.failure.result)):
                self._stray = self._stray or each
        return failing

    def _fails_alike(self, first: Failure, other: Failure) -> bool:
        """Tells whether a simpler call fails alike, and has not become an accepted failure."""
        is_news = self._known.resembles(first) or not self._known.resembles(other)
        return shrink_key(other.result) == shrink_key(first.result) and is_news

    def _find(self, number: int, failing: _Failing) -> Find | None:
        """Returns None if the failure does not repeat from the text of a spec."""
        first, result = failing.failure, failing.failure.result
        shrunk = self._shrink(
            failing, lambda other: self._fails_alike(first, other) and not self._known.covers(other)
        )
        head = found.head_text(self._domain)
        for draft, failure in (shrunk, failing):
            name = f"{label_of(result)}_{zlib.crc32(repr(draft).encode()):08x}"
            scenario = found.scenario_text(self._domain, name, draft, failure.refusal)
            again = self._runner.results(
                [found.case_in(head + scenario)], lambda each: each.id, controls=True
            )
            for verified, _ in again.values():
                if label_of(verified) is label_of(result):
                    return Find(search_key(result), number, head, scenario, verified)
        return None

    def _shrink(
        self,
        failing: _Failing,
        is_alike: Callable[[Failure], bool],
        is_enough: Callable[[Failure], bool] = lambda _failure: False,
    ) -> _Failing:
        """Shrinks a failure, unless it is unstable, where a simpler call may pass by chance."""
        if failing.failure.result.unstable:
            return failing
        return shrinker.shrunk(
            failing,
            lambda draft: shrinking.simpler(draft, self._domain),
            first_alike=lambda drafts: next(
                (each for each in self._try(drafts) if is_alike(each.failure)), None
            ),
            effort=_EFFORT[failing.failure.result.verdict],
            is_done=lambda best: time.time() >= self._deadline or is_enough(best.failure),
        )
