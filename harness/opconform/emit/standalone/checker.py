"""Checks one call against what the reference did, by the rules of an opconform run.

Reproducers and exported tests hold a copy of this file, so it needs only NumPy and Python 3.10.
A `Case` says what to call and what must come of it, and `Probes` say how to make and read the
backend's tensors. `check` is the way in.
"""

import base64
import contextlib
import copy
import ctypes
import dataclasses
import faulthandler
import functools
import math
import os
import subprocess
import sys
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
Integers = Sequence[int]
inf, nan = math.inf, math.nan

_EARLIER = "the result of an earlier call"
_MOST_READ = 2**28  # elements; an expanded tensor may have more than any machine can hold
_FLOAT_MAX = sys.float_info.max
_ELEMENTS_SHOWN = 3
_PASSED = 86  # not 0, with which a kernel too may end its process
_IS_OWN_PROCESS = "CONFORMANCE_APART"
# NumPy lacks these dtypes. They travel as their bits, and have these digits and smallest exponents.
_BITS = {"bfloat16": "uint16", "float8_e4m3fn": "uint8", "float8_e5m2": "uint8"}
_FORMATS = {
    "bfloat16": (8, -126),
    "float8_e4m3fn": (4, -6),
    "float8_e5m2": (3, -14),
    "complex32": (11, -14),
}


# What a test says


@dataclasses.dataclass(frozen=True)
class Literal:
    """Describes a tensor to make or to expect. Its lists of numbers repeat as far as needed."""

    dtype: str
    shape: Integers = ()
    numbers: ArrayLike | None = None  # a complex number is two of them; None leaves them open
    length: int | None = None  # of the storage, for an input that is a view
    steps: Integers | None = None  # the strides, unless they are row-major
    start: int = 0  # the offset in the storage
    exact: bool = False  # the strides of size-1 dims and of empty tensors count too
    device: str | None = None
    base: str = ""  # the input or the result whose memory it shares
    is_number: bool = False
    open: tuple[str, ...] = ()  # the facts that are not checked
    # The methods that set the following fields say what they mean.
    most_ulps: float = 0.0
    scale: ArrayLike = 0.0
    within: ArrayLike = 0.0
    precise: ArrayLike | None = None
    skipped: ArrayLike = 0
    either_zero: ArrayLike = 0
    may_be_result: bool = False

    def in_storage(self, length: int, strides: Integers, offset: int) -> "Literal":
        return dataclasses.replace(self, length=length, steps=strides, start=offset)

    def strides(self, strides: Integers) -> "Literal":
        return dataclasses.replace(self, steps=strides)

    def exact_strides(self, strides: Integers) -> "Literal":
        return dataclasses.replace(self, steps=strides, exact=True)

    def offset(self, offset: int) -> "Literal":
        return dataclasses.replace(self, start=offset)

    def on(self, device: str) -> "Literal":
        return dataclasses.replace(self, device=device)

    def view_of(self, name: str) -> "Literal":
        return dataclasses.replace(self, base=name)

    def view_of_result(self, index: int) -> "Literal":
        return dataclasses.replace(self, base=f"result {index}")

    def number(self) -> "Literal":
        """Expects a Python number, which has no width."""
        return dataclasses.replace(self, is_number=True)

    def any(self, fact: str) -> "Literal":
        return dataclasses.replace(self, open=(*self.open, fact))

    def ulps(self, count: float) -> "Literal":
        """Allows that many units in the last place, at the element's size or at the scale."""
        return dataclasses.replace(self, most_ulps=count)

    def at_scale(self, sizes: ArrayLike) -> "Literal":
        return dataclasses.replace(self, scale=sizes)

    def or_within(self, errors: ArrayLike) -> "Literal":
        return dataclasses.replace(self, within=errors)

    def or_near(self, numbers: ArrayLike) -> "Literal":
        """Gives a second answer that counts as well, such as that from double precision."""
        return dataclasses.replace(self, precise=numbers)

    def except_where(self, mask: ArrayLike) -> "Literal":
        return dataclasses.replace(self, skipped=mask)

    def any_zero_where(self, mask: ArrayLike) -> "Literal":
        return dataclasses.replace(self, either_zero=mask)

    def unless_returned(self) -> "Literal":
        """Leaves an input that comes back as a result to be judged as that result."""
        return dataclasses.replace(self, may_be_result=True)


