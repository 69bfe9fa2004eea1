"""Writes tensors' literals as C++ or Python. A long list of numbers is stored apart."""

import hashlib
import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from opconform.backends.common.literals import variable
from opconform.emit.source import float_source, string
from opconform.emit.standalone.checker import Input
from opconform.emit.standalone.literals import Literal, Numbers

_LONGEST_INLINE = 100  # numbers


@dataclass
class Writer:
    """Writes the literals of one file, and gathers its long lists."""

    is_cpp: bool
    stem: str = "data"  # of the names of the long lists
    longest_inline: float = _LONGEST_INLINE
    apart: dict[str, Numbers] = field(default_factory=dict)  # the long lists, by name

    def literal(self, literal: Literal) -> str:
        return ".".join(f"{name}({self.arguments(given)})" for name, given in literal.calls)

    def arguments(self, given: tuple[Any, ...]) -> str:
        return ", ".join(map(self._argument, given))

    def listed(self, items: Iterable[str]) -> str:
        text = ", ".join(items)
        return f"{{{text}}}" if self.is_cpp else f"[{text}]"

    def _argument(self, value: Any) -> str:
        if isinstance(value, Input):
            return variable(value.name) if self.is_cpp else string(variable(value.name))
        if isinstance(value, Numbers) and value.length > self.longest_inline:
            name = (
                f"{self.stem}_" + hashlib.sha256(value.dtype.encode() + value.data).hexdigest()[:8]
            )
            self.apart[name] = value
            return name if self.is_cpp else f"stored({string(name)})"
        if isinstance(value, tuple | list):
            return self.numbers(value.values if isinstance(value, Numbers) else value)
        return string(value) if isinstance(value, str) else self.number(value)

    def numbers(self, values: Iterable[float]) -> str:
        return self.listed(map(self.number, values))

    def number(self, value: float) -> str:
        if isinstance(value, int):
            return "INT64_MIN" if self.is_cpp and value == -(2**63) else str(value)
        is_negative_zero = value == 0 and math.copysign(1, value) < 0
        is_whole = value.is_integer() and abs(value) < 1e9 and not is_negative_zero
        return str(int(value)) if is_whole else float_source(value)
