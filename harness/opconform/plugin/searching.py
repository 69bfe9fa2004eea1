"""Runs a search under pytest. Each item is a stretch of one operator's draws."""

import math
import time
from collections import Counter, defaultdict
from functools import cached_property, partial
from typing import Any

import pytest

from opconform.cases.plan import Plan
from opconform.core.results import CaseResult, Find, encode_lines
from opconform.gate.baseline import Baseline
from opconform.gate.environment import Environment
from opconform.plugin.delivery import Delivery, attach
from opconform.plugin.items import ScenarioItem
from opconform.plugin.running import RunPlugin
from opconform.run.options import RunOptions, SearchOptions
from opconform.run.runner import Runner
from opconform.search.accepting import Accepting
from opconform.search.domain import Domain
from opconform.search.drawn_runner import DrawnRunner
from opconform.search.programs.searcher import ProgramSearch
from opconform.search.searcher import Search

_STRETCH = 250  # draws of an item
_TIMED_STRETCH = 50  # fewer, so that every operator has had its turn when the time is up
_MOST_A_SECOND, _MOST_ITEMS = 4000, 100_000  # a timed search has more items than it can run
_PROGRAMS_AT_ONCE = 128
_GRACE = 10  # seconds past the time, for a shrink that is under way


class SearchItem(ScenarioItem):
    def __init__(self, *, plans: list[Plan], numbers: range, **keys: Any) -> None:
        super().__init__(plan=plans[0], fixed={}, line=0, **keys)
        self.plans, self.numbers = plans, numbers

    def send(self, find: Find) -> None:
        """Hands a find to the writer at once, in a report that pytest neither shows nor counts."""
        report = pytest.TestReport(self.nodeid, self.location, {}, "passed", None, "setup")
        attach(Delivery(find=find), report)
        self.ihook.pytest_runtest_logreport(report=report)


class SearchPlugin(RunPlugin):
    def __init__(
        self, options: RunOptions, baseline: Baseline | None, runner: Runner | None
    ) -> None:
        super().__init__(options, None, runner)
        assert options.search
        self._search: SearchOptions = options.search
        self._accepted = baseline
        self._searches: dict[str, Search] = {}

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(
        self, config: pytest.Config, items: list[pytest.Item]
    ) -> None:
        ours = [item for item in items if isinstance(item, ScenarioItem)]
        items[:] = self._search_items(
            [x for x in ours if not (x.plan.is_derived or x.is_skipped())]
        )
        self._whole, self._items = False, len(items)

    def _search_items(self, collected: list[ScenarioItem]) -> list[SearchItem]:
        modules: dict[Any, dict[Plan, None]] = defaultdict(dict)
        for item in collected:
            if not item.plan.program:
                modules[item.parent][item.plan] = None
        if collected and not modules:
            self._fatal = "only programs are selected; add --programs to search from them"
            modules[collected[0].parent][collected[0].plan] = None
        items = [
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
        return items

    def _stretches(self, operators: int) -> list[range]:
        cases, step = self._search.cases, _STRETCH
        if seconds := self._search.seconds:
            cases = math.ceil(seconds * _MOST_A_SECOND / max(operators, 1))
            step = max(_TIMED_STRETCH, cases * operators // _MOST_ITEMS)
        return [range(start, min(start + step, cases)) for start in range(0, cases, step)]

    def pytest_unconfigure(self) -> None:
        if "_drawn_runner" in vars(self):
            self._drawn_runner.close()
        super().pytest_unconfigure()

    @cached_property
    def _drawn_runner(self) -> DrawnRunner:
        assert self._runner
        return DrawnRunner(self._options, self._runner)

    @cached_property
    def _accepting(self) -> Accepting:
        environment = Environment.of(*self._started().backends())
        return Accepting(self._accepted, environment, self._options, self._drawn_runner)

    def _compare(self, item: ScenarioItem) -> None:
        assert isinstance(item, SearchItem)
        is_first = self._standings is None
        self._open(item)
        is_late = time.time() > self._search.deadline and not is_first
        results = [] if is_late else self._searched(item)
        item.delivery.lines = encode_lines(results)
        item.delivery.cases = Counter(result.scenario for result in results)

    def _searched(self, item: SearchItem) -> list[CaseResult]:
        search = self._search_of(item.plans, self._search.deadline + _GRACE)
        # Each process sees these, but only one has the operator's first draws.
        worse = [x for x in self._accepting.take_worse() if item.numbers.start == 0 or x.unstable]
        seed, gradients = self._search.seed, self._options.gradients
        return worse + search.run(seed, item.numbers, gradients, item.send)

    def _search_of(self, plans: list[Plan], deadline: float) -> Search:
        op = plans[0].spec.op
        if op not in self._searches:
            known = self._accepting.of_operator(plans)
            self._searches[op] = Search(Domain(plans), self._drawn_runner, known, deadline)
        return self._searches[op]


class ProgramSearchPlugin(SearchPlugin):
    """Searches for programs. Each item is a stretch of the draws, from all the selected specs."""

    _programs: ProgramSearch | None = None

    def _search_items(self, collected: list[ScenarioItem]) -> list[SearchItem]:
        plans = list(dict.fromkeys(item.plan for item in collected))
        count = self._search.cases or math.ceil(self._search.seconds * _MOST_A_SECOND / 4)
        step = max(_PROGRAMS_AT_ONCE, count // _MOST_ITEMS)
        return [
            SearchItem.from_parent(
                module,
                name=f"programs_{start}",
                plans=plans,
                numbers=range(start, min(start + step, count)),
                run=self._run,
            )
            for module in filter(None, [item.parent for item in collected[:1]])
            for start in range(0, count, step)
        ]

    def _searched(self, item: SearchItem) -> list[CaseResult]:
        if self._programs is None:
            runner, deadline = self._drawn_runner, self._search.deadline + _GRACE
            # A step is small already, and is not worth the many compiles of shrinking it further.
            search_of = partial(self._search_of, deadline=0 if runner.cases_per_graph else deadline)
            self._programs = ProgramSearch(item.plans, runner, self._accepting, search_of, deadline)
        seed, gradients = self._search.seed, self._options.gradients
        # A graph takes long, so the time is looked at after each.
        step = self._drawn_runner.cases_per_graph or len(item.numbers)
        results = []
        for start in range(0, len(item.numbers), step):
            if not start or time.time() < self._search.deadline:
                numbers = item.numbers[start : start + step]
                results += self._programs.run(seed, numbers, gradients, item.send)
        return results + self._accepting.take_worse()
