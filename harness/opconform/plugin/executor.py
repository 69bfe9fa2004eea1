"""The half of the plugin that collects and runs. Under xdist there is one in each xdist worker."""

import gc
import itertools
from collections.abc import Generator, Iterator
from typing import Any

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from opconform import testing
from opconform.engine.options import RunOptions
from opconform.engine.runner import Runner
from opconform.errors import UserError
from opconform.files.yaml import Problem
from opconform.gate.baseline import Baseline
from opconform.gate.environment import Environment
from opconform.gate.standing import Standing, Standings
from opconform.model import dtypes
from opconform.model.results import CaseResult, ScenarioInfo, encode_lines
from opconform.model.selector import scenario_of
from opconform.plugin import portions
from opconform.plugin.items import Failed, ScenarioItem, make_items
from opconform.report.text import item_outcome
from opconform.sources.case import Case
from opconform.sources.matrix import Plan
from opconform.spec.records import as_list


class Executor:
    def __init__(
        self, options: RunOptions, baseline: Baseline | None, runner: Runner | None
    ) -> None:
        self._options, self._runner = options, runner
        self._baseline = baseline
        self._standings: Standings | None = None
        self._collected: dict[Plan, list[ScenarioItem]] = {}
        self._chosen: set[ScenarioItem] = set()  # before sharding
        self._described: set[Plan] = set()
        self._opening: dict[str, Any] | None = None
        self._fatal = ""
        gc.set_threshold(50_000)  # cases make many small objects, and hardly any cycles

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: pytest.Collector, name: str, obj: object) -> Any:
        if not isinstance(obj, testing._Declared):
            return None
        with np.errstate(all="ignore"):
            option = collector.config.option
            per_dtype = not (option.opconform_whole_scenarios or option.opconform_join_scenarios)
            items = list(make_items(collector, name, obj, per_dtype))
        self._collected[items[0].plan] = items
        return items

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(
        self, config: pytest.Config, items: list[pytest.Item]
    ) -> None:
        ours = [item for item in items if isinstance(item, ScenarioItem)]
        with np.errstate(all="ignore"):
            weights = {item: weight for item in ours if (weight := self._weight(item))}
        self._chosen = set(weights)
        kept = portions.shard(weights, *self._options.shard)
        if dropped := [item for item in ours if item not in kept]:
            config.hook.pytest_deselected(items=dropped)
        if config.option.opconform_join_scenarios:
            kept = set(portions.joined({item: weights[item] for item in ours if item in kept}))
        items[:] = [item for item in items if item in kept or not isinstance(item, ScenarioItem)]
        # `-k` and node ids select in ways that the results cannot state.
        whole = len(ours) == sum(map(len, self._collected.values()))
        whole = whole and not any("::" in arg or arg.endswith(".py") for arg in config.args)
        self._opening = {"whole": whole, "items": len(kept)}
        if any("bfloat16" in item.plan.axes.get("dtype", ()) for item in weights):
            dtypes.numpy_dtype("bfloat16")  # a slow import, best done while the workers start
        gc.freeze()

    def _weight(self, item: ScenarioItem) -> int:
        try:
            return item.weight(self._options)
        except Problem:
            return 1  # running it says what is wrong

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, Any]:
        report = yield
        if isinstance(item, ScenarioItem) and report.when == "call":
            report.opconform, item.payload = item.payload, {}
            # Set here and not raised, since an exception's traceback costs more than a batch.
            outcome, text = report.opconform.pop("outcome", ("passed", ""))
            if report.passed and outcome != "passed":
                report.outcome = "failed" if outcome == "failed" else "skipped"
                report.longrepr = (
                    text if outcome == "failed" else (str(item.path), item.line + 1, text)
                )
                if outcome == "xfailed":
                    report.wasxfail = text
        return report

    def pytest_unconfigure(self) -> None:
        if self._runner:
            self._runner.close()

    def run(self, item: ScenarioItem) -> None:
        try:
            if self._fatal:
                raise UserError(self._fatal)
            with np.errstate(all="ignore"):
                self._run(item)
        except UserError as error:
            self._fatal = item.payload["fatal"] = str(error)
            raise Failed(self._fatal) from None

    def _run(self, item: ScenarioItem) -> None:
        if self._runner is None:
            signatures = [signature for plan in self._collected for signature in plan.signatures]
            self._runner = Runner(self._options, self._options.start(signatures))
        runner = self._runner
        if self._opening:
            item.payload["opening"] = self._opening | {
                "backends": msgspec.to_builtins(runner.backends())
            }
            self._opening = None
        lines: list[Any] = []
        lacking: list[str] = []
        scenarios = {part.plan.id: part.plan.info for part in item.parts}
        standings = self._standings or Standings(self._baseline, Environment.of(*runner.backends()))
        self._standings = standings

        def cases(part: ScenarioItem) -> Iterator[Case]:
            plan = part.plan
            needs = [n for n in as_list(plan.scenario.requires) if not runner.candidate.has(n)]
            lacking.extend(needs)
            try:
                if plan not in self._described:
                    self._described.add(plan)
                    lines.append(self._describe(plan))
                yield from () if needs else plan.cases(part.points(self._options))
            except Problem as problem:
                raise UserError(f"{part.path}:{part.line + 1}: {part.name}: {problem}") from None

        def standing(result: CaseResult) -> Standing:
            return standings.of(result, scenarios[scenario_of(result.id)])

        results: list[CaseResult] = []
        for batch in portions.batches(itertools.chain.from_iterable(map(cases, item.parts))):
            results += runner.run(batch, lambda result: standing(result).fails)
        item.payload["lines"] = encode_lines([*lines, *results]).decode()
        item.payload["cases"] = len(results)
        judged = [(result, standing(result)) for result in results]
        names = self._options.reference.name, self._options.candidate.name
        empty = "skipped", f"needs {lacking[0]}" if lacking else "no such case exists"
        item.payload["outcome"] = item_outcome(judged, *names) if judged else empty

    def _describe(self, plan: Plan) -> ScenarioInfo:
        """The gate must know which cases a selection left out, to keep what accepts them."""
        items, options = self._collected[plan], self._options
        if items[0].selectors(options.selection) is None and self._chosen.issuperset(
            item for item in items if item.weight(options)
        ):
            return plan.info
        chosen = {
            plan.id_of(p) for item in items if item in self._chosen for p in item.points(options)
        }
        points = (point for item in items for point in item.all_points(options.settings.depth))
        left_out = (point for point in points if plan.id_of(point) not in chosen)
        return replace(plan.info, unselected=tuple(case.id for case in plan.cases(left_out)))
