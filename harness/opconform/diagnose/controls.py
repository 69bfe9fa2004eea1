"""Makes and runs controls. A control is a failing call with one thing changed.

A report states a condition only if a control bears it out. Controls run on the candidate alone,
so that a recording serves as well as a live reference.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from opconform.core import dtypes, trees, wire
from opconform.core.batches import batches
from opconform.core.call import Call, SameAs, Shape, TensorInput, contiguous_strides
from opconform.core.clues import Answer, Control, Trait, split_control
from opconform.core.dtypes import Array
from opconform.core.outcome import Outcome, Result, Status, TensorValue
from opconform.core.results import CaseResult, Difference
from opconform.core.verdict import Kind, Verdict
from opconform.core.wire import Packet
from opconform.diagnose import inputs, wrong_elements
from opconform.diagnose.diagnosis import clues_of, label_of, with_diagnosis
from opconform.diagnose.messages import template_of
from opconform.judge.expectation import Expectation
from opconform.judge.judge import Judge
from opconform.workers.host.process import outcome_of
from opconform.workers.host.supervisor import Supervisor

Change = Callable[[TensorInput], TensorInput]
_WIDER = dict.fromkeys(dtypes.HALF, "float32") | dict.fromkeys(dtypes.INTEGER[:-1], "int64")
_DOUBLE = {"float32": "float64", "complex64": "complex128"}
_CATEGORY_OF_NUMBERS: dict[type, str] = {
    kind: dtypes.category(dtype)
    for kind, dtype in ((int, "int64"), (float, "float64"), (complex, "complex128"))
}
_UNANSWERED = (Kind.REJECTS_VALID, Verdict.CRASH)
_OF_SIZE = (Kind.SHAPE, Kind.COUNT)
_WRONG_ANSWER = (Kind.VALUE, Kind.GRADIENT, *_OF_SIZE)


# This takes the name of a phase, what the candidate has said in it, and a function that makes a
# result of that. It returns that result, which an earlier run may have made.
Remember = Callable[[str, Sequence[Packet], Callable[[], CaseResult]], CaseResult]


def forget(_phase: str, _said: Sequence[Packet], make: Callable[[], CaseResult]) -> CaseResult:
    return make()


class FailingCase(NamedTuple):
    call: Call  # as the candidate got it
    expectation: Expectation
    outcome: Outcome
    result: CaseResult
    remember: Remember = forget


def with_controls(
    cases: Sequence[FailingCase], candidate: Supervisor, judge: Judge
) -> Iterator[CaseResult]:
    """Yields each case's result, with the answers to its controls among the clues.

    The cases are of one spec. Their controls go in batches, so that many can share a compile.
    """
    planned = (
        (case, {name: wire.encode_call(call) for name, call in _needed(case).items()})
        for case in cases
    )
    for batch in batches(planned, lambda each: sum(map(len, each[1].values()))):
        spec = batch[0][0].result.spec
        calls = [call for _, controls in batch for call in controls.values()]
        # A control runs under another name, so that a hang does not count against the operator.
        under = f"a control of {spec}"
        answers = iter(candidate.run_packed(spec, calls, under) if calls else ())
        for case, controls in batch:
            own = dict(zip(controls, answers, strict=False))
            judged = partial(_with_answers, case, own, judge)
            yield case.remember("controls", list(own.values()), judged) if own else case.result


def _with_answers(case: FailingCase, answers: dict[str, Packet], judge: Judge) -> CaseResult:
    outcomes = {name: outcome_of(answer) for name, answer in answers.items()}
    controls = {
        name: _overflows(case, each) if name == Control.OVERFLOW else _answer(case, each, judge)
        for name, each in outcomes.items()
    }
    return with_clues(case.result, controls=controls)


def with_clues(result: CaseResult, **more: Any) -> CaseResult:
    assert result.evidence
    clues = replace(result.evidence.clues, **more)
    return with_diagnosis(replace(result, evidence=replace(result.evidence, clues=clues)))


def _needed(case: FailingCase) -> dict[str, Call]:
    return _changed_only(case.call, _controls(case)) if case.result.evidence else {}


def _controls(case: FailingCase) -> dict[str, Call]:
    call, label = case.call, label_of(case.result)
    if case.result.refusal or Trait.NO_CONTROLS in clues_of(case.result).traits:
        return {}
    if call.body:  # another dtype or argument might change what its steps do
        is_answered = label in (*_UNANSWERED, *_WRONG_ANSWER) and not call.body.writes
        return {Control.LAYOUT: call.with_tensors(_contiguous)} if is_answered else {}
    results = [r for r in case.expectation.outcome.results if isinstance(r, TensorValue)]
    if label in _UNANSWERED:
        others = {} if call.backward else _with_another_answer(call, [r.shape for r in results])
        return _with_the_same_answer(call, results) | others
    if label in _WRONG_ANSWER:
        more: dict[str, Call] = {}
        if _is_pointwise(call, results):
            more[Control.BROADCAST] = _broadcast(call)
        if _wrong_integers(case.result) and not call.backward:
            more[Control.OVERFLOW] = _widened(call, dict.fromkeys(dtypes.INTEGER, "float64"))
        if label in _OF_SIZE and Trait.NO_INPUT in clues_of(case.result).traits:
            more |= {} if clues_of(case.result).special else _with_numbers_in(call, "float32")
        return _with_the_same_answer(call, results) | more | _as_it_may_be_misread(call)
    if label is Kind.DTYPE:
        return _with_ints_for_bools(call)
    return {}


def _is_pointwise(call: Call, results: Sequence[TensorValue]) -> bool:
    """Tells whether the operands may be expanded to the shape of the only result."""
    shapes = [inputs.common_shape(list(inputs.operands(call).values()))]
    return not call.backward and [result.shape for result in results] == shapes


def _answer(case: FailingCase, outcome: Outcome, judge: Judge) -> Answer:
    first, spellings = case.outcome, (outcome, *outcome.others)
    alike = (each for each in spellings if each.spelling == first.spelling or not first.spelling)
    control = next(alike, None)
    if control is None:  # a crash names no spelling
        return Answer.UNCLEAR
    if first.status is not Status.RETURNED:
        if control.status is Status.RETURNED:
            return Answer.RIGHT
        return Answer.SAME if _refusal(control) == _refusal(first) else Answer.UNCLEAR
    if control.status is not Status.RETURNED:
        return Answer.UNCLEAR
    if label_of(case.result) is Kind.DTYPE:
        if _dtypes_of(control) == _dtypes_of(case.expectation.outcome):
            return Answer.RIGHT
        return Answer.SAME if _dtypes_of(control) == _dtypes_of(first) else Answer.WRONG
    models = (*first.results, *control.results[len(first.results) :])
    results = tuple(map(_in_place_of, models, control.results))
    if list(map(_contents, results)) == list(map(_contents, first.results)):
        return Answer.SAME
    judged = judge.judge(case.expectation, first._replace(results=results, others=()))
    if judged.verdict not in (Verdict.MATCH, Verdict.DIVERGE):
        return Answer.UNCLEAR
    is_wrong = any(found.kind in _WRONG_ANSWER for found in judged.differences)
    return Answer.WRONG if is_wrong else Answer.RIGHT


def _dtypes_of(outcome: Outcome) -> list[str]:
    return [result.dtype for result in outcome.results if isinstance(result, TensorValue)]


def _wrong_integers(result: CaseResult) -> Difference | None:
    wrong = wrong_elements.wrong_values(result)
    is_result = wrong and wrong.kind is Kind.VALUE and wrong.subject == "out"
    return wrong if wrong and is_result and wrong.expected["dtype"] in dtypes.INTEGER else None


def _overflows(case: FailingCase, in_double: Outcome) -> Answer:
    """Tells whether each wrong integer is out of its dtype's range when it is made in float64."""
    wrong, exact = _wrong_integers(case.result), next(iter(in_double.results), None)
    assert wrong
    if not isinstance(exact, TensorValue) or exact.data is None or exact.dtype != "float64":
        return Answer.UNCLEAR
    values, limits = exact.values().ravel(), np.iinfo(wrong.expected["dtype"])
    if values.size != wrong.expected["of"]:
        return Answer.UNCLEAR
    found = values[[element.position for element in wrong.elements]]
    is_outside = (found < float(limits.min)) | (found >= float(limits.max + 1))
    return Answer.SAME if is_outside.all() else Answer.WRONG


