"""results.jsonl: the records in it, and reading them back. docs/results.md describes the format."""

import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from opconform.core import ids
from opconform.core.clues import Clues
from opconform.core.symptom import Extent, Symptom
from opconform.core.verdict import COMPARED, Kind, Verdict
from opconform.errors import UserError

FORMAT = 1
RESULTS_FILE = "results.jsonl"
NO_ROOM = "there is no room for it"  # how the reason of a large case that is skipped begins
SET_APART = "the reference is in doubt"  # the same, of a drawn call on which nobody is blamed
GRADIENTS, SEARCH = "gradients", "search"  # the extras of a run
STALE_FILE = "stale.txt"  # beside the results, if a later run failed before it replaced them


class Record(Struct, frozen=True, omit_defaults=True, gc=False):
    pass


class BackendInfo(Record, frozen=True):
    name: str
    choice: str  # as the user wrote it
    version: str
    blind: tuple[Kind, ...] = ()
    versions: dict[str, str] = {}  # of the packages that its answers depend on
    cpu: tuple[str, ...] = ()  # the features that its kernels may use
    options: dict[str, str] = {}  # from the choice, and from pyproject.toml


class Settings(Record, frozen=True):
    """What a verdict depends on, apart from the specs and the candidate."""

    depth: Literal["quick", "full", "large"]
    ignore: tuple[Kind, ...]
    ulps: dict[str, float]
    rtol: dict[str, float] = {}
    atol: dict[str, float] = {}


class Header(Record, frozen=True, tag="header"):
    format: int
    opconform: str
    reference: BackendInfo
    candidate: BackendInfo
    platform: str
    settings: Settings
    selection: tuple[str, ...]  # selectors; empty for everything
    whole: bool  # every scenario of the specs in the selection was to be run
    shard: tuple[int, int]
    extras: tuple[str, ...] = ()  # the optional sorts of scenario that were asked for


class Origin(Record, frozen=True):
    """Where a traced script first made a scenario's call."""

    module: str
    backward: bool = False
    calls: int = 1  # how often it was made, by any module
    order: int = 0  # of first use, among all calls of the trace
    partial: bool = False  # the script did not run to its end
    left_out: str = ""  # why no spec can hold the call; the scenario then has no arguments

    @property
    def place(self) -> str:
        return self.module + (" (backward)" if self.backward else "")


class ScenarioInfo(Record, frozen=True, tag="scenario"):
    scenario: str
    digest: str
    unselected: tuple[str, ...] = ()  # its cases that the selection left out
    core: str = ""  # a digest like the other, but of the axes it covers only their names
    axes: dict[str, str] = {}  # see `axis_tokens`
    drawn: bool = False  # its cases are some of the combinations, and which depends on all axes
    extra: str = ""  # its sort, if it is only run when that is asked for
    origin: Origin | None = None


def axis_tokens(axes: Mapping[str, Mapping[str, object]]) -> dict[str, str]:
    """The labels of each axis, each with a digest of its value unless it spells that out."""

    def token(label: str, value: object) -> str:
        if str(value) == label:
            return label
        plain = msgspec.to_builtins(value, enc_hook=repr, order="deterministic")
        return f"{label}#{zlib.crc32(repr(plain).encode()) % 2**20:05x}"

    return {
        axis: " ".join(sorted(token(label, value) for label, value in values.items()))
        for axis, values in sorted(axes.items())
    }


class End(Record, frozen=True, tag="end"):
    complete: bool
    cases: int
    seconds: float
    scenarios: dict[str, float] = {}  # the seconds that each took


class Element(Record, frozen=True):
    index: tuple[int, ...]
    position: int  # in row-major order
    expected: str
    actual: str
    allowed: float = 0.0  # the absolute error that the budget leaves


class Difference(Record, frozen=True):
    kind: Kind
    subject: str  # `out`, `out[1]`, an input's name, or a law's name
    fact: str  # values, dtype, shape, strides, offset, device, alias, count, storage, law or call
    expected: Any
    actual: Any
    elements: tuple[Element, ...] = ()  # the first that differ
    extent: Extent | None = None  # of all that differ


class Reproduction(Record, frozen=True):
    """Holds a reproducer, without its heading and without the checker that all of them share."""

    call: str  # in the backend's own terms
    source: str = ""  # the first release stored other fields in its place
    language: str = "python"
    command: str = ""  # how to run it, with {file} for its path; empty for `python {file}`
    library: str = ""  # whose helper a reproducer in C++ needs


class Evidence(Record, frozen=True):
    cause: str  # the same for cases of one operator that seem to fail for one reason
    size: int  # the lower, the better an example
    call: str
    valid: bool  # the spec does not ask for a refusal
    reference: str
    candidate: str
    differences: tuple[Difference, ...] = ()
    reproduction: Reproduction | None = None  # on the smallest case of each cause at least
    clues: Clues | None = None


