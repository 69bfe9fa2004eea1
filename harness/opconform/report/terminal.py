"""A run's summary on the terminal."""

import shlex

from rich.console import Console
from rich.text import Text

from opconform.judge.findings import Finding
from opconform.judge.gate import Ruling
from opconform.report import text

_IN_FULL, _IN_A_LINE = 12, 60


def show(ruling: Ruling) -> None:
    console = Console(highlight=False, soft_wrap=True)

    def say(words: str = "", style: str = "") -> None:
        console.print(Text(text.printable(words), style))

    run = ruling.run
    news = [finding for finding in ruling.findings if not finding.accepted]
    # Past the first few, an operator's further findings make way for other operators.
    firsts = {finding.spec: finding.name for finding in reversed(news)}
    ahead = sorted(news, key=lambda f: len(news) > _IN_FULL and f.name != firsts[f.spec])
    in_full = {finding.name for finding in ahead[:_IN_FULL]}
    for finding in (finding for finding in news if finding.name in in_full):
        console.print(_heading(finding))
        rows = text.finding_rows(finding, ruling)
        if path := text.reproducer_path(finding):
            verb = "python" if path.suffix == ".py" else "see"
            rows.append(("reproduce", f"{verb} {shlex.quote(str(run.folder / path))}"))
        say(text.aligned(rows) + "\n")
    rest = [finding for finding in news if finding.name not in in_full]
    for finding in rest[:_IN_A_LINE]:
        console.print(_heading(finding))
    if rest:
        unlisted = max(len(rest) - _IN_A_LINE, 0)
        say(
            f"... and {unlisted:,} more. " * bool(unlisted) + "The report has each in full.\n",
            "dim",
        )
    say(text.title(run), "bold")
    say(text.verdict_counts(run.tally))
    say(text.rates(run.tally))
    for caveat in text.caveats(run):
        say(caveat, "yellow")
    for heading, lines in text.gate_sections(ruling):
        say(f"\n{heading}", "bold")
        say("\n".join(f"  {line}" for line in lines))
    say("\n" + text.conclusion(ruling), "bold red" if ruling.exit_status else "bold green")


def _heading(finding: Finding) -> Text:
    label, headline = str(finding.label), text.printable(text.headline(finding))
    return Text.assemble((finding.spec, "bold"), "  ", (label, "red"), "  ", headline)
