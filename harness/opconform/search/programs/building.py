"""Turns the draft of a program into its case, and into the text of a spec."""

import textwrap
import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from opconform.cases import programs
from opconform.cases.case import Case, Checks
from opconform.cases.gradient_cases import differentiated
from opconform.core import trees
from opconform.core.call import Call
from opconform.core.program import FOUND_PROGRAMS, Body, Step, Value
from opconform.core.signature import Signature, parse_signature
from opconform.search import found
from opconform.search.draft import Described, Draft
from opconform.spec import saving
from opconform.spec.arguments import build_argument
from opconform.spec.programs.writing import program_spec, signature_of
from opconform.spec.records import Scenario, Search, Spec

DRAWN = "programs::drawn"  # the operator that a drawn program is, until it fails and is shrunk
INDICES = ("index", *(f"index_{number}" for number in range(2, 20)))  # names for such inputs
OPERANDS = (*"xyzwuv", *(f"x_{number}" for number in range(7, 40)))  # and for all others
ADD = parse_signature("add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor")
ADD_IN_PLACE = parse_signature(
    "add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)"
)
_SPEC = Spec(format=1, op=DRAWN, signature="")
_CHECKS = programs.with_usual_rules(Checks())
_OPS_IN_A_NAME = 4


class ProgramDomain:
    """Tells the shrinker what may vary in the inputs of a program: all but the indices."""

    rules = Search()
    indices = frozenset(INDICES)


@lru_cache(4096)
def signature_for(tensors: tuple[str, ...]) -> Signature:
    return signature_of(DRAWN, list(tensors), results=1)


def program(tensors: dict[str, Described], steps: list[Step], results: list[Value]) -> Draft:
    body = Body(tuple(steps), tuple(results))
    return Draft(signature_for(tuple(tensors)), tensors, body=body)


def body_of(draft: Draft) -> Body:
    assert draft.body
    return draft.body


def changed(draft: Draft, **parts: Any) -> Draft:
    """Returns the draft with other `tensors`, `steps` or `results`."""
    body = body_of(draft)
    own: dict[str, Any] = {"tensors": draft.args, "steps": body.steps, "results": body.results}
    return program(**own | parts)._replace(gradient=draft.gradient, again=draft.again)


def rewired(draft: Draft, change: Callable[[Value], Value], start: int = 0) -> Draft:
    """Replaces the values that the results name, and that the steps from `start` on read."""
    body = body_of(draft)
    later = (step._replace(args=step.filled(change)) for step in body.steps[start:])
    results = list(map(change, body.results))
    return changed(draft, steps=[*body.steps[:start], *later], results=results)


def pruned(draft: Draft) -> Draft:
    """Drops the steps and the inputs on which neither a result nor a write depends."""
    body = body_of(draft)
    needed = {value.name for value in body.results}
    steps: list[Step] = []
    for step in reversed(body.steps):
        if step.name in needed or step.signature.in_place:
            needed |= {value.name for value in step.reads}
            steps.insert(0, step)
    for name, tensor in draft.args.items():
        if name in needed:
            needed.add(tensor.get("same_as") or tensor.get("storage_of", name))
    tensors = {name: tensor for name, tensor in draft.args.items() if name in needed}
    return changed(draft, tensors=tensors, steps=steps)


def tidied(draft: Draft) -> Draft:
    """Names the inputs and the steps in order, so that one program has one text."""
    free = {True: iter(INDICES), False: iter(OPERANDS)}
    names = {name: next(free[name in INDICES]) for name in draft.args}
    for number, step in enumerate(body_of(draft).steps, 1):
        names[step.name] = f"{_stem(step.signature.op)}_{number}"
        names[step.name] += "_" * (names[step.name] in INDICES)
    tensors = {
        names[name]: tensor
        | {k: names[tensor[k]] for k in ("same_as", "storage_of") if k in tensor}
        for name, tensor in draft.args.items()
    }
    draft = rewired(draft, lambda value: value._replace(name=names[value.name]))
    steps = [step._replace(name=names[step.name]) for step in body_of(draft).steps]
    if draft.gradient:
        draft = draft.with_gradient_of([names[name] for name in draft.gradient.of if name in names])
    return changed(draft, tensors=tensors, steps=steps)


def _stem(op: str) -> str:
    return op.rpartition("::")[2].strip("_")


def second_call(draft: Draft) -> Draft:
    """Returns the draft with the shapes that its inputs have in the second call."""
    if not draft.again:
        return draft
    old, new = draft.again

    def resize(_: str, tensor: Described) -> Described:
        shape = [new if size == old else size for size in tensor["shape"]]
        return tensor if tensor.get("constant") else tensor | {"shape": shape}

    return draft.with_tensors(resize)


def case_of(draft: Draft, case_id: str) -> Case:
    """Builds the case. Raises one of UNFIT."""
    first: dict[str, Any] = {}
    second: dict[str, Any] = {}
    for name, tensor in draft.args.items():
        first[name] = build_argument(tensor, name, first)
    constants = tuple(name for name, tensor in draft.args.items() if tensor.get("constant"))
    call = Call(draft.signature, first, body=body_of(draft)._replace(constants=constants))
    if draft.gradient:
        return differentiated(Case(case_id, call, _CHECKS, {}), draft.gradient, _SPEC)
    for name, tensor in second_call(draft).args.items():
        second[name] = programs.other_data(_make, name, tensor, second)
    return Case(case_id, programs.called_again(call, second), _CHECKS, {})


def _make(name: str, value: Any, earlier: dict[str, Any]) -> Any:
    return build_argument(value, name, earlier)


def texts(draft: Draft, label: str) -> tuple[str, str]:
    """Returns the YAML of the program's spec up to its scenarios, and that of its one scenario."""
    body, tensors = body_of(draft), list(draft.args)
    checksum = zlib.crc32(repr((body, tensors)).encode()) % 2**16
    name = "_".join(map(_stem, body.ops[:_OPS_IN_A_NAME]))
    spec = program_spec(f"{FOUND_PROGRAMS}::{name}_{checksum:04x}", body, tensors, {})
    args = draft.with_tensors(lambda _, tensor: found.tidied(tensor)).args
    scenario = Scenario(args=args, gradient=draft.gradient)
    if draft.again:
        old, new = draft.again

        def by_variable(tensor: Described) -> Described:
            if "shape" not in tensor or tensor.get("constant"):
                return tensor
            return tensor | {"shape": ["$n" if n == old else n for n in tensor["shape"]]}

        args = {name: trees.mapped(by_variable, tensor, dict) for name, tensor in args.items()}
        scenario = Scenario(let={"n": old}, args=args, again={"n": new})
    scenarios = {f"{label}_{zlib.crc32(repr(draft).encode()):08x}": scenario}
    head = found.head_of(spec, "a program that a search found")
    return head, textwrap.indent(saving.text(scenarios), "  ")
