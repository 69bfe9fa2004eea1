"""Runs backends whose operators are a table of one-line Python expressions.

An expression names the overload's arguments. Being text, it is both what runs and what a report
shows as the native call. When a case leaves an argument out, or the overload lacks it, a keyword
that only passes it on is left out too, so that the framework's own default is what gets tested;
anywhere else the argument has torch's default. A case that gives an argument for which no
expression has a place is unsupported. `...` stands for a result that the framework keeps to itself.
"""

import ast
import copy
import inspect
import re
import traceback
from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import cache
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from opconform.backends.common import literals
from opconform.backends.common.base import Unsupported
from opconform.backends.common.direct import DirectBackend, Function
from opconform.core.call import Call, SameAs
from opconform.core.signature import Parameter, Signature

NAMED_TYPES = ("ScalarType", "Device", "Layout", "MemoryFormat")
# Values that ask for nothing, so a framework without the argument loses nothing.
_NEUTRAL = {"layout": "strided", "pin_memory": False}
# ATen's `indices` as a key of NumPy's kind. None skips a dim there, and adds one here.
INDEX_KEY = "tuple(slice(None) if each is None else each for each in indices)"
_EXPRESSION = "<mapping>"  # its file, in a traceback


class When:
    """Limits an expression to some argument values. A condition is a value or a predicate."""

    def __init__(self, source: str, /, **conditions: Any) -> None:
        self.source = source
        self.conditions = conditions

    def holds(self, values: Mapping[str, Any]) -> bool:
        return all(
            condition(values.get(name)) if callable(condition) else values.get(name) == condition
            for name, condition in self.conditions.items()
        )


class WhenTogether(When):
    """Limits an expression by a predicate of several arguments, which its parameters name."""

    def __init__(self, source: str, predicate: Callable[..., bool]) -> None:
        super().__init__(source, **dict.fromkeys(inspect.signature(predicate).parameters))
        self._predicate = predicate

    def holds(self, values: Mapping[str, Any]) -> bool:
        def given(name: str) -> Any:
            value = values.get(name)
            return values.get(value.name) if isinstance(value, SameAs) else value

        return self._predicate(**{name: given(name) for name in self.conditions})


def padding_of(dims: int, source: str) -> When:
    """Limits a function that pads any dims to the calls of torch's operator for so many."""
    return WhenTogether(
        source, lambda self, padding: len(padding) == 2 * dims and len(self.shape) - dims in (1, 2)
    )


Forms = str | When | tuple[str | When, ...]  # of several, the first that fits is used
# By "op.overload", or by "op" for all its overloads.
Table = Mapping[str, Forms]


def rewritten(forms: Forms, change: Callable[[str], str]) -> Forms:
    """Returns the forms with their conditions kept, and each expression changed."""
    changed = [copy.copy(form) for form in _each_form(forms)]
    for form in changed:
        form.source = change(form.source)
    return tuple(changed)


def _each_form(entry: Forms) -> list[When]:
    forms = entry if isinstance(entry, tuple) else (entry,)
    return [form if isinstance(form, When) else When(form) for form in forms]


class _Fit(NamedTuple):
    form: When
    used: tuple[str, ...]  # the given arguments that the expression names
    unplaced: list[str]  # the given arguments for which it has no place


