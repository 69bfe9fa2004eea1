"""`opconform compare` sets several runs side by side."""

from collections.abc import Sequence
from pathlib import Path

import click

from opconform.core.results_reader import read_run
from opconform.core.shards import merge_shards
from opconform.gate import changes
from opconform.gate.ruling import rule
from opconform.report import folder, text, traced_model


def compare(folders: Sequence[Path], out: Path) -> None:
    rulings = [rule(run, None) for run in merge_shards([read_run(each) for each in folders])]
    folder.write_comparison(rulings, out)
    for ruling in rulings:
        lines = [f"{text.title(ruling.run)}: {text.rates(ruling.run.tally)}", *ruling.problems]
        lines += traced_model.lines(ruling.run)
        click.echo(text.printable("\n  ".join(lines)))
    if found := changes.of_pair([ruling.run for ruling in rulings]):
        totals = (
            (heading, sum(row.cases for row in rows)) for heading, rows in found.groups.items()
        )
        click.echo("; ".join(f"{heading}: {total:,}" for heading, total in totals))
    click.echo(f"Report: {out / 'report.html'}")
