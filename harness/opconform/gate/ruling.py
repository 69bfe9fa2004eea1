"""Holds a whole run against a baseline."""

import shlex
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from opconform.core import ids
from opconform.core.results import GRADIENTS, CaseResult, Run, ScenarioInfo
from opconform.core.verdict import Verdict
from opconform.diagnose.causes import Cause, causes
from opconform.diagnose.diagnosis import Label
from opconform.diagnose.findings import Finding, findings
from opconform.diagnose.support import Support, support_table
from opconform.gate.baseline import Baseline
from opconform.gate.entry import Entry
from opconform.gate.environment import (
    Environment,
    environments,
    lost_options,
    machine_changes,
    option_changes,
)
from opconform.gate.index import Index
from opconform.gate.lock import FORMAT, Lock
from opconform.gate.relock import sporadic_failures
from opconform.gate.scope import Scope
from opconform.gate.standing import Section, Standing, Standings

_CHANCE_FACTOR = 5  # a count of sporadic failures may grow so much without meaning anything


class Former(NamedTuple):
    """Says how a case failed before it changed."""

    label: Label
    title: str = ""  # of its cause


@dataclass
class Ruling:
    """Holds what a run amounts to, with or without a baseline. Every report is made from one."""

    run: Run
    baseline: Baseline | None
    before: Run | None = None  # that it is held against, in place of a baseline
    cases: dict[Standing, list[CaseResult]] = field(default_factory=lambda: defaultdict(list))
    problems: list[str] = field(default_factory=list)  # failures that belong to no case
    remarks: list[str] = field(default_factory=list)  # worth knowing, and no failures
    upgraded: list[str] = field(default_factory=list)  # scenarios that are new or changed
    vanished: list[str] = field(default_factory=list)  # scenarios that should have run
    notes: dict[str, Entry] = field(default_factory=dict)  # by case id: what accepts it
    details: dict[str, str] = field(default_factory=dict)  # by case id: how it got worse
    formers: dict[str, Former] = field(default_factory=dict)  # by case id

    @cached_property
    def findings(self) -> list[Finding]:
        """Lists the findings. The cases of each have one standing, and accepted ones come last."""
        known = (case.id for case in self.run.cases if case.known)
        groups = {
            case.id: number
            for number, standing in enumerate(Standing)
            for case in self.cases.get(standing, ())
            if case.verdict.fails
        }
        if located := self.run.located:  # each culprit is a cause of its own, and keeps its rank
            ranks = {each.case: rank for rank, each in enumerate(located.culprits)}
            groups = {c: n + len(Standing) * ranks.get(c, len(ranks)) for c, n in groups.items()}
        return findings(self.run, frozenset((*self.notes, *known)), groups)

    @cached_property
    def causes(self) -> list[Cause]:
        """Lists the causes by their sections, and within each the gravest first."""
        if self.run.located and not self.baseline:
            return sorted(causes(self.findings), key=lambda c: (c.accepted, c.findings[0].group))
        order = list(Section)
        return sorted(causes(self.findings), key=lambda c: order.index(standing_of(c).section))

    @cached_property
    def support(self) -> dict[str, dict[str, Support]]:
        """A baseline has no say in what works, so its findings are not divided by standing."""
        has_standings = len({(finding.accepted, finding.group) for finding in self.findings}) > 1
        is_divided = has_standings and (self.baseline or self.before)
        return support_table(self.run, findings(self.run) if is_divided else self.findings)

    @property
    def failures(self) -> dict[Standing, list[CaseResult]]:
        return {s: self.cases[s] for s in Standing if s.fails and self.cases.get(s)}

    @property
    def is_only_better(self) -> bool:
        """Tells whether the gate fails, and only because cases match that did not."""
        is_better = self.failures.keys() <= {Standing.FIXED, Standing.SUPPORTED}
        return self.exit_status == 1 and is_better and not self.problems

    @property
    def exit_status(self) -> int:
        if self.run.tally.verdicts[Verdict.ERROR]:
            return 2
        return 1 if self.failures or self.problems else 0


def standing_of(cause: Cause) -> Standing:
    """Returns the standing of all the cases of one of a ruling's causes."""
    return list(Standing)[cause.findings[0].group % len(Standing)]


def rule(run: Run, baseline: Baseline | None) -> Ruling:
    ruling = Ruling(run, baseline, problems=[*flaws(run, baseline), *_partial_trace(run, baseline)])
    index = Index(baseline.accepted if baseline else ())
    places = environments(run)
    for environment, cases in places:
        standings = Standings(baseline, environment, index)
        for case in cases:
            scenario = run.scenarios.get(case.scenario) or ScenarioInfo(case.scenario, "")
            standing, entry, detail, former = standings.assess(case, scenario)
            ruling.cases[standing].append(case)
            if detail:
                ruling.details[case.id] = detail
            if former:
                ruling.formers[case.id] = Former(former.label, former.finding)
            if baseline and entry and case.verdict.fails:
                ruling.notes[case.id] = baseline.explained(entry)
    if baseline:
        found_in = [environment for environment, _ in places]
        _check_scenarios(ruling, baseline, index, found_in)
        ruling.problems += dict.fromkeys(_lost_checks(baseline, found_in))
        ruling.problems += dict.fromkeys(_another_subject(run, baseline, found_in))
        ruling.problems += _more_often(run, baseline.lock or Lock())
        ruling.remarks += dict.fromkeys(_remarks(ruling, baseline, found_in))
    return ruling


def flaws(run: Run, baseline: Baseline | None = None) -> list[str]:
    """Lists what is wrong with a run as a whole, and what no baseline can accept."""
    return [*run.gaps, *_nothing_compared(run, baseline)]


