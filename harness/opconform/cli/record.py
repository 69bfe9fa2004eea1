"""`opconform record` keeps a reference's answers in a folder, to judge by elsewhere."""

import contextlib
import shlex
import signal
from collections.abc import Sequence
from typing import Any

import click
import numpy as np

from opconform.cli.selection import selected_specs
from opconform.core.flags import with_defaults
from opconform.errors import UserError
from opconform.reference.oracle import Oracle
from opconform.reference.recording import Recording
from opconform.report.progress import progress_bar
from opconform.report.text import count, printable
from opconform.run.options import read_options
from opconform.run.record import write_recording

_FAILURES_SHOWN = 10


def record(flags: dict[str, Any], locations: Sequence[str]) -> int:
    options = read_options(with_defaults(flags))
    if isinstance(options.reference, Recording):
        raise UserError(f"{options.reference.folder}: is a recording already; name a backend")
    if options.settings.depth == "large":
        raise UserError("the cases of depth large are too large to record; run them on a backend")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    specs = selected_specs(options, locations)
    signatures = [each for loaded in specs for plan in loaded.plans for each in plan.signatures]
    supervisor = options.start(options.reference, signatures)
    with contextlib.closing(supervisor.process), progress_bar() as show, np.errstate(all="ignore"):
        oracle = Oracle(supervisor, options.reference.is_as_released)
        cases, failing = write_recording(oracle, options, specs, show)
    for case in failing[:_FAILURES_SHOWN]:
        verdict = case.objection.verdict if case.objection else "sporadic"
        reason = case.objection.reason if case.objection else case.sporadic_failure
        click.echo(printable(f"{case.id}  {verdict}  " + reason.partition("\n")[0]))
    if unfit := sum(bool(case.objection) for case in failing):
        click.echo(f"No candidate can be judged on {count(unfit, 'case')}.")
    if repeated := len(failing) - unfit:
        click.echo(f"The reference failed once, and then answered, in {count(repeated, 'case')}.")
    # With no slash, a folder named `torch` would be taken for the backend.
    folder = shlex.quote(f"{options.out}/")
    click.echo(
        f"{options.out}: {count(cases, 'case')} of {options.reference.name}; "
        f"judge by them with `opconform run --reference {folder}`"
    )
    return 1 if failing else 0
