"""Writes and clears the files in the folder of a run or of a comparison."""

import contextlib
import itertools
import shutil
from collections.abc import Sequence
from pathlib import Path

from opconform.core.results import RESULTS_FILE, STALE_FILE
from opconform.errors import UserError
from opconform.files import writing
from opconform.gate.ruling import Ruling
from opconform.report import causes, pages, reproducer, text
from opconform.report.overview import overview
from opconform.report.page_data import page_data

_PAGES = ("report.html", "report.md", "junit.xml")
_RUN_FILES = (RESULTS_FILE, *_PAGES, causes.FILE, STALE_FILE)
_EARLIER = "earlier-runs"


def clear(folder: Path) -> None:
    """Moves the last run's files to earlier-runs/, so that they cannot pass for this run's.

    They stay there until a run is whole. An edited reproducer stays where it is.
    """
    writing.claim(folder, _RUN_FILES)
    writing.reserve(folder.resolve())
    writing.claim(folder / "repro", [])
    places = (folder / _EARLIER / str(number) for number in itertools.count(1))
    earlier = next(place for place in places if not place.exists())
    try:
        for name in _PAGES:
            writing.keep_if_edited(folder / name)
        for path in _own_files(folder):
            moved = earlier / path.relative_to(folder)
            moved.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(path, moved)
        (folder / STALE_FILE).unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"{error.filename}: cannot be moved: {error.strerror}") from None


def _own_files(folder: Path) -> list[Path]:
    """Returns a run's files that nobody has edited. Results grow, so they have no checksum."""
    texts = [*(folder / name for name in (*_PAGES, causes.FILE)), *folder.glob("repro/*")]
    return [*filter(writing.opening, [folder / RESULTS_FILE]), *filter(writing.is_untouched, texts)]


def _delete_earlier_runs(folder: Path) -> None:
    for earlier in (folder / _EARLIER).glob("[0-9]*"):
        for path in _own_files(earlier):
            path.unlink()
        for emptied in (earlier / "repro", earlier, earlier.parent):
            with contextlib.suppress(OSError):  # it holds something else
                emptied.rmdir()


def write(ruling: Ruling) -> None:
    folder, data = ruling.run.folder, overview([ruling])
    programs = {
        path.as_posix(): reproducer.source(finding, ruling.run)
        for finding in ruling.findings
        if (path := text.reproducer_path(finding))
    }
    writing.write_own(folder, programs | reproducer.helpers(ruling.findings))
    files = {
        "report.html": pages.html(data, page_data(data, [ruling], folder)),
        "report.md": pages.markdown(data),
        "junit.xml": pages.junit(ruling),
        causes.FILE: causes.as_json(ruling),
    }
    writing.write_own(folder, files)
    if not ruling.run.gaps:
        _delete_earlier_runs(folder)


def write_comparison(rulings: Sequence[Ruling], folder: Path) -> None:
    if (folder / RESULTS_FILE).exists():
        raise UserError(f"{folder}: holds a run, whose reports would be lost; use another --out")
    data = overview(rulings)
    page = pages.html(data, page_data(data, rulings, folder))
    writing.write_own(folder, {"report.html": page, "report.md": pages.comparison(data)})