def _refusal(outcome: Outcome) -> tuple[Status, str]:
    return outcome.status, template_of(outcome.message.partition("\n")[0])


def _in_place_of(first: Result, control: Result) -> Result:
    """Returns the control's elements, rounded to the dtype of the first result."""
    if not (isinstance(first, TensorValue) and isinstance(control, TensorValue)):
        return control
    data = control.data
    if data is not None and first.dtype and control.dtype != first.dtype:
        values = control.values()
        values = values if first.dtype in dtypes.COMPLEX else np.real(values)
        data = values.astype(dtypes.numpy_dtype(first.dtype)).tobytes()
    return first._replace(shape=control.shape, data=data, strides=None)


def _contents(result: Result) -> object:
    return (result.shape, result.data) if isinstance(result, TensorValue) else repr(result)


def _with_the_same_answer(call: Call, results: Sequence[TensorValue]) -> dict[str, Call]:
    """Returns controls for which the reference's answer still holds, rounded to its dtype."""
    read = inputs.inputs(call)
    outs = {name: tensor for name, tensor in inputs.written(call).items() if name not in read}
    return {
        Control.LAYOUT: _with(call, read, _contiguous),
        Control.OFFSET: _with(call, read, _without_offset),
        Control.OUT_LAYOUT: _with(call, outs, _contiguous),
        Control.COTANGENT: call.with_cotangents(_contiguous),
        Control.NARROW: _widened(call, _WIDER),
        Control.SINGLE: _widened(call, _DOUBLE),
        Control.MIXED: _promoted(call, results),
        Control.WIDER_NUMBER: _promoted_for_numbers(call, results),
        Control.BOOL_NUMBER: _with_numbers(call, bool, int),
        Control.CAST_FIRST: _cast_first(call),
        Control.NEGATIVE_DIM: _with_positive_dims(call),
        Control.SAME_TENSOR: _with_copies(call),
    }


