"""`opconform run`: render the tests, run pytest on them, and show the outcome."""

import contextlib
import io
import os
import signal
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from opconform.engine.options import RunOptions, read_options
from opconform.errors import UserError
from opconform.model.flags import FLAGS
from opconform.workers.host.process import WorkerProcess

# Each xdist process imports both frameworks, which takes as long as this many cases do.
_CASES_PER_WORKER = 8000
_MOST_WORKERS = 8


def run(flags: dict[str, Any], locations: Sequence[str], workers: str | None) -> int:
    from opconform.report.folder import mark_stale

    mark_stale(Path(flags["out"]))
    options = read_options(flags)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A small run is mostly the frameworks' imports, so they begin before anything else.
    likely_small = workers == "0" or (workers is None and bool(options.selection or locations))
    processes = options.start() if likely_small and not options.needs_signatures else []
    try:
        return _run(flags, options, locations, workers, processes)
    finally:
        for process in processes:
            process.close()


def _run(
    flags: dict[str, Any],
    options: RunOptions,
    locations: Sequence[str],
    workers: str | None,
    processes: list[WorkerProcess],
) -> int:
    from opconform.cli.selection import check_selection, rough_size
    from opconform.render import modules
    from opconform.report import folder
    from opconform.sources.loading import load_specs

    specs = load_specs(locations, options.selects_spec)
    check_selection(options, specs, locations)
    size = rough_size(options, specs)
    count = _worker_count(workers, size)
    while count and processes:
        processes.pop().close()
    folder.clear(options.out)
    with tempfile.TemporaryDirectory(prefix="opconform-") as scratch:
        modules.write(modules.render(specs), Path(scratch))
        Path(scratch, "pytest.ini").touch()
        arguments = [scratch, "-c", f"{scratch}/pytest.ini", *_pytest_flags(flags)]
        # Shards are made of whole items, so each needs a good many to be balanced.
        enough_scenarios = sum(len(each.plans) for each in specs) > 50 * options.shard[1]
        if size > _CASES_PER_WORKER and enough_scenarios:
            arguments.append("--join-scenarios")
        if count:
            arguments += ["-p", "xdist.plugin", "-n", str(count), "--max-worker-restart=0"]
        return _run_pytest(arguments, processes)


def _pytest_flags(flags: dict[str, Any]) -> Iterator[str]:
    for flag in FLAGS:
        for value in flags[flag.name] if flag.repeats else [flags[flag.name]]:
            if value is not None:
                yield f"{flag.pytest_name}={value}"
    yield from ("--assert=plain", "--capture=no", "--import-mode=importlib", "-qq", "--tb=short")
    yield from ("--no-summary", "--no-header")
    for plugin in _UNNEEDED:
        yield from ("-p", f"no:{plugin}")


# Each costs time for every item.
_UNNEEDED = (
    *("cacheprovider", "doctest", "faulthandler", "junitxml", "logging", "pastebin", "stepwise"),
    *("threadexception", "unittest", "unraisableexception", "warnings"),
)


def _worker_count(workers: str | None, cases: int) -> int:
    cores = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    if workers == "auto":
        return cores
    if workers is not None:
        if not workers.isdecimal():
            raise UserError(f'-n "{workers}": give a number of workers, or auto')
        return int(workers)
    count = min(cores, _MOST_WORKERS, cases // _CASES_PER_WORKER)
    return count if count > 1 else 0


class _Watcher:
    """A pytest plugin that hands over the started processes, and shows the recorder's progress."""

    def __init__(self, progress: Any, processes: list[WorkerProcess]) -> None:
        self.__name__ = "opconform-run"
        self.processes = processes
        self._progress = progress
        self._task = progress.add_task("starting", total=None)
        self.recorder: Any = None

    def pytest_sessionstart(self, session: Any) -> None:
        self.recorder = session.config.pluginmanager.get_plugin("opconform-recorder")
        self.recorder.on_progress = self._advance

    def _advance(self) -> None:
        recorder = self.recorder
        done, cases = recorder.items_done, f"{recorder.cases:,} cases"
        self._progress.update(self._task, completed=done, total=recorder.items, description=cases)


def _run_pytest(arguments: list[str], processes: list[WorkerProcess]) -> int:
    import pytest
    from rich.console import Console
    from rich.progress import Progress

    from opconform.report import terminal

    # The user's own pytest set-up has no say in this run.
    os.environ |= {
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTEST_ADDOPTS": "",
        "PYTEST_PLUGINS": "",
    }
    console, said = Console(file=os.fdopen(2, "w", closefd=False)), io.StringIO()
    progress = Progress(
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=False,
        redirect_stderr=False,
        refresh_per_second=4,
    )
    watcher = _Watcher(progress, processes)
    with progress, contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
        status = pytest.main(arguments, plugins=[watcher])
    recorder = watcher.recorder
    if recorder and recorder.fatal:
        raise UserError(recorder.fatal)
    if not (recorder and recorder.ruling):
        if status == pytest.ExitCode.NO_TESTS_COLLECTED:
            raise UserError("the selection holds no case")
        if "KeyboardInterrupt" in said.getvalue():
            raise KeyboardInterrupt
        raise UserError(said.getvalue().strip().removeprefix("Exit: error: "))
    terminal.show(recorder.ruling)
    print(f"Report: {recorder.ruling.run.folder / 'report.html'}")
    return int(recorder.ruling.exit_status)
