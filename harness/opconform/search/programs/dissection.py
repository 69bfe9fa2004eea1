"""Takes a program that fails apart into its single calls, with the tensors that reach each."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from opconform.backends.common.stepwise import as_single_call
from opconform.cases.case import Case
from opconform.core import dtypes, trees
from opconform.core.call import Call, TensorInput, contiguous_strides
from opconform.core.outcome import Result, TensorValue
from opconform.core.program import Body, Step, Value
from opconform.core.verdict import Kind
from opconform.judge.bounds import Bounds
from opconform.search.draft import Described, Draft
from opconform.search.programs.catalogue import Catalogue, spec_of
from opconform.search.programs.outlines import Ask
from opconform.spec.language import expressions


class Part(NamedTuple):
    """Holds one step as the reference has run it."""

    step: Step
    operands: tuple[TensorValue, ...]  # in the order of `step.reads`
    results: tuple[Result, ...]

    @property
    def call(self) -> Call:
        operands = iter(self.operands)
        step = as_single_call(self.step)
        return Call(step.signature, step.filled(lambda _: _as_input(next(operands))))

    @property
    def draft(self) -> Draft:
        operands = iter(self.operands)
        step = as_single_call(self.step)
        return Draft(step.signature, step.filled(lambda _: _described(next(operands))))


def each_call(call: Call) -> list[Call]:
    """Returns the first and the second call of a program, each as a call of its own."""
    first = call._replace(again=None, backward=None)
    return [first, call._replace(backward=None).second_call()] if call.again else [first]


def parts_of(call: Call, ask: Ask) -> list[Part]:
    """Runs the program up to each step, and again up to its result. `call` has no second call."""
    body = call.body
    assert body

    def until(count: int, results: list[Value]) -> Call:
        return call._replace(body=Body(body.steps[:count], tuple(results), (), body.in_double))

    before = ask([until(count, step.reads) for count, step in enumerate(body.steps)])
    after = ask([until(count, [Value(step.name)]) for count, step in enumerate(body.steps, 1)])
    return [
        Part(step, tuple(trees.leaves(list(operands.results), TensorValue)), made.results)
        for step, operands, made in zip(body.steps, before, after, strict=True)
        if len(operands.results) == len(step.reads) and made.results
    ]


def undefined(parts: list[Part], catalogue: Catalogue, has_died: bool) -> str:
    """Returns why torch leaves the result of one of these steps open, or "" if it does not.

    An element that may have any value does not excuse a crash or a hang.
    """
    for part in parts:
        if reason := _of_conversion(part) or next(_by_the_spec(part, catalogue, has_died), ""):
            return f"{part.step.signature.op} is left open here: {reason}"
    return ""


def _by_the_spec(part: Part, catalogue: Catalogue, has_died: bool) -> Iterator[str]:
    domain = catalogue.domain(spec_of(part.step.signature))
    if domain is None:
        return
    case = Case("", part.call, domain.checks, {})
    try:
        if domain.rules.where and not expressions.evaluate(domain.rules.where, case.names(())):
            yield domain.rules.reason or "its spec keeps a search away from such calls"
        bounds = Bounds(case, part.results)
        is_open = any(bounds.leaves_open(Kind.VALUE, index) for index in range(len(part.results)))
        if is_open and not has_died:
            yield "its spec does not compare all of the result"
    except ValueError:
        yield "the rules of its spec do not reach such a call"


def _of_conversion(part: Part) -> str:
    """C leaves open what a float becomes in an integer dtype that cannot hold it."""
    signature, made = part.step.signature, part.results[0]
    converts = (
        signature.op in ("copy", "copy_") or part.step.args.get("dtype") or signature.in_place
    )
    if not (
        converts and isinstance(made, TensorValue) and dtypes.category(made.dtype) == "integer"
    ):
        return ""
    limits = np.iinfo(made.dtype)
    floats = [each.values() for each in part.operands if dtypes.is_inexact(each.dtype)]
    floats += [np.array(each) for each in trees.leaves(list(part.step.args.values()), float)]
    fits = all(np.all((each > limits.min - 1) & (each < limits.max + 1)) for each in floats)
    return "" if fits else f"a float does not fit {made.dtype}"


def _as_input(tensor: TensorValue) -> TensorInput:
    strides = contiguous_strides(tensor.shape)
    return TensorInput(tensor.dtype, tensor.shape, strides, 0, tensor.data or b"")


def _described(tensor: TensorValue) -> Described:
    """Describes a tensor by its elements, and by its strides where they are unusual."""
    values: Any = tensor.values()
    plain = {"shape": list(tensor.shape), "dtype": tensor.dtype}
    strides = tensor.strides or ()
    if strides == contiguous_strides(tensor.shape) or values.size < 2:
        return plain | {"data": values.ravel().tolist()}
    places = np.tensordot(strides, np.indices(tensor.shape), 1)
    storage = np.zeros(places.max() + 1, values.dtype)
    storage[places] = values
    return plain | {"strides": list(strides), "data": storage.tolist()}
