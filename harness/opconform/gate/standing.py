"""Decides what a baseline makes of one case. A case that is fixed fails the gate too."""

from enum import Enum, StrEnum
from functools import cached_property
from typing import NamedTuple

from opconform.core.results import CaseResult, ScenarioInfo
from opconform.core.symptom import GARBAGE_FROM, Symptom
from opconform.core.verdict import Kind, Verdict
from opconform.diagnose.diagnosis import Label
from opconform.gate.baseline import Baseline
from opconform.gate.entry import HANGS, Entry
from opconform.gate.environment import Environment
from opconform.gate.index import Index, Row
from opconform.gate.lock import Lock
from opconform.gate.worsening import garbage_worsening, noise_worsening, worsening


class Section(Enum):
    """Reports tell what has changed in this order. The values are the headings."""

    BROKE = "broke"
    WORSE = "worse"
    FIXED = "fixed"
    SUPPORTED = "newly supported"
    UPGRADED = "in new or changed scenarios"
    UNCHANGED = "unchanged"


class Standing(StrEnum):
    """Says how a case stands with a baseline. The values are the gate's headings, in its order."""

    NEW = "new failures"
    LOST = "cases that became unsupported"
    WORSE = "accepted failures that got worse"
    CHANGED = "failures that changed kind"
    UNCHECKED = "cases that are checked less than before"
    UNMEASURED = "accepted failures whose size the lock does not hold"
    FIXED = "accepted differences that are fixed"
    SUPPORTED_WRONGLY = "newly supported cases that fail (they were unsupported)"
    SUPPORTED = "newly supported cases that match"
    UPGRADED = "failures in new or changed scenarios (not regressions)"
    ACCEPTED = "accepted"
    FINE = "as expected"

    @cached_property
    def fails(self) -> bool:
        return self not in (Standing.FINE, Standing.ACCEPTED)

    @cached_property
    def section(self) -> Section:
        return next(section for section, within in _SECTIONS.items() if self in within)


_SECTIONS = {
    Section.BROKE: (Standing.NEW, Standing.LOST),
    Section.WORSE: (Standing.WORSE, Standing.CHANGED, Standing.UNCHECKED, Standing.UNMEASURED),
    Section.FIXED: (Standing.FIXED,),
    Section.SUPPORTED: (Standing.SUPPORTED_WRONGLY, Standing.SUPPORTED),
    Section.UPGRADED: (Standing.UPGRADED,),
    Section.UNCHANGED: (Standing.ACCEPTED, Standing.FINE),
}


def after_a_change(before: Label, now: Verdict) -> Standing:
    """Returns the standing of a case whose verdict or kinds are not what they were."""
    if now is Verdict.UNSUPPORTED:
        # A call that was refused had no answer to lose.
        return Standing.CHANGED if before is Kind.REJECTS_VALID else Standing.LOST
    if before is Verdict.UNSUPPORTED:
        return Standing.SUPPORTED_WRONGLY if now.fails else Standing.SUPPORTED
    if now is Verdict.MATCH:
        return Standing.FIXED
    return Standing.NEW if before is Verdict.MATCH else Standing.CHANGED


class Assessment(NamedTuple):
    standing: Standing
    entry: Entry | None = None  # that accepts the case
    detail: str = ""  # how it got worse
    former: Entry | None = None  # that selects the case, and no longer describes it


_NEW, _FINE = Assessment(Standing.NEW), Assessment(Standing.FINE)