boolean = functools.partial(Literal, "bool")
uint8 = functools.partial(Literal, "uint8")
uint16 = functools.partial(Literal, "uint16")
uint32 = functools.partial(Literal, "uint32")
uint64 = functools.partial(Literal, "uint64")
int8 = functools.partial(Literal, "int8")
int16 = functools.partial(Literal, "int16")
int32 = functools.partial(Literal, "int32")
int64 = functools.partial(Literal, "int64")
float8_e4m3fn = functools.partial(Literal, "float8_e4m3fn")
float8_e5m2 = functools.partial(Literal, "float8_e5m2")
bfloat16 = functools.partial(Literal, "bfloat16")
float16 = functools.partial(Literal, "float16")
float32 = functools.partial(Literal, "float32")
float64 = functools.partial(Literal, "float64")
complex32 = functools.partial(Literal, "complex32")
complex64 = functools.partial(Literal, "complex64")
complex128 = functools.partial(Literal, "complex128")
none = functools.partial(Literal, "none")
anything = functools.partial(Literal, "anything")


def view(base: str, shape: Integers, strides: Integers, offset: int) -> Literal:
    """Describes an input that lies in the storage of an earlier one."""
    return Literal("", shape, steps=strides, start=offset, base=base)


def unpacked(dtype: str, text: str) -> Array:
    """Reads a long list of numbers. Its bytes were sorted by significance, then compressed."""
    planes = np.frombuffer(zlib.decompress(base64.b85decode(text)), np.uint8)
    size = np.dtype(_BITS.get(dtype, dtype)).itemsize
    return _decoded(planes.reshape(size, -1).T.tobytes(), dtype)


class Input(NamedTuple):
    """Refers to an input by its name, as among the values that laws see."""

    name: str


class Laws(NamedTuple):
    """Holds expressions that must be true, and the functions that they call."""

    functions: Mapping[str, Callable[..., Any]]
    texts: Mapping[str, str]


class NotShown(Exception):
    """The backend cannot show what a law asks about."""


class Refusal(NamedTuple):
    """Expects the call to raise an exception."""

    why: str
    error: str = ""  # the name of its class, if that matters


class Expected:
    """Expects the call to return these results. Other inputs than those in `after` must stay."""

    def __init__(
        self,
        *results: Literal,
        after: Mapping[str, Literal] | None = None,
        twice: bool = False,
        laws: Laws | None = None,
        names: Mapping[str, Any] | None = None,
        many: bool = False,
        later: "Later | None" = None,
        open: Sequence[str] = (),
    ) -> None:
        self.results, self.after = results, after or {}
        self.twice = twice  # the call is made twice, and the second is judged
        self.laws, self.names = laws, names or {}
        self.many = many  # laws see `out` as a list, even if it holds one result
        self.later = later
        self.open = open  # "count" of the results, or a "refusal"


class Case(NamedTuple):
    call: Callable[..., Any]  # takes the inputs by name
    inputs: Mapping[str, Literal]
    expected: Expected | Refusal | None = None  # None for a call that is only made


class Later(NamedTuple):
    """Asks that these results stay the caller's own while later calls run."""

    results: Integers
    calls: int
    case: Case | None = None  # one with other values, where the backend does not show its memory


@dataclasses.dataclass(frozen=True)
class Probes:
    """Makes and reads a backend's tensors. None stands for what the backend cannot show."""

    is_tensor: Callable[[Any], bool]
    put: Callable[[Array, str], Any]  # bfloat16 and float8 come as their bits
    values: Callable[[Any], Array | None]  # numbers, or raw bytes in an array of NumPy's `void`
    dtype: Callable[[Any], str]
    shape: Callable[[Any], Integers]
    view: Callable[[Any, Integers, Integers, int], Any] | None = None
    put_on_host: Callable[[Array, str], Any] | None = None
    strides: Callable[[Any], Integers | None] | None = None
    offset: Callable[[Any], int | None] | None = None
    device: Callable[[Any], str | None] | None = None
    shares: Callable[[Any, Any], bool | None] | None = None
    finish: Callable[[Any], object] | None = None  # raises the error of work that is done late
    is_fault: Callable[[Exception], bool] | None = None  # a mistake in the adapter is no refusal
    unobserved: Callable[[], contextlib.AbstractContextManager[Any]] = contextlib.nullcontext
    blind: Sequence[str] = ()  # the kinds of difference that the run could not check


# Elements


def _category(dtype: str) -> str:
    return next((word for word in ("bool", "complex", "float") if word in dtype), "int")


def _widest(dtype: str) -> str:
    types = {"bool": "bool", "int": "int64", "float": "float64", "complex": "complex128"}
    return dtype if dtype == "uint64" else types[_category(dtype)]


