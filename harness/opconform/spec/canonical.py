"""The many ways in which people write a dtype or a number that YAML has no syntax for."""

import math
import re
from functools import lru_cache
from typing import Any

from ruamel.yaml.constructor import SafeConstructor

from opconform.core import dtypes
from opconform.files.yaml import Problem

_REAL = r"(?:\d+\.?\d*(?:e[+-]?\d+)?|\.\d+(?:e[+-]?\d+)?|nan|inf(?:inity)?)"
_FLOAT = re.compile(rf"[+-]?{_REAL}", re.IGNORECASE)
_COMPLEX = re.compile(rf"(?:[+-]?{_REAL}(?=[+-]))?[+-]?{_REAL}j", re.IGNORECASE)
_ENUMS = ("contiguous_format", "preserve_format", "channels_last", "channels_last_3d", "strided")
_NAMES = {f"{prefix}{name}": name for name in _ENUMS for prefix in ("", "torch.")}


def canonical(value: Any) -> Any:
    """`nan`, `-Inf` and `1+2j` become numbers; `Float32` and `torch.float32` become `float32`."""
    if isinstance(value, str):
        return _canonical_word(value)
    if isinstance(value, (list, tuple)):
        return [item if type(item) is int else canonical(item) for item in value]
    if isinstance(value, dict):
        return {key: canonical(item) for key, item in value.items()}
    if value is SafeConstructor.nan_value:
        return math.nan  # the parser's own has a sign that depends on the CPU
    if value is None or isinstance(value, (int, float, complex)):
        return value
    raise Problem(f"YAML reads {value} as a {type(value).__name__}; put it in quotes")


@lru_cache(4096)
def _canonical_word(word: str) -> str | float | complex:
    if _FLOAT.fullmatch(word) and word[-1].isalpha():
        return float(word)
    if _COMPLEX.fullmatch(word):
        return complex(word)
    return canonical_name(word)


def canonical_name(word: str) -> str:
    return _NAMES.get(word.lower()) or dtypes.canonical(word)
