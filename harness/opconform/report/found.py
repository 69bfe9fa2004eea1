"""The folder found/ of a search: a spec for each operator, with its shrunk failures."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from opconform.files import writing
from opconform.findings.known import key_of
from opconform.model.results import CaseResult, Find

FOUND = "found"


def clear(folder: Path) -> None:
    for path in filter(writing.opening, (folder / FOUND).glob("*.yaml")):
        path.unlink()


def write(folder: Path, finds: Iterable[Find]) -> list[CaseResult]:
    """Returns the results of those that were kept: the same, whichever worker found what."""
    firsts: dict[str, Find] = {}
    for find in sorted(finds, key=lambda find: (find.result.spec, find.draw)):
        firsts.setdefault(find.key, find)
    distinct: dict[str, Find] = {}
    for find in firsts.values():  # failures in several dtypes may have shrunk to one
        distinct.setdefault(key_of(find.result), find)
    by_spec: dict[str, list[Find]] = defaultdict(list)
    for find in distinct.values():
        by_spec[f"{find.result.spec.replace('::', '__')}.yaml"].append(find)
    writing.claim(folder / FOUND, by_spec)
    for name, kept in by_spec.items():
        writing.write(folder / FOUND / name, kept[0].head + "".join(f.scenario for f in kept))
    return [find.result for find in distinct.values()]