def _decoded(data: bytes, dtype: str) -> Array:
    """Gives raw elements as a flat array of a type that NumPy has."""
    if dtype == "bfloat16":  # the upper half of a float32
        return (np.frombuffer(data, np.uint16).astype(np.uint32) << 16).view(np.float32)
    if dtype == "complex32":
        return np.frombuffer(data, np.float16).astype(np.float32).view(np.complex64)
    if dtype not in _BITS:
        return np.frombuffer(data, dtype)
    bits = np.frombuffer(data, np.uint8).astype(np.uint16)
    if dtype == "float8_e5m2":  # the upper half of a float16
        return (bits << 8).view(np.float16)
    # Moved into a float16, whose exponent's bias is larger by 8. It has no infinity.
    values = ((bits & 0x80) << 8 | (bits & 0x7F) << 7).view(np.float16) * np.float16(2**8)
    return np.where(bits & 0x7F == 0x7F, np.copysign(np.float16(nan), values), values)


def _encoded(numbers: ArrayLike | None, dtype: str, count: int) -> Array:
    """Repeats the numbers to give `count` elements, each as the dtype holds it."""
    listed: Any = [] if numbers is None else numbers
    if dtype == "bfloat16":
        held = (np.array(listed, np.float32).view(np.uint32) >> 16).astype(np.uint16)
    elif dtype in _BITS:
        every = _decoded(bytes(range(256)), dtype).tolist()
        keys = {(str(value), math.copysign(1, value)): bits for bits, value in enumerate(every)}
        given = np.array(listed, np.float16).tolist()
        held = np.array([keys[str(value), math.copysign(1, value)] for value in given], np.uint8)
    elif _category(dtype) == "complex":
        parts = np.array(listed, np.float64 if dtype == "complex128" else np.float32)
        held = parts.view(np.complex128 if dtype == "complex128" else np.complex64)
    else:
        held = np.array(listed, dtype)
    return np.resize(held, count)


def _elements(numbers: ArrayLike | None, dtype: str, count: int) -> Array:
    """Does as `_encoded` does, and gives the elements in the widest type of their category."""
    held = _encoded(numbers, dtype, count)
    return (_decoded(held.tobytes(), dtype) if dtype in _BITS else held).astype(_widest(dtype))


def _ulp(size: Array, dtype: str) -> Array:
    if dtype in _FORMATS:
        digits, lowest = _FORMATS[dtype]
    else:
        digits, lowest = np.finfo(dtype).nmant + 1, np.finfo(dtype).minexp
    return np.asarray(np.ldexp(1.0, np.frexp(np.maximum(size, 2.0**lowest))[1] - digits))


def _parts(values: Array, dtype: str) -> Array:
    """Stacks the real and the imaginary parts, rounded as the dtype would hold them."""
    parts = np.stack([values.real, values.imag]).astype(np.float64)
    if dtype not in _FORMATS:
        return parts.astype(np.finfo(dtype).dtype).astype(np.float64)
    parts = parts.astype(np.float32).astype(np.float64)
    unit = _ulp(np.abs(parts), dtype)
    rounded = np.rint(parts / unit) * unit
    largest = {"float8_e4m3fn": 448.0, "float8_e5m2": 57344.0, "complex32": 65504.0}
    overflow = nan if dtype == "float8_e4m3fn" else inf
    overflows = np.abs(rounded) > largest.get(dtype, float(np.finfo(np.float32).max))
    return np.where(overflows, np.copysign(overflow, parts), rounded)


def _errors(found: Array, wanted: Array, scale: Array, dtype: str) -> tuple[Array, Array, Array]:
    """Gives each element's error, the ULP that measures it, and which parts are the other zero."""
    differs = (found != wanted) & ~(np.isnan(found) & np.isnan(wanted))
    errors = np.where(differs, np.abs(found - wanted), 0)
    size = np.where(np.isfinite(wanted), np.abs(wanted), 0).max(0)
    other_zero = (found == 0) & (wanted == 0) & (np.signbit(found) != np.signbit(wanted))
    errors = np.where(np.isnan(errors), inf, errors).max(0)
    return errors, _ulp(np.maximum(size, scale), dtype), other_zero


def _wrong_elements(found: Array, wanted: Array, literal: Literal) -> Array:
    """Marks the elements that are further from the wanted ones than the literal allows."""
    dtype, count = literal.dtype, wanted.size
    if _category(dtype) in ("bool", "int"):
        exact = found.dtype if found.dtype == wanted.dtype else np.dtype(object)
        return np.asarray(found.astype(exact) != wanted.astype(exact), bool)
    scale = np.resize(np.array(literal.scale, float), count)
    found = _parts(found, dtype)
    errors, unit, other_zero = _errors(found, _parts(wanted, dtype), scale, dtype)
    within = np.resize(np.array(literal.within, float), count)
    allowed = np.maximum(within, literal.most_ulps * unit)
    is_near = np.isfinite(errors) & (errors <= allowed)
    if literal.precise is not None:
        precise = _parts(_elements(literal.precise, dtype, count), dtype)
        errors, own_unit, second_zero = _errors(found, precise, scale, dtype)
        # As many ULPs are allowed round the second answer as round the first.
        is_near |= np.isfinite(errors) & (
            errors / own_unit <= np.minimum(allowed / unit, _FLOAT_MAX)
        )
        other_zero &= second_zero | (precise != 0)
    signs_count = np.resize(literal.either_zero, count) == 0
    return np.asarray(~is_near | (other_zero.any(0) & signs_count))


