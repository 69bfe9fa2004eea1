"""Shrinks the example of each of a run's gravest causes, so that it shows only the trigger."""

import contextlib
import math
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from opconform.cases.gradient_plans import TrackedPlan, with_gradients
from opconform.cases.plan import Plan
from opconform.core import ids
from opconform.core.call import Call
from opconform.core.clues import Answer, Control, Trait
from opconform.core.results import CaseResult, Example, Run
from opconform.core.verdict import Verdict
from opconform.diagnose import inputs, wrong_elements
from opconform.diagnose.causes import Cause
from opconform.diagnose.diagnosis import clues_of, diagnose, evidence_of
from opconform.diagnose.keys import example_key, is_strided
from opconform.files.cache import Cache
from opconform.reference.live import LiveReference
from opconform.reference.stored import StoredExpectation
from opconform.run.runner import Runner
from opconform.search import shrinker, shrinking, sizing
from opconform.search.domain import UNFIT, Domain
from opconform.search.draft import Described, Draft, described, refilled
from opconform.search.shrinker import Effort
from opconform.spec.arguments import bind, build_argument
from opconform.spec.records import Gradient

_MOST_CAUSES = 30
_EFFORT = {Verdict.DIVERGE: Effort(calls=150, at_once=10), Verdict.CRASH: Effort(20, at_once=1)}
# A slow compiler gets a quarter of the run's time for all its examples, and at least this long.
_LEAST_SECONDS, _SHARE_OF_THE_RUN = 30, 0.25


class _Failing(NamedTuple):
    draft: Draft


def to_shrink(causes: Sequence[Cause]) -> list[CaseResult]:
    """Returns the examples of the first causes, if their calls are valid and fail every time."""
    examples = (cause.lead.example for cause in causes if not cause.accepted)
    return [
        case
        for case in examples
        if case.verdict in _EFFORT and not (case.refusal or case.unstable or evidence_of(case).ops)
        if Trait.NO_CONTROLS not in clues_of(case).traits and not _is_clear(case)
    ][:_MOST_CAUSES]


def _is_clear(case: CaseResult) -> bool:
    """A plain call is kept, since its reproducer checks more, unless it hides the trigger."""
    clues, wrong = clues_of(case), wrong_elements.wrong_values(case)
    is_all_wrong = wrong is None or wrong.actual["differ"] == wrong.expected["of"]
    return Trait.PLAIN in clues.traits and Trait.EXTREME not in clues.traits and is_all_wrong


class ExampleShrinker:
    """`load` returns the plans by operator. The cache often makes that needless."""

    def __init__(self, run: Run, runner: Runner, load: Callable[[], dict[str, list[Plan]]]) -> None:
        assert isinstance(runner.reference, LiveReference)
        self._run, self._runner, self._reference = run, runner, runner.reference
        identity = self._reference.identity
        self._cache = Cache(f"examples of {identity}", bool(identity))
        plans = cache(load)
        self._domain_of = cache(lambda op: Domain(plans()[op]))
        seconds = max(_LEAST_SECONDS, _SHARE_OF_THE_RUN * sum(run.seconds.values()))
        self._deadline = time.monotonic() + seconds

    def shrunk(self, failures: Sequence[CaseResult]) -> Iterator[Example]:
        """Yields an example for each failure that a simpler call has too, once it is confirmed."""
        for failure in failures:
            for case in self._simplest(failure):
                (result, *_) = self._runner.compare([case], lambda each: ("shrunk", each.id), True)
                is_alike = diagnose(result) == diagnose(failure) and not result.unstable
                if is_alike and result.evidence and result.evidence.reproduction:
                    yield Example(failure.id, replace(result.evidence, is_shrunk=True))

    def _is_late(self) -> bool:
        return time.monotonic() > self._deadline

    def _simplest(self, failure: CaseResult) -> list[StoredExpectation]:
        """Returns the simplest call that fails alike, or none if the failure's own is that."""
        run, store = self._run, self._cache
        subject = (run.header.candidate, run.header.settings, run.scenarios[failure.scenario])
        key = repr((subject, failure.id, failure.symptom, diagnose(failure))).encode()
        if (known := store.get(key, list[StoredExpectation])) is not None:
            return known
        found = None if self._is_late() else self._shrink(failure)
        if not self._is_late():
            store.put(key, [found] if found else [])
        return [found] if found else []

    def _shrink(self, failure: CaseResult) -> StoredExpectation | None:
        domain = self._domain_of(failure.spec)
        plans = {plan.id: plan for plan in with_gradients(domain.plans)}
        plan, point = plans.get(failure.scenario), ids.labels_of(failure.id)
        # The domain lacks a plan whose checks hold for no other call.
        if plan is None or plan.program or isinstance(plan, TrackedPlan):
            return None
        try:
            case = plan.case(point)
            assert case
            start = _Failing(_draft(plan, failure.id, case.call))
        except UNFIT:
            return None

        def first_alike(drafts: list[Draft]) -> _Failing | None:
            alike = (
                each
                for each, result in self._try(drafts, domain, failure)
                if _is_alike(failure, result)
            )
            return next(alike, None)

        focused = first_alike(list(_focused(start.draft, case.call, failure, domain)))
        effort = _EFFORT[failure.verdict]
        best = shrinker.shrunk(
            focused or start,
            lambda draft: shrinking.simpler(draft, domain),
            first_alike,
            effort,
            lambda _: self._is_late(),
        )
        if best is start:
            return None
        cases = self._reference.oracle.with_cotangents([domain.case(best.draft, failure.id)])
        return self._reference.oracle.record(list(filter(None, cases)))[0]

    def _try(
        self, drafts: Sequence[Draft], domain: Domain, failure: CaseResult
    ) -> list[tuple[_Failing, CaseResult]]:
        """Runs each draft that is a valid call once, all in one batch."""
        oracle, labels = self._reference.oracle, ids.labels_of(failure.id)
        by_id, cases = {}, []
        for number, draft in enumerate(drafts):
            # With the failure's labels, a step gets the tolerance that the user gave its case.
            case_id = ids.case_id(failure.scenario, labels | {"shrinking step": str(number)})
            with contextlib.suppress(*UNFIT):
                cases.append(domain.case(draft, case_id))
                by_id[case_id] = draft
        sizes = sizing.bytes_needed(cases, oracle.supervisor) if cases else []
        fitting = [case for case, size in zip(cases, sizes, strict=True) if isinstance(size, int)]
        whole = list(filter(None, oracle.with_cotangents(fitting)))
        valid = [each for each in (oracle.record(whole) if whole else ()) if not each.objection]
        results = self._runner.try_once(valid) if valid else []
        return [(_Failing(by_id[c.id]), r) for c, r in zip(valid, results, strict=True)]


