"""The folder of an export: what it leaves out, writing it, and telling whether it is stale."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from opconform.core import ids
from opconform.emit.folder import OwnFolder
from opconform.emit.source import render
from opconform.emit.standalone import gtest
from opconform.emit.standalone.cases import ExportedSpec
from opconform.files import writing

LEFT_OUT = "NOT_EXPORTED.txt"
_OURS = ("*_test.cpp", "test_*.py", "data/*.h", "data/*.json")


def left_out(specs: Sequence[ExportedSpec], reasons: dict[str, str], files: list[str]) -> str:
    """`reasons` are those of the cases that have no test, by id."""
    by_reason: dict[str, Counter[str]] = defaultdict(Counter)
    for case_id, reason in reasons.items():
        by_reason[" ".join(reason.split())][ids.scenario_of(case_id)] += 1
    laws: dict[tuple[str, str], list[str]] = defaultdict(list)
    for spec in specs:
        for scenario in spec.scenarios:
            for law in scenario.laws:
                laws[spec.op, law].append(scenario.name)
    return render(
        "not_exported.txt.j2", reasons=sorted(by_reason.items()), laws=laws, files=sorted(files)
    )


def folder(files: dict[str, str], path: Path) -> OwnFolder:
    """Finds what is left over by the earlier export's list, so that a user's copy is left alone."""
    listed = writing.read(path / LEFT_OUT) if writing.opening(path / LEFT_OUT) else ""
    earlier = listed.rpartition("\nFiles of this export\n")[2].split()
    present = (
        each.relative_to(path).as_posix() for pattern in _OURS for each in path.glob(pattern)
    )
    left_over = {
        name: "not in this export"
        for name in sorted(present)
        if name in earlier and name not in files and writing.opening(path / name)
    }
    return OwnFolder(path, files, left_over, local=(gtest.LOCAL,))
