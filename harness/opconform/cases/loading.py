"""Loads and checks specs, and makes a plan for each scenario."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from opconform.cases.plan import Plan
from opconform.errors import UserError
from opconform.files.yaml import Problem
from opconform.spec.files import Sets, SpecFile, find_files
from opconform.spec.records import Spec
from opconform.spec.sets import Member, members
from opconform.spec.validation import check_rules, check_spec


@dataclass(frozen=True)
class LoadedSpec:
    """Holds a spec and its plans, including those of the shared sets that it uses."""

    file: SpecFile
    spec: Spec
    members: list[Member]
    plans: list[Plan]
    set_files: list[SpecFile]  # of the sets that it uses

    @cached_property
    def case_count(self) -> int:
        """Counts the cases by building each, since some mistakes show in one combination only."""
        return self.built_cases(most=None)

    def built_cases(self, most: int | None) -> int:
        """Builds the first few cases of each scenario, or all, and returns how many there were."""
        total = 0
        for member, plan in zip(self.members, self.plans, strict=True):
            with self.file.located(member), np.errstate(all="ignore"):
                build = plan.footprint if plan.scenario.large else plan.case
                points = plan.points() if most is None else plan.points_as_they_come()
                count = sum(1 for _ in itertools.islice(filter(None, map(build, points)), most))
                if not count and not member.set:
                    raise Problem("no combination of its matrix yields a case")
            total += count
        return total


def load_specs(
    locations: Sequence[str],
    wanted: Callable[[str], bool] = lambda _op: True,
    build_bundled: bool = False,
    build_own: bool = True,
    most_built: float = math.inf,
) -> list[LoadedSpec]:
    """Returns the wanted specs, sorted by name. One error lists what is wrong in every file.

    Building every case of a spec finds more mistakes, and takes time. Where that would be more
    than `most_built` cases in all, only the first of each scenario is built.
    """
    errors: dict[str, None] = {}

    @contextmanager
    def noted() -> Iterator[None]:
        try:
            yield
        except UserError as error:
            errors[str(error)] = None

    # A bundled spec has its operator's name, so the others need not even be read.
    files = [file for file in find_files(locations) if not file.bundled or wanted(file.op)]
    documents = {}
    for file in files:
        with noted():
            documents[file] = file.document
    sets = Sets([file for file in documents if not file.bundled])
    loaded: dict[str, LoadedSpec] = {}
    for file, spec in documents.items():
        if isinstance(spec, Spec) and wanted(spec.op):
            with noted():
                if spec.op in loaded:
                    raise UserError(
                        f'{file.path}: "{spec.op}" already has a spec, {loaded[spec.op].file.path}'
                    )
                loaded[spec.op] = _load(file, spec, sets)
    built = [
        each for each in loaded.values() if (build_bundled if each.file.bundled else build_own)
    ]
    are_few = sum(plan.weight() for each in built for plan in each.plans) <= most_built
    for each in built:
        with noted():
            _ = each.case_count if are_few else each.built_cases(most=1)
    if errors:
        raise UserError("\n".join(errors))
    return [loaded[op] for op in sorted(loaded)]


def _load(file: SpecFile, spec: Spec, sets: Sets) -> LoadedSpec:
    with file.located():
        check_spec(spec)
        found = members(spec, sets)
        if not found:
            raise Problem('the spec has no scenario; add "scenarios" or "use"')
    plans = []
    for member in found:
        with file.located(member):
            plan = Plan(spec, member.name, member.scenario)
            known = {"out", "overload", *plan.checks.arguments}
            earlier = ["earlier"] if member.scenario.twice else []
            check_rules(member.scenario, {*known, *earlier, *plan.axes, *member.scenario.let})
        plans.append(plan)
    with file.located():
        check_rules(spec, known)
    return LoadedSpec(file, spec, found, plans, sets.files_behind(spec))
