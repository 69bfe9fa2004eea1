"""A run's summary on the terminal."""

import shlex
from collections import Counter
from pathlib import Path

from rich.console import Console
from rich.text import Text

from opconform.findings.grouping import Finding
from opconform.gate.ruling import Ruling
from opconform.model.results import Run
from opconform.report import model, text

_IN_FULL, _IN_A_LINE = 20, 100


def show(ruling: Ruling) -> None:
    console = Console(highlight=False, soft_wrap=True)

    def say(words: str = "", style: str = "") -> None:
        console.print(Text(text.printable(words), style))

    run = ruling.run
    if answer := model.answer(run):
        say(answer.summary, "bold")
        for row in answer.rows:
            say(f"  {row.op}  {row.state}  {row.module}  {row.detail}")
    news = [finding for finding in ruling.findings if not finding.accepted]
    # Past the first few, an operator's further findings make way for other operators.
    firsts = {finding.spec: finding.name for finding in reversed(news)}
    ahead = sorted(news, key=lambda f: len(news) > _IN_FULL and f.name != firsts[f.spec])
    in_full = {finding.name for finding in ahead[:_IN_FULL]}
    for finding in (finding for finding in news if finding.name in in_full):
        console.print(_heading(finding))
        rows = text.finding_rows(finding, ruling)
        if path := _reproducer(finding, run):
            verb = "python" if path.suffix == ".py" else "see"
            rows.append(("reproduce", f"{verb} {shlex.quote(str(path))}"))
        say(text.aligned(rows) + "\n")
    rest = [finding for finding in news if finding.name not in in_full]
    for finding in rest[:_IN_A_LINE]:
        console.print(_heading(finding))
    if rest:
        more = f"... and {len(rest) - _IN_A_LINE:,} more. " if len(rest) > _IN_A_LINE else ""
        say(f"{more}The report has each in full.\n", "dim")
    if len(news) > _IN_FULL:
        labels = Counter(str(finding.label) for finding in news)
        say("Findings by kind: " + ", ".join(f"{n} {label}" for label, n in labels.items()) + "\n")
    say(text.title(run), "bold")
    say(text.verdict_counts(run.tally))
    say(text.rates(run.tally))
    for caveat in text.caveats(run):
        say(caveat, "yellow")
    for heading, lines in text.gate_sections(ruling):
        say(f"\n{heading}", "bold")
        say("\n".join(f"  {line}" for line in lines))
    say("\n" + text.conclusion(ruling), "bold red" if ruling.exit_status else "bold green")


def _reproducer(finding: Finding, run: Run) -> Path | None:
    """A gate groups cases anew, so the run's folder may have no program for this example."""
    name = text.reproducer_path(finding)
    if name is None or not (path := run.folder / name).is_file():
        return None
    return path if finding.example.id in path.read_text("utf-8", "replace") else None


def _heading(finding: Finding) -> Text:
    label, headline = str(finding.label), text.printable(text.headline(finding))
    return Text.assemble((finding.spec, "bold"), "  ", (label, "red"), "  ", headline)
