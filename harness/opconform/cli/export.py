"""`opconform export` writes tests that a project can commit."""

import contextlib
import itertools
import signal
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO

import click
import numpy as np

from opconform.cases.gradient_plans import with_gradients
from opconform.cli.selection import selected_specs
from opconform.core.flags import with_defaults
from opconform.emit import exports
from opconform.emit.standalone import gtest, pytest_files
from opconform.errors import UserError
from opconform.files.writing import Text
from opconform.gate.baseline import read_baseline
from opconform.gate.environment import Environment
from opconform.gate.standing import Standings
from opconform.report.progress import progress_bar
from opconform.report.text import count, printable
from opconform.run.exporting import Exporter
from opconform.run.options import RunOptions, read_options
from opconform.run.runner import Runner
from opconform.run.selection import Selection


def export(flags: dict[str, Any], locations: Sequence[str], form: str, check: bool) -> int:
    options = read_options(with_defaults(flags))
    _check_form(options, form)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryFile() as spool:
        exporter, files = _rendered(options, locations, form, spool)
        folder = exports.folder(files, options.out)
        if check:
            stale = folder.stale()
            click.echo(folder.describe(stale))
            return 1 if stale else 0
        folder.write()
    _tell(exporter, options.out, form)
    return 1 if exporter.untested_failures else 0


def _tell(exporter: Exporter, out: Path, form: str) -> None:
    exported, known, omissions = exporter.exported, exporter.known, exporter.omissions.values()
    click.echo(f"{out}: {count(exported.total(), 'case')} of {count(len(exported), 'operator')}.")
    if known or exporter.failing:
        click.echo(f"Expected to fail: {known:,}. Others that fail today: {exporter.failing:,}.")
    cases = sum(each.cases.total() for each in omissions)
    laws = {(each.op, law) for each in omissions for law in each.laws}
    left = f"{count(cases, 'case')} and {count(len(laws), 'law')}"
    click.echo(f"Left out: {left}; see {out / exports.LEFT_OUT}.")
    build = "cmake -S . -B build && cmake --build build && ctest --test-dir build"
    click.echo(f"Run them there with `{build if form == 'gtest' else 'pytest'}`.")
    if exporter.untested_failures:
        lacking = count(exporter.untested_failures, "case")
        click.echo(f"The tests lack {lacking} that would fail a run; see `opconform run`.")


def _check_form(options: RunOptions, form: str) -> None:
    candidate = options.candidate
    target = candidate.target if candidate.source == "bundled" else ""
    if form == "pytest" and target.startswith("cpp."):
        raise UserError(f"{candidate.name} is called from C++; use --as gtest")
    if form == "gtest" and not target.startswith(("cpp.", "executorch.")):
        raise UserError("--as gtest needs the candidate aten-cpp, paddle-cpp or executorch")


def _rendered(
    options: RunOptions, locations: Sequence[str], form: str, spool: BinaryIO
) -> tuple[Exporter, dict[str, Text]]:
    """Runs the cases, and returns the export's files. The long ones lie in `spool`."""
    baseline = read_baseline(options.baseline) if options.baseline else None
    loaded = selected_specs(options, locations)
    plans = [with_gradients(each.plans) if options.gradients else each.plans for each in loaded]
    every_plan = [plan for group in plans for plan in group]
    signatures = [each for plan in every_plan for each in plan.signatures]
    with (
        contextlib.closing(Runner(options, signatures)) as runner,
        progress_bar() as show,
        np.errstate(all="ignore"),
    ):
        standings = Standings(baseline, Environment.of(*runner.backends()))
        selection = Selection(
            options.selection, options.settings.depth, options.caches, every_plan, baseline
        )
        exporter = Exporter(runner, selection, standings, in_cpp=form == "gtest")
        done, total = itertools.count(1), sum(map(len, plans))
        specs = [exporter.spec(group, lambda: show(next(done), total, 0)) for group in plans]
        if form == "gtest":
            files = gtest.files(specs, spool)
        else:
            out, blind = options.out.absolute(), runner.judge.blind
            files = pytest_files.files(specs, spool, out, _users_files(options), blind)
    if not files:
        reasons = (reason for each in exporter.omissions.values() for reason in each.cases)
        why = next(reasons, "the selection has no case")
        raise UserError(
            printable(f"there is nothing to export for {options.candidate.name}: {why}")
        )
    files[exports.LEFT_OUT] = exports.left_out(exporter.omissions, files)
    return exporter, files


def _users_files(options: RunOptions) -> list[Path]:
    candidate = options.candidate
    module = candidate.target if candidate.source == "file" else None
    return [Path(path) for path in (module, candidate.options.get("setup")) if path]
