"""A scenario's axes, and the labels that their values have in case ids."""

import math
import re
from typing import Any

from opconform.errors import suggest
from opconform.files.yaml import Problem
from opconform.model import dtypes
from opconform.spec import layouts
from opconform.spec.expressions import CONSTANTS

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
}
LAYOUT_GROUPS = {
    "all": layouts.ALL,
    "strided": layouts.ALL[1:],
    "writable": tuple(layout for layout in layouts.ALL if layout != "expanded"),
}
_LABEL = re.compile(r"[\w.+\-()]+")


def read_axes(matrix: dict[str, Any]) -> Axes:
    axes = {}
    for name, values in matrix.items():
        try:
            if not (name.isidentifier() and name.isascii()):
                raise ValueError("its name must be made of letters, digits and _")
            if name in CONSTANTS:
                raise ValueError("expressions have a constant of that name")
            axes[name] = _read_axis(name, values)
        except ValueError as error:
            raise Problem(f'axis "{name}": {error}', "matrix", name) from None
    count = math.prod(map(len, axes.values()))
    if count > MAX_CASES:
        raise Problem(f"{count:,} combinations are above the limit of {MAX_CASES:,}", "matrix")
    return axes


def as_written(axes: Axes) -> dict[str, Any]:
    """The matrix with its groups spelt out, which reads back as the same axes."""
    return {
        name: list(axis.values()) if all(_label(v) == k for k, v in axis.items()) else axis
        for name, axis in axes.items()
    }


def _read_axis(name: str, values: Any) -> dict[str, Any]:
    if isinstance(values, dict):
        labelled = [(_label(label), value) for label, value in values.items()]
    else:
        listed = values if isinstance(values, list) else [values]
        labelled = [(_label(value), value) for item in listed for value in _spell_out(name, item)]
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


def _spell_out(axis: str, value: Any) -> tuple[Any, ...]:
    for what, groups in (("dtype", DTYPE_GROUPS), ("layout", LAYOUT_GROUPS)):
        if (axis == what or axis.endswith(f"_{what}")) and isinstance(value, str):
            word = value.lower()
            if word not in groups and word not in groups["all"]:
                choices = [*groups["all"], *groups]
                raise ValueError(f'unknown {what} "{value}"{suggest(value, choices)}')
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
