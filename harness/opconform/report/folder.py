"""The files in a run's folder, and in that of a comparison."""

from collections.abc import Sequence
from pathlib import Path

from opconform.errors import UserError
from opconform.files import writing
from opconform.gate.ruling import Ruling
from opconform.model.results import RESULTS_FILE, STALE_FILE
from opconform.report import causes, pages, reproducer, text
from opconform.report.overview import overview
from opconform.report.page_data import page_data

_RUN_FILES = (RESULTS_FILE, "report.html", "report.md", "junit.xml", causes.FILE, STALE_FILE)


def clear(folder: Path) -> None:
    """An earlier run's files must not pass for this one's, however this one ends."""
    writing.claim(folder, _RUN_FILES)
    writing.reserve(folder.resolve())
    writing.claim(folder / "repro", [])
    reproducers = filter(reproducer.is_original, folder.glob("repro/*"))
    for path in [*(folder / name for name in _RUN_FILES), *reproducers]:
        path.unlink(missing_ok=True)


def write(ruling: Ruling) -> None:
    folder, data = ruling.run.folder, overview([ruling])
    programs = {
        path.as_posix(): reproducer.source(finding, ruling.run)
        for finding in ruling.findings
        if (path := text.reproducer_path(finding))
    }
    _write_all(folder, programs | reproducer.helpers(ruling.findings))
    files = {
        "report.html": pages.html(data, page_data(data, [ruling], folder)),
        "report.md": pages.markdown(data),
        "junit.xml": pages.junit(ruling),
        causes.FILE: causes.as_json(ruling),
    }
    _write_all(folder, files)


def write_comparison(rulings: Sequence[Ruling], folder: Path) -> None:
    if (folder / RESULTS_FILE).exists():
        raise UserError(f"{folder}: holds a run, whose reports would be lost; use another --out")
    data = overview(rulings)
    page = pages.html(data, page_data(data, rulings, folder))
    _write_all(folder, {"report.html": page, "report.md": pages.comparison(data)})


def _write_all(folder: Path, files: dict[str, str]) -> None:
    writing.claim(folder, files)
    for name, contents in files.items():
        writing.write(folder / name, contents)
