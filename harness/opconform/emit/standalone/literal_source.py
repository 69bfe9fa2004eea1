"""Writes tensors' literals as C++ or Python. A long list of numbers is stored apart."""

import hashlib
import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import msgspec
import numpy as np

from opconform.backends.common.literals import variable
from opconform.core import dtypes
from opconform.core.describe import shortest_float32
from opconform.core.dtypes import Array
from opconform.emit.source import float_source, string
from opconform.emit.standalone.checker import Input
from opconform.emit.standalone.literals import Literal, Numbers

_LONGEST_INLINE = 100  # numbers
_AT_ONCE = 4096  # floats that are written in one step
# Between these sizes, JSON spells a float as Python does, and a float32 needs at most 12 decimals.
_PLAIN_FROM, _PLAIN_BELOW = 1e-4, 2**24
_POWERS_OF_TEN = np.array([float(10**decimals) for decimals in range(13)])


@dataclass
class Writer:
    """Writes the literals of one file, and gathers its long lists."""

    is_cpp: bool
    stem: str = "data"  # of the names of the long lists
    longest_inline: float = _LONGEST_INLINE
    _apart: dict[str, Numbers] = field(default_factory=dict)  # not yet taken, by name
    _digests: dict[str, bytes] = field(default_factory=dict)  # of all the long lists, by name

    def literal(self, literal: Literal) -> str:
        return ".".join(f"{name}({self.arguments(given)})" for name, given in literal.calls)

    def arguments(self, given: tuple[Any, ...]) -> str:
        return ", ".join(map(self._argument, given))

    def listed(self, items: Iterable[str]) -> str:
        text = ", ".join(items)
        return f"{{{text}}}" if self.is_cpp else f"[{text}]"

    def take_long_lists(self) -> dict[str, Numbers]:
        """Gives the lists that were first named since the last call, by name."""
        taken, self._apart = self._apart, {}
        return taken

    def _argument(self, value: Any) -> str:
        if isinstance(value, Input):
            return variable(value.name) if self.is_cpp else string(variable(value.name))
        if isinstance(value, Numbers) and value.length > self.longest_inline:
            name = self._name(value)
            return name if self.is_cpp else f"stored({string(name)})"
        if isinstance(value, Numbers):
            return self.listed([self.numbers(value)])
        if isinstance(value, tuple | list):
            return self.listed(map(self._number, value))
        return string(value) if isinstance(value, str) else self._number(value)

    def _name(self, numbers: Numbers) -> str:
        digest = hashlib.sha256(numbers.dtype.encode() + numbers.data).digest()
        name = f"{self.stem}_{digest[:4].hex()}"
        if self._digests.get(name, digest) != digest:  # among thousands, two may begin alike
            name = f"{self.stem}_{digest[:16].hex()}"
        if name not in self._digests:
            self._digests[name], self._apart[name] = digest, numbers
        return name

    def numbers(self, numbers: Numbers, separator: str = ", ") -> str:
        """Writes what `numbers.values` gives, but in bulk, since an export holds millions."""
        values = dtypes.widen(numbers.data, numbers.dtype)
        if numbers.is_whole:
            items = (values.astype(int) if numbers.dtype == "bool" else values).tolist()
        else:
            items = []
            for at in range(0, values.size, _AT_ONCE):
                items += self._floats(values[at : at + _AT_ONCE], numbers.dtype == "float64")
        text = msgspec.json.encode(items)[1:-1].decode().replace(",", separator)
        return self._with_lowest_integer_named(text) if numbers.dtype == "int64" else text

    def _floats(self, values: Array, is_double: bool) -> list[Any]:
        """Gives for each value something that JSON spells as `_number` would."""
        size = np.abs(values)
        is_plain = ((size >= _PLAIN_FROM) & (size < _PLAIN_BELOW)) | (values.view(np.int64) == 0)
        plain = np.where(is_plain, values, 0)
        items = (plain if is_double else _with_fewest_decimals(plain)).astype(object)
        is_whole = plain == np.rint(plain)
        items[is_whole] = plain[is_whole].astype(np.int64)
        found: list[Any] = items.tolist()
        for at in np.flatnonzero(~is_plain).tolist():
            value = values.item(at)
            found[at] = msgspec.Raw(self._number(value if is_double else shortest_float32(value)))
        return found

    def _number(self, value: float) -> str:
        if isinstance(value, int):
            return self._with_lowest_integer_named(str(value))
        is_negative_zero = value == 0 and math.copysign(1, value) < 0
        is_whole = value.is_integer() and abs(value) < 1e9 and not is_negative_zero
        return str(int(value)) if is_whole else float_source(value)

    def _with_lowest_integer_named(self, text: str) -> str:
        return text.replace(str(-(2**63)), "INT64_MIN") if self.is_cpp else text


def _with_fewest_decimals(values: Array) -> Array:
    """Rounds each value as far as it stays the same in float32."""
    column = values[:, np.newaxis]
    rounded = np.rint(column * _POWERS_OF_TEN) / _POWERS_OF_TEN
    is_same = rounded.astype(np.float32) == column.astype(np.float32)
    return np.asarray(rounded[np.arange(values.size), is_same.argmax(axis=1)])