class TableBackend(DirectBackend):
    table: Table

    def __init__(self, options: Mapping[str, str]) -> None:
        super().__init__(options)
        self._compiled: dict[tuple[str, str, tuple[str, ...]], Callable[..., Any]] = {}
        self._fits: dict[tuple[str, ...], list[_Fit]] = {}
        self._constant = cache(
            lambda kind, name: eval(self.named_source(kind, name), self.namespace)
        )

    @abstractmethod
    def named_source(self, kind: str, name: str) -> str:
        """Returns the source of a value of one of NAMED_TYPES, or raises Unsupported."""

    def maps(self, signature: Signature) -> bool:
        return any(self._missing(form.source) is None for form in self._forms(signature))

    def function(self, call: Call) -> Function:
        source, given = self._choose(call)
        signature = call.signature
        key = (signature.text, source, given)
        if key not in self._compiled:
            if missing := self._missing(source):
                raise Unsupported(f"there is no {missing}")
            defaults = {
                n: self._source(p, p.default)
                for n, p in signature.by_name.items()
                if n not in given and not p.required and n in _names(source)
            }
            body = _substituted(source, defaults, self._omitted(source, given))
            code = compile(f"lambda {', '.join(given)}: {body}", _EXPRESSION, "eval")
            self._compiled[key] = eval(code, self.namespace)
        compiled = self._compiled[key]
        constants = {
            name: self._constant(kind, call.args[name])
            for name in given
            if (kind := signature.by_name[name].type) in NAMED_TYPES and call.args[name] is not None
        }
        return lambda args: compiled(*[constants.get(name, args[name]) for name in given])

    def native_call(self, call: Call, **renamed: str) -> str:
        """Returns the source of the call. `renamed` gives other sources for the table's globals."""
        source, given = self._choose(call)
        parameters = call.signature.by_name
        sources = {
            name: self._source(parameters[name], call.args.get(name, parameters[name].default))
            for name in _names(source) & parameters.keys()
        }
        return _substituted(source, sources | renamed, self._omitted(source, given))

    def _omitted(self, source: str, given: tuple[str, ...]) -> set[str]:
        """Returns the arguments that the expression names and the case does not give."""
        return set(_names(source)) - {*given, *self.namespace, "bool", "int", "float", "complex"}

    def lacks(self, error: Exception) -> bool:
        # Another version of the framework, or another library with its API, may lack a keyword.
        keyword = re.search(r"unexpected keyword argument '(\w+)'", str(error))
        passed = keyword and any(
            type(names) is tuple and keyword[1] in names
            for code in _code_run(error)
            for names in (code.co_consts if code.co_filename == _EXPRESSION else ())
        )
        return bool(passed) or super().lacks(error)

    def is_fault(self, error: Exception) -> bool:
        return super().is_fault(error) or (names_no_attribute(error) and not self.lacks(error))

    def _source(self, parameter: Parameter, value: Any) -> str:
        if parameter.type in NAMED_TYPES and value is not None:
            return self.named_source(parameter.type, value)
        return literals.argument(parameter.name, value)

    def _forms(self, signature: Signature) -> list[When]:
        return _each_form(self.table.get(signature.name, self.table.get(signature.op, ())))

    def _choose(self, call: Call) -> tuple[str, tuple[str, ...]]:
        """Returns the expression for this call, and the arguments of the case that it uses."""
        signature = call.signature
        defaults = signature.defaults
        given = [n for n, v in call.args.items() if v is not None or defaults.get(n, 0) is not None]
        key = (signature.text, *given)
        if key not in self._fits:
            self._fits[key] = [_fit(form, given) for form in self._forms(signature)]
        reason = f"nothing is mapped to {signature.name}"
        for form, used, unplaced in self._fits[key]:
            if form.conditions and not form.holds(defaults | call.args):
                reason = f"{signature.name} is not mapped for such a {', '.join(form.conditions)}"
                continue
            for name in unplaced:
                if not asks_nothing(signature.by_name[name], call.args[name], self.device):
                    reason = f'what is mapped to {signature.name} has no "{name}"'
                    break
            else:
                return form.source, used
        raise Unsupported(reason)

    def _missing(self, source: str) -> str | None:
        """Names a module's function that the expression needs and this version lacks."""
        for node in ast.walk(ast.parse(source, mode="eval")):
            if isinstance(node, ast.Attribute):
                root, *path = ast.unparse(node).split(".")
                found = module = self.namespace.get(root)
                if isinstance(module, ModuleType) and all(map(str.isidentifier, path)):
                    for name in path:
                        found = getattr(found, name, None)
                    if found is None:
                        return ".".join([module.__name__, *path])
        return None


def asks_nothing(parameter: Parameter, value: Any, device: str) -> bool:
    """Says whether a backend on `device` that lacks the parameter loses nothing by it."""
    if parameter.type == "Device":
        return bool(value == device)
    neutral = _NEUTRAL.get(parameter.name, parameter.default)
    return not parameter.required and bool(value == neutral)


def _fit(form: When, given: list[str]) -> _Fit:
    names = _names(form.source)
    unplaced = [name for name in given if name not in names and name not in form.conditions]
    return _Fit(form, tuple(name for name in given if name in names), unplaced)


def names_no_attribute(error: Exception) -> bool:
    """Says whether a table's expression itself asked for an attribute that is not there."""
    return isinstance(error, AttributeError) and _code_run(error)[-1].co_filename == _EXPRESSION


def _code_run(error: Exception) -> list[CodeType]:
    return [frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__)]


@cache
def _names(source: str) -> frozenset[str]:
    tree = ast.parse(source, mode="eval")
    return frozenset(node.id for node in ast.walk(tree) if isinstance(node, ast.Name))


def _substituted(source: str, sources: Mapping[str, str], omitted: set[str]) -> str:
    class Substitute(ast.NodeTransformer):
        def visit_Call(self, node: ast.Call) -> ast.AST:
            node.keywords = [
                keyword
                for keyword in node.keywords
                if not (isinstance(keyword.value, ast.Name) and keyword.value.id in omitted)
            ]
            self.generic_visit(node)
            # `(0, 1)` reads better in a report than `tuple([0, 1])`.
            if ast.unparse(node.func) == "tuple" and isinstance(node.args[0], ast.List):
                return ast.Tuple(node.args[0].elts, ast.Load())
            return node

        def visit_Name(self, node: ast.Name) -> ast.AST:
            return ast.parse(sources[node.id], mode="eval").body if node.id in sources else node

    return ast.unparse(Substitute().visit(ast.parse(source, mode="eval")))