def _same(first: Array, second: Array) -> Array:
    """Marks the elements that are the same, with NaN equal to NaN and the two zeros apart."""
    if first.dtype.kind not in "fc":
        return np.asarray(first == second)
    a, b = (np.stack([each.real, each.imag]) for each in (first, second))
    same = ((a == b) & (np.signbit(a) == np.signbit(b))) | (np.isnan(a) & np.isnan(b))
    return np.asarray(same.all(0))


def row_major(shape: Integers) -> list[int]:
    return [math.prod(size or 1 for size in shape[dim + 1 :]) for dim in range(len(shape))]


def _strides(literal: Literal) -> Integers:
    return row_major(literal.shape) if literal.steps is None else literal.steps


def _laid_out(flat: Array, literal: Literal) -> Array:
    """Gives the literal's elements within an array that stands for its storage."""
    if 0 in literal.shape:
        return flat[:0].reshape(literal.shape)
    steps = [step * flat.itemsize for step in _strides(literal)]
    return np.ndarray(literal.shape, flat.dtype, flat.data, literal.start * flat.itemsize, steps)


def in_memory(
    address: int, size: int, itemsize: int, shape: Integers, strides: Integers, offset: int
) -> Array | None:
    """Lets a probe read raw elements from a storage of `size` bytes, with no kernel's help."""
    storage = ctypes.string_at(address, size)
    steps = [stride * itemsize for stride in strides]
    try:
        return np.ndarray(tuple(shape), f"V{itemsize}", storage, offset * itemsize, steps)
    except (TypeError, ValueError):
        return None  # the tensor reaches outside its storage


def overlap(first: tuple[int, int], second: tuple[int, int]) -> bool:
    """Lets a probe tell whether two storages, each an address and a size, share memory."""
    return max(first[0], second[0]) < min(sum(first), sum(second))


# Making the call, and looking at what came of it


class Seen(NamedTuple):
    """Holds a tensor or a number as it was when it was read. None stands for what does not show."""

    dtype: str
    shape: tuple[int, ...]
    values: Array | None  # flat, in the widest type of their category
    strides: list[int] | None = None
    offset: int | None = None
    device: str | None = None
    is_number: bool = False


class Outcome(NamedTuple):
    refusal: Exception | None
    results: Sequence[Any] = ()  # each is a `Seen`, None, or `...` if the backend keeps it back
    bases: Sequence[str | None] = ()  # whose memory each shares; "" for nobody's
    earlier: Sequence[Any] = ()  # the results of the first call of two
    inputs: Mapping[str, Seen] = {}
    storages: Mapping[str, Array | None] = {}


@contextlib.contextmanager
def _as_checker(probes: Probes) -> Iterator[None]:
    """Keeps the backend's modes out of the check, and its flushing of subnormal numbers too."""
    with contextlib.ExitStack() as stack, np.errstate(all="ignore"):
        stack.enter_context(probes.unobserved())
        if sys.platform == "linux" and sys.float_info.min / 2 == 0:
            libm, saved = ctypes.CDLL("libm.so.6"), ctypes.create_string_buffer(64)
            libm.fegetenv(saved)
            stack.callback(libm.fesetenv, saved)
            libm.fesetenv(ctypes.c_void_p(-1))  # glibc's FE_DFL_ENV
        yield


