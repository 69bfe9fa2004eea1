"""Starts, talks to, watches and ends one backend's processes, from the harness."""

import contextlib
import json
import os
import select
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from opconform.backends.registry import environment_variables
from opconform.core import wire
from opconform.core.flags import MEMORY_LIMIT, START_TIMEOUT
from opconform.core.outcome import Outcome, Status
from opconform.errors import UserError
from opconform.workers import protocol
from opconform.workers.channel import Channel
from opconform.workers.host.choice import Choice
from opconform.workers.protocol import Answer, Ask, CallLimits, Failure, Launch, Request, Working

_WATCH_SECONDS = 0.25
_FAMILY_SECONDS = 1  # between two searches for the processes that a worker has started
_RESERVE = 2**30  # bytes of memory that a worker must leave to the machine
_OUTPUT_KEPT = 2000
# Forking after a threaded call hangs, and the cores are shared out among xdist's workers anyway.
_DEFAULTS = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_DEFAULTS["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"  # or the first worker takes most of a GPU
# glibc would give a batch's memory back to the kernel, only to ask for it again for the next batch.
KEEP_FREED_MEMORY = {"MALLOC_MMAP_THRESHOLD_": str(2**25), "MALLOC_TRIM_THRESHOLD_": str(2**27)}
_DEFAULTS |= KEEP_FREED_MEMORY
_CHILD = Path(__file__).parents[1] / "child"


def script_command(choice: Choice, name: str) -> list[str]:
    """Runs one of the child's scripts in the backend's interpreter."""
    return [choice.options.get("python", sys.executable), str(_CHILD / name)]


def environment(choice: Choice) -> dict[str, str]:
    own = environment_variables(choice.options)
    return _DEFAULTS | dict(os.environ) | {"PYTHONUNBUFFERED": "1", "PYTHONSAFEPATH": ""} | own


def outcome_of(answer: wire.Packet) -> Outcome:
    text, data = wire.unpack(answer)
    return wire.decode_outcome(msgspec.json.decode(text), data)


class Lost(UserError):
    """The worker died, hung or outgrew its memory, and is gone."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(message)
        self.status = status

    @property
    def answer(self) -> wire.Packet:
        return wire.encode_outcome(Outcome(self.status, message=str(self)))


class WillNotStart(UserError):
    def __init__(self, choice: Choice, failure: Failure) -> None:
        advice = choice.bundled.install if failure.lacks_package else ""
        self.reason = f"{failure.reason}; {advice}" if advice else failure.reason
        super().__init__(f'backend "{choice.text}" will not start: {self.reason}')


class WorkerProcess:
    """Starts a backend's import at once, so that it runs while the harness does other things."""

    def __init__(
        self,
        choice: Choice,
        memory_limit: float = MEMORY_LIMIT,
        start_timeout: float = START_TIMEOUT,
    ) -> None:
        self.choice = choice
        self.memory_limit = memory_limit
        self._start_timeout = max(start_timeout, choice.bundled.start_seconds)
        self._channel: Channel | None = None
        self._hello: wire.Hello | None = None
        self._output = b""
        self._watched = self._family_found = time.monotonic()
        self._family: list[Any] = []
        self.limits: CallLimits = {}  # these go with each request
        self._start_nursery()

    def _start_nursery(self) -> None:
        choice = self.choice
        launch = Launch(choice.source, choice.target, choice.options)
        self._commands, theirs = socket.socketpair()
        command = [
            *script_command(choice, "launch.py"),
            *("nursery", str(theirs.fileno()), json.dumps(launch._asdict())),
        ]
        with theirs:
            try:
                self._nursery = subprocess.Popen(
                    command,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    env=environment(choice),
                    pass_fds=[theirs.fileno()],
                    start_new_session=True,
                )
            except OSError as error:
                raise UserError(
                    f'backend "{choice.text}": {command[0]}: {error.strerror}'
                ) from None
        assert self._nursery.stdout
        self._output_fd: int | None = self._nursery.stdout.fileno()

    @property
    def hello(self) -> wire.Hello:
        return self._hello or self.start()

    @property
    def running(self) -> bool:
        return self._channel is not None

    def start(self, may_build: bool = True) -> wire.Hello:
        """Replaces the worker by a fresh one. Raises UserError where it will not start."""
        self.stop()
        if self._nursery.poll() is not None and self._hello:
            self.close()
            self._start_nursery()
        ours, theirs = socket.socketpair()
        self._channel = Channel(ours)
        with theirs, contextlib.suppress(OSError):
            socket.send_fds(self._commands, [b"fork"], [theirs.fileno()])
        try:
            message = protocol.decode(self.receive(self._start_timeout))
            while isinstance(message, Working):
                if not may_build:
                    raise UserError(f"ready for its first run, which begins by {message.work}")
                _tell_user(f"{self.choice.name}: {message.work}")
                message = protocol.decode(self.receive(max(self._start_timeout, message.seconds)))
        except Lost as lost:
            message = Failure(str(lost))
        if isinstance(message, Failure):
            raise WillNotStart(self.choice, message)
        hello: wire.Hello = message
        self._hello, self._family = hello, []
        return hello

    def send(self, ask: Ask, calls: Sequence[wire.Packet], subject: Any = None) -> None:
        if self._channel is None:
            self.start()
        assert self._channel
        self._output = b""
        self._channel.socket.settimeout(self._start_timeout)
        request = Request(ask=ask, subject=subject, calls=len(calls), limits=self.limits)
        with contextlib.suppress(OSError):  # `receive` finds out what became of it
            self._channel.send(protocol.encode(request), *calls)

    def ask(self, ask: Ask, subject: Any = None, calls: Sequence[wire.Packet] = ()) -> Any:
        """Returns the answer to a request that runs no operator, or None. Raises Lost."""
        self.send(ask, calls, subject)
        message = protocol.decode(self.receive(self._start_timeout))
        return message.value if isinstance(message, Answer) else None

    def demand(self, ask: Ask, subject: Any = None) -> Any:
        """Does as `ask`, but raises UserError with the reason if there is no answer."""
        self.send(ask, (), subject)
        message = protocol.decode(self.receive(self._start_timeout))
        if isinstance(message, Failure):
            raise UserError(f"{self.choice.text}: {message.reason}")
        return message.value

    def receive(self, timeout: float, expected: int = 1) -> wire.Packet:
        """Waits for the next of the `expected` packets. Raises Lost if the worker is gone."""
        assert self._channel
        if not self._channel.packets:
            # Waking for each answer would cost more than a small case does.
            if expected > 8 and not self._channel.is_midway:
                time.sleep(min(0.002, expected * 5e-5))
            self._wait(self._channel, timeout)
        return self._channel.packets.popleft()

    def _wait(self, channel: Channel, timeout: float) -> None:
        poller = select.poll()
        for descriptor in filter(None, (channel.socket.fileno(), self._output_fd)):
            poller.register(descriptor, select.POLLIN)
        started = first = time.monotonic()
        while not channel.packets:
            for descriptor, _ in poller.poll(_WATCH_SECONDS * 1000):
                if descriptor == channel.socket.fileno():
                    if not channel.read():
                        raise self._lose(Status.CRASH, None)
                    # Part of an answer, or the pulse that an import sends, is a sign of life.
                    started = min(time.monotonic(), first + self._start_timeout)
                elif not self._read_output():
                    poller.unregister(descriptor)
            now = time.monotonic()
            if now - self._watched >= _WATCH_SECONDS:
                self._watched = now
                self._watch(0 if channel.packets else now - started, timeout)

    def _read_output(self) -> bool:
        data = os.read(self._output_fd, 1 << 16) if self._output_fd else b""
        self._output = (self._output + data)[-_OUTPUT_KEPT:]
        if not data:
            self._output_fd = None
        return bool(data)

    def _watch(self, waited: float, timeout: float) -> None:
        import psutil

        if waited > timeout:
            raise self._lose(Status.TIMEOUT, f"no answer within {timeout:g} s")
        sizes = [0]
        with contextlib.suppress(psutil.Error):
            # Finding them is slow, and needless while the same worker answers promptly.
            is_old = self._watched - self._family_found >= _FAMILY_SECONDS
            if not self._family or (waited >= _WATCH_SECONDS and is_old):
                nursery, self._family_found = psutil.Process(self._nursery.pid), self._watched
                self._family = [nursery, *nursery.children(recursive=True)]
        for each in self._family:
            with contextlib.suppress(psutil.Error):  # it has ended
                sizes.append(_own_memory(each.memory_info()))
        if max(sizes) / 2**30 > (limit := self.memory_limit):
            raise self._lose(Status.CRASH, f"stopped for using more than {limit:g} GiB of memory")
        # The kernel's own remedy may kill the harness, or another program.
        if max(sizes) > _RESERVE > psutil.virtual_memory().available:
            raise self._lose(Status.CRASH, "stopped for taking the machine's last GiB of memory")

    def _lose(self, status: Status, reason: str | None) -> Lost:
        code = self.stop(grace_seconds=0 if reason else 1)
        for _ in range(64):
            if not (self._output_fd and select.select([self._output_fd], [], [], 0)[0]):
                break
            self._read_output()
        if reason is None:
            reason = (
                f"exited with status {code}" if code >= 0 else f"killed by {_signal_name(-code)}"
            )
        last_words = self._output.decode(errors="replace").strip().splitlines()[-6:]
        return Lost(status, "\n".join([reason, *last_words]))

    def stop(self, grace_seconds: float = 0) -> int:
        """Ends the worker, and returns its exit status."""
        if self._channel is None:
            return 0
        channel, self._channel = self._channel, None
        with channel.socket:
            words = self._read_status_lines(grace_seconds)
            if words.count(b"\n") < 2:
                with contextlib.suppress(OSError):
                    self._commands.sendall(b"kill")
                # A nursery that has not even forked is still in its import.
                words += self._read_status_lines(
                    5 if words or self._hello else 0, 2 - words.count(b"\n")
                )
        if words.count(b"\n") == 2:
            return int(words.split()[1])
        self.close()
        return self._nursery.returncode

    def _read_status_lines(self, seconds: float, lines: int = 2) -> bytes:
        """Reads the nursery's lines about a worker: first its pid, then its exit status."""
        words = b""
        self._commands.settimeout(seconds)
        with contextlib.suppress(OSError):
            while words.count(b"\n") < lines and (more := self._commands.recv(64)):
                words += more
        return words

    def close(self) -> None:
        if self._commands.fileno() < 0:
            return
        self._commands.close()
        if self._nursery.poll() is None:
            self._nursery.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._nursery.wait(2)
        with contextlib.suppress(OSError):
            os.killpg(self._nursery.pid, signal.SIGKILL)
        self._nursery.wait()
        if self._channel:
            self._channel.socket.close()
            self._channel = None


def _tell_user(text: str) -> None:
    # pytest captures descriptor 2, but a person who waits should hear why.
    with contextlib.suppress(OSError), Path("/dev/tty").open("w", errors="replace") as terminal:
        terminal.write(f"\r\x1b[K{text}\n")


def _own_memory(usage: Any) -> int:
    """Returns a process's memory, without the shared packets that the harness made for it."""
    return int(usage.rss - getattr(usage, "shared", 0))  # only Linux tells


def _signal_name(number: int) -> str:
    return signal.Signals(number).name if number in tuple(signal.Signals) else f"signal {number}"
