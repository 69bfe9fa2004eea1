"""Lists every message between the harness and a worker, apart from calls and outcomes.

Those two are in core/wire.py, and docs/protocol.md describes them all.
"""

import json
from enum import Enum
from typing import Any, NamedTuple, TypedDict, get_args

from opconform.core import wire
from opconform.core.wire import Hello


class Launch(NamedTuple):
    """Tells a worker, on its command line, which backend to start."""

    source: str  # bundled, entry point or file
    target: str
    options: dict[str, str]


class Working(NamedTuple):
    """Says, before the `Hello`, that the backend is building something and needs time."""

    work: str
    seconds: float


class Ask(str, Enum):
    """Names what a request asks for."""

    RUN = "run"  # the outcome of each call
    RUN_TOGETHER = "run_together"  # a `Shared`, and then the outcomes that it names
    SCRIPT = "script"  # the one call as a `Script`
    CPP_SCRIPT = "cpp_script"  # the same, in C++ where the backend has such an API
    MAPS = "maps"  # for each signature in the subject, whether the backend has anything for it
    HAS = "has"  # whether the backend meets the requirement that is the subject
    SCHEMAS = "schemas"  # the signatures of the operator that is the subject
    EXAMPLES = "examples"  # the `Examples` of a user's module
    TENSORS_HELD = (
        "tensors_held"  # by a user's model, whose constructor's arguments are the subject
    )
    FUNCTIONS = "functions"  # the names of the framework's functions that the one call goes through
    CLOCK = "clock"  # the CPU seconds that the worker has used


class CallLimits(TypedDict, total=False):
    """Holds the limits that a search puts on calls whose size nobody has chosen."""

    most_elements: int  # a result with more is sent without its data
    allowed_bytes: int  # by which the worker may grow during a call


class Request(NamedTuple):
    ask: Ask
    subject: Any
    calls: int  # how many messages with a call follow this one
    limits: CallLimits


class Answer(NamedTuple):
    """Answers any request that runs no call."""

    value: Any


class Shared(NamedTuple):
    """Says what came of calls that were to share graphs. Any other call has not been run."""

    answered: list[int]  # the calls whose outcomes follow
    failed: list[list[int]]  # the calls of each graph that failed; its outcome follows theirs
    suspects: list[int]  # the calls whose code those graphs' errors name


class Failure(NamedTuple):
    """Comes in place of a `Hello` or an `Answer`."""

    reason: str
    lacks_package: bool = False


class Spoilt(NamedTuple):
    """Says that the worker is of no use after the outcome that follows."""


Message = Working | Hello | Request | Answer | Shared | Failure | Spoilt
_BY_NAME = {kind.__name__: kind for kind in get_args(Message)}


def encode(message: Message) -> bytes:
    return wire.pack({"type": type(message).__name__, **message._asdict()})


def decode(packet: wire.Packet) -> Any:
    fields = json.loads(wire.unpack(packet)[0])
    return _BY_NAME[fields.pop("type")](**fields)


SPOILT = encode(Spoilt())
