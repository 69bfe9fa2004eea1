"""Holds the parts of a title, so that those of several findings can be compared."""

from enum import Enum, auto
from typing import NamedTuple

from opconform.diagnose.words import joined


class Scope(Enum):
    """The scope says how far one fix is likely to reach among operators with the same title."""

    OPERATOR = auto()
    FAMILY = auto()  # operators that fail in the same scenarios
    BACKEND = auto()


class Title(NamedTuple):
    claim: str
    scope: Scope = Scope.OPERATOR
    quote: str = ""  # from a backend's message
    rule: str = ""  # that an invalid call breaks
    remark: str = ""  # what narrows the claim for this finding, and may not for others of its cause
    hint: str = ""  # what all the cases were seen to have, if the claim says little
    scenario: str = ""  # that most cases are of; it is named where no example is
    needs_example: bool = False  # the claim covers far more calls than fail
    example: str = ""  # only a cause's title has one, since examples are shrunk last
    instance: str = ""  # what the example has, if the claim alone might be taken to hold for more

    @property
    def text(self) -> str:
        quote = f": {self.quote}" if self.quote else ""
        hint, rule = self.hint and f", {self.hint}", self.rule and f" ({self.rule})"
        if self.example or self.scenario:
            hint += f", as in {self.example or f'`{self.scenario}`'}"
        claim = f"{self.claim}," if self.remark and ", " in self.claim else self.claim
        instance = self.instance and f" ({self.instance})"
        return joined(claim, self.remark) + hint + quote + rule + instance

    @property
    def brief(self) -> str:
        """Returns the text without its example, which is of one dtype only."""
        return self.general.text

    @property
    def general(self) -> "Title":
        """Returns the part that holds for all of a finding's cases."""
        return self._replace(needs_example=False, instance="")

    @property
    def without_hints(self) -> "Title":
        return self._replace(hint="", scenario="", needs_example=False, example="")

    @property
    def core(self) -> "Title":
        """Returns the part that the findings of one cause share."""
        return self.without_hints._replace(remark="", instance="")
