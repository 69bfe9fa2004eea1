"""This half of the plugin collects and runs the items. Under xdist, each worker has its own."""

import gc
from collections import Counter
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from msgspec.structs import replace

from opconform import testing
from opconform.cases.gradient_plans import with_gradients
from opconform.cases.plan import Plan, Point
from opconform.core import dtypes
from opconform.core.results import CaseResult, ScenarioInfo, encode_lines
from opconform.emit import generated_tests
from opconform.errors import UserError
from opconform.files import writing
from opconform.files.yaml import Problem
from opconform.gate.baseline import Baseline
from opconform.gate.environment import Environment
from opconform.gate.standing import Standing, Standings
from opconform.plugin import delivery
from opconform.plugin.delivery import Delivery, Opening
from opconform.plugin.items import ScenarioItem, joined, make_items, plan_of, shard
from opconform.report.text import item_outcome
from opconform.run.options import RunOptions
from opconform.run.runner import Runner
from opconform.run.selection import Selection, check_selectors


class RunPlugin:
    def __init__(
        self, options: RunOptions, baseline: Baseline | None, runner: Runner | None
    ) -> None:
        self._options, self._runner = options, runner
        self._baseline = baseline
        self._standings: Standings | None = None  # once the backends have answered
        self._collected: dict[Plan, list[ScenarioItem]] = {}
        self._selection = Selection(
            options.selection, options.settings.depth, options.caches, self._collected, baseline
        )
        self._chosen: set[ScenarioItem] = set()  # those that run, in any shard
        self._left_out: list[str] = []  # the operators whose modules were not collected
        self._described: set[Plan] = set()
        self._whole, self._items = True, 0
        self._fatal = ""
        gc.set_threshold(50_000)  # cases make many small objects, and hardly any cycles

    @property
    def runner(self) -> Runner | None:
        """Returns the backends, if this process has started them."""
        return self._runner

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        """Leaves out the modules of operators that are not selected, which are slow to collect."""
        op = self._options.selection and generated_tests.op_of(collection_path)
        if op and not self._options.selects_spec(op) and writing.is_untouched(collection_path):
            self._left_out.append(op)
            return True
        return None

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: pytest.Collector, name: str, obj: object) -> Any:
        if not isinstance(obj, testing._Declared):
            return None
        with np.errstate(all="ignore"):
            option = collector.config.option
            per_dtype = not (option.opconform_whole_scenarios or option.opconform_join_scenarios)
            plans = [plan_of(collector, name, obj)]
            plans = with_gradients(plans) if self._options.gradients else plans
        for plan in plans:
            self._collected[plan] = list(make_items(collector, plan, obj, per_dtype, self._run))
        return [item for plan in plans for item in self._collected[plan]]

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(
        self, config: pytest.Config, items: list[pytest.Item]
    ) -> None:
        ours = [item for item in items if isinstance(item, ScenarioItem)]
        if not _narrows(config):
            self._check_selectors()
        with np.errstate(all="ignore"):
            weights = {item: weight for item in ours if (weight := self._weight(item))}
        skipped = {item for item in weights if item.is_skipped()}
        self._chosen = weights.keys() - skipped
        # Skipped items are dealt out too, since a condition may differ between the shards' hosts.
        kept = shard(weights, *self._options.shard)
        if dropped := [item for item in ours if item not in kept]:
            config.hook.pytest_deselected(items=dropped)
        if config.option.opconform_join_scenarios or (kept and self._shares_graphs(config)):
            kept = set(joined({item: weights[item] for item in ours if item in kept}))
        items[:] = [item for item in items if item in kept or not isinstance(item, ScenarioItem)]
        is_deselected = len(ours) < sum(map(len, self._collected.values()))
        self._whole = not (is_deselected or skipped or _narrows(config))
        self._items = len(kept - skipped)
        if self._fatal and not kept and not hasattr(config, "workerinput"):
            pytest.exit(f"error: {self._fatal}", returncode=2)  # no item is left to report it
        if any("bfloat16" in item.plan.axes.get("dtype", ()) for item in weights):
            dtypes.numpy_dtype("bfloat16")  # a slow import, best done while the workers start
        gc.freeze()

    def _shares_graphs(self, config: pytest.Config) -> bool:
        """Tells whether the candidate compiles many cases at once, and so needs many in an item."""
        if self._fatal or config.option.collectonly:
            return False
        try:
            return self._started().candidate.process.hello.cases_per_graph > 1
        except UserError as error:
            self._fatal = str(error)
            return False

    def _started(self) -> Runner:
        if self._runner is None:
            signatures = [signature for plan in self._collected for signature in plan.signatures]
            self._runner = Runner(self._options, signatures)
        return self._runner

    def _check_selectors(self) -> None:
        plans = list(self._collected)
        try:
            check_selectors(
                self._options.asked, plans, [*(plan.spec.op for plan in plans), *self._left_out]
            )
        except UserError as error:
            self._fatal = str(error)  # the first item reports it, also from another process

    def _weight(self, item: ScenarioItem) -> int:
        try:
            return self._selection.weight(item.plan, item.fixed)
        except Problem:
            return 1  # running it says what is wrong

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, Any]:
        report = yield
        if not isinstance(item, ScenarioItem):
            return report
        if report.when == "call":
            if report.passed:
                item.set_outcome(report)
        elif report.skipped and not self._items and self._options.shard[1] > 1:
            # All of this shard is skipped. It runs no case, but the gate needs its header.
            item.parts = []
            self._run(item)
        else:
            return report
        delivery.attach(item.delivery, report)
        item.delivery = Delivery()
        return report

    def pytest_unconfigure(self) -> None:
        if self._runner:
            self._runner.close()

    def _run(self, item: ScenarioItem) -> None:
        try:
            if self._fatal:
                raise UserError(self._fatal)
            with np.errstate(all="ignore"):
                self._compare(item)
        except UserError as error:
            self._fatal = str(error)
        except pytest.fail.Exception as failure:  # as pytest-timeout raises
            self._fatal = (
                f"{item.nodeid} was stopped: {str(failure).rstrip('.')}. An item holds many "
                "cases: give it longer, or use --timeout=0 and let --case-timeout bound each case"
            )
        if self._fatal:
            item.delivery.fatal = self._fatal
            item.outcome = "failed", self._fatal

    def _open(self, item: ScenarioItem) -> tuple[Runner, Standings]:
        """Starts the backends for the first item of a process, and tells the writer about them."""
        runner = self._started()
        if self._standings is None:
            reference, candidate = runner.backends()
            item.delivery.opening = Opening(reference, candidate, self._whole, self._items)
            self._standings = Standings(self._baseline, Environment.of(reference, candidate))
        return runner, self._standings

    def _compare(self, item: ScenarioItem) -> None:
        runner, standings = self._open(item)
        described: list[ScenarioInfo] = []
        lacking: list[str] = []
        scenarios = {part.plan.id: part.plan.info for part in item.parts}
        current = item

        def parts() -> Iterator[tuple[Plan, list[Point]]]:
            nonlocal current
            for current in item.parts:
                plan = current.plan
                if plan not in self._described:
                    self._described.add(plan)
                    described.append(replace(plan.info, unselected=self._unselected(plan)))
                needs = [n for n in plan.scenario.features if not runner.candidate.has(n)]
                lacking.extend(needs)
                if not needs:
                    yield plan, self._selection.points(plan, current.fixed)

        def standing(result: CaseResult) -> Standing:
            return standings.of(result, scenarios[result.scenario])

        try:
            results = runner.run(parts(), standing)
        except Problem as problem:
            item.delivery.faulty_spec = current.plan.spec.op
            place = f"{current.path}:{current.line + 1}: {current.name}"
            raise UserError(f"{place}: {problem}") from None
        item.delivery.lines = encode_lines([*described, *results])
        item.delivery.cases = Counter(result.scenario for result in results)
        judged = [(result, standing(result)) for result in results]
        names = self._options.reference.name, self._options.candidate.name
        empty = "skipped", f"needs {lacking[0]}" if lacking else "no such case exists"
        item.delivery.failing = [result.id for result, standing in judged if standing.fails]
        item.outcome = item_outcome(judged, *names) if judged else empty

    def _unselected(self, plan: Plan) -> tuple[str, ...]:
        """Returns the ids of the cases that the run leaves out. The gate keeps their entries."""
        items, selection = self._collected[plan], self._selection
        if selection.takes_all_of(plan) and self._chosen.issuperset(
            item for item in items if selection.weight(plan, item.fixed)
        ):
            return ()
        chosen = {
            plan.id_of(point)
            for item in items
            if item in self._chosen
            for point in selection.points(plan, item.fixed)
        }
        points = (point for item in items for point in selection.all_points(plan, item.fixed))
        return tuple(
            case.id for case in plan.cases(p for p in points if plan.id_of(p) not in chosen)
        )


def _narrows(config: pytest.Config) -> bool:
    """Tells whether pytest's own options may keep modules or items from being collected."""
    names_tests = any("::" in arg or arg.endswith(".py") for arg in config.args)
    options = ("ignore", "ignore_glob", "deselect", "lf")
    return names_tests or any(config.getoption(name, None) for name in options)
