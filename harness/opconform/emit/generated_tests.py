"""One pytest module for each spec, and keeping a folder of them current."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from opconform.cases.loading import LoadedSpec
from opconform.cases.plan import Plan
from opconform.emit import generated_source, source
from opconform.errors import UserError
from opconform.files import writing
from opconform.spec.records import Expect, Record, as_list

MARKER = f"# {writing.MARK}, format 1. `opconform generate` replaces this file."
_NOT_RENDERED = ("doc", "tracing", "use", "scenarios")
Step = tuple[str, list[Any], dict[str, Any]]


def render(specs: Sequence[LoadedSpec], home: Path | None = None) -> dict[str, str]:
    """Each file's name and text. Files with a `home` reach their data by relative paths."""
    files = {"conftest.py": source.render("conftest.py.j2", marker=MARKER)}
    for loaded in specs:
        name = _file_name(loaded.spec.op)
        if name in files:
            raise UserError(f"{loaded.file.path}: another spec is also rendered as {name}")
        files[name] = _module(loaded, home)
    return files


def _file_name(op: str) -> str:
    return f"test_{op.replace('::', '__')}.py"


def _module(loaded: LoadedSpec, home: Path | None) -> str:
    keys = _keys(loaded.spec)
    operator = {key: value for key, value in keys.items() if key not in _NOT_RENDERED}
    if home and loaded.spec.folder:
        operator["folder"] = os.path.relpath(loaded.spec.folder, home.resolve())
    operator |= {
        key: list(map(_keys, keys[key])) for key in ("tolerance", "unspecified") if key in keys
    }
    operator |= {
        key: msgspec.to_builtins(keys[key]) for key in ("gradients", "search") if key in keys
    }
    scenarios = [
        {"name": plan.name, "doc": plan.scenario.doc, "steps": list(_steps(plan))}
        for plan in loaded.plans
    ]
    body = source.render("test_body.py.j2", operator=operator, scenarios=scenarios)
    constants = generated_source.constants(body)
    return (
        source.render("test_head.py.j2", marker=MARKER, spec=loaded.spec, constants=constants)
        + body
    )


_fields = cache(msgspec.structs.fields)


def _keys(record: Record) -> dict[str, Any]:
    """Those that are set."""
    found = {}
    for field in _fields(type(record)):
        value = getattr(record, field.name)
        default = field.default_factory() if callable(field.default_factory) else field.default
        if value is not msgspec.UNSET and (default is msgspec.UNSET or value != default):
            found[field.name] = str(value) if isinstance(value, str) else value
    return found


def _steps(plan: Plan) -> Iterator[Step]:
    scenario = plan.scenario
    if scenario.origin:
        yield "origin", [], msgspec.to_builtins(scenario.origin)
    if scenario.requires:
        yield "requires", as_list(scenario.requires), {}
    if plan.axes:
        yield "matrix", [], plan.written_matrix
    if scenario.pairwise:
        yield "pairwise", [], {}
    if scenario.large:
        yield "large", [], {}
    if scenario.let:
        yield "let", [], scenario.let
    if scenario.where:
        yield "where", [scenario.where], {}
    first, *others = plan.signatures
    yield "call", [first.op if others else first.name], scenario.args
    if scenario.twice:
        yield "twice", [], {}
    if scenario.gradient:
        yield "gradient", [], _keys(scenario.gradient)
    if (expect := scenario.expect) is not None:
        yield "expect", [], _keys(expect) if isinstance(expect, Expect) else {"data": expect}
    if scenario.raises is not None:
        yield "raises", [scenario.raises], {}
    if scenario.laws:
        yield "laws", [], scenario.laws
    if scenario.tolerance is not None:
        yield "tolerance", list(map(_keys, scenario.tolerance)), {}
    if scenario.unspecified:
        yield "unspecified", list(map(_keys, scenario.unspecified)), {}


def stale(files: dict[str, str], folder: Path) -> dict[str, str]:
    """The files in `folder` that are not as they should be, and how."""
    found = {}
    for name, text in files.items():
        if not (folder / name).is_file():
            found[name] = "missing"
        elif not writing.holds(folder / name, text):
            found[name] = "out of date"
    extra = (path for path in sorted(folder.glob("test_*.py")) if path.name not in files)
    return found | {path.name: "has no spec" for path in extra if _is_original(path)}


def _is_original(path: Path) -> bool:
    """A copy under another name is the user's, though it still has our mark."""
    op = re.search(r'^"""(\w+(?:::\w+)?)', writing.opening(path) or "", re.MULTILINE)
    return op is not None and path.name == _file_name(op[1])


def write(files: dict[str, str], folder: Path) -> None:
    writing.write_own(folder, files, obsolete=stale(files, folder).keys() - files.keys())
