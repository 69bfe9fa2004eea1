"""Keeps builds, and tells whether the files behind one have changed."""

import contextlib
import fcntl
import hashlib
import json
import os
import re
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

_UNUSED_SECONDS = 30 * 86400
# For each path: a stamp that is cheap to take, and a digest for when the stamp differs.
Snapshot = dict[str, list[str]]


def cache_folder() -> Path:
    if own := os.environ.get("OPCONFORM_CACHE"):
        return Path(own).absolute() / "cpp"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "opconform" / "cpp"


def key(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def load(record: Path) -> dict[str, Any]:
    """Reads a JSON record. One that is missing or damaged reads as empty."""
    with contextlib.suppress(OSError, ValueError):
        return dict(json.loads(record.read_bytes()))
    return {}


def files_read(compiled: Path) -> set[str]:
    """Returns the files behind an object file, from the rule for make that `-MD` leaves."""
    rule = compiled.with_suffix(".d").read_text().replace("\\\n", " ")
    words = (re.sub(r"\\([ #])|\$(\$)", r"\1\2", word) for word in re.split(r"(?<!\\)\s+", rule))
    return {word for word in words if word.startswith("/")}


def shadows(read: set[str], includes: Iterable[Path], places: Iterable[Path]) -> set[str]:
    """Returns the paths in `places` where a new header could hide one that was read."""
    names = {
        path.removeprefix(f"{include}/")
        for include in includes
        for path in read
        if path.startswith(f"{include}/")
    }
    return {f"{place}/{name}" for place in places for name in names}


@contextlib.contextmanager
def locked(folder: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    """Lets one process at a time build in a folder. A process that dies frees the lock."""
    folder.mkdir(parents=True, exist_ok=True)
    os.utime(folder)
    with (folder / "lock").open("w") as lock:
        deadline = time.monotonic() + 2  # longer than another worker needs to check a build
        while True:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if time.monotonic() > deadline:
                    on_wait()
                    fcntl.flock(lock, fcntl.LOCK_EX)
                    break
                time.sleep(0.01)
        yield


def prune() -> None:
    for kind in ("sources", "builds"):
        for folder in (cache_folder() / kind).glob("[0-9a-f]" * 16):  # as `key` names them
            with contextlib.suppress(OSError):
                if time.time() - folder.stat().st_mtime > _UNUSED_SECONDS:
                    shutil.rmtree(folder)


def stamp(path: str) -> str:
    try:
        found = os.stat(path)  # noqa: PTH116 (thousands at each restart)
    except OSError:
        return ""
    return f"{found.st_size} {found.st_mtime_ns} {found.st_ctime_ns}"


def _digest(path: Path) -> str:
    """Hashes a file's content or a folder's names. A missing path gives an empty digest."""
    try:
        if path.is_dir():
            return key(sorted(each.name for each in path.iterdir()))
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return ""


def snapshot(paths: Iterable[str], read_at: float) -> Snapshot:
    """Notes the files' state. One that was written after `read_at` will count as changed."""

    def state(path: str) -> list[str]:
        with contextlib.suppress(OSError):
            if read_at < Path(path).stat().st_mtime <= time.time():
                return ["?", "?"]
        return [stamp(path), _digest(Path(path))]

    return {path: state(path) for path in paths}


def unchanged(taken: Snapshot) -> bool:
    return all(
        stamp(path) == then or _digest(Path(path)) == digest
        for path, (then, digest) in taken.items()
    )
