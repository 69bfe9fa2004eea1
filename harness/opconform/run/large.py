"""Runs a large case if the machine has the memory, and only one such case at a time."""

import contextlib
import fcntl
import gc
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import psutil

from opconform.cases.outline import Footprint
from opconform.cases.plan import Plan, Point
from opconform.core.results import CaseResult, Obstacle
from opconform.core.verdict import Verdict
from opconform.workers.host.supervisor import Supervisor

# A container's limit and what it holds besides files, in each version of Linux's control groups.
_GROUPS = (
    (Path("/sys/fs/cgroup"), "memory.max", "anon"),
    (Path("/sys/fs/cgroup/memory"), "memory.limit_in_bytes", "total_rss"),
)


def run_if_it_fits(
    plan: Plan,
    point: Point,
    run: Callable[[], list[CaseResult]],
    candidate: Supervisor,
    limit_gib: float,
) -> list[CaseResult]:
    """Waits until no other process of this user has a large case, and then calls `run`."""
    if (needed := plan.footprint(point)) is None:
        return []
    if not any(candidate.maps(signature.text) for signature in plan.signatures):
        return [_not_made(plan.id_of(point), needed, f"nothing is mapped to {plan.spec.op}")]
    with Path(tempfile.gettempdir(), f"opconform-large-{os.getuid()}.lock").open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        gc.collect()  # the case before this one
        reason = _shortage(needed, limit_gib)
        return [_not_made(plan.id_of(point), needed, reason, fits=False)] if reason else run()


def _free_bytes() -> float:
    free = [psutil.virtual_memory().available]
    for folder, limit, held in _GROUPS:
        with contextlib.suppress(OSError, ValueError, KeyError):  # no such group, or no limit
            facts = dict(map(str.split, (folder / "memory.stat").read_text().splitlines()))
            free.append(int((folder / limit).read_text()) - int(facts[held]))
    return min(free)


def _shortage(needed: Footprint, limit_gib: float) -> str:
    """Says why the case does not fit, or nothing if it does."""
    wanted, free = needed.bytes / 2**30, _free_bytes() / 2**30
    if wanted <= min(free, limit_gib):
        return ""
    there = f"{free:.1f} are free" if free < limit_gib else f"--memory-limit is {limit_gib:g}"
    return f"there is no room for it: it needs about {wanted:.1f} GiB of memory, and {there}"


def _not_made(case_id: str, needed: Footprint, reason: str, *, fits: bool = True) -> CaseResult:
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
