"""A reference's expectations as a portable folder: writing one, and judging by one."""

import os
import shutil
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from opconform import __version__
from opconform.cases.gradient_plans import with_gradients
from opconform.cases.loading import LoadedSpec
from opconform.cases.plan import Plan, Point
from opconform.core import ids
from opconform.core.results import BackendInfo
from opconform.errors import UserError
from opconform.files import packed
from opconform.files.yaml import Problem
from opconform.gate.environment import this_platform
from opconform.reference import recording_files
from opconform.reference.manifest import CASES, FORMAT, Manifest, Recording, cases_file
from opconform.reference.oracle import Oracle
from opconform.reference.stored import StoredExpectation
from opconform.run.options import RunOptions
from opconform.run.selection import Selection
from opconform.workers.host.choice import Choice


class Entry(Struct):
    """One scenario's file."""

    digest: str
    cases: dict[str, StoredExpectation | None]  # by id; None where the combination yields no case


class RecordedReference:
    def __init__(self, recording: Recording) -> None:
        self._folder, manifest = recording.folder, recording.manifest
        self.info: BackendInfo = manifest.reference
        self.device = manifest.device
        self._scenarios = set(recording_files.whole_scenarios(recording))
        self._has_data_files = bool(manifest.files)  # the first release did not copy them

    def expectations(self, plan: Plan, points: Sequence[Point]) -> Iterator[StoredExpectation]:
        cases = self._entry(plan).cases
        for point in points:
            if (id := plan.id_of(point)) not in cases:
                raise self._lacks(f"does not hold {id}")
            if case := cases[id]:
                self._check_data(plan, point, case)
                yield case

    def _entry(self, plan: Plan) -> Entry:
        if plan.id not in self._scenarios:
            raise self._lacks(f"does not hold {plan.id}")
        entry = recording_files.read_cases(self._folder / CASES / cases_file(plan.id), Entry)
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

    def make_sure(self, cases: Sequence[StoredExpectation]) -> None:
        """Each answer was given twice when it was recorded."""

    def save(self) -> None:
        """A run never changes a recording."""

    def close(self) -> None:
        """No process was started."""


def check_specs(recording: Recording, options: RunOptions, specs: Sequence[LoadedSpec]) -> None:
    """Refuses a recording whose own specs no longer have each selected scenario that it holds."""
    present = {plan.id for loaded in specs for plan in with_gradients(loaded.plans)}
    for scenario in recording_files.whole_scenarios(recording):
        if scenario not in present and options.selects_spec(ids.spec_of(scenario)):
            raise recording_files.not_whole(recording.folder, f"no spec in it has {scenario}")


def record(
    oracle: Oracle,
    options: RunOptions,
    specs: Sequence[LoadedSpec],
    show: Callable[[int, int, int], None],
) -> tuple[int, list[StoredExpectation]]:
    """Returns how many cases there are, and those on which the reference cannot be trusted.

    `show` hears how many scenarios are done, of how many, and how many cases those have.
    An earlier recording in the folder stays until this one is whole.
    """
    folder, draft = options.out, options.out / f".draft-{os.getpid()}"
    old = recording_files.claim(folder)
    selection = Selection(options.selection, options.settings.depth, caches=False)
    plans = [plan for loaded in specs for plan in loaded.plans]
    plans = with_gradients(plans) if options.gradients else plans
    count, failing, scenarios = 0, [], []
    data: dict[str, set[str]] = defaultdict(set)  # the files that each operator reads
    try:
        (draft / CASES).mkdir(parents=True)
        for done, plan in enumerate(plans, 1):
            points = selection.points(plan, {})
            cases = _write_scenario(oracle, plan, points, draft)
            if points:
                scenarios.append(plan.id)
            # A run looks at every point, to choose those of its depth.
            for point in plan.points() if plan.spec.folder and selection.has(plan) else ():
                data[plan.spec.op].update(plan.data_files(point))
            count += len(cases)
            # A scenario for a device that the reference lacks is run only by a candidate with it.
            if all(map(oracle.supervisor.has, plan.scenario.features)):
                failing += [c for c in cases if c.objection and c.objection.verdict.fails]
            show(done, len(plans), count)
        if not count:
            raise UserError("the selection holds no case")
        sources = recording_files.spec_files(specs, data, folder)
        manifest = _manifest(oracle, options, count, scenarios)
        recording_files.put_in_place(draft, folder, manifest, sources, old)
    except OSError as error:
        raise UserError(
            f"{error.filename or folder}: cannot be written: {error.strerror}"
        ) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return count, failing


def _write_scenario(
    oracle: Oracle, plan: Plan, points: Sequence[Point], draft: Path
) -> list[StoredExpectation]:
    found: list[StoredExpectation | None] = []
    for batch in oracle.record_points(plan, points, all_precise=True):
        oracle.repeat([case for case in batch if case])
        found += batch
    if points:
        entry = Entry(plan.digest, dict(zip(map(plan.id_of, points), found, strict=True)))
        packed.write(draft / CASES / cases_file(plan.id), entry, level=9)
    return [case for case in found if case]


def _manifest(oracle: Oracle, options: RunOptions, cases: int, scenarios: list[str]) -> Manifest:
    process = oracle.supervisor.process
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
        scenarios=tuple(scenarios),
    )
