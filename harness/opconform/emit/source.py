"""Literals as C++ or Python source. Long lists of numbers go into a file of their own."""

import hashlib
import itertools
import json
import math
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from opconform.backends.common.literals import variable
from opconform.backends.cpp.source import SCALAR_TYPES
from opconform.emit import generated_source
from opconform.emit.standalone.literals import Literal, Name, Numbers, function_of
from opconform.files.templates import renderer

WIDTH = 100
_TOKEN = re.compile(r"""'(\\.|[^'\\])*'|"(\\.|[^"\\])*"|[][(){}]|, """)  # a string is one
_LONGEST_INLINE = 100  # numbers
_SCALAR_TYPES = {function_of(dtype): name for dtype, name in SCALAR_TYPES.items()}


@dataclass
class Writer:
    """For one file."""

    is_cpp: bool
    stem: str = "data"  # of the names of the long lists
    longest_inline: float = _LONGEST_INLINE
    apart: dict[str, Numbers] = field(default_factory=dict)  # the long lists, by name

    def literal(self, literal: Literal) -> str:
        return ".".join(f"{name}({self.arguments(given)})" for name, given in literal.calls)

    def arguments(self, given: tuple[Any, ...]) -> str:
        return ", ".join(map(self._argument, given))

    def listed(self, items: Any) -> str:
        return ("{%s}" if self.is_cpp else "[%s]") % ", ".join(items)

    def _argument(self, value: Any) -> str:
        if isinstance(value, Name):
            return variable(value.name) if self.is_cpp else string(variable(value.name))
        if isinstance(value, Numbers) and value.length > self.longest_inline:
            name = (
                f"{self.stem}_" + hashlib.sha256(value.dtype.encode() + value.data).hexdigest()[:8]
            )
            self.apart[name] = value
            return name if self.is_cpp else f"stored({string(name)})"
        if isinstance(value, tuple | list):
            return self.listed(
                map(self.number, value.values if isinstance(value, Numbers) else value)
            )
        return string(value) if isinstance(value, str) else self.number(value)

    def number(self, value: float) -> str:
        if isinstance(value, int):
            return "INT64_MIN" if self.is_cpp and value == -(2**63) else str(value)
        sign = "-" if math.copysign(1, value) < 0 else ""
        if not math.isfinite(value):
            return sign + ("nan" if math.isnan(value) else "inf")
        is_whole = value.is_integer() and abs(value) < 1e9 and (value != 0 or not sign)
        return str(int(value)) if is_whole else repr(value)


def string(text: str) -> str:
    """In both languages. C++ would read `??/` as a backslash."""
    plain = "".join(c if c.isascii() and c.isprintable() else ascii(c)[1:-1] for c in text)
    return json.dumps(plain).replace("??", "? ?")


def wrapped(code: str, indent: int) -> str:
    lines = [" " * (indent - 1)]
    for piece in _pieces(code, WIDTH - indent - 5):
        if len(lines[-1]) + 1 + len(piece) >= WIDTH and lines[-1].strip():
            lines.append(" " * (indent + 3))
        lines[-1] += f" {piece}"
    return "\n".join(lines).lstrip()


def _pieces(code: str, room: int) -> Iterator[str]:
    """Cut after the outermost commas, and further only what is still too long for a line."""
    commas, depth = [], 0
    for token in _TOKEN.finditer(code):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == ", ":
            commas.append((depth, token.end()))
    if len(code) <= room or not commas:
        yield code
        return
    outermost = min(commas)[0]
    cuts = [0, *(end for depth, end in commas if depth == outermost), len(code)]
    for start, end in itertools.pairwise(cuts):
        yield from _pieces(code[start:end].rstrip(), room)


def comment(text: str, mark: str, indent: int = 0) -> str:
    """A backslash at the end of a line would join the next one to a C++ comment."""
    words = "".join(c if c.isprintable() else " " for c in text)
    lines = textwrap.wrap(words, WIDTH - indent - len(mark) - 1, break_on_hyphens=False)
    return ("\n" + " " * indent).join(f"{mark} {line}".rstrip("\\/? ") for line in lines)


render = renderer(
    Path(__file__).with_name("templates"),
    filters={
        "call": generated_source.call,
        "comment": comment,
        "docstring": generated_source.docstring,
        "string": string,
        "wrapped": wrapped,
    },
    scalar_types=_SCALAR_TYPES,
)
