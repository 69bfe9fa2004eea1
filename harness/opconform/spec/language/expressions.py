"""The sandboxed expression language: simpleeval, with our functions and no attribute access."""

import ast
import copy
import math
from collections.abc import Callable, Mapping
from functools import cache, reduce
from typing import Any

import numpy as np
import simpleeval

from opconform.core import dtypes
from opconform.core.call import TensorInput
from opconform.core.outcome import TensorValue
from opconform.errors import suggest
from opconform.spec.canonical import canonical_name
from opconform.spec.data import dtype_values, sizes
from opconform.spec.language import functions, work_limit
from opconform.spec.language.arithmetic import OPERATORS

CONSTANTS = {"nan": math.nan, "inf": math.inf, "pi": math.pi, "true": True, "false": False}
CONSTANTS |= {"null": None}  # type: ignore[dict-item]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    **functions.FUNCTIONS,
    "cast": dtype_values.cast,
    "category": dtypes.category,
    "eps": dtype_values.eps,
    "highest": dtype_values.highest,
    "lowest": dtype_values.lowest,
    "next_down": dtype_values.next_down,
    "next_up": dtype_values.next_up,
    "promote": dtype_values.promote,
    "shape_of": sizes.shape_of,
    "special": dtype_values.special,
    "subnormal": dtype_values.subnormal,
    "tiny": dtype_values.tiny,
}


_FORBIDDEN = (ast.Lambda, ast.JoinedStr, ast.NamedExpr, ast.Await, ast.Yield, ast.YieldFrom)


_SEQUENCES = (list, tuple, str)


class _Evaluator(simpleeval.EvalWithCompoundTypes):  # type: ignore[misc]
    """Gives what Python would for a tree from `plain`, and pays for each step before taking it."""

    budget: work_limit.Budget

    def _eval(self, node: ast.AST) -> Any:
        """Without the search of each value for modules and functions: no name of ours gives one."""
        return (self.nodes.get(type(node)) or super()._eval)(node)

    def _eval_call(self, node: Any) -> Any:
        """`parse` has seen to it that the function is one of ours."""
        name, operands = node.func.id, list(map(self._eval, node.args))
        keywords = dict(map(self._eval, node.keywords)) if node.keywords else {}
        given = [*operands, *keywords.values()]
        if name in work_limit.FREE:
            self.budget.read(value for value in given if not isinstance(value, np.ndarray))
        elif name != "len":  # which reads no list either
            self.budget.read(given)
        if name in work_limit.GROWTH:
            self.budget.spend(work_limit.GROWTH[name](*operands, **keywords))
        return self.functions[name](*operands, **keywords)

    def _eval_binop(self, node: ast.BinOp) -> Any:
        if type(node.op) not in self.operators:
            return super()._eval_binop(node)
        return self._apply(node.op, self._eval(node.left), self._eval(node.right))

    def _eval_compare(self, node: ast.Compare) -> Any:
        return self._apply(node.ops[0], self._eval(node.left), self._eval(node.comparators[0]))

    def _apply(self, operator: ast.AST, a: Any, b: Any) -> Any:
        if price := self.budget.read((a, b)):
            if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
                self.budget.spend(work_limit.elementwise(a, b))
            elif isinstance(operator, ast.Mult):
                times = b if isinstance(a, _SEQUENCES) else a
                self.budget.spend(price * max(int(times), 0))
        return self.operators[type(operator)](a, b)

    def _eval_unaryop(self, node: ast.UnaryOp) -> Any:
        value = self._eval(node.operand)
        self.budget.read((value,))
        return self.operators[type(node.op)](value)

    def _eval_subscript(self, node: ast.Subscript) -> Any:
        value, key = self._eval(node.value), self._eval(node.slice)
        if isinstance(key, str) and not (isinstance(value, dict) and key in value):
            choices = value if isinstance(value, dict) else ()
            raise ValueError(f'there is no key "{key}"{suggest(key, map(str, choices))}')
        if isinstance(value, np.ndarray):
            self.budget.read((key,))
            self.budget.spend(work_limit.indexing(value, key))
        elif isinstance(key, slice):
            self.budget.spend(len(range(len(value))[key]))
        return value[key]

    def _eval_boolop(self, node: ast.BoolOp) -> Any:
        """As in Python, the last operand is not tested, so it may be a mask."""
        for operand in node.values[:-1]:
            value = self._eval(operand)
            if bool(value) == isinstance(node.op, ast.Or):
                return value
        return self._eval(node.values[-1])

    def _eval_list(self, node: ast.List) -> list[Any]:
        items = []
        for item in node.elts:
            if isinstance(item, ast.Starred):
                spread = self._eval(item.value)
                self.budget.spend(work_limit.LIST_ITEM * len(spread))
                items += list(spread)
            else:
                items.append(self._eval(item))
        return items

    def _eval_name(self, node: ast.Name) -> Any:
        return self.names[node.id]


_EVALUATOR = _Evaluator(OPERATORS, dict(FUNCTIONS))


