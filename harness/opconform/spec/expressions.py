"""The sandboxed expression language: simpleeval, with our functions and no attribute access."""

import ast
import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
import simpleeval

from opconform.errors import suggest
from opconform.model import dtypes
from opconform.model.call import TensorInput
from opconform.model.outcome import TensorValue
from opconform.spec import functions, limits, sizes
from opconform.spec.arithmetic import OPERATORS, check_broadcast
from opconform.spec.words import canonical_name

CONSTANTS = {"nan": math.nan, "inf": math.inf, "pi": math.pi, "true": True, "false": False}
CONSTANTS |= {"null": None}  # type: ignore[dict-item]


def _promote(first: str, second: str) -> str:
    """torch.promote_types."""
    if first == second:
        return first
    for unsigned, floating in ((first, second), (second, first)):
        if unsigned in dtypes.WIDE_UNSIGNED and floating in dtypes.FLOATING:
            return floating
    if first not in dtypes.ALL or second not in dtypes.ALL:
        raise ValueError(f"torch does not promote {first} with {second}")
    low, high = sorted((first, second), key=dtypes.ALL.index)
    exceptions = {
        ("uint8", "int8"): "int16",
        ("float16", "bfloat16"): "float32",
        ("float64", "complex64"): "complex128",
    }
    return exceptions.get((low, high), high)


def _pairs(first: list[Any], second: list[Any]) -> list[list[Any]]:
    if len(first) * len(second) > simpleeval.MAX_STRING_LENGTH:
        raise ValueError("too many elements")
    return [[a for a in first for _ in second], second * len(first)]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    **functions.FUNCTIONS,
    "cast": limits.cast,
    "category": dtypes.category,
    "eps": limits.eps,
    "highest": limits.highest,
    "lowest": limits.lowest,
    "next_down": limits.next_down,
    "next_up": limits.next_up,
    "pairs": _pairs,
    "promote": _promote,
    "shape_of": sizes.shape_of,
    "special": limits.special,
    "subnormal": limits.subnormal,
    "tiny": limits.tiny,
}


_FORBIDDEN = (ast.Lambda, ast.JoinedStr, ast.NamedExpr, ast.Await, ast.Yield, ast.YieldFrom)


class _Evaluator(simpleeval.EvalWithCompoundTypes):  # type: ignore[misc]
    def _eval(self, node: ast.AST) -> Any:
        """Without the search of each value for modules and functions: no name of ours gives one."""
        return (self.nodes.get(type(node)) or super()._eval)(node)

    def _eval_call(self, node: Any) -> Any:
        """`parse` has seen to it that the function is one of ours."""
        keywords = dict(map(self._eval, node.keywords)) if node.keywords else {}
        return self.functions[node.func.id](*self._operands(node.args), **keywords)

    def _eval_binop(self, node: ast.BinOp) -> Any:
        if type(node.op) not in self.operators:
            return super()._eval_binop(node)
        return self.operators[type(node.op)](*self._operands((node.left, node.right)))

    def _operands(self, nodes: Sequence[ast.expr]) -> list[Any]:
        values = list(map(self._eval, nodes))
        if len(values) > 1:
            check_broadcast(values)
        return values

    def _eval_attribute(self, node: ast.Attribute) -> Any:
        """`pair.left` reads a key of a named value. Python's attributes are out of reach."""
        value = self._eval(node.value)
        if not isinstance(value, dict) or node.attr not in value:
            choices = value if isinstance(value, dict) else ()
            raise ValueError(
                f'there is no key "{node.attr}"{suggest(node.attr, map(str, choices))}'
            )
        return value[node.attr]

    def _eval_compare(self, node: ast.Compare) -> Any:
        """Unlike Python's, `a <= x < b` works on each element of a tensor."""
        operands = self._operands((node.left, *node.comparators))
        holds = True
        for index, comparison in enumerate(node.ops):
            step = self.operators[type(comparison)](operands[index], operands[index + 1])
            holds = step if holds is True else holds & step
        return holds

    def _eval_boolop(self, node: ast.BoolOp) -> Any:
        """As in Python, the last operand is not tested, so it may be a mask."""
        for operand in node.values[:-1]:
            value = self._eval(operand)
            if bool(value) == isinstance(node.op, ast.Or):
                return value
        return self._eval(node.values[-1])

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


@cache
def free_names(text: str) -> frozenset[str]:
    nodes = list(ast.walk(parse(text)))
    called = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
    names = [node for node in nodes if isinstance(node, ast.Name) and id(node) not in called]
    bound = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    return frozenset({node.id for node in names} - bound - CONSTANTS.keys())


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
    else:
        values = value.values()
    tensor = values.view(functions.Tensor)
    tensor.facts = {"dtype": value.dtype, "strides": value.strides, "offset": value.offset}
    return tensor


def evaluate(text: str, names: Names) -> Any:
    """Raises ValueError, whatever went wrong inside."""
    tree = parse(text)
    _EVALUATOR.names = names
    try:
        return _EVALUATOR.eval(text, tree)
    except (limits.NoCase, functions.NotShown):
        raise
    except Exception as error:
        raise ValueError(f"{error}, in: {text}") from None


def expression_in(value: Any) -> str | None:
    """The expression of `$name`, `$name.key` or `$(...)`."""
    return value[1:] if isinstance(value, str) and value.startswith("$") else None
