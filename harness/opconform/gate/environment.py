"""Describes where a run was made, and with which backends."""

import platform
import sys
import zlib
from collections.abc import Iterator
from pathlib import PurePath

from msgspec import Struct

from opconform.core.results import BackendInfo, CaseResult, Header, Run
from opconform.core.verdict import Kind, in_order

_CHOOSING = {"setup", "device", "kernels", "include"}  # options that put other code under test


def this_platform() -> str:
    return f"{sys.platform}-{platform.machine().lower()}"


class Side(Struct, frozen=True, omit_defaults=True):
    """Describes the reference or the candidate."""

    versions: dict[str, str] = {}
    cpu: tuple[str, ...] = ()
    options: dict[str, str] = {}
    blind: tuple[Kind, ...] = ()


class Environment(Struct, frozen=True):
    platform: str
    reference: Side
    candidate: Side

    @classmethod
    def of(cls, reference: BackendInfo, candidate: BackendInfo, where: str = "") -> "Environment":
        return cls(where or this_platform(), _side(reference), _side(candidate))

    @classmethod
    def of_header(cls, header: Header) -> "Environment":
        return cls.of(header.reference, header.candidate, header.platform)

    @property
    def blind(self) -> tuple[Kind, ...]:
        return in_order((*self.reference.blind, *self.candidate.blind))

    def has_cpu_of(self, other: "Environment") -> bool:
        return not any(_cpu_changes(other, self))


def environments(run: Run) -> list[tuple[Environment, list[CaseResult]]]:
    """Groups the cases by environment, since shards may have run on different machines."""
    headers: list[Header] = [run.header]
    cases: list[list[CaseResult]] = [[]]
    for case in run.cases:
        header = run.origins.get(case.id, run.header)
        if header not in headers:
            headers.append(header)
            cases.append([])
        cases[headers.index(header)].append(case)
    return list(zip(map(Environment.of_header, headers), cases, strict=True))


def _side(info: BackendInfo) -> Side:
    options = {k: _public(k, v) for k, v in sorted(info.options.items()) if k != "python"}
    versions = info.versions or {info.name: info.version}
    return Side(dict(sorted(versions.items())), tuple(sorted(info.cpu)), options, info.blind)


def _public(key: str, value: str) -> str:
    """A lock is committed, so it holds neither one machine's paths nor what may be a secret."""
    if key.startswith("env."):
        return f"#{zlib.crc32(value.encode(errors='replace')) % 2**16:04x}"
    return ",".join(PurePath(v).name if v.startswith(("/", "~")) else v for v in value.split(","))


def option_changes(old: Environment, new: Environment) -> Iterator[str]:
    for role, before, after in _sides(old, new):
        yield from _changes(f"the {role}'s option", before.options, after.options)


def lost_options(old: Environment, new: Environment) -> Iterator[str]:
    """Names the changes after which other code is under test. Paths may differ, but not be gone."""
    for role, before, after in _sides(old, new):
        then, now = _subject(before), _subject(after)
        for key in sorted(then.keys() | (now.keys() & _CHOOSING)):
            if then.get(key) != now.get(key):
                was, has = (_option(each, key) for each in (before, after))
                yield f"the baseline's {role} had {was}, and this run's has {has}"


def _subject(side: Side) -> dict[str, object]:
    """Keeps of each option what is the same on every machine: how many values, or which device."""
    found: dict[str, object] = {
        key: value.partition(":")[0] if key == "device" else value.count(",")
        for key, value in side.options.items()
        if key != "fork" and not key.startswith("env.")
    }
    return {key: value for key, value in found.items() if (key, value) != ("device", "cpu")}


def _option(side: Side, key: str) -> str:
    return f"{key}={side.options[key]}" if key in side.options else f"no {key}="


def machine_changes(old: Environment, new: Environment) -> Iterator[str]:
    for role, before, after in _sides(old, new):
        yield from _changes(f"the {role}'s version of", before.versions, after.versions)
    yield from _cpu_changes(old, new)


def _cpu_changes(old: Environment, new: Environment) -> Iterator[str]:
    if old.platform != new.platform:
        yield f"the platform is {new.platform}, and was {old.platform}"
    for role, before, after in _sides(old, new):
        if before.cpu != after.cpu:
            now, then = (", ".join(side.cpu) or "none" for side in (after, before))
            yield f"the {role}'s CPU features are {now}, and were {then}"


def _sides(old: Environment, new: Environment) -> list[tuple[str, Side, Side]]:
    return [
        ("candidate", old.candidate, new.candidate),
        ("reference", old.reference, new.reference),
    ]


def _changes(what: str, before: dict[str, str], after: dict[str, str]) -> Iterator[str]:
    for key in sorted(before.keys() | after.keys()):
        if before.get(key) != after.get(key):
            now, then = (f'"{each[key]}"' if key in each else "not set" for each in (after, before))
            yield f"{what} {key} is {now}, and was {then}"
