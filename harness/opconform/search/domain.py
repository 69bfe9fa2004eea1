"""Reads from an operator's spec where a search starts, what may vary, and how to judge."""

import bisect
import contextlib
import itertools
import math
import random
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from typing import Any, TypeVar

from msgspec.structs import replace

from opconform.cases.case import Case
from opconform.cases.gradient_cases import differentiated
from opconform.cases.operator_checks import general_checks, is_ordinary
from opconform.cases.plan import Plan
from opconform.cases.steps import Vary, as_it_is
from opconform.core import dtypes, trees
from opconform.core.call import Call
from opconform.core.signature import Parameter
from opconform.files.yaml import Problem
from opconform.search.draft import Described, Draft, described, without
from opconform.spec.arguments import bind, build_argument
from opconform.spec.data.dtype_values import NoCase
from opconform.spec.language import expressions
from opconform.spec.records import Search

T = TypeVar("T")
UNFIT = (NoCase, Problem, ValueError, OverflowError)  # a draft that is no call raises these
_SURVEYED = 4  # cases of each scenario
_MOST_ELEMENTS = 30_000  # in a traced call from which a search starts
_SMALL = 16  # no size of a traced call is reduced below it
_BY_POSITION = ("strides", "offset", "storage", "storage_of", "file", "trues", "every", "set")
_OPTION_TYPES = ("bool", "int", "float", "Scalar", "str", "MemoryFormat", "ScalarType")
_DIM = re.compile(r"(\w+_)?(dims?|dimension|axis|axes)\d?")


class Dice:
    """Draws everything from random(), the one method whose sequence Python promises to keep."""

    def __init__(self, seed: str) -> None:
        self.fraction = random.Random(seed).random

    def chance(self, share: float) -> bool:
        return self.fraction() < share

    def below(self, count: int) -> int:
        return int(self.fraction() * count)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def weighted(self, ends: Sequence[float]) -> int:
        """Returns an index, given the running total of the weights."""
        return min(bisect.bisect(ends, self.fraction() * ends[-1]), len(ends) - 1)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())


class Domain:
    def __init__(self, plans: Sequence[Plan]) -> None:
        self.spec = plans[0].spec
        self.rules = self.spec.search or Search()
        self.plans = list(filter(is_ordinary, plans))
        self._reduced = {plan.name: _reduced(plan) for plan in plans if plan.scenario.origin}
        self.checks = general_checks(plans)
        self.dtypes: list[str] = []  # that the first operand has in the spec's valid cases
        # The values of each plain argument, by its name and type. Overloads may differ in the type.
        self._options: dict[tuple[str, str], list[Any]] = defaultdict(list)
        self.indices: frozenset[str] = frozenset()  # tensors that are never floats, beside others
        self.by_overload: dict[str, list[Plan]] = defaultdict(list)
        self._surveyed: list[Draft] = []
        self._survey()

    def _survey(self) -> None:
        for plan in self.plans:
            for number in range(_SURVEYED):
                with contextlib.suppress(*UNFIT):
                    draft = self.start(plan, Dice(f"{plan.id}/{number}"))
                    self._surveyed.append(draft)
                    self._note_options(draft)
                    if plan not in self.by_overload[draft.signature.name]:
                        self.by_overload[draft.signature.name].append(plan)
        seen: dict[str, set[str]] = defaultdict(set)
        for name, tensor in (each for draft in self._surveyed for each in draft.tensors()):
            seen[name].add(tensor["dtype"])
        floats = {name for name, found in seen.items() if any(map(dtypes.is_inexact, found))}
        self.indices = frozenset(seen.keys() - floats if floats else ())
        named = {label for plan in self.plans for label in plan.axes.get("dtype", ())}
        first = next((found for name, found in seen.items() if name not in self.indices), set())
        self.dtypes = [dtype for dtype in dtypes.KNOWN if dtype in named | first]

    def _note_options(self, draft: Draft) -> None:
        for name, value in draft.args.items():
            kind = draft.signature.by_name[name].type
            if kind in _OPTION_TYPES and value not in self._options[name, kind]:
                self._options[name, kind].append(value)

    def options(self, parameter: Parameter) -> list[Any]:
        """Returns the values that a plain argument has in the spec's valid cases."""
        return self._options.get((parameter.name, parameter.type), [])

    def operands(self, draft: Draft) -> list[Described]:
        return [tensor for name, tensor in draft.tensors() if name not in self.indices]

    @cached_property
    def ranks(self) -> set[int]:
        """Returns the ranks that the first operand has in the spec's valid cases."""
        return {len(x["shape"]) for draft in self._surveyed for x in self.operands(draft)[:1]}

    @cached_property
    def dims(self) -> set[str]:
        """Names the arguments that say along which dims the operator works."""
        return {name for name, kind in self._options if kind == "int" and _DIM.fullmatch(name)}

    @cached_property
    def sizes(self) -> set[str]:
        """Names the arguments that only ever repeat sizes of the call's tensors."""
        names = {
            name
            for (name, kind), values in self._options.items()
            if kind == "int" and max(trees.leaves(values, int), default=0) > 1
        }
        for draft in self._surveyed:
            sizes = {size for _, tensor in draft.tensors() for size in tensor["shape"]}
            given = ((name, trees.leaves(value, int)) for name, value in draft.args.items())
            names -= {name for name, numbers in given if not sizes.issuperset(numbers)}
        return names - self.dims

    @cached_property
    def broadcasts(self) -> bool:
        """Tells whether the tensors that a call reads always broadcast together."""
        for draft in self._surveyed:
            read = (x for name, x in draft.tensors() if not draft.signature.by_name[name].written)
            for sizes in itertools.zip_longest(*(x["shape"][::-1] for x in read), fillvalue=1):
                if len({1, *sizes}) > 2:
                    return False
        return True

    def start(self, plan: Plan, dice: Dice, vary: Vary = as_it_is) -> Draft:
        """Returns a draft of any point of the scenario's whole matrix. Raises one of UNFIT."""
        return drafted(self._reduced.get(plan.name, plan), dice, vary)

    def case(self, draft: Draft, case_id: str) -> Case:
        """Builds the case that a draft describes. Raises one of UNFIT."""
        built: dict[str, Any] = {}
        for name, value in draft.args.items():
            built[name] = build_argument(value, name, built)
        call = self.plans[0].call(built, [draft.signature])._replace(twice=False)
        case = Case(case_id, call, self.checks, {})
        if self.rules.where and not expressions.evaluate(self.rules.where, case.names(())):
            raise NoCase
        return differentiated(case, draft.gradient, self.spec) if draft.gradient else case


