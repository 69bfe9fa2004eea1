"""Tells whether a failing program fails for the reason of an earlier or an accepted one."""

from collections.abc import Callable

from opconform.core.program import Body
from opconform.core.results import CaseResult
from opconform.diagnose.diagnosis import evidence_of
from opconform.diagnose.keys import shrink_key
from opconform.search.programs import shrinking

_Links = frozenset[tuple[str, str]]


class KnownPrograms:
    def __init__(self, accepted: Callable[[], list[tuple[Body, CaseResult]]]) -> None:
        """`accepted` runs the programs that a baseline accepts."""
        self._accepted = accepted
        self._finds: list[tuple[_Links, CaseResult]] = []

    def add(self, shrunk: Body, result: CaseResult) -> None:
        self._finds.append((_links(shrunk), result))

    def find_in(self, body: Body, result: CaseResult) -> CaseResult | None:
        """Returns an earlier find that fails alike, if all its steps are in this program too."""
        for links, find in self._finds:
            # One operator that fails in a program is in too many others to explain them.
            is_telling = len(evidence_of(find).ops) > 1 or len(body.ops) == 1
            if is_telling and shrink_key(find) == shrink_key(result) and _holds(body, links):
                return find
        return None

    def is_accepted(self, shrunk: Body, result: CaseResult) -> bool:
        """Tells whether an accepted program fails alike, and has these steps joined in this way."""
        return any(
            shrink_key(accepted) == shrink_key(result) and _holds(body, _links(shrunk))
            for body, accepted in self._accepted()
        )


def _holds(body: Body, links: _Links) -> bool:
    return links <= _links(body) | _links(shrinking.with_plainest_writes(body))


def _links(body: Body) -> _Links:
    """Returns which operator reads the result of which. An input comes from none."""
    ops = {step.name: step.signature.op for step in body.steps}
    links = {(ops.get(v.name, ""), step.signature.op) for step in body.steps for v in step.reads}
    return frozenset(links | {("", op) for op in ops.values()})
