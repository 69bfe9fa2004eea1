"""Finds what changed between two runs of one backend, in the cases that both have."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from opconform.core.results import CaseResult, Run
from opconform.core.verdict import Verdict
from opconform.gate.environment import Environment
from opconform.gate.lock import Seen
from opconform.gate.worsening import worsening


class Change(NamedTuple):
    spec: str
    before: str
    after: str
    cases: int
    example: str


class Changes(NamedTuple):
    groups: dict[str, list[Change]]  # by heading
    apart: int  # cases that only one run has, or whose scenario changed


def of_pair(runs: Sequence[Run]) -> Changes | None:
    """Returns the changes, or None unless these are two runs of one backend."""
    if len(runs) != 2 or runs[0].header.candidate.name != runs[1].header.candidate.name:
        return None
    before, after = runs
    earlier = {case.id: case for case in before.cases}
    latest = max((case.edition for case in before.cases), default=1)
    seen = {name: Seen.of(info, edition=latest) for name, info in before.scenarios.items()}
    same_cpu = Environment.of_header(after.header).has_cpu_of(Environment.of_header(before.header))
    found: dict[str, dict[tuple[str, str, str], list[tuple[str, str]]]] = {
        heading: defaultdict(list) for heading in ("Broke", "Worse", "Fixed", "Changed")
    }
    shared = 0
    for case in after.cases:
        old, name = earlier.get(case.id), case.scenario
        info = after.scenarios.get(name)
        if old is None or old.edition != case.edition:
            continue
        if info and name in seen and not seen[name].had(case, info):
            continue
        shared += 1
        heading, how = _change(old, case, same_cpu)
        if heading:
            found[heading][case.spec, _state(old), _state(case)].append((case.id, how))
    groups = {
        heading: [
            Change(spec, was, cases[0][1] or now, len(cases), cases[0][0])
            for (spec, was, now), cases in rows.items()
        ]
        for heading, rows in found.items()
    }
    return Changes(groups, len(before.cases) + len(after.cases) - 2 * shared)


def _change(old: CaseResult, new: CaseResult, same_cpu: bool) -> tuple[str, str]:
    """Returns a heading if the case changed, and says how where its verdict does not tell."""
    if (old.verdict, old.kinds) != (new.verdict, new.kinds):
        if old.verdict is Verdict.MATCH:
            return "Broke", ""
        return "Fixed" if new.verdict is Verdict.MATCH else "Changed", ""
    if old.symptom and new.symptom and (how := worsening(old.symptom, new.symptom, same_cpu)):
        return "Worse", how
    if lost := [kind for kind in new.unchecked if kind not in old.unchecked]:
        return "Worse", f"not checked: {', '.join(lost)}"
    return "", ""


def _state(case: CaseResult) -> str:
    return " + ".join(case.kinds) or str(case.verdict)
