"""Turns the text of a program's steps into a body. The text is parsed, and never run."""

import ast
import keyword
from functools import cache
from typing import Any

from opconform.core import dtypes, trees
from opconform.core.call import SameAs, TensorInput
from opconform.core.program import Body, Step, Value
from opconform.errors import suggest
from opconform.files.yaml import Problem
from opconform.spec.canonical import ENUMS, canonical_name
from opconform.spec.language import expressions
from opconform.spec.language.expressions import Names
from opconform.spec.programs.operators import Operators

MAX_STEPS = 5000
_WORDS = {word: word for word in (*dtypes.KNOWN, *ENUMS["MemoryFormat"], *ENUMS["Layout"])}
_PREFIXES = ("torch.ops.aten.", "torch.ops.", "torch.", "aten.")
_ARITHMETIC: dict[type, str] = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "div"}
_OPERATORS: dict[type, str] = {
    **_ARITHMETIC,
    ast.FloorDiv: "floor_divide",
    ast.Mod: "remainder",
    ast.Pow: "pow",
    ast.MatMult: "matmul",
    ast.BitAnd: "bitwise_and",
    ast.BitOr: "bitwise_or",
    ast.BitXor: "bitwise_xor",
    ast.LShift: "bitwise_left_shift",
    ast.RShift: "bitwise_right_shift",
    ast.Eq: "eq",
    ast.NotEq: "ne",
    ast.Lt: "lt",
    ast.LtE: "le",
    ast.Gt: "gt",
    ast.GtE: "ge",
    ast.USub: "neg",
    ast.Invert: "bitwise_not",
}


@cache
def parse(text: str) -> list[ast.stmt]:
    """Returns the statements. Raises a Problem whose place has the line, counted from 0."""
    try:
        return ast.parse(text).body
    except SyntaxError as error:
        raise Problem(f"steps: {error.msg}", "steps", (error.lineno or 1) - 1) from None
    except (ValueError, RecursionError, MemoryError):
        raise Problem("steps: the text cannot be read", "steps") from None


def read_body(
    text: str, args: dict[str, Any], variables: dict[str, Any], operators: Operators
) -> Body:
    """Returns the body for these arguments and variables, with all but the tensors filled in."""
    reader = _Reader(args, variables, operators)
    results = reader.block(parse(text))
    if results is None:
        raise Problem('steps: they must end in "return"', "steps", len(text.splitlines()) - 1)
    if not reader.steps:
        raise Problem("steps: a program needs at least one operator", "steps")
    return Body(tuple(reader.steps), results)


def _is_tensor(value: Any) -> bool:
    return isinstance(value, TensorInput | SameAs)