def _partial_trace(run: Run, baseline: Baseline | None) -> Iterator[str]:
    if run.located and run.located.script_failure:
        yield f"the script {run.located.script_failure}"
    seen = baseline.lock.scenarios if baseline and baseline.lock else {}
    partial = {name for name, info in run.scenarios.items() if info.origin and info.origin.partial}
    if partial - {name for name, scenario in seen.items() if scenario.partial}:
        yield "the trace is partial: its script did not run to its end, so the model may need more"


def _nothing_compared(run: Run, baseline: Baseline | None) -> Iterator[str]:
    tally = run.tally
    # The gate over all shards knows whether this one just happens to have only refusals.
    gated_shard = baseline is not None and run.header.shard[1] > 1
    if not tally.compared:
        yield "no case was compared"
    elif tally.valid and not tally.valid_compared and not gated_shard:
        yield "no valid call was compared" + (
            "; what --ignore leaves of them is too little"
            if any(case.ignored for case in run.cases if not case.refusal)
            else ", only calls that must be refused"
        )


def _check_scenarios(
    ruling: Ruling, baseline: Baseline, index: Index, found_in: list[Environment]
) -> None:
    run, lock = ruling.run, baseline.lock
    scope = Scope(run, lock)
    editions = {c.scenario: c.edition for c in sorted(run.cases, key=lambda c: c.edition)}
    for name in sorted(scope.ran & run.scenarios.keys()) if lock else ():
        info, seen = run.scenarios[name], lock and lock.scenarios.get(name)
        is_same = seen and seen.digest == info.digest and not seen.has_other_data(info)
        if not seen or not is_same or editions[name] > seen.edition:
            ruling.upgraded.append(name)
        if seen and (lost := ", ".join(seen.lost_values(info))):
            ruling.problems.append(f"{name} no longer has {lost}")
    # What one shard, half a run or the examples lack may be in the rest.
    if run.gaps or run.header.shard[1] > 1 or baseline.is_deeper_than(run.header.settings.depth):
        return
    ruling.vanished = scope.vanished
    ruling.problems += _vanished(ruling, lock or Lock())
    every = [case.id for case in run.cases]
    every += [case_id for info in run.scenarios.values() for case_id in info.unselected]
    used = {(row.number, row.text) for case_id in every for row in index.of_case(case_id)}
    for number, text, selector in index.rows:
        if (number, text) in used or scope.left_out(selector, with_vanished=True):
            continue
        if any(map(baseline.accepted[number].applies_in, found_in)):
            changed = any(selector.reaches(name) for name in ruling.upgraded)
            since = " since its scenario changed" if changed else ""
            ruling.problems.append(f"the accepted selector {text} matches nothing{since}")


def _vanished(ruling: Ruling, lock: Lock) -> Iterator[str]:
    missing = []
    for name in ruling.vanished:
        info = ruling.run.scenarios.get(name)
        if info and info.digest == lock.scenarios[name].digest:
            yield f"{name} had cases, but the candidate or reference no longer has what it requires"
        elif lock.scenarios[name].extra in ("", *ruling.run.header.extras):
            missing.append(name)
    if missing:
        specs = sorted({ids.spec_of(name) for name in missing})
        names = missing if len(missing) <= 6 else specs
        more = f" and {len(names) - 6:,} more" if len(names) > 6 else ""
        yield (
            f"{len(missing):,} of the baseline's scenarios did not run ({', '.join(names[:6])}"
            f"{more}); is a spec, a generated module or a --specs missing?"
        )


def _lost_checks(baseline: Baseline, found_in: list[Environment]) -> Iterator[str]:
    recorded = baseline.lock and baseline.lock.environment
    for environment in found_in if recorded else ():
        if lost := [kind for kind in environment.blind if recorded and kind not in recorded.blind]:
            role = "candidate" if lost[0] in environment.candidate.blind else "reference"
            yield f"no longer checked, since the {role} cannot show it: {', '.join(lost)}"


def _another_subject(run: Run, baseline: Baseline, found_in: list[Environment]) -> Iterator[str]:
    """Names the ways in which the run may have tested less than the baseline's run did."""
    if baseline.format != FORMAT:
        yield (
            f"the baseline is of format {baseline.format}, which cannot tell whether a failure got "
            f"worse; convert it with `opconform gate {shlex.quote(str(run.folder))} "
            f"--baseline {shlex.quote(baseline.path)} --update`"
        )
    lock = baseline.lock or Lock()
    derived = {name for name, seen in lock.scenarios.items() if seen.extra == GRADIENTS}
    if GRADIENTS not in run.header.extras and any(
        f"{n}_gradient" in derived for n in run.scenarios
    ):
        yield "the baseline holds gradients, and this run has none; add --gradients"
    if not (then := lock.environment):
        return
    for now in found_in:
        yield from lost_options(then, now)
        is_itself = baseline.candidate == baseline.reference and now.candidate == now.reference
        if is_itself and then.candidate != then.reference:
            yield "this run holds the reference against itself; is a python= or an env. missing?"


def _more_often(run: Run, lock: Lock) -> Iterator[str]:
    for op, (cases, share) in sporadic_failures(run).items():
        if recorded := lock.sporadic.get(op):
            expected = recorded.share * len(cases) / share
            if len(cases) > _CHANCE_FACTOR * (expected + 2):
                now, then = f"{share:.1%}", f"{recorded.share:.1%}"
                yield f"{op} has sporadic failures in {now} of its cases, and had {then}"


def _remarks(ruling: Ruling, baseline: Baseline, found_in: list[Environment]) -> Iterator[str]:
    if not (recorded := baseline.lock and baseline.lock.environment):
        return
    for environment in found_in:
        yield from option_changes(recorded, environment)
        if ruling.exit_status:
            yield from machine_changes(recorded, environment)
