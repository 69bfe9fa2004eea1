"""Writes a graph backend's reproducer in a few lines of public API, fit for a bug report.

It runs the model eagerly and compiled, and compares the one thing that differs.
"""

import cmath
import math
import textwrap
from collections.abc import Iterator

import numpy as np

from opconform.backends.common.literals import number, variable
from opconform.core import dtypes, ids
from opconform.core.call import Call, TensorInput, second_name
from opconform.core.outcome import EARLIER_RESULT
from opconform.core.results import CaseResult, Difference, Element
from opconform.core.script import GraphSource
from opconform.core.verdict import Kind, Verdict
from opconform.diagnose import wrong_elements
from opconform.diagnose.diagnosis import evidence_of, label_of
from opconform.emit.source import render, string, wrapped
from opconform.emit.standalone import literals
from opconform.emit.standalone.cases import MOST_NUMBERS

_FACTS = {
    "dtype": "{}.dtype",
    "category": "type({})",
    "shape": "{}.shape",
    "strides": "{}.stride()",
    "offset": "{}.storage_offset()",
    "device": "{}.device.type",
}


class _NeedsTheChecker(Exception):
    """The difference cannot be put in a few lines."""


def reproducer(
    call: Call, graph: GraphSource, result: CaseResult, is_exact: bool, seconds: float
) -> str | None:
    """Returns None where a law, a reused buffer or much data needs the standalone checker.

    `is_exact` tells that all elements must be the same, and `seconds` is the limit on a hang.
    """
    label, evidence = label_of(result), evidence_of(result)
    found = next((each for each in evidence.differences if each.kind is label), None)
    is_death = result.verdict in (Verdict.CRASH, Verdict.TIMEOUT)
    try:
        observed, check = "results", ""
        if found and found.fact != "call":
            observed, check = _Observer(call, graph).of(found, is_exact)
        lines = [*_tensors(call, graph), *_calls(call, graph), f"return {observed}"]
    except _NeedsTheChecker:
        return None
    return render(
        "upstream.py.j2",
        graph=graph,
        compiling=textwrap.indent(graph.compiling, "    "),
        lines=[wrapped(line, 4) for line in lines],
        check=check,
        broken_rule=string(f"eager torch refuses this: {evidence.broken_rule}")
        if result.refusal
        else "",
        seconds=math.ceil(seconds) if is_death else 0,
    )


def _tensors(call: Call, graph: GraphSource) -> Iterator[str]:
    """Yields the statements that make the call's tensors."""
    storages: dict[str, str] = {}
    count = 0
    for name, tensor in call.tensors():
        tensor = tensor if graph.has_strides else tensor.contiguous()
        length = len(tensor.storage) // dtypes.itemsize(tensor.dtype)
        is_dense = tensor.is_plain and length == math.prod(tensor.shape)
        text = storages.get(tensor.shared, "")
        if not text:
            text, numbers = _filled(tensor, tensor.shape if is_dense else (length,), graph.device)
            count += numbers
        if tensor.shared and tensor.shared not in storages:
            storages[tensor.shared] = f"{variable(name)}_storage"
            yield f"{storages[tensor.shared]} = {text}"
            text = storages[tensor.shared]
        if not is_dense:
            text += f".as_strided({list(tensor.shape)}, {list(tensor.strides)}, {tensor.offset})"
            text += "" if tensor.shared else ".detach()"
        is_leaf = name in call.leaves
        yield f"{variable(name)} = {text}{'.requires_grad_()' if is_leaf else ''}"
    if count > MOST_NUMBERS:
        raise _NeedsTheChecker


def _filled(tensor: TensorInput, shape: tuple[int, ...], device: str) -> tuple[str, int]:
    """Returns source for the storage's elements in this shape, and how many numbers it holds."""
    place = f", device={device!r}" if device and not tensor.on_host else ""
    options, length = f"dtype=torch.{tensor.dtype}{place}", math.prod(shape)
    if not length:
        return f"torch.empty({list(shape)}, {options})", 0
    values = literals.elements(dtypes.widen(tensor.storage, tensor.dtype), tensor.dtype).values
    if dtypes.category(tensor.dtype) == "complex":
        values = list(map(complex, values[::2], values[1::2]))
    elif tensor.dtype == "bool":
        values = list(map(bool, values))
    if len(values) == length and len(shape) <= 2:
        rows = np.array(values, object).reshape(shape).tolist()
        return f"torch.tensor({number(rows)}, {options})", length
    text = f"torch.tensor({number(values)}, {options})"
    if len(values) < length:
        text += f".repeat({math.ceil(length / len(values))})"
        text += f"[:{length}].clone()" if length % len(values) else ""
    return text + (f".reshape({list(shape)})" if len(shape) != 1 else ""), len(values)


