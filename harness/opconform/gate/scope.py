"""Tells which of a baseline's scenarios a run speaks of."""

from collections import defaultdict
from functools import cached_property

from opconform.core import ids
from opconform.core.results import Run
from opconform.core.selector import Selector
from opconform.gate.lock import Lock


class Scope:
    def __init__(self, run: Run, lock: Lock | None) -> None:
        self._run, self._lock = run, lock
        self._recorded = lock.scenarios if lock else {}
        self._selection = [Selector.parse(text) for text in run.header.selection]
        self.ran = {case.scenario for case in run.cases}
        # Those that have cases, though the selection may have left all of them out.
        self.present = self.ran | {name for name, info in run.scenarios.items() if info.unselected}
        self._reached: dict[Selector, list[str]] = {}

    def selects(self, scenario: str) -> bool:
        """Tells whether the run would have had this scenario, if there were one."""
        if scenario in self._run.scenarios:
            return True
        if not self._run.header.whole:
            return False
        wholly = (each.reaches(scenario) and not each.axes for each in self._selection)
        return not self._selection or any(wholly)

    @cached_property
    def vanished(self) -> list[str]:
        """Lists the lock's scenarios that the run should have had, and has not."""
        absent = self._recorded.keys() - self.present
        return sorted(filter(self.selects, absent))

    def left_out(self, selector: Selector, with_vanished: bool) -> list[str]:
        """Lists the scenarios that a selector may reach, and of which the run says nothing."""
        if recorded := self._reach(selector):
            absent = [name for name in recorded if name not in self.present]
            return [name for name in absent if with_vanished or not self.selects(name)]
        patterns = [f"{s}/{name}" for s in selector.specs for name in selector.scenarios or ["*"]]
        # Without a record of scenarios, one that is absent may well have been there.
        may_have_vanished = with_vanished and self._lock is None
        return [
            pattern
            for pattern in patterns
            if not self.selects(pattern) or (may_have_vanished and not self._has_any(pattern))
        ]

    def _reach(self, selector: Selector) -> list[str]:
        key = Selector(selector.specs, selector.scenarios)
        if key not in self._reached:
            specs = filter(key.reaches_spec, self._by_spec)
            self._reached[key] = [n for s in specs for n in self._by_spec[s] if key.reaches(n)]
        return self._reached[key]

    @cached_property
    def _by_spec(self) -> dict[str, list[str]]:
        recorded = defaultdict(list)
        for scenario in self._recorded:
            recorded[ids.spec_of(scenario)].append(scenario)
        return recorded

    def _has_any(self, pattern: str) -> bool:
        selector = Selector.parse(pattern)
        return pattern in self.present or any(selector.reaches(name) for name in self.present)
