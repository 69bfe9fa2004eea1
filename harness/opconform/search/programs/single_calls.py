"""Makes the steps of a failing program as calls of their own, since one may explain it."""

import contextlib
from collections.abc import Callable, Iterator, Sequence

from opconform.cases.case import Case
from opconform.cases.plan import Plan
from opconform.core import ids
from opconform.core.results import CaseResult, Find
from opconform.core.verdict import Kind
from opconform.diagnose.diagnosis import VALUES, label_of
from opconform.search.domain import UNFIT
from opconform.search.draft import Draft
from opconform.search.drawn_runner import DrawnRunner
from opconform.search.programs.avoiding import AvoidedSteps
from opconform.search.programs.catalogue import Catalogue, spec_of
from opconform.search.programs.dissection import Part
from opconform.search.searcher import Search

Keep = Callable[[Find], None]
_SPREADING = {Kind.DTYPE, Kind.SHAPE, Kind.COUNT}  # later steps may make anything of these
_OF_DATA = {*VALUES, Kind.MUTATION}


def may_explain(call: CaseResult, program: CaseResult) -> bool:
    """Tells whether a step's failure is of a sort that could give the program's."""
    own, seen = set(call.kinds) - {Kind.STRIDE, Kind.SIGNED_ZERO}, set(program.kinds)
    if not call.kinds:
        return call.verdict is program.verdict
    return bool(own & _SPREADING or own & seen or (own & _OF_DATA and seen & _OF_DATA))


class SingleCalls:
    def __init__(
        self,
        runner: DrawnRunner,
        catalogue: Catalogue,
        avoided: AvoidedSteps,
        search_of: Callable[[list[Plan]], Search],
    ) -> None:
        self._runner, self._catalogue = runner, catalogue
        self._avoided, self._search_of = avoided, search_of

    def failures(
        self,
        parts: Sequence[Part],
        case_id: str,
        number: int,
        counts: Callable[[CaseResult], bool],
        keep: Keep,
    ) -> list[CaseResult]:
        """Returns the results of the first step whose failure `counts`, as its operator's finds."""
        calls: dict[str, tuple[Part, Draft, Case]] = {}
        drafts = ((part, draft) for part in parts for draft in self._forms(part.draft))
        for position, (part, draft) in enumerate(drafts):
            op, labels = spec_of(part.step.signature), ids.labels_of(case_id)
            own_id = ids.case_id(f"{op}/search", labels | {"call": str(position)})
            with contextlib.suppress(*UNFIT):
                if domain := self._catalogue.domain(op):
                    calls[own_id] = part, draft, domain.case(draft, own_id)
        for result, failure in self._runner.screened([each for *_, each in calls.values()]):
            if failure is None or result.refusal or not counts(result):
                continue
            part, draft, _ = calls[result.id]
            search = self._search_of(self._catalogue.plans(result.spec))
            if results := search.examine(number, draft, failure, keep):
                dtype = part.operands[0].dtype if part.operands else ""
                self._avoided.note_failure(part.step, dtype, label_of(result) in VALUES)
                return results
        return []

    def _forms(self, draft: Draft) -> Iterator[Draft]:
        """Yields a call and, for a write, the form that an exporter puts in its place."""
        yield draft
        own = draft.signature
        plans = self._catalogue.plans(spec_of(own)) if own.in_place else []
        pure = {each for plan in plans for each in plan.signatures if not each.in_place}
        for signature in sorted(pure, key=lambda each: each.name):
            if (signature.overload, list(signature.by_name)) == (own.overload, list(own.by_name)):
                yield draft._replace(signature=signature)
