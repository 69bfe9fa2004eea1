"""Interprets the tree of an expression as Python would, within limits on its work and sizes."""

import ast
import operator
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np

from opconform.errors import suggest
from opconform.spec.language import work_limit

_MAX_BITS = 4096
_MAX_SHIFT = 10_000
_MAX_LITERAL = 100_000  # characters
_MAX_ROUNDS = 10_000  # of all comprehensions in one expression


def _multiply(a: Any, b: Any) -> Any:
    if isinstance(a, int) and isinstance(b, int) and a.bit_length() + b.bit_length() > _MAX_BITS:
        raise ValueError("the number is too large")
    return a * b


def _power(a: Any, b: Any) -> Any:
    if isinstance(a, int) and isinstance(b, int) and (abs(a) - 1).bit_length() * b > _MAX_BITS:
        raise ValueError("the number is too large")
    return a**b


def _shift_left(a: Any, b: Any) -> Any:
    if abs(b) > _MAX_SHIFT or abs(a) > int(sys.float_info.max):
        raise ValueError(f"Sorry! I don't want to evaluate {a} << {b}")
    return a << b


def _modulo(a: Any, b: Any) -> Any:
    if isinstance(a, str):
        raise ValueError("% does not format text")
    return a % b


_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: _multiply,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: _modulo,
    ast.Pow: _power,
    ast.LShift: _shift_left,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.In: lambda a, b: a in b,
    ast.NotIn: lambda a, b: a not in b,
    ast.Not: operator.not_,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Invert: operator.invert,
}


class Interpreter:
    """Evaluates one tree from `expressions.plain`. A node without a method here is refused."""

    def __init__(
        self,
        names: Mapping[str, Any],
        functions: Mapping[str, Callable[..., Any]],
        work: work_limit.WorkLimit,
    ) -> None:
        self._names, self._functions, self._work = names, functions, work
        self._bound: dict[str, Any] = {}  # the variables of comprehensions
        self._rounds = 0

    def visit(self, node: ast.AST) -> Any:
        # `ast.NodeVisitor` finds a method by its name each time, which is a third slower.
        try:
            method = _METHODS[type(node)]
        except KeyError:
            kind = type(node).__name__
            raise ValueError(f"Sorry, {kind} is not available in this evaluator") from None
        return method(self, node)

    def visit_Constant(self, node: ast.Constant) -> Any:
        if isinstance(node.value, (str, bytes)) and (length := len(node.value)) > _MAX_LITERAL:
            raise ValueError(
                f"Literal in statement is too long! ({length}, when {_MAX_LITERAL} is max)"
            )
        return node.value

    def visit_Name(self, node: ast.Name) -> Any:
        return (self._bound if node.id in self._bound else self._names)[node.id]

    def visit_Call(self, node: Any) -> Any:
        name, operands = node.func.id, list(map(self.visit, node.args))
        keywords = {k.arg: self.visit(k.value) for k in node.keywords} if node.keywords else {}
        given = [*operands, *keywords.values()]
        if name in work_limit.FREE:
            self._work.read(value for value in given if not isinstance(value, np.ndarray))
        elif name != "len":  # `len` reads no list either.
            self._work.read(given)
        if name in work_limit.GROWTH:
            self._work.spend(work_limit.GROWTH[name](*operands, **keywords))
        return self._functions[name](*operands, **keywords)

    def visit_BinOp(self, node: ast.BinOp) -> Any:
        if isinstance(node.op, ast.MatMult):
            raise ValueError("Operator '@' does not exist")
        return self._apply(node.op, self.visit(node.left), self.visit(node.right))

    def visit_Compare(self, node: ast.Compare) -> Any:
        return self._apply(node.ops[0], self.visit(node.left), self.visit(node.comparators[0]))

    def _apply(self, operation: ast.AST, a: Any, b: Any) -> Any:
        if price := self._work.read((a, b)):
            if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
                self._work.spend(work_limit.elementwise(a, b))
            elif isinstance(operation, ast.Mult):
                times = b if isinstance(a, (list, tuple, str)) else a
                self._work.spend(price * max(int(times), 0))
        return _OPERATORS[type(operation)](a, b)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> Any:
        value = self.visit(node.operand)
        self._work.read((value,))
        return _OPERATORS[type(node.op)](value)

    def visit_BoolOp(self, node: ast.BoolOp) -> Any:
        # As in Python, the last operand is not tested, so it may be a mask.
        for operand in node.values[:-1]:
            value = self.visit(operand)
            if bool(value) == isinstance(node.op, ast.Or):
                return value
        return self.visit(node.values[-1])

    def visit_IfExp(self, node: ast.IfExp) -> Any:
        return self.visit(node.body if self.visit(node.test) else node.orelse)

    def visit_Subscript(self, node: ast.Subscript) -> Any:
        value, key = self.visit(node.value), self.visit(node.slice)
        if isinstance(key, str) and not (isinstance(value, dict) and key in value):
            choices = value if isinstance(value, dict) else ()
            raise ValueError(f'there is no key "{key}"{suggest(key, map(str, choices))}')
        if isinstance(value, np.ndarray):
            self._work.read((key,))
            self._work.spend(work_limit.indexing(value, key))
        elif isinstance(key, slice):
            self._work.spend(len(range(len(value))[key]))
        return value[key]

    def visit_Slice(self, node: ast.Slice) -> slice:
        return slice(*[part and self.visit(part) for part in (node.lower, node.upper, node.step)])

    def visit_List(self, node: ast.List) -> list[Any]:
        items = []
        for item in node.elts:
            if isinstance(item, ast.Starred):
                spread = self.visit(item.value)
                self._work.spend(work_limit.LIST_ITEM * len(spread))
                items += list(spread)
            else:
                items.append(self.visit(item))
        return items

    def visit_Tuple(self, node: ast.Tuple) -> tuple[Any, ...]:
        return tuple(map(self.visit, node.elts))

    def visit_Set(self, node: ast.Set) -> set[Any]:
        return set(map(self.visit, node.elts))

    def visit_Dict(self, node: ast.Dict) -> dict[Any, Any]:
        found: dict[Any, Any] = {}
        for key, value in zip(node.keys, map(self.visit, node.values), strict=True):
            found.update(value if key is None else {self.visit(key): value})  # None: `**value`
        return found

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> list[Any]:
        return [self.visit(node.elt) for _ in self._each_round(node.generators)]

    visit_GeneratorExp = visit_ListComp

    def visit_DictComp(self, node: ast.DictComp) -> dict[Any, Any]:
        rounds = self._each_round(node.generators)
        return {self.visit(node.key): self.visit(node.value) for _ in rounds}

    def _each_round(self, loops: list[ast.comprehension]) -> Iterator[None]:
        """Yields once for each element of a comprehension, while its variables are bound."""
        outer, self._bound = self._bound, dict(self._bound)
        for item in self.visit(loops[0].iter):
            self._rounds += 1
            if self._rounds > _MAX_ROUNDS:
                raise ValueError("Comprehension generates too many elements")
            self._bind(loops[0].target, item)
            if all(map(self.visit, loops[0].ifs)):
                yield from self._each_round(loops[1:]) if loops[1:] else [None]
        self._bound = outer

    def _bind(self, target: Any, value: Any) -> None:
        if isinstance(target, ast.Name):
            self._bound[target.id] = value
        else:
            for inner, item in zip(target.elts, value, strict=False):
                self._bind(inner, item)


_METHODS = {
    getattr(ast, name.removeprefix("visit_")): method
    for name, method in vars(Interpreter).items()
    if name.startswith("visit_")
}
