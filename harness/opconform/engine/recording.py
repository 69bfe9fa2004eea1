"""A reference's expectations as a portable folder: writing one, and judging by one."""

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from opconform import __version__
from opconform.engine.manifest import (
    CASES,
    FORMAT,
    MANIFEST,
    SPECS,
    Manifest,
    Recording,
    cases_file,
)
from opconform.engine.options import RunOptions
from opconform.engine.recorded import Recorded
from opconform.engine.recorder import Recorder
from opconform.engine.selection import Selection
from opconform.errors import UserError
from opconform.files import packed, writing
from opconform.gate.environment import this_platform
from opconform.model.results import BackendInfo
from opconform.sources.gradients import with_gradients
from opconform.sources.loading import LoadedSpec
from opconform.sources.matrix import Plan, Point
from opconform.workers.host.choice import Choice


class Entry(Struct):
    """One scenario's file."""

    digest: str
    cases: dict[str, Recorded | None]  # by id; None where the combination yields no case


class RecordedReference:
    def __init__(self, recording: Recording) -> None:
        self._folder, manifest = recording.folder, recording.manifest
        self.info: BackendInfo = manifest.reference
        self.device = manifest.device

    def expectations(self, plan: Plan, points: Sequence[Point]) -> Iterator[Recorded]:
        cases = self._entry(plan).cases
        for id in map(plan.id_of, points):
            if id not in cases:
                raise self._lacks(f"does not hold {id}")
            if case := cases[id]:
                yield case

    def _entry(self, plan: Plan) -> Entry:
        path = self._folder / CASES / cases_file(plan.id)
        try:
            entry = packed.read(path, Entry)
        except FileNotFoundError:
            raise self._lacks(f"does not hold {plan.id}") from None
        except OSError as error:
            raise UserError(f"{path}: {error.strerror}") from None
        except packed.Damaged as error:
            raise UserError(
                f"{path}: is damaged ({error}); it must be copied as a binary file"
            ) from None
        if entry.digest != plan.digest:
            raise self._lacks(f"was made from another version of {plan.id}")
        return entry

    def _lacks(self, what: str) -> UserError:
        return UserError(f"the recording {self._folder} {what}; record again, or select less")

    def make_sure(self, cases: Sequence[Recorded]) -> None:
        """Each answer was given twice when it was recorded."""

    def save(self) -> None:
        """A run never changes a recording."""

    def close(self) -> None:
        """No process was started."""


def record(
    recorder: Recorder,
    options: RunOptions,
    specs: Sequence[LoadedSpec],
    show: Callable[[int, int, int], None],
) -> tuple[int, list[Recorded]]:
    """Returns how many cases there are, and those on which the reference cannot be trusted.

    `show` hears how many scenarios are done, of how many, and how many cases those have.
    An earlier recording in the folder stays until this one is whole.
    """
    folder, draft = options.out, options.out / f".draft-{os.getpid()}"
    _claim(folder)
    selection = Selection(options.selection, options.settings.depth, caches=False)
    plans = [plan for loaded in specs for plan in loaded.plans]
    plans = with_gradients(plans) if options.gradients else plans
    count, failing = 0, []
    try:
        (draft / CASES).mkdir(parents=True)
        for done, plan in enumerate(plans, 1):
            cases = _write_scenario(recorder, plan, selection.points(plan, {}), draft)
            count += len(cases)
            # A scenario for a device that the reference lacks is run only by a candidate with it.
            if all(map(recorder.supervisor.has, plan.scenario.features)):
                failing += [c for c in cases if c.objection and c.objection.verdict.fails]
            show(done, len(plans), count)
        if not count:
            raise UserError("the selection holds no case")
        _copy_specs(specs, draft / SPECS)
        _put_in_place(draft, folder, _manifest(recorder, options, count))
    except OSError as error:
        raise UserError(
            f"{error.filename or folder}: cannot be written: {error.strerror}"
        ) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return count, failing


def _claim(folder: Path) -> None:
    writing.claim(folder, [])
    writing.reserve(folder.resolve())
    for path in (folder / SPECS, folder / CASES):
        if os.path.lexists(path) and not (folder / MANIFEST).is_file():
            raise UserError(f"{path}: opconform did not write this; move it, or use another --out")


def _write_scenario(
    recorder: Recorder, plan: Plan, points: Sequence[Point], draft: Path
) -> list[Recorded]:
    found: list[Recorded | None] = []
    for batch in recorder.record_points(plan, points, all_precise=True):
        recorder.repeat([case for case in batch if case])
        found += batch
    if points:
        entry = Entry(plan.digest, dict(zip(map(plan.id_of, points), found, strict=True)))
        packed.write(draft / CASES / cases_file(plan.id), entry, level=9)
    return [case for case in found if case]


def _copy_specs(specs: Sequence[LoadedSpec], folder: Path) -> None:
    """With them, the recording outlives a change to the specs."""
    (folder / "sets").mkdir(parents=True)
    for loaded in specs:
        shutil.copyfile(loaded.file.path, folder / f"{loaded.spec.op.replace('::', '__')}.yaml")
    for number, file in enumerate({file: None for loaded in specs for file in loaded.set_files}):
        shutil.copyfile(file.path, folder / "sets" / f"{number:03}-{file.path.name}")


def _manifest(recorder: Recorder, options: RunOptions, cases: int) -> Manifest:
    process = recorder.supervisor.process
    assert isinstance(options.reference, Choice)
    return Manifest(
        format=FORMAT,
        opconform=__version__,
        reference=options.reference.info(process.hello),
        device=process.hello.device,
        platform=this_platform(),
        selection=tuple(map(str, options.selection)),
        depth=options.settings.depth,
        cases=cases,
    )


def _put_in_place(draft: Path, folder: Path, manifest: Manifest) -> None:
    text = msgspec.json.format(msgspec.json.encode(manifest)).decode()
    writing.write(folder / MANIFEST, text + "\n")
    for name in (SPECS, CASES):
        if os.path.lexists(folder / name):
            (folder / name).rename(draft / f"old-{name}")
        (draft / name).rename(folder / name)
