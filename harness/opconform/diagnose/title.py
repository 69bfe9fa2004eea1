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
    hint: str = ""  # where to look, if the claim says little
    instance: str = ""  # what the example has, if the claim alone might be taken to hold for more

    @property
    def text(self) -> str:
        quote = f": {self.quote}" if self.quote else ""
        hint, rule = self.hint and f", {self.hint}", self.rule and f" ({self.rule})"
        claim = f"{self.claim}," if self.remark and ", " in self.claim else self.claim
        instance = self.instance and f" ({self.instance})"
        return joined(claim, self.remark) + hint + quote + rule + instance

    @property
    def brief(self) -> str:
        """Returns the text without its example, which is of one dtype only."""
        return self._replace(instance="").text

    @property
    def core(self) -> "Title":
        """Returns the part that the findings of one cause share."""
        return self._replace(remark="", hint="", instance="")
