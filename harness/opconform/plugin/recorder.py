"""The half of the plugin that writes results. It hears of them through pytest's reports alone."""

import contextlib
import time
from collections.abc import Callable
from typing import Any, BinaryIO

import msgspec
import pytest

from opconform import __version__
from opconform.engine.options import RunOptions
from opconform.errors import UserError
from opconform.files import writing
from opconform.gate.baseline import Baseline
from opconform.gate.environment import this_platform
from opconform.gate.ruling import Ruling, rule
from opconform.model.results import (
    FORMAT,
    RESULTS_FILE,
    BackendInfo,
    End,
    Header,
    encode_lines,
    read_run,
)
from opconform.report import folder, text


class Recorder:
    def __init__(
        self, config: pytest.Config, options: RunOptions, baseline: Baseline | None
    ) -> None:
        self._config, self._options, self._baseline = config, options, baseline
        self._file: BinaryIO | None = None
        self._started = time.monotonic()
        self.items = self.items_done = self.cases = 0
        self._all_collected = True
        self.fatal = ""
        self.ruling: Ruling | None = None
        self.on_progress: Callable[[], None] = lambda: None

    def pytest_sessionstart(self) -> None:
        # What cannot be cleared is reported with the first result.
        with contextlib.suppress(UserError):
            if self._options.out.is_dir() and not self._config.getoption("collectonly"):
                folder.clear(self._options.out)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        # Under xdist the run goes on without the module.
        self._all_collected &= not report.failed

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        payload: dict[str, Any] | None = getattr(report, "opconform", None)
        if payload is None or self.fatal:
            return
        try:
            if "fatal" in payload:
                raise UserError(payload["fatal"])
            if "lines" not in payload:
                raise UserError(f"a fault in opconform, in {report.nodeid}:\n{report.longreprtext}")
            self._record(payload)
        except UserError as error:
            self._stop(str(error))
        except OSError as error:
            self._stop(f"{self._options.out / RESULTS_FILE}: cannot be written: {error.strerror}")
        payload.clear()  # pytest keeps every report
        self.on_progress()

    def _record(self, payload: dict[str, Any]) -> None:
        if self._file is None:
            folder.clear(self._options.out)
            opening = payload["opening"]
            self.items = opening["items"]
            backends = msgspec.convert(opening["backends"], tuple[BackendInfo, BackendInfo])
            self._open(*backends, opening["whole"])
        self._write(payload["lines"].encode())
        self.items_done += 1
        self.cases += payload["cases"]

    def _open(self, reference: BackendInfo, candidate: BackendInfo, whole: bool) -> None:
        options = self._options
        selection = tuple(map(str, options.selection))
        header = Header(
            FORMAT,
            __version__,
            reference,
            candidate,
            this_platform(),
            options.settings,
            selection,
            whole,
            options.shard,
        )
        self._file = (options.out / RESULTS_FILE).open("wb", buffering=0)
        self._write(encode_lines([header]))

    def _write(self, data: bytes) -> None:
        assert self._file
        while data:
            data = data[self._file.write(data) :]

    def _stop(self, message: str) -> None:
        self.fatal = message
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
            session.exitstatus = max(exitstatus, self.ruling.exit_status)

    def _finish(self, exitstatus: int) -> None:
        options = self._options
        if (
            self._file is None
            and options.shard[0] > 1
            and exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED
        ):
            raise UserError("this shard has no test: there are more shards than tests")
        if self._file is None:
            return
        with self._file:
            complete = self._all_collected and self.items_done == self.items and not self.fatal
            seconds = round(time.monotonic() - self._started, 2)
            self._write(encode_lines([End(complete, self.cases, seconds)]))
        self.ruling = rule(read_run(options.out), self._baseline)
        folder.write(self.ruling)

    def pytest_unconfigure(self) -> None:
        writing.release()

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self.ruling or self.fatal:
            terminalreporter.section("opconform")
        for line in text.closing_lines(self.ruling) if self.ruling else ():
            terminalreporter.write_line(line)
        if self.fatal:
            terminalreporter.write_line(f"error: {self.fatal}", red=True)
