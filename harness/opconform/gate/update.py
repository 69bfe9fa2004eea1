"""A baseline that accepts a run, and differs from the old one as little as it can."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from opconform.findings.causes import causes
from opconform.findings.grouping import findings
from opconform.gate.baseline import Baseline, parse_selector
from opconform.gate.cover import Universe
from opconform.gate.entry import Entry
from opconform.gate.environment import environments
from opconform.gate.index import Index
from opconform.gate.lock import FORMAT
from opconform.gate.relock import relock
from opconform.gate.scope import Scope
from opconform.gate.standing import Standings
from opconform.model.results import CaseResult, Run
from opconform.model.selector import Selector
from opconform.model.verdict import Verdict


class Revision(NamedTuple):
    baseline: Baseline
    ancestors: list[int | None]  # for each entry, the old one whose comments it takes over
    spared: tuple[str, ...] = ()  # scenarios that did not run, and that `prune` would drop


def update(old: Baseline, run: Run, prune: bool = False) -> Revision:
    updater = _Updater(old, run, prune)
    entries: list[tuple[Entry, int | None]] = []
    for number, entry in enumerate(old.accepted):
        if cases := updater.revised(entry, number):
            entries.append((replace(entry, cases=cases), number))
    entries += updater.new_entries()
    entries.sort(key=lambda pair: _order(pair[0]))
    new = replace(old, accepted=tuple(entry for entry, _ in entries), reasons=updater.reasons)
    spared = () if prune else tuple(sorted({*updater.scope.vanished, *updater.spared}))
    # One that was written by hand lists no scenarios, and a part would make the rest look new.
    is_part = run.header.selection or not run.header.whole or spared
    if old.is_strict or old.lock or not is_part:
        new = replace(new, format=FORMAT, candidate=run.header.candidate.name)
        new = replace(new, lock=relock(new, run, prune))
    return Revision(new, [ancestor for _, ancestor in entries], spared)


def _order(entry: Entry) -> tuple[object, ...]:
    return parse_selector(entry.cases[0]).specs, entry.verdict, entry.kinds, entry.cases


def _is_unstable(case: CaseResult) -> bool:
    return case.unstable and case.verdict.fails


class _Updater:
    def __init__(self, old: Baseline, run: Run, prune: bool) -> None:
        self._old, self._run, self._prune = old, run, prune
        self.scope = Scope(run, old.lock)
        self.reasons = dict(old.reasons)
        self.spared: set[str] = set()
        self._known: dict[str, list[str]] = defaultdict(list)  # case ids, by spec
        self._universes: dict[str, Universe] = {}
        # For each selector of each entry: its cases, and whether the entry keeps them.
        self._selected: dict[tuple[int, str], dict[str, bool]] = defaultdict(dict)
        self._accepted: set[str] = set()
        self._orphans: dict[str, int] = {}  # cases that an old entry selects and no longer accepts
        self._counting: set[int] = set()  # the entries whose condition holds
        self._sort_cases(Index(old.accepted))

    def _sort_cases(self, index: Index) -> None:
        for info in self._run.scenarios.values():
            for case_id in info.unselected:
                self._known[case_id.partition("/")[0]].append(case_id)
                for row in index.of_case(case_id):
                    self._selected[row.number, row.text][case_id] = True
        for environment, cases in environments(self._run):
            standings = Standings(self._old, environment, index)
            counting = {n for n, e in enumerate(self._old.accepted) if e.applies_in(environment)}
            self._counting |= counting
            for case in cases:
                self._known[case.spec].append(case.id)
                # A case that was not tried tells nothing, if its operator is known to hang.
                untried = case.verdict is Verdict.NOT_RUN and standings.hang_in(case.spec)
                for number, text, _ in index.of_case(case.id):
                    entry = self._old.accepted[number]
                    keeps = number not in counting or bool(untried) or _keeps(entry, case)
                    self._selected[number, text][case.id] = keeps
                    if not keeps:
                        self._orphans[case.id] = number
                    elif number in counting:
                        self._accepted.add(case.id)

    def revised(self, entry: Entry, number: int) -> tuple[str, ...]:
        """A selector that is still exact stays as it was written."""
        if number not in self._counting:
            return entry.cases
        kept, remains = [], []
        for text in entry.cases:
            selector, selected = parse_selector(text), self._selected[number, text]
            elsewhere = self._left_out(selector)
            self.spared.update(filter(self.scope.selects, elsewhere))
            if all(selected.values()) and (selected or elsewhere):
                kept.append(text)
                continue
            remains += [case_id for case_id, keeps in selected.items() if keeps]
            names: dict[str, list[str]] = defaultdict(list)
            for spec, _, name in (scenario.partition("/") for scenario in elsewhere):
                names[spec].append(name)
            kept += (str(Selector((spec,), tuple(names[spec]), selector.axes)) for spec in names)
        cases = (*kept, *self._cover(remains))
        return entry.cases if cases == entry.cases else tuple(sorted(set(cases)))

    def new_entries(self) -> Iterator[tuple[Entry, int | None]]:
        found = causes(findings(self._run))
        titles = {case.id: cause.title for cause in found for case in cause.cases}
        for everything in self._run.by_spec.values():
            groups: dict[tuple[object, ...], list[CaseResult]] = defaultdict(list)
            for case in everything:
                if case.verdict is not Verdict.MATCH and case.id not in self._accepted:
                    ancestor = self._orphans.get(case.id)
                    title = titles.get(case.id, "")
                    groups[case.verdict, case.kinds, _is_unstable(case), ancestor, title].append(
                        case
                    )
            for cases in groups.values():
                ancestor = self._orphans.get(cases[0].id)
                if cases[0].verdict is Verdict.UNSUPPORTED:
                    ancestor = None
                yield self._entry(titles.get(cases[0].id, ""), cases, ancestor), ancestor

    def _entry(self, about: str, cases: list[CaseResult], ancestor: int | None) -> Entry:
        entry = Entry(
            finding=about,
            verdict=cases[0].verdict,
            kinds=cases[0].kinds,
            unstable=_is_unstable(cases[0]),
            cases=tuple(self._cover(case.id for case in cases)),
        )
        if ancestor is None:
            return entry
        old = self._old.accepted[ancestor]
        entry = replace(
            entry, link=old.link, platform=old.platform, cpu=old.cpu, versions=old.versions
        )
        if not (entry.unstable and old.reason):
            return replace(entry, reason=old.reason)
        # As the entry's own, the reason would free its values, which nobody has asked for.
        finding = f"{about} (did not repeat in {cases[0].spec})".strip()
        self.reasons.setdefault(finding, old.reason)
        return replace(entry, finding=finding)

    def _left_out(self, selector: Selector) -> list[str]:
        return self.scope.left_out(selector, with_vanished=not self._prune)

    def _cover(self, ids: Iterable[str]) -> Iterator[str]:
        by_spec: dict[str, list[str]] = defaultdict(list)
        for case_id in ids:
            by_spec[case_id.partition("/")[0]].append(case_id)
        for spec, wanted in by_spec.items():
            if spec not in self._universes:
                whole = not self._left_out(Selector((spec,)))
                self._universes[spec] = Universe(spec, self._known[spec], whole)
            yield from map(str, self._universes[spec].cover(wanted))


def _keeps(entry: Entry, case: CaseResult) -> bool:
    """Without a reason, `unstable` says only what the last update saw, case by case."""
    if entry.frees_values:
        return entry.describes_but_for_values(case)
    return entry.describes(case) and entry.unstable == _is_unstable(case)
