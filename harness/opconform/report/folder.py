"""The files in a run's folder."""

from pathlib import Path

from opconform import outputs
from opconform.judge.gate import Ruling
from opconform.report import reproducer, text
from opconform.results import RESULTS_FILE

_REPORTS = ("report.html", "report.md", "junit.xml")


def clear(folder: Path) -> None:
    outputs.claim(folder, [RESULTS_FILE, *_REPORTS])
    outputs.claim(folder / "repro", [])
    for path in [*(folder / name for name in (RESULTS_FILE, *_REPORTS)), *folder.glob("repro/*")]:
        if outputs.is_ours(path):
            path.unlink()


def write(ruling: Ruling) -> None:
    folder = ruling.run.folder
    programs = {path: f for f in ruling.findings if (path := text.reproducer_path(f))}
    outputs.claim(folder, map(str, programs))
    for path, finding in programs.items():
        outputs.write(folder / path, reproducer.source(finding, ruling.run))