def _make_inputs(
    inputs: Mapping[str, Literal], probes: Probes
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Gives the backend's tensors, and the whole storage of each that is a view."""
    tensors: dict[str, Any] = {}
    storages: dict[str, Any] = {}
    for name, literal in inputs.items():
        put = probes.put_on_host if literal.device == "cpu" and probes.put_on_host else probes.put
        if literal.base:
            storages[name] = storages[literal.base]
        elif literal.length is not None:
            flat = _encoded(literal.numbers, literal.dtype, literal.length)
            storages[name] = put(flat, literal.dtype)
        else:
            flat = _encoded(literal.numbers, literal.dtype, math.prod(literal.shape))
            tensors[name] = put(flat.reshape(literal.shape), literal.dtype)
            continue
        assert probes.view, "the backend has no strided tensors"
        shape, strides = tuple(literal.shape), tuple(_strides(literal))
        tensors[name] = probes.view(storages[name], shape, strides, literal.start)
    return tensors, storages


def _flattened(out: Any) -> list[Any]:
    if isinstance(out, list | tuple):
        return [item for each in out for item in _flattened(each)]
    return [out]


def _call(case: Case, tensors: Mapping[str, Any], probes: Probes) -> list[Any] | Exception:
    try:
        with np.errstate(all="ignore"):
            results = _flattened(case.call(**tensors))
        if probes.finish:
            for tensor in filter(probes.is_tensor, results):
                probes.finish(tensor)
    except Exception as error:
        if probes.is_fault and probes.is_fault(error):
            raise
        return error
    return results


def _read_values(tensor: Any, probes: Probes) -> Array | None:
    dtype, count = probes.dtype(tensor), math.prod(probes.shape(tensor))
    if count == 0:
        return np.zeros(0, _widest(dtype))
    found = probes.values(tensor) if 0 < count <= _MOST_READ else None
    if found is None:
        return None
    if found.dtype.type is np.void:
        found = _decoded(found.tobytes(), dtype)
    found = np.ravel(found)
    if found.size != count:
        return None
    if dtype == "bool" and found.view(np.uint8).max() > 1:
        return found.view(np.uint8).copy()  # it reads as true, but sums and views show it
    return found.astype(object if found.dtype.hasobject else _widest(dtype))


def _read(value: Any, probes: Probes) -> Any:
    if value is None or value is ...:
        return value
    if not probes.is_tensor(value):
        number = np.array(value.item() if isinstance(value, np.generic) else value)
        if number.ndim or not isinstance(number.item(), int | float | complex):
            raise TypeError(f"the call returned a {type(value).__name__}: no tensor and no number")
        number = number.astype(float) if number.dtype.hasobject else number
        return Seen(number.dtype.name, (), number.ravel(), is_number=True)
    strides = probes.strides(value) if probes.strides else None
    return Seen(
        dtype=probes.dtype(value),
        shape=tuple(probes.shape(value)),
        values=_read_values(value, probes),
        strides=None if strides is None else list(map(int, strides)),
        offset=probes.offset(value) if probes.offset else None,
        device=probes.device(value) if probes.device else None,
    )


def _bases(results: list[Any], owners: list[tuple[str, Any]], probes: Probes) -> list[str | None]:
    """Names the first of the owners, or of the results before it, whose memory each result has."""
    found: list[str | None] = [None] * len(results)
    for index, result in enumerate(results):
        if probes.shares and "alias" not in probes.blind and probes.is_tensor(result):
            if probes.shares(result, result) is None:
                continue  # the memory of this one does not show
            found[index] = next((name for name, x in owners if probes.shares(result, x)), "")
            if not found[index]:
                owners.append((f"result {index}", result))
    return found


def _outcome_of(case: Case, probes: Probes) -> Outcome:
    """Makes the call with new inputs, and reads all that a run reads, since reading may crash."""
    with _as_checker(probes):
        tensors, storages = _make_inputs(case.inputs, probes)
    twice = isinstance(case.expected, Expected) and case.expected.twice
    first = _call(case, tensors, probes) if twice else []
    if isinstance(first, Exception):
        return Outcome(first)
    with _as_checker(probes):
        earlier = [_read(each, probes) for each in first]
    results = _call(case, tensors, probes)
    if isinstance(results, Exception):
        return Outcome(results)
    owners = [(name, storages.get(name, tensor)) for name, tensor in tensors.items()]
    owners += [(_EARLIER, each) for each in first if probes.is_tensor(each)]
    with _as_checker(probes):
        return Outcome(
            refusal=None,
            results=[_read(each, probes) for each in results],
            earlier=earlier,
            inputs={name: _read(tensor, probes) for name, tensor in tensors.items()},
            storages={name: _read_values(storage, probes) for name, storage in storages.items()},
            bases=_bases(results, owners, probes),
        )


# Judging


def _differences(case: Case, outcome: Outcome, probes: Probes) -> list[str]:
    """Says in words how the outcome differs from what the case expects, apart from its laws."""
    expected, refusal = case.expected, outcome.refusal
    if expected is None:
        return []
    if isinstance(expected, Refusal):
        if refusal is None:
            return [f"the call should be refused ({expected.why}), but it returns"]
        is_other = expected.error not in ("", type(refusal).__name__)
        return [f"refused with {refusal!r}, not with {expected.error}"] if is_other else []
    if refusal is not None:
        return [] if "refusal" in expected.open else [f"refused: {refusal!r}"]
    found = []
    if len(outcome.results) != len(expected.results) and "count" not in expected.open:
        found.append(f"{len(outcome.results)} results, not {len(expected.results)}")
    with _as_checker(probes):
        for index, wanted in enumerate(expected.results[: len(outcome.results)]):
            each = _compare_result(
                outcome.results[index], outcome.bases[index], wanted, probes.blind
            )
            found += [f"result {index}: {what}" for what in each]
        for name in () if "mutation" in probes.blind else case.inputs:
            each = _compare_input(name, case.inputs, expected.after.get(name), outcome)
            found += [f"{name} after the call: {what}" for what in each]
    return found


def _compare_result(
    seen: Any, base: str | None, wanted: Literal, blind: Sequence[str]
) -> Iterator[str]:
    if wanted.dtype == "anything" or seen is ... or (seen is None and "count" in wanted.open):
        return
    if seen is None or wanted.dtype == "none":
        if (seen is None) != (wanted.dtype == "none"):
            yield "it is None" if seen is None else "it should be None"
        return
    shape, unchecked = tuple(wanted.shape), {*blind, *wanted.open}
    is_number = seen.is_number or wanted.is_number
    same_category = _category(seen.dtype) == _category(wanted.dtype)
    dtype_fits = same_category if is_number else seen.dtype == wanted.dtype
    if "dtype" not in unchecked and not dtype_fits:
        yield f"dtype {seen.dtype}, not {wanted.dtype}"
    if "shape" not in unchecked and seen.shape != shape:
        yield f"shape {list(seen.shape)}, not {list(shape)}"
    yield from _compare_values(seen, wanted)
    if not is_number:
        yield from _compare_memory(seen, base, wanted, unchecked)


def _compare_memory(
    seen: Seen, base: str | None, wanted: Literal, unchecked: set[str]
) -> Iterator[str]:
    """Says how a result lies elsewhere than it should. `base` is whose memory it shares."""
    shape, device = tuple(wanted.shape), wanted.device or "cpu"
    if "device" not in unchecked and seen.device not in (None, device):
        yield f"device {seen.device}, not {device}"
    has_elements = 0 not in shape and 0 not in seen.shape
    has_memory = has_elements and "meta" not in (device, seen.device)
    if "alias" not in unchecked and has_memory and base not in (None, wanted.base):
        yield f"it shares memory with {base}" if base else "it has memory of its own"
        if wanted.base:
            yield f"it should share memory with {wanted.base}"
    if "stride" in unchecked or seen.strides is None or seen.shape != shape:
        return
    yield from _compare_strides(seen, wanted)
    is_view = has_elements and wanted.base and base == wanted.base
    has_offset = "offset" not in unchecked and (wanted.exact or is_view)
    if has_offset and seen.offset not in (None, wanted.start):
        yield f"offset {seen.offset}, not {wanted.start}"


def _compare_strides(seen: Seen, wanted: Literal) -> Iterator[str]:
    strides = list(_strides(wanted))
    for size, found, step in zip(seen.shape, seen.strides or (), strides, strict=False):
        if found != step and (wanted.exact or (size != 1 and 0 not in seen.shape)):
            yield f"strides {seen.strides}, not {strides}"
            return


def _compare_values(seen: Seen, wanted: Literal) -> Iterator[str]:
    count = math.prod(wanted.shape)
    if wanted.numbers is None or count == 0 or count != math.prod(seen.shape):
        return
    if seen.values is None:
        yield "its values cannot be read"
        return
    values = _elements(wanted.numbers, wanted.dtype, count)
    judged = np.resize(wanted.skipped, count) == 0
    places = np.flatnonzero(_wrong_elements(seen.values, values, wanted) & judged)
    if places.size:
        first = (
            f"[{i}] is {_text(seen.values[i], seen.dtype)}, not {_text(values[i], wanted.dtype)}"
            for i in places[:_ELEMENTS_SHOWN]
        )
        yield f"{places.size} of {count} elements differ: {'; '.join(first)}"


def _text(element: Any, dtype: str) -> str:
    """Writes an element with no more digits than its dtype needs."""
    if dtype in ("float16", "bfloat16", "float32"):
        return str(element.astype(np.float32))
    return str(element.astype(np.complex64) if dtype == "complex64" else element)


def _storage_of(name: str, inputs: Mapping[str, Literal]) -> tuple[str, Array]:
    """Gives an input's dtype, and all that its storage held before the call."""
    owner = inputs[inputs[name].base or name]
    length = math.prod(owner.shape) if owner.length is None else owner.length
    return owner.dtype, _elements(owner.numbers, owner.dtype, length)


def _is_written_around(name: str, inputs: Mapping[str, Literal], changed: Array) -> bool:
    """Tells whether an input's storage has changed where none of the inputs lies."""
    outside, owner = changed.copy(), inputs[name].base or name
    for other, literal in inputs.items():
        if (literal.base or other) == owner:
            _laid_out(outside, literal)[...] = False
    return bool(outside.any())


def _compare_input(
    name: str, inputs: Mapping[str, Literal], wanted: Literal | None, outcome: Outcome
) -> Iterator[str]:
    sent, seen = inputs[name], outcome.inputs[name]
    if wanted and "storage" in wanted.open:
        return
    dtype, before = _storage_of(name, inputs)
    after = outcome.storages.get(name)
    is_unmoved = seen.shape == tuple(sent.shape) and seen.offset in (None, sent.start)
    changed = np.zeros(before.size, bool)
    if after is not None and after.size == before.size:
        changed = ~_same(after, before)
    is_unmoved = is_unmoved and not any(_compare_strides(seen, sent))
    if changed.any() and is_unmoved and _is_written_around(name, inputs, changed):
        yield "the storage around it was written"
    if wanted and (wanted.dtype == "anything" or (wanted.may_be_result and name in outcome.bases)):
        return
    facts = wanted or dataclasses.replace(sent, dtype=dtype)
    if seen.dtype != facts.dtype:
        yield f"dtype {seen.dtype}, not {facts.dtype}"
    if seen.shape != tuple(facts.shape):
        yield f"shape {list(seen.shape)}, not {list(facts.shape)}"
        return
    if "stride" not in facts.open:
        yield from _compare_strides(seen, facts)
    if wanted:
        yield from _compare_values(seen, wanted)
    elif seen.values is None:
        if changed.any() and _laid_out(changed, sent).any():
            yield "it was changed"
    elif not _same(seen.values, _laid_out(before, sent).ravel()).all():
        yield "it was changed"


class _Tensor(np.ndarray[Any, Any]):
    """Laws see a tensor as this array, which carries its dtype and its layout."""

    facts: dict[str, Any] | None = None  # arithmetic drops them


def _for_laws(value: Any, inputs: Mapping[str, Literal]) -> Any:
    if isinstance(value, list):
        return [_for_laws(item, inputs) for item in value]
    if isinstance(value, Input):
        sent = inputs[value.name]
        dtype, storage = _storage_of(value.name, inputs)
        tensor = _laid_out(storage, sent).view(_Tensor)
        tensor.facts = {"dtype": dtype, "strides": _strides(sent), "offset": sent.start}
        return tensor
    if not isinstance(value, Seen):
        return value
    assert value.values is not None
    if value.is_number:
        return value.values.item()
    tensor = value.values.reshape(value.shape).view(_Tensor)
    tensor.facts = {"dtype": value.dtype, "strides": value.strides, "offset": value.offset}
    return tensor


def _tried_laws(case: Case, outcome: Outcome, probes: Probes) -> dict[str, str | None]:
    """Says how each law is broken: "" if it holds, and None if it cannot be checked."""
    expected = case.expected
    if not (isinstance(expected, Expected) and expected.laws) or outcome.refusal is not None:
        return {}
    functions, texts = expected.laws
    if any(x is ... or (isinstance(x, Seen) and x.values is None) for x in outcome.results):
        return dict.fromkeys(texts)
    found: dict[str, str | None] = {}
    with _as_checker(probes):
        given = {
            name: list(results) if expected.many or len(results) != 1 else results[0]
            for name, results in (("earlier", outcome.earlier), ("out", outcome.results))
        }
        given |= expected.names
        names = {name: _for_laws(value, case.inputs) for name, value in given.items()}
        scope = {**functions, **names, "FUNCTIONS": functions, "__builtins__": {}}
        for name, text in texts.items():
            try:
                found[name] = "" if np.all(eval(text, scope)) else f"is false: {text}"
            except NotShown:
                found[name] = None
            except Exception as error:
                found[name] = f"cannot be evaluated: {error}"
    return found


def _reused_results(case: Case, later: Later, probes: Probes) -> list[str]:
    """Keeps the results of one call while others run, and says which were not its own."""
    with _as_checker(probes):
        tensors, _ = _make_inputs(case.inputs, probes)
    results = _call(case, tensors, probes)
    if isinstance(results, Exception):
        return [f"refused: {results!r}"]
    kept = {
        index: result
        for index, result in enumerate(results)
        # NumPy's scalars cannot be written to, and it has only one of each bool.
        if index in later.results and probes.is_tensor(result) and not np.isscalar(result)
    }
    shares = probes.shares or (lambda _first, _second: False)
    with _as_checker(probes):
        before = {index: _read_values(tensor, probes) for index, tensor in kept.items()}
        # A view of an input may be handed out again.
        kept = {i: x for i, x in kept.items() if not any(shares(x, y) for y in tensors.values())}
        others, _ = _make_inputs((later.case or case).inputs, probes)
    reused = set()
    for _ in range(later.calls):
        results = _call(later.case or case, others, probes)
        with _as_checker(probes):
            for new in filter(probes.is_tensor, [] if isinstance(results, Exception) else results):
                reused |= {i for i, x in kept.items() if shares(x, new)}
    with _as_checker(probes):
        for index, tensor in kept.items():
            then, now = before[index], _read_values(tensor, probes)
            if then is not None and (now is None or not _same(then, now).all()):
                reused.add(index)
    return [f"result {index}: a later call uses its memory again" for index in sorted(reused)]


def _judged(case: Case, outcome: Outcome, probes: Probes) -> tuple[list[str], list[str]]:
    """Gives all that is wrong with an outcome, and the names of the laws that cannot be checked."""
    found, laws = _differences(case, outcome, probes), _tried_laws(case, outcome, probes)
    found += [f'the law "{name}" {how}' for name, how in laws.items() if how]
    later = case.expected.later if isinstance(case.expected, Expected) else None
    if later and not found and outcome.refusal is None:
        found = _reused_results(case, later, probes)
    return found, [name for name, how in laws.items() if how is None]


class KnownDifference(AssertionError):
    """The call differs from the reference, and no more than was accepted."""


def check(case: Case, probes: Probes, known: Expected | Refusal | None = None) -> list[str]:
    """Raises AssertionError unless the call does as the case expects.

    If it does as `known` expects instead, the error is a KnownDifference. Returns the names of
    the laws that ask for what the backend does not show.
    """
    __tracebackhide__ = True
    outcome = _outcome_of(case, probes)
    found, unshown = _judged(case, outcome, probes)
    if not found:
        return unshown
    if known is None:
        raise AssertionError("\n".join(found)) from outcome.refusal
    worse, _ = _judged(case._replace(expected=known), outcome, probes)
    if worse:
        raise AssertionError("\n".join(["this is not the accepted difference:", *worse]))
    raise KnownDifference("\n".join(found))


# Calls that may crash, hang or fail by chance


class Limits(NamedTuple):
    """Holds the run's limits, for a call that needs a process of its own."""

    seconds: float
    gibibytes: float


def in_own_process(command: Sequence[str], limits: Limits, work: Callable[[], object]) -> None:
    """Runs the command, which must come back here, and has that process do the work."""
    __tracebackhide__ = True
    if os.environ.pop(_IS_OWN_PROCESS, None):
        faulthandler.enable(sys.__stderr__ or 2)
        work()
        sys.stdout.flush()
        os._exit(_PASSED)
    with subprocess.Popen(command, env={**os.environ, _IS_OWN_PROCESS: "1"}) as child:
        while child.poll() is None:
            with contextlib.suppress(OSError, subprocess.TimeoutExpired):
                child.wait(0.05)
            if _gibibytes(child.pid) > limits.gibibytes:
                child.kill()
                raise AssertionError(f"the call took more than {limits.gibibytes:g} GiB of memory")
    if child.returncode != _PASSED:
        raise AssertionError(f"the call's own process ended with status {child.returncode}")


def _gibibytes(pid: int) -> float:
    """Gives the memory that a process holds for itself, where /proc shows that."""
    try:
        _, resident, shared, *_ = map(int, Path(f"/proc/{pid}/statm").read_text().split())
    except (OSError, ValueError):
        return 0.0
    return (resident - shared) * os.sysconf("SC_PAGE_SIZE") / 2**30


def check_in_time(case: Case, probes: Probes, limits: Limits | None) -> list[str]:
    """Does as `check` does, and ends the process with a traceback if that takes too long."""
    __tracebackhide__ = True
    if limits is None:
        return check(case, probes)
    faulthandler.dump_traceback_later(limits.seconds, exit=True, file=sys.__stderr__ or 2)
    try:
        return check(case, probes)
    finally:
        faulthandler.cancel_dump_traceback_later()


class Reproducer(NamedTuple):
    case: Case
    earlier: Sequence[Case] = ()  # calls that come first, for a failure that needs them
    attempts: int = 1  # for a failure that comes by chance
    limits: Limits | None = None  # for a call that crashed or hung


def reproduce(reproducer: Reproducer, probes: Probes, program: str) -> None:
    """Raises AssertionError while the difference is there. `program` is the reproducer's file."""
    case, earlier, attempts, limits = reproducer
    # Later calls follow only the last attempt, so that every call before them is judged.
    alone = copy.copy(case.expected)
    if isinstance(alone, Expected):
        alone.later = None

    def work() -> None:
        repeats = [case._replace(expected=alone) for _ in range(attempts - 1)]
        for each in (*earlier, *repeats, case):
            check_in_time(each, probes, limits)
        print("The call does as the reference does.")

    if limits:
        in_own_process([sys.executable, program], limits, work)
    else:
        work()