def drafted(
    plan: Plan, dice: Dice, vary: Vary = as_it_is, most_elements: float = math.inf
) -> Draft:
    """Returns a draft of any point of a scenario's whole matrix. Raises one of UNFIT."""
    point = {axis: dice.pick(list(labels)) for axis, labels in plan.axes.items()}
    args: dict[str, Any] = {}
    seed = dice.below(1000)

    def make(name: str, value: Any, earlier: dict[str, Any]) -> Any:
        shapes = (tensor.get("shape") or () for tensor in trees.leaves(value, dict))
        if any(math.prod(shape) > most_elements for shape in shapes):
            raise NoCase
        built = build_argument(value, f"{seed}:{name}", earlier)
        args[name] = described(value, built, seed + len(args))
        return built

    filled = plan.steps.fill(point, make, vary)
    signature, bound = bind(plan.signatures, filled.args)
    # What binding has spelt out, such as the 2 of an `int[2]`, stays so.
    plain = {n: v for n, v in bound.items() if signature.by_name[n].type != "Tensor"}
    plain = {n: v for n, v in plain.items() if not trees.leaves(args[n], dict)}
    body = plan.program.body(Call(signature, bound), filled.variables) if plan.program else None
    return Draft(signature, args | plain, body=body)


def _reduced(plan: Plan) -> Plan:
    """Halves a traced call's longest size, in shapes and in integers, until the call is small."""
    args = {
        name: trees.mapped(lambda tensor: without(tensor, *_BY_POSITION), value, dict)
        for name, value in plan.scenario.args.items()
    }
    while shapes := [t["shape"] for t in trees.leaves(list(args.values()), dict) if "shape" in t]:
        sizes = {size for shape in shapes for size in shape if isinstance(size, int)}
        longest = max(sizes, default=0)
        if longest <= _SMALL or not sizes >= {n for shape in shapes for n in shape}:
            break
        if sum(map(math.prod, shapes)) <= _MOST_ELEMENTS:
            break
        halve = partial(_resized, longest, longest // 2)
        args = {name: trees.mapped(halve, value) for name, value in args.items()}
    return Plan(plan.spec, plan.name, replace(plan.scenario, args=args))


def _resized(old: int, new: int, value: Any) -> Any:
    if not isinstance(value, dict) or "shape" not in value:
        return new if type(value) is int and value == old else value
    changed = value | {"shape": trees.mapped(partial(_resized, old, new), value["shape"])}
    low, high = value.get("range", (0.0, 0.0))
    if type(high) is int and new <= high < old:  # indices into the dim that has shrunk
        changed["range"] = [min(low, new - 1), new - 1]
    return changed
