"""The verdict on one case, from three parties: the spec, the reference and the candidate."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from opconform.compare.bounds import Oracle, Rules, names_for
from opconform.compare.describe import call_text, outcome_text, results_text
from opconform.compare.extent import symptom_of
from opconform.compare.outcomes import compare_effects, compare_results
from opconform.compare.stated import as_results
from opconform.findings import causes
from opconform.model.outcome import Outcome, Result, Status, TensorValue
from opconform.model.results import CaseResult, Difference, Evidence
from opconform.model.selector import CaseId, Selector
from opconform.model.verdict import Kind, Verdict, in_order
from opconform.sources.case import Case
from opconform.spec.expressions import evaluate
from opconform.spec.functions import NotShown

_DIFFERENCES_KEPT = 6
_UNANSWERED = {
    Status.UNSUPPORTED: Verdict.UNSUPPORTED,
    Status.ERROR: Verdict.ERROR,
    Status.NOT_RUN: Verdict.NOT_RUN,
    Status.CRASH: Verdict.CRASH,
    Status.TIMEOUT: Verdict.TIMEOUT,
}


class Judgement(NamedTuple):
    verdict: Verdict
    differences: tuple[Difference, ...] = ()
    reason: str = ""
    unchecked: tuple[Kind, ...] = ()
    ignored: tuple[Kind, ...] = ()
    ulps: float = 0.0


_MATCH = Judgement(Verdict.MATCH)


@dataclass(frozen=True)
class Judge:
    oracle: Oracle
    ignore: tuple[Kind, ...] = ()
    blind: tuple[Kind, ...] = ()  # what either backend cannot show
    devices: tuple[str, str] = ("cpu", "cpu")  # where the reference and the candidate run
    ulps: tuple[tuple[Selector, float], ...] = ()  # the user's budgets; the last that fits wins

    def judge(self, case: Case, reference: Outcome, candidate: Outcome) -> Judgement:
        try:
            return self._judge(case, reference, candidate)
        except ValueError as error:
            return Judgement(Verdict.ERROR, reason=f"the spec cannot be applied: {error}")

    def _judge(self, case: Case, reference: Outcome, candidate: Outcome) -> Judgement:
        refusal = case.checks.refusal
        if objection := self._check_reference(case, reference):
            return objection
        if candidate.status in _UNANSWERED:
            return Judgement(_UNANSWERED[candidate.status], reason=candidate.message)
        if candidate.status is Status.RAISED:
            if refusal is not None:
                return _MATCH
            if candidate.message.startswith("NotImplementedError"):
                return Judgement(Verdict.UNSUPPORTED, reason=candidate.message)
            difference = Difference(Kind.REJECTS_VALID, "out", "call", "returns", candidate.message)
            return self._weigh([difference])
        if refusal is not None:
            return self._weigh(
                [Difference(Kind.ACCEPTS_INVALID, "out", "call", refusal, "returns")]
            )
        home, away = self.devices
        if not self.blind and home == away and _identical(reference, candidate):
            return _MATCH
        return self._compare(case, reference, candidate)

    def _check_reference(self, case: Case, reference: Outcome) -> Judgement | None:
        """A reference that contradicts the spec is never the candidate's fault."""
        status, refusal = reference.status, case.checks.refusal
        if status is Status.RETURNED and refusal is None:
            differences = list(_broken_laws(case, reference.results, []))
            if case.stated is not None:
                rules = Rules(case, reference.results, self.oracle, None)
                stated = as_results(case.stated, reference.results)
                differences += compare_results(stated, reference.results, rules)
            reason = "the reference contradicts the spec"
            return Judgement(Verdict.INVALID, tuple(differences), reason) if differences else None
        if status is Status.RETURNED:
            return Judgement(Verdict.INVALID, reason=f"the reference does not refuse: {refusal}")
        if status is Status.RAISED and refusal is not None:
            return None
        if status is Status.UNSUPPORTED and (refusal is not None or case.stated is not None):
            return None
        if status in (Status.RAISED, Status.CRASH, Status.TIMEOUT):
            return Judgement(Verdict.INVALID, reason=f"the reference fails: {reference.message}")
        return Judgement(_UNANSWERED[status], reason=f"the reference: {reference.message}")

    def _compare(self, case: Case, reference: Outcome, candidate: Outcome) -> Judgement:
        answered = reference.status is Status.RETURNED
        if answered:
            expected = self._on_candidates_device(case, reference.results)
        else:
            expected = as_results(case.stated or (), candidate.results)
        rules = Rules(case, expected, self.oracle, self._budget(case))
        differences = list(compare_results(expected, candidate.results, rules))
        if Kind.MUTATION not in self.blind:
            differences += compare_effects(reference if answered else None, candidate, rules)
        has_tensors = any(isinstance(result, TensorValue) for result in expected)
        unchecked = [kind for kind in self.blind if has_tensors or kind is Kind.MUTATION]
        if not answered or reference.results != candidate.results:
            differences += _broken_laws(case, candidate.results, unchecked)
        differences = [d for d in differences if d.kind not in unchecked or d.kind is Kind.LAW]
        judgement = self._weigh(differences)
        unchecked += [Kind.VALUE] * any(
            map(_hides_values, (*reference.results, *candidate.results))
        )
        return judgement._replace(
            unchecked=in_order(unchecked), ulps=float(f"{rules.worst_error:.3g}")
        )

    def _on_candidates_device(self, case: Case, results: tuple[Result, ...]) -> tuple[Result, ...]:
        home, away = self.devices
        if home == away or case.call.args.get("device"):
            return results
        return tuple(
            r._replace(device=away) if isinstance(r, TensorValue) and r.device == home else r
            for r in results
        )

    def _budget(self, case: Case) -> float | None:
        for selector, ulps in reversed(self.ulps):
            spec, scenario, labels = CaseId.parse(case.id)
            if selector.reaches(spec, scenario) and selector.allows(labels):
                return ulps
        return None

    def _weigh(self, differences: list[Difference]) -> Judgement:
        counted = tuple(d for d in differences if d.kind not in self.ignore)
        ignored = in_order(d.kind for d in differences if d.kind in self.ignore)
        return Judgement(Verdict.DIVERGE if counted else Verdict.MATCH, counted, ignored=ignored)


