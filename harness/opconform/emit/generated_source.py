"""Data as readable Python source. Whatever a string holds, it stays a string."""

import keyword
import math
import re
import textwrap
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

WIDTH = 100


@cache
def _escaped(text: str) -> str:
    # repr() of one character, less its quotes, is how Python spells it safely.
    return "".join('\\"' if char == '"' else repr(char)[1:-1] for char in text)


def docstring(text: str, indent: int) -> str:
    lines = textwrap.wrap(
        _escaped(" ".join(text.split())),
        WIDTH - indent - 6,
        break_long_words=False,
        break_on_hyphens=False,
    )
    margin = "\n" + " " * indent
    return '"""' + margin.join(lines) + (margin if len(lines) > 1 else "") + '"""'


def _inline(value: Any) -> str:
    if isinstance(value, str):
        return f'"{value}"' if value.isidentifier() else f'"{_escaped(value)}"'
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_inline(k)}: {_inline(v)}" for k, v in value.items()) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(map(_inline, value)) + "]"
    if isinstance(value, complex):
        return f"complex({_inline(value.real)}, {_inline(value.imag)})"
    if value != value and math.copysign(1, value) < 0:
        return "-nan"
    return repr(value)  # `nan` and `inf` are imported by the module


def constants(source: str) -> list[str]:
    """Which of `inf` and `nan` the source names, outside its strings."""
    code = re.sub(r'"(?:[^"\\]|\\.)*"', "", source)
    return sorted(set(re.findall(r"\b(inf|nan)\b(?!=)", code)))


def _value(value: Any, indent: int, taken: int) -> str:
    text = _inline(value)
    if indent + taken + len(text) < WIDTH or not isinstance(value, dict | list | tuple):
        return text
    if isinstance(value, dict):
        return _block("{", [(f"{_inline(k)}: ", v) for k, v in value.items()], "}", indent)
    if any(isinstance(item, dict) or len(_inline(item)) > 40 for item in value):
        return _block("[", [("", item) for item in value], "]", indent)
    lines = [""]
    for item in map(_inline, value):
        if indent + 4 + len(lines[-1]) + len(item) >= WIDTH:
            lines.append("")
        lines[-1] += f"{item}, "
    margin = "\n" + " " * indent
    return "[" + "".join(f"{margin}    {line.rstrip()}" for line in lines) + margin + "]"


def _block(opening: str, items: list[tuple[str, Any]], closing: str, indent: int) -> str:
    margin = "\n" + " " * indent
    lines = (f"{margin}    {label}{_value(v, indent + 4, len(label))}," for label, v in items)
    return opening + "".join(lines) + margin + closing


def call(function: str, positional: Sequence[Any], keywords: Mapping[str, Any], indent: int) -> str:
    items = [("", value) for value in positional]
    if all(
        name.isascii()
        and name.isidentifier()
        and not keyword.iskeyword(name)
        and name != "__debug__"
        for name in keywords
    ):
        items += [(f"{name}=", value) for name, value in keywords.items()]
    else:
        items.append(("**", dict(keywords)))
    text = f"{function}({', '.join(label + _inline(value) for label, value in items)})"
    return text if indent + len(text) <= WIDTH else _block(f"{function}(", items, ")", indent)
