"""Case ids, and the selectors that widen them: `chunk/uneven[dtype=float16|bfloat16]`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import NamedTuple

from opconform.errors import UserError

DRAW = "draw"  # the axis that numbers the cases of a search
_SELECTOR = re.compile(r"([^/\[\]]+)(?:/([^/\[\]]+))?(?:\[([^\[\]]*)\])?")


class CaseId(NamedTuple):
    spec: str
    scenario: str
    labels: Mapping[str, str]

    @classmethod
    def parse(cls, text: str) -> "CaseId":
        head, _, axes = text.partition("[")
        spec, _, scenario = head.partition("/")
        pairs = (axis.partition("=") for axis in axes[:-1].split(",") if axis)
        return cls(spec, scenario, {axis: label for axis, _, label in pairs})

    def __str__(self) -> str:
        axes = ",".join(f"{axis}={label}" for axis, label in sorted(self.labels.items()))
        return f"{self.spec}/{self.scenario}" + (f"[{axes}]" if axes else "")


def scenario_of(case_id: str) -> str:
    """`chunk/uneven`, of any of its cases."""
    return case_id.partition("[")[0]


@dataclass(frozen=True)
class Selector:
    """Names may be globs. A case that lacks an axis named here is not selected."""

    specs: tuple[str, ...]
    scenarios: tuple[str, ...] = ()
    axes: tuple[tuple[str, tuple[str, ...]], ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Selector":
        found = _SELECTOR.fullmatch("".join(text.split()))
        pairs = [axis.partition("=") for axis in ((found and found[3]) or "").split(",") if axis]
        if not found or not all(axis and labels for axis, _, labels in pairs):
            raise UserError(
                f'"{text}" is not a selector; write OP, OP/SCENARIO or OP/SCENARIO[AXIS=A|B,...]'
            )
        return cls(
            tuple(found[1].split("|")),
            tuple(found[2].split("|")) if found[2] else (),
            tuple(sorted((axis, tuple(labels.split("|"))) for axis, _, labels in pairs)),
        )

    def alternatives(self) -> Iterator["Selector"]:
        """Yields this selector narrowed to each of its alternatives in turn."""
        yield from (Selector((spec,)) for spec in self.specs)
        yield from (Selector(self.specs, (name,)) for name in self.scenarios)
        for axis, labels in self.axes:
            yield from (Selector(self.specs, self.scenarios, ((axis, (x,)),)) for x in labels)

    def reaches_spec(self, spec: str) -> bool:
        return any(fnmatchcase(spec, pattern) for pattern in self.specs)

    def reaches(self, spec: str, scenario: str) -> bool:
        return self.reaches_spec(spec) and (
            not self.scenarios or any(fnmatchcase(scenario, name) for name in self.scenarios)
        )

    def allows(self, labels: Mapping[str, str]) -> bool:
        return all(labels.get(axis) in allowed for axis, allowed in self.axes)

    def __str__(self) -> str:
        axes = ",".join(f"{axis}={'|'.join(labels)}" for axis, labels in self.axes)
        scenarios = "/" + "|".join(self.scenarios) if self.scenarios else ""
        return "|".join(self.specs) + scenarios + (f"[{axes}]" if axes else "")