class _Reader:
    def __init__(
        self, args: dict[str, Any], variables: dict[str, Any], operators: Operators
    ) -> None:
        self.steps: list[Step] = []
        self._operators = operators
        self._tensors: dict[str, Any] = {}  # by the name that the text gives them
        self._plain = dict(variables)
        self._taken = set(args)
        self._lists: set[str] = set()  # the steps that return several results
        self._numbers: set[str] = set()  # the steps that return no tensor
        for name, value in args.items():
            if _is_tensor(value):
                self._tensors[name] = Value(name)
            elif isinstance(value, list) and any(map(_is_tensor, value)):
                self._tensors[name] = [x and Value(name, i) for i, x in enumerate(value)]
            else:
                self._plain[name] = value

    def block(self, statements: list[ast.stmt]) -> tuple[Value, ...] | None:
        """Reads statements up to a `return`, and returns its values if there is one."""
        for statement in statements:
            try:
                if (results := self._statement(statement)) is not None:
                    return results
            except (ValueError, OverflowError, RecursionError) as error:
                raise Problem(f"steps: {error}", "steps", statement.lineno - 1) from None
        return None

    def _statement(self, node: ast.stmt) -> tuple[Value, ...] | None:
        match node:
            case ast.Return(value=ast.expr() as returned):
                results = trees.leaves(self._value(returned))
                if not all(isinstance(each, Value) for each in results):
                    raise ValueError("a program returns only its tensors and its steps' results")
                return tuple(results)
            case ast.If():
                return self.block(node.body if self._condition(node.test) else node.orelse)
            case ast.Assign(targets=[ast.Subscript() as target]):
                value, part = self._value(node.value), self._value(target)
                self._step("copy_" if isinstance(value, Value) else "fill_", [part, value])
            case ast.Assign(targets=[target]):
                count = len(self.steps)
                self._assign(target, self._value(node.value), is_new=len(self.steps) > count)
            case ast.AugAssign():
                if not isinstance(written := self._value(node.target), Value):
                    name = _brief(node.target)
                    raise ValueError(f'"{name}" is no tensor to write to; use "{name} = ..."')
                self._operation(node.op, written, self._value(node.value), "_")
            case ast.Expr(value=ast.Call()):
                self._value(node.value)
            case _:
                raise ValueError(f'"{_brief(node)}" is no step; write "name = operator(...)"')
        return None

    def _assign(self, target: ast.expr, value: Any, is_new: bool) -> None:
        if isinstance(target, ast.Tuple):
            for index, each in enumerate(target.elts):
                self._assign(each, self._item(value, index), is_new=False)
        elif not isinstance(target, ast.Name):
            raise ValueError(f'cannot assign to "{_brief(target)}"')
        elif not trees.leaves(value, Value):
            self._tensors.pop(target.id, None)
            self._plain[target.id] = value
        elif is_new and value == Value(self.steps[-1].name):
            step = self.steps.pop()
            self._taken.remove(step.name)
            self._tensors[target.id] = self._add(step._replace(name=target.id))
        else:
            self._tensors[target.id] = value

    def _condition(self, node: ast.expr) -> bool:
        if self._has_steps(node):
            raise ValueError("a condition can name the matrix and numbers, but no tensor")
        return bool(self._value(node))

    def _has_steps(self, node: ast.AST) -> bool:
        """Tells whether an expression names a tensor or calls an operator."""
        if isinstance(node, ast.Name):
            return node.id in self._tensors
        if isinstance(node, ast.Call):
            is_ours = isinstance(node.func, ast.Name) and node.func.id in expressions.FUNCTIONS
            return not is_ours or any(map(self._has_steps, (*node.args, *node.keywords)))
        return any(map(self._has_steps, ast.iter_child_nodes(node)))

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(value=str() as word):
                return canonical_name(word)
            case ast.Constant(value=int() | float() | complex() | None):
                return node.value
            case ast.Name() if node.id in self._tensors:
                return self._tensors[node.id]
            case ast.List() | ast.Tuple() if not any(type(x) is ast.Starred for x in node.elts):
                return [self._value(each) for each in node.elts]
            case ast.Attribute(value=ast.Name(id="torch")):
                return canonical_name(ast.unparse(node))
            case ast.IfExp():
                return self._value(node.body if self._condition(node.test) else node.orelse)
            case _ if not self._has_steps(node):
                for name in expressions.free_names(ast.unparse(node)) - {*self._plain, *_WORDS}:
                    known = [*self._tensors, *self._plain]
                    raise ValueError(f'unknown name "{name}"{suggest(name, known)}')
                names = Names(self._plain, _WORDS)
                return expressions.as_data(expressions.evaluate(ast.unparse(node), names))
            case ast.Call():
                return self._call(node)
            case ast.BinOp():
                return self._operation(node.op, self._value(node.left), self._value(node.right))
            case ast.Compare(ops=[operator], comparators=[right]):
                return self._operation(operator, self._value(node.left), self._value(right))
            case ast.UnaryOp() if type(node.op) in _OPERATORS:
                return self._step(_OPERATORS[type(node.op)], [self._value(node.operand)])
            case ast.Subscript():
                return self._subscript(self._value(node.value), node.slice)
        raise ValueError(f'"{_brief(node)}" is not allowed in a step')

    def _call(self, node: ast.Call) -> Value:
        name, receiver = self._function(node.func)
        positional = [*receiver, *map(self._value, node.args)]
        if not all(each.arg for each in node.keywords):
            raise ValueError('"**" is not allowed in a step')
        keywords = {_unescaped(each.arg or ""): self._value(each.value) for each in node.keywords}
        if name == "to" and len(positional) <= 2:
            name, keywords = (
                "_to_copy",
                dict(zip(["dtype"], positional[1:], strict=False)) | keywords,
            )
            positional = positional[:1]
        return self._step(name, positional, keywords)

    def _function(self, node: ast.expr) -> tuple[str, list[Any]]:
        """Returns the operator's name, and in a list the tensor whose method it is, if any."""
        if isinstance(node, ast.Name):
            chosen = self._plain.get(node.id)  # the matrix may name the operator
            return chosen if isinstance(chosen, str) else node.id, []
        if not isinstance(node, ast.Attribute):
            raise ValueError(f'"{_brief(node)}" is no operator')
        if isinstance(node.value, ast.Name):
            overloads = self._operators.overloads(node.value.id)
            if any(each.overload == node.attr for each in overloads):
                return f"{node.value.id}.{node.attr}", []
        if self._has_steps(node.value):
            return node.attr, [self._value(node.value)]
        path = ast.unparse(node)
        path = next((path.removeprefix(each) for each in _PREFIXES if path.startswith(each)), path)
        own = path.replace(".", "::", 1)
        if self._operators.overloads(own.partition(".")[0]):
            return own, []
        owner = ast.unparse(node.value)
        if owner == path.partition(".")[0] and not self._operators.overloads(owner):
            raise ValueError(f'unknown name "{owner}"{suggest(owner, self._tensors)}')
        return path, []

    def _operation(self, operator: ast.AST, left: Any, right: Any, suffix: str = "") -> Value:
        """Adds the step that Python's operator gives in a graph."""
        if type(operator) not in _OPERATORS:
            raise ValueError("tensors have no such operator")
        op = _OPERATORS[type(operator)] + suffix
        if type(operator) not in _ARITHMETIC:
            return self._step(op, [left, right])
        if isinstance(left, Value):
            return self._step(f"{op}.Tensor", [left, right])
        if op == "div":
            return self._step("mul.Tensor", [self._step("reciprocal", [right]), left])
        return self._step("rsub" if op == "sub" else f"{op}.Tensor", [right, left])

    def _subscript(self, value: Any, key: ast.expr) -> Any:
        if not isinstance(value, Value) or (value.name in self._lists and value.item is None):
            return self._item(value, self._value(key))
        dim = 0
        for part in key.elts if isinstance(key, ast.Tuple) else [key]:
            if isinstance(part, ast.Slice):
                ends = [each and self._value(each) for each in (part.lower, part.upper)]
                step = [self._value(part.step)] if part.step else []
                if step or ends != [None, None]:
                    value = self._step("slice", [value, dim, *ends, *step])
                dim += 1
            elif (index := self._value(part)) is None:
                value, dim = self._step("unsqueeze", [value, dim]), dim + 1
            elif type(index) is int:
                value = self._step("select", [value, dim, index])
            else:
                raise ValueError("an index is a number, a slice or None; for a tensor, call index")
        return value

    def _item(self, value: Any, index: Any) -> Any:
        if isinstance(value, list) and type(index) is int and -len(value) <= index < len(value):
            return value[index]
        is_many = isinstance(value, Value) and value.name in self._lists and value.item is None
        if is_many and type(index) is int and index >= 0:
            return Value(value.name, index)
        raise ValueError(f"there is no result number {index}")

    def _step(
        self, name: str, positional: list[Any], keywords: dict[str, Any] | None = None
    ) -> Value:
        if len(self.steps) == MAX_STEPS:
            raise ValueError(f"there are more than the limit of {MAX_STEPS:,}")
        signature, args = self._operators.bind(name, positional, keywords or {}, self._numbers)
        stem = signature.op.rpartition("::")[2].strip("_")
        return self._add(Step(f"{stem}_{len(self.steps) + 1}", signature, args))

    def _add(self, step: Step) -> Value:
        name = step.name
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        self.steps.append(step._replace(name=name))
        self._lists.discard(name)
        self._numbers.discard(name)
        if step.signature.returns_many:
            self._lists.add(name)
        if "Tensor" not in step.signature.returns:
            self._numbers.add(name)
        return Value(name)


def _unescaped(name: str) -> str:
    """Reads `from_` as `from`, which Python does not allow as a name."""
    return name[:-1] if keyword.iskeyword(name[:-1]) and name.endswith("_") else name


def _brief(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0][:80]
