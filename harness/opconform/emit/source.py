"""Writes data and text as Python or C++ source. Whatever a string holds, it stays a string."""

import json
import keyword
import math
import re
import textwrap
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from opconform.backends.common import literals
from opconform.files.templates import renderer

WIDTH = 100
# A string is one token, and so is a comma with all the plain items and commas that follow it.
_TOKEN = re.compile(r"""'(\\.|[^'\\])*'|"(\\.|[^"\\])*"|[][(){}]|, ([-+.,\w ]*, )?""")


def float_source(value: float) -> str:
    """Writes a float for either language. The file must define `nan` and `inf`."""
    return "-nan" if math.isnan(value) and math.copysign(1, value) < 0 else repr(value)


@cache
def _escaped(text: str) -> str:
    # repr() of one character, less its quotes, is how Python spells it safely.
    return "".join('\\"' if char == '"' else repr(char)[1:-1] for char in text)


class PythonData:
    """Lays out calls with plain data as a person would write them, for one Python module."""

    def __init__(self) -> None:
        self.constants: set[str] = set()  # `inf` and `nan`, if the module has to import them

    def call(
        self, function: str, positional: Sequence[Any], keywords: Mapping[str, Any], indent: int
    ) -> str:
        items = [("", value) for value in positional]
        if all(map(_may_be_keyword, keywords)):
            items += [(f"{name}=", value) for name, value in keywords.items()]
        else:
            items.append(("**", dict(keywords)))
        text = f"{function}({', '.join(label + self._inline(value) for label, value in items)})"
        if indent + len(text) <= WIDTH:
            return text
        return f"{function}({self._one_per_line(items, indent)})"

    def _inline(self, value: Any) -> str:
        return literals.number(value, self._single)

    def _single(self, value: Any) -> str:
        if isinstance(value, str):
            return f'"{_escaped(value)}"'
        if isinstance(value, float) and not math.isfinite(value):
            self.constants.add(repr(abs(value)))
            return float_source(value)
        return repr(value)

    def _one_per_line(self, items: list[tuple[str, Any]], indent: int) -> str:
        margin = "\n" + " " * indent
        lines = (label + self._value(value, indent + 4, len(label)) for label, value in items)
        return "".join(f"{margin}    {line}," for line in lines) + margin

    def _value(self, value: Any, indent: int, taken: int) -> str:
        text = self._inline(value)
        if indent + taken + len(text) < WIDTH or not isinstance(value, dict | list | tuple):
            return text
        if isinstance(value, dict):
            items = [(f"{self._inline(key)}: ", item) for key, item in value.items()]
            return f"{{{self._one_per_line(items, indent)}}}"
        if any(isinstance(item, dict) or len(self._inline(item)) > 40 for item in value):
            return f"[{self._one_per_line([('', item) for item in value], indent)}]"
        margin = " " * (indent + 4)
        lines = _filled([f"{self._inline(item)}," for item in value], margin, margin, WIDTH)
        return f"[\n{lines}\n{' ' * indent}]"


def _may_be_keyword(name: str) -> bool:
    is_reserved = keyword.iskeyword(name) or name == "__debug__"
    return name.isascii() and name.isidentifier() and not is_reserved


def _filled(pieces: Sequence[str], first_margin: str, margin: str, width: int) -> str:
    """Puts as many pieces on each line as fit, with a space between them."""
    lines, line = [], first_margin + pieces[0]
    for piece in pieces[1:]:
        if len(line) + len(piece) < width:
            line = f"{line} {piece}"
        else:
            lines.append(line)
            line = margin + piece
    return "\n".join([*lines, line])


def docstring(text: str, indent: int) -> str:
    lines = textwrap.wrap(
        _escaped(" ".join(text.split())),
        WIDTH - indent - 6,
        break_long_words=False,
        break_on_hyphens=False,
    )
    margin = "\n" + " " * indent
    return '"""' + margin.join(lines) + (margin if len(lines) > 1 else "") + '"""'


def string(text: str) -> str:
    """Writes a message for either language, in ASCII. C++ would read `??/` as a backslash."""
    if not (text.isascii() and text.isprintable()):
        text = "".join(c if c.isascii() and c.isprintable() else ascii(c)[1:-1] for c in text)
    return json.dumps(text).replace("??", "? ?")


def wrapped(code: str, indent: int) -> str:
    """Breaks a line of code that is indented so far. Further lines are indented more."""
    pieces = _pieces(code, WIDTH - indent - 5)
    return _filled(pieces, " " * indent, " " * (indent + 4), WIDTH - 1).lstrip()


def _pieces(code: str, room: int) -> list[str]:
    """Cuts code after its outermost commas, and cuts further what is still too long for a line."""
    if len(code) <= room:
        return [code]
    commas, depth = [], 0
    for token in _TOKEN.finditer(code):
        if token[0] in "([{":
            depth += 1
        elif token[0] in ")]}":
            depth -= 1
        elif token[0].startswith(","):
            commas.append((depth, *token.span()))
    if not commas:
        return [code]
    pieces, start, outermost = [], 0, min(commas)[0]
    for depth, first, end in commas:
        if depth == outermost:
            pieces += _pieces(code[start : first + 1], room)
            pieces += code[first + 2 : end].replace(", ", ",\n").splitlines()
            start = end
    return pieces + _pieces(code[start:].rstrip(), room)


def comment(text: str, mark: str, indent: int = 0) -> str:
    """Writes text as a comment. No line ends in a backslash, which C++ would join to the next."""
    words = "".join(c if c.isprintable() else " " for c in text)
    lines = textwrap.wrap(words, WIDTH - indent - len(mark) - 1, break_on_hyphens=False)
    return ("\n" + " " * indent).join(f"{mark} {line}".rstrip("\\/? ") for line in lines)


render = renderer(
    Path(__file__).with_name("templates"),
    filters={"comment": comment, "docstring": docstring, "string": string, "wrapped": wrapped},
)
