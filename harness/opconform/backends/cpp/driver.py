"""The running driver, as a child of the worker."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

from opconform.core import wire
from opconform.core.call import Call


class Driver:
    def __init__(self, program: Path) -> None:
        self._channel, theirs = socket.socketpair()
        with theirs:
            command = [str(program), str(theirs.fileno())]
            self._process = subprocess.Popen(command, pass_fds=[theirs.fileno()])
        self._answers = self._channel.makefile("rb")
        if not self._read():
            self._die("while the C++ driver started")

    def run(self, call: Call, entries: dict[str, str]) -> Iterator[tuple[str, wire.Message]]:
        """Each spelling with its outcome, given each spelling's entry."""
        with contextlib.suppress(OSError):  # reading finds out what became of it
            self._channel.sendall(wire.pack([*entries.values()]) + wire.encode_call(call))
        for spelling in entries:
            yield spelling, self._read() or self._die(f"in {spelling}")

    def _read(self) -> wire.Message | None:
        try:
            return wire.read(self._answers)
        except OSError:
            return None

    def _die(self, where: str) -> NoReturn:
        """Ends the worker as the driver ended, so that the supervisor pins it on the case."""
        status = self._process.wait()
        print(where, file=sys.stderr, flush=True)
        if status < 0:
            if -status != signal.SIGKILL:
                signal.signal(-status, signal.SIG_DFL)
            os.kill(os.getpid(), -status)
        os._exit(status)
