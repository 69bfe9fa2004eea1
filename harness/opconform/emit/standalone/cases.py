"""Holds a case as a test needs it: its inputs, its native calls, and what must come of them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from opconform.backends.common.literals import variable
from opconform.cases.case import Case
from opconform.core import ids, trees
from opconform.core.call import Call, SameAs, TensorInput
from opconform.core.outcome import Outcome, Result, TensorValue
from opconform.core.script import Script
from opconform.core.verdict import Kind
from opconform.emit.standalone import literals
from opconform.emit.standalone.checker import Input, Limits
from opconform.emit.standalone.law_source import law_source, names_used
from opconform.emit.standalone.literals import Literal, Wanted
from opconform.spec.language import expressions

MOST_ELEMENTS = 2**20  # in one tensor, which a test builds from numbers that repeat
MOST_NUMBERS = 20_000  # that are written for one case
TOO_MANY_NUMBERS = "its tensors are too large to write out"
ANYTHING = Literal([("anything", ())])
_ANY_STORAGE = Literal([*ANYTHING.calls, ("any", ("storage",))])  # even around the tensor


class NativeCall(NamedTuple):
    inputs: dict[str, Literal]
    script: Script


class LaterCalls(NamedTuple):
    """Says which results must outlast how many later calls."""

    results: tuple[int, ...]
    calls: int
    other: NativeCall | None  # with other values, where the backend does not show its memory


class Law(NamedTuple):
    text: str  # as the spec has it
    source: str  # as Python


@dataclass(frozen=True)
class Demands:
    """Says what must come of a call."""

    refusal: str | None = None  # why it must be refused
    error: str = ""  # the class of the exception, if that matters
    results: list[Literal] = field(default_factory=list)
    after: dict[str, Literal] = field(default_factory=dict)  # the inputs that may be written
    twice: bool = False
    laws: dict[str, Law] = field(default_factory=dict)
    names: dict[str, Any] = field(default_factory=dict)  # what the laws see besides results
    many: bool = False
    later: LaterCalls | None = None
    open: tuple[str, ...] = ()  # the "count" of results, or a "refusal"

    @property
    def rests_on_laws(self) -> bool:
        """Tells whether results can break a law though they pass all else."""
        return bool(self.laws) and not all(result.is_exact for result in self.results)


@dataclass(frozen=True)
class ExportedCase:
    labels: str  # its id within the scenario
    inputs: dict[str, Literal]
    scripts: list[Script]  # one for each spelling of the call
    demands: Demands
    known: str | None = None  # why it is expected to fail
    accepted: list[Demands | None] = field(default_factory=list)  # how each spelling may fail
    unstable: bool = False  # it may pass all the same
    sporadic: bool = False  # it must pass when it is tried again
    limits: Limits | None = None  # where it crashes or hangs, and so needs a process of its own

    @property
    def size(self) -> int:
        demanded = (*self.demands.results, *self.demands.after.values())
        return sum(each.size for each in (*self.inputs.values(), *demanded))


class ExportedScenario(NamedTuple):
    name: str
    doc: str
    laws: list[str]  # which no test checks
    cases: list[ExportedCase]


class ExportedSpec(NamedTuple):
    op: str
    doc: str
    scenarios: Iterator[ExportedScenario]  # each runs when it is asked for, and there may be none

    @property
    def stem(self) -> str:
        """Names the spec's files."""
        return self.op.replace("::", "__")


