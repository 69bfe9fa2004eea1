"""Applies the tolerances that the user gives in place of the specs'."""

from opconform.core import ids
from opconform.core.results import Settings
from opconform.core.selector import Selector
from opconform.judge.elements import Allowance


class UserTolerances:
    def __init__(self, settings: Settings) -> None:
        tables = {"ulps": settings.ulps, "rtol": settings.rtol, "atol": settings.atol}
        self._rules = [
            (Selector.parse(text), name, number)
            for name, table in tables.items()
            for text, number in table.items()
        ]

    def reach(self, scenario: str) -> bool:
        return any(selector.reaches(scenario) for selector, _, _ in self._rules)

    def of(self, case_id: str) -> Allowance | None:
        """Returns the case's ulps, rtol and atol. For each, the last selector that fits wins."""
        if not self._rules:
            return None
        labels = ids.labels_of(case_id)
        given = {
            name: number
            for selector, name, number in self._rules
            if selector.reaches(case_id) and selector.allows(labels)
        }
        if not given:
            return None
        return Allowance(**given)
