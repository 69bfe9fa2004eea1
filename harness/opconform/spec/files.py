"""Finds and reads spec files, and says where one is wrong."""

import os
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from opconform.core.results import Origin
from opconform.core.signature import Signature
from opconform.errors import UserError
from opconform.files import writing, yaml
from opconform.files.cache import folder_digest
from opconform.files.yaml import Problem, convert
from opconform.spec.canonical import canonical
from opconform.spec.records import Scenario, ScenarioSet, Spec
from opconform.spec.sets import Member
from opconform.spec.validation import read_signatures

BUNDLED = "bundled"
PROGRAMS = "programs"  # the namespace of the bundled programs, and their folder
NAMESPACES = (PROGRAMS, "quantized_decomposed")  # each has the bundled folder of its name
_VALUE_KEYS = ("matrix", "let", "args", "again", "expect")
LEFT_OUT = "left_out.txt"
# That file begins with this where the specs beside it do not hold the calls that it lists.
_LOOSE_LIST = f"{writing.MARK}: calls that have no scenario."


def bundled_folder() -> Path:
    package = Path(__file__).parents[1]
    in_wheel = package / "bundled_specs"
    return in_wheel if in_wheel.is_dir() else package.parents[1] / "specs"


def bundled_tests() -> Path:
    """Returns the folder with the generated tests of all the bundled specs."""
    specs = bundled_folder()
    return specs.with_name("generated_tests" if specs.name == "specs" else "bundled_tests")


def bundled_digest() -> bytes:
    return folder_digest(bundled_folder(), ".yaml")


@dataclass(frozen=True)
class SpecFile:
    path: Path
    bundled: bool

    @property
    def op(self) -> str:
        """Returns the operator that a bundled file holds, without reading it."""
        folder, name = self.path.parent.name, self.path.stem
        return f"{folder}::{name}" if self.bundled and folder in NAMESPACES else name

    @cached_property
    def document(self) -> Spec | ScenarioSet:
        with self.located():
            text = yaml.read_text(self.path)
            if text.startswith(_LOOSE_LIST):
                return _left_out(text)
            document = read_document(yaml.parse(text, self.path))
            if isinstance(document, Spec) and document.folder:
                raise Problem('unknown key "folder"', "folder")
        if isinstance(document, Spec) and re.search(r"\bfile\W*:", text):
            return replace(document, folder=str(self.path.parent.resolve()))
        return document

    @contextmanager
    def located(self, member: Member | None = None) -> Iterator[None]:
        """Turns a Problem into a message with this file's name and line."""
        try:
            yield
        except Problem as problem:
            place, message = problem.place, problem.message
            if member and member.set:
                place = member.place
                message = f'scenario "{member.name}" of set "{member.set}": {message}'
            elif member and (member.scenario.steps or place[:1] != ("steps",)):
                place = (*member.place, *place)
            if len(place) > 1 and place[0] == "scenarios":
                message = f'scenario "{place[1]}": {message}'
            line = yaml.line_of(yaml.read_text(self.path), place)
            raise UserError(f"{self.path}:{line}: {message}") from None


def is_loose_list(path: Path) -> bool:
    """Tells whether a file is the only record of the calls that a trace left out."""
    return path.name == LEFT_OUT and (writing.opening(path) or "").startswith(_LOOSE_LIST)


def _left_out(text: str) -> Spec:
    """Makes a scenario of each line of such a list, so that no run passes over it."""
    scenarios = {
        f"line_{zlib.crc32(line.encode()):08x}": Scenario(
            origin=Origin(module=LEFT_OUT, left_out=line)
        )
        for line in filter(None, map(str.strip, text.splitlines()[1:]))
    }
    return Spec(format=1, op="left_out", signature="left_out() -> ()", scenarios=scenarios)


