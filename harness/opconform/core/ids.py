"""Reads and writes the names of cases, scenarios and tensors. No other module splits them.

A scenario's id is `chunk/uneven`, and a case's id adds its labels: `chunk/uneven[dtype=int8]`.
"""

from collections.abc import Mapping


def case_id(scenario: str, labels: Mapping[str, str]) -> str:
    axes = ",".join(f"{axis}={label}" for axis, label in sorted(labels.items()))
    return f"{scenario}[{axes}]" if axes else scenario


def spec_of(id: str) -> str:
    """Returns `chunk`, for the id of a case or of a scenario."""
    return id.partition("/")[0]


def scenario_of(id: str) -> str:
    """Returns `chunk/uneven`, for the id of any of its cases."""
    return id.partition("[")[0]


def name_of(id: str) -> str:
    """Returns `uneven`, for the id of a case or of a scenario."""
    return scenario_of(id).partition("/")[2]


def labels_text(id: str) -> str:
    """Returns `dtype=int8`, for the id of a case."""
    return id.partition("[")[2].removesuffix("]")


def labels_of(id: str) -> dict[str, str]:
    pairs = (axis.partition("=") for axis in labels_text(id).split(",") if axis)
    return {axis: label for axis, _, label in pairs}


def argument_of(tensor: str) -> str:
    """Returns `tensors`, for the input that is called `tensors[1]`."""
    return tensor.partition("[")[0]


def position_of(tensor: str) -> int:
    """Returns 1 for `out[1]`, and 0 for `out`."""
    return int(labels_text(tensor) or 0)
