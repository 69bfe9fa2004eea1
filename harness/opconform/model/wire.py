"""Calls and outcomes as messages of JSON and bytes. docs/protocol.md describes them."""

import json
import math
import struct
from collections.abc import Callable, Sequence
from typing import Any, BinaryIO, NamedTuple

from opconform.model.call import Call, Hint, SameAs, TensorInput
from opconform.model.outcome import Outcome, Status, TensorValue
from opconform.model.signature import parse_signature

VERSION = 2
HEAD = struct.Struct("<QQ")  # the lengths of a message's JSON, and of the data that follows it
PULSE = HEAD.pack(0, 0)
Message = tuple[bytes, bytes]  # its JSON and its data
_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False).encode
_STATUS = {status.value: status for status in Status}
_NESTED = (dict, list)
_CALL_DEFAULTS = tuple(Call._field_defaults.values())


class Hello(NamedTuple):
    """A worker's first message, once its backend has proved itself."""

    version: str
    device: str
    blind: list[str]
    timeout: float
    needs_hints: bool
    versions: dict[str, str]
    cpu: list[str]
    protocol: int = VERSION


def pack(content: Any, data: bytes | bytearray = b"") -> bytes:
    text = _encode(content).encode()
    return b"".join((HEAD.pack(len(text), len(data)), text, data))


def read(stream: BinaryIO) -> Message | None:
    """None once the other end has gone."""
    head = stream.read(HEAD.size)
    if len(head) < HEAD.size:
        return None
    text_length, data_length = HEAD.unpack(head)
    text, data = stream.read(text_length), stream.read(data_length)
    return (text, data) if len(text) + len(data) == text_length + data_length else None


def split(received: bytes | bytearray, take: Callable[[Message], None]) -> int:
    """Hands over each whole message but the pulses, and returns how many bytes those were."""
    start, length = 0, len(received)
    with memoryview(received) as view:
        while (text := start + HEAD.size) <= length:
            text_length, data_length = HEAD.unpack_from(view, start)
            data = text + text_length
            if data + data_length > length:
                break
            start = data + data_length
            if text_length:
                take((view[text:data].tobytes(), view[data:start].tobytes()))
    return start


def request(content: Any, encoded_calls: Sequence[bytes] = ()) -> bytes:
    return pack(content, b"".join(encoded_calls))


def _encode_value(value: Any, data: bytearray) -> Any:
    """A tensor's bytes are added to `data`, and the result says where they start and end."""
    kind = type(value)
    if kind is TensorInput:
        start = len(data)
        data += value.storage
        return {"input": (*value[:4], (start, len(data)))}
    if kind is TensorValue:
        if value.data is None:
            return {"tensor": value}
        start = len(data)
        data += value.data
        return {"tensor": (*value[:2], (start, len(data)), *value[3:])}
    if kind is list:
        return [item if type(item) is int else _encode_value(item, data) for item in value]
    if kind is float and not math.isfinite(value):
        return {"float": repr(value)}
    if kind is complex:
        return {"complex": _encode_value([value.real, value.imag], data)}
    if kind is SameAs:
        return {"same_as": value.name}
    return value


def _decode_value(value: Any, data: bytes) -> Any:
    if type(value) is list:
        return [_decode_value(x, data) if type(x) in _NESTED else x for x in value]
    if type(value) is not dict:
        return value
    ((tag, body),) = value.items()
    if tag == "input":
        dtype, shape, strides, offset, (start, end) = body
        return TensorInput(dtype, tuple(shape), tuple(strides), offset, data[start:end])
    if tag == "tensor":
        dtype, shape, place, strides, offset, device, alias = body
        elements = place and data[place[0] : place[1]]
        strides = None if strides is None else tuple(strides)
        return TensorValue(dtype, tuple(shape), elements, strides, offset, device, alias)
    if tag == "complex":
        return complex(*_decode_value(body, data))
    return float(body) if tag == "float" else SameAs(body)


def encode_call(call: Call) -> bytes:
    data = bytearray()
    args = {name: _encode_value(value, data) for name, value in call.args.items()}
    content: dict[str, Any] = {"signature": call.signature.text, "args": args}
    if call[2:] != _CALL_DEFAULTS:
        content |= zip(Call._fields[2:], call[2:], strict=True)
    return pack(content, data)


def decode_call(content: dict[str, Any], data: bytes) -> Call:
    hints = content.get("hints")
    return Call(
        parse_signature(content["signature"]),
        {name: _decode_value(value, data) for name, value in content["args"].items()},
        content.get("python"),
        content.get("exact_strides", False),
        content.get("twice", False),
        None if hints is None else tuple(Hint(dtype, tuple(shape)) for dtype, shape in hints),
        content.get("spelling"),
    )


def encode_outcome(outcome: Outcome) -> bytes:
    data = bytearray()
    return pack(_outcome_content(outcome, data), data)


def _outcome_content(outcome: Outcome, data: bytearray) -> dict[str, Any]:
    status, results, changed, overrun, message, spelling, others = outcome
    content: dict[str, Any] = {"status": status}
    if results:
        content["results"] = [_encode_value(result, data) for result in results]
    if changed:
        content["changed"] = {name: _encode_value(value, data) for name, value in changed}
    if overrun:
        content["overrun"] = overrun
    if message:
        content["message"] = message
    if spelling:
        content["spelling"] = spelling
    if others:
        content["others"] = [_outcome_content(other, data) for other in others]
    return content


def decode_outcome(content: dict[str, Any], data: bytes) -> Outcome:
    changed, others = content.get("changed"), content.get("others")
    return Outcome(
        _STATUS[content["status"]],
        tuple([_decode_value(result, data) for result in content.get("results", ())]),
        tuple([(name, _decode_value(v, data)) for name, v in changed.items()]) if changed else (),
        tuple(content.get("overrun", ())),
        content.get("message", ""),
        content.get("spelling", ""),
        tuple([decode_outcome(other, data) for other in others]) if others else (),
    )
