"""A baseline that accepts a run, and differs from the old one as little as it can."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from opconform.findings.grouping import findings_of
from opconform.gate.baseline import Baseline, Entry, parse_selector
from opconform.gate.cover import Universe
from opconform.gate.ruling import is_selected, left_out
from opconform.model.results import CaseResult, Run
from opconform.model.selector import CaseId, Selector, scenario_of
from opconform.model.verdict import Verdict


class Revision(NamedTuple):
    baseline: Baseline
    ancestors: list[int | None]  # for each entry, the old one whose comments it takes over


def update(old: Baseline, run: Run) -> Revision:
    updater = _Updater(old, run)
    entries: list[tuple[Entry, int | None]] = []
    for index, entry in enumerate(old.accepted):
        applies = entry.applies_on(run.header.platform)
        cases = updater.revised(entry, index) if applies else entry.cases
        entries += [(replace(entry, cases=cases), index)] * bool(cases)
    entries += updater.new_entries()
    entries.sort(key=lambda pair: _order(pair[0]))
    baseline = replace(old, accepted=tuple(e for e, _ in entries), scenarios=_digests(old, run))
    return Revision(baseline, [ancestor for _, ancestor in entries])


def _order(entry: Entry) -> tuple[object, ...]:
    return parse_selector(entry.cases[0]).specs, entry.verdict, entry.kinds, entry.cases


def _digests(old: Baseline, run: Run) -> dict[str, dict[str, str]] | None:
    if old.scenarios is None and (run.header.selection or not run.header.whole):
        return None  # written by hand: digests of a part would make the rest look new
    digests = {
        (spec, name): digest
        for spec, names in (old.scenarios or {}).items()
        for name, digest in names.items()
        if not is_selected(run, spec, name)
    }
    ran = {scenario_of(case.id) for case in run.cases}
    for scenario, info in run.scenarios.items():
        spec, _, name = scenario.partition("/")
        if scenario in ran:
            digests[spec, name] = info.digest
        elif info.unselected and (seen := (old.scenarios or {}).get(spec, {}).get(name)):
            digests[spec, name] = seen
    nested: dict[str, dict[str, str]] = {}
    for (spec, name), digest in sorted(digests.items()):
        nested.setdefault(spec, {})[name] = digest
    return nested


class _Updater:
    def __init__(self, old: Baseline, run: Run) -> None:
        self._old, self._run = old, run
        self._results = {case.id: case for case in run.cases}
        unselected = [case_id for info in run.scenarios.values() for case_id in info.unselected]
        self._known: dict[str, dict[str, dict[str, CaseId]]] = defaultdict(
            lambda: defaultdict(dict)
        )
        for case_id in (*self._results, *unselected):
            parsed = CaseId.parse(case_id)
            self._known[parsed.spec][parsed.scenario][case_id] = parsed
        self._universes: dict[str, Universe] = {}
        self._accepted: set[str] = set()
        self._orphans: dict[str, int] = {}  # cases that an old entry selects and no longer accepts

    def revised(self, entry: Entry, index: int) -> tuple[str, ...]:
        """A selector that is still exact stays as it was written."""
        kept, remains = [], []
        for text in entry.cases:
            selector = parse_selector(text)
            selected = list(self._selected(selector))
            valid = [
                i for i in selected if i not in self._results or entry.accepts(self._results[i])
            ]
            self._accepted.update(valid)
            self._orphans |= dict.fromkeys(set(selected) - set(valid), index)
            elsewhere = left_out(self._run, self._old, selector)
            if len(valid) == len(selected) and (selected or elsewhere):
                kept.append(text)
                continue
            remains += valid
            for spec in {spec for spec, _ in elsewhere}:
                names = tuple(name for other, name in elsewhere if other == spec)
                kept.append(str(Selector((spec,), names, selector.axes)))
        cases = (*kept, *self._cover(remains))
        return entry.cases if cases == entry.cases else tuple(sorted(set(cases)))

    def new_entries(self) -> Iterator[tuple[Entry, int | None]]:
        for everything in self._run.by_spec.values():
            groups: dict[tuple[object, ...], list[CaseResult]] = defaultdict(list)
            for case in everything:
                if case.verdict is not Verdict.MATCH and case.id not in self._accepted:
                    groups[case.verdict, case.kinds, self._orphans.get(case.id)].append(case)
            for cases in groups.values():
                ancestor = self._orphans.get(cases[0].id)
                if cases[0].verdict is Verdict.UNSUPPORTED:
                    yield self._entry("", cases, None), None
                    continue
                for finding in findings_of(cases, everything):
                    about = "; ".join(filter(None, [finding.cause, finding.shared]))
                    yield self._entry(about, list(finding.cases), ancestor), ancestor

    def _entry(self, about: str, cases: list[CaseResult], ancestor: int | None) -> Entry:
        entry = Entry(
            finding=about,
            verdict=cases[0].verdict,
            kinds=cases[0].kinds,
            unstable=any(case.unstable and case.verdict.fails for case in cases),
            cases=tuple(self._cover(case.id for case in cases)),
        )
        if ancestor is None:
            return entry
        old = self._old.accepted[ancestor]
        return replace(entry, reason=old.reason, link=old.link, platform=old.platform)

    def _selected(self, selector: Selector) -> Iterator[str]:
        for spec in filter(selector.reaches_spec, self._known):
            for scenario, cases in self._known[spec].items():
                if selector.reaches(spec, scenario):
                    yield from (i for i, case in cases.items() if selector.allows(case.labels))

    def _cover(self, ids: Iterable[str]) -> Iterator[str]:
        by_spec: dict[str, list[str]] = defaultdict(list)
        for case_id in ids:
            by_spec[case_id.partition("/")[0]].append(case_id)
        for spec, wanted in by_spec.items():
            if spec not in self._universes:
                known = [case_id for cases in self._known[spec].values() for case_id in cases]
                whole = not left_out(self._run, self._old, Selector((spec,)))
                self._universes[spec] = Universe(spec, known, whole)
            yield from map(str, self._universes[spec].cover(wanted))