@cache
def parse(text: str) -> ast.expr:
    """Raises ValueError where the text is no expression of ours."""
    try:
        tree = ast.parse(" ".join(text.split()), mode="eval").body
    except (SyntaxError, RecursionError, MemoryError) as error:
        raise ValueError(
            f'cannot read "{text[:200]}": {getattr(error, "msg", "too deep")}'
        ) from None
    for node in ast.walk(tree):
        if isinstance(node, _FORBIDDEN):
            raise ValueError(f'"{ast.unparse(node)}" is not allowed in an expression')
        if isinstance(node, ast.Call) and (name := ast.unparse(node.func)) not in FUNCTIONS:
            raise ValueError(f'unknown function "{name}"{suggest(name, FUNCTIONS)}')
        if isinstance(node, ast.Compare | ast.Call):
            _canonicalise_dtypes(node)
    return tree


def _canonicalise_dtypes(node: ast.AST) -> None:
    """Among its operands. Elsewhere such a word may be a key, which stays as it is written."""
    for operand in ast.iter_child_nodes(node):
        if isinstance(operand, ast.Constant) and isinstance(operand.value, str):
            operand.value = canonical_name(operand.value)
        elif isinstance(operand, ast.List | ast.Tuple):
            _canonicalise_dtypes(operand)


class _ToPython(ast.NodeTransformer):
    """The two things that our language means otherwise than Python does."""

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        """`pair.left` reads a key of a named value. Python's attributes are out of reach."""
        return ast.Subscript(self.visit(node.value), ast.Constant(node.attr), ast.Load())

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        """`a <= x < b` works on each element of a tensor."""
        self.generic_visit(node)
        steps = zip([node.left, *node.comparators], node.ops, node.comparators, strict=False)
        parts: list[ast.expr] = [ast.Compare(left, [op], [right]) for left, op, right in steps]
        return reduce(lambda left, right: ast.BinOp(left, ast.BitAnd(), right), parts)


@cache
def plain(text: str) -> ast.expr:
    """As ordinary Python: what `evaluate` interprets, and what a reproducer runs."""
    tree: ast.expr = _ToPython().visit(copy.deepcopy(parse(text)))
    return tree


@cache
def free_names(text: str) -> frozenset[str]:
    nodes = list(ast.walk(parse(text)))
    called = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
    names = [node for node in nodes if isinstance(node, ast.Name) and id(node) not in called]
    bound = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    return frozenset({node.id for node in names} - bound - CONSTANTS.keys())


@cache
def names_read(text: str) -> frozenset[str]:
    """The free names of which more is asked than a shape, a dtype or a layout."""
    nodes = list(ast.walk(parse(text)))
    glances = work_limit.FREE - {"broadcast"}
    calls = [n for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) in glances]
    glanced = {id(call.args[0]) for call in calls if call.args}
    read = {node.id for node in nodes if isinstance(node, ast.Name) and id(node) not in glanced}
    return free_names(text) & read


class Names(dict[str, Any]):
    """What an expression sees: the first layer that has a name wins, and tensors become arrays."""

    __slots__ = ("_layers",)

    def __init__(self, *layers: Mapping[str, Any]) -> None:
        self._layers = (CONSTANTS, *layers)

    def __missing__(self, name: str) -> Any:
        for layer in self._layers:
            if name in layer:
                value = self[name] = _visible(layer[name])
                return value
        known = [name for layer in self._layers[1:] for name in layer]
        raise ValueError(f'unknown name "{name}"{suggest(name, known)}')


def _visible(value: Any) -> Any:
    if isinstance(value, list):
        return [item if type(item) in (int, float) else _visible(item) for item in value]
    if not isinstance(value, (TensorInput, TensorValue)):
        return value
    if isinstance(value, TensorValue) and value.data is None:
        values = np.broadcast_to(np.zeros((), dtypes.widest(value.dtype)), value.shape)
    elif isinstance(value, TensorInput) and _is_too_large(value):
        raise ValueError(f"a tensor of shape {list(value.shape)} is too large to be named")
    else:
        values = value.values()
    tensor = values.view(functions.Tensor)
    tensor.facts = {"dtype": value.dtype, "strides": value.strides, "offset": value.offset}
    return tensor


def _is_too_large(tensor: TensorInput) -> bool:
    """Its values in double precision would take gigabytes that no case has reckoned with."""
    return len(tensor.storage) > 2**30 and math.prod(tensor.shape) > 2**28


def evaluate(text: str, names: Names) -> Any:
    """Raises ValueError, whatever went wrong inside."""
    parse(text)
    _EVALUATOR.names = names
    _EVALUATOR.budget = work_limit.Budget(lambda: work_limit.stored_elements(list(names.values())))
    try:
        value = _EVALUATOR.eval(text, plain(text))
        _EVALUATOR.budget.read((value,))  # whoever asked will
        return value
    except (dtype_values.NoCase, functions.NotShown):
        raise
    except Exception as error:
        raise ValueError(f"{error}, in: {text}") from None
    finally:
        del _EVALUATOR.names, _EVALUATOR.budget  # they may hold gigabytes


def expression_in(value: Any) -> str | None:
    """The expression of `$name`, `$name.key` or `$(...)`."""
    return value[1:] if isinstance(value, str) and value.startswith("$") else None
