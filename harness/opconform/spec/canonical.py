"""Gives one form to the many spellings of a dtype, or of a number that YAML lacks."""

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
ENUMS = {
    "MemoryFormat": ("contiguous_format", "preserve_format", "channels_last", "channels_last_3d"),
    "Layout": ("strided",),
}
_NAMES = {form: x for names in ENUMS.values() for x in names for form in (x, f"torch.{x}")}


def canonical(value: Any) -> Any:
    """Turns `nan`, `-Inf` and `1+2j` into numbers, and `torch.Float32` into `float32`."""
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
