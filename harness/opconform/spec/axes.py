"""Reads a scenario's axes, and labels their values for case ids."""

import math
import re
from typing import Any

from opconform.core import dtypes
from opconform.errors import suggest
from opconform.files.yaml import Problem
from opconform.spec.data import layouts, sizes
from opconform.spec.language.expressions import CONSTANTS

MAX_CASES = 50_000
Axes = dict[str, dict[str, Any]]  # axis -> label -> value

DTYPE_GROUPS = {
    "all": dtypes.ALL,
    "numeric": dtypes.ALL[1:],
    "real": dtypes.INTEGER + dtypes.FLOATING,
    "integer": dtypes.INTEGER,
    "signed": dtypes.SIGNED,
    "floating": dtypes.FLOATING,
    "half": dtypes.HALF,
    "complex": dtypes.COMPLEX,
    "inexact": dtypes.FLOATING + dtypes.COMPLEX,
    "float8": dtypes.FLOAT8,
    "wide_unsigned": dtypes.WIDE_UNSIGNED,
}
LAYOUT_GROUPS = {
    "all": layouts.ALL,
    "strided": layouts.ALL[1:],
    "writable": tuple(layout for layout in layouts.ALL if layout != "expanded"),
    "crossed": layouts.CROSSED,
    "sliced": layouts.SLICED,
    "units": layouts.UNITS,
}
# An axis of such a name, or whose name ends so, takes these words and groups of them.
_VOCABULARIES = {
    "dtype": (dtypes.KNOWN, DTYPE_GROUPS),
    "layout": (layouts.KNOWN, LAYOUT_GROUPS),
}
_LABEL = re.compile(r"[\w.+\-()]+")


def count_points(axes: Axes, pairwise: bool) -> int:
    """Estimates the number of points. For a pairwise matrix, the two longest axes decide it."""
    lengths = sorted(map(len, axes.values()))
    return math.prod(lengths[-2:] if pairwise else lengths)


def read_axes(matrix: dict[str, Any], pairwise: bool) -> Axes:
    axes = {}
    for name, values in matrix.items():
        try:
            if not (name.isidentifier() and name.isascii()):
                raise ValueError("its name must be made of letters, digits and _")
            if name in CONSTANTS:
                raise ValueError("expressions have a constant of that name")
            axes[name] = _read_axis(name, values, pairwise)
        except ValueError as error:
            raise Problem(f'axis "{name}": {error}', "matrix", name) from None
    count = count_points(axes, pairwise)
    if count > MAX_CASES:
        raise Problem(f"{count:,} combinations are above the limit of {MAX_CASES:,}", "matrix")
    return axes


def as_written(axes: Axes) -> dict[str, Any]:
    """Returns the matrix with its groups spelt out, which reads back as the same axes."""
    return {
        name: list(axis.values()) if all(_label(v) == k for k, v in axis.items()) else axis
        for name, axis in axes.items()
    }


def _read_axis(name: str, values: Any, pairwise: bool) -> dict[str, Any]:
    if isinstance(values, dict):
        labelled = [(_label(label), value) for label, value in values.items()]
    else:
        listed = values if isinstance(values, list) else [values]
        labelled = [
            (_label(value), value) for item in listed for value in _spell_out(name, item, pairwise)
        ]
    axis: dict[str, Any] = {}
    for label, value in labelled:
        if label is None:
            raise ValueError(f"{value} needs a short name for case ids: write {{name: value, ...}}")
        if label in axis:
            raise ValueError(f"{label} is there twice")
        axis[label] = value
    if not axis:
        raise ValueError("it has no values")
    return axis


def _spell_out(axis: str, value: Any, pairwise: bool) -> tuple[Any, ...]:
    if pairwise and axis == sizes.AXIS and isinstance(value, str):
        # Other words stay as they are, for specs that have classes of their own.
        return sizes.GROUPS.get(value, (value,))
    for what, (words, groups) in _VOCABULARIES.items():
        if (axis == what or axis.endswith(f"_{what}")) and isinstance(value, str):
            word = value.lower()
            if word not in groups and word not in words:
                raise ValueError(f'unknown {what} "{value}"{suggest(value, [*words, *groups])}')
            return groups.get(word, (word,))
    return (value,)


def _label(value: Any) -> str | None:
    if isinstance(value, list):
        parts = [None if isinstance(item, list) else _label(item) for item in value]
        label = "x".join(part or "?" for part in parts) or "()"
    elif value is None or isinstance(value, bool):
        label = {None: "null", True: "true", False: "false"}[value]
    else:
        label = str(value).strip("()") or str(value)
    return label if _LABEL.fullmatch(label) and len(label) <= 80 else None
