"""Keeps what later runs can use again. Whatever goes wrong here costs time and nothing else."""

import contextlib
import hashlib
import math
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

import numpy as np

from opconform.errors import UserError
from opconform.files import packed

T = TypeVar("T")
# These folders hold the code that makes cases, and the code that gets a reference's answers.
CASES = ("core", "files", "spec", "cases")
ANSWERS = (*CASES, "workers", "backends/common", "backends/torch", "judge", "reference")
_DEFAULT_GIB = "2"
_QUICKLY = -1  # the level of compression; tensors' bytes hardly shrink at a slower one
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
def folder_digest(top: Path, *suffixes: str) -> bytes:
    """Hashes the names and the contents of the files with these suffixes, in one of our folders."""
    digest = hashlib.sha256()
    for parent, folders, names in os.walk(top):
        folders[:] = sorted(n for n in folders if not n.startswith(("__", "bundled_")))
        for name in sorted(name for name in names if name.endswith(suffixes)):
            with open(f"{parent}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                digest.update(f"{name}\0".encode() + file.read())
    return digest.digest()


class Cache:
    """Keeps a file for each key. Past the size limit, the least recently used are deleted."""

    def __init__(self, scope: str, enabled: bool = True, made_by: Sequence[str] = ("",)) -> None:
        """Entries hold for one Python and NumPy, and until a folder in `made_by` changes."""
        self._folder, self._limit = root() / "runs", _limit()
        self.enabled = enabled and self._limit > 0
        package = Path(__file__).parents[1]
        code = [folder_digest(package / each, ".py", ".j2") for each in made_by if self.enabled]
        self._scope = hashlib.sha256(repr((sys.version, np.__version__, code, scope)).encode())
        self._written = 0  # bytes, since it was last pruned

    def _path(self, key: bytes) -> Path:
        digest = self._scope.copy()
        digest.update(key)
        return self._folder / digest.hexdigest()[:32]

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
            self._written += packed.write(self._path(key), content, _QUICKLY)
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


class Tables(Generic[T]):
    """Keeps a table in each entry of a cache, and adds rows to it.

    The table that was read last stays in memory and is written late, since under pytest each dtype
    of a scenario comes as an item of its own.
    """

    def __init__(self, cache: Cache, kind: type[dict[str, T]]) -> None:
        self._cache, self._kind = cache, kind
        self._last_key = b""
        self._last: dict[str, T] = {}
        self._unsaved: dict[bytes, dict[str, T]] = {}

    def read(self, key: bytes) -> dict[str, T]:
        if key != self._last_key:
            stored = self._cache.get(key, self._kind) or {}
            self._last_key, self._last = key, stored | self._unsaved.get(key, {})
        return self._last

    def add(self, key: bytes, name: str, row: T) -> None:
        self._unsaved.setdefault(key, {})[name] = row
        if key == self._last_key:
            self._last[name] = row

    def save(self) -> None:
        """Another process may have added to an entry meanwhile, so it is read again."""
        for key in self._unsaved.keys() - {self._last_key}:
            self._cache.put(key, (self._cache.get(key, self._kind) or {}) | self._unsaved.pop(key))

    def close(self) -> None:
        self._last_key = b""
        self.save()
        self._cache.prune()
