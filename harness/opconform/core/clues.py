"""What is noted of a failing case, so that its cause can be told from the results alone."""

from enum import StrEnum

from msgspec import Struct


class Trait(StrEnum):
    """A fact about the call, or about the wrong answer."""

    OUT = "out"
    IN_PLACE = "in_place"
    NO_INPUT = "no_input"
    DTYPE_ARGUMENT = "dtype_argument"
    DIM_ARGUMENT = "dim_argument"
    NUMBER_OPERAND = "number_operand"
    ZERO_DIM_OPERAND = "zero_dim_operand"
    PERMUTED = "permuted"  # an input is dense, with its dims in another order
    EXPANDED = "expanded"
    GAPS = "gaps"
    CORNER = "corner"  # valid, but rare in programs: empty, complex, of high rank
    EXTREME = "extreme"  # an input or a number is `Special`
    LARGE = "large"  # too large for controls
    EXPECTED_CONTIGUOUS = "expected_contiguous"
    ACTUAL_CONTIGUOUS = "actual_contiguous"
    UNWRITTEN = "unwritten"  # the wrong elements hold what the destination held before
    KINK = "kink"  # each wrong gradient is that of an input at 0, a limit or a tie


class Special(StrEnum):
    """Values that few programs meet."""

    NAN = "nan"
    INFINITY = "infinity"
    SUBNORMAL = "subnormal"
    HUGE = "huge"
    TINY = "tiny"
    LONG = "long"  # a Python number with more digits than float32 holds


class Control(StrEnum):
    """A change to a failing call. findings/controls.py says what each does."""

    LAYOUT = "layout"
    OFFSET = "offset"
    OUT_LAYOUT = "out_layout"
    COTANGENT = "cotangent"
    NARROW = "narrow"
    SINGLE = "single"
    MIXED = "mixed"
    NEGATIVE_DIM = "negative_dim"
    SAME_TENSOR = "same_tensor"
    RESIZED_OUT = "resized_out"
    BROADCAST = "broadcast"
    ZERO_DIM = "zero_dim"
    EMPTY = "empty"
    UNBATCHED = "unbatched"
    NOT_FINITE = "not_finite"
    UNEVEN = "uneven"
    WITHOUT = "without"
    STRIDES_IGNORED = "strides_ignored"
    OFFSET_IGNORED = "offset_ignored"
    FLUSHED = "flushed"


class Answer(StrEnum):
    """What the candidate did with a control."""

    RIGHT = "right"
    SAME = "same"  # the very same wrong values, refusal or crash
    WRONG = "wrong"
    UNCLEAR = "unclear"


class Clues(Struct, frozen=True, omit_defaults=True, gc=False):
    """Words are kept as strings, so that results with words of a later release still open."""

    traits: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()  # of the operands, each once
    special: str = ""  # what went into the wrong elements, if it is `Special`
    controls: dict[str, str] = {}  # `layout` or `without:alpha`, with its `Answer`
