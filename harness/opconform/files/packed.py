"""Reads and writes files of compressed MessagePack, which are whole or seen to be damaged."""

import os
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import zstandard

T = TypeVar("T")
_encode = msgspec.msgpack.Encoder(enc_hook=memoryview).encode
_decompress = zstandard.ZstdDecompressor().decompress


class Damaged(Exception):
    pass


@cache
def _compressor(level: int) -> zstandard.ZstdCompressor:
    return zstandard.ZstdCompressor(level=level, write_checksum=True)


def write(path: Path, content: Any, level: int) -> int:
    """Returns the file's size. It holds its own name, so that it cannot pass for another."""
    data = _compressor(level).compress(_encode((path.name, content)))
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise
    return len(data)


def read(path: Path, kind: type[T]) -> T:
    """Returns what `write` stored. Raises OSError or Damaged."""
    try:
        name, content = msgspec.msgpack.decode(
            _decompress(path.read_bytes()),
            type=tuple[str, kind],  # type: ignore[valid-type]
        )
    except (zstandard.ZstdError, msgspec.DecodeError, MemoryError, OverflowError) as error:
        raise Damaged(str(error)) from None
    if name != path.name:
        raise Damaged(f"it was written as {name}")
    return content
