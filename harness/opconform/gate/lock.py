"""Reads and writes a baseline's lock, which has more detail than people want to review.

It is sorted JSON lines, each about one scenario at most, so that changes to others merge.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

import msgspec
from msgspec import Struct

from opconform.core import ids
from opconform.core.results import CaseResult, ScenarioInfo
from opconform.core.symptom import Symptom
from opconform.core.verdict import Kind
from opconform.errors import UserError, unknown_format
from opconform.gate.environment import Environment

FORMAT: Final = 2
_END = "end"
_WAY_OUT = "restore the file, or delete it and run `opconform gate --update`"


class Seen(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Records a scenario as it was. A baseline of format 1 knows only the digest."""

    digest: str
    core: str = ""
    axes: dict[str, str] = {}
    sample: str = ""  # marks of its cases, where a new axis value changes which are drawn
    extra: str = ""
    partial: bool = False  # it was from a partial trace
    edition: int = 1  # the latest of its cases'
    data: dict[str, str] = {}  # checksums of its data files, which older locks lack

    @classmethod
    def of(cls, info: ScenarioInfo, sample: Iterable[str] = (), edition: int = 1) -> "Seen":
        marks = " ".join(sorted(map(_mark, sample)))
        return cls(
            digest=info.digest,
            core=info.core,
            axes=info.axes,
            sample=marks,
            extra=info.extra,
            edition=edition,
            data=info.data,
            partial=bool(info.origin and info.origin.partial),
        )

    def had(self, case: CaseResult, now: ScenarioInfo) -> bool:
        """Tells whether the scenario had this very case, whatever its other cases are now."""
        if case.edition > self.edition or self.has_other_data(now):
            return False
        if self.digest == now.digest:
            return True
        if not self.core or self.core != now.core:
            return False
        if self.sample and _mark(case.id) not in self.sample:
            return False
        return all(
            _tokens(self.axes.get(axis, "")).get(label)
            == _tokens(now.axes.get(axis, "")).get(label)
            for axis, label in ids.labels_of(case.id).items()
        )

    def has_other_data(self, now: ScenarioInfo) -> bool:
        return any(self.data.get(name, checksum) != checksum for name, checksum in now.data.items())

    def lost_values(self, now: ScenarioInfo) -> Iterator[str]:
        for axis, tokens in self.axes.items() if now.core else ():
            if lost := _tokens(tokens).keys() - _tokens(now.axes.get(axis, "")):
                yield f"{axis}={'|'.join(sorted(lost))}"


def _mark(case_id: str) -> str:
    return f"{zlib.crc32(case_id.encode()) % 2**16:04x}"


def _link(scenario: str) -> str:
    return f"{zlib.crc32(scenario.encode()):08x}"


@lru_cache(maxsize=64)
def _tokens(axis: str) -> dict[str, str]:
    """Returns the token of each label."""
    return {token.partition("#")[0]: token for token in axis.split()}


