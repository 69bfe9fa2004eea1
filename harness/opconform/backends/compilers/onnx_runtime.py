"""Exports graphs with `torch.onnx.export`, and runs them in ONNX Runtime on the CPU.

Each case gets a session of its own, so that a missing kernel costs its neighbours nothing.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from functools import cache
from typing import Any
from unittest import mock

import onnx
import onnx_ir as ir
import onnxruntime
import onnxscript
import torch
import torch.ao.quantization.fx._decomposed  # the exporter's tables hold only what is defined
from torch.onnx._internal.exporter import _core, _decomp, _errors, _onnx_program, _registration
from torch.onnx._internal.fx.passes import type_promotion

from opconform.backends.compilers import exporting

OPTIONS = ()
VERSION = onnxruntime.__version__
VERSIONS = {"onnxruntime": VERSION, "onnxscript": onnxscript.__version__}
LACKS = ["strides", "views", "in_place", "numbers", "gradients"]
_KERNELS = "the runtime's kernels"
_OPTIMISER = "the exporter's optimiser"
_OPTIMISATIONS = "the runtime's optimisations"
STAGES = ["the exporter", _KERNELS, _OPTIMISER, _OPTIMISATIONS]
CASES_PER_GRAPH = 128

_NO_KERNEL = re.compile(r"NOT_IMPLEMENTED|Type Error: Type '(seq\()?tensor")
# The names of nodes and values depend on the other cases of a graph.
_NOISE = re.compile(
    r"\[ONNXRuntimeError\] : \d+ : \w+ : |This is an invalid model\. |Node \(\w*\) |"
    r" (in node \(\w*\)|with name '\w*'|Name:'\w*')|(?<=parameter) \(\w*\)(?= of operator)|"
    r"(?<=\s)/\S+:\d+ "
)
_STAND_IN = "opconform"  # the domain of a node that stands for a call which was not translated


def preload(_options: Mapping[str, str]) -> None:
    """Exports once before the fork, since the first export takes seconds."""
    configure()
    torch.onnx.export(torch.nn.ReLU().eval(), (torch.ones(2),), dynamo=True, verbose=False)


@cache
def configure() -> None:
    """Has the exporter keep its tables. Making them anew is nine tenths of a small export."""
    exporting.prepare()
    onnxruntime.set_default_logger_severity(4)
    registry, table = _registration.ONNXRegistry, _decomp.create_onnx_friendly_decomposition_table
    registry.from_torchlib = staticmethod(exporting.kept(registry.from_torchlib))
    _decomp.create_onnx_friendly_decomposition_table = exporting.kept(table)
    # Above this, weights reach the runtime in a file, which saves two copies of them in memory.
    _onnx_program._LARGE_MODEL_THRESHOLD = 64 * 2**20


def source(graph: Any) -> str:
    export = "torch.onnx.export(model, inputs, dynamo=True, verbose=False)"
    if not any(pairs := _are_pairs(graph)):
        return f"compiled = {export}"
    return (
        f"program = {export}\n"
        "compiled = lambda *inputs: [  # ONNX holds a complex number as a pair\n"
        "    torch.complex(*y.unbind(-1)) if is_pair else y\n"
        f"    for y, is_pair in zip(program(*inputs), {pairs})\n]"
    )


def _are_pairs(graph: Any) -> list[bool]:
    values = [node.meta.get("val") for node in graph.graph.output_node().args[0]]
    return [value is not None and value.is_complex() for value in values]


def compile_graph(graph: Any, inputs: list[Any], without: tuple[str, ...] = ()) -> Any:
    cases, pairs = graph.meta["cases"], _are_pairs(graph)
    is_shared, optimize = len(cases) > 1, _OPTIMISER not in without
    try:
        with _going_on_after_errors(cases) if is_shared else nullcontext():
            program = torch.onnx.export(
                graph, tuple(inputs), dynamo=True, verbose=False, optimize=optimize
            )
    except Exception as error:
        raise _plain(error) from None
    model = program.model
    model.opset_imports.pop(_STAND_IN, None)
    if is_shared and len(model.graph.outputs) != len(pairs):
        raise RuntimeError("the exported model has other outputs than the graph")
    places = {node: place for place, node in enumerate(graph.graph.find_nodes(op="placeholder"))}
    sessions = []
    for case in [case for case in cases if not case.error]:
        own = [places[node] for node in case.nodes if node in places]
        # No user cuts a model apart, so an error in that is not the case's.
        part = _part(model, own, case.outputs) if is_shared else model
        with _errors_noted_in(case):
            sessions.append((case, own, _session(part, without)))

    def run(*tensors: Any) -> list[Any]:
        results: dict[int, Any] = dict.fromkeys(range(len(pairs)) if is_shared else ())
        for case, own, session in sessions:
            with _errors_noted_in(case):
                for place, y in enumerate(session(*(tensors[i] for i in own)), case.outputs.start):
                    is_pair = place < len(pairs) and pairs[place]
                    results[place] = torch.complex(*y.unbind(-1)) if is_pair else y
        return list(results.values())

    return run


def _part(model: Any, inputs: list[int], outputs: range) -> Any:
    whole = model.graph
    part = ir.convenience.extract(
        whole, [whole.inputs[i] for i in inputs], [whole.outputs[i] for i in outputs]
    )
    return ir.Model(part, ir_version=model.ir_version, functions=list(model.functions.values()))


def _session(model: Any, without: tuple[str, ...]) -> Callable[..., Any]:
    program: Any = torch.onnx.ONNXProgram(model, None)
    if _KERNELS in without:
        # The reference evaluator takes an invalid model, for which the runtime is not to blame.
        onnx.checker.check_model(program.model_proto, full_check=True)
        return program.call_reference  # type: ignore[no-any-return]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    if _OPTIMISATIONS in without:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    try:
        program.initialize_inference_session(
            lambda data: onnxruntime.InferenceSession(data, options, ["CPUExecutionProvider"])
        )
    finally:
        if program._tempdir:  # a worker is killed, and would leave the weights behind
            program._tempdir.cleanup()
    return program  # type: ignore[no-any-return]


def _plain(error: Exception) -> Exception:
    error = exporting.first_error(error)
    if isinstance(error, _errors.DispatchError) or _NO_KERNEL.search(str(error)):
        return NotImplementedError(_NOISE.sub("", str(error)))
    if type(error).__module__.startswith("onnxruntime"):
        return RuntimeError(_NOISE.sub("", str(error)))
    return error


@contextmanager
def _errors_noted_in(case: Any) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        case.error = _plain(error)


@contextmanager
def _going_on_after_errors(cases: list[Any]) -> Iterator[None]:
    """Keeps a call that the exporter cannot promote or translate from ending the whole export."""
    promoter = type_promotion._TypePromotionInterpreter
    promote, translate = promoter.run_node, _core._handle_call_function_node_with_lowering

    # The exporter takes equal constants for the same, even 0.0 and -0.0, so each case has its own.
    constants: list[dict[Any, Any]] = [{} for _ in cases]

    def users(node: Any) -> list[int]:
        """Returns the places of the cases that need a node."""
        reached = _dependants(node)
        # The graph's own outputs come last, after those that stand for a changed input.
        outputs = node.graph.output_node().args[0][-cases[-1].outputs.stop :]
        places = {place for place, output in enumerate(outputs) if output in reached}
        return [place for place, case in enumerate(cases) if not places.isdisjoint(case.outputs)]

    def note(node: Any, error: Exception) -> None:
        for place in users(node):
            cases[place].error = cases[place].error or _plain(error)

    def promote_or_note(interpreter: Any, node: Any) -> Any:
        try:
            return promote(interpreter, node)
        except Exception as error:
            note(node, error)
            return node.meta["val"]

    def translate_or_note(model: Any, node: Any, values: dict[str, Any], **more: Any) -> None:
        more["constant_farm"] = next((constants[place] for place in users(node)), {})
        try:
            translate(model, node, values, **more)
        except Exception as error:
            note(node, error)
            _core._handle_call_function_node(more["graph_like"], node, values)
            more["graph_like"][-1].domain = _STAND_IN
            model.opset_imports[_STAND_IN] = 1

    with (
        mock.patch.object(promoter, "run_node", promote_or_note),
        mock.patch.object(_core, translate.__name__, translate_or_note),
    ):
        yield


def _dependants(node: Any) -> set[Any]:
    """Returns a node and all that is computed from it."""
    found, pending = set(), [node]
    while pending:
        if (each := pending.pop()) not in found:
            found.add(each)
            pending += each.users
    return found
