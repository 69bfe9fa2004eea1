"""Runs the cases that a baseline accepts, so that a search knows their failures again."""

from collections import defaultdict
from collections.abc import Sequence

from opconform.cases.gradient_plans import with_gradients
from opconform.cases.loading import load_specs
from opconform.cases.plan import Plan
from opconform.core import ids
from opconform.core.program import FOUND_PROGRAMS, Body
from opconform.core.results import CaseResult, ScenarioInfo
from opconform.core.selector import Selector
from opconform.core.verdict import Verdict
from opconform.gate.baseline import Baseline
from opconform.gate.environment import Environment
from opconform.gate.standing import Standings
from opconform.run.options import RunOptions
from opconform.run.selection import Selection
from opconform.search import found
from opconform.search.drawn_runner import DrawnRunner
from opconform.search.known import Known
from opconform.spec import saving


class Accepting:
    def __init__(
        self,
        baseline: Baseline | None,
        environment: Environment,
        options: RunOptions,
        runner: DrawnRunner,
    ) -> None:
        self._baseline, self._options, self._runner = baseline, options, runner
        self._standings = Standings(baseline, environment)
        self._worse: list[CaseResult] = []

    def take_worse(self) -> list[CaseResult]:
        """Returns the accepted cases that have failed otherwise since this was last asked."""
        worse, self._worse = self._worse, []
        return worse

    def of_operator(self, plans: Sequence[Plan]) -> Known:
        baseline, standings, op = self._baseline, self._standings, plans[0].spec.op
        if baseline is None:
            return Known([], lambda _result: False)
        texts = (text for entry in baseline.accepted if entry.verdict.fails for text in entry.cases)
        selectors = [each for each in map(Selector.parse, texts) if each.reaches_spec(op)]
        names = {plan.name for plan in plans}
        plans = [*plans, *(plan for plan in self._found_earlier(op) if plan.name not in names)]
        plans = with_gradients(plans) if self._options.gradients else plans
        selection = Selection(selectors, baseline.depth, self._options.caches, plans)
        accepted = []
        for plan in plans:
            points = selection.points(plan, {}) if selectors else []
            for failure in self._runner.failures(plan, points, baseline.depth):
                if standings.of(failure.result, plan.info).fails:
                    self._worse.append(failure.result)
                else:
                    accepted.append(failure)

        def accepts_outright(result: CaseResult) -> bool:
            if result.verdict is Verdict.NOT_RUN:
                return standings.hang_in(op) is not None
            drawn = ScenarioInfo(result.scenario, digest="")
            return bool(result.otherwise) and not standings.of(result, drawn).fails

        return Known(accepted, accepts_outright)

    def programs(self, plans: Sequence[Plan]) -> list[tuple[Body, CaseResult]]:
        """Runs the accepted programs among these plans and among the earlier finds."""
        if self._baseline is None:
            return []
        by_op: dict[str, dict[str, Plan]] = defaultdict(dict)
        for plan in (*plans, *self._found_earlier(f"{FOUND_PROGRAMS}::*")):
            if plan.program:
                by_op[plan.spec.op].setdefault(plan.name, plan)
        failing = []
        for own in (list(each.values()) for each in by_op.values()):
            by_id = {plan.id: plan for plan in with_gradients(own)}
            for result in (failure.result for failure in self.of_operator(own).accepted):
                case = by_id[result.scenario].case(ids.labels_of(result.id))
                if case and case.call.body:
                    failing.append((case.call.body, result))
        return failing

    def _found_earlier(self, pattern: str) -> list[Plan]:
        """Loads what earlier searches found, since the baseline may have been made from that."""
        paths = sorted((self._options.out / found.FOUND).glob(saving.file_name(pattern)))
        specs = load_specs(list(map(str, paths))) if paths else []
        return [plan for loaded in specs for plan in loaded.plans]
