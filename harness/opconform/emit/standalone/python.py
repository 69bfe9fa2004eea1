"""Writes cases as pytest modules or as reproducers, for any backend that is called from Python."""

import ast
import base64
import builtins
import inspect
import json
import os
import re
import textwrap
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from opconform.backends.common.literals import number, variable
from opconform.core.script import Python, Script
from opconform.core.verdict import Kind
from opconform.emit.source import render, string, wrapped
from opconform.emit.standalone import checker
from opconform.emit.standalone.cases import Demands, ExportedCase, ExportedSpec, NativeCall
from opconform.emit.standalone.law_source import functions_source
from opconform.emit.standalone.literal_source import Writer
from opconform.emit.standalone.literals import Literal, Numbers
from opconform.files import writing

HELPER = "conformance.py"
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
    source = _Source(functions="law_functions()")
    natives = [NativeCall(case.inputs, case.scripts[0]), *earlier]
    return render(
        "reproducer.py.j2",
        case=source.arguments(natives[0], case.demands, 12),
        earlier=[source.arguments(native, None, 16) for native in earlier],
        attempts=attempts,
        limits=case.limits,
        data={name: (each.dtype, _packed(each)) for name, each in source.writer.apart.items()},
        **_shared([native.script for native in natives], [case.demands], blind),
    )


def files(
    specs: Sequence[ExportedSpec], folder: Path, paths: Sequence[Path], blind: Sequence[Kind]
) -> dict[str, str]:
    """Returns an export's files, which reach the user's own, `paths`, relative to `folder`."""
    cases = [case for spec in specs for case in spec.cases]
    shared = _shared([case.scripts[0] for case in cases], [case.demands for case in cases], blind)
    for path in paths:
        for each in (path, path.parent):
            relative = f"str(HERE / {string(os.path.relpath(each, folder))})"
            shared["prelude"] = shared["prelude"].replace(repr(str(each)), relative)
    found = {HELPER: render("conformance.py.j2", checker=checker_source(), **shared)}
    for spec in specs:
        found |= _module(spec)
    return found


def _shared(
    scripts: Sequence[Script], demands: Iterable[Demands], blind: Sequence[Kind]
) -> dict[str, Any]:
    """Gives what the templates need for the backend and for the laws."""
    language: Python = scripts[0].python
    probes = {name: text for name, text in language.probes._asdict().items() if text}
    laws = tuple(sorted({law.text for each in demands for law in each.laws.values()}))
    return {
        "prelude": _joined(list(dict.fromkeys(script.python.prelude for script in scripts))),
        "helpers": language.helpers.strip(),
        "probes": probes | ({"blind": repr(sorted(map(str, blind)))} if blind else {}),
        "law_functions": functions_source(laws) if laws else "",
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


class _Source:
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


def _module(spec: ExportedSpec) -> dict[str, str]:
    stem, source = spec.op.replace("::", "__"), _Source(functions="FUNCTIONS")
    tests = [
        (scenario, [list(_arguments(case, source)) for case in scenario.cases])
        for scenario in spec.scenarios
    ]
    used = {name for _, cases in tests for arguments in cases for name in _names(arguments)}
    apart = source.writer.apart
    used = (used - {"stored", *dir(builtins)}) | ({"reader"} if apart else set())
    imports = wrapped(", ".join(sorted({*used, "verify"})), 4)
    found = {
        f"test_{stem}.py": render(
            "exported_test.py.j2",
            spec=spec,
            tests=tests,
            imports=imports.replace("\n        ", "\n    "),
            data=f"data/{stem}.json" if apart else "",
        )
    }
    if apart:
        lists = {"": f"{writing.MARK}, format 1."}
        lists |= {name: " ".join(map(source.writer.number, x.values)) for name, x in apart.items()}
        found[f"data/{stem}.json"] = json.dumps(lists, indent=0) + "\n"
    return found


def _arguments(case: ExportedCase, source: _Source) -> Iterator[str]:
    """Gives the arguments of the helper's `example`."""
    yield string(case.labels or "only")
    yield from source.arguments(NativeCall(case.inputs, case.scripts[0]), case.demands, 12)
    if case.limits:
        yield f"limits={case.limits!r}"
    if case.known is not None:
        yield f"reason={string(case.known)}"
    if case.accepted and (accepted := case.accepted[0]):
        yield f"known={source.demands(accepted, 12)}"
    if case.unstable:
        yield "unstable=True"
    if case.sporadic:
        yield "sporadic=True"


def _names(arguments: list[str]) -> set[str]:
    """Gives the names that the arguments read, and do not bind themselves."""
    found = set()
    for argument in arguments:
        nodes = list(ast.walk(ast.parse(f"example({argument})")))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        bound = {node.arg for node in nodes if isinstance(node, ast.arg)}
        bound |= {node.id for node in names if isinstance(node.ctx, ast.Store)}
        found |= {node.id for node in names} - bound
    return found
