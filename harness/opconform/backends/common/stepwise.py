"""Runs a program one step after another, on a backend that knows only single calls."""

import ast
import builtins
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any

from opconform.backends.common import literals
from opconform.backends.common.base import AdapterFault, Unsupported
from opconform.core import dtypes, trees
from opconform.core.call import Call, TensorInput
from opconform.core.program import Body, Step, Value, takes_number
from opconform.core.script import Script
from opconform.core.signature import Signature, parse_signature

if TYPE_CHECKING:
    from opconform.backends.common.direct import DirectBackend, Function

_CAST = parse_signature("_to_copy(Tensor self, *, ScalarType? dtype=None) -> Tensor")
_ANY_TENSOR = TensorInput("float32", (), (), 0, bytes(4))
# The source of a step may need these names, so no result may hide one.
_TAKEN = {*dir(builtins), "np", "torch", "backend", "jax", "jnp", "paddle", "ml_dtypes", "each"}


def function(backend: "DirectBackend", body: Body) -> "Function":
    """Returns a function of the program's arguments. Raises Unsupported if a step is not mapped."""
    steps = [as_single_call(step) for step in body.steps]
    for step in steps:
        if not backend.maps(step.signature):
            raise Unsupported(f"nothing is mapped to its step {step.signature.name}")
    run = _run_in_double if body.in_double else _run
    # A model's values are dropped as soon as nothing needs them.
    last_read = {value.name: step.name for step in steps for value in step.reads}
    last_read |= {value.name: "" for value in body.results}

    def program(args: dict[str, Any]) -> Any:
        named = dict(args)
        for step in steps:
            named[step.name] = run(backend, step.signature, _given(step, named))
            for name in {value.name for value in step.reads if last_read[value.name] == step.name}:
                del named[name]
        results = [value.within(named) for value in body.results]
        return results[0] if len(results) == 1 else results

    return program


def as_single_call(step: Step) -> Step:
    """Turns `mul.Tensor(x, 2)`, which is how a graph says it, into `mul.Scalar(x, 2)`."""
    if takes_number(step.signature) and isinstance(step.args["other"], int | float | complex):
        return step._replace(signature=_with_scalar(step.signature))
    return step


@cache
def _with_scalar(signature: Signature) -> Signature:
    text = signature.text.replace(".Tensor", ".Scalar", 1).replace("Tensor other", "Scalar other")
    return parse_signature(text)


def _given(step: Step, named: dict[str, Any]) -> dict[str, Any]:
    def native(value: Value) -> Any:
        found = value.within(named)
        if found is ...:
            raise Unsupported(f"the backend does not hand out {value}")
        return list(found) if isinstance(found, tuple) else found

    return step.filled(native)


def _call(backend: "DirectBackend", signature: Signature, args: dict[str, Any]) -> Call:
    """Describes a step's call, since a table may choose a mapping by its tensors."""

    def described(value: Any) -> Any:
        is_plain = value is None or type(value) in (bool, int, float, complex, str, TensorInput)
        return value if is_plain else backend.as_input(value) or _ANY_TENSOR

    return Call(signature, {name: trees.mapped(described, value) for name, value in args.items()})


def _run(backend: "DirectBackend", signature: Signature, args: dict[str, Any]) -> Any:
    call = _call(backend, signature, args)
    try:
        step = backend.function(call)
    except TypeError as error:  # the arguments do not fit the user's function
        raise AdapterFault(f"{signature.name}: {error}") from error
    return step(args)


