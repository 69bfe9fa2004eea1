"""Runs a search under pytest. Each item is a stretch of one operator's draws."""

import math
import time
from collections import Counter, defaultdict
from functools import cache, cached_property
from typing import Any

import pytest

from opconform.cases.gradient_plans import with_gradients
from opconform.cases.loading import load_specs
from opconform.cases.plan import Plan
from opconform.core.program import FOUND_PROGRAMS
from opconform.core.results import CaseResult, Find, ScenarioInfo, encode_lines
from opconform.core.selector import Selector
from opconform.core.verdict import Verdict
from opconform.gate.baseline import Baseline
from opconform.gate.environment import Environment
from opconform.gate.standing import Standings
from opconform.plugin.delivery import Delivery, attach
from opconform.plugin.items import ScenarioItem
from opconform.plugin.running import RunPlugin
from opconform.run.options import RunOptions, SearchOptions
from opconform.run.runner import Runner
from opconform.run.selection import Selection
from opconform.search import found
from opconform.search.domain import Domain
from opconform.search.drawn_runner import DrawnRunner
from opconform.search.known import Known
from opconform.search.programs.searcher import Accepted, ProgramSearch
from opconform.search.searcher import Search
from opconform.spec import saving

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
        self._accepting = baseline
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

    def _compare(self, item: ScenarioItem) -> None:
        assert isinstance(item, SearchItem)
        is_first = self._standings is None
        runner, _ = self._open(item)
        item.delivery.lines = b""
        if time.time() > self._search.deadline and not is_first:
            return
        results = self._searched(item, runner)
        item.delivery.lines = encode_lines(results)
        item.delivery.cases = Counter(result.scenario for result in results)

    def _searched(self, item: SearchItem, runner: Runner) -> list[CaseResult]:
        op = item.plan.spec.op
        results = []
        if op not in self._searches:
            known, worse = self._known(item.plans, runner)
            # Each process sees these, but only one has the operator's first draws.
            results = [each for each in worse if item.numbers.start == 0 or each.unstable]
            deadline = self._search.deadline + _GRACE
            self._searches[op] = Search(Domain(item.plans), self._drawn_runner, known, deadline)
        seed, gradients = self._search.seed, self._options.gradients
        return results + self._searches[op].run(seed, item.numbers, gradients, item.send)

    def _known(self, plans: list[Plan], runner: Runner) -> tuple[Known, list[CaseResult]]:
        """Runs the cases that the baseline accepts. Also returns those that now fail otherwise."""
        baseline, op = self._accepting, plans[0].spec.op
        if baseline is None:
            return Known([], lambda _result: False), []
        standings = Standings(baseline, Environment.of(*runner.backends()))
        texts = (text for entry in baseline.accepted if entry.verdict.fails for text in entry.cases)
        selectors = [each for each in map(Selector.parse, texts) if each.reaches_spec(op)]
        names = {plan.name for plan in plans}
        plans = [*plans, *(plan for plan in self._found_plans(op) if plan.name not in names)]
        plans = with_gradients(plans) if self._options.gradients else plans
        selection = Selection(selectors, baseline.depth, self._options.caches, plans)
        accepted, worse = [], []
        for plan in plans:
            points = selection.points(plan, {}) if selectors else []
            for failure in self._drawn_runner.failures(plan, points, baseline.depth):
                if standings.of(failure.result, plan.info).fails:
                    worse.append(failure.result)
                else:
                    accepted.append(failure)

        def accepts_outright(result: CaseResult) -> bool:
            if result.verdict is Verdict.NOT_RUN:
                return standings.hang_in(op) is not None
            drawn = ScenarioInfo(result.scenario, digest="")
            return bool(result.otherwise) and not standings.of(result, drawn).fails

        return Known(accepted, accepts_outright), worse

    def _found_plans(self, op: str) -> list[Plan]:
        """Loads what earlier searches found, since the baseline may have been made from that."""
        path = self._options.out / found.FOUND / saving.file_name(op)
        specs = load_specs([str(path)]) if path.is_file() else []
        return [plan for loaded in specs for plan in loaded.plans]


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

    def _searched(self, item: SearchItem, runner: Runner) -> list[CaseResult]:
        if self._programs is None:
            accepted = Accepted(
                programs=cache(lambda: self._accepted_programs(item.plans, runner)),
                search_of=lambda plans: self._search_of(plans, runner),
            )
            deadline = self._search.deadline + _GRACE
            self._programs = ProgramSearch(item.plans, self._drawn_runner, accepted, deadline)
        seed, gradients = self._search.seed, self._options.gradients
        # A graph takes long, so the time is looked at after each.
        step = self._drawn_runner.cases_per_graph or len(item.numbers)
        results = []
        for start in range(0, len(item.numbers), step):
            if not start or time.time() < self._search.deadline:
                numbers = item.numbers[start : start + step]
                results += self._programs.run(seed, numbers, gradients, item.send)
        return results

    def _search_of(self, plans: list[Plan], runner: Runner) -> Search:
        """Returns the search of one operator, for a step that fails as a call of its own."""
        op = plans[0].spec.op
        if op not in self._searches:
            # A step is small already, and is not worth the many compiles of shrinking it further.
            compiles = self._drawn_runner.cases_per_graph > 0
            deadline = 0 if compiles else self._search.deadline + _GRACE
            known, _ = self._known(plans, runner)
            self._searches[op] = Search(Domain(plans), self._drawn_runner, known, deadline)
        return self._searches[op]

    def _accepted_programs(self, plans: list[Plan], runner: Runner) -> list[CaseResult]:
        """Runs the programs that the baseline accepts, among the specs and the earlier finds."""
        if self._accepting is None:
            return []
        folder = self._options.out / found.FOUND
        paths = sorted(map(str, folder.glob(saving.file_name(f"{FOUND_PROGRAMS}::*"))))
        earlier = [plan for loaded in (load_specs(paths) if paths else []) for plan in loaded.plans]
        by_op: dict[str, dict[str, Plan]] = defaultdict(dict)
        for plan in (*plans, *earlier):
            if plan.program:
                by_op[plan.spec.op].setdefault(plan.name, plan)
        known = (self._known(list(each.values()), runner)[0] for each in by_op.values())
        return [failure.result for each in known for failure in each.accepted]