class Sporadic(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Records the worst that an operator's sporadic failures have been."""

    share: float  # of its cases
    noise: float = 0.0  # as a Symptom measures that


class Lock(Struct, frozen=True, kw_only=True):
    environment: Environment | None = None
    scenarios: dict[str, Seen] = {}
    # By the condition of the entry that accepts the case, and then by the case's id.
    symptoms: dict[str, dict[str, Symptom]] = {}
    unchecked: dict[str, tuple[Kind, ...]] = {}  # by case id: beyond what a backend is blind to
    sporadic: dict[str, Sporadic] = {}  # by operator


class _Line(Struct, omit_defaults=True, forbid_unknown_fields=True):
    format: int | None = None
    environment: Environment | None = None
    scenario: str = ""
    seen: Seen | None = None
    when: str = ""
    symptom: Symptom | None = None
    unchecked: tuple[Kind, ...] = ()
    cases: tuple[str, ...] = ()  # what follows the scenario in each one's id
    sporadic: Sporadic | None = None  # `scenario` then names an operator
    # A digest of the scenario of the next line that has `seen`, so that a lost one shows.
    next: str = ""


def lock_path(baseline: Path) -> Path:
    """Returns the lock's path, which is beside the target if the baseline is a link."""
    real = baseline.resolve() if baseline.is_symlink() else baseline
    return real.with_name(f"{real.name}.lock")


def lock_text(lock: Lock) -> str:
    names = sorted(lock.scenarios)
    first, *marks = (*map(_link, names), _END)
    lines = [
        _Line(scenario=name, seen=lock.scenarios[name], next=mark)
        for name, mark in zip(names, marks, strict=True)
    ]
    lines += [_Line(scenario=op, sporadic=each) for op, each in lock.sporadic.items()]
    for when, symptoms in sorted(lock.symptoms.items()):
        for name, symptom, cases in _grouped(symptoms):
            lines.append(_Line(scenario=name, when=when, symptom=symptom, cases=cases))
    for name, kinds, cases in _grouped(lock.unchecked):
        lines.append(_Line(scenario=name, unchecked=kinds, cases=cases))
    lines.sort(key=lambda line: line.scenario)
    head = [_Line(format=FORMAT), _Line(environment=lock.environment, next=first)]
    return msgspec.json.Encoder().encode_lines([*head, *lines]).decode()


def _grouped(by_case: Mapping[str, Any]) -> Iterator[tuple[str, Any, tuple[str, ...]]]:
    """The cases of a scenario that have the same record share a line."""
    groups: dict[tuple[str, bytes], list[str]] = defaultdict(list)
    for case_id, record in sorted(by_case.items()):
        groups[ids.scenario_of(case_id), msgspec.json.encode(record)].append(case_id)
    for (name, _), cases in groups.items():
        yield name, by_case[cases[0]], tuple(case_id.removeprefix(name) for case_id in cases)


def read_lock(path: Path, whole: bool = True) -> Lock:
    """Reads a lock, and refuses one that has lost lines if it must be `whole`."""
    try:
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    except FileNotFoundError:
        raise UserError(
            f"{path}: no such file. It holds how each accepted case fails, and belongs with its "
            "baseline: restore it, or make it again with `opconform gate --update`"
        ) from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    environment = None
    scenarios: dict[str, Seen] = {}
    symptoms: dict[str, dict[str, Symptom]] = defaultdict(dict)
    unchecked: dict[str, tuple[Kind, ...]] = {}
    sporadic: dict[str, Sporadic] = {}
    announced: set[str] = set()
    for line in _lines(text, path):
        announced.add(line.next)
        if line.sporadic:
            sporadic[line.scenario] = line.sporadic
        cases = [line.scenario + case for case in line.cases]
        environment = line.environment or environment
        if line.seen:
            scenarios[line.scenario] = line.seen
        if line.symptom:
            symptoms[line.when] |= dict.fromkeys(cases, line.symptom)
        if line.unchecked:
            unchecked |= dict.fromkeys(cases, line.unchecked)
    if environment is None:
        raise UserError(f"{path}: its first lines are missing; {_WAY_OUT}")
    if whole and announced - {"", _END} - set(map(_link, scenarios)):
        raise UserError(f"{path}: has lost lines; restore it, or run `opconform gate --update`")
    return Lock(
        environment=environment,
        scenarios=scenarios,
        symptoms=dict(symptoms),
        unchecked=unchecked,
        sporadic=sporadic,
    )


def _lines(text: str, path: Path) -> Iterator[_Line]:
    decoder = msgspec.json.Decoder(_Line)
    for number, written in enumerate(text.split("\n"), 1):
        if not written.strip():
            continue
        if written.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            raise UserError(
                f"{path}:{number}: has a merge conflict; take either side, and then run "
                "`opconform gate --update`"
            )
        try:
            line = decoder.decode(written)
        except msgspec.DecodeError as error:
            raise UserError(f"{path}:{number}: damaged ({error}); {_WAY_OUT}") from None
        if line.format not in (None, FORMAT):
            raise unknown_format(path, line.format, FORMAT)
        yield line
