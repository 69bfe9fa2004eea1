"""`opconform run` and `search` render the tests, run pytest on them, and show the outcome."""

import contextlib
import os
import signal
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from opconform.backends.registry import names_a_device
from opconform.cases.loading import load_specs
from opconform.cases.plan import Plan
from opconform.cli.rendering import Tests, on_disk, tests_of
from opconform.core.flags import FLAGS, SEARCH_FLAGS
from opconform.core.results import SEARCH, Example
from opconform.core.signature import parse_signature
from opconform.errors import UserError
from opconform.gate.ruling import Ruling
from opconform.report import folder
from opconform.report.stale import mark_stale
from opconform.run.options import RunOptions, read_options
from opconform.run.runner import Runner
from opconform.workers.host.choice import Choice

# Each xdist process imports the frameworks, which takes as long as this many cases do.
_CASES_PER_WORKER = 8000
_MOST_WORKERS = 8
_COST_OF_COMPILING = 10  # a compiler's case takes far longer than that, but so does its start


def run(flags: dict[str, Any], locations: Sequence[str], workers: str | None) -> int:
    mark_stale(Path(flags["out"]))
    options = read_options(flags)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A small run is mostly the frameworks' imports, so they begin before anything else.
    likely_small = workers == "0" or (workers is None and bool(options.selection or locations))
    with contextlib.ExitStack() as stack:
        runner = None
        if likely_small and not options.needs_signatures:
            runner = stack.enter_context(contextlib.closing(Runner(options)))
        tests = tests_of(options, locations)
        count = _worker_count(workers, _effort(options, tests), options)
        if count and runner:
            runner.close()
        folder.clear(options.out)
        arguments = [*stack.enter_context(on_disk(tests)), *_pytest_flags(flags)]
        # Shards are made of whole items, so each needs a good many to be balanced.
        if tests.cases > _CASES_PER_WORKER and tests.scenarios > 50 * options.shard[1]:
            arguments.append("--join-scenarios")
        elif not count and options.shard[1] == 1:
            arguments.append("--whole-scenarios")
        if options.search:
            arguments += ["--whole-scenarios", *(["--maxschedchunk=1"] if count else [])]
        if count:
            arguments += ["-p", "xdist.plugin", "-n", str(count), "--max-worker-restart=0"]
        return _run(arguments, None if count else runner, options, locations)


def _run(
    arguments: list[str], runner: Runner | None, options: RunOptions, locations: Sequence[str]
) -> int:
    from opconform.plugin.launch import StoppedRun, run_pytest
    from opconform.report import terminal

    try:
        ruling = run_pytest(arguments, runner, partial(_shrunk_examples, options, locations))
    except StoppedRun as stop:
        if stop.faulty_spec:  # this names the line of the spec, and not of its generated test
            load_specs(locations, {stop.faulty_spec}.__contains__)
        raise
    terminal.show(ruling)
    if any((ruling.run.folder / "found").glob("*.yaml")) and SEARCH in ruling.run.header.extras:
        print(f"Specs of what was found: {ruling.run.folder / 'found'}")
    print(f"Report: {ruling.run.folder / 'report.html'}")
    return int(ruling.exit_status)


def _shrunk_examples(
    options: RunOptions, locations: Sequence[str], ruling: Ruling, runner: Runner | None
) -> Iterator[Example]:
    """Shrinks the causes' examples. That makes new calls, so it needs a live reference."""
    from opconform.search import examples

    failures = examples.to_shrink(ruling.causes)
    if not failures or options.search or not isinstance(options.reference, Choice):
        return

    def load() -> dict[str, list[Plan]]:
        ops = {failure.spec for failure in failures}
        specs = load_specs(locations, ops.__contains__, build_own=False)
        return {each.spec.op: each.plans for each in specs}

    with contextlib.ExitStack() as stack, np.errstate(all="ignore"):
        if runner is None:  # xdist's processes had their own
            texts = (text for info in ruling.run.scenarios.values() for text in info.signatures)
            signatures = list(map(parse_signature, dict.fromkeys(texts)))
            runner = stack.enter_context(contextlib.closing(Runner(options, signatures)))
        yield from examples.ExampleShrinker(ruling.run, runner, load).shrunk(failures)


def _pytest_flags(flags: dict[str, Any]) -> Iterator[str]:
    for flag in (*FLAGS, *SEARCH_FLAGS):
        for value in flags[flag.name] if flag.repeats else [flags.get(flag.name)]:
            if value is True:
                yield flag.pytest_name
            elif value is not None and value is not False:
                yield f"{flag.pytest_name}={value}"


def _effort(options: RunOptions, tests: Tests) -> int:
    """Estimates the work, as the number of cases that a plain run does in the same time."""
    if options.search is None:
        return tests.cases * 2 if options.gradients else tests.cases
    if options.search.programs:
        return 12 * int(options.search.cases + options.search.seconds * 200)
    return 3 * int(options.search.cases * tests.operators + options.search.seconds * 500)


def _worker_count(workers: str | None, cases: int, options: RunOptions) -> int:
    cores = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    if workers == "auto":
        return cores
    if workers is not None:
        if not workers.isdecimal():
            raise UserError(f'-n "{workers}": give a number of workers, or auto')
        return int(workers)
    shares_a_device = any(names_a_device(choice.options) for choice in options.choices)
    if shares_a_device or options.settings.depth == "large":
        return 0
    if options.candidate.bundled.takes_graphs:
        cases *= _COST_OF_COMPILING
    count = min(cores, _MOST_WORKERS, cases // _CASES_PER_WORKER)
    if count < 2 or any(_has_accelerator(choice, options) for choice in options.choices):
        return 0
    return count


def _has_accelerator(choice: Choice, options: RunOptions) -> bool:
    """Starts a user's module to see whether it chooses a device by itself."""
    if choice.source == "bundled":
        return False
    with contextlib.closing(options.start(choice).process) as process:
        return process.hello.has_accelerator
