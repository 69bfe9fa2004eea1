"""What a baseline makes of one case. Acceptance is exact: a case that is fixed fails too."""

from enum import Enum
from functools import cached_property
from typing import NamedTuple

from opconform.gate.baseline import Baseline
from opconform.gate.entry import HANGS, Entry
from opconform.gate.environment import Environment
from opconform.gate.index import Index
from opconform.gate.lock import Lock
from opconform.gate.worsening import changed_fact, is_gross, worsening
from opconform.model.results import CaseResult, ScenarioInfo
from opconform.model.symptom import Symptom
from opconform.model.verdict import Kind, Verdict


class Standing(Enum):
    """The values are the headings in reports."""

    FINE = "as expected"
    ACCEPTED = "accepted"
    NEW = "new failures"
    WORSE = "accepted failures that got worse"
    CHANGED = "failures that changed kind"
    LOST = "cases that became unsupported"
    UNCHECKED = "cases that are checked less than before"
    FIXED = "accepted differences that are fixed"
    UPGRADED = "failures in new or changed scenarios (not regressions)"

    @cached_property
    def fails(self) -> bool:
        return self not in (Standing.FINE, Standing.ACCEPTED)


class Assessment(NamedTuple):
    standing: Standing
    entry: Entry | None = None  # that accepts the case
    detail: str = ""  # how it got worse


class Standings:
    def __init__(
        self, baseline: Baseline | None, environment: Environment, index: Index | None = None
    ) -> None:
        self._baseline, self._environment = baseline, environment
        self._entries = baseline.accepted if baseline else ()
        self._applies = [entry.applies_in(environment) for entry in self._entries]
        self._index = index or Index(self._entries)
        self._strict = baseline is not None and baseline.is_strict
        self._lock = (baseline and baseline.lock) or Lock()
        recorded = self._lock.environment
        self._same_cpu = recorded is None or environment.has_cpu_of(recorded)
        self._hangs: dict[str, Entry | None] = {}

    def of(self, case: CaseResult, scenario: ScenarioInfo) -> Standing:
        return self.assess(case, scenario).standing

    def assess(self, case: CaseResult, scenario: ScenarioInfo) -> Assessment:
        if case.known:
            return Assessment(Standing.ACCEPTED)
        if self._baseline is None or case.verdict is Verdict.ERROR:
            # A traced model needs each of its calls, so there `unsupported` is a failure too.
            fails = case.verdict is not Verdict.MATCH if scenario.origin else case.verdict.fails
            return Assessment(Standing.NEW if fails else Standing.FINE)
        rows = self._index.of_case(case.id)
        entries = [self._entries[row.number] for row in rows if self._applies[row.number]]
        seen = self._lock.scenarios.get(scenario.scenario)
        if self._baseline.lock and not (seen and seen.had(case.id, scenario)):
            entries = [] if scenario.origin else entries  # each traced call is accepted apart
            return Assessment(self._of_unseen(case, entries, scenario_is_new=seen is None))
        assessment = self._of_seen(case, entries)
        if self._strict and not assessment.standing.fails:
            before = self._lock.unchecked.get(case.id, ())
            if lost := [kind for kind in self.unchecked(case) if kind not in before]:
                return Assessment(Standing.UNCHECKED, detail=f"not checked: {', '.join(lost)}")
        return assessment

    def unchecked(self, case: CaseResult) -> tuple[Kind, ...]:
        """What this case could not show, though the backends can in general."""
        return tuple(kind for kind in case.unchecked if kind not in self._blind)

    @cached_property
    def _blind(self) -> tuple[Kind, ...]:
        return self._environment.blind

    def _of_unseen(self, case: CaseResult, entries: list[Entry], scenario_is_new: bool) -> Standing:
        if case.verdict is not Verdict.UNSUPPORTED:
            return Standing.UPGRADED if case.verdict.fails else Standing.FINE
        # It may have matched since the baseline was made, and the gate cannot know.
        if self._strict:
            expected = any(entry.describes(case) for entry in entries)
        else:
            expected = scenario_is_new or bool(entries)
        return Standing.FINE if expected else Standing.UPGRADED

    def _of_seen(self, case: CaseResult, entries: list[Entry]) -> Assessment:
        worse = ""
        for entry in entries:
            if self._fits(entry, case):
                if not (how := self.worsening(entry, case)):
                    return Assessment(Standing.ACCEPTED, entry)
                worse = how
        if worse:
            return Assessment(Standing.WORSE, detail=worse)
        if case.verdict is Verdict.NOT_RUN and (hang := self.hang_in(case.spec)):
            return Assessment(Standing.ACCEPTED, hang)
        if case.verdict is Verdict.MATCH:
            return Assessment(Standing.FIXED if entries else Standing.FINE)
        if case.verdict is Verdict.UNSUPPORTED:
            return Assessment(Standing.LOST)
        failed_before = any(entry.verdict.fails for entry in entries)
        return Assessment(Standing.CHANGED if failed_before else Standing.NEW)

    def hang_in(self, spec: str) -> Entry | None:
        """Where hangs are accepted, the sharding decides which of the other cases are tried."""
        if spec not in self._hangs:
            rows = self._index.of_spec(spec)
            entries = (self._entries[row.number] for row in rows if self._applies[row.number])
            self._hangs[spec] = next((entry for entry in entries if entry.verdict in HANGS), None)
        return self._hangs[spec]

    def _fits(self, entry: Entry, case: CaseResult) -> bool:
        """In its verdict and its kinds."""
        if entry.describes(case) or (entry.verdict is Verdict.NOT_RUN and not case.verdict.fails):
            return True
        if not entry.unstable or case.verdict not in (Verdict.MATCH, Verdict.DIVERGE):
            return False
        if not self._strict:
            return entry.verdict is not Verdict.DIVERGE or entry.describes_but_for_values(case)
        if self.frees_values(entry, case):
            return entry.describes_but_for_values(case)
        return set(case.kinds) <= set(entry.kinds)

    def frees_values(self, entry: Entry, case: CaseResult) -> bool:
        """By a person's word, or because the case returned garbage then and does so now."""
        if entry.frees_values:
            return True
        recorded = self.recorded(entry, case)
        return entry.unstable and case.unstable and recorded is not None and is_gross(recorded)

    def recorded(self, entry: Entry, case: CaseResult) -> Symptom | None:
        return self._lock.symptoms.get(entry.condition, {}).get(case.id)

    def worsening(self, entry: Entry, case: CaseResult) -> str:
        if case.verdict is not Verdict.DIVERGE or (recorded := self.recorded(entry, case)) is None:
            return ""
        if case.symptom is None:
            return "an earlier opconform wrote these results, and did not measure it; run again"
        if self.frees_values(entry, case):
            return changed_fact(recorded, case.symptom, laws=False)
        return worsening(recorded, case.symptom, self._same_cpu)
