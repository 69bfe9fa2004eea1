"""Renders each spec as a pytest module, in the words of `opconform.testing`."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from opconform.cases.loading import LoadedSpec
from opconform.cases.plan import Plan
from opconform.emit import source
from opconform.emit.folder import OwnFolder
from opconform.errors import UserError
from opconform.files import writing
from opconform.spec.axes import as_written
from opconform.spec.files import SpecFile, bundled_folder
from opconform.spec.records import ScenarioSet, as_list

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
    operator = to_builtins(replace(loaded.spec, doc="", tracing=None, use=[], scenarios={}))
    if loaded.spec.steps:
        operator["steps"] = loaded.spec.steps.splitlines()
    if home and loaded.spec.folder:
        operator["folder"] = os.path.relpath(loaded.spec.folder, home.resolve())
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


def _steps(plan: Plan) -> Iterator[Step]:
    scenario = plan.scenario
    if scenario.origin:
        yield "origin", [], to_builtins(scenario.origin)
    if scenario.requires:
        yield "requires", as_list(scenario.requires), {}
    if plan.axes:
        yield "matrix", [], as_written(plan.axes)
    if scenario.pairwise:
        yield "pairwise", [], {}
    if scenario.sample:
        yield "sample", [scenario.sample], {}
    if scenario.large:
        yield "large", [], {}
    if scenario.let:
        yield "let", [], scenario.let
    if scenario.where:
        yield "where", [scenario.where], {}
    first, *others = plan.signatures
    yield "call", [first.op if others else first.name], scenario.args
    if scenario.steps:
        yield "steps", scenario.steps.splitlines(), {}
    if scenario.again is not True:
        yield "again", [scenario.again], {}
    if scenario.twice:
        yield "twice", [], {}
    if scenario.gradient:
        yield "gradient", [], to_builtins(scenario.gradient)
    if plan.expect is not None:
        yield "expect", [], plan.expect
    if scenario.raises is not None:
        yield "raises", [scenario.raises], {}
    if scenario.laws:
        yield "laws", [], scenario.laws
    if scenario.tolerance is not None:
        yield "tolerance", to_builtins(scenario.tolerance), {}
    if scenario.unspecified:
        yield "unspecified", to_builtins(scenario.unspecified), {}


def folder(files: dict[str, str], path: Path) -> OwnFolder:
    others = (each for each in sorted(path.glob("test_*.py")) if each.name not in files)
    return OwnFolder(path, files, {each.name: "has no spec" for each in others if op_of(each)})


def op_of(path: Path) -> str | None:
    """Returns the operator of a module that we wrote. A copy under another name is not one."""
    op = re.search(r'^"""(\w+(?:::\w+)?)', writing.opening(path) or "", re.MULTILINE)
    return op[1] if op and path.name == _file_name(op[1]) else None
