"""Calls and outcomes as lines of JSON. docs/protocol.md describes them for other languages."""

import json
import math
from binascii import a2b_base64, b2a_base64
from typing import Any, NamedTuple

from opconform.call import Call, Hint, SameAs, TensorInput
from opconform.outcome import Outcome, Status, TensorValue
from opconform.signature import parse_signature

VERSION = 1
_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False).encode
_STATUS = {status.value: status for status in Status}


class Hello(NamedTuple):
    """A worker's first line, once its backend has proved itself."""

    version: str
    device: str
    blind: list[str]
    timeout: float
    needs_hints: bool
    protocol: int = VERSION


def line(message: Any) -> bytes:
    return _encode(message).encode() + b"\n"


def encode_value(value: Any) -> Any:
    kind = type(value)
    if kind is TensorInput:
        dtype, shape, strides, offset, storage = value
        return {"input": [dtype, shape, strides, offset, _text(storage)]}
    if kind is TensorValue:
        data = None if value.data is None else _text(value.data)
        return {"tensor": [value.dtype, value.shape, data, *value[3:]]}
    if kind is list:
        return [encode_value(item) for item in value]
    if kind is float and not math.isfinite(value):
        return {"float": repr(value)}
    if kind is complex:
        return {"complex": [encode_value(value.real), encode_value(value.imag)]}
    if kind is SameAs:
        return {"same_as": value.name}
    return value


def decode_value(value: Any) -> Any:
    if type(value) is list:
        return [decode_value(item) for item in value]
    if type(value) is not dict:
        return value
    ((tag, body),) = value.items()
    if tag == "input":
        return TensorInput(body[0], tuple(body[1]), tuple(body[2]), body[3], a2b_base64(body[4]))
    if tag == "tensor":
        data = None if body[2] is None else a2b_base64(body[2])
        strides = None if body[3] is None else tuple(body[3])
        return TensorValue(body[0], tuple(body[1]), data, strides, *body[4:])
    if tag == "complex":
        return complex(*map(decode_value, body))
    return float(body) if tag == "float" else SameAs(body)


def _text(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode()


def encode_call(call: Call) -> bytes:
    """Without a line end, to be joined into a request."""
    args = {name: encode_value(value) for name, value in call.args.items()}
    message = {"signature": call.signature.text, "args": args}
    for key, value in zip(Call._fields[2:], call[2:], strict=True):
        if value is not None and value is not False:
            message[key] = value  # type: ignore[assignment]
    return _encode(message).encode()


def decode_call(message: dict[str, Any]) -> Call:
    hints = message.get("hints")
    return Call(
        parse_signature(message["signature"]),
        {name: decode_value(value) for name, value in message["args"].items()},
        message.get("python"),
        message.get("exact_strides", False),
        message.get("twice", False),
        None if hints is None else tuple(Hint(dtype, tuple(shape)) for dtype, shape in hints),
        message.get("spelling"),
    )


def run_request(encoded_calls: list[bytes]) -> bytes:
    """The worker answers with one line for each call, as soon as it has it."""
    return b'{"run":[' + b",".join(encoded_calls) + b"]}\n"


def encode_outcome(outcome: Outcome) -> bytes:
    return line(_outcome_message(outcome))


def _outcome_message(outcome: Outcome) -> dict[str, Any]:
    message: dict[str, Any] = {"status": outcome.status.value}
    if outcome.results:
        message["results"] = [encode_value(result) for result in outcome.results]
    if outcome.changed:
        message["changed"] = {name: encode_value(value) for name, value in outcome.changed}
    if outcome.overrun:
        message["overrun"] = outcome.overrun
    if outcome.message:
        message["message"] = outcome.message
    if outcome.spelling:
        message["spelling"] = outcome.spelling
    if outcome.others:
        message["others"] = [_outcome_message(other) for other in outcome.others]
    return message


def decode_outcome(message: dict[str, Any]) -> Outcome:
    return Outcome(
        _STATUS[message["status"]],
        tuple([decode_value(result) for result in message.get("results", ())]),
        tuple([(name, decode_value(v)) for name, v in message.get("changed", {}).items()]),
        tuple(message.get("overrun", ())),
        message.get("message", ""),
        message.get("spelling", ""),
        tuple([decode_outcome(other) for other in message.get("others", ())]),
    )
