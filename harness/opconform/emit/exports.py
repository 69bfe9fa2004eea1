"""The folder of an export: what it leaves out, writing it, and telling whether it is stale."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from opconform.core import ids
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


def stale(files: dict[str, str], folder: Path) -> dict[str, str]:
    """The files that are not as they should be, and how. One machine's own paths do not count."""
    found = {}
    for name, text in files.items():
        if name == gtest.LOCAL:
            continue
        if not (folder / name).is_file():
            found[name] = "missing"
        elif not writing.holds(folder / name, text):
            found[name] = "out of date"
    return found | dict.fromkeys(_left_over(files, folder), "not in this export")


def write(files: dict[str, str], folder: Path) -> None:
    writing.write_own(folder, files, obsolete=list(_left_over(files, folder)))


def _left_over(files: dict[str, str], folder: Path) -> Iterator[str]:
    """An earlier export's list names its files, so a copy under another name is left alone."""
    listed = (
        writing.opening(folder / LEFT_OUT) and (folder / LEFT_OUT).read_text("utf-8-sig")
    ) or ""
    earlier = listed.rpartition("\nFiles of this export\n")[2].split()
    for path in sorted(path for pattern in _OURS for path in folder.glob(pattern)):
        name = path.relative_to(folder).as_posix()
        if name in earlier and name not in files and writing.opening(path):
            yield name
