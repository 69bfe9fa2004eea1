"""Renders each spec as a pytest module, in the words of `opconform.testing`."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from opconform.cases.loading import LoadedSpec
from opconform.cases.plan import Plan
from opconform.emit import source
from opconform.emit.folder import OwnFolder
from opconform.errors import UserError
from opconform.files import writing
from opconform.spec.files import SpecFile, bundled_folder
from opconform.spec.records import Expect, Record, ScenarioSet, as_list

_NOT_RENDERED = ("doc", "tracing", "use", "scenarios")
Step = tuple[str, list[Any], dict[str, Any]]  # a method of `Scenario`, and its arguments


def render(
    specs: Sequence[LoadedSpec], home: Path | None = None, locations: Sequence[str] = ()
) -> dict[str, str]:
    """Returns each file's name and text. `locations` are where the specs were looked for.

    Modules that are to stay in a folder, `home`, reach their data files by relative paths.
    """
    files = {"conftest.py": source.render("generated_conftest.py.j2")}
    for loaded in specs:
        name = _file_name(loaded.spec.op)
        if name in files:
            raise UserError(f"{loaded.file.path}: another spec is also rendered as {name}")
        files[name] = _module(loaded, home, locations)
    return files


def _file_name(op: str) -> str:
    return f"test_{op.replace('::', '__')}.py"


def _module(loaded: LoadedSpec, home: Path | None, locations: Sequence[str]) -> str:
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
    files: dict[str | None, SpecFile] = {None: loaded.file}
    files |= {
        file.document.set: file
        for file in loaded.set_files
        if isinstance(file.document, ScenarioSet)
    }
    paths = {name: _portable_path(file, locations) for name, file in files.items()}
    data, scenarios = source.PythonData(), []
    for member, plan in zip(loaded.members, loaded.plans, strict=True):
        statements = [
            data.call(f"scenario.{method}", positional, keywords, indent=4)
            for method, positional, keywords in _steps(plan)
        ]
        scenarios.append((plan, paths[member.set], statements))
    return source.render(
        "generated_test.py.j2",
        spec=loaded.spec,
        operator=data.call("op = Operator", [], operator, indent=0),
        scenarios=scenarios,
        constants=data.constants,
    )


def _portable_path(file: SpecFile, locations: Sequence[str]) -> str:
    """Names a file by its path within its folder of specs, which is the same on every machine."""
    if file.bundled:
        return f"opconform's specs/{file.path.relative_to(bundled_folder()).as_posix()}"
    folder = next((each for each in map(Path, locations) if each in file.path.parents), None)
    return file.path.relative_to(folder or file.path.parent).as_posix()


_fields = cache(msgspec.structs.fields)


def _keys(record: Record) -> dict[str, Any]:
    """Returns the fields of a record that are not at their defaults."""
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


def folder(files: dict[str, str], path: Path) -> OwnFolder:
    others = (each for each in sorted(path.glob("test_*.py")) if each.name not in files)
    return OwnFolder(path, files, {each.name: "has no spec" for each in others if _is_ours(each)})


def _is_ours(path: Path) -> bool:
    """Tells whether we wrote this module. A copy under another name has our mark, but is not."""
    op = re.search(r'^"""(\w+(?:::\w+)?)', writing.opening(path) or "", re.MULTILINE)
    return op is not None and path.name == _file_name(op[1])
