"""Makes a baseline that accepts a run, and differs from the old one as little as it can."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from opconform.core import ids
from opconform.core.results import CaseResult, Run
from opconform.core.selector import Selector
from opconform.core.verdict import GARBAGE, Verdict, in_order
from opconform.diagnose.causes import causes
from opconform.diagnose.findings import findings
from opconform.gate.baseline import Baseline
from opconform.gate.cover import Universe
from opconform.gate.entry import Entry
from opconform.gate.environment import environments
from opconform.gate.index import Index
from opconform.gate.lock import FORMAT
from opconform.gate.relock import relock
from opconform.gate.scope import Scope
from opconform.gate.standing import Standings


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
    entries += ((entry, None) for entry in updater.sporadic_entries())
    entries.sort(key=lambda pair: _order(pair[0]))
    new = replace(old, accepted=tuple(entry for entry, _ in entries))
    spared = () if prune else tuple(sorted({*updater.scope.vanished, *updater.spared}))
    new = replace(new, format=FORMAT, candidate=run.header.candidate.name)
    new = replace(new, lock=relock(new, run, prune))
    return Revision(new, [ancestor for _, ancestor in entries], spared)


def _order(entry: Entry) -> tuple[object, ...]:
    return Selector.parse(entry.cases[0]).specs, entry.verdict, entry.kinds, entry.cases


def _is_unstable(case: CaseResult) -> bool:
    return case.unstable and case.verdict.fails


class _Updater:
    def __init__(self, old: Baseline, run: Run, prune: bool) -> None:
        self._old, self._run, self._prune = old, run, prune
        self.scope = Scope(run, old.lock)
        self.spared: set[str] = set()
        self._known: dict[str, list[str]] = defaultdict(list)  # case ids, by spec
        self._universes: dict[str, Universe] = {}
        # For each selector of each entry: its cases, and whether the entry keeps them.
        self._selected: dict[tuple[int, str], dict[str, bool]] = defaultdict(dict)
        self._accepted: set[str] = set()
        self._explained: dict[str, str] = {}  # accepted cases, with a title that has a reason
        self._orphans: dict[str, int] = {}  # cases that an old entry selects and no longer accepts
        self._counting: set[int] = set()  # the entries whose condition holds
        self._shown: set[int] = set()  # the ids of the sporadic entries that this run bears out
        self._unaccepted: list[CaseResult] = []  # the sporadic failures that none accepts
        self._sort_cases(Index(old.accepted))

    def _sort_cases(self, index: Index) -> None:
        for info in self._run.scenarios.values():
            for case_id in info.unselected:
                self._known[ids.spec_of(case_id)].append(case_id)
                for row in index.of_case(case_id):
                    self._selected[row.number, row.text][case_id] = True
        for environment, cases in environments(self._run):
            standings = Standings(self._old, environment, index)
            counting = {number for number, applies in enumerate(standings.applies) if applies}
            self._counting |= counting
            for case in cases:
                if case.otherwise:
                    self._note_sporadic(case, standings)
                case = case.otherwise or case
                self._known[case.spec].append(case.id)
                # A case that was not tried tells nothing, if its operator is known to hang.
                untried = case.verdict is Verdict.NOT_RUN and standings.hang_in(case.spec)
                for number, text, _ in index.of_case(case.id):
                    entry = self._old.accepted[number]
                    if entry.sporadic:
                        continue
                    # One run cannot show that what varies is gone.
                    lasts = entry.unstable and not self._prune
                    accepts = standings.fits(entry, case) if lasts else _is_exact(entry, case)
                    keeps = number not in counting or bool(untried) or accepts or lasts
                    self._selected[number, text][case.id] = keeps
                    if not keeps:
                        self._orphans[case.id] = number
                    elif number in counting and (accepts or untried):
                        self._accepted.add(case.id)
                        if self._old.reason_for(entry.finding):
                            self._explained[case.id] = entry.finding

    def _note_sporadic(self, case: CaseResult, standings: Standings) -> None:
        if entry := standings.sporadic_entry(case):
            self._shown.add(id(entry))
        else:
            self._unaccepted.append(case)

    def sporadic_entries(self) -> Iterator[Entry]:
        """Yields an entry for each operator and each way in which it fails now and then."""
        groups: dict[tuple[object, ...], list[CaseResult]] = defaultdict(list)
        for case in self._unaccepted:
            kinds = frozenset(case.kinds) - GARBAGE
            groups[case.culprit or case.spec, case.verdict, kinds].append(case)
        for first, *others in groups.values():
            yield Entry(
                finding=self._titles.get(first.id, ""),
                verdict=first.verdict,
                kinds=in_order(kind for case in (first, *others) for kind in case.kinds),
                sporadic=True,
                cases=(first.culprit or first.spec,),
            )

    @cached_property
    def _titles(self) -> dict[str, str]:
        """Returns the title of each case's cause. An old title stays if it has a reason."""
        titles: dict[str, str] = {}
        for cause in causes(findings(self._run)):
            former = Counter(self._explained.get(case.id) for case in cause.cases)
            title = next((each for each, _ in former.most_common() if each), cause.title)
            title = cause.title if self._old.reason_for(cause.title) else title
            titles |= dict.fromkeys((case.id for case in cause.cases), title)
        return titles

    def revised(self, entry: Entry, number: int) -> tuple[str, ...]:
        """A selector that is still exact stays as it was written."""
        if number not in self._counting:
            return entry.cases
        if entry.sporadic:
            is_tried = not any(self._left_out(Selector.parse(text)) for text in entry.cases)
            is_gone = self._prune and is_tried and id(entry) not in self._shown
            return () if is_gone else entry.cases
        kept, remains = [], []
        for text in entry.cases:
            selector, selected = Selector.parse(text), self._selected[number, text]
            elsewhere = self._left_out(selector)
            self.spared.update(filter(self.scope.selects, elsewhere))
            if all(selected.values()) and (selected or elsewhere):
                kept.append(text)
                continue
            remains += [case_id for case_id, keeps in selected.items() if keeps]
            names: dict[str, list[str]] = defaultdict(list)
            for scenario in elsewhere:
                names[ids.spec_of(scenario)].append(ids.name_of(scenario))
            kept += (str(Selector((spec,), tuple(names[spec]), selector.axes)) for spec in names)
        cases = (*kept, *self._cover(remains))
        return entry.cases if cases == entry.cases else tuple(sorted(set(cases)))

    def new_entries(self) -> Iterator[tuple[Entry, int | None]]:
        sporadic = {case.id for case in self._run.cases if case.otherwise}
        titles = {id: title for id, title in self._titles.items() if id not in sporadic}
        for everything in self._run.by_spec.values():
            groups: dict[tuple[object, ...], list[CaseResult]] = defaultdict(list)
            for case in (each.otherwise or each for each in everything):
                if case.verdict is not Verdict.MATCH and case.id not in self._accepted:
                    ancestor = self._orphans.get(case.id)
                    title = titles.get(case.id, "")
                    key = case.verdict, case.kinds, _is_unstable(case), ancestor, title
                    groups[key].append(case)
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
        written = ("reason", "link", "platform", "cpu", "versions")
        return replace(entry, **{key: getattr(old, key) for key in written})

    def _left_out(self, selector: Selector) -> list[str]:
        return self.scope.left_out(selector, with_vanished=not self._prune)

    def _cover(self, cases: Iterable[str]) -> Iterator[str]:
        by_spec: dict[str, list[str]] = defaultdict(list)
        for case_id in cases:
            by_spec[ids.spec_of(case_id)].append(case_id)
        for spec, wanted in by_spec.items():
            if spec not in self._universes:
                whole = not self._left_out(Selector((spec,)))
                self._universes[spec] = Universe(spec, self._known[spec], whole)
            yield from map(str, self._universes[spec].cover(wanted))


def _is_exact(entry: Entry, case: CaseResult) -> bool:
    return entry.describes(case) and entry.unstable == _is_unstable(case)
