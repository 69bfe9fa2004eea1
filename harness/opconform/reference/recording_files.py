"""The files of a recording: putting them in place, and telling whether any is lost."""

import contextlib
import os
import shutil
import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from opconform.cases.loading import LoadedSpec
from opconform.core import ids
from opconform.errors import UserError
from opconform.files import packed, writing
from opconform.reference.manifest import (
    CASES,
    MANIFEST,
    SPECS,
    Manifest,
    Recording,
    cases_file,
    read_recording,
)

T = TypeVar("T")
_NO_CASE = msgspec.Raw(msgspec.msgpack.encode(None))


class _Listing(Struct):
    """A scenario's file, with its cases left packed."""

    cases: dict[str, msgspec.Raw]


def read_cases(path: Path, kind: type[T]) -> T:
    try:
        return packed.read(path, kind)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    except packed.Damaged as error:
        raise UserError(
            f"{path}: is damaged ({error}); it must be copied as a binary file"
        ) from None


def not_whole(folder: Path, why: str) -> UserError:
    return UserError(f"the recording {folder} is not whole: {why}; restore it, or record again")


def whole_scenarios(recording: Recording) -> Sequence[str]:
    """Returns the ids of its scenarios. Raises UserError if it has lost a file."""
    folder, manifest = recording.folder, recording.manifest
    if not manifest.cases:
        raise not_whole(folder, "`opconform record` was stopped while it replaced the files")
    if not manifest.scenarios:
        scenarios, count = _survey(folder)
        if count != manifest.cases:
            raise not_whole(folder, f"{CASES}/ holds {count:,} cases, and not {manifest.cases:,}")
        return scenarios
    for name in (*manifest.files, *_cases_files(manifest.scenarios)):
        if not (folder / name).is_file():
            raise not_whole(folder, f"{name} is missing")
    return manifest.scenarios


@cache
def _survey(folder: Path) -> tuple[list[str], int]:
    """Reads the scenarios and counts the cases, for a manifest that does not list them."""
    scenarios, count = [], 0
    for path in sorted(folder.glob(f"{CASES}/[!.]*.zst")):
        cases = read_cases(path, _Listing).cases
        scenarios.append(ids.scenario_of(next(iter(cases))))
        count += sum(case != _NO_CASE for case in cases.values())
    return scenarios, count


def _cases_files(scenarios: Iterable[str]) -> list[str]:
    return [f"{CASES}/{cases_file(scenario)}" for scenario in scenarios]


def claim(folder: Path) -> Manifest | None:
    """Returns the manifest of the recording that is there. Refuses a folder of anything else."""
    writing.claim(folder, [])
    writing.reserve(folder.resolve())
    if os.path.lexists(folder / MANIFEST):
        try:
            return read_recording(folder).manifest
        except UserError as error:
            raise UserError(f"{error}. It stays as it is; move it, or use another --out") from None
    for path in (folder / SPECS, folder / CASES):
        if os.path.lexists(path):
            raise UserError(f"{path}: opconform did not write this; move it, or use another --out")
    return None


def spec_files(
    specs: Sequence[LoadedSpec], data: Mapping[str, Iterable[str]], folder: Path
) -> dict[str, Path]:
    """Maps names in the recording to the files to copy there. `data` has each operator's files.

    With them, the recording outlives a change to the specs.
    """

    def place(source: Path, name: str) -> str:
        """A spec that is read from the recording itself stays where it is."""
        with contextlib.suppress(ValueError):
            name = source.resolve().relative_to((folder / SPECS).resolve()).as_posix()
        return f"{SPECS}/{name}"

    files = {}
    for loaded in specs:
        stem, source = loaded.spec.op.replace("::", "__"), loaded.file.path
        # In a folder of its own, its data files cannot clash with another spec's.
        name = place(source, f"{stem}/{stem}.yaml" if data[loaded.spec.op] else f"{stem}.yaml")
        files[name] = source
        for each in data[loaded.spec.op]:
            files[os.path.normpath(Path(name).parent / each)] = Path(loaded.spec.folder, each)
    sets = {file.path: None for loaded in specs for file in loaded.set_files}
    return files | {place(path, f"sets/{n:03}-{path.name}"): path for n, path in enumerate(sets)}


def put_in_place(
    draft: Path, folder: Path, manifest: Manifest, sources: Mapping[str, Path], old: Manifest | None
) -> None:
    """Replaces the `old` recording by the cases in `draft` and by copies of the `sources`."""
    written = _written(folder, old) if old else {}
    files, copies = {}, []
    for name, source in sources.items():
        if source.resolve() == (folder / name).resolve():
            files[name] = written.get(name, "")  # it may be the user's only copy
            continue
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, draft / name)
        files[name] = _checksum(draft / name)
        copies.append(name)
    cases = _cases_files(manifest.scenarios)
    # Until the last file is in place, the manifest must not let a mixture pass for a recording.
    _write_manifest(folder, replace(manifest, cases=0, files=files | written))
    for name in (*copies, *sorted(written.keys() - files.keys())):
        path = folder / name
        if path.is_file() and _checksum(path) not in (written.get(name), files.get(name)):
            writing.move_aside(path)
        path.unlink(missing_ok=True)
    for name in (*copies, *cases):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).replace(folder / name)
    for path in {*folder.glob(f"{CASES}/*.zst")} - {folder / name for name in cases}:
        with contextlib.suppress(packed.Damaged):  # only a file of ours holds its own name
            packed.read(path, msgspec.Raw)
            path.unlink()
    _write_manifest(folder, replace(manifest, files=files))


def _written(folder: Path, manifest: Manifest) -> dict[str, str]:
    """Returns the checksums of what a recording put in specs/. One that is not known is empty."""
    names = [path.relative_to(folder).as_posix() for path in (folder / SPECS).rglob("*")]
    if manifest.scenarios:
        return {name: manifest.files[name] for name in names if name in manifest.files}
    # A file of cases is named OP.SCENARIO-HASH.zst, with a dot for the :: in an operator's name.
    ops = {path.stem.rpartition(".")[0].replace(".", "__") for path in folder.glob(f"{CASES}/*")}
    copies = [folder / SPECS / f"{op}.yaml" for op in ops]
    copies += folder.glob(f"{SPECS}/sets/[0-9][0-9][0-9]-*")
    return {name: "" for name in names if folder / name in copies}


def _checksum(path: Path) -> str:
    data = path.read_bytes()
    is_text = path.suffix.lower() in (".yaml", ".yml")
    return writing.checksum(path.name, data) if is_text else f"{zlib.crc32(data):08x}"


def _write_manifest(folder: Path, manifest: Manifest) -> None:
    text = msgspec.json.format(msgspec.json.encode(manifest)).decode()
    writing.write(folder / MANIFEST, text + "\n")
