"""This half of the plugin writes the results, which it gets from pytest's reports alone."""

import contextlib
import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, BinaryIO

import pytest

from opconform.core.results import RESULTS_FILE, End, Example, encode_lines
from opconform.core.results_reader import read_run
from opconform.errors import UserError
from opconform.files import writing
from opconform.gate.baseline import Baseline
from opconform.gate.ruling import Ruling, rule
from opconform.plugin.delivery import Delivery, Opening, detach
from opconform.report import folder, terminal, text, traced_model
from opconform.report.progress import ShowProgress
from opconform.run.options import RunOptions
from opconform.search import found


class ResultWriter:
    def __init__(
        self, config: pytest.Config, options: RunOptions, baseline: Baseline | None
    ) -> None:
        self._config, self._options, self._baseline = config, options, baseline
        self._file: BinaryIO | None = None
        self._started = time.monotonic()
        self.items = self.items_done = self.cases = 0
        self._all_collected = True
        self._found = found.FoundSpecs(options.out)
        self._seconds: dict[str, float] = defaultdict(float)
        self._out_of_time = False
        self._xfailed: set[str] = set()  # the ids of failing cases that an xfail mark expects
        self.fatal = self.faulty_spec = ""
        self.ruling: Ruling | None = None
        self.on_progress: ShowProgress = lambda _done, _total, _cases: None
        self.shrunk_examples: Callable[[Ruling], Iterable[Example]] = lambda _ruling: ()

    def pytest_sessionstart(self) -> None:
        # What cannot be cleared is reported with the first result.
        with contextlib.suppress(UserError):
            if self._options.out.is_dir() and not self._config.getoption("collectonly"):
                folder.clear(self._options.out)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        # Under xdist the run goes on without the module.
        self._all_collected &= not report.failed

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        delivery = detach(report)
        if delivery is None or self.fatal:
            return
        try:
            if delivery.find:
                self._found.add(delivery.find)
                return
            if delivery.fatal:
                self.faulty_spec = delivery.faulty_spec
                raise UserError(delivery.fatal)
            if delivery.lines is None:
                raise UserError(f"a fault in opconform, in {report.nodeid}:\n{report.longreprtext}")
            self._record(delivery, report.duration)
            if hasattr(report, "wasxfail"):
                self._xfailed.update(delivery.failing)
        except UserError as error:
            self._stop(str(error))
        except OSError as error:
            self._stop(f"{self._options.out / RESULTS_FILE}: cannot be written: {error.strerror}")
        self._show_progress()

    def _show_progress(self) -> None:
        search = self._options.search
        if not (search and search.seconds):
            self.on_progress(self.items_done, self.items, self.cases)
            return
        left = search.deadline - time.time()
        self.on_progress(int(search.seconds - left), int(search.seconds), self.cases)
        if left <= 0:
            self._out_of_time = True
            self._end_session()

    def _record(self, delivery: Delivery, seconds: float) -> None:
        if self._file is None and delivery.opening:
            folder.clear(self._options.out)
            self._open(delivery.opening)
        self._write(delivery.lines or b"")
        self.items_done += 1
        total = sum(delivery.cases.values())
        self.cases += total
        for scenario, cases in delivery.cases.items():  # they ran in common batches
            self._seconds[scenario] += seconds * cases / total

    def _open(self, opening: Opening) -> None:
        options, self.items = self._options, opening.items
        header = options.header(opening.reference, opening.candidate, opening.whole)
        self._file = (options.out / RESULTS_FILE).open("wb", buffering=0)
        self._write(encode_lines([header]))

    def _write(self, data: bytes) -> None:
        assert self._file
        while data:
            data = data[self._file.write(data) :]

    def _stop(self, message: str) -> None:
        self.fatal = message
        self._end_session()

    def _end_session(self) -> None:
        # xdist's controller has its own flag.
        for name in ("session", "dsession"):
            if session := self._config.pluginmanager.get_plugin(name):
                session.shouldstop = "opconform cannot go on"

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        try:
            self._finish(exitstatus)
        except UserError as error:
            self.fatal = self.fatal or str(error)
        except OSError as error:
            self.fatal = self.fatal or f"{self._options.out}: cannot be written: {error.strerror}"
        if self.fatal:
            session.exitstatus = 2
        elif self.ruling:
            of_pytest = 0 if self._out_of_time else exitstatus
            session.exitstatus = max(of_pytest, self._exit_status(self.ruling))

    def _exit_status(self, ruling: Ruling) -> int:
        """Returns the ruling's status, or 0 if xfail marks expect all that it objects to."""
        failing = {case.id for cases in ruling.failures.values() for case in cases}
        if ruling.exit_status == 1 and not ruling.problems and failing <= self._xfailed:
            return 0
        return ruling.exit_status

    def _finish(self, exitstatus: int) -> None:
        options = self._options
        if self._file is None:
            if options.shard[0] > 1 and exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
                raise UserError("this shard has no test: there are more shards than tests")
            return
        with self._file:
            if options.search:
                shrunk = self._found.results()
                self._write(encode_lines(shrunk))
                self.cases += len(shrunk)
            done = self.items_done >= self.items or self._out_of_time
            complete = self._all_collected and done and not self.fatal
            seconds = round(time.monotonic() - self._started, 2)
            each = {name: round(spent, 3) for name, spent in sorted(self._seconds.items())}
            end = encode_lines([End(complete, self.cases, seconds, each)])
            self._write(end)
            if not self.items:
                return  # a shard in which all is skipped has nothing to report
            self.ruling = rule(read_run(options.out), None if options.search else self._baseline)
            # The results are whole by now, so Ctrl-C or a lost backend costs only the examples.
            with contextlib.suppress(KeyboardInterrupt, UserError):
                for example in self.shrunk_examples(self.ruling) if complete else ():
                    self._file.seek(-len(end), os.SEEK_END)
                    self._write(encode_lines([example]) + end)
                    self.ruling.run.examples[example.case] = example.evidence
        folder.write(self.ruling)

    def pytest_unconfigure(self) -> None:
        writing.release()

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._config.getoption("no_summary"):  # as under `opconform run`, which has its own
            return
        if self.ruling or self.fatal:
            terminalreporter.section("opconform")
        if ruling := self.ruling:
            for line in (*traced_model.lines(ruling.run), *terminal.closing_lines(ruling)):
                terminalreporter.write_line(line)
        if self._xfailed:
            terminalreporter.write_line(
                f"Marks expect {text.count(len(self._xfailed), 'case')} to fail. That counts for "
                "pytest's exit status only: the reports and the gate go by the baseline."
            )
        if self.fatal:
            terminalreporter.write_line(f"error: {self.fatal}", red=True)
