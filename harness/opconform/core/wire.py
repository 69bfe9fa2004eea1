"""Encodes calls and outcomes as messages of JSON and bytes. docs/protocol.md describes them."""

import json
import math
import struct
from typing import Any, BinaryIO, NamedTuple

from opconform.core.call import Backward, Call, Hint, SameAs, TensorInput
from opconform.core.outcome import Outcome, Status, TensorValue
from opconform.core.program import Body, Step, Value
from opconform.core.shared_memory import SHARED_FROM, Shared
from opconform.core.signature import parse_signature

HEAD = struct.Struct("<QQ")  # the lengths of a message's JSON, and of the data that follows it
PULSE = HEAD.pack(0, 0)
Message = tuple[bytes, bytes]  # its JSON and its data
Packet = bytes | Shared  # a message as it travels: the head, the JSON and the data
_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False).encode
_STATUS = {status.value: status for status in Status}
_NESTED = (dict, list)
_RETURNED = b'{"status":"returned"'


class Hello(NamedTuple):
    """Describes a backend. A worker sends it first, once the backend has proved itself."""

    version: str
    device: str
    blind: list[str]
    timeout: float
    needs_hints: bool
    versions: dict[str, str]
    cpu: list[str]
    has_accelerator: bool
    cases_per_graph: int  # the most that share a compile; 0 where it is no graph backend
    stages: list[str]


def pack(content: Any, data: bytes = b"") -> bytes:
    text = _encode(content).encode()
    return b"".join((HEAD.pack(len(text), len(data)), text, data))


def read(stream: BinaryIO) -> Message | None:
    """Returns the next message, or None once the other end has gone."""
    head = stream.read(HEAD.size)
    if len(head) < HEAD.size:
        return None
    text_length, data_length = HEAD.unpack(head)
    text, data = stream.read(text_length), stream.read(data_length)
    return (text, data) if len(text) + len(data) == text_length + data_length else None


def unpack(packet: Packet) -> Message:
    """Splits a packet into JSON and data. The data of a shared packet is a view, not a copy."""
    end = HEAD.size + HEAD.unpack_from(packet)[0]
    source: Any = packet if type(packet) is bytes else memoryview(packet)
    return packet[HEAD.size : end], source[end:]


class _Data:
    """Collects the tensors' bytes of one message."""

    def __init__(self) -> None:
        self.parts: list[bytes] = []
        self.size = 0

    def add(self, part: bytes) -> tuple[int, int]:
        """Appends bytes, and returns where they start and end."""
        start = self.size
        self.parts.append(part)
        self.size += len(part)
        return start, self.size

    def pack(self, content: Any) -> Packet:
        text = _encode(content).encode()
        if self.size < SHARED_FROM:
            return b"".join((HEAD.pack(len(text), self.size), text, *self.parts))
        text += b" " * (-(HEAD.size + len(text)) % 64)  # so that the data is aligned
        return Shared.of((HEAD.pack(len(text), self.size), text, *self.parts))


def _encode_value(value: Any, data: _Data) -> Any:
    kind = type(value)
    if kind is TensorInput:
        place = data.add(value.storage)
        facts = (value.dtype, value.shape, value.strides, value.offset, place)
        if value.on_host:
            return {"input": (*facts, value.shared, True)}
        return {"input": (*facts, value.shared) if value.shared else facts}
    if kind is TensorValue:
        dtype, shape, elements, strides, offset, device, alias = value
        held = None if elements is None else data.add(elements)
        return {"tensor": (dtype, shape, held, strides, offset, device, alias)}
    if kind is list:
        return [item if type(item) is int else _encode_value(item, data) for item in value]
    if kind is float and not math.isfinite(value):
        return {"float": repr(value)}
    if kind is complex:
        return {"complex": _encode_value([value.real, value.imag], data)}
    if kind is SameAs:
        return {"same_as": value.name}
    if kind is Value:
        return {"value": value}
    return value


