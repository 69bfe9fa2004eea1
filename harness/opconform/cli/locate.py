"""`opconform locate` runs a script, and says what is wrong with its models on a backend."""

import contextlib
import math
import signal
import time
from collections.abc import Callable, Sequence
from dataclasses import replace as changed
from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import replace

from opconform.core.results import RESULTS_FILE, End, encode_lines
from opconform.core.results_reader import read_run
from opconform.core.verdict import Kind, in_order
from opconform.errors import UserError
from opconform.gate.baseline import read_baseline
from opconform.gate.ruling import Ruling, rule
from opconform.locate.locator import Locator
from opconform.locate.progress import Progress
from opconform.locate.relay import Relay
from opconform.locate.saving import save
from opconform.report import folder, terminal
from opconform.report.stale import mark_stale
from opconform.run.options import RunOptions, read_options
from opconform.run.runner import Runner
from opconform.trace.capture.graph import GRAPHS, Graph, PassedOver, read_graphs
from opconform.trace.folder import STOPS, draft_in
from opconform.trace.launching import INTERRUPTED, read_script, run_script
from opconform.workers.host.choice import Choice

_HARMLESS = (Kind.STRIDE, Kind.SIGNED_ZERO)  # these alone leave a model's numbers as they are
# Writes graphs into a folder, at the level of an exporter or not. It says how the script failed.
Capture = Callable[[Path, bool], str]


def locate(text: str, arguments: Sequence[str], flags: dict[str, Any], keep_data: bool) -> int:
    mark_stale(Path(flags["out"]))
    script, options = read_script(text), locating_options(flags)
    for number in STOPS:  # so that the user's tensors are removed
        signal.signal(number, signal.default_int_handler)

    def capture(into: Path, export_level: bool) -> str:
        return run_script(script, arguments, "models", folder=str(into), export_level=export_level)

    ruling = located(capture, script.name, options, keep_data)
    terminal.show_located(ruling)
    return ruling.exit_status


def locating_options(flags: dict[str, Any]) -> RunOptions:
    options = read_options(flags)
    if not isinstance(options.reference, Choice):
        raise UserError("a model makes new calls, so its --reference cannot be a recording")
    settings = replace(options.settings, ignore=in_order((*options.settings.ignore, *_HARMLESS)))
    # A model needs the memory that it needs.
    return changed(options, settings=settings, memory_limit=flags["memory_limit"] or math.inf)


def located(capture: Capture, name: str, options: RunOptions, keep_data: bool) -> Ruling:
    """Captures the models, examines them, and writes the run's folder."""
    baseline = read_baseline(options.baseline) if options.baseline else None
    progress, started = Progress(), time.monotonic()
    with contextlib.ExitStack() as stack:
        runner = stack.enter_context(contextlib.closing(Runner(options)))
        relay = Relay(runner, options.timeout)
        reference, candidate = runner.backends()
        draft = stack.enter_context(draft_in(options.out))
        folder.clear(options.out)
        progress.say(f"running {name}.py")
        (draft / GRAPHS).touch()
        failure = capture(draft, relay.takes_graphs)
        graphs, passed_over = _graphs(draft, name, failure)
        locator = stack.enter_context(
            contextlib.closing(Locator(options, relay, baseline, keep_data))
        )
        with np.errstate(all="ignore"):
            answer = locator.examine(graphs, draft, progress)
        header = options.header(reference, candidate)
        answer = replace(answer, passed_over=passed_over, script_failure=failure)
        end = End(True, len(locator.results), round(time.monotonic() - started, 2))
        lines = [header, *locator.scenarios, *locator.results, answer, end]
        (options.out / RESULTS_FILE).write_bytes(encode_lines(lines))
        save(locator.examples, options.out)
        ruling = rule(read_run(options.out), None)
        folder.write(ruling)
    return ruling


def _graphs(draft: Path, name: str, failure: str) -> tuple[list[Graph], int]:
    if failure == INTERRUPTED:
        raise KeyboardInterrupt
    records = list(read_graphs(draft))
    graphs = [each for each in records if isinstance(each, Graph) and (each.nodes or each.broken)]
    if not graphs:
        raise UserError(
            f"{name}.py {failure or 'ended'} before any torch.nn.Module had computed a result; "
            "the model is each outermost module that the script calls, as in model(x)"
        )
    return graphs, sum(each.calls for each in records if isinstance(each, PassedOver))
