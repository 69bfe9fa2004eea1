"""Collects from the specs what programs are drawn from: examples of calls, and whole programs."""

import contextlib
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache, cached_property

from opconform.cases.loading import load_specs
from opconform.cases.operator_checks import is_ordinary
from opconform.cases.plan import Plan
from opconform.core import dtypes, trees
from opconform.core.signature import Signature
from opconform.core.verdict import Kind
from opconform.search.domain import UNFIT, Dice, Domain, drafted
from opconform.search.draft import Described, Draft, without

MOST_STEPS = 8
_TRIES, _EXAMPLES = 40, 10  # for each overload
_MOST_ELEMENTS = 600  # in an example
_UNUSED_WEIGHT = 0.08  # of an operator that no program among the specs has
_OF_PLACEMENT = ("device", "layout", "pin_memory", "non_blocking")


def is_view(signature: Signature) -> bool:
    return "(a" in signature.returns and not signature.in_place


def may_be_drawn(signature: Signature) -> bool:
    """Tells whether an overload gives tensors, and does not depend on how its input is stored."""
    names_strides = "stride" in signature.op or "storage" in signature.text
    is_nested = signature.returns.startswith("(") and "[]" in signature.returns
    return "Tensor" in signature.returns and not (signature.outs or names_strides or is_nested)


def spec_of(signature: Signature) -> str:
    return signature.op.removesuffix("_") if signature.in_place else signature.op


class Weighted:
    """Draws one of some signatures, each as often as its weight says."""

    def __init__(self, weights: dict[Signature, float]) -> None:
        self.signatures = list(weights)
        self._ends = list(itertools.accumulate(weights.values()))

    def pick(self, dice: Dice) -> Signature | None:
        return self.signatures[dice.weighted(self._ends)] if self.signatures else None


