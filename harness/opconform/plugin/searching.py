"""A search under pytest: its items are stretches of each operator's draws."""

import math
import time
from collections import Counter, defaultdict
from functools import cached_property
from typing import Any

import pytest

from opconform.engine.comparison import Comparison
from opconform.engine.options import RunOptions, SearchOptions
from opconform.engine.search import Search
from opconform.engine.selection import Selection
from opconform.engine.trying import Trier
from opconform.findings.known import Known
from opconform.gate.baseline import Baseline, parse_selector
from opconform.model.results import encode_lines
from opconform.model.selector import scenario_of
from opconform.model.verdict import leading_kind
from opconform.plugin.items import ScenarioItem
from opconform.plugin.running import ItemRunner
from opconform.sources.gradients import with_gradients
from opconform.sources.matrix import Plan
from opconform.sources.search.domain import Domain

_STRETCH = 250  # draws of an item
_TIMED_STRETCH = 50  # fewer, so that every operator has had its turn when the time is up
_MOST_A_SECOND, _MOST_ITEMS = 4000, 100_000  # a timed search has more items than it can run
_GRACE = 10  # seconds past the time, for a shrink that is under way


class SearchItem(ScenarioItem):
    def __init__(self, *, plans: list[Plan], numbers: range, **keys: Any) -> None:
        super().__init__(plan=plans[0], fixed={}, line=0, **keys)
        self.plans, self.numbers = plans, numbers


class SearchRunner(ItemRunner):
    def __init__(
        self, options: RunOptions, baseline: Baseline | None, comparison: Comparison | None
    ) -> None:
        super().__init__(options, None, comparison)
        assert options.search
        self._search: SearchOptions = options.search
        self._accepting = baseline
        self._searches: dict[str, Search] = {}

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(
        self, config: pytest.Config, items: list[pytest.Item]
    ) -> None:
        modules: dict[Any, dict[Plan, None]] = defaultdict(dict)
        for item in items:
            if isinstance(item, ScenarioItem) and not item.plan.is_derived:
                modules[item.parent][item.plan] = None
        items[:] = [
            SearchItem.from_parent(
                module,
                name=f"search_{numbers.start}",
                plans=list(plans),
                numbers=numbers,
                run=self._run,
            )
            for numbers in self._stretches(len(modules))
            for module, plans in modules.items()
        ]
        if not self._search.seconds:  # one operator after another, so that few workers set it up
            items.sort(key=lambda item: item.path)
        self._whole, self._items = False, len(items)

    def _stretches(self, operators: int) -> list[range]:
        cases, step = self._search.cases, _STRETCH
        if seconds := self._search.seconds:
            cases = math.ceil(seconds * _MOST_A_SECOND / max(operators, 1))
            step = max(_TIMED_STRETCH, cases * operators // _MOST_ITEMS)
        return [range(start, min(start + step, cases)) for start in range(0, cases, step)]

    def pytest_unconfigure(self) -> None:
        if "_trier" in vars(self):
            self._trier.close()
        super().pytest_unconfigure()

    @cached_property
    def _trier(self) -> Trier:
        assert self._comparison
        return Trier(self._options, self._comparison)

    def _compare(self, item: ScenarioItem) -> None:
        assert isinstance(item, SearchItem)
        is_first = self._standings is None
        comparison, _ = self._open(item)
        item.delivery.lines = b""
        if time.time() > self._search.deadline and not is_first:
            return
        op = item.plan.spec.op
        if op not in self._searches:
            known = self._known(item.plans, comparison)
            deadline = self._search.deadline + _GRACE
            self._searches[op] = Search(Domain(item.plans), self._trier, known, deadline)
        seed, gradients = self._search.seed, self._options.gradients
        results, item.delivery.finds = self._searches[op].run(seed, item.numbers, gradients)
        item.delivery.lines = encode_lines(results)
        item.delivery.cases = Counter(scenario_of(result.id) for result in results)

    def _known(self, plans: list[Plan], comparison: Comparison) -> Known:
        """Runs the cases that the baseline accepts, to see their causes as they are now."""
        baseline, op = self._accepting, plans[0].spec.op
        plans = with_gradients(plans)
        selectors, labels = [], []
        for entry in baseline.accepted if baseline else ():
            for selector in map(parse_selector, entry.cases if entry.verdict.fails else ()):
                if any(selector.reaches(op, plan.name) for plan in plans):
                    selectors.append(selector)
                elif selector.reaches_spec(op):
                    labels.append(leading_kind(entry.kinds) if entry.kinds else entry.verdict)
        if not (baseline and selectors):
            return Known([], labels)
        selection = Selection(selectors, baseline.depth, self._options.caches)
        results = comparison.run([(plan, selection.points(plan, {})) for plan in plans], None)
        return Known((result for result in results if result.verdict.fails), labels)