def _hides_values(result: Result) -> bool:
    return isinstance(result, TensorValue) and result.data is None and result.device != "meta"


def _identical(first: Outcome, second: Outcome) -> bool:
    # 1 == True and 0.0 == -0.0, so numbers must also be spelt alike.
    return first[:4] == second[:4] and _numbers(first) == _numbers(second)


def _numbers(outcome: Outcome) -> list[str]:
    return [repr(result) for result in outcome.results if type(result) is not TensorValue]


def _broken_laws(
    case: Case, results: tuple[Result, ...], unchecked: list[Kind]
) -> Iterator[Difference]:
    if not case.checks.laws:
        return
    if any(type(result) is TensorValue and result.data is None for result in results):
        unchecked.append(Kind.LAW)
        return
    names = names_for(case, results)
    for name, law in case.checks.laws.items():
        try:
            holds = evaluate(law, names)
            actual = None if holds is True or np.asarray(holds).all() else "is false"
        except NotShown:
            unchecked.append(Kind.LAW)
            continue
        except ValueError as error:
            actual = f"cannot be evaluated: {str(error).partition(', in: ')[0]}"
        if actual:
            yield Difference(Kind.LAW, name, "law", law, actual)


def case_result(
    case: Case, judgement: Judgement, reference: Outcome, candidate: Outcome
) -> CaseResult:
    verdict, differences, reason, unchecked, ignored, ulps = judgement
    signature = case.call.signature
    kinds = in_order(d.kind for d in differences) if verdict is Verdict.DIVERGE else ()
    evidence = _evidence(case, judgement, reference, candidate) if verdict.fails else None
    reason = "" if verdict in (Verdict.CRASH, Verdict.TIMEOUT) else reason[:300]
    return CaseResult(
        id=case.id,
        op=signature.op,
        overload=signature.overload,
        verdict=verdict,
        kinds=kinds,
        unchecked=unchecked,
        ignored=ignored,
        unstable=False,
        refusal=case.checks.refusal is not None,
        dtype=_dtype(case, reference),
        ulps=ulps,
        reason=reason,
        evidence=evidence,
        symptom=symptom_of(differences) if verdict is Verdict.DIVERGE else None,
    )


def _dtype(case: Case, reference: Outcome) -> str:
    """The one dtype under which reports file the case."""
    if isinstance(dtype := case.variables.get("dtype"), str):
        return dtype
    tensors = (*(tensor for _, tensor in case.call.tensors()), *reference.results)
    return next((dtype for tensor in tensors if (dtype := getattr(tensor, "dtype", ""))), "")


def _evidence(case: Case, judgement: Judgement, reference: Outcome, candidate: Outcome) -> Evidence:
    call, refusal = case.call, case.checks.refusal
    if judgement.verdict is Verdict.DIVERGE:
        cause = causes.difference_cause(judgement.differences, call, refusal)
    elif judgement.verdict in (Verdict.CRASH, Verdict.TIMEOUT):
        cause = judgement.reason.partition("\n")[0]
        cause += " on a valid call" if refusal is None else f" on an invalid call ({refusal})"
    else:
        cause = causes.message_cause(judgement.reason)
    many = call.signature.returns_many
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
    differences = tuple(reversed(firsts.values()))[:_DIFFERENCES_KEPT]
    size = call.size + sum(
        min(math.prod(r.shape), 1000) for r in reference.results if type(r) is TensorValue
    )
    size += 8 * (_dtype(case, reference) not in ("float32", "int64", ""))
    actual = outcome_text(candidate, many, shown and refusal is None)
    return Evidence(cause, size, call_text(call), refusal is None, expected, actual, differences)
