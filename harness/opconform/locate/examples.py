"""Turns a culprit into a spec and a reproducer, which hold generated data unless told otherwise."""

import contextlib
import textwrap
import zlib
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from opconform.cases.case import Case
from opconform.cases.gradient_cases import differentiated
from opconform.cases.plan import Plan
from opconform.core import dtypes, ids, trees
from opconform.core.call import TensorInput
from opconform.core.dtypes import Array
from opconform.core.located import Data
from opconform.core.program import Value
from opconform.core.results import CaseResult, Evidence, Find, Origin
from opconform.core.verdict import in_order
from opconform.diagnose.diagnosis import VALUES, label_of
from opconform.diagnose.keys import search_key
from opconform.files import writing
from opconform.files.yaml import Problem
from opconform.judge.extent import symptom_of
from opconform.judge.judge import Judgement
from opconform.locate.backward import Backward
from opconform.locate.calls import Pass, described, real_case, withheld
from opconform.locate.model import PIECE, Nodes, Piece
from opconform.reference.stored import StoredExpectation
from opconform.search import found
from opconform.spec import saving
from opconform.spec.programs.writing import program_spec
from opconform.spec.records import Gradient, Scenario
from opconform.trace.capture.captured import kept_name
from opconform.trace.folder import DATA
from opconform.trace.specs import scenario_name, written_tensor

_MOST_STEPS = 40  # of a piece that is worth a spec
_OPS_IN_A_NAME = 4


class Example(NamedTuple):
    result: CaseResult
    plan: Plan | None
    data: Data
    find: Find | None = None
    arrays: Mapping[str, Array] = {}  # the real tensors that its spec reads, by their files' names


class Examples:
    def __init__(self, keep_data: bool) -> None:
        self._keep_data = keep_data

    def of_call(self, walk: Pass, index: int, plan: Plan, result: CaseResult) -> Example:
        """Makes the example of a call that is wrong alone."""
        node, real = walk.model.nodes[index], real_case(walk, index, plan)
        assert real
        tensors = (n for n, p in node.step.signature.by_name.items() if p.type == "Tensor")
        has_number = any(isinstance(node.step.args.get(n), int | float | complex) for n in tensors)
        example = None if has_number else self._tried(walk, plan, node.step.args, real, result)
        # Only a program can say `mul.Tensor(x, 2)`, or that a weight is a constant.
        if example is None and node.results and (has_number or walk.relay.takes_graphs):
            piece = walk.model.piece([index], node.results, for_gradients=walk.is_backward)
            example = self._of_program(walk, _program_plan(walk, index, piece), piece, result)
        return example or Example(withheld(result, _recorded(walk, real)), plan, Data.NONE)

    def of_piece(self, walk: Pass, nodes: Nodes, lead: int, judgement: Judgement) -> Example:
        """Makes the example of a piece, whose node `lead` names its module."""
        if isinstance(walk, Backward):
            piece, _ = walk.program(nodes, walk.cotangents)
        else:
            piece = walk.model.piece(nodes, walk.model.results_of(nodes))
        if len(nodes) > _MOST_STEPS:
            name = f"{PIECE}/{scenario_name(walk.model.nodes[lead].module)}_{lead}"
            return Example(outlined(name, piece.body.ops, judgement), None, Data.TOO_LARGE)
        plan = _program_plan(walk, lead, piece)
        seen = outlined(plan.id, piece.body.ops, judgement)
        return self._of_program(walk, plan, piece, seen) or Example(seen, plan, Data.NONE)

    def _of_program(self, walk: Pass, plan: Plan, piece: Piece, seen: CaseResult) -> Example | None:
        call = piece.call(walk.tensors.laid_out)._replace(signature=plan.signatures[0])
        real = Case(plan.id, call, plan.checks, {})
        if gradient := plan.scenario.gradient:
            real = differentiated(real, gradient, plan.spec)
        return self._tried(walk, plan, piece.inputs, real, seen)

    def _tried(
        self, walk: Pass, plan: Plan, args: dict[str, Any], real: Case, seen: CaseResult
    ) -> Example | None:
        """Tries generated data, and then the real tensors. `args` has the values of those."""
        generated = None
        with contextlib.suppress(Problem):  # generated data has its limits
            generated = plan.case({})
        if generated and (failing := _failing(walk, generated, seen, reproduces=True)):
            return Example(failing[0], plan, Data.GENERATED, _find(plan, plan.scenario, failing[0]))
        if not (failing := _failing(walk, real, seen, reproduces=self._keep_data)):
            return None
        if not self._keep_data:
            return Example(withheld(*failing), plan, Data.WITHHELD)
        arrays: dict[str, Array] = {}
        written = _filled(args, lambda value: _in_a_file(walk.tensors.laid_out(value), arrays))
        for name in real.call.body.constants if real.call.body else ():
            written[name]["constant"] = True
        find = _find(plan, replace(plan.scenario, args=written), failing[0])
        return Example(failing[0], plan, Data.KEPT, find, arrays)