def _decode_value(value: Any, data: bytes) -> Any:
    if type(value) is list:
        return [_decode_value(x, data) if type(x) in _NESTED else x for x in value]
    if type(value) is not dict:
        return value
    ((tag, body),) = value.items()
    if tag == "input":
        dtype, shape, strides, offset, (start, end), *optional = body
        return TensorInput(dtype, tuple(shape), tuple(strides), offset, data[start:end], *optional)
    if tag == "tensor":
        dtype, shape, place, strides, offset, device, alias = body
        elements = place and data[place[0] : place[1]]
        strides = None if strides is None else tuple(strides)
        return TensorValue(dtype, tuple(shape), elements, strides, offset, device, alias)
    if tag == "value":
        return Value(*body)
    if tag == "complex":
        return complex(*_decode_value(body, data))
    return float(body) if tag == "float" else SameAs(body)


def _encode_named(values: dict[str, Any], data: _Data) -> Any:
    return {name: _encode_value(value, data) for name, value in values.items()}


def _decode_named(values: dict[str, Any], data: bytes) -> dict[str, Any]:
    return {name: _decode_value(value, data) for name, value in values.items()}


def encode_call(call: Call) -> Packet:
    data = _Data()
    content = {"signature": call.signature.text, "args": _encode_named(call.args, data)}
    for name, default in Call._field_defaults.items():
        if (value := getattr(call, name)) != default:
            content[name] = value
    if backward := call.backward:
        cotangents = _encode_value(list(backward.cotangents), data)
        content["backward"] = backward._asdict() | {"cotangents": cotangents}
    if body := call.body:
        steps = [(name, each.text, _encode_named(args, data)) for name, each, args in body.steps]
        content["body"] = body._asdict() | {"steps": steps}
    if call.again:
        content["again"] = _encode_named(call.again, data)
    return data.pack(content)


def decode_call(content: dict[str, Any], data: bytes) -> Call:
    hints = content.get("hints")
    return Call(
        parse_signature(content["signature"]),
        _decode_named(content["args"], data),
        content.get("python"),
        content.get("exact_strides", False),
        content.get("twice", False),
        None if hints is None else tuple(Hint(dtype, tuple(shape)) for dtype, shape in hints),
        content.get("spelling"),
        _decode_backward(content["backward"], data) if "backward" in content else None,
        _decode_body(content["body"]) if "body" in content else None,
        _decode_named(content["again"], data) if "again" in content else None,
        tuple(content.get("without", ())),
        tuple(content["weights"]) if "weights" in content else None,
        tuple(content.get("tracked", ())),
    )


def _decode_body(content: dict[str, Any]) -> Body:
    return Body(
        steps=tuple(
            Step(name, parse_signature(text), _decode_named(args, b""))
            for name, text, args in content["steps"]
        ),
        results=tuple(Value(*each) for each in content["results"]),
        constants=tuple(content["constants"]),
        in_double=content["in_double"],
    )


def _decode_backward(content: dict[str, Any], data: bytes) -> Backward:
    return Backward(
        of=tuple(content["of"]),
        results=None if content["results"] is None else tuple(content["results"]),
        layout=content["layout"],
        cotangents=tuple(_decode_value(content["cotangents"], data)),
    )


def encode_outcome(outcome: Outcome) -> Packet:
    data = _Data()
    return data.pack(_outcome_content(outcome, data))


def has_returned(packet: Packet) -> bool:
    """Tells whether an outcome has results, without decoding it."""
    return packet[HEAD.size : HEAD.size + len(_RETURNED)] == _RETURNED


def _outcome_content(outcome: Outcome, data: _Data) -> dict[str, Any]:
    status, results, changed, overrun, message, spelling, others, spellings, *_ = outcome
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
    if spellings:
        content["spellings"] = spellings
    if outcome.earlier:
        content["earlier"] = [_encode_value(result, data) for result in outcome.earlier]
    if outcome.absent_from:
        content["absent_from"] = outcome.absent_from
    if outcome.fell_back:
        content["fell_back"] = outcome.fell_back
    if outcome.spoils:
        content["spoils"] = True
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
        tuple(content.get("spellings", ())),
        tuple([_decode_value(result, data) for result in content.get("earlier", ())]),
        content.get("absent_from", ""),
        tuple(content.get("fell_back", ())),
        spoils=content.get("spoils", False),
    )