def _with_another_answer(call: Call, shapes: Sequence[Shape]) -> dict[str, Call]:
    """Returns controls of a refusal or a crash, where any answer shows that the change mattered.

    `shapes` are those of the reference's results.
    """
    read = inputs.inputs(call)
    return {
        Control.RESIZED_OUT: _with_outs_of(call, shapes),
        Control.BROADCAST: _broadcast(call),
        Control.ZERO_DIM: _with(call, read, lambda t: t if t.shape else _resized(t, (1,))),
        Control.EMPTY: _with(call, dict(call.tensors()), _filled),
        Control.UNBATCHED: _batched(call),
        Control.NOT_FINITE: _finite(call),
        Control.COMPLEX_NUMBER: _with_numbers(call, complex, lambda number: number.real),
        Control.INT_NUMBER: _with_floats_for_ints(call),
        Control.INT_AND_FLOAT: _with_floats_only(call),
        Control.COMPLEX_DTYPE: _with_real_dtype(call),
        **_with_first_dims(call),
        **dict(_evenly_divided(call)),
        **_without_options(call),
    }


def _as_it_may_be_misread(call: Call) -> dict[str, Call]:
    """Returns controls of wrong values. One with the same values shows how the call was read."""
    read = inputs.inputs(call)
    return {
        Control.STRIDES_IGNORED: _with(call, read, _strides_ignored),
        Control.OFFSET_IGNORED: _with(call, read, lambda tensor: tensor._replace(offset=0)),
        Control.FLUSHED: _with(call, read, partial(_scaled_subnormals, to_zero=True)),
        **_with_narrower_numbers(call),
        Control.COMPLEX_NUMBER: _with_numbers(call, complex, lambda number: number.real),
        Control.NORMAL: _with(call, read, partial(_scaled_subnormals, to_zero=False)),
        **_without_options(call),
    }


def _changed_only(call: Call, controls: Mapping[str, Call]) -> dict[str, Call]:
    if any(tensor.shared for _, tensor in call.tensors()):  # the rest would change one view of many
        safe = (Control.LAYOUT, Control.SAME_TENSOR, Control.WITHOUT, Control.NEGATIVE_DIM)
        controls = {name: each for name, each in controls.items() if split_control(name)[0] in safe}
    return {str(name): each for name, each in controls.items() if _differ(each, call)}


def _differ(first: Call, second: Call) -> bool:
    """Compares the types of the arguments too, since Python takes True for equal to 1."""
    types = ([type(value) for value in call.args.values()] for call in (first, second))
    return first != second or next(types) != next(types)


