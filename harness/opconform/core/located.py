"""These are the records of the answer that `opconform locate` gives, as results.jsonl holds it."""

from enum import StrEnum

from msgspec import Struct

MODEL = "model"  # the spec in the id of a whole model's result


class _Record(Struct, frozen=True, omit_defaults=True, kw_only=True):
    pass


class Place(_Record, frozen=True):
    """Says where a model makes one call."""

    op: str
    module: str
    source: str = ""  # file:line
    code: str = ""  # the text of that line
    depth: int = 0  # how many calls come before it


class Effect(_Record, frozen=True):
    """Says how far a model's output is from the reference's."""

    differs: bool  # by more than rounding explains
    output: str = ""  # the one that the numbers are about
    error: float | None = 0.0  # of its worst element; None for a NaN or an infinity
    rounding: float = 0.0  # the error that rounding explains
    largest: float = 0.0  # of its elements
    failure: str = ""  # why there is no output, if there is none


class Data(StrEnum):
    """Says which tensors show a failure, and whether its spec and its reproducer hold them."""

    GENERATED = "generated"
    KEPT = "kept"  # only the real ones, which were asked for
    WITHHELD = "withheld"  # only the real ones, so there is no spec
    TOO_LARGE = "too_large"  # the piece has too many calls for a spec
    NONE = "none"  # it does not fail as a case, whose tolerance is that of a spec


class Culprit(_Record, frozen=True):
    case: str  # the id of its result
    steps: tuple[Place, ...]  # where it is first wrong; the call that names its module leads
    ops: tuple[str, ...]
    modules: tuple[str, ...]  # of each place where it is wrong
    depths: tuple[int, ...]  # and how deep those are in `examined`
    examined: int  # the position of its pass among those of the answer
    is_alone: bool  # its call is wrong without any other
    data: str  # a `Data`
    effect: Effect | None = None  # with the reference in all other places; None for last digits
    stage: str = ""  # of a graph backend: without this one it is right
    accepted: bool = False

    @property
    def has_spec(self) -> bool:
        return not self.accepted and self.data in (Data.GENERATED, Data.KEPT)


class Gap(_Record, frozen=True):
    """Counts the calls of one operator that were not judged alone, for one reason."""

    place: Place  # of the first
    calls: int
    reason: str
    is_missing: bool = False  # the candidate lacks it, and the model cannot run without it
    falls_back: bool = False  # torch's own kernel answers for it


class Point(_Record, frozen=True):
    """Holds the errors at one call, as shares of the largest element of its result."""

    op: str
    module: str
    own: float | None = None
    accumulated: float | None = None
    rounding: float | None = None


class Examined(_Record, frozen=True):
    """Holds what was seen of one pass of one model."""

    model: str
    source: str
    backward: bool = False
    calls: int = 0
    judged: int = 0  # of those, alone
    whole: Effect | None = None  # None where it was not judged
    reason: str = ""  # why it was not
    left: Effect | None = None  # with the reference in place of its culprits
    gaps: tuple[Gap, ...] = ()
    tipped: tuple[Place, ...] = ()  # the close decisions that the candidate makes otherwise
    dropouts: int = 0  # the calls whose dropout was switched off
    not_exported: str = ""  # why torch.export refused the model
    points: tuple[Point, ...] = ()  # by depth

    @property
    def is_right(self) -> bool:
        """Tells whether the whole of it ran, and differs only by rounding."""
        is_whole = not any(gap.is_missing for gap in self.gaps)
        return is_whole and self.whole is not None and not self.whole.differs


class Located(_Record, frozen=True, tag="located"):
    culprits: tuple[Culprit, ...]  # the one with the greatest effect comes first
    examined: tuple[Examined, ...]
    passed_over: int = 0  # the later calls of models, which were not examined
    script_failure: str = ""

    def culprit_of(self, case: str) -> Culprit | None:
        return next((each for each in self.culprits if each.case == case), None)
