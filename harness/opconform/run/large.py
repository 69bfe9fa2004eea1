"""Room for a large case: the machine's memory, which one such case has at a time."""

import contextlib
import fcntl
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import psutil

from opconform.cases.outline import Footprint
from opconform.core.results import CaseResult, Obstacle
from opconform.core.verdict import Verdict

# A container's limit and what it holds besides files, in each version of Linux's control groups.
_GROUPS = (
    (Path("/sys/fs/cgroup"), "memory.max", "anon"),
    (Path("/sys/fs/cgroup/memory"), "memory.limit_in_bytes", "total_rss"),
)


@contextlib.contextmanager
def turn() -> Iterator[None]:
    """Waits until no other process of this user is running a large case."""
    with Path(tempfile.gettempdir(), f"opconform-large-{os.getuid()}.lock").open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def _free_bytes() -> float:
    free = [psutil.virtual_memory().available]
    for folder, limit, held in _GROUPS:
        with contextlib.suppress(OSError, ValueError, KeyError):  # no such group, or no limit
            facts = dict(map(str.split, (folder / "memory.stat").read_text().splitlines()))
            free.append(int((folder / limit).read_text()) - int(facts[held]))
    return min(free)


def shortage(needed: Footprint, limit_gib: float) -> str:
    """Why the case does not fit. Empty if it does."""
    wanted, free = needed.bytes / 2**30, _free_bytes() / 2**30
    if wanted <= min(free, limit_gib):
        return ""
    there = f"{free:.1f} are free" if free < limit_gib else f"--memory-limit is {limit_gib:g}"
    return f"there is no room for it: it needs about {wanted:.1f} GiB of memory, and {there}"


def unsupported(case_id: str, needed: Footprint, reason: str, *, fits: bool = True) -> CaseResult:
    """The result of a case that was not even made."""
    return CaseResult(
        id=case_id,
        op=needed.signature.op,
        overload=needed.signature.overload,
        verdict=Verdict.UNSUPPORTED,
        kinds=(),
        unchecked=(),
        ignored=(),
        unstable=False,
        dtype=needed.dtype,
        reason=reason,
        obstacle="" if fits else Obstacle.MEMORY,
    )
