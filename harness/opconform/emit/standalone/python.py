"""Writes cases in the checker's words, and reproducers, for backends that Python calls."""

import ast
import base64
import inspect
import re
import textwrap
import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np

from opconform.backends.common.literals import number, variable
from opconform.core.script import Python, Script
from opconform.core.verdict import Kind
from opconform.emit.source import render, string, wrapped
from opconform.emit.standalone import checker
from opconform.emit.standalone.cases import Demands, ExportedCase, NativeCall
from opconform.emit.standalone.law_source import functions_source
from opconform.emit.standalone.literal_source import Writer
from opconform.emit.standalone.literals import Literal, Numbers

_PACKED_LINE = 84  # characters


@cache
def checker_source() -> str:
    """Gives the checker's source as the end of another file, with its docstring as a comment."""
    _, about, code = inspect.getsource(checker).split('"""', 2)
    return textwrap.indent(about, "# ", lambda _line: True).replace("# \n", "#\n") + code[1:]


@cache
def reproducers_end() -> str:
    """Gives the text that is the same in every reproducer."""
    start = 'if __name__ == "__main__":\n    reproduce(reproducer(), backend_probes(), __file__)\n'
    return f"\n\n{checker_source()}\n\n{start}"


def reproducer(
    case: ExportedCase, earlier: Sequence[NativeCall], attempts: int, blind: Sequence[Kind]
) -> str:
    """Gives the part of a reproducer that comes before `reproducers_end`."""
    source, shared = CaseSource(functions="law_functions()"), Shared(blind)
    shared.add(case.scripts[0], case.demands)
    for native in earlier:
        shared.add(native.script)
    return render(
        "reproducer.py.j2",
        case=source.arguments(NativeCall(case.inputs, case.scripts[0]), case.demands, 12),
        earlier=[source.arguments(native, None, 16) for native in earlier],
        attempts=attempts,
        limits=case.limits,
        data={
            name: (each.dtype, _packed(each))
            for name, each in source.writer.take_long_lists().items()
        },
        **shared.for_templates(),
    )


class Shared:
    """Gathers what the cases of one program or export share: the backend, and the laws."""

    def __init__(self, blind: Sequence[Kind]) -> None:
        self._blind = blind
        self._languages: dict[str, Python] = {}  # the first with each prelude
        self._laws: set[str] = set()

    def add(self, script: Script, demands: Demands | None = None) -> None:
        self._languages.setdefault(script.python.prelude, script.python)
        self._laws.update(law.text for law in (demands.laws.values() if demands else ()))

    def for_templates(self) -> dict[str, Any]:
        language = next(iter(self._languages.values()))
        probes = {name: text for name, text in language.probes._asdict().items() if text}
        if self._blind:
            probes["blind"] = repr(sorted(map(str, self._blind)))
        return {
            "prelude": _joined(list(self._languages)),
            "helpers": language.helpers.strip(),
            "probes": probes,
            "law_functions": functions_source(tuple(sorted(self._laws))) if self._laws else "",
        }


def _joined(preludes: list[str]) -> str:
    """Merges the cases' preludes. One may define more, as that of a gradient defines `vjp`."""
    if len(preludes) == 1:
        return preludes[0].strip()
    statements: dict[str, None] = {}
    for prelude in sorted(preludes, key=len):
        for node in ast.parse(prelude).body:
            first = min(
                [node.lineno, *(each.lineno for each in getattr(node, "decorator_list", ()))]
            )
            text = "\n".join(prelude.splitlines()[first - 1 : node.end_lineno])
            is_block = isinstance(node, ast.FunctionDef | ast.ClassDef)
            statements[f"\n\n{text}\n\n" if is_block else text] = None
    return re.sub(r"\n{4,}", "\n\n\n", "\n".join(statements)).strip()


def _packed(numbers: Numbers) -> list[str]:
    """Gives the lines that `checker.unpacked` reads."""
    planes = np.frombuffer(numbers.data, np.uint8).reshape(numbers.length, -1).T
    text = base64.b85encode(zlib.compress(planes.tobytes())).decode()
    return [text[at : at + _PACKED_LINE] for at in range(0, len(text), _PACKED_LINE)]


class CaseSource:
    """Writes cases in the checker's words, for one file."""

    def __init__(self, functions: str) -> None:
        self.writer = Writer(is_cpp=False)
        self._functions = functions  # the expression that gives the functions of the laws

    def arguments(self, native: NativeCall, demands: Demands | None, indent: int) -> list[str]:
        """Gives the arguments of a `Case`, each laid out for a line that is indented so far."""
        found = [wrapped(part, indent) for part in self._call_and_inputs(native)]
        return [*found, f"expected={self.demands(demands, indent)}"] if demands else found

    def demands(self, demands: Demands, indent: int) -> str:
        if demands.refusal is not None:
            error = f", {string(demands.error)}" if demands.error else ""
            return f"Refusal({string(demands.refusal)}{error})"
        parts = list(self._expected(demands))
        line = f"Expected({', '.join(parts)})"
        if indent + len(line) < 88:
            return line
        inner = " " * (indent + 4)
        lines = "".join(f"{inner}{wrapped(part, indent + 4)},\n" for part in parts)
        return f"Expected(\n{lines}{' ' * indent})"

    def _call_and_inputs(self, native: NativeCall) -> list[str]:
        text = native.script.call
        if outs := ", ".join(f"{name}={source}" for name, source in native.script.outs):
            text = f"(lambda {outs}: {text})()"  # each call gets new ones
        names = ", ".join(map(variable, native.inputs))
        call = f"lambda {names}: {text}" if names else f"lambda: {text}"
        return [f"call={call}", f"inputs={self._by_variable(native.inputs)}"]

    def _by_variable(self, literals: dict[str, Literal]) -> str:
        items = (f"{string(variable(n))}: {self.writer.literal(x)}" for n, x in literals.items())
        return "{" + ", ".join(items) + "}"

    def _expected(self, demands: Demands) -> Iterator[str]:
        yield from map(self.writer.literal, demands.results)
        if demands.after:
            yield f"after={self._by_variable(demands.after)}"
        if demands.twice:
            yield "twice=True"
        if demands.open:
            yield f"open={list(demands.open)}"
        if demands.laws:
            sources = {name: law.source for name, law in demands.laws.items()}
            yield f"laws=Laws({self._functions}, {sources!a})"
            names = (f"{string(name)}: {_value(value)}" for name, value in demands.names.items())
            yield "names={" + ", ".join(names) + "}"
            if demands.many:
                yield "many=True"
        if later := demands.later:
            given = [str(list(later.results)), f"calls={later.calls}"]
            if later.other:
                given.append(f"case=Case({', '.join(self._call_and_inputs(later.other))})")
            yield f"later=Later({', '.join(given)})"


def _value(value: Any) -> str:
    if isinstance(value, checker.Input):
        return f"Input({string(value.name)})"
    return f"[{', '.join(map(_value, value))}]" if isinstance(value, list) else number(value)
