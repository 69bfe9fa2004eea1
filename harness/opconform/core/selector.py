"""Selectors are case ids with parts left out or widened: `chunk/uneven[dtype=float16|int8]`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase

from opconform.core import dtypes, ids
from opconform.errors import UserError

DRAW = "draw"  # the axis that numbers the cases of a search
_SELECTOR = re.compile(r"([^/\[\]]+)(?:/([^/\[\]]+))?(?:\[([^\[\]]*)\])?")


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
            tuple(sorted((axis, _labels(axis, labels)) for axis, _, labels in pairs)),
        )

    def alternatives(self) -> Iterator["Selector"]:
        """Yields this selector narrowed to each of its alternatives in turn."""
        yield from (Selector((spec,)) for spec in self.specs)
        yield from (Selector(self.specs, (name,)) for name in self.scenarios)
        for axis, labels in self.axes:
            yield from (Selector(self.specs, self.scenarios, ((axis, (x,)),)) for x in labels)

    def reaches_spec(self, spec: str) -> bool:
        return any(fnmatchcase(spec, pattern) for pattern in self.specs)

    def reaches(self, id: str) -> bool:
        """Tells whether it names the scenario that has this id, or that has this case."""
        return self.reaches_spec(ids.spec_of(id)) and (
            not self.scenarios or any(fnmatchcase(ids.name_of(id), name) for name in self.scenarios)
        )

    def allows(self, labels: Mapping[str, str]) -> bool:
        return all(labels.get(axis) in allowed for axis, allowed in self.axes)

    def __str__(self) -> str:
        axes = ",".join(f"{axis}={'|'.join(labels)}" for axis, labels in self.axes)
        scenarios = "/" + "|".join(self.scenarios) if self.scenarios else ""
        return "|".join(self.specs) + scenarios + (f"[{axes}]" if axes else "")


def _labels(axis: str, text: str) -> tuple[str, ...]:
    labels = text.split("|")
    return tuple(map(dtypes.canonical, labels) if axis.endswith("dtype") else labels)
