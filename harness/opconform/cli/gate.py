"""`opconform gate`."""

from collections.abc import Sequence
from pathlib import Path

import click

from opconform.errors import UserError
from opconform.files import writing, yaml
from opconform.gate.baseline import Baseline, parse_baseline, read_baseline
from opconform.gate.baseline_text import baseline_text
from opconform.gate.ruling import rule
from opconform.gate.update import update
from opconform.model.results import Run, read_run
from opconform.model.shards import merge_shards
from opconform.model.verdict import Verdict
from opconform.report import terminal


def gate(folders: Sequence[Path], path: Path, accept: bool) -> int:
    runs = merge_shards([read_run(folder) for folder in dict.fromkeys(folders)])
    if accept:
        return _accept(runs, path)
    baseline = read_baseline(path)
    for run in runs:
        baseline.check_fit(run.header.reference.name, run.header.settings, path)
    rulings = [rule(run, baseline) for run in runs]
    for ruling in rulings:
        terminal.show(ruling)
    status = max(ruling.exit_status for ruling in rulings)
    if status == 1 and not any(run.gaps for run in runs):
        click.echo("If all of this is intended, run the same command with --update.")
    return status


def _accept(runs: Sequence[Run], path: Path) -> int:
    for run in runs:
        if run.tally.verdicts[Verdict.ERROR]:
            raise UserError(
                f"{run.folder}: has errors, which no baseline can accept; {path} is unchanged"
            )
        if problems := rule(run, None).problems:
            click.echo(f"{'; '.join(problems)}; {path} is unchanged", err=True)
            return 1
    header = runs[0].header
    settings = header.settings
    if path.exists() and (old_text := yaml.read_text(path)).strip():
        first = baseline = parse_baseline(old_text, path)
    else:
        old_text, first = "", None
        baseline = Baseline(
            format=1,
            reference=header.reference.name,
            depth=settings.depth,
            ignore=settings.ignore,
            ulps=settings.ulps,
            scenarios={},
        )
    for run in runs:
        baseline.check_fit(run.header.reference.name, run.header.settings, path)
        revision = update(baseline, run)
        baseline, old_text = revision.baseline, baseline_text(revision, old_text)
    if baseline == first:
        click.echo(f"{path}: up to date")
        return 0
    _write(path.resolve(), old_text)
    before, after = (set(each.accepted if each else ()) for each in (first, baseline))
    changes = f"{len(after - before):,} written, {len(before - after):,} removed"
    click.echo(f"{path}: now has {len(after):,} entries ({changes})")
    return 0


def _write(path: Path, contents: str) -> None:
    writing.claim(path.parent, [])
    crlf = path.exists() and b"\r\n" in path.read_bytes()
    writing.write(path, contents, "\r\n" if crlf else "\n", precious=True)
