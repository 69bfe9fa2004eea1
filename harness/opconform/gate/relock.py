"""The lock for a baseline whose entries have just been made to accept a run."""

from collections import defaultdict

from opconform.gate.baseline import Baseline
from opconform.gate.entry import Entry
from opconform.gate.environment import Environment, environments
from opconform.gate.index import Index
from opconform.gate.lock import Lock, Seen
from opconform.gate.scope import Scope
from opconform.gate.standing import Standings
from opconform.gate.worsening import changed_fact, worsening
from opconform.model.results import CaseResult, Run
from opconform.model.selector import scenario_of
from opconform.model.symptom import Symptom
from opconform.model.verdict import Verdict


def relock(baseline: Baseline, run: Run, prune: bool) -> Lock:
    """What the run says nothing of stays as it is in the baseline's old lock."""
    old = baseline.lock or Lock()
    scope, index = Scope(run, old), Index(baseline.accepted)
    dropped = set(scope.vanished) if prune else set()
    unselected = {case_id for info in run.scenarios.values() for case_id in info.unselected}

    def is_untouched(case_id: str) -> bool:
        scenario = scenario_of(case_id)
        return case_id in unselected or not (scenario in scope.ran or scenario in dropped)

    symptoms: dict[str, dict[str, Symptom]] = defaultdict(dict)
    for when in {entry.condition for entry in baseline.accepted} & old.symptoms.keys():
        symptoms[when] = {i: each for i, each in old.symptoms[when].items() if is_untouched(i)}
    unchecked = {
        case_id: kinds for case_id, kinds in old.unchecked.items() if is_untouched(case_id)
    }
    for environment, cases in environments(run):
        standings = Standings(baseline, environment, index)
        applies = [entry.applies_in(environment) for entry in baseline.accepted]
        for case in cases:
            untried = case.verdict is Verdict.NOT_RUN
            if kinds := old.unchecked.get(case.id) if untried else standings.unchecked(case):
                unchecked[case.id] = kinds
            for row in index.of_case(case.id):
                entry = baseline.accepted[row.number]
                symptom = standings.recorded(entry, case)
                if applies[row.number]:
                    symptom = _to_record(symptom, entry, case, standings)
                if symptom is not None and symptom != Symptom():
                    symptoms[entry.condition][case.id] = symptom
    scenarios = {name: seen for name, seen in old.scenarios.items() if name not in dropped}
    return Lock(
        environment=Environment.of_header(run.header),
        scenarios=scenarios | _seen(run),
        symptoms={when: found for when, found in symptoms.items() if found},
        unchecked=unchecked,
    )


def _to_record(
    old: Symptom | None, entry: Entry, case: CaseResult, standings: Standings
) -> Symptom | None:
    """The old record while it is as good as the new, so that noise changes no file."""
    new = case.symptom
    if old is None or new is None:
        return old if new is None and entry.verdict is Verdict.DIVERGE else new
    if standings.frees_values(entry, case):
        return new if changed_fact(old, new, laws=False) else old
    return new if worsening(old, new) or worsening(new, old) else old


def _seen(run: Run) -> dict[str, Seen]:
    ids: dict[str, list[str]] = defaultdict(list)
    for case in run.cases:
        ids[scenario_of(case.id)].append(case.id)
    is_sample = run.header.settings.depth == "quick"
    return {
        name: Seen.of(info, [*ids[name], *info.unselected] if is_sample or info.drawn else ())
        for name, info in run.scenarios.items()
        if name in ids
    }