def _run_in_double(backend: "DirectBackend", signature: Signature, args: dict[str, Any]) -> Any:
    """Runs a step whose floats are double. What it makes of integers is rounded as in float32."""
    if signature.name == "view.dtype":
        raise Unsupported("the bits of a number are others in double precision")

    def dtype_of(value: Any) -> str:
        is_tensor = not isinstance(value, str) and backend.is_tensor(value)
        return backend.describe(value).dtype if is_tensor else "bool"

    def wider(dtype: str) -> str:
        operands = map(dtype_of, trees.leaves(list(args.values())))
        if any(map(dtypes.is_inexact, operands)):
            return dtypes.widest(dtype).name
        return "float32" if dtype in dtypes.HALF else dtype

    def widened(result: Any) -> Any:
        dtype = dtype_of(result)
        if dtype in dtypes.DOUBLE or not dtypes.is_inexact(dtype):
            return result
        return _run(backend, _CAST, {"self": result, "dtype": dtypes.widest(dtype).name})

    asked = {
        name: wider(value)
        for name, value in args.items()
        if signature.by_name[name].type == "ScalarType" and value and dtypes.is_inexact(value)
    }
    return trees.framework_mapped(widened, _run(backend, signature, args | asked))


def script(backend: "DirectBackend", call: Call) -> Script:
    """Writes the program as a function, in which each step is the backend's own source for it.

    Where mappings depend on their tensors, the steps are run to learn what those are. The function
    then ends at a step that raises.
    """
    assert call.body
    body = call.body._replace(steps=tuple(map(as_single_call, call.body.steps)))
    named: dict[str, Any] = backend.arrive(call)[0] if backend.looks_at_tensors else {}
    sources: dict[str, str] = {}
    scripts: list[Script] = []
    for count, step in enumerate(body.steps, 1):
        args = _given(step, named) if named else step.filled(lambda _: _ANY_TENSOR)
        scripts.append(backend.script(_call(backend, step.signature, args)))
        sources[step.name] = _renamed(scripts[-1].call, step, variable_of(call))
        if named and count < len(body.steps):
            with suppress(Exception):
                named[step.name] = _run(backend, step.signature, args)
            if step.name not in named:
                body = Body(body.steps[:count], (Value(step.name),))
                break
    name, source = definition(call._replace(body=body), lambda step: sources[step.name])
    prelude = max((each.python.prelude for each in scripts), key=len)
    text = f"{name}({', '.join(parameters(call))})"
    return scripts[0]._replace(call=text).in_python(prelude=f"{prelude}\n\n\n{source}")


def parameters(call: Call) -> list[str]:
    """Returns the variables that hold the tensors of a program's first call."""
    return [literals.variable(name) for name, _ in call.first_tensors()]


def definition(call: Call, call_text: Callable[[Step], str]) -> tuple[str, str]:
    """Returns the name and the source of a program's function. Each body has a name of its own."""
    assert call.body
    lines = "".join(f"    {line}\n" for line in call.body.lines(call_text, variable_of(call)))
    rest = f"({', '.join(parameters(call))}):\n{lines}"
    name = f"program_{zlib.crc32(rest.encode()):08x}"
    return name, f"def {name}{rest}"


def variable_of(call: Call) -> Callable[[Value], str]:
    """Returns what writes a value of this program as source."""
    taken = _TAKEN | set(parameters(call))

    def source(value: Value) -> str:
        if value.name in call.args:
            return literals.argument(str(value), value.within(call.args))
        is_free = value.name not in taken
        return str(value if is_free else value._replace(name=f"{value.name}_value"))

    return source


def _renamed(source: str, step: Step, variable: Callable[[Value], str]) -> str:
    """Puts the program's values in place of the variables that a step's own source names."""
    values = {}
    for argument, tree in step.args.items():
        for name, value in trees.named_leaves(argument, tree):
            if type(value) is Value:
                values[literals.variable(name)] = variable(value)

    class Rename(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.AST:
            if node.id in values:
                return ast.Name(values[node.id])
            whole, _, item = node.id.rpartition("_")  # of a list that one step has returned
            is_item = whole in values and item.isdecimal()
            return ast.Name(f"{values[whole]}[{item}]") if is_item else node

    return ast.unparse(Rename().visit(ast.parse(source, mode="eval")))