def read_document(data: Any) -> Spec | ScenarioSet:
    yaml.check_format(data, "a spec")
    scenarios = data.get("scenarios") or {}
    if not isinstance(scenarios, dict):
        raise Problem("scenarios: expected a mapping from names to scenarios", "scenarios")
    # One at a time, since msgspec does not say under which key a mistake is.
    read = {str(name): read_scenario(value, "scenarios", name) for name, value in scenarios.items()}
    rest = _respelt({key: value for key, value in data.items() if key != "scenarios"})
    if isinstance(rest.get("use"), list):
        rest["use"] = [_respelt(use, "use", index) for index, use in enumerate(rest["use"])]
    document = convert(rest, ScenarioSet) if "set" in data else convert(rest, Spec)
    return replace(document, scenarios=read)


def read_scenario(data: Any, *place: str | int) -> Scenario:
    return convert(_respelt(data, *place), Scenario, *place)


def _respelt(data: Any, *place: str | int) -> Any:
    if not isinstance(data, dict):
        return data
    try:
        data = {
            key: canonical(value) if key in _VALUE_KEYS else value for key, value in data.items()
        }
    except Problem as problem:
        raise problem.within(*place) from None
    if isinstance(data.get("expect"), complex):
        data["expect"] = {"data": data["expect"]}
    if isinstance(lines := data.get("steps"), list) and all(type(x) is str for x in lines):
        data["steps"] = "".join(f"{line}\n" for line in lines)
    for key in ("tolerance", "unspecified"):
        if isinstance(data.get(key), dict):
            data[key] = [data[key]]
    if "gradients" in data:
        data["gradients"] = _respelt(data["gradients"])
    return data


def find_files(locations: Sequence[str]) -> list[SpecFile]:
    """Returns the spec files in each location: a file, a folder, or the word `bundled`."""
    found: dict[Path, SpecFile] = {}
    for location in locations or [BUNDLED]:
        root = bundled_folder() if location == BUNDLED else Path(location)
        if not root.exists():
            raise UserError(f"{root}: no such file or folder")
        paths = [root] if root.is_file() else _yaml_files(root)
        if not paths:
            raise UserError(f"{root}: holds no .yaml or .yml file")
        for path in paths:
            found.setdefault(
                path.resolve() if locations else path, SpecFile(path, location == BUNDLED)
            )
    return list(found.values())


def _yaml_files(root: Path) -> list[Path]:
    found, seen = [], set()
    for folder, folders, files in os.walk(root, followlinks=True):
        seen.add(Path(folder).resolve())
        folders[:] = [n for n in folders if n[0] != "." and Path(folder, n).resolve() not in seen]
        found += [Path(folder, name) for name in files if name[0] != "."]
    return sorted(
        path for path in found if path.suffix.lower() in (".yaml", ".yml") or is_loose_list(path)
    )


@cache
def bundled_operators() -> dict[str, SpecFile]:
    """Returns the bundled specs of single operators, by name."""
    files = find_files([BUNDLED])
    return {file.op: file for file in files if file.path.parent.name not in ("sets", PROGRAMS)}


@cache
def bundled_signatures() -> list[Signature]:
    signatures = []
    for file in bundled_operators().values():
        # A broken spec is reported when it is run or linted.
        with suppress(UserError, Problem):
            if isinstance(file.document, Spec):
                signatures += read_signatures(file.document)
    return signatures


class Sets(Mapping[str, ScenarioSet]):
    """Maps names to sets. A user's own come first, and a bundled one is read when it is used."""

    def __init__(self, own: Sequence[SpecFile]) -> None:
        self._files = {p.stem: SpecFile(p, True) for p in _yaml_files(bundled_folder() / "sets")}
        for file in own:
            if isinstance(file.document, ScenarioSet):
                self._files[file.document.set] = file

    def __getitem__(self, name: str) -> ScenarioSet:
        document = self._files[name].document
        assert isinstance(document, ScenarioSet)
        return document

    def files_behind(self, document: Spec | ScenarioSet) -> list[SpecFile]:
        """Returns the files of the sets that a document uses, directly or not."""
        names = [use if isinstance(use, str) else use.set for use in document.use]
        return [file for n in names for file in (self._files[n], *self.files_behind(self[n]))]

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)
