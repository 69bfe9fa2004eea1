"""Completes each finding's reproducer, which exits 1 while the difference is there, else 0."""

import itertools
import shlex
from collections.abc import Iterable
from pathlib import Path

from opconform.core.results import Run
from opconform.diagnose.findings import Finding, name_of
from opconform.emit.standalone import gtest, python
from opconform.files import writing
from opconform.report import text


def source(finding: Finding, run: Run) -> str:
    stored, path = finding.evidence.reproduction, text.reproducer_path(finding)
    assert stored
    assert path
    rows = text.case_rows(finding.example, *run.names, with_call=False)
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
    return (
        "".join(f"{mark} {line}\n" for line in lines) + "\n" + stored.source + shared_part(finding)
    )


def shared_part(finding: Finding) -> str:
    """Returns the text with which every reproducer in the finding's language ends."""
    stored = finding.evidence.reproduction
    needs_checker = stored and stored.language == "python" and not stored.is_whole
    return python.reproducers_end() if needs_checker else ""


def helpers(findings: Iterable[Finding]) -> dict[str, str]:
    """Returns the header that reproducers in C++ share, by its path in the run's folder."""
    stored = filter(None, (finding.evidence.reproduction for finding in findings))
    libraries = {each.library for each in stored if each.library}
    return {f"repro/{gtest.HELPER}": gtest.helper(library) for library in libraries}


def find(finding: Finding, run: Run) -> Path | None:
    """Finds the reproducer's file, to which a run with another baseline gave another number."""
    if not (name := text.reproducer_path(finding)):
        return None
    assert finding.evidence.reproduction
    # The first release stored no source, so its files are known by the example's id.
    content = finding.evidence.reproduction.source or f"{finding.example.id}\n"
    others = run.folder.glob(f"repro/{name_of(finding.spec, finding.label)}*{name.suffix}")
    paths = filter(Path.is_file, itertools.chain([run.folder / name], others))
    return next((path for path in paths if content in path.read_text("utf-8", "replace")), None)


def command(path: Path, run: Run, finding: Finding) -> str:
    stored = finding.evidence.reproduction
    assert stored
    if stored.language == "python":
        return shlex.join([run.header.candidate.options.get("python", "python"), str(path)])
    return f"see {shlex.quote(str(path))}, whose first lines say how to build it"
