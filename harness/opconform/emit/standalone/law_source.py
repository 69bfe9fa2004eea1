"""Copies the functions that a law calls in the harness, for a standalone test to carry."""

import ast
import copy
import inspect
import sys
import textwrap
from collections.abc import Iterable
from functools import cache
from types import ModuleType

from opconform.spec.language import expressions, functions

_Key = tuple[str, str]  # a module, and a name that it defines


@cache
def functions_source(laws: tuple[str, ...]) -> str:
    """Defines `law_functions()`, a table of what the laws call. It needs `NotShown`."""
    nodes = (node for law in laws for node in ast.walk(expressions.parse(law)))
    called = sorted({ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call)})
    needed = {(functions.__name__, "NotShown"): "import builtins, difflib, math"}
    table = ", ".join(f'"{name}": {_carry(*_origin(name), needed)}' for name in called)
    body = textwrap.indent("\n\n".join([*needed.values(), f"return {{{table}}}"]), "    ")
    return f"def law_functions():\n{body}"


@cache
def law_source(law: str, variables: frozenset[str]) -> str:
    """Gives the law as Python. A variable may have a function's name, as in `shape(x) == shape`."""
    tree = copy.deepcopy(expressions.plain(law))
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    variables |= {node.id for node in names if isinstance(node.ctx, ast.Store)}
    for call in [node for node in ast.walk(tree) if isinstance(node, ast.Call)]:
        if (name := ast.unparse(call.func)) in variables:
            call.func = ast.Subscript(ast.Name("FUNCTIONS"), ast.Constant(name))
    return ast.unparse(tree)


def names_used(laws: Iterable[str]) -> frozenset[str]:
    """Gives the variables and the constants that the laws read."""
    found: set[str] = set()
    for law in laws:
        named = {n.id for n in ast.walk(expressions.parse(law)) if isinstance(n, ast.Name)}
        found |= expressions.free_names(law) | (named & expressions.CONSTANTS.keys())
    return frozenset(found)


def _origin(name: str) -> tuple[str, str]:
    """Returns an expression for a function of laws, and the module in which to evaluate it."""
    if name in functions.SOURCES:
        return functions.SOURCES[name], functions.__name__
    function = expressions.FUNCTIONS[name]
    return function.__name__, function.__module__


def _carry(source: str, module: str, needed: dict[_Key, str]) -> str:
    """Returns the source without our modules' names, and adds what it uses to `needed`."""
    flattener = _Flattener(module)
    flat = ast.unparse(flattener.visit(ast.parse(source)))
    for home, name in flattener.used:
        if (home, name) not in needed:
            needed[home, name] = ""
            definition = _carry(_definitions(home)[name], home, needed)
            del needed[home, name]
            needed[home, name] = definition
    return flat


class _Flattener(ast.NodeTransformer):
    """Drops what only a type checker or a cache needs, and notes the definitions that are used."""

    def __init__(self, module: str) -> None:
        self._module, self._globals = module, vars(sys.modules[module])
        self._parameters: set[str] = set()
        self.used: list[_Key] = []

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns, node.decorator_list = None, []
        for argument in (each for each in ast.walk(node.args) if isinstance(each, ast.arg)):
            argument.annotation = None
            self._parameters.add(argument.arg)
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        assert node.value
        return ast.copy_location(ast.Assign([node.target], self.visit(node.value)), node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = self._globals.get(ast.unparse(node.value))
        if isinstance(owner, ModuleType) and owner.__name__.startswith("opconform."):
            self.used.append((owner.__name__, node.attr))
            return ast.Name(node.attr)
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id not in self._parameters:
            imported_from = getattr(self._globals.get(node.id), "__module__", "")
            home = imported_from if imported_from.startswith("opconform.") else self._module
            if node.id in _definitions(home):
                self.used.append((home, node.id))
        return node


@cache
def _definitions(module: str) -> dict[str, str]:
    found = {}
    for node in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            found[node.name] = ast.unparse(node)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            found[ast.unparse(target)] = ast.unparse(node)
    return found