class CaseResult(Record, frozen=True, tag="case"):
    id: str
    op: str
    overload: str
    verdict: Verdict
    kinds: tuple[Kind, ...]
    unchecked: tuple[Kind, ...]
    ignored: tuple[Kind, ...]
    unstable: bool
    refusal: bool = False  # the spec asks for one
    dtype: str = ""
    ulps: float = 0.0  # the worst error, where the spec has a budget
    reason: str = ""  # for unsupported, invalid, error and not_run; or what did not repeat
    evidence: Evidence | None = None
    symptom: Symptom | None = None  # of a `diverge`
    spellings: tuple[str, ...] = ()  # the ways to write the call that ran, if there are several
    known: bool = False  # in a search: the baseline knows its cause
    otherwise: "CaseResult | None" = None  # of a sporadic failure: the case's result without it
    culprit: str = ""  # of a sporadic failure: another operator, whose calls bring it about
    edition: int = 1  # of its data; it goes up when a release changes its bytes but not its spec

    @property
    def spec(self) -> str:
        return ids.spec_of(self.id)

    @property
    def scenario(self) -> str:
        return ids.scenario_of(self.id)


class Find(Struct):
    """A failure that a search has shrunk."""

    key: str  # of those that share it, that of the lowest draw is kept
    draw: int
    head: str  # the YAML of its spec, up to the scenarios
    scenario: str
    result: CaseResult  # of running just that text


Line = Header | ScenarioInfo | CaseResult | End
_DECODER = msgspec.json.Decoder(Line)
_KNOWN = {"header", "scenario", "case", "end"}
encode_lines = msgspec.json.Encoder().encode_lines


@dataclass(frozen=True)
class Tally:
    verdicts: Counter[Verdict]
    valid: int  # cases that ask for no refusal
    valid_compared: int

    @property
    def total(self) -> int:
        return self.verdicts.total()

    @property
    def compared(self) -> int:
        return sum(self.verdicts[verdict] for verdict in COMPARED)

    @property
    def coverage(self) -> float:
        return self.compared / self.total if self.total else 0.0

    @property
    def match_rate(self) -> float | None:
        return self.verdicts[Verdict.MATCH] / self.compared if self.compared else None


def tally(cases: Sequence[CaseResult]) -> Tally:
    valid = [case for case in cases if not case.refusal]
    # Where a difference of shape is ignored, no element may be left to compare.
    seen = (case for case in valid if not (case.ignored and Kind.VALUE in case.unchecked))
    return Tally(
        verdicts=Counter(case.verdict for case in cases),
        valid=len(valid),
        valid_compared=sum(case.verdict in COMPARED for case in seen),
    )


@dataclass
class Run:
    """One run's results, or those of its shards together. Cases are sorted by id."""

    header: Header
    folder: Path
    cases: list[CaseResult] = field(default_factory=list)
    scenarios: dict[str, ScenarioInfo] = field(default_factory=dict)
    gaps: list[str] = field(default_factory=list)  # why it is incomplete, if it is
    mixed: list[str] = field(default_factory=list)  # how its shards were run, if not all alike
    origins: dict[str, Header] = field(default_factory=dict)  # by case id: its shard's header
    seconds: dict[str, float] = field(default_factory=dict)  # by scenario

    @cached_property
    def tally(self) -> Tally:
        return tally(self.cases)

    @cached_property
    def by_spec(self) -> dict[str, list[CaseResult]]:
        grouped: dict[str, list[CaseResult]] = {}
        for case in self.cases:
            grouped.setdefault(case.spec, []).append(case)
        return dict(sorted(grouped.items()))


def read_run(location: Path) -> Run:
    path = location if location.is_file() else location / RESULTS_FILE
    try:
        lines = _lines(path)
        header = next(lines, None)
        if not isinstance(header, Header):
            raise UserError(f"{path}: has no header; the run ended before its first result")
        run, ended = Run(header, path.parent), None
        for line in lines:
            if isinstance(line, CaseResult):
                run.cases.append(line)
            elif isinstance(line, ScenarioInfo):
                run.scenarios[line.scenario] = line
            elif isinstance(line, End):
                ended = line
                run.seconds = line.scenarios
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}; is this the --out folder of a run?") from None
    if not (ended and ended.complete and ended.cases == len(run.cases)):
        cases = f"{len(run.cases):,} case{'' if len(run.cases) == 1 else 's'}"
        run.gaps.append(f"the run in {path.parent} was interrupted after {cases}")
    run.cases.sort(key=lambda case: case.id)
    return run


def _lines(path: Path) -> Iterator[Line]:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        for number, text in enumerate(file, 1):
            try:
                line = _DECODER.decode(text) if text.strip() else None
            except msgspec.DecodeError as error:
                line = None
                # A killed run may stop in the middle of a line.
                if text.endswith("\n"):
                    _refuse_unless_unknown(text, f"{path}:{number}", error)
            if isinstance(line, Header) and line.format != FORMAT:
                raise UserError(_newer(str(path), line.format))
            if line is not None:
                yield line


def _refuse_unless_unknown(text: str, place: str, error: Exception) -> None:
    try:
        record = msgspec.json.decode(text, type=dict[str, Any])
    except msgspec.DecodeError:
        raise UserError(f"{place}: not a line of opconform's results") from None
    if record.get("format", FORMAT) != FORMAT:
        raise UserError(_newer(place, record["format"]))
    if record.get("type") in _KNOWN or "verdict" in record:
        raise UserError(f"{place}: damaged results: {error}")


def _newer(place: str, found: object) -> str:
    return f"{place}: format {found} is unknown; this opconform reads format {FORMAT}"
