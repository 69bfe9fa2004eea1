"""Says how the calls of an operator are written, by what results know of every case.

A case that matches or is unsupported has no clues. It still has an overload, the names of its
arguments, and labels.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum
from functools import cache, cached_property
from typing import NamedTuple

from opconform.core import ids
from opconform.core.results import GRADIENTS, CaseResult, Run
from opconform.core.signature import Signature, parse_signature
from opconform.diagnose.words import in_natural_order, listed

_MOST_FORMS = 2
_MOST_LABELS = 3


class Sort(StrEnum):
    """These are the sorts of form, from the broadest to the narrowest, with their words."""

    GRADIENT = "in gradients"
    IN_PLACE = "in place"
    OUT = "with `out`"
    NUMBER = "with a number as {}"
    TENSOR = "with a tensor as {}"
    OPTION = "with {}"


class Form(NamedTuple):
    sort: Sort
    argument: str = ""


def in_words(forms: Collection[Form]) -> list[str]:
    """Returns a phrase for each sort, such as "with a tensor as `min` or `max`"."""
    arguments: dict[Sort, list[str]] = defaultdict(list)
    for sort, argument in forms:
        arguments[sort].append(f"`{argument}`")
    return [sort.format(listed(names, "or")) for sort, names in arguments.items()]


class Features:
    """Describes the cases of one spec."""

    def __init__(self, run: Run, cases: Sequence[CaseResult]) -> None:
        self._scenarios, self._cases = run.scenarios, cases
        self._forms_of = cache(self._forms)

    @cached_property
    def _signatures(self) -> dict[tuple[str, str], Signature]:
        infos = filter(None, map(self._scenarios.get, {case.scenario for case in self._cases}))
        parsed = (parse_signature(text) for info in infos for text in info.signatures)
        return {(signature.op, signature.overload): signature for signature in parsed}

    @cached_property
    def _tensor_or_number(self) -> set[str]:
        """Names the arguments that are a tensor in one overload, and a number in another."""
        types = {(p.name, p.type) for each in self._signatures.values() for p in each.parameters}
        return {name for name, kind in types if kind == "Scalar" and (name, "Tensor") in types}

    def forms(self, case: CaseResult) -> tuple[Form, ...]:
        """Returns how a call is written, with the broadest forms first."""
        return self._forms_of(case.scenario, case.op, case.overload)

    def _forms(self, scenario: str, op: str, overload: str) -> tuple[Form, ...]:
        info, signature = self._scenarios.get(scenario), self._signatures.get((op, overload))
        if not (info and signature):  # an earlier release stored no signatures
            return ()
        facts = {
            Sort.GRADIENT: info.extra == GRADIENTS,
            Sort.IN_PLACE: signature.in_place,
            Sort.OUT: bool(signature.outs),
        }
        forms = [Form(sort) for sort, holds in facts.items() if holds]
        given = [p for p in signature.parameters if p.name in info.arguments]
        for parameter in given:
            if parameter.name in self._tensor_or_number:
                sort = Sort.TENSOR if parameter.type == "Tensor" else Sort.NUMBER
                forms.append(Form(sort, parameter.name))
        return (*forms, *(Form(Sort.OPTION, p.name) for p in given if not p.required))

    def has_any(self, case: CaseResult, forms: Collection[Form]) -> bool:
        return any(form in forms for form in self.forms(case))

    def of_sort(self, cases: Sequence[CaseResult], sort: Sort) -> list[Form]:
        """Returns a few forms of this sort, if each of the cases has one of them."""
        return _cover([[form for form in self.forms(case) if form.sort is sort] for case in cases])

    def setting_apart(self, some: Sequence[CaseResult], others: Sequence[CaseResult]) -> list[str]:
        """Returns a few phrases, of which one holds for each of `some`, and none for `others`."""
        shared = {form for forms in set(map(self.forms, others)) for form in forms}
        distinct = dict.fromkeys(map(self.forms, some))
        own = _cover([[form for form in forms if form not in shared] for forms in distinct])
        return in_words(own) if own and others else list(_by_label(some, others))[:1]


def _cover(forms_of_cases: list[list[Form]]) -> list[Form]:
    """Returns a few forms of which each case has one, or none if that takes more than a few."""
    left = forms_of_cases
    found: list[Form] = []
    while left and all(left) and len(found) < _MOST_FORMS:
        forms = dict.fromkeys(form for each in left for form in each)
        found.append(max(forms, key=lambda form: sum(form in each for each in left)))
        left = [each for each in left if found[-1] not in each]
    return [] if left else found


def _by_label(some: Sequence[CaseResult], others: Sequence[CaseResult]) -> Iterator[str]:
    """Yields the labels that only `some` have. One case alone may have a label by accident."""
    points = [ids.labels_of(case.id) for case in some]
    scenarios = {case.scenario for case in some}
    has_neighbours = any(case.scenario in scenarios for case in others)
    for axis in points[0] if len(some) > 1 and has_neighbours else ():
        labels = {point.get(axis, "") for point in points}
        if "" in labels or len(labels) > _MOST_LABELS:
            continue
        if not any(ids.labels_of(case.id).get(axis) in labels for case in others):
            yield f"when {axis} is {listed(in_natural_order(labels), 'or')}"
