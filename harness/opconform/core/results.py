"""These are the records of results.jsonl, whose format docs/results.md describes."""

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from opconform.core import ids
from opconform.core.clues import Clues
from opconform.core.flags import Depth
from opconform.core.located import Located
from opconform.core.symptom import Extent, Symptom
from opconform.core.verdict import COMPARED, Kind, Verdict

FORMAT = 1
RESULTS_FILE = "results.jsonl"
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
    """A verdict depends on these settings, besides the specs and the candidate."""

    depth: Depth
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
    """An origin says where a traced script first made a scenario's call."""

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
    core: str = ""  # a digest that covers the names of the axes, but not their values
    axes: dict[str, str] = {}  # see `axis_tokens`
    drawn: bool = False  # its cases are some of the combinations, and which depends on all axes
    extra: str = ""  # its sort, if it is only run when that is asked for
    origin: Origin | None = None
    data: dict[str, str] = {}  # a checksum of the elements in each of its data files
    signatures: tuple[str, ...] = ()  # that its calls may have
    arguments: tuple[str, ...] = ()  # the names of those that it gives


def axis_tokens(axes: Mapping[str, Mapping[str, object]]) -> dict[str, str]:
    """Returns each axis's labels, with a digest of each value that its label does not spell."""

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
    allowed: float = 0.0  # the absolute error that the tolerance allows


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
    source: str = ""  # empty in results of the first release
    language: str = "python"
    command: str = ""  # how to run it, with {file} for its path; empty for `python {file}`
    library: str = ""  # whose helper a reproducer in C++ needs
    is_whole: bool = False  # it needs no checker


class Evidence(Record, frozen=True):
    cause: str  # the diagnosis in words, for users' tools; opconform itself goes by the clues
    size: int  # how awkward the call is; the least awkward makes the best example
    call: str
    valid: bool  # the spec does not ask for a refusal
    reference: str
    candidate: str
    differences: tuple[Difference, ...] = ()
    reproduction: Reproduction | None = None  # on the smallest case of each cause at least
    clues: Clues = Clues()
    broken_rule: str = ""  # why the call must be refused, if it is not valid
    spec_alone: bool = False  # the reference cannot make the call, so the spec says what is right
    ops: tuple[str, ...] = ()  # of a program: the operators of its steps
    is_shrunk: bool = False  # its call is simpler than the case's own, and fails alike


class Obstacle(StrEnum):
    """An `unsupported` case has one of these if the candidate was not what stood in the way."""

    MEMORY = "memory"  # the machine has too little for a large case
    REFERENCE = "reference"  # it gave no answer, or none that can be trusted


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
    ulps: float = 0.0  # the worst error, where the spec has a tolerance
    reason: str = ""  # for unsupported, invalid, error and not_run; or what did not repeat
    evidence: Evidence | None = None
    symptom: Symptom | None = None  # of a `diverge`
    spellings: tuple[str, ...] = ()  # the ways to write the call that ran, if there are several
    known: bool = False  # in a search: the baseline knows its cause
    otherwise: "CaseResult | None" = None  # of a sporadic failure: the case's result without it
    culprit: str = ""  # of a sporadic failure: another operator, whose calls bring it about
    edition: int = 1  # of its data; it goes up when a release changes its bytes but not its spec
    obstacle: str = ""  # an `Obstacle`, kept as a string so that later releases may add more
    doubt: str = ""  # in a search: why the reference's answer is not trusted
    fell_back: tuple[str, ...] = ()  # the operators for which torch's CPU kernel ran

    @property
    def spec(self) -> str:
        return ids.spec_of(self.id)

    @property
    def scenario(self) -> str:
        return ids.scenario_of(self.id)

    @property
    def hides_values(self) -> bool:
        """Tells whether an ignored difference, such as in shape, left no element to compare."""
        return bool(self.ignored) and Kind.VALUE in self.unchecked


class Example(Record, frozen=True, tag="example"):
    """Holds the shrunk call of the case that stands for a cause."""

    case: str  # its id
    evidence: Evidence


class Find(Struct):
    """A find is a failure that a search has shrunk."""

    key: str  # of the finds with one key, that of the lowest draw is kept
    draw: int
    head: str  # the YAML of its spec, up to the scenarios
    scenario: str
    result: CaseResult  # of running just that text


Line = Header | ScenarioInfo | CaseResult | Example | Located | End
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
    seen = (case for case in valid if not case.hides_values)
    return Tally(
        verdicts=Counter(case.verdict for case in cases),
        valid=len(valid),
        valid_compared=sum(case.verdict in COMPARED for case in seen),
    )


@dataclass
class Run:
    """A run holds its results, or those of its shards together. Cases are sorted by id."""

    header: Header
    folder: Path
    cases: list[CaseResult] = field(default_factory=list)
    scenarios: dict[str, ScenarioInfo] = field(default_factory=dict)
    gaps: list[str] = field(default_factory=list)  # why it is incomplete, if it is
    mixed: list[str] = field(default_factory=list)  # how its shards were run, if not all alike
    origins: dict[str, Header] = field(default_factory=dict)  # by case id: its shard's header
    seconds: dict[str, float] = field(default_factory=dict)  # by scenario
    located: Located | None = None  # the answer, if `opconform locate` made the run
    examples: dict[str, Evidence] = field(default_factory=dict)  # by case id: its call, shrunk

    @property
    def names(self) -> tuple[str, str]:
        """Returns the names of the reference and of the candidate."""
        return self.header.reference.name, self.header.candidate.name

    @cached_property
    def tally(self) -> Tally:
        return tally(self.cases)

    @cached_property
    def qualified(self) -> list[CaseResult]:
        """Lists the cases whose verdict comes with a reservation, which in most runs are few."""
        return [
            case
            for case in self.cases
            if (case.unchecked or case.ignored or case.spellings or case.fell_back)
            or (case.unstable or case.otherwise or case.obstacle or case.doubt)
        ]

    @cached_property
    def by_spec(self) -> dict[str, list[CaseResult]]:
        grouped: dict[str, list[CaseResult]] = {}
        for case in self.cases:
            grouped.setdefault(case.spec, []).append(case)
        return dict(sorted(grouped.items()))
