"""Writes the notes of a check: its tolerance, what is unsupported, and what was left out."""

from collections.abc import Iterable

from opconform.check.derive import Derived
from opconform.check.scenarios import EXAMPLE, SIZES
from opconform.core import ids
from opconform.core.outcome import Outcome, Status, TensorValue
from opconform.core.results import CaseResult
from opconform.core.verdict import COMPARED, Verdict
from opconform.judge.judge import Judge
from opconform.reference.stored import StoredExpectation
from opconform.report.text import count
from opconform.run.runner import Runner
from opconform.spec.records import Spec, for_dtype

SEEDED = (
    "ModelNew works out tensors of its own as it is built, so both models keep the weights that "
    "one seed gives them. Other weights, and the gradients of weights, were not checked."
)
_MOST_LISTED = 8
_REPEATS = 3


def on_spec(derived: Derived) -> list[str]:
    spec, found = derived.spec, []
    (rule,) = spec.tolerance
    if listed := [f"{for_dtype(rule.ulps, x):g} ULPs of {x}" for x in derived.accuracy.errors]:
        found.append(f"{spec.op}: the tolerance is {' and '.join(listed)}. {rule.reason}")
    if all(map(_zeros_pass, _ordinary(derived))):
        found.append(
            f"{spec.op}: zeros would pass. The reference's results for the example are 0 or mere "
            "rounding, so give it other inputs or weights."
        )
    if any(scenario.large for scenario in spec.scenarios.values()):
        found.append(
            f"{spec.op}: the example's own sizes are too large or too slow, so a part was tried. "
            "Run the spec with --depth large to try them."
        )
    if derived.skipped:
        found.append(f"{spec.op}: {count(derived.skipped, 'case')} left out, since calls are slow.")
    return found


def _zeros_pass(case: StoredExpectation) -> bool:
    outcome = case.expectation.outcome
    zeros = [
        x._replace(data=bytes(len(x.data or b""))) if isinstance(x, TensorValue) else x and 0 * x
        for x in outcome.results
    ]
    wrong = Outcome(outcome.status, tuple(zeros))
    return Judge().judge(case.expectation, wrong).verdict is Verdict.MATCH


def _ordinary(derived: Derived) -> list[StoredExpectation]:
    return [case for case in derived.cases if ids.name_of(case.id) in (EXAMPLE, SIZES)]


def on_repeats(
    derived: Derived, results: list[CaseResult], runner: Runner
) -> tuple[list[str], list[str]]:
    """Repeats a call that matched. Returns a note if it varies, and a problem if it fails."""
    matched = {each.id for each in results if each.verdict is Verdict.MATCH}
    case, op = next((x for x in _ordinary(derived) if x.id in matched), None), derived.spec.op
    if case is None:
        return [], []
    outcomes = runner.candidate.run(op, [case.call] * _REPEATS)
    verdicts = {runner.judge.judge(case.expectation, each).verdict for each in outcomes}
    if verdicts != {Verdict.MATCH}:
        return [], [f"the kernel answered {case.id} rightly once, and then did not"]
    answers = {repr([getattr(x, "data", x) for x in each.results]) for each in outcomes}
    note = f"{op}: the kernel's answer to one call is not the same every time."
    return [note] if len(answers) > 1 else [], []


def on_results(spec: Spec, results: list[CaseResult], drawn: int) -> list[str]:
    """Lists the shapes, the layouts and the other scenarios that the kernel refuses."""
    found = [f"{spec.op}: a search tried {count(drawn, 'more call')}."] if drawn else []
    labels = {result.id: ids.labels_of(result.id) for result in results}
    taken = {labels[each.id].get("shape") for each in results if each.verdict in COMPARED}
    refused: dict[str, dict[str, None]] = {"shapes": {}, "layouts": {}, "scenarios": {}}
    for result in (each for each in results if each.verdict is Verdict.UNSUPPORTED):
        own, name = labels[result.id], ids.name_of(result.id)
        if own.get("shape") not in taken and "shape" in own:
            refused["shapes"][own["shape"]] = None
        elif "layout" in own and "frozen" not in own:
            refused["layouts"][own["layout"]] = None
        else:
            refused["scenarios"][name] = None
    for what, names in refused.items():
        if names:
            found.append(f"{spec.op}: the kernel does not support the {what} {_few(names)}.")
    return found


def _few(names: Iterable[str]) -> str:
    listed = list(names)
    rest = len(listed) - _MOST_LISTED
    return ", ".join(listed[:_MOST_LISTED]) + (f" and {rest} more" if rest > 0 else "")


def problems(
    derived: Derived, results: list[CaseResult], runner: Runner, gradients: bool
) -> list[str]:
    """Lists the failures that belong to no case: what was not compared, and fitful refusals."""
    spec = derived.spec
    refused = {each.id: each for each in results if each.verdict is Verdict.UNSUPPORTED}
    found = [
        f"{spec.op}: the kernel does not take the example: {result.reason}"
        for result in refused.values()
        if _is_example(spec, result)
    ]
    if not found and len(refused) == len(results):
        found.append(f"{spec.op}: the kernel refuses every call, so nothing was compared")
    again = [case for case in derived.cases if case.id in refused]
    outcomes = runner.candidate.run(spec.op, [case.call for case in again])
    pairs = zip(again, outcomes, strict=True)
    if fitful := [case.id for case, outcome in pairs if outcome.status is Status.RETURNED]:
        reason = refused[fitful[0]].reason
        found.append(f"the kernel refused {fitful[0]} once, and then answered it: {reason}")
    backward = [each for each in results if "cotangent" in ids.labels_of(each.id)]
    if gradients and backward and not any(each.verdict in COMPARED for each in backward):
        found.append(f"{spec.op}: the kernel gave no gradient: {backward[0].reason}")
    return found


def _is_example(spec: Spec, result: CaseResult) -> bool:
    scenario = spec.scenarios.get(ids.name_of(result.id))
    return scenario is not None and scenario.expect is not None