def _with(call: Call, tensors: Mapping[str, TensorInput], change: Change) -> Call:
    def changed(name: str, value: Any) -> Any:
        return change(value) if name in tensors else value

    args = {name: trees.mapped_by_name(changed, name, value) for name, value in call.args.items()}
    return call._replace(args=args)


def _holding(tensor: TensorInput, values: Array) -> TensorInput:
    """Returns a contiguous tensor of these values, with the dtype and the device of `tensor`."""
    storage = values.astype(dtypes.numpy_dtype(tensor.dtype)).tobytes()
    strides = contiguous_strides(values.shape)
    return tensor._replace(
        shape=values.shape, strides=strides, offset=0, storage=storage, shared=""
    )


def _mapped(tensor: TensorInput, change: Callable[[Array], Array], dtype: str) -> TensorInput:
    """Returns the same view of a storage whose elements are changed."""
    values = change(dtypes.widen(tensor.storage, tensor.dtype))
    return tensor._replace(dtype=dtype, storage=values.astype(dtypes.numpy_dtype(dtype)).tobytes())


def _cast(tensor: TensorInput, dtype: str) -> TensorInput:
    return tensor if dtype == tensor.dtype else _mapped(tensor, np.asarray, dtype)


def _resized(tensor: TensorInput, shape: Shape) -> TensorInput:
    return _holding(tensor, np.resize(tensor.values(), shape))


def _contiguous(tensor: TensorInput) -> TensorInput:
    return tensor if tensor.is_plain else tensor.contiguous()


def _without_offset(tensor: TensorInput) -> TensorInput:
    start = tensor.offset * dtypes.itemsize(tensor.dtype)
    return tensor._replace(offset=0, storage=tensor.storage[start:]) if start else tensor


def _strides_ignored(tensor: TensorInput) -> TensorInput:
    end = (tensor.offset + math.prod(tensor.shape)) * dtypes.itemsize(tensor.dtype)
    fits = end <= len(tensor.storage)
    return tensor._replace(strides=contiguous_strides(tensor.shape)) if fits else tensor


def _filled(tensor: TensorInput) -> TensorInput:
    if 0 not in tensor.shape:
        return tensor
    return _holding(tensor, np.zeros([size or 1 for size in tensor.shape]))


def _scaled_subnormals(tensor: TensorInput, to_zero: bool) -> TensorInput:
    """Replaces each subnormal by a zero, or else by a multiple of it that is just normal."""
    if dtypes.category(tensor.dtype) != "floating":
        return tensor
    limits = dtypes.finfo(tensor.dtype)
    least, factor = float(limits.smallest_normal), 0 if to_zero else 1 / float(limits.eps)
    if not ((np.abs(values := tensor.values()) < least) & (values != 0)).any():
        return tensor
    return _mapped(tensor, lambda x: np.where(np.abs(x) < least, x * factor, x), tensor.dtype)


def _with_numbers(call: Call, kind: type, change: Callable[[Any], Any]) -> Call:
    """Changes the Python numbers of one type."""
    changed = {name: change(x) for name, x in inputs.numbers(call).items() if type(x) is kind}
    return call._replace(args=call.args | changed)


def _with_floats_for_ints(call: Call) -> Call:
    operands = _dtypes(inputs.operands(call))
    is_floating = operands and all(map(dtypes.is_inexact, operands))
    return _with_numbers(call, int, float) if is_floating else call


def _with_floats_only(call: Call) -> Call:
    has_float = float in map(type, inputs.numbers(call).values())
    return _with_numbers(call, int, float) if has_float else call


def _with_ints_for_bools(call: Call) -> dict[str, Call]:
    """Returns a call for each Python bool, unless the int in its place would promote a tensor."""
    if "bool" in _dtypes(inputs.operands(call)):
        return {}
    return {
        Control.BOOL_ARGUMENT.of(name): call._replace(args=call.args | {name: int(value)})
        for name, value in inputs.numbers(call).items()
        if isinstance(value, bool)
    }


def _with_first_dims(call: Call) -> dict[str, Call]:
    """Returns a call for each dim that is None, which names dim 0 in its place."""
    return {
        Control.NO_DIM.of(name): call._replace(
            args=call.args | {name: [0] if call.signature.by_name[name].is_list else 0}
        )
        for name in inputs.absent_dims(call)
    }


