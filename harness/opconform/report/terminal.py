"""Prints a run's summary on the terminal, with its causes on one screen."""

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.text import Text

from opconform.diagnose.causes import Cause
from opconform.gate.ruling import Ruling
from opconform.report import causes, reproducer, text, traced_model

Line = tuple[str, str]  # words, and their style
_IN_FULL = 4  # with no more causes than this, each is shown with all its rows
_IN_SHORT = 10  # causes that are shown otherwise
_WIDTH = 160


def show(ruling: Ruling) -> None:
    console = Console(highlight=False, soft_wrap=True)
    width = console.width if console.is_terminal else _WIDTH
    news = [cause for cause in ruling.causes if not cause.accepted]
    listed = _in_full(news, ruling) if len(news) <= _IN_FULL else _in_short(news, max(width, 80))
    for words, style in (*_model(ruling), *listed, *_summary(ruling)):
        console.print(Text(text.printable(words), style))


def _model(ruling: Ruling) -> Iterator[Line]:
    if not (answer := traced_model.answer(ruling.run)):
        return
    yield answer.summary, "bold"
    yield from ((line, "") for line in answer.table)
    yield "", ""


def _in_full(news: Sequence[Cause], ruling: Ruling) -> Iterator[Line]:
    for number, cause in enumerate(news, 1):
        yield f"{number}. {cause.title} ({causes.reach(cause)})", "bold"
        rows = text.rows_of(cause.lead.example, ruling)
        if len(cause.ops) > 1:
            rows.insert(0, ("operators", text.cut(", ".join(cause.ops), _WIDTH)))
        if path := reproducer.find(cause.lead, ruling.run):
            rows.append(("reproduce", reproducer.command(path, ruling.run, cause.lead)))
        yield text.aligned(rows) + "\n", ""


def _in_short(news: Sequence[Cause], width: int) -> Iterator[Line]:
    tier = None
    for number, cause in enumerate(news[:_IN_SHORT], 1):
        if cause.harm.tier is not tier:
            tier = cause.harm.tier
            yield tier.value.capitalize(), "red"
        reach = f" ({causes.reach(cause)})"
        yield text.cut(f"{number:>3}. {cause.title}", width - len(reach)) + reach, "bold"
        yield text.cut(f"     {causes.gist(cause)}", width), ""
    rest = len(news) - _IN_SHORT
    more = f"... and {text.count(rest, 'more cause')}. " if rest > 0 else ""
    yield f"{more}The report has each in full, with its reproducer.\n", "dim"


def _summary(ruling: Ruling) -> Iterator[Line]:
    run = ruling.run
    yield text.title(run), "bold"
    yield text.verdict_counts(run.tally), ""
    yield text.rates(run.tally), ""
    for caveat in text.caveats(run):
        yield text.cut(caveat, 3 * _WIDTH), "yellow"
    for heading, lines in text.gate_sections(ruling):
        yield f"\n{heading}", "bold"
        yield "\n".join(f"  {line}" for line in lines), ""
    yield "\n" + text.conclusion(ruling), "bold red" if ruling.exit_status else "bold green"
