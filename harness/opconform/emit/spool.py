"""Keeps texts on the disk while they are made, since an export may be larger than the memory."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from typing import BinaryIO

from opconform.errors import UserError


class SpooledText:
    """Holds a text between a `head` and a `tail`, and gives it back part by part."""

    def __init__(self, spool: BinaryIO, head: str = "", tail: str = "") -> None:
        self._spool, self.head, self.tail = spool, head, tail
        self._parts: list[tuple[int, int]] = []  # the offset and the size of each

    @property
    def has_body(self) -> bool:
        return bool(self._parts)

    def append(self, part: str) -> None:
        data = part.encode(errors="backslashreplace")
        try:
            offset = self._spool.seek(0, os.SEEK_END)
            self._spool.write(data)
            self._spool.flush()
        except OSError as error:
            with contextlib.suppress(OSError):  # closing tries to write the rest once more
                self._spool.close()
            raise UserError(
                f"{tempfile.gettempdir()}: cannot hold the export: {error.strerror}; "
                "make room, or set TMPDIR to another folder"
            ) from None
        self._parts.append((offset, len(data)))

    def __iter__(self) -> Iterator[str]:
        yield self.head
        for offset, size in self._parts:
            self._spool.seek(offset)
            yield self._spool.read(size).decode()
        yield self.tail
