"""Starts the backend inside a worker, then answers requests until the harness hangs up."""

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

from opconform.backends.common import scripts
from opconform.backends.common.base import Backend, FellBack, NoSuchOperator, Progress, Unsupported
from opconform.backends.common.errors import describe_error
from opconform.backends.registry import COMMON_OPTIONS, names_a_device
from opconform.core import wire
from opconform.core.call import Call, TensorInput
from opconform.core.outcome import Outcome, Status
from opconform.core.signature import parse_signature
from opconform.errors import suggest
from opconform.workers import protocol
from opconform.workers.channel import Channel
from opconform.workers.child import limits
from opconform.workers.protocol import (
    SPOILT,
    Answer,
    Ask,
    CallLimits,
    Failure,
    Launch,
    Request,
    Shared,
    Working,
)

_DRIVERS = ("/dev/nvidia", "/dev/kfd", "/dev/dri/", "/dev/accel", "/dev/dxg")
_NO_LIMIT = contextlib.nullcontext()
_import_error: list[BaseException] = []


def preload(launch_json: str) -> bool:
    """Imports what workers can share. Returns whether a plain fork makes a sound worker."""
    launch = Launch(**json.loads(launch_json))
    is_bundled, options = launch.source == "bundled", launch.options
    # A bundled backend starts its device after the fork. The user's module may do so on import.
    if options.get("fork") == "no" or (names_a_device(options) and not is_bundled):
        return False
    try:
        if not is_bundled:
            importlib.import_module("opconform.backends.own.backend")
        module = _module(launch)
        if is_bundled and hasattr(module, "preload"):
            module.preload(options)
        declared = {"device": str(getattr(module, "DEVICE", "cpu"))}
        has_device = _has_open_accelerator() or names_a_device(declared)
        return bool(getattr(module, "FORK", not has_device))
    except BaseException as error:
        _import_error.append(error)  # the first worker reports it
        return True


def _has_open_accelerator() -> bool:
    """Says whether a device's driver is open, which a fork would lose. A mere query opens it."""
    for descriptor in Path("/proc/self/fd").glob("*"):
        with contextlib.suppress(OSError):  # the listing's own descriptor is closed by now
            if str(descriptor.readlink()).startswith(_DRIVERS):
                return True
    return False


def _module(launch: Launch) -> ModuleType:
    name = launch.target.partition(":")[0]
    if launch.source == "file":
        return _run_file(launch.target, "opconform_backend")
    prefix = "opconform.backends." if launch.source == "bundled" else ""
    return importlib.import_module(prefix + name)


def _run_file(path: str, name: str) -> ModuleType:
    """Runs a file as a module that stays alive, with any mode or library that it holds."""
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, path)
        assert spec is not None
        sys.path.insert(0, str(Path(path).parent))
        sys.modules[name] = module = importlib.util.module_from_spec(spec)
        exec(compile(Path(path).read_bytes(), path, "exec", dont_inherit=True), vars(module))
    return sys.modules[name]


def _make_backend(launch: Launch) -> Backend:
    for error in _import_error:
        raise error
    module = _module(launch)
    options = launch.options
    if "setup" in options:
        _run_file(options["setup"], "opconform_setup")
    if launch.source != "bundled":
        from opconform.backends.own.backend import own_backend

        return own_backend(module, launch.target, options)
    class_name = launch.target.partition(":")[2]
    known = [*COMMON_OPTIONS, *getattr(module, class_name, module).OPTIONS]
    for option in options:
        if option not in known and not option.startswith("env."):
            raise ValueError(f'unknown option "{option}"{suggest(option, known)}')
    if not class_name:
        from opconform.backends.graph.backend import GraphBackend

        return GraphBackend(module, launch.target, options, is_bundled=True)
    backend: Backend = getattr(module, class_name)(options)
    return backend


def _check_round_trip(backend: Backend) -> None:
    """Raises if the backend can hold no input at all, since it must then yield no findings."""
    reasons = []
    for dtype in ("float32", "int64", "int32", "int8"):
        data = np.array([3, -1, 0, 100, -128, 7], dtype).tobytes()
        try:
            return backend.check_arrival(TensorInput(dtype, (2, 3), (3, 1), 0, data))
        except Unsupported as reason:
            reasons.append(reason)
    raise RuntimeError(f"no input survives a round trip: {reasons[0]}")


def _explain(error: BaseException) -> str:
    """Describes an error, with the last place outside this package that it came through."""
    package = str(Path(__file__).parents[2])
    frames = traceback.extract_tb(error.__traceback__)
    foreign = [f for f in frames if not f.filename.startswith((package, "<"))]
    if not foreign and type(error) in (ValueError, RuntimeError):
        return str(error)
    if isinstance(error, ModuleNotFoundError | SyntaxError):
        return describe_error(error)
    place = (foreign or frames)[-1]
    return f"{describe_error(error)} (at {place.filename}:{place.lineno})"


def _with_traceback(error: BaseException) -> str:
    """Explains an error on the first line, and adds the traceback where that can tell more."""
    explanation = _explain(error)
    if explanation == str(error) or isinstance(error, ModuleNotFoundError | SyntaxError):
        return explanation
    lines = "".join(traceback.format_exception(error, limit=-8)).strip()
    return f"{explanation}\n{lines[-4000:]}".encode(errors="backslashreplace").decode()


