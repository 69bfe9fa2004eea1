"""Prints a run's summary on the terminal, with its causes on one screen."""

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.text import Text

from opconform.core.results import Run
from opconform.diagnose.causes import Cause
from opconform.gate.ruling import Ruling
from opconform.report import causes, changes, located, reproducer, text, traced_model
from opconform.report.unsupported import unsupported_reasons

Line = tuple[str, str]  # words, and their style
_IN_FULL = 4  # with no more causes than this, each is shown with all its rows
_IN_SHORT = 10  # causes that are shown otherwise
_REASONS = 3  # for unsupported
_WIDTH = 160


def show(ruling: Ruling) -> None:
    console = _console()
    width = console.width if console.is_terminal else _WIDTH
    news = [cause for cause in ruling.causes if not cause.accepted]
    is_few = len(news) <= _IN_FULL
    listed = _in_full(news, ruling) if is_few else _in_short(news, ruling, max(width, 80))
    _print([*_model(ruling), *listed, *_summary(ruling)], console)


def show_located(ruling: Ruling) -> None:
    _print(list(_located(ruling)), _console())


def _located(ruling: Ruling) -> Iterator[Line]:
    run, words = ruling.run, located.words(ruling.run)
    assert words
    yield words.headline, "bold red" if ruling.exit_status else "bold green"
    leads = {cause.lead.example.id: cause.lead for cause in ruling.causes}
    for culprit, sentence, rows in words.culprits[:_IN_SHORT]:
        if sentence != words.headline:
            yield f"\n{sentence}", "bold"
        if (lead := leads.get(culprit.case)) and (path := reproducer.find(lead, run)):
            rows = [*rows, ("reproduce", reproducer.command(path, run, lead))]
        yield text.aligned(rows), ""
    for _, name, lines in sorted(words.passes, key=lambda each: each[0].is_right)[:_IN_SHORT]:
        yield f"\n{name}", "bold"
        yield from ((f"  {line}", "") for line in lines)
    if len(words.culprits) > _IN_SHORT or len(words.passes) > _IN_SHORT:
        yield "... and more, which the report has.", "dim"
    yield from ((note, "yellow") for note in words.notes)
    yield f"\n{text.title(run)}", ""
    if any(culprit.has_spec for culprit, _, _ in words.culprits):
        yield f"Specs of what was found: {run.folder / 'found'}", ""
    yield f"Report: {run.folder / 'report.html'}", ""


def _console() -> Console:
    return Console(highlight=False, soft_wrap=True)


def _print(lines: Sequence[Line], console: Console) -> None:
    for words, style in lines:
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


def _in_short(news: Sequence[Cause], ruling: Ruling, width: int) -> Iterator[Line]:
    shown = ""
    for number, cause in enumerate(news[:_IN_SHORT], 1):
        if (heading := causes.heading(cause, ruling)) != shown:
            yield (shown := heading), "red"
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
    yield from _unsupported(run)
    yield from _passages(ruling)
    yield "\n" + text.conclusion(ruling), "bold red" if ruling.exit_status else "bold green"


def _unsupported(run: Run) -> Iterator[Line]:
    if reasons := unsupported_reasons(run):
        yield "The main reasons for unsupported:", ""
    for reason in reasons[:_REASONS]:
        yield text.cut(f"  {reason.cases:,}: {reason.words} ({reason.operators})", _WIDTH), ""


def _passages(ruling: Ruling) -> Iterator[Line]:
    for passage in changes.passages(ruling):
        yield f"\n{passage.heading}", "bold"
        yield "\n".join(f"  {line}" for line in passage.lines), ""


def closing_lines(ruling: Ruling) -> Iterator[str]:
    """Yields the summary as plain text, for the end of pytest's own output."""
    yield from (text.printable(words) for words, _ in _summary(ruling))
    yield f"Report: {ruling.run.folder / 'report.html'}"


def show_pair(pair: Ruling) -> None:
    _print([*_passages(pair), (f"\n{changes.totals(pair)}", "bold")], _console())
