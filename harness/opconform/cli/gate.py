"""`opconform gate` holds runs against a baseline, or writes the baseline from them."""

from collections.abc import Sequence
from pathlib import Path

import click
from msgspec import json
from msgspec.structs import replace

from opconform.core.results import SEARCH, STALE_FILE, Run
from opconform.core.results_reader import read_run
from opconform.core.shards import merge_shards
from opconform.core.verdict import Verdict
from opconform.errors import UserError
from opconform.files import writing, yaml
from opconform.gate.baseline import Baseline, read_baseline
from opconform.gate.baseline_text import baseline_text
from opconform.gate.lock import FORMAT, Lock, lock_path, lock_text
from opconform.gate.ruling import flaws, rule
from opconform.gate.update import update
from opconform.report import terminal


def gate(folders: Sequence[Path], path: Path, accept: bool, prune: bool) -> int:
    if prune and not accept:
        raise UserError("--prune goes with --update")
    runs = merge_shards([_read_latest(folder) for folder in dict.fromkeys(folders)])
    if accept:
        return _accept(runs, path, prune)
    baseline = read_baseline(path)
    for run in runs:
        _check_fit(baseline, run, path)
    rulings = [rule(run, baseline) for run in runs]
    for ruling in rulings:
        terminal.show(ruling)
    status = max(ruling.exit_status for ruling in rulings)
    if any(ruling.vanished for ruling in rulings) and status == 1:
        click.echo("Only if those scenarios are gone for good, drop them with --update --prune.")
    elif status == 1 and not any(map(flaws, runs)):
        click.echo("If all of this is intended, run the same command with --update.")
    return status


def _read_latest(folder: Path) -> Run:
    run = read_run(folder)
    if SEARCH in run.header.extras:
        raise UserError(
            f"{run.folder}: is of a search; gate a run of what it found, with "
            f"`opconform run --specs {run.folder / 'found'}`"
        )
    if (run.folder / STALE_FILE).exists():
        raise UserError(
            f"{run.folder}: the last run into this folder failed to start, and these results are "
            f"from before it; run again, or delete {run.folder / STALE_FILE} to use them anyway"
        )
    return run


def _check_fit(baseline: Baseline, run: Run, path: Path) -> None:
    header = run.header
    baseline.check_fit(
        path,
        reference=header.reference.name,
        candidate=header.candidate.name,
        settings=header.settings,
    )


def _accept(runs: Sequence[Run], path: Path, prune: bool) -> int:
    for run in runs:
        if run.tally.verdicts[Verdict.ERROR]:
            raise UserError(
                f"{run.folder}: has errors, which no baseline can accept; {path} is unchanged"
            )
        if problems := flaws(run):
            click.echo(f"{'; '.join(problems)}; {path} is unchanged", err=True)
            return 1
    text = yaml.read_text(path) if path.exists() else ""
    first = read_baseline(path, lock_needed=False) if text.strip() else None
    baseline, text = (first, text) if first else (_empty_baseline(runs[0]), "")
    spared: set[str] = set()
    for run in runs:
        _check_fit(baseline, run, path)
        revision = update(baseline, run, prune)
        if replace(revision.baseline, lock=None) != replace(baseline, lock=None) or not text:
            text = baseline_text(revision, text)
        baseline = revision.baseline
        spared.update(revision.spared)
    if baseline == first and _holds(lock_path(path), baseline.lock):
        click.echo(f"{path}: up to date")
    else:
        _write(path, text, baseline.lock)
        click.echo(_summary(path, first, baseline))
    if spared:
        click.echo(
            f"Kept what it has on {len(spared):,} scenarios that did not run, such as "
            f"{min(spared)}. If they are gone for good, add --prune."
        )
    return 0


def _holds(path: Path, lock: Lock | None) -> bool:
    """Tells whether the file has just this text. An older or a damaged lock may only read alike."""
    return lock is not None and path.read_text("utf-8-sig").split() == lock_text(lock).split()


def _empty_baseline(run: Run) -> Baseline:
    settings = run.header.settings
    return Baseline(
        format=FORMAT,
        reference=run.header.reference.name,
        depth=settings.depth,
        ignore=settings.ignore,
        ulps=settings.ulps,
        rtol=settings.rtol,
        atol=settings.atol,
        lock=Lock(),
    )


def _summary(path: Path, old: Baseline | None, new: Baseline) -> str:
    before, after = (set(map(json.encode, each.accepted if each else ())) for each in (old, new))
    changes = f"{len(after - before):,} written, {len(before - after):,} removed"
    summary = f"{path}: now has {len(after):,} entries ({changes})"
    return f"{summary}; commit it with {lock_path(path).name}"


def _write(path: Path, text: str, lock: Lock | None) -> None:
    # The lock is written first: a baseline of format 1 ignores it, and so survives a kill in between.
    files = {lock_path(path).resolve(): lock_text(lock)} if lock else {}
    files[path.resolve()] = text
    writing.claim(path.resolve().parent, [])
    writing.write_precious(files)