class Standings:
    def __init__(
        self, baseline: Baseline | None, environment: Environment, index: Index | None = None
    ) -> None:
        self._baseline, self._blind = baseline, environment.blind
        self._entries = baseline.accepted if baseline else ()
        self.applies = [entry.applies_in(environment) for entry in self._entries]
        self._index = index or Index(self._entries)
        self._lock = (baseline and baseline.lock) or Lock()
        recorded = self._lock.environment
        self._same_cpu = recorded is None or environment.has_cpu_of(recorded)
        # What was recorded before somebody gave an entry its condition, or another one.
        self._former = ["", *self._lock.symptoms.keys() - {e.condition for e in self._entries}]

    def of(self, case: CaseResult, scenario: ScenarioInfo) -> Standing:
        return self.assess(case, scenario).standing

    def assess(self, case: CaseResult, scenario: ScenarioInfo) -> Assessment:
        if case.known:
            return Assessment(Standing.ACCEPTED)
        if self._baseline is None or case.verdict is Verdict.ERROR:
            # A traced model needs each of its calls, so there `unsupported` is a failure too.
            fails = case.verdict is not Verdict.MATCH if scenario.origin else case.verdict.fails
            return _NEW if fails else _FINE
        if case.otherwise:
            usual = self.assess(case.otherwise, scenario)
            return usual if usual.standing.fails else self._of_sporadic(case)
        entries = [entry for entry in self._selecting(case) if not entry.sporadic]
        seen = self._lock.scenarios.get(scenario.scenario)
        if self._baseline.lock and not (seen and seen.had(case, scenario)):
            entries = [] if scenario.origin else entries  # each traced call is accepted apart
            return Assessment(_of_unseen(case, entries))
        assessment = self._of_seen(case, entries)
        if not assessment.standing.fails:
            before = self._lock.unchecked.get(case.id, ())
            if lost := [kind for kind in self.unchecked(case) if kind not in before]:
                return Assessment(Standing.UNCHECKED, detail=f"not checked: {', '.join(lost)}")
        return assessment

    def unchecked(self, case: CaseResult) -> tuple[Kind, ...]:
        """Lists what this case could not show, though the backends can in general."""
        return tuple(kind for kind in case.unchecked if kind not in self._blind)

    def _selecting(self, case: CaseResult) -> list[Entry]:
        return self._counting(self._index.of_case(case.id))

    def _counting(self, rows: list[Row]) -> list[Entry]:
        return [self._entries[row.number] for row in rows if self.applies[row.number]]

    def _of_seen(self, case: CaseResult, entries: list[Entry]) -> Assessment:
        refusal = None
        for entry in entries:
            if self.fits(entry, case) and not (refusal := self._objection(entry, case)):
                return Assessment(Standing.ACCEPTED, entry)
        if refusal:
            return refusal
        if case.verdict is Verdict.NOT_RUN and (hang := self.hang_in(case.spec)):
            return Assessment(Standing.ACCEPTED, hang)
        if case.verdict is Verdict.MATCH and not entries:
            return _FINE
        former = max(entries, key=lambda entry: entry.verdict.fails, default=None)
        before = former.label if former else Verdict.MATCH
        return Assessment(after_a_change(before, case.verdict), former=former)

    def sporadic_entry(self, case: CaseResult) -> Entry | None:
        """Finds the entry for a sporadic failure, under its own operator or under its culprit."""
        of_culprit = self._counting(self._index.of_spec(case.culprit)) if case.culprit else []
        entries = (*self._selecting(case), *of_culprit)
        return next((entry for entry in entries if entry.describes_sporadic(case)), None)

    def chance_entry(self, case: CaseResult) -> Entry | None:
        """Finds an entry by which the case may fail sporadically, whether it did so or not."""
        return next((entry for entry in self._selecting(case) if entry.sporadic), None)

    def _of_sporadic(self, case: CaseResult) -> Assessment:
        for entry in self._selecting(case):
            if entry.unstable and self.fits(entry, case) and not self._objection(entry, case):
                return Assessment(Standing.ACCEPTED, entry)
        if not (found := self.sporadic_entry(case)):
            return Assessment(Standing.NEW, detail="sporadic")
        if case.symptom and case.symptom.noise:
            # An entry for many operators has seen only some of them fail.
            own = self._lock.sporadic.get(case.culprit or case.spec)
            records = [own] if own else self._lock.sporadic.values()
            if not records:
                return Assessment(Standing.UNMEASURED)
            if how := noise_worsening(max(each.noise for each in records), case.symptom):
                return Assessment(Standing.WORSE, detail=how)
        return Assessment(Standing.ACCEPTED, found)

    def hang_in(self, spec: str) -> Entry | None:
        """Where hangs are accepted, the sharding decides which of the other cases are tried."""
        entries = self._counting(self._index.of_spec(spec))
        return next((entry for entry in entries if entry.verdict in HANGS), None)

    def fits(self, entry: Entry, case: CaseResult) -> bool:
        """Tells whether the entry allows the case's verdict and kinds."""
        if entry.describes(case) or (entry.verdict is Verdict.NOT_RUN and not case.verdict.fails):
            return True
        if not entry.unstable or case.verdict not in (Verdict.MATCH, Verdict.DIVERGE):
            return False
        if self._returned_garbage(entry, case):
            return entry.describes_but_for_values(case)
        return set(case.kinds) <= set(entry.kinds)

    def _returned_garbage(self, entry: Entry, case: CaseResult) -> bool:
        recorded = self.recorded(entry, case)
        return entry.unstable and recorded is not None and recorded.noise == GARBAGE_FROM

    def recorded(self, entry: Entry, case: CaseResult) -> Symptom | None:
        tables = (self._lock.symptoms.get(when, {}) for when in (entry.condition, *self._former))
        return next((table[case.id] for table in tables if case.id in table), None)

    def _objection(self, entry: Entry, case: CaseResult) -> Assessment | None:
        """Says why an entry that fits the case's verdict and kinds does not accept it."""
        if case.verdict is not Verdict.DIVERGE:
            return None
        if self.recorded(entry, case) is None:
            return None if case.symptom in (None, Symptom()) else Assessment(Standing.UNMEASURED)
        how = self.worsening(entry, case)
        return Assessment(Standing.WORSE, detail=how) if how else None

    def worsening(self, entry: Entry, case: CaseResult) -> str:
        recorded = self.recorded(entry, case)
        assert recorded is not None
        if case.symptom is None:
            return "an earlier opconform wrote these results, and did not measure it; run again"
        if self._returned_garbage(entry, case):
            return garbage_worsening(recorded, case.symptom, varies=case.unstable)
        # Noise that varies from try to try gets the room that another CPU gets.
        return worsening(recorded, case.symptom, self._same_cpu and not entry.unstable)


def _of_unseen(case: CaseResult, entries: list[Entry]) -> Standing:
    if case.verdict is not Verdict.UNSUPPORTED:
        return Standing.UPGRADED if case.verdict.fails else Standing.FINE
    # It may have matched since the baseline was made, and the gate cannot know.
    return Standing.FINE if any(entry.describes(case) for entry in entries) else Standing.UPGRADED