class _ProgressSender(Progress):
    """Sends the backend's progress to the harness."""

    def __init__(self, channel: Channel) -> None:
        self._channel, self._pid, self._last = channel, os.getpid(), 0.0

    def announce(self, work: str, seconds: float) -> None:
        self._channel.send(protocol.encode(Working(work, seconds)))

    def find_spec(self, *_: Any) -> None:
        """Counts each import as progress, since a case's imports may take seconds."""
        self.pulse()

    def pulse(self) -> None:
        # Another thread could cut into an answer.
        ours = os.getpid() == self._pid and threading.current_thread() is threading.main_thread()
        if ours and time.monotonic() - self._last > 0.1:
            self._last = time.monotonic()
            self._channel.send(wire.PULSE)


def serve(connection: socket.socket, launch_json: str) -> int:
    """Starts the backend, answers requests, and returns the worker's exit status."""
    channel = Channel(connection)
    progress = _ProgressSender(channel)
    warnings.simplefilter("ignore")
    np.seterr(all="ignore")
    try:
        backend = _make_backend(Launch(**json.loads(launch_json)))
        backend.start(progress)
        _check_round_trip(backend)
    except BaseException as error:
        failure = Failure(_with_traceback(error), lacks_package=isinstance(error, ImportError))
        channel.send(protocol.encode(failure))
        return 1
    hello = wire.Hello(
        version=backend.version,
        device=backend.device,
        blind=list(backend.blind),
        timeout=backend.timeout,
        needs_hints=backend.needs_hints,
        versions=backend.versions(),
        cpu=backend.cpu_features(),
        has_accelerator=backend.device != "cpu" or _has_open_accelerator(),
        cases_per_graph=backend.cases_per_graph,
        stages=list(backend.stages),
    )
    try:
        channel.send(protocol.encode(hello))
        sys.meta_path.insert(0, progress)
        while True:
            request: Request = protocol.decode(channel.take())
            # All are read before the first answer, so that the two ends never wait for each other.
            calls = _calls([channel.take() for _ in range(request.calls)])
            if request.ask == Ask.RUN:
                _run_all(backend, calls, request.limits, channel)
            elif request.ask == Ask.RUN_TOGETHER:
                _run_together(backend, calls, request.limits, channel)
            else:
                channel.send(protocol.encode(_answer(backend, request, calls)))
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


def _answer(backend: Backend, request: Request, calls: list[Call]) -> Answer | Failure:
    try:
        match request.ask:
            case Ask.SCRIPT:
                script = scripts.whole(backend.whole_script(calls[0]), calls[0], backend)
                return Answer(script.as_message())
            case Ask.CPP_SCRIPT:
                return Answer(backend.cpp_script(calls[0]).as_message())
            case Ask.MAPS:
                return Answer([backend.maps(parse_signature(text)) for text in request.subject])
            case Ask.HAS:
                return Answer(backend.has(request.subject))
            case Ask.SCHEMAS:
                return Answer(backend.schemas(request.subject))
            case Ask.EXAMPLES:
                return Answer(backend.examples())
            case Ask.TENSORS_HELD:
                return Answer(backend.tensors_held(request.subject))
            case Ask.FUNCTIONS:
                return Answer(backend.functions_called(calls[0]))
            case Ask.CLOCK:
                return Answer(time.process_time())
        raise ValueError(f"unknown request {request.ask}")
    except Exception as error:
        return Failure(_explain(error))


def _run_all(backend: Backend, calls: list[Call], allowed: CallLimits, channel: Channel) -> None:
    """Sends each outcome as soon as it is known, so that a death is pinned on one call."""
    for call in calls:
        packet = _run(backend, call, allowed)
        if not wire.has_returned(packet) and backend.is_spoilt():
            channel.send(SPOILT, packet)
            return
        channel.send(packet)


def _run_together(
    backend: Backend, calls: list[Call], allowed: CallLimits, channel: Channel
) -> None:
    outcomes, failed = backend.run_together(calls)
    if backend.is_spoilt():
        return channel.send(SPOILT)
    if "most_elements" in allowed:
        most = allowed["most_elements"]
        outcomes = {i: limits.without_data_above(each, most) for i, each in outcomes.items()}
    packets = map(wire.encode_outcome, [*outcomes.values(), *(each.outcome for each in failed)])
    suspects = [each.suspect for each in failed if each.suspect is not None]
    shared = Shared(list(outcomes), [each.calls for each in failed], suspects)
    return channel.send(protocol.encode(shared), *packets)


def _run(backend: Backend, call: Call, allowed: CallLimits) -> wire.Packet:
    try:
        if call.leaves and not backend.vjp_source:
            raise Unsupported("the backend has no gradients")
        if call.tracked and not backend.tracked_source:
            raise Unsupported("the backend does not show the forward pass of its gradients")
        # A device's driver may not survive an allocation that fails.
        # A compiler's own programs would inherit the limit.
        is_limited = backend.device == "cpu" and not backend.cases_per_graph
        growth = allowed.get("allowed_bytes") if is_limited else None
        with _NO_LIMIT if growth is None else limits.memory_limit(growth):
            outcome = backend.run(call)
        if "most_elements" in allowed:
            outcome = limits.without_data_above(outcome, allowed["most_elements"])
        return wire.encode_outcome(outcome)
    except NoSuchOperator as lack:
        outcome = Outcome(Status.UNSUPPORTED, message=str(lack), absent_from=lack.package)
    except FellBack as fell:
        outcome = Outcome(Status.UNSUPPORTED, message=str(fell), fell_back=fell.operators)
    except NotImplementedError as reason:
        outcome = Outcome(Status.UNSUPPORTED, message=str(reason))
    except Exception as error:
        outcome = Outcome(Status.ERROR, message=_with_traceback(error))
    return wire.encode_outcome(outcome)
