"""Keeps what later runs can use again. Whatever goes wrong here costs time and nothing else."""

import contextlib
import hashlib
import math
import os
import re
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from opconform.errors import UserError
from opconform.files import packed

T = TypeVar("T")
_DEFAULT_GIB = "2"
_OWN_NAME = re.compile(r"[0-9a-f]{32}(\.\d+\.tmp)?")  # an entry, or the draft of a killed run


def root() -> Path:
    if own := os.environ.get("OPCONFORM_CACHE"):
        return Path(own).absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "opconform"


def _limit() -> float:
    text = os.environ.get("OPCONFORM_CACHE_GIB") or _DEFAULT_GIB
    with contextlib.suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text) * 2**30
    raise UserError(f'OPCONFORM_CACHE_GIB is "{text}"; give a number, such as {_DEFAULT_GIB}')


@cache
def _code_digest() -> bytes:
    """Hashes all the code that makes what is kept: ours, NumPy's and Python's."""
    digest = hashlib.sha256(f"{sys.version} {np.__version__}".encode())
    package = Path(__file__).parents[1]
    for path in sorted(package.rglob("*")):
        if path.suffix in (".py", ".j2"):
            digest.update(f"{path.relative_to(package)}\0".encode() + path.read_bytes())
    return digest.digest()


class Cache:
    """Keeps a file for each key. Past the size limit, the least recently used are deleted."""

    def __init__(self, scope: str, enabled: bool = True) -> None:
        self._folder, self._limit = root() / "runs", _limit()
        self.enabled = enabled and self._limit > 0
        self._scope = _code_digest() + f"{scope}\0".encode()
        self._written = 0  # bytes, since it was last pruned

    def _path(self, key: bytes) -> Path:
        return self._folder / hashlib.sha256(self._scope + key).hexdigest()[:32]

    def get(self, key: bytes, kind: type[T]) -> T | None:
        if not self.enabled:
            return None
        path, content = self._path(key), None
        with contextlib.suppress(OSError, packed.Damaged):
            content = packed.read(path, kind)
            os.utime(path)
        return content

    def put(self, key: bytes, content: Any) -> None:
        if not self.enabled:
            return
        with contextlib.suppress(OSError):
            if not self._written:
                self._folder.mkdir(parents=True, exist_ok=True)
            self._written += packed.write(self._path(key), content)
        if self._written > self._limit / 8:
            self.prune()

    def fetch(self, key: bytes, kind: type[T], make: Callable[[], T]) -> T:
        content = self.get(key, kind)
        if content is None:
            content = make()
            self.put(key, content)
        return content

    def prune(self) -> None:
        if not self._written:
            return
        self._written, files = 0, []
        with contextlib.suppress(OSError), os.scandir(self._folder) as entries:
            for entry in (each for each in entries if _OWN_NAME.fullmatch(each.name)):
                with contextlib.suppress(OSError):  # another run may be pruning too
                    files.append((entry.stat().st_mtime, entry.stat().st_size, entry.path))
        total = 0
        for _, size, path in sorted(files, reverse=True):
            total += size
            if total > self._limit:
                with contextlib.suppress(OSError):
                    Path(path).unlink()