class Catalogue:
    """Holds the selected specs. It reads an operator's scenarios only once that is drawn."""

    def __init__(self, plans: Sequence[Plan], maps: Callable[[Signature], bool]) -> None:
        """`maps` tells whether both backends have an overload."""
        self._plans: dict[str, list[Plan]] = defaultdict(list)
        self._programs: dict[str, list[Plan]] = defaultdict(list)
        self._maps = maps
        for plan in plans:
            if not plan.program:
                self._plans[plan.spec.op].append(plan)
            elif plan.is_valid_forward and not plan.scenario.features:
                self._programs[plan.spec.op].append(plan)
        self.programs = list(self._programs.values())
        self.examples, self.domain = cache(self._examples), cache(self._domain)
        self.indices, self.kin = cache(self._indices), cache(self._kin)
        self.first_operands = cache(self._first_operands)

    def plans(self, op: str) -> list[Plan]:
        """Returns an operator's plans. Those of a step that was not selected are the bundled."""
        return self._plans.get(op) or _bundled_plans(op)

    def _domain(self, op: str) -> Domain | None:
        return Domain(plans) if (plans := self.plans(op)) else None

    def varies(self, signature: Signature, what: str) -> bool:
        """Tells whether an operator's spec lets a search vary its sizes, its values or the like."""
        rules = next((plan.spec.search for plan in self._plans.get(spec_of(signature), ())), None)
        return rules is None or what in rules.vary

    @cached_property
    def _uses(self) -> Counter[str]:
        """Counts for each operator the programs that have it. Compilers rewrite those most."""
        uses: Counter[str] = Counter()
        for plans in self.programs:
            ops = set()
            for plan, number in itertools.product(plans, range(3)):
                with contextlib.suppress(*UNFIT):
                    body = drafted(plan, Dice(f"{plan.id}/{number}")).body
                    ops |= {spec_of(step.signature) for step in body.steps} if body else set()
            uses.update(sorted(ops))
        return uses

    @cached_property
    def _weights(self) -> dict[Signature, float]:
        weights = {}
        for op, plans in sorted(self._plans.items()):
            spec = plans[0].spec
            is_random = any(
                rule.kind is Kind.VALUE and not rule.where and rule.result in (None, 0)
                for rule in spec.unspecified
            )
            offered = {each for plan in filter(is_ordinary, plans) for each in plan.signatures}
            drawn = sorted(filter(may_be_drawn, offered), key=lambda each: each.name)
            if not (is_random or spec.python or spec.exact_strides):
                for signature in filter(self._maps, drawn):
                    alike = sum(each.in_place == signature.in_place for each in drawn)
                    weights[signature] = (self._uses[op] ** 0.5 or _UNUSED_WEIGHT) / alike
        return weights

    def _weighted(self, takes: Callable[[Signature], bool]) -> Weighted:
        return Weighted({each: weight for each, weight in self._weights.items() if takes(each)})

    @cached_property
    def views(self) -> Weighted:
        return self._weighted(is_view)

    @cached_property
    def writes(self) -> Weighted:
        return self._weighted(lambda each: each.in_place)

    @cached_property
    def others(self) -> Weighted:
        return self._weighted(lambda each: not (each.in_place or is_view(each)))

    def _kin(self, signature: Signature) -> Weighted:
        """Returns the other overloads that need the same arguments, such as `sub` for `add`."""

        def needs(each: Signature) -> list[tuple[str, bool]]:
            return [(p.type, p.is_list) for p in each.parameters if p.required]

        return self._weighted(
            lambda each: (
                (needs(each), each.returns_many) == (needs(signature), signature.returns_many)
                and each != signature
            )
        )

    def _examples(self, signature: Signature) -> list[Draft]:
        """Returns a few small, valid calls of an overload."""
        plans = [
            plan
            for plan in filter(is_ordinary, self._plans.get(spec_of(signature), ()))
            if signature in plan.signatures and not (plan.scenario.pairwise or plan.scenario.origin)
        ] or [
            plan
            for plan in filter(is_ordinary, self._plans.get(spec_of(signature), ()))
            if signature in plan.signatures
        ]
        dice, found = Dice(signature.name), {}
        for _ in range(_TRIES if plans else 0):
            with contextlib.suppress(*UNFIT):
                draft = drafted(dice.pick(plans), dice, most_elements=_MOST_ELEMENTS)
                if draft.signature == signature and _is_ordinary(draft):
                    draft = draft._replace(args=without(draft.args, *_OF_PLACEMENT))
                    found[repr(draft.with_tensors(lambda _, t: {"shape": t["shape"]}).args)] = draft
            if len(found) == _EXAMPLES:
                break
        return list(found.values())

    def first_operand(self, example: Draft, is_mask: bool) -> Described | None:
        """Returns the tensor whose place a program's value takes. Only a mask takes a mask's."""
        indices = self.indices(example.signature)
        tensors = [tensor for name, tensor in example.tensors() if name not in indices]
        fitting = (tensor for tensor in tensors if is_mask or tensor["dtype"] != "bool")
        return next(fitting, tensors[0] if tensors else None)

    def _first_operands(self, signature: Signature, is_mask: bool) -> list[Described | None]:
        return [self.first_operand(each, is_mask) for each in self.examples(signature)]

    def _indices(self, signature: Signature) -> frozenset[str]:
        """Returns the arguments that only ever take integers, where others take floats."""
        tensors = [pair for draft in self.examples(signature) for pair in draft.tensors()]
        others = {name for name, tensor in tensors if dtypes.category(tensor["dtype"]) != "integer"}
        has_floats = any(dtypes.is_inexact(tensor["dtype"]) for _, tensor in tensors)
        return frozenset(name for name, _ in tensors if has_floats and name not in others)


@cache
def _bundled_plans(op: str) -> list[Plan]:
    return [plan for loaded in load_specs([], op.__eq__) for plan in loaded.plans]


def _is_ordinary(draft: Draft) -> bool:
    """Tells whether a call has only real tensors with elements, each with memory of its own."""
    values = trees.leaves(list(draft.args.values()))
    if draft.has_own_strides or any(isinstance(x, dict) and "same_as" in x for x in values):
        return False
    named = [each for each in values if each in dtypes.KNOWN] + [
        tensor["dtype"] for _, tensor in draft.tensors()
    ]
    if any(isinstance(each, complex) for each in values) or not set(named) <= set(REAL):
        return False
    return all(math.prod(t["shape"]) and len(t["shape"]) < 6 for _, t in draft.tensors())


REAL = ("bool", *dtypes.INTEGER, *dtypes.FLOATING)
