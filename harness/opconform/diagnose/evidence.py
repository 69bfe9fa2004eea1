"""A judgement as a line of the results, with what reports need to explain a failure."""

from opconform.core.describe import call_text, outcome_text, results_text
from opconform.core.outcome import Outcome, Status
from opconform.core.results import CaseResult, Evidence, Obstacle
from opconform.core.signature import parse_signature
from opconform.core.verdict import Kind, Verdict, in_order
from opconform.diagnose.clues import with_clues
from opconform.diagnose.diagnosis import with_diagnosis
from opconform.judge.extent import symptom_of
from opconform.judge.judge import Judgement
from opconform.judge.stated import as_results
from opconform.reference.stored import StoredExpectation

_DIFFERENCES_KEPT = 6
_REASON_LENGTHS = {Verdict.CRASH: 0, Verdict.TIMEOUT: 0, Verdict.ERROR: 5000}


def case_result(
    recorded: StoredExpectation,
    judgement: Judgement,
    candidate: Outcome | None,
    spellings: tuple[str, ...] = (),
) -> CaseResult:
    """A case that does not fail needs no outcome, and is not decoded."""
    verdict, differences = judgement.verdict, judgement.differences
    signature, diverges = parse_signature(recorded.signature), verdict is Verdict.DIVERGE
    lacks_reference = recorded.objection and verdict is Verdict.UNSUPPORTED
    result = CaseResult(
        id=recorded.id,
        op=signature.op,
        overload=signature.overload,
        verdict=verdict,
        kinds=in_order(d.kind for d in differences) if diverges else (),
        unchecked=judgement.unchecked,
        ignored=judgement.ignored,
        unstable=False,
        refusal=recorded.refusal is not None,
        dtype=recorded.dtype,
        ulps=judgement.ulps,
        reason=judgement.reason[: _REASON_LENGTHS.get(verdict, 2000)],
        evidence=_evidence(recorded, judgement, candidate) if candidate and verdict.fails else None,
        symptom=symptom_of(differences) if diverges else None,
        spellings=spellings,
        edition=recorded.edition,
        obstacle=Obstacle.REFERENCE if lacks_reference else "",
        fell_back=candidate.fell_back if candidate and not recorded.objection else (),
    )
    return with_diagnosis(result)


def _evidence(recorded: StoredExpectation, judgement: Judgement, candidate: Outcome) -> Evidence:
    case, reference = recorded.expectation.case, recorded.expectation.outcome
    call, refusal = case.call, recorded.refusal
    many = call.returns_many
    # Uninitialised and random values would make each run's report another.
    shown = not any(
        u.kind is Kind.VALUE and not u.where and u.result is None for u in case.checks.unspecified
    )
    expected = outcome_text(reference, many, shown)
    if reference.status is Status.UNSUPPORTED:
        stated = as_results(case.stated or (), candidate.results)
        expected = "(the spec alone) " + (
            f"refuses: {refusal}" if refusal else results_text(stated, many, shown)
        )
    # The first of each kind, so that a long list of results does not crowd the others out.
    firsts = {(d.kind, d.fact): d for d in reversed(judgement.differences)}
    evidence = Evidence(
        cause="",
        size=0,
        call=call_text(call),
        valid=refusal is None,
        reference=expected,
        candidate=outcome_text(candidate, many, shown and refusal is None),
        differences=tuple(reversed(firsts.values()))[:_DIFFERENCES_KEPT],
        broken_rule=refusal or "",
        spec_alone=reference.status is Status.UNSUPPORTED,
    )
    return with_clues(evidence, call, recorded.dtype, reference, candidate)
