"""A case as a test needs it: its inputs, its native calls, and what must come of them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from opconform.export import literals
from opconform.export.literals import Literal, Wanted
from opconform.model.call import Call, SameAs
from opconform.model.outcome import Outcome, Result, TensorValue
from opconform.model.script import Script
from opconform.model.verdict import Kind

MOST_ELEMENTS = 2**20  # in one tensor, which a test builds from numbers that repeat
MOST_NUMBERS = 20_000  # that are written for one case
TOO_LARGE = "its tensors are too large to write out"


@dataclass(frozen=True)
class ExportedCase:
    labels: str  # its id within the scenario
    inputs: dict[str, Literal]
    scripts: list[Script]  # one for each spelling of the call
    refusal: str | None = None
    results: list[Literal] = field(default_factory=list)
    after: dict[str, Literal] = field(default_factory=dict)  # the inputs that may be written
    twice: bool = False
    known: str | None = None  # why it is expected to fail
    unstable: bool = False  # it may pass all the same
    dies: bool = False  # so it has to run in a process of its own

    @property
    def size(self) -> int:
        return sum(
            each.size for each in (*self.inputs.values(), *self.results, *self.after.values())
        )


@dataclass
class ExportedScenario:
    name: str
    doc: str
    laws: list[str]  # which no test checks
    cases: list[ExportedCase] = field(default_factory=list)


@dataclass
class ExportedSpec:
    op: str
    doc: str
    scenarios: list[ExportedScenario] = field(default_factory=list)

    @property
    def cases(self) -> list[ExportedCase]:
        return [case for scenario in self.scenarios for case in scenario.cases]


def is_too_large(call: Call, results: tuple[Result, ...]) -> bool:
    storages = (len(tensor.storage) // 4 for _, tensor in call.tensors())
    shapes = (r.shape for r in results if isinstance(r, TensorValue) and r.data)
    return max([*storages, *map(math.prod, shapes)], default=0) > MOST_ELEMENTS


def exported(wanted: Wanted, reference: Outcome | None, scripts: list[Script]) -> ExportedCase:
    """`reference` is None where the spec alone judges."""
    case = wanted.bounds.case
    call, labels = case.call, case.id.partition("[")[2].removesuffix("]")
    owners: dict[str, str] = {}
    inputs = {}
    for name, tensor in call.tensors():
        inputs[name] = literals.of_input(tensor, owners.get(tensor.shared))
        if tensor.shared:
            owners.setdefault(tensor.shared, name)
    if case.checks.refusal is not None:
        return ExportedCase(labels, inputs, scripts, refusal=case.checks.refusal)
    return ExportedCase(
        labels=labels,
        inputs=inputs,
        scripts=scripts,
        results=[wanted.result(result, i) for i, result in enumerate(wanted.bounds.results)],
        after=dict(_after(wanted, reference)),
        twice=call.twice and Kind.ALIAS not in wanted.blind,
    )


def _after(wanted: Wanted, reference: Outcome | None) -> Iterator[tuple[str, Literal]]:
    """An input that is not named here must stay as it is, and so must its storage."""
    call, anything = wanted.bounds.case.call, Literal([("anything", ())])
    is_open = Kind.MUTATION in wanted.blind or Kind.MUTATION in wanted.ignored
    is_open = is_open or wanted.bounds.leaves_open(Kind.MUTATION, None)
    written = {
        value.name if isinstance(value, SameAs) else name
        for name, value in call.args.items()
        if call.signature.by_name[name].written
    }
    changed = dict(reference.changed) if reference else {}
    returned = {r.alias for r in wanted.bounds.results if isinstance(r, TensorValue)}
    for name, _ in call.tensors():
        is_written = name.partition("[")[0] in written
        if is_open or (reference and name in reference.overrun):
            yield name, Literal([*anything.calls, ("any", ("storage",))])
        elif is_written and (
            reference is None or (name in returned and Kind.ALIAS not in wanted.blind)
        ):
            yield name, anything  # it is judged as a result
        elif name in changed:
            yield name, wanted.written(changed[name])
