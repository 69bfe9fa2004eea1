"""Holds a run against a baseline. Acceptance is exact: better than recorded fails too."""

import platform
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property

from opconform.findings.grouping import Finding, findings
from opconform.gate.baseline import Baseline, Entry, parse_selector
from opconform.model.results import CaseResult, Run
from opconform.model.selector import CaseId, Selector, scenario_of
from opconform.model.verdict import Verdict


def this_platform() -> str:
    return f"{sys.platform}-{platform.machine().lower()}"


class Standing(Enum):
    """A case, as the baseline sees it. The values are the headings in reports."""

    FINE = "as expected"
    ACCEPTED = "accepted"
    NEW = "new failures"
    CHANGED = "failures that changed kind"
    LOST = "cases that became unsupported"
    FIXED = "accepted differences that are fixed"
    UPGRADED = "failures in new or changed scenarios (not regressions)"

    @cached_property
    def fails(self) -> bool:
        return self not in (Standing.FINE, Standing.ACCEPTED)


class Standings:
    def __init__(self, baseline: Baseline | None, where: str | None = None) -> None:
        self._baseline = baseline
        self.selectors = [
            (text, parse_selector(text), entry)
            for entry in (baseline.accepted if baseline else ())
            if entry.applies_on(where or this_platform())
            for text in entry.cases
        ]
        self._by_spec: dict[str, list[tuple[str, Selector, Entry]]] = {}
        self._by_scenario: dict[str, list[tuple[str, Selector, Entry]]] = {}
        self.used: set[tuple[str, int]] = set()  # selectors that have matched, with id(entry)

    def reaching(self, scenario: str) -> list[tuple[str, Selector, Entry]]:
        if scenario not in self._by_scenario:
            spec, _, name = scenario.partition("/")
            if spec not in self._by_spec:
                self._by_spec[spec] = [row for row in self.selectors if row[1].reaches_spec(spec)]
            self._by_scenario[scenario] = [
                r for r in self._by_spec[spec] if r[1].reaches(spec, name)
            ]
        return self._by_scenario[scenario]

    def entries(self, case_id: str) -> list[Entry]:
        reaching = self.reaching(scenario_of(case_id))
        labels = CaseId.parse(case_id).labels if reaching else {}
        found = [(text, entry) for text, selector, entry in reaching if selector.allows(labels)]
        self.used.update((text, id(entry)) for text, entry in found)
        return [entry for _, entry in found]

    def of(self, case: CaseResult, digest: str) -> Standing:
        if self._baseline is None or case.verdict is Verdict.ERROR:
            return Standing.NEW if case.verdict.fails else Standing.FINE
        entries = self.entries(case.id)
        spec, _, scenario = scenario_of(case.id).partition("/")
        if not self._baseline.has_seen(spec, scenario, digest):
            # Support that is lost in a changed scenario would otherwise stay unseen.
            changed = scenario in (self._baseline.scenarios or {}).get(spec, ())
            lost = changed and case.verdict is Verdict.UNSUPPORTED and not entries
            return Standing.UPGRADED if case.verdict.fails or lost else Standing.FINE
        if any(entry.accepts(case) for entry in entries):
            return Standing.ACCEPTED
        if case.verdict is Verdict.MATCH:
            return Standing.FIXED if entries else Standing.FINE
        if case.verdict is Verdict.UNSUPPORTED:
            return Standing.LOST
        return Standing.CHANGED if any(e.verdict.fails for e in entries) else Standing.NEW


@dataclass
class Ruling:
    """What a run amounts to, with or without a baseline. Every report is made from one."""

    run: Run
    baseline: Baseline | None
    cases: dict[Standing, list[CaseResult]] = field(default_factory=lambda: defaultdict(list))
    problems: list[str] = field(default_factory=list)  # failures that belong to no case
    upgraded: list[str] = field(default_factory=list)  # scenarios that are new or changed
    notes: dict[str, Entry] = field(default_factory=dict)  # by case id: what accepts it

    @cached_property
    def findings(self) -> list[Finding]:
        """Those that the baseline accepts come last, and share no case with the others."""
        return findings(self.run, frozenset(self.notes))

    @property
    def failures(self) -> dict[Standing, list[CaseResult]]:
        return {s: self.cases[s] for s in Standing if s.fails and self.cases.get(s)}

    @property
    def exit_status(self) -> int:
        if self.run.tally.verdicts[Verdict.ERROR]:
            return 2
        return 1 if self.failures or self.problems else 0


def rule(run: Run, baseline: Baseline | None) -> Ruling:
    ruling = Ruling(run, baseline, problems=list(run.gaps))
    standings = Standings(baseline, run.header.platform)
    for case in run.cases:
        info = run.scenarios.get(scenario_of(case.id))
        standing = standings.of(case, info.digest if info else "")
        ruling.cases[standing].append(case)
        if standing is Standing.ACCEPTED and case.verdict.fails:
            ruling.notes[case.id] = next(e for e in standings.entries(case.id) if e.accepts(case))
    if not run.tally.compared:
        ruling.problems.append("no case was compared")
    if baseline:
        ran = {scenario_of(case.id) for case in run.cases}
        for name in sorted(ran & run.scenarios.keys()):
            spec, _, scenario = name.partition("/")
            if not baseline.has_seen(spec, scenario, run.scenarios[name].digest):
                ruling.upgraded.append(name)
        # What one shard or half a run lacks may be in the rest.
        if not run.gaps and run.header.shard[1] == 1:
            ruling.problems += _vanished(run, baseline, ran)
            ruling.problems += _stale(run, baseline, standings, set(ruling.upgraded))
    return ruling


def _vanished(run: Run, baseline: Baseline, ran: set[str]) -> Iterator[str]:
    for name, info in sorted(run.scenarios.items()):
        spec, _, scenario = name.partition("/")
        had_cases = baseline.scenarios and baseline.has_seen(spec, scenario, info.digest)
        if had_cases and name not in ran and not info.unselected:
            yield f"{name} had cases, but the candidate no longer has what it requires"


def is_selected(run: Run, spec: str, scenario: str) -> bool:
    """Whether the run would have had this scenario, if there were one."""
    selection = [Selector.parse(text) for text in run.header.selection]
    selected = not selection or any(s.reaches(spec, scenario) and not s.axes for s in selection)
    return f"{spec}/{scenario}" in run.scenarios or (run.header.whole and selected)


def left_out(run: Run, baseline: Baseline, selector: Selector) -> list[tuple[str, str]]:
    """The scenarios that a selector may reach, and of which the run says nothing."""
    known = [
        (spec, name)
        for spec, names in (baseline.scenarios or {}).items()
        if selector.reaches_spec(spec)
        for name in names
        if selector.reaches(spec, name)
    ]
    written = [(spec, name) for spec in selector.specs for name in selector.scenarios or ["*"]]
    return [pair for pair in known or written if not is_selected(run, *pair)]


def _stale(run: Run, baseline: Baseline, standings: Standings, upgraded: set[str]) -> Iterator[str]:
    for info in run.scenarios.values():
        for case_id in info.unselected:
            standings.entries(case_id)
    for text, selector, entry in standings.selectors:
        if (text, id(entry)) not in standings.used and not left_out(run, baseline, selector):
            changed = any(selector.reaches(*name.split("/")) for name in upgraded)
            yield (
                f"the accepted selector {text} matches nothing"
                + changed * " since its scenario changed"
            )
