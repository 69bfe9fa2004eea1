"""Builds the source that a backend and its reproducers both run, so that they cannot drift."""

import ast
import inspect
import re
from functools import cache
from types import ModuleType

from opconform.backends.common import literals
from opconform.backends.common.base import Backend
from opconform.core.call import Call, second_name
from opconform.core.script import Script

_ENCLOSED = re.compile(r"""'[^']*'|"[^"]*"|\[[^][]*\]|\([^()]*\)|<[^<>]*>""")


def whole(script: Script, call: Call, backend: Backend) -> Script:
    """Adds to a backend's script what the worker does around the call."""
    if call.backward:
        return _with_gradients(script, call, backend.vjp_source)
    if call.tracked:
        return _with_tracking(script, call, backend.tracked_source)
    return _with_second_call(script, call) if call.again else script


def _with_second_call(first: Script, call: Call) -> Script:
    """Wraps the call of a program, so that it is made twice and gives the results of both."""
    names = list(call.again or ())
    inputs = ", ".join(map(literals.variable, names))
    others = ", ".join(literals.variable(second_name(name)) for name in names)
    return first._replace(call=f"[{first.call} for [{inputs}] in ([{inputs}], [{others}])]")


def _with_gradients(forward: Script, call: Call, vjp_source: str) -> Script:
    """Wraps the forward call, so that it gives the gradients."""
    assert call.backward
    inputs = ", ".join(map(literals.variable, call.backward.of))
    cotangents = ", ".join(map(literals.variable, call.backward.cotangent_names))
    results = f"[{forward.call}]"
    if call._replace(backward=None).returns_many:
        results = (
            f"[y for i, y in enumerate({forward.call}) if i in {list(call.backward.results or ())}]"
        )
    text = f"vjp(lambda {inputs}: {results}, [{inputs}], [{cotangents}])"
    prelude = f"{forward.python.prelude}\n\n\n{vjp_source}"
    return forward._replace(call=text).in_python(prelude=prelude)


def _with_tracking(forward: Script, call: Call, tracked_source: str) -> Script:
    """Wraps the forward call, so that it is made on inputs that require gradients."""
    inputs = ", ".join(map(literals.variable, call.tracked))
    text = f"tracked_call(lambda {inputs}: {forward.call}, [{inputs}])"
    prelude = f"{forward.python.prelude}\n\n\n{tracked_source}"
    return forward._replace(call=text).in_python(prelude=prelude)


@cache
def standalone_source(module: ModuleType) -> str:
    """Returns the source of a module, without its docstring."""
    text = inspect.getsource(module)
    body = text.splitlines()[ast.parse(text).body[0].end_lineno :]
    return re.sub(r"  # type: ignore\S*", "", "\n".join(body)).strip() + "\n"


def outermost(source: str) -> str:
    """Removes what stands in quotes or brackets, in Python or in C++."""
    while _ENCLOSED.search(source):
        source = _ENCLOSED.sub("", source)
    return source
