"""Holds a program while it is drawn, and keeps only the changes that leave it valid."""

import contextlib
from collections.abc import Callable

from opconform.core.program import Step, Value
from opconform.search.domain import UNFIT, Dice
from opconform.search.draft import Draft
from opconform.search.programs import building
from opconform.search.programs.building import INDICES, body_of
from opconform.search.programs.catalogue import Catalogue
from opconform.search.programs.outlines import Outlines


class Growth:
    def __init__(
        self, catalogue: Catalogue, dice: Dice, outlines: Callable[[Draft], Outlines | None]
    ) -> None:
        """`outlines` gives the values of a draft, or None if it is invalid."""
        self.catalogue, self.dice, self.outlines = catalogue, dice, outlines
        self.draft = building.program({}, [], [])
        self.values: Outlines = {}
        self._names = 0

    @property
    def steps(self) -> list[Step]:
        return list(body_of(self.draft).steps)

    def take(self, change: Callable[[], Draft | None]) -> bool:
        """Makes a change, and keeps it if the program is still valid."""
        with contextlib.suppress(*UNFIT, StopIteration):
            if (draft := change()) and (values := self.outlines(draft)):
                self.draft, self.values = draft, values
                return True
        return False

    def name(self) -> str:
        self._names += 1
        return f"step_{self._names}"

    def before(self, position: int) -> Outlines:
        """Returns the values that a step at this position can read, apart from indices."""
        hidden = {*INDICES, *(step.name for step in self.steps[position:])}
        return {value: each for value, each in self.values.items() if value.name not in hidden}

    def recent(self, position: int) -> Value:
        """Picks a value, most often the last one before this position."""
        values = list(self.before(position))
        last = self.steps[position - 1].name if position else ""
        latest = [value for value in values if value.name == last]
        if not values:
            raise ValueError("there is no value yet")
        return self.dice.pick(latest if latest and self.dice.chance(0.7) else values)
