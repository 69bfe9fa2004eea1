"""Clues are the facts noted of a failing case, so that the results alone can diagnose it."""

from enum import StrEnum

from msgspec import Struct


class Trait(StrEnum):
    """A trait is a fact about the call, or about the wrong answer."""

    OUT = "out"
    IN_PLACE = "in_place"
    NO_INPUT = "no_input"
    DTYPE_ARGUMENT = "dtype_argument"
    DIM_ARGUMENT = "dim_argument"
    NUMBER_OPERAND = "number_operand"
    ZERO_DIM_OPERAND = "zero_dim_operand"
    FLOAT_NUMBER = "float_number"  # an operand is a Python float
    EMPTY = "empty"  # an input has no elements
    OUT_CAST = "out_cast"  # no input has the dtype of `out`
    PERMUTED = "permuted"  # an input is dense, with its dims in another order
    CHANNELS_LAST = "channels_last"  # every permuted input has that one order
    EXPANDED = "expanded"
    GAPS = "gaps"
    CORNER = "corner"  # valid, but rare in programs: empty, complex, of high rank
    EXTREME = "extreme"  # an input or a number is `Special`
    NO_CONTROLS = "large"  # a tensor has too many elements for controls
    PLAIN = "plain"  # a few elements, in contiguous tensors, and no argument that could go
    EXPECTED_CONTIGUOUS = "expected_contiguous"
    ACTUAL_CONTIGUOUS = "actual_contiguous"
    UNWRITTEN = "unwritten"  # the wrong elements hold what the destination held before
    FIRST_DTYPE = "first_dtype"  # the wrong dtype is that of the first operand
    KINK = "kink"  # each wrong gradient is that of an input at 0, a limit or a tie
    AT_ZERO = "at_zero"  # an operand is 0 at each wrong element
    FAR_BELOW_ZERO = "far_below_zero"  # the only operand is so at each wrong element
    FAR_ABOVE_ZERO = "far_above_zero"


class Special(StrEnum):
    """These are the values that few programs meet."""

    NAN = "nan"
    INFINITY = "infinity"
    SUBNORMAL = "subnormal"
    UNFIT = "unfit"  # a Python number that the operands' dtypes cannot hold
    HUGE = "huge"
    TINY = "tiny"
    LONG = "long"  # a Python number with more digits than float32 holds
    NEGATIVE_ZERO = "negative_zero"  # it counts only at a wrong element, since many calls have one


class Control(StrEnum):
    """A control is a failing call with one thing changed. diagnose/controls.py makes each."""

    LAYOUT = "layout"
    OFFSET = "offset"
    OUT_LAYOUT = "out_layout"
    COTANGENT = "cotangent"
    TRACKED = "tracked"
    NARROW = "narrow"
    SINGLE = "single"
    MIXED = "mixed"
    WIDER_NUMBER = "wider_number"
    BOOL_NUMBER = "bool_number"
    INT_NUMBER = "int_number"
    INT_AND_FLOAT = "int_and_float"
    BOOL_ARGUMENT = "bool_argument"
    COMPLEX_NUMBER = "complex_number"
    COMPLEX_DTYPE = "complex_dtype"
    CAST_FIRST = "cast_first"
    NEGATIVE_DIM = "negative_dim"
    NO_DIM = "no_dim"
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
    NORMAL = "normal"
    OVERFLOW = "overflow"  # its answer is `SAME` if each wrong integer is out of range in float64
    NUMBER_IN_SINGLE = "number_in_single"
    NUMBER_IN_HALF = "number_in_half"
    NUMBER_NUDGED = "number_nudged"

    def of(self, argument: str) -> str:
        """Returns the stored name of the control for one argument, such as `without:alpha`."""
        return f"{self}:{argument}"


def split_control(name: str) -> tuple[str, str]:
    """Returns the control and the argument, if any, that a stored name stands for."""
    control, _, argument = name.partition(":")
    return control, argument


class Answer(StrEnum):
    """An answer is what the candidate did with a control."""

    RIGHT = "right"
    SAME = "same"  # the very same wrong values, refusal or crash
    WRONG = "wrong"
    UNCLEAR = "unclear"


class Clues(Struct, frozen=True, omit_defaults=True, gc=False):
    """Words are kept as strings, so that results with words of a later release still open."""

    traits: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()  # of the operands, each once
    special: str = ""  # what went into the wrong elements, or else the numbers, if `Special`
    special_number: str = ""  # the argument that is special, if it is a Python number
    modes: tuple[str, ...] = ()  # the arguments that choose, such as `reduce=mean` or `dim=None`
    complex_numbers: tuple[str, ...] = ()  # the arguments that are complex Python numbers
    zeros: tuple[str, ...] = ()  # the operands that are 0 at each wrong element
    controls: dict[str, str] = {}  # `layout` or `without:alpha`, with its `Answer`
    stage: str = ""  # of a graph backend: the one without which the case does not fail so