def _with_narrower_numbers(call: Call) -> dict[str, Call]:
    """Rounds the Python floats to the dtype that a backend may keep them in by mistake."""
    used = _dtypes(inputs.operands(call))
    if {*used, call.args.get("dtype")} & set(dtypes.DOUBLE):
        return _with_numbers_in(call, "float32")
    is_half = len(used) == 1 and used <= set(dtypes.HALF)
    return _with_numbers_in(call, used.pop()) if is_half else {}


def _with_numbers_in(call: Call, dtype: str) -> dict[str, Call]:
    """Rounds the Python floats, and in a second call moves them against that rounding.

    The first call alone is no test of an answer that hardly depends on them.
    """
    control = Control.NUMBER_IN_HALF if dtype in dtypes.HALF else Control.NUMBER_IN_SINGLE
    narrow, limits = dtypes.numpy_dtype(dtype).type, dtypes.finfo(dtype)

    def nudged(x: float) -> float:
        # Huge numbers all move one way, or else a short range between two might become vast.
        is_rounded_up = abs(x) < abs(float(narrow(x))) < inputs.HUGE
        size = abs(x) * (1 + (-8 if is_rounded_up else 8) * float(limits.eps))
        return math.copysign(np.clip(size, float(limits.smallest_subnormal), float(limits.max)), x)

    rounded = _with_numbers(call, float, lambda x: x if math.isnan(x) else float(narrow(x)))
    further = _with_numbers(call, float, lambda x: x if x == float(narrow(x)) else nudged(x))
    return {control: rounded, Control.NUMBER_NUDGED: further} if rounded != call else {}


def _finite(call: Call) -> Call:
    def finite(tensor: TensorInput) -> TensorInput:
        if np.isfinite(tensor.values()).all():
            return tensor
        return _mapped(tensor, lambda x: np.where(np.isfinite(x), x, 1), tensor.dtype)

    ones = {name: 1.0 for name, x in inputs.numbers(call).items() if not np.isfinite(complex(x))}
    return _with(call._replace(args=call.args | ones), inputs.operands(call), finite)


def _widened(call: Call, wider: Mapping[str, str]) -> Call:
    operands = inputs.operands(call)
    used = _dtypes(operands or inputs.written(call))
    if not any(dtype in wider for dtype in (*used, call.args.get("dtype"))):
        return call
    if (dtype := call.args.get("dtype", "")) in wider:
        call = call._replace(args=call.args | {"dtype": wider[dtype]})
    if call.hints:
        hints = (hint._replace(dtype=wider.get(hint.dtype, hint.dtype)) for hint in call.hints)
        call = call._replace(hints=tuple(hints))

    def widened(tensor: TensorInput) -> TensorInput:
        return _cast(tensor, wider.get(tensor.dtype, tensor.dtype))

    return _with(call, operands | inputs.written(call), widened).with_cotangents(widened)


def _dtypes(tensors: Mapping[str, TensorInput]) -> set[str]:
    return {tensor.dtype for tensor in tensors.values()}


def _promoted(call: Call, results: Sequence[TensorValue]) -> Call:
    """Gives the operands one dtype: that of the result if it is of the widest one's category."""
    operands = inputs.operands(call)
    present = [dtype for dtype in dtypes.ALL if dtype in _dtypes(operands)]
    if len(present) < 2:
        return call
    common, result = present[-1], results[0].dtype if results else ""
    is_promoted = result in dtypes.ALL and not (call.backward or call.signature.outs)
    if is_promoted and dtypes.category(result) == dtypes.category(common):
        common = result
    return _with(call, operands, lambda tensor: _cast(tensor, common))


def _promoted_for_numbers(call: Call, results: Sequence[TensorValue]) -> Call:
    """Casts the operands to the result's dtype, if it is a Python number that calls for that."""
    operands, result = inputs.operands(call), results[0].dtype if results else ""
    if result not in dtypes.ALL or call.backward or inputs.written(call):
        return call
    numbers = {_CATEGORY_OF_NUMBERS.get(type(each)) for each in inputs.numbers(call).values()}
    is_wider = all(
        dtypes.category(dtype) != dtypes.category(result)
        and dtypes.in_order([dtype, result])[-1] == result
        for dtype in _dtypes(operands)
    )
    if is_wider and dtypes.category(result) in numbers and not call.args.get("dtype"):
        return _with(call, operands, lambda tensor: _cast(tensor, result))
    return call


