"""Shares memory between processes, so that a large tensor is written once and never sent."""

import mmap
import os
import tempfile
from collections.abc import Iterable

SHARED_FROM = 16 * 2**20  # bytes; below that, a socket is as quick


class Shared(mmap.mmap):
    """Maps a file with no name, read-only. The file is gone when its last user is."""

    descriptor: int

    @classmethod
    def open(cls, descriptor: int) -> "Shared":
        """Takes the descriptor over."""
        shared = cls(descriptor, 0, access=mmap.ACCESS_READ)
        shared.descriptor = descriptor
        return shared

    @classmethod
    def of(cls, parts: Iterable[bytes]) -> "Shared":
        if hasattr(os, "memfd_create"):  # macOS lacks it, and so does conda's Python on Linux
            file = os.fdopen(os.memfd_create("opconform"), "w+b")
        else:
            file = tempfile.TemporaryFile()  # noqa: SIM115
        with file:
            file.writelines(parts)
            file.flush()
            return cls.open(os.dup(file.fileno()))

    def __del__(self) -> None:
        os.close(self.descriptor)
