"""Reads a recording, which is a folder of expectations. docs/recording.md has the format."""

import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from opconform.cases.gradient_plans import TrackedPlan, with_gradients
from opconform.cases.loading import LoadedSpec
from opconform.cases.plan import Plan, Point
from opconform.core import ids
from opconform.core.results import BackendInfo
from opconform.errors import UserError, unknown_format
from opconform.files import packed, yaml
from opconform.files.yaml import Problem
from opconform.reference.stored import StoredExpectation

FORMAT = 1
MANIFEST, SPECS, CASES = "recording.json", "specs", "cases"
T = TypeVar("T")
_NO_CASE = msgspec.Raw(msgspec.msgpack.encode(None))


class Manifest(Struct, frozen=True):
    format: int
    opconform: str
    reference: BackendInfo
    device: str
    platform: str
    selection: tuple[str, ...]
    depth: str
    cases: int  # 0 while the files are being replaced
    # The first release wrote neither of these.
    scenarios: tuple[str, ...] = ()  # each has a file in cases/
    files: dict[str, str] = {}  # those in specs/, with their checksums


@dataclass(frozen=True)
class Recording:
    folder: Path
    manifest: Manifest

    @property
    def name(self) -> str:
        """Returns the recorded backend's name, so that one baseline serves both."""
        return self.manifest.reference.name


def cases_file(scenario: str) -> str:
    """Returns a file name that is the scenario's own on any file system."""
    readable = re.sub(r"\W+", ".", scenario, flags=re.ASCII)[:100]
    return f"{readable}-{zlib.crc32(scenario.encode()):08x}.zst"


def read_recording(folder: Path) -> Recording:
    path = folder / MANIFEST
    if not path.is_file():
        raise UserError(f"{folder}: has no {MANIFEST}; is it the --out of `opconform record`?")
    try:
        content = msgspec.json.decode(yaml.read_text(path), type=dict[str, Any])
        if (found := content.get("format", FORMAT)) != FORMAT:
            raise unknown_format(path, found, FORMAT)
        return Recording(folder, msgspec.convert(content, Manifest))
    except msgspec.DecodeError as error:
        raise UserError(f"{path}: is damaged: {error}") from None


class RecordedScenario(Struct):
    """Holds the contents of one file in cases/."""

    digest: str
    cases: dict[str, StoredExpectation | None]  # by id; None where the combination yields no case


class RecordedReference:
    def __init__(self, recording: Recording) -> None:
        self._folder, manifest = recording.folder, recording.manifest
        self.info: BackendInfo = manifest.reference
        self.device = manifest.device
        self._scenarios = set(_whole_scenarios(recording))
        self._has_data_files = bool(manifest.files)  # the first release did not copy them

    def expectations(
        self, plan: Plan, points: Sequence[Point], rough: bool = False
    ) -> Iterator[StoredExpectation]:
        if isinstance(plan, TrackedPlan) and self._predates(plan):
            return
        cases = self._scenario(plan).cases
        for point in points:
            if (id := plan.id_of(point)) not in cases:
                raise self._lacks(f"does not hold {id}")
            if case := cases[id]:
                self._check_data(plan, point, case)
                yield case

    def _predates(self, plan: TrackedPlan) -> bool:
        """Tells whether the gradients were recorded by a release that had no tracked cases."""
        return plan.id not in self._scenarios and plan.sibling in self._scenarios

    def _scenario(self, plan: Plan) -> RecordedScenario:
        if plan.id not in self._scenarios:
            raise self._lacks(f"does not hold {plan.id}")
        entry = _read_cases(self._folder / CASES / cases_file(plan.id), RecordedScenario)
        if entry.digest != plan.digest:
            raise self._lacks(f"was made from another version of {plan.id}")
        return entry

    def _check_data(self, plan: Plan, point: Point, case: StoredExpectation) -> None:
        """Refuses a case whose data files have changed, which its scenario's digest cannot show."""
        if not plan.spec.folder:
            return
        if not self._has_data_files and Path(plan.spec.folder).parent == self._folder.resolve():
            return
        try:
            stored = plan.data_files(point)
        except Problem as problem:
            raise self._lacks(
                f"was made from other data for {plan.id}: {problem.message}"
            ) from None
        recorded = [tensor.storage for _, tensor in case.expectation.case.call.tensors()]
        for name, storage in stored.items():
            if storage not in recorded:
                raise self._lacks(f"was made from another version of {name}, for {plan.id}")

    def _lacks(self, what: str) -> UserError:
        return UserError(f"the recording {self._folder} {what}; record again, or select less")

    def refine(self, cases: Sequence[StoredExpectation]) -> None:
        """Does nothing, since each expectation was refined when it was recorded."""

    def key_of(self, plan: Plan) -> bytes:
        return b""

    def make_sure(self, cases: Sequence[StoredExpectation]) -> None:
        """Does nothing, since each answer was given twice when it was recorded."""

    def save(self) -> None:
        """Does nothing, since a run never changes a recording."""

    def close(self) -> None:
        """Does nothing, since no process was started."""


def check_specs(
    recording: Recording, is_selected: Callable[[str], bool], specs: Sequence[LoadedSpec]
) -> None:
    """Refuses a recording whose own specs no longer have each selected scenario that it holds."""
    present = {plan.id for loaded in specs for plan in with_gradients(loaded.plans)}
    for scenario in _whole_scenarios(recording):
        if scenario not in present and is_selected(ids.spec_of(scenario)):
            raise _not_whole(recording.folder, f"no spec in it has {scenario}")


class _Listing(Struct):
    """Reads a RecordedScenario, but leaves its cases packed."""

    cases: dict[str, msgspec.Raw]


def _read_cases(path: Path, kind: type[T]) -> T:
    try:
        return packed.read(path, kind)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    except packed.Damaged as error:
        raise UserError(
            f"{path}: is damaged ({error}); it must be copied as a binary file"
        ) from None


def _not_whole(folder: Path, why: str) -> UserError:
    return UserError(f"the recording {folder} is not whole: {why}; restore it, or record again")


def _whole_scenarios(recording: Recording) -> Sequence[str]:
    """Returns the ids of its scenarios. Raises UserError if it has lost a file."""
    folder, manifest = recording.folder, recording.manifest
    if not manifest.cases:
        raise _not_whole(folder, "`opconform record` was stopped while it replaced the files")
    if not manifest.scenarios:
        scenarios, count = _survey(folder)
        if count != manifest.cases:
            raise _not_whole(folder, f"{CASES}/ holds {count:,} cases, and not {manifest.cases:,}")
        return scenarios
    for name in (*manifest.files, *cases_files(manifest.scenarios)):
        if not (folder / name).is_file():
            raise _not_whole(folder, f"{name} is missing")
    return manifest.scenarios


@cache
def _survey(folder: Path) -> tuple[list[str], int]:
    """Reads the scenarios and counts the cases, for a manifest that does not list them."""
    scenarios, count = [], 0
    for path in sorted(folder.glob(f"{CASES}/[!.]*.zst")):
        cases = _read_cases(path, _Listing).cases
        scenarios.append(ids.scenario_of(next(iter(cases))))
        count += sum(case != _NO_CASE for case in cases.values())
    return scenarios, count


def cases_files(scenarios: Iterable[str]) -> list[str]:
    return [f"{CASES}/{cases_file(scenario)}" for scenario in scenarios]