def has_too_many_elements(call: Call, results: tuple[Result, ...]) -> bool:
    storages = (len(tensor.storage) // 4 for _, tensor in call.tensors())
    return max([*storages, most_elements(results)]) > MOST_ELEMENTS


def most_elements(results: tuple[Result, ...]) -> int:
    shapes = (r.shape for r in results if isinstance(r, TensorValue) and r.data)
    return max(map(math.prod, shapes), default=0)


def inputs_of(call: Call) -> dict[str, Literal]:
    owners: dict[str, str] = {}
    inputs = {}
    for name, tensor in call.tensors():
        inputs[name] = literals.of_input(tensor, owners.get(tensor.shared))
        if tensor.shared:
            owners.setdefault(tensor.shared, name)
    return inputs


def any_return(call: Call) -> Demands:
    """Demands only that the call returns."""
    return Demands(after={name: _ANY_STORAGE for name, _ in call.tensors()}, open=("count",))


def demands_of(wanted: Wanted, reference: Outcome | None) -> Demands:
    """Gives what the judge demands. `reference` is None where the spec alone judges."""
    case, results = wanted.bounds.case, wanted.bounds.results
    if case.checks.refusal is not None and Kind.ACCEPTS_INVALID in wanted.ignored:
        return Demands(after=any_return(case.call).after, open=("count", "refusal"))
    if case.checks.refusal is not None:
        return Demands(refusal=case.checks.refusal)
    laws = {} if Kind.LAW in wanted.ignored or case.is_oversized(results) else case.checks.laws
    used = names_used(laws.values())
    left_open = {
        "count": wanted.is_open(Kind.COUNT, None) or (Kind.COUNT, 0) in wanted.unstated,
        "refusal": Kind.REJECTS_VALID in wanted.ignored or wanted.bounds.may_be_refused,
    }
    return Demands(
        results=[wanted.result(result, index) for index, result in enumerate(results)],
        after=dict(after(wanted, reference, results)),
        twice=case.call.twice,
        laws={name: Law(text, law_source(text, used)) for name, text in laws.items()},
        names=_names(case, used),
        many=bool(laws) and case.call.returns_many,
        open=tuple(name for name, is_open in left_open.items() if is_open),
    )


def _names(case: Case, used: frozenset[str]) -> dict[str, Any]:
    call = case.call
    values = {
        **dict.fromkeys(case.checks.arguments),
        **case.variables,
        **call.signature.defaults,
        **call.args,
        "overload": call.signature.overload,
        **expressions.CONSTANTS,
    }
    values.pop("out", None)
    return {
        name: trees.mapped_by_name(_as_input, name, values[name])
        for name in sorted(used & values.keys())
    }


def _as_input(name: str, value: Any) -> Any:
    if isinstance(value, TensorInput | SameAs):
        return Input(variable(value.name if isinstance(value, SameAs) else name))
    return value


def after(
    wanted: Wanted, outcome: Outcome | None, results: tuple[Result, ...]
) -> Iterator[tuple[str, Literal]]:
    """Gives what the outcome did to its inputs. Any other input must stay, with its storage."""
    call = wanted.bounds.case.call
    written = {
        value.name if isinstance(value, SameAs) else name
        for name, value in call.args.items()
        if call.signature.by_name[name].written
    }
    changed = dict(outcome.changed) if outcome else {}
    returned = {r.alias: i for i, r in enumerate(results) if isinstance(r, TensorValue)}
    for name, sent in call.tensors():
        is_written, index = ids.argument_of(name) in written, returned.get(name)
        is_sure = not any(wanted.is_open(kind, index) for kind in (Kind.ALIAS, Kind.COUNT))
        own = wanted.bounds.index_of_input(name)  # a program may return just a part of an input
        is_result = index is not None and is_sure and own is None
        if wanted.is_open(Kind.MUTATION, None) or (outcome and name in outcome.overrun):
            yield name, _ANY_STORAGE
        elif outcome and own is not None and results is wanted.bounds.results:
            yield name, wanted.input(changed.get(name) or TensorValue.of(sent), own)
        elif is_written and (outcome is None or is_result or call.backward):
            yield name, ANYTHING  # it is judged as a result
        elif is_written and results is wanted.bounds.results:
            yield name, wanted.written(changed.get(name) or TensorValue.of(sent), index)
        elif name in changed:
            yield name, literals.exactly(changed[name])
