"""Imports a framework once, and forks a worker whenever the harness needs one.

The harness sends the command `fork`, with the worker's socket attached, or `kill`. The nursery
answers with the worker's pid, and with its exit status when it ends. When the harness goes away, so
does everything here.
"""

import contextlib
import ctypes
import gc
import os
import resource
import select
import signal
import socket
import sys
from typing import NoReturn

_PR_SET_PDEATHSIG = 1


def die_with_parent(signal_number: int) -> None:
    """Has Linux end this process with its parent, even in a kernel or a hung import."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal_number))


def main(arguments: list[str]) -> None:
    role, descriptor, launch = arguments
    channel = socket.socket(fileno=int(descriptor))
    channel.set_inheritable(False)
    if role == "worker":
        _work(channel, launch)
    die_with_parent(signal.SIGTERM)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # Importing a framework makes many objects and no garbage.
    gc.disable()
    from opconform.workers.child import worker

    forks = worker.preload(launch)
    gc.freeze()
    gc.set_threshold(5000)  # a batch is decoded into thousands of objects, none of them garbage
    gc.enable()
    _supervise(channel, launch, forks)


def _supervise(commands: socket.socket, launch: str, forks: bool) -> NoReturn:
    woken, wake = socket.socketpair()
    wake.setblocking(False)
    signal.set_wakeup_fd(wake.fileno())
    for number in (signal.SIGCHLD, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    pid = 0
    with contextlib.suppress(OSError):
        while True:
            ready, _, _ = select.select([commands, woken], [], [])
            if woken in ready and signal.SIGTERM in woken.recv(64):
                break
            if pid and (ended := os.waitpid(pid, os.WNOHANG))[0]:
                _kill(pid)  # whatever it started
                pid = 0
                commands.sendall(b"%d\n" % os.waitstatus_to_exitcode(ended[1]))
            if commands not in ready:
                continue
            command, descriptors, _, _ = socket.recv_fds(commands, 4, 1)
            if not command:
                break
            if command == b"kill":
                _kill(pid)
                continue
            with socket.socket(fileno=descriptors[0]) as channel:
                if (pid := os.fork()) == 0:
                    _become_worker(channel, launch, forks, [commands, woken, wake])
            commands.sendall(b"%d\n" % pid)
    _kill(pid)
    if pid:
        os.waitpid(pid, 0)
    _kill(os.getpid())  # with whatever the import started
    os._exit(0)


def _kill(pid: int) -> None:
    for kill in (os.killpg, os.kill) if pid else ():
        with contextlib.suppress(OSError):
            kill(pid, signal.SIGKILL)


def _become_worker(
    channel: socket.socket, launch: str, forks: bool, inherited: list[socket.socket]
) -> NoReturn:
    signal.set_wakeup_fd(-1)
    for number in (signal.SIGCHLD, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    for each in inherited:
        each.close()
    os.setpgid(0, 0)
    die_with_parent(signal.SIGKILL)
    channel.set_inheritable(not forks)
    if not forks:
        os.execv(
            sys.executable,
            [sys.executable, sys.argv[0], "worker", str(channel.fileno()), launch],
        )
    _work(channel, launch)


def _work(channel: socket.socket, launch: str) -> NoReturn:
    from opconform.workers.child import worker

    os._exit(worker.serve(channel, launch))
