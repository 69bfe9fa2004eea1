"""Reports the failures that came outside a case's own attempts, so that none is lost.

A worker may die in a control, in the canary or between two calls. No case is to blame, so such a
failure is sporadic. It is written on a case of the batch at hand, and counts against its operator.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from opconform.core.results import CaseResult
from opconform.core.verdict import Verdict
from opconform.diagnose.keys import retry_key

_REPEATED = (Verdict.MATCH, Verdict.DIVERGE, Verdict.UNSUPPORTED)


class Stray(NamedTuple):
    op: str  # whose fault it is
    failure: CaseResult


def with_strays(results: Sequence[CaseResult], strays: Sequence[Stray]) -> list[CaseResult]:
    """Returns one operator's results, with each stray failure that they do not show yet."""
    noted = list(results)
    for op, failure in strays:
        shown = (each for each in noted if each.otherwise or each.verdict not in _REPEATED)
        if retry_key(failure) in map(retry_key, shown):
            continue
        # A case that passes has no evidence to lose.
        index = min(reversed(range(len(noted))), key=lambda index: _rank(noted[index]))
        usual = noted[index].otherwise or replace(noted[index], evidence=None)
        noted[index] = replace(
            failure,
            id=usual.id,
            op=usual.op,
            overload=usual.overload,
            dtype=usual.dtype,
            edition=usual.edition,
            unstable=True,
            reason=f"seen between the cases, after a call of {op}",
            otherwise=usual,
            culprit="" if op == usual.spec else op,
        )
    return noted


def _rank(result: CaseResult) -> tuple[bool, bool]:
    return result.verdict is not Verdict.MATCH, bool(result.otherwise)