def _calls(call: Call, graph: GraphSource) -> Iterator[str]:
    """Yields the statements that bind `results`."""
    inputs = ", ".join(map(variable, graph.inputs))
    yield f"model = Model({', '.join(map(variable, graph.constants))}).eval()"
    yield f"function = prepare(model, {_tuple(inputs)})"
    yield f"results = function({inputs})"
    if call.again:
        names = (second_name(name) if name in call.again else name for name in graph.inputs)
        others = ", ".join(map(variable, names))
        if call.changes_sizes and not graph.is_dynamic:
            yield f"function = prepare(model, {_tuple(others)})"
        yield f"results = [*results, *function({others})]"
    if backward := call.backward:
        outputs = [f"results[{graph.outputs.index(index)}]" for index in backward.results or ()]
        cotangents = ", ".join(map(variable, backward.cotangent_names))
        given = f"{outputs[0]}, [{', '.join(map(variable, backward.of))}], {cotangents}"
        if len(outputs) > 1:
            pairs = f"zip([{', '.join(outputs)}], [{cotangents}])"
            yield f"outputs, cotangents = zip(*[(y, c) for y, c in {pairs} if y.requires_grad])"
            given = f"outputs, [{', '.join(map(variable, backward.of))}], cotangents"
        yield f"results = torch.autograd.grad({given}, materialize_grads=True)"


def _tuple(items: str) -> str:
    return f"({items},)" if items and "," not in items else f"({items})"


class _Observer:
    """Writes what is to be looked at after the call, and how the two sides are compared."""

    def __init__(self, call: Call, graph: GraphSource) -> None:
        self._call, self._graph = call, graph

    def of(self, found: Difference, is_exact: bool) -> tuple[str, str]:
        equal = "assert actual == expected, (actual, expected)"
        if found.fact == "count":
            return "len(results)", equal
        subject = self._tensor(found.subject, is_input=found.kind is Kind.MUTATION)
        if found.fact in _FACTS:
            return _FACTS[found.fact].format(subject), equal
        if found.fact == "alias" and EARLIER_RESULT not in (found.expected, found.actual):
            name = found.expected or found.actual
            other = self._tensor(name, is_input=name in dict(self._call.tensors()))
            address = "{}.untyped_storage().data_ptr()"
            return f"{address.format(subject)} == {address.format(other)}", equal
        if found.fact != "values":
            raise _NeedsTheChecker
        first = found.elements[0]
        element = f"{subject}{list(first.index) or ''}"
        if found.kind is Kind.SIGNED_ZERO or _differs_in_sign_alone(first):
            return f"repr(torch.as_tensor({element}).item())", equal
        close = "torch.testing.assert_close(actual, expected, rtol=0, atol={}, equal_nan=True)"
        observed = subject if is_exact else element
        if dtypes.category(found.expected["dtype"]) == "complex":  # a NaN may be in either part
            observed = f"torch.view_as_real(torch.as_tensor({observed}).resolve_conj())"
        return observed, close.format(_tolerance(first))

    def _tensor(self, name: str, is_input: bool) -> str:
        if is_input:
            return variable(name)
        if ids.argument_of(name) != "out":
            raise _NeedsTheChecker
        if self._call.backward:
            return f"results[{ids.position_of(name)}]"
        outputs = self._graph.outputs
        calls_before, place = divmod(ids.position_of(name), max(self._graph.results, 1))
        if place not in outputs:
            raise _NeedsTheChecker
        return f"results[{calls_before * len(outputs) + outputs.index(place)}]"


def _differs_in_sign_alone(element: Element) -> bool:
    return element.expected != element.actual and _error(element) == 0 and "." in element.actual


def _error(element: Element) -> float:
    difference = wrong_elements.number(element.expected) - wrong_elements.number(element.actual)
    return dtypes.magnitude(difference) if cmath.isfinite(difference) else math.inf


def _tolerance(element: Element) -> float:
    """Leaves room for an answer that is nearer to the truth than eager torch's."""
    allowed = element.allowed if math.isfinite(element.allowed) else 0
    return float(f"{min(2 * allowed, (allowed + _error(element)) / 2):.3g}") or 0
