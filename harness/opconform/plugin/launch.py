"""Calls pytest for `opconform run`, apart from the user's own set-up and with a progress bar."""

import contextlib
import io
import os
from collections.abc import Callable, Iterable, Sequence

import pytest

from opconform.core.results import Example
from opconform.errors import UserError
from opconform.gate.ruling import Ruling
from opconform.plugin.hooks import PLUGIN, STARTED, WRITER
from opconform.plugin.writing import ResultWriter
from opconform.report.progress import ShowProgress, progress_bar
from opconform.run.runner import Runner
from opconform.workers.host.process import KEEP_FREED_MEMORY

Shrink = Callable[
    [Ruling, Runner | None], Iterable[Example]
]  # with the backends, if they still run
_QUIET = (
    *("--assert=plain", "--capture=no", "--import-mode=importlib"),
    *("-qq", "--tb=short", "--no-summary", "--no-header"),
)
# Each of these plugins costs time for every item.
_UNNEEDED = (
    *("cacheprovider", "doctest", "faulthandler", "junitxml", "logging", "pastebin", "stepwise"),
    *("threadexception", "unittest", "unraisableexception", "warnings"),
)
_ENVIRONMENT = {
    "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    "PYTEST_ADDOPTS": "",
    "PYTEST_PLUGINS": "",
    "PYTHONSAFEPATH": "1",  # or xdist's processes import from the working folder
}


class StoppedRun(UserError):
    def __init__(self, message: str, faulty_spec: str) -> None:
        super().__init__(message)
        self.faulty_spec = faulty_spec  # its operator, if a mistake in a spec stopped the run


class _Launcher:
    """Hands the started backends to pytest, and notes what stopped the session early."""

    def __init__(self, runner: Runner | None, show: ShowProgress, shrink: Shrink) -> None:
        self._runner, self._show, self._shrink = runner, show, shrink
        self.writer: ResultWriter | None = None
        self.stop: BaseException | None = None

    @pytest.hookimpl(tryfirst=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        if self._runner:
            config.stash[STARTED] = self._runner

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self.writer = session.config.stash[WRITER]
        self.writer.on_progress = self._show
        plugin = session.config.stash[PLUGIN]
        self.writer.shrunk_examples = lambda ruling: self._shrink(ruling, plugin.runner)

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        if excinfo.type is KeyboardInterrupt:  # a subclass is pytest's own way to end a session
            self.stop = excinfo.value
        elif isinstance(excinfo.value.__cause__, UserError):
            self.stop = excinfo.value.__cause__


def run_pytest(
    arguments: Sequence[str], runner: Runner | None, shrink: Shrink = lambda *_: ()
) -> Ruling:
    os.environ |= KEEP_FREED_MEMORY | dict(os.environ) | _ENVIRONMENT
    unneeded = [word for plugin in _UNNEEDED for word in ("-p", f"no:{plugin}")]
    said = io.StringIO()
    with progress_bar() as show, contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
        launcher = _Launcher(runner, show, shrink)
        status = pytest.main([*arguments, *_QUIET, *unneeded], plugins=[launcher])
    writer = launcher.writer
    if writer and writer.fatal:
        raise StoppedRun(writer.fatal, writer.faulty_spec)
    if writer and writer.ruling:
        return writer.ruling
    if status == pytest.ExitCode.NO_TESTS_COLLECTED:
        raise UserError("the selection holds no case")
    raise launcher.stop or UserError(said.getvalue().strip())
