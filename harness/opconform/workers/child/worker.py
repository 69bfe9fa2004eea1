"""Inside a worker: start the backend, then answer requests until the harness hangs up."""

import contextlib
import importlib
import importlib.util
import json
import os
import socket
import sys
import threading
import time
import traceback
import warnings
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from opconform.backends.common import backward
from opconform.backends.common.base import Backend, NoSuchOperator, Unsupported
from opconform.backends.common.direct import describe_error
from opconform.backends.registry import names_a_device
from opconform.core import wire
from opconform.core.call import Call, TensorInput
from opconform.core.outcome import Outcome, Status
from opconform.core.script import Script
from opconform.core.signature import parse_signature
from opconform.errors import suggest
from opconform.workers.channel import SPOILT, Channel
from opconform.workers.child import accelerators, limits

COMMON_OPTIONS = ("python", "setup", "fork")
_import_error: list[BaseException] = []


def preload(description: dict[str, Any]) -> bool:
    """Imports what workers can share. Returns whether a plain fork makes a sound worker."""
    is_bundled, options = description["source"] == "bundled", description["options"]
    # A bundled backend starts its device after the fork. The user's module may do so on import.
    if not description["forks"] or (names_a_device(options) and not is_bundled):
        return False
    try:
        if not is_bundled:
            importlib.import_module("opconform.backends.own.backend")
        module = _module(description)
        if is_bundled and hasattr(module, "preload"):
            module.preload(options)
        has_device = accelerators.is_open() or accelerators.is_declared(module)
        return bool(getattr(module, "FORK", not has_device))
    except BaseException as error:
        _import_error.append(error)  # the first worker reports it
        return True


def _module(description: dict[str, Any]) -> ModuleType:
    name = description["target"].partition(":")[0]
    if description["source"] == "file":
        return _run_file(description["target"], "opconform_backend")
    prefix = "opconform.backends." if description["source"] == "bundled" else ""
    return importlib.import_module(prefix + name)


def _run_file(path: str, name: str) -> ModuleType:
    """The module stays alive, and with it any mode or library that it holds."""
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, path)
        assert spec is not None
        sys.path.insert(0, str(Path(path).parent))
        sys.modules[name] = module = importlib.util.module_from_spec(spec)
        exec(compile(Path(path).read_bytes(), path, "exec", dont_inherit=True), vars(module))
    return sys.modules[name]


def _start(description: dict[str, Any]) -> Backend:
    for error in _import_error:
        raise error
    module = _module(description)
    options: dict[str, str] = description["options"]
    if "setup" in options:
        _run_file(options["setup"], "opconform_setup")
    if description["source"] != "bundled":
        from opconform.backends.own.backend import own_backend

        return own_backend(module, description["target"], options)
    backend_class = getattr(module, description["target"].partition(":")[2])
    known = [*COMMON_OPTIONS, *backend_class.OPTIONS]
    for option in options:
        if option not in known and not option.startswith("env."):
            raise ValueError(f'unknown option "{option}"{suggest(option, known)}')
    backend: Backend = backend_class(options)
    return backend


def _prove(backend: Backend) -> None:
    """A backend that can hold no input at all is broken, and must not yield findings."""
    reasons = []
    for dtype in ("float32", "int64", "int32", "int8"):
        data = np.array([3, -1, 0, 100, -128, 7], dtype).tobytes()
        try:
            return backend.check_arrival(TensorInput(dtype, (2, 3), (3, 1), 0, data))
        except Unsupported as reason:
            reasons.append(reason)
    raise RuntimeError(f"no input survives a round trip: {reasons[0]}")


def _explain(error: BaseException) -> str:
    """The error, and the last place outside this package that it came through."""
    package = str(Path(__file__).parents[2])
    frames = traceback.extract_tb(error.__traceback__)
    foreign = [f for f in frames if not f.filename.startswith((package, "<"))]
    if not foreign and type(error) in (ValueError, RuntimeError):
        return str(error)
    if isinstance(error, ModuleNotFoundError):
        return describe_error(error)
    place = (foreign or frames)[-1]
    return f"{describe_error(error)} (at {place.filename}:{place.lineno})"


def _traced(error: BaseException) -> str:
    """The explanation on the first line, and then the traceback where it can tell more."""
    explanation = _explain(error)
    if explanation == str(error) or isinstance(error, ModuleNotFoundError | SyntaxError):
        return explanation
    lines = "".join(traceback.format_exception(error, limit=-8)).strip()
    return f"{explanation}\n{lines[-4000:]}".encode(errors="backslashreplace").decode()


