"""A standalone program for each finding: it exits 1 while the difference is there, else 0."""

import re
import shlex
from collections.abc import Iterable
from pathlib import Path

from opconform.core.results import Run
from opconform.diagnose.findings import Finding, name_of
from opconform.emit.standalone import gtest, python
from opconform.files import writing
from opconform.report import text


def source(finding: Finding, run: Run) -> str:
    return own_part(finding, run) + shared_part(finding)


def own_part(finding: Finding, run: Run) -> str:
    stored, path = finding.evidence.reproduction, text.reproducer_path(finding)
    assert stored
    assert path
    names = run.header.reference.name, run.header.candidate.name
    rows = [
        row for row in text.case_rows(finding.example, *names) if row[0] not in ("call", "native")
    ]
    about = [
        f"{writing.MARK}. Exits 1 while the difference is there, and 0 once it is gone.",
        f"{finding.spec} ({finding.label})",  # Python reads "coding:" on this line as an encoding
        text.title(run),
        *text.aligned(rows).splitlines(),
    ]
    if stored.command:
        about.append(f"Run with: {stored.command.replace('{file}', path.name)}")
    # A backslash would join the next line to a C++ comment.
    lines = [text.printable(line).replace("\n", " ").rstrip("\\ ") for line in about]
    mark = "#" if stored.language == "python" else "//"
    return "".join(f"{mark} {line}\n" for line in lines) + "\n" + stored.source


def shared_part(finding: Finding) -> str:
    """Gives the text with which every reproducer in the finding's language ends."""
    stored = finding.evidence.reproduction
    return python.reproducers_end() if stored and stored.language == "python" else ""


def helpers(findings: Iterable[Finding]) -> dict[str, str]:
    """The header that reproducers in C++ share, by its path in the run's folder."""
    stored = filter(None, (finding.evidence.reproduction for finding in findings))
    libraries = {each.library for each in stored if each.library}
    return {f"repro/{gtest.HELPER}": gtest.helper(library) for library in libraries}


def find(finding: Finding, run: Run) -> Path | None:
    """Its file in the run's folder. A gate or a comparison may number the findings otherwise."""
    if not (name := text.reproducer_path(finding)):
        return None
    pattern = f"repro/{name_of(finding.spec, finding.label)}*{name.suffix}"
    line = re.compile(rf" case +{re.escape(finding.example.id)}$", re.MULTILINE)

    def holds(path: Path) -> bool:
        return path.is_file() and bool(line.search(path.read_text("utf-8", "replace")))

    if holds(run.folder / name):
        return run.folder / name
    return next(filter(holds, run.folder.glob(pattern)), None)


def command(path: Path, run: Run, finding: Finding) -> str:
    stored = finding.evidence.reproduction
    assert stored
    if stored.language == "python":
        return shlex.join([run.header.candidate.options.get("python", "python"), str(path)])
    return f"see {shlex.quote(str(path))}, whose first lines say how to build it"
