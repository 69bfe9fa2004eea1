"""Plain pytest modules, for any backend that is called from Python."""

import ast
import builtins
import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from opconform.backends.common.literals import variable
from opconform.export.cases import ExportedCase, ExportedSpec
from opconform.export.literals import function_of
from opconform.export.source import Writer, render, string, wrapped
from opconform.files import writing
from opconform.model import dtypes
from opconform.model.verdict import Kind

HELPER = "conformance.py"
_MODULES = ("importlib", "ml_dtypes", "os", "runpy", "sys")  # that a prelude takes for granted


def files(
    specs: Sequence[ExportedSpec], folder: Path, paths: Sequence[Path], blind: Sequence[Kind]
) -> dict[str, str]:
    """The user's own files, `paths`, are reached from `folder` by relative paths."""
    scripts = [case.scripts[0] for spec in specs for case in spec.cases]
    prelude = _joined(list(dict.fromkeys(script.prelude for script in scripts)))
    for path in paths:
        for each in (path, path.parent):
            relative = string(os.path.relpath(each, folder))
            prelude = prelude.replace(repr(str(each)), f"str(HERE / {relative})")
    probes = {name: text for script in scripts for name, text in script.probes.items()}
    code = "\n".join([prelude, *probes.values(), *(script.call for script in scripts)])
    helper = render(
        "conformance.py.j2",
        prelude=prelude,
        modules=[name for name in _MODULES if re.search(rf"(?<![\w.]){name}\.", code)],
        probes=probes,
        blind=sorted(map(str, blind)),
        dtypes={function_of(dtype): dtype for dtype in dtypes.KNOWN},
    )
    found = {HELPER: helper}
    for spec in specs:
        found |= _module(spec)
    return found


def _joined(preludes: list[str]) -> str:
    """A case may need more than the others, as a gradient needs its `vjp`."""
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


def _module(spec: ExportedSpec) -> dict[str, str]:
    stem, writer = spec.op.replace("::", "__"), Writer(is_cpp=False)
    tests = [
        (scenario, [list(_parameters(case, writer)) for case in scenario.cases])
        for scenario in spec.scenarios
    ]
    used = {name for _, cases in tests for case in cases for part in case for name in _names(part)}
    refuses = {scenario.cases[0].refusal is not None for scenario in spec.scenarios}
    used |= {"run"} | ({"differences"} if False in refuses else set())
    used -= {"pytest", "stored", *dir(builtins)}
    found = {
        f"test_{stem}.py": render(
            "test.py.j2",
            spec=spec,
            tests=[(scenario, list(map(_laid_out, cases))) for scenario, cases in tests],
            imports=wrapped(
                ", ".join(sorted(used | ({"reader"} if writer.apart else set()))), 4
            ).replace("\n        ", "\n    "),
            data=f"data/{stem}.json" if writer.apart else "",
        )
    }
    if writer.apart:
        lists: dict[str, Any] = {"": f"{writing.MARK}, format 1."}
        lists |= {
            name: " ".join(map(writer.number, each.values)) for name, each in writer.apart.items()
        }
        found[f"data/{stem}.json"] = json.dumps(lists, indent=0) + "\n"
    return found


def _laid_out(parameters: list[str]) -> list[str]:
    return [wrapped(parameter, 12) for parameter in parameters]


def _parameters(case: ExportedCase, writer: Writer) -> Iterator[str]:
    script = case.scripts[0]
    names = list(map(variable, case.inputs))
    # ExecuTorch's kernels write into tensors that the caller brings.
    outs = [
        line.replace(" = ", "=", 1)
        for line in script.inputs.splitlines()
        if line.startswith("result_")
    ]
    call = f"lambda {', '.join([*names, *outs])}: {script.call}".replace("lambda :", "lambda:")
    yield f"apart({call})" if case.dies and case.known is None else call
    yield _dict(dict(zip(names, map(writer.literal, case.inputs.values()), strict=True)))
    if case.refusal is None:
        more = {"twice": "True"} if case.twice else {}
        if case.after:
            more["after"] = _dict(
                {variable(n): writer.literal(each) for n, each in case.after.items()}
            )
        given = [*map(writer.literal, case.results), *(f"{k}={v}" for k, v in more.items())]
        yield f"Expected({', '.join(given)})"
    yield f"id={string(case.labels or 'only')}"
    if case.known is not None:
        how = "run=False" if case.dies else f"strict={not case.unstable}"
        yield f"marks=pytest.mark.xfail(reason={string(case.known)}, {how})"


def _dict(items: dict[str, str]) -> str:
    return "{" + ", ".join(f"{string(key)}: {value}" for key, value in items.items()) + "}"


def _names(parameter: str) -> set[str]:
    """Those that an argument of `pytest.param` reads, and does not bind itself."""
    nodes = list(ast.walk(ast.parse(f"pytest.param({parameter})")))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    bound = {node.arg for node in nodes if isinstance(node, ast.arg)}
    bound |= {node.id for node in names if isinstance(node.ctx, ast.Store)}
    return {node.id for node in names} - bound