def _is_alike(first: CaseResult, step: CaseResult) -> bool:
    """Tells whether a step keeps what the title may say, and has not run into a rarer bug."""
    if example_key(step) != example_key(first):
        return False
    then, now = clues_of(first), clues_of(step)
    needs_strides = then.controls.get(Control.LAYOUT) == Answer.RIGHT and is_strided(first)
    gained = {Trait.CORNER, Trait.EXTREME} & set(now.traits) - set(then.traits)
    return not gained and (is_strided(step) or not needs_strides)


def _draft(plan: Plan, case_id: str, call: Call) -> Draft:
    """Describes a case as a draft, with the seeds from which the plan makes its data."""
    args: dict[str, Any] = {}

    def seeded(value: Any, seed: str) -> Any:
        if isinstance(value, list):
            return [seeded(item, f"{seed}[{index}]") for index, item in enumerate(value)]
        is_own = isinstance(value, dict) and not value.keys() & {"same_as", "storage_of"}
        return value | {"seed": seed} if is_own and value.get("seed") is None else value

    def make(name: str, value: Any, earlier: dict[str, Any]) -> Any:
        value = seeded(value, f"{case_id}:{name}")
        built = build_argument(value, name, earlier)
        args[name] = described(value, built, 0)
        return built

    signature, _ = bind(plan.signatures, plan.steps.fill(ids.labels_of(case_id), make).args)
    if not (backward := call.backward):
        return Draft(signature, args)
    of = list(dict.fromkeys(map(ids.argument_of, backward.of)))
    return Draft(signature, args, Gradient(of=of, cotangent=backward.layout))  # type: ignore[arg-type]


def _focused(draft: Draft, call: Call, failure: CaseResult, domain: Domain) -> Iterator[Draft]:
    """Yields the call with each operand full of the value that it had at a wrong element.

    Sizes can then shrink without losing that value. If elements depend on others, this passes.
    """
    wrong, operands = wrong_elements.wrong_values(failure), inputs.operands(call)
    shape = inputs.common_shape(list(operands.values()))
    if not (wrong and operands and shape and "values" in domain.rules.vary):
        return
    if math.prod(shape) != wrong.expected["of"] or draft.has_own_strides:
        return

    def focus(name: str, tensor: Described) -> Described:
        if name not in operands:
            return tensor
        values = np.broadcast_to(operands[name].values(), shape)
        return refilled(tensor, data=[values.flat[wrong.elements[0].position].item()])

    yield draft.with_tensors(focus)