def _filled(args: dict[str, Any], change: Callable[[Value], Any]) -> dict[str, Any]:
    return {name: trees.mapped(change, tree, Value) for name, tree in args.items()}


def _program_plan(walk: Pass, lead: int, piece: Piece) -> Plan:
    model, body = walk.model, piece.body
    args = {
        name: written_tensor(described(model.variables[value]))
        | ({"constant": True} if name in body.constants else {})
        for name, value in piece.inputs.items()
    }
    learning = [name for name, value in piece.inputs.items() if value in model.learning]
    module = model.nodes[lead].module
    scenario = Scenario(
        origin=Origin(module=module, backward=walk.is_backward),
        args=args,
        again=False,
        gradient=Gradient(of=learning) if walk.is_backward else None,
    )
    stem = "_".join(op.rpartition(":")[2].strip("_") for op in body.ops[:_OPS_IN_A_NAME])
    op = f"{found.FOUND}::{stem}_{zlib.crc32(repr(body).encode()):08x}"
    name = scenario_name(module) + ("_backward" if walk.is_backward else "")
    spec = program_spec(op, body, list(args), {name: scenario})
    return Plan(spec, name, scenario)


def _recorded(walk: Pass, case: Case) -> StoredExpectation:
    return walk.relay.oracle.record([case])[0]


def _failing(
    walk: Pass, case: Case, seen: CaseResult, reproduces: bool
) -> tuple[CaseResult, StoredExpectation] | None:
    """Returns a case's result, with its controls and its stage, if it fails as was `seen`."""
    has_cotangents = not case.call.backward or case.call.backward.cotangents
    whole = case if has_cotangents else walk.relay.oracle.with_cotangents([case])[0]
    if whole is None or (recorded := _recorded(walk, whole)).objection:
        return None
    key = object()  # so that it gets a reproducer, whatever has had one before
    example_key = (lambda _result: key) if reproduces else None
    result, *_ = walk.relay.runner.compare([recorded], example_key, controls=True)
    labels = {label_of(result), label_of(seen)}
    return (result, recorded) if len(labels) == 1 or labels == set(VALUES) else None


def _find(plan: Plan, scenario: Scenario, result: CaseResult) -> Find:
    spec = saving.text(replace(plan.spec, scenarios={}))
    head = f"# {writing.MARK}: calls that are wrong in a model.\n{spec}scenarios:\n"
    text = textwrap.indent(saving.text({plan.name: scenario}), "  ")
    return Find(search_key(result), 0, head, text, result)


def _in_a_file(tensor: TensorInput, arrays: dict[str, Array]) -> dict[str, Any]:
    """Describes a real tensor, whose storage goes into `arrays` under the name of its file."""
    bits = f"uint{8 * dtypes.itemsize(tensor.dtype)}"
    values = np.frombuffer(
        tensor.storage, bits if dtypes.needs_ml_dtypes(tensor.dtype) else tensor.dtype
    )
    arrays[name := kept_name(values)] = values
    placed = {"shape": list(tensor.shape), "dtype": tensor.dtype, "strides": list(tensor.strides)}
    return placed | {"offset": tensor.offset, "file": f"{DATA}/{name}"}


def outlined(case_id: str, ops: tuple[str, ...], judgement: Judgement) -> CaseResult:
    """Returns the result of a model, or of a piece of one, without any element of its tensors."""
    verdict, differences = judgement.verdict, judgement.differences
    firsts = {each.kind: replace(each, elements=()) for each in reversed(differences)}
    evidence = Evidence(
        cause="",
        size=0,
        call=f"a program of {', '.join(ops)}",
        valid=True,
        reference="returns",
        candidate=judgement.reason or "returns",
        differences=tuple(firsts.values()),
        ops=ops,
    )
    return CaseResult(
        id=case_id,
        op=ids.spec_of(case_id),
        overload="default",
        verdict=verdict,
        kinds=in_order(firsts),
        unchecked=(),
        ignored=(),
        unstable=False,
        reason="" if differences else judgement.reason[:2000],
        evidence=evidence if verdict.fails else None,
        symptom=symptom_of(differences) if differences else None,
    )
