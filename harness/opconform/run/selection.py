"""Selects the points of a scenario's matrix that are of a run's depth and fit its selectors."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from opconform.cases.plan import Plan, Point
from opconform.core.selector import Selector
from opconform.errors import UserError, suggest
from opconform.files.cache import CASES, Cache
from opconform.gate.baseline import Baseline
from opconform.run.examples import Picks, stated_examples, with_known_causes


def check_selectors(asked: Sequence[Selector], plans: Sequence[Plan], specs: Sequence[str]) -> None:
    """Refuses a selector that matches nothing, since a misspelt one would drop cases unnoticed."""
    by_op: dict[str, list[Plan]] = defaultdict(list)
    for plan in plans:
        by_op[plan.spec.op].append(plan)
    for selector in asked:
        of_specs = [plan for op in filter(selector.reaches_spec, by_op) for plan in by_op[op]]
        if not of_specs:
            name = selector.specs[0]
            raise UserError(f'no spec matches "{name}"{suggest(name, specs)}')
        reached = [p for p in of_specs if any(map(selector.reaches, p.selected_as))]
        if not reached:
            hint = suggest(selector.scenarios[0], (plan.name for plan in of_specs))
            raise UserError(f'no scenario matches "{selector}"{hint}')
        for axis, (label,) in selector.axes:
            known = [each for plan in reached for each in plan.axes.get(axis, ())]
            if not known:
                axes = [name for plan in reached for name in plan.axes]
                raise UserError(f'"{selector}": there is no axis "{axis}"{suggest(axis, axes)}')
            if label not in known:
                raise UserError(f'"{selector}": {axis} is never {label}{suggest(label, known)}')


class Selection:
    """Lists a scenario's points. `fixed` narrows them to some values of the axes.

    The examples of an operator are picked among all its `plans`, and with the `baseline`'s causes.
    """

    def __init__(
        self,
        selectors: Sequence[Selector],
        depth: str,
        caches: bool,
        plans: Iterable[Plan],
        baseline: Baseline | None = None,
    ) -> None:
        self._selectors, self._depth = selectors, depth
        self._plans, self._baseline = plans, baseline
        self._cache = Cache(f"points at depth {depth}", caches, (*CASES, "diagnose", "run"))
        self._costly: dict[Plan, list[Point]] = {}
        self._examples: dict[str, Picks] = {}  # by operator
        self._of_spec = cache(lambda op: [each for each in selectors if each.reaches_spec(op)])

    def has(self, plan: Plan) -> bool:
        """Depth large has the large scenarios, and no other depth does."""
        return plan.scenario.large == (self._depth == "large")

    def all_points(self, plan: Plan, fixed: Point) -> list[Point]:
        """Lists the points of the run's depth, whatever the selectors say."""
        if not self.has(plan):
            return []
        if self._depth == "examples":
            points = self._examples_of(plan.spec.op).get(plan.id, [])
        elif self._depth == "quick" or plan.scenario.pairwise:
            points = self._costly_points(plan)
        else:
            return list(plan.points(**fixed))
        return [point for point in points if fixed.items() <= point.items()]

    def _costly_points(self, plan: Plan) -> list[Point]:
        def points() -> list[Point]:
            return plan.quick_points if self._depth == "quick" else list(plan.points())

        if plan.inventory:
            return points()
        if plan not in self._costly:
            self._costly[plan] = self._cache.fetch(plan.fingerprint, list[Point], points)
        return self._costly[plan]

    def _examples_of(self, op: str) -> Picks:
        if op not in self._examples:
            plans = [plan for plan in self._plans if plan.spec.op == op]
            key = b"".join(plan.fingerprint for plan in plans)
            picks = self._cache.fetch(key, Picks, lambda: stated_examples(plans))
            if self._baseline and self._baseline.is_deeper_than(self._depth):
                picks = with_known_causes(picks, plans, self._baseline)
            self._examples[op] = picks
        return self._examples[op]

    def points(self, plan: Plan, fixed: Point) -> list[Point]:
        if self.takes_all_of(plan):
            return self.all_points(plan, fixed)
        reaching = self._reaching(plan)
        points = self.all_points(plan, fixed) if reaching else []
        return [point for point in points if any(each.allows(point) for each in reaching)]

    def takes_all_of(self, plan: Plan) -> bool:
        return not self._selectors or any(not each.axes for each in self._reaching(plan))

    def weight(self, plan: Plan, fixed: Point) -> int:
        """Estimates how many cases there are. It is 0 only if there is none."""
        if self._depth in ("full", "large") and self.has(plan) and self.takes_all_of(plan):
            return plan.weight(**fixed)
        return len(self.points(plan, fixed))

    def _reaching(self, plan: Plan) -> list[Selector]:
        return [x for x in self._of_spec(plan.spec.op) if any(map(x.reaches, plan.selected_as))]
