"""Calls a kernel in another process, since it may abort. Reproducers hold a copy of this file."""

import os
import signal
from collections.abc import Callable
from typing import Any, NamedTuple


class Ending(NamedTuple):
    answer: str | None  # None if the process died
    assertion: str  # the runtime's own that ended it, if one did


def apart(attempt: Callable[[], object], seconds: int) -> Ending:
    reader, writer = os.pipe()
    if (pid := os.fork()) == 0:
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(seconds)
            os.dup2(writer, 2)
            os.write(writer, f"\0{attempt()}".encode())
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader, errors="replace") as pipe:
        logged, _, answer = pipe.read().partition("\0")
    status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    # A damaged heap ends in the same signal, and is no refusal.
    assertions = [line.strip() for line in logged.splitlines() if "assert failed" in line]
    refused = status == -signal.SIGABRT and assertions
    return Ending(None if status else answer, assertions[-1] if refused else "")


def refusing_by_abort(attempt: Callable[[], Any], seconds: int) -> Any:
    """Raises where the runtime would fail an assertion."""
    if assertion := apart(attempt, seconds).assertion:
        raise RuntimeError(assertion)
    return attempt()
