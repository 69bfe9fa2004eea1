"""Shrinks the failures of a derived spec, or else searches beyond it. Finds join the spec."""

import contextlib
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from opconform.cases.plan import Plan
from opconform.check import rules
from opconform.check.derive import Derived, smooth_scenarios
from opconform.check.probes import form_of
from opconform.check.rules import Room
from opconform.core import ids, trees
from opconform.core.results import CaseResult, Find
from opconform.core.verdict import BLAMED, Verdict
from opconform.diagnose.keys import search_key
from opconform.files import yaml
from opconform.run.options import RunOptions
from opconform.run.runner import Runner
from opconform.search.domain import Domain
from opconform.search.draft import Draft, described
from opconform.search.drawn_runner import DrawnRunner
from opconform.search.known import Known
from opconform.search.searcher import Search
from opconform.spec.arguments import build_argument
from opconform.spec.files import read_document
from opconform.spec.records import Gradient, Scenario, Spec

_SECONDS = 2  # for drawing, and for shrinking each failure
_MOST_DRAWS, _AT_ONCE = 200, 5
_MOST_SHRUNK = 2


class Explored(NamedTuple):
    spec: Spec  # with a scenario for each find
    results: list[CaseResult]  # of those scenarios, and of drawn calls that failed only at times
    drawn: int


def explore(
    derived: Derived, results: list[CaseResult], options: RunOptions, runner: Runner
) -> Explored:
    failing = [each for each in results if each.verdict in BLAMED]
    drawn: list[CaseResult] = []
    with contextlib.closing(DrawnRunner(options, runner)) as drawn_runner:
        if failing:
            found = list(_shrunk(derived, failing, drawn_runner))
        else:
            found, drawn = _searched(derived, drawn_runner, options.gradients)
    spec, more = derived.spec, [each for each in drawn if each.verdict in BLAMED and each.unstable]
    for name, scenario in dict(found).items():
        for case in runner.reference.expectations(Plan(spec, name, scenario), [{}]):
            # A reference that squeezes its result gives another rank where a size is 1.
            is_alike = scenario.gradient or form_of(case.expectation.outcome) == derived.form
            if is_alike and derived.vetting.is_fair(case.expectation):
                (result,) = runner.compare([case], lambda each: each.id, controls=True)
                if result.verdict in BLAMED:
                    spec = replace(spec, scenarios=spec.scenarios | {name: scenario})
                    more.append(result)
    if not more:  # a crash or a hang is a failure, whatever the reference makes of the call
        more = [each for each in drawn if each.verdict in (Verdict.CRASH, Verdict.TIMEOUT)]
    return Explored(spec, more, len(drawn))


def _search(spec: Spec, names: list[str], runner: DrawnRunner) -> Search:
    domain = Domain([Plan(spec, name, spec.scenarios[name]) for name in names])
    return Search(domain, runner, Known([], lambda _: False), time.time() + _SECONDS)


def _searched(
    derived: Derived, runner: DrawnRunner, gradients: bool
) -> tuple[list[tuple[str, Scenario]], list[CaseResult]]:
    spec = derived.spec
    finds: list[Find] = []
    drawn: list[CaseResult] = []
    # Each draw is judged by the spec's tolerance, so it starts from a scenario that has no other.
    if names := [name for name in smooth_scenarios(spec) if spec.scenarios[name].tolerance is None]:
        search, deadline = _search(spec, names, runner), time.time() + _SECONDS
        for first in range(0, _MOST_DRAWS, _AT_ONCE):
            drawn += search.run(0, range(first, first + _AT_ONCE), gradients, finds.append)
            if finds or time.time() > deadline:
                break
    found = []
    for name, scenario in map(_scenario_in, finds):
        sizes = [n for x in trees.leaves(list(scenario.args.values()), dict) for n in x["shape"]]
        room = Room.for_length(max(sizes, default=1))
        found.append((name, replace(scenario, tolerance=rules.tolerance(derived.accuracy, room))))
    return found, drawn


def _shrunk(
    derived: Derived, failing: list[CaseResult], runner: DrawnRunner
) -> Iterator[tuple[str, Scenario]]:
    """Shrinks the plainest of the failures that are alike, under its own scenario's rules."""
    calls = {case.id: case.expectation.case.call for case in derived.cases}
    # No scenario can state a tracked case.
    steady = [e for e in failing if e.evidence and not (e.unstable or calls[e.id].tracked)]
    plainest: dict[str, CaseResult] = {}
    for result in sorted(steady, key=lambda each: each.evidence.size if each.evidence else 0):
        plainest.setdefault(search_key(result), result)
    for result in list(plainest.values())[:_MOST_SHRUNK]:
        spec, name, backward = derived.spec, ids.name_of(result.id), calls[result.id].backward
        name = name.removesuffix("_gradient") if backward else name
        own = spec.scenarios[name]
        draft = _draft(Plan(spec, name, own), ids.labels_of(result.id))
        if backward:
            of = list(dict.fromkeys(map(ids.argument_of, backward.of)))
            draft = draft._replace(gradient=Gradient(of=of, cotangent=backward.layout))  # type: ignore[arg-type]
        alone = replace(
            spec,
            tolerance=own.tolerance or spec.tolerance,
            unspecified=spec.unspecified + own.unspecified,
            scenarios={name: replace(own, unspecified=[])},
        )
        if find := _search(alone, [name], runner).shrink(draft):
            found, scenario = _scenario_in(find)
            doc = f"The smallest call that fails as {result.id} does."
            yield (
                found,
                replace(scenario, doc=doc, tolerance=own.tolerance, unspecified=own.unspecified),
            )


def _draft(plan: Plan, labels: dict[str, str]) -> Draft:
    """Describes the call of one of a spec's cases, with the seeds that its id gives it."""
    point = {axis: labels[axis] for axis in plan.axes}
    args: dict[str, Any] = {}

    def seeded(name: str, value: Any) -> Any:
        is_tensor = isinstance(value, dict)
        return {"seed": f"{plan.id_of(point)}:{name}"} | value if is_tensor else value

    def make(name: str, value: Any, earlier: dict[str, Any]) -> Any:
        value = trees.mapped_by_name(seeded, name, value)
        built = build_argument(value, "", earlier)
        args[name] = described(value, built, 0)
        return built

    plan.steps.fill(point, make)
    return Draft(plan.signatures[0], args)


def _scenario_in(find: Find) -> tuple[str, Scenario]:
    document = read_document(yaml.parse(find.head + find.scenario, Path("found")))
    ((name, scenario),) = document.scenarios.items()
    return f"found_{name}", scenario