class _Pulse:
    """Tells the harness of progress during a case, such as imports, which may take seconds."""

    def __init__(self, channel: Channel) -> None:
        self._channel, self._pid, self._last = channel, os.getpid(), 0.0

    def find_spec(self, *_: Any) -> None:
        self.beat()

    def beat(self) -> None:
        # Another thread could cut into an answer.
        ours = os.getpid() == self._pid and threading.current_thread() is threading.main_thread()
        if ours and time.monotonic() - self._last > 0.1:
            self._last = time.monotonic()
            self._channel.send(wire.PULSE)


def serve(connection: socket.socket, description: dict[str, Any]) -> int:
    """Returns the exit status."""
    channel = Channel(connection)

    def announce(work: str, seconds: float) -> None:
        channel.send(wire.pack({"working": work, "seconds": seconds}))

    warnings.simplefilter("ignore")
    np.seterr(all="ignore")
    try:
        Backend.announce = staticmethod(announce)
        backend = _start(description)
        _prove(backend)
    except BaseException as error:
        failure = {"failed": _traced(error), "missing": isinstance(error, ImportError)}
        channel.send(wire.pack(failure))
        return 1
    hello = wire.Hello(
        version=backend.version,
        device=backend.device,
        blind=list(backend.blind),
        timeout=backend.timeout,
        needs_hints=backend.needs_hints,
        versions=backend.versions(),
        cpu=backend.cpu_features(),
        has_accelerator=backend.device != "cpu" or accelerators.is_open(),
    )
    try:
        channel.send(wire.pack(hello._asdict()))
        pulse = _Pulse(channel)
        sys.meta_path.insert(0, pulse)
        Backend.pulse = pulse.beat
        while True:
            request = json.loads(wire.unpack(channel.take())[0])
            # All are read before the first answer, so that the two ends never wait for each other.
            calls = _calls([channel.take() for _ in range(request["calls"])])
            _answer(backend, channel, request, calls)
            del calls  # they may hold gigabytes
    except EOFError:
        return 0
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else 1
    except BaseException:
        traceback.print_exc()
        return 1
    finally:
        with contextlib.suppress(Exception):
            sys.stdout.flush()


def _calls(packets: list[wire.Packet]) -> list[Call]:
    messages = list(map(wire.unpack, packets))
    contents = json.loads(b"[%b]" % b",".join([text for text, _ in messages]))
    return list(map(wire.decode_call, contents, [data for _, data in messages]))


def _answer(backend: Backend, channel: Channel, request: dict[str, Any], calls: list[Call]) -> None:
    if "run" in request:
        for call in calls:
            packet = _run(backend, call, request)
            if not wire.has_returned(packet) and backend.is_spoilt():
                channel.send(SPOILT, packet)
                return
            channel.send(packet)
        return
    answer: dict[str, Any]
    try:
        if request.get("script") == "cpp":
            answer = backend.cpp_script(calls[0]).as_message()
        elif "script" in request:
            answer = _script(backend, calls[0]).as_message()
        elif "maps" in request:
            answer = {"maps": [backend.maps(parse_signature(text)) for text in request["maps"]]}
        elif "schemas" in request:
            answer = {"schemas": backend.schemas(request["schemas"])}
        else:
            answer = {"has": backend.has(request["has"])}
    except Exception as error:
        answer = {"failed": _explain(error)}
    channel.send(wire.pack(answer))


def _script(backend: Backend, call: Call) -> Script:
    if call.backward is None:
        return backend.script(call)
    return backward.script(backend.script(call), call, backend.vjp_source)


def _run(backend: Backend, call: Call, request: dict[str, Any]) -> wire.Packet:
    try:
        if call.backward and not backend.vjp_source:
            raise Unsupported("the backend has no gradients")
        # A device's driver may not survive an allocation that fails.
        allowed = request.get("allowed_bytes") if backend.device == "cpu" else None
        with limits.memory_allowance(allowed):
            outcome = backend.run(call)
        if "most_elements" in request:
            outcome = limits.without_large_data(outcome, request["most_elements"])
        return wire.encode_outcome(outcome)
    except NoSuchOperator as lack:
        outcome = Outcome(Status.UNSUPPORTED, message=str(lack), absent_from=lack.package)
        return wire.encode_outcome(outcome)
    except NotImplementedError as reason:
        return wire.encode_outcome(Outcome(Status.UNSUPPORTED, message=str(reason)))
    except Exception as error:
        return wire.encode_outcome(Outcome(Status.ERROR, message=_traced(error)))
