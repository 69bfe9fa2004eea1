"""The float budgets that the user gives in place of the specs'."""

from opconform.compare.elements import Budget
from opconform.gate.baseline import parse_selector
from opconform.model.results import Settings
from opconform.model.selector import CaseId


class Budgets:
    def __init__(self, settings: Settings) -> None:
        tables = {"ulps": settings.ulps, "rtol": settings.rtol, "atol": settings.atol}
        self._rules = [
            (parse_selector(text), name, number)
            for name, table in tables.items()
            for text, number in table.items()
        ]

    def reach(self, spec: str, scenario: str) -> bool:
        return any(selector.reaches(spec, scenario) for selector, _, _ in self._rules)

    def of(self, case_id: str) -> Budget | None:
        """For each of its numbers, the last selector that fits wins."""
        if not self._rules:
            return None
        spec, scenario, labels = CaseId.parse(case_id)
        given = {
            name: number
            for selector, name, number in self._rules
            if selector.reaches(spec, scenario) and selector.allows(labels)
        }
        if not given:
            return None
        return Budget(given.get("ulps", 0), rtol=given.get("rtol", 0), atol=given.get("atol", 0))