def _with_real_dtype(call: Call) -> Call:
    """Asks for a real result, where only the `dtype` argument is complex."""
    is_real = _dtypes(dict(call.tensors())).isdisjoint(dtypes.COMPLEX)
    if is_real and call.args.get("dtype") in dtypes.COMPLEX:
        return _widened(call, dict.fromkeys(dtypes.COMPLEX, "float32"))
    return call


def _cast_first(call: Call) -> Call:
    """Casts the operands to the call's `dtype` beforehand, as torch does within the call."""
    dtype = call.args.get("dtype")
    if dtype not in dtypes.ALL or call.backward:
        return call
    real_part = np.asarray if dtype in dtypes.COMPLEX else np.real
    others = {name: t for name, t in inputs.operands(call).items() if t.dtype != dtype}
    return _with(call, others, lambda tensor: _mapped(tensor, real_part, dtype))


def _with_positive_dims(call: Call) -> Call:
    first = next(iter(inputs.inputs(call).values()), None)
    rank = len(first.shape) if first else 0

    def positive(dim: Any) -> Any:
        return dim + rank if isinstance(dim, int) and -rank <= dim < 0 else dim

    names = filter(inputs.DIM_NAMES.fullmatch, call.args)
    dims = {name: trees.mapped(positive, call.args[name]) for name in names}
    return call._replace(args=call.args | dims)


def _with_copies(call: Call) -> Call:
    tensors = dict(call.tensors())
    copies = {name: tensors[x.name] for name, x in call.args.items() if isinstance(x, SameAs)}
    return call._replace(args=call.args | copies).with_tensors(lambda t: t._replace(shared=""))


def _with_outs_of(call: Call, shapes: Sequence[Shape]) -> Call:
    outs = {}
    for parameter, shape in zip(call.signature.outs, shapes, strict=False):
        out = call.args.get(parameter.name)
        fits = math.prod(shape) <= inputs.MOST_ELEMENTS
        if isinstance(out, TensorInput) and out.shape != shape and fits:
            outs[parameter.name] = _holding(out, np.zeros(shape))
    return call._replace(args=call.args | outs)


def _broadcast(call: Call) -> Call:
    operands = inputs.operands(call)
    shape = inputs.common_shape(list(operands.values()))
    if shape is None or math.prod(shape) > inputs.MOST_ELEMENTS:
        return call
    # A device takes an operand from the host only while that operand has no dims.
    smaller = {name: t for name, t in operands.items() if t.shape != shape and not t.on_host}
    return _with(call, smaller, lambda t: _holding(t, np.broadcast_to(t.values(), shape)))


def _batched(call: Call) -> Call:
    """Adds a leading dim of size 1, unless that would change the meaning of a dim argument."""
    first = dict(list(inputs.operands(call).items())[:1])
    if any(map(inputs.DIM_NAMES.fullmatch, call.signature.by_name)):
        return call
    return _with(call, first, lambda t: _resized(t, (1, *t.shape)) if t.shape else t)


def _evenly_divided(call: Call) -> Iterator[tuple[str, Call]]:
    """Yields a call for each integer argument, in which it divides the size along `dim`.

    The size is raised to a multiple of it. If that takes too many elements, it becomes the size.
    """
    tensor, dim = call.args.get("self"), (call.signature.defaults | call.args).get("dim")
    if not (isinstance(tensor, TensorInput) and isinstance(dim, int)):
        return
    if not -len(tensor.shape) <= dim < len(tensor.shape):
        return
    divisor = tensor.shape[dim]
    for name, value in call.args.items():
        is_count = call.signature.by_name[name].type == "int" and isinstance(value, int)
        if is_count and name != "dim" and value > 1 and tensor.shape[dim] % value:
            shape = list(tensor.shape)
            shape[dim] += -shape[dim] % value
            fits = value <= 4096 and math.prod(size or 1 for size in shape) <= 2**20
            change = {"self": _resized(tensor, tuple(shape))} if fits else {name: divisor}
            yield Control.UNEVEN.of(name), call._replace(args=call.args | change)


def _without_options(call: Call) -> dict[str, Call]:
    return {
        Control.WITHOUT.of(name): call._replace(
            args={other: value for other, value in call.args.items() if other != name}
        )
        for name in inputs.options(call)
        if name != "dtype" and not inputs.DIM_NAMES.fullmatch(name)
    }
