"""Titles that were once false or vague, each from a small backend that has the real fault."""

import json
import math
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from opconform.core import wire
from opconform.core.call import TensorInput, contiguous_strides
from opconform.core.outcome import Outcome, Status, TensorValue
from opconform.core.results import Run
from opconform.diagnose.causes import causes
from opconform.diagnose.controls import FailingCase, with_controls
from opconform.diagnose.evidence import case_result
from opconform.diagnose.findings import findings
from opconform.diagnose.messages import first_sentence
from opconform.judge.judge import Judge
from opconform.reference.oracle import expect
from opconform.reference.stored import StoredExpectation


class Backend:
    """Calls a function of NumPy arrays. A ValueError is a refusal."""

    def __init__(self, function):
        self.function = function

    def answer(self, call):
        args = {
            name: x.view(np.frombuffer(x.storage, x.dtype)).copy("K")
            if type(x) is TensorInput
            else x
            for name, x in call.args.items()
        }
        try:
            made = self.function(args.pop("self"), **args)
        except ValueError as error:
            return Outcome(Status.RAISED, message=f"ValueError: {error}")
        alias = "out" if made is args.get("out") else ""
        changed = (("out", value_of(args["out"])),) if "out" in args else ()
        return Outcome(Status.RETURNED, (value_of(np.asarray(made), alias),), changed)

    def run_packed(self, _name, packets, under):
        unpacked = map(wire.unpack, packets)
        calls = (wire.decode_call(json.loads(bytes(text)), data) for text, data in unpacked)
        return [wire.encode_outcome(self.answer(call)) for call in calls]


def value_of(x, alias=""):
    return TensorValue(
        x.dtype.name, x.shape, x.tobytes(), contiguous_strides(x.shape), 0, "cpu", alias
    )


@pytest.fixture
def causes_of(load):
    def causes_of(signatures, scenarios, reference, candidate, op="f"):
        head = f"format: 1\nop: {op}\nsignature: {json.dumps(signatures)}\nscenarios:\n"
        plans = load(head + "".join(f"  {k}: {{{v}}}\n" for k, v in scenarios.items())).plans
        run, backend = (
            Run(None, Path(), scenarios={p.id: p.info for p in plans}),
            Backend(candidate),
        )
        for case in (case for plan in plans for case in plan.cases(plan.points())):
            expected, outcome = Backend(reference).answer(case.call), backend.answer(case.call)
            (expectation,) = expect([case], [expected], lambda calls: {})
            packets = wire.encode_call(case.call), wire.encode_outcome(expected)
            stored = StoredExpectation.of(expectation, *packets, "")
            result = case_result(stored, Judge().judge(expectation, outcome), outcome)
            failing = FailingCase(case.call, expectation, outcome, result)
            run.cases += with_controls([failing], backend, Judge())
        return causes(findings(run))

    return causes_of


def titles(found):
    return [cause.title for cause in found]


def written(x, out):
    out[...] = -x
    return out


@pytest.mark.parametrize(
    ("candidate", "title"),
    [
        (lambda x, out: written(x, out).copy(), "f: another tensor is returned in place of `out`"),
        (lambda x, out: -x, "f: `out` is not written"),
    ],
)
def test_out_is_called_unwritten_only_if_it_is(causes_of, candidate, title):
    signature = ["f.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"]
    scenarios = {"s": "args: {self: {data: [1.5, 2]}, out: {data: [7.0, 7]}}"}
    assert titles(causes_of(signature, scenarios, written, candidate)) == [title]


def test_what_holds_for_bool_alone_is_not_said_of_integers(causes_of):
    scenarios = {"s": "matrix: {dtype: [bool, int8]}, args: {self: {data: [1], dtype: $dtype}}"}
    found = causes_of(
        ["f(Tensor self) -> Tensor"],
        scenarios,
        lambda x: x.astype("float32"),
        lambda x: x if x.dtype == bool else x.astype("float32"),
    )
    assert titles(found) == ["f: bool inputs are not promoted to float32"]


def test_a_failure_that_needs_the_dtype_argument_says_so(causes_of):
    scenarios = {"s": "args: {self: {data: [1.5, 2.5], dtype: float16}, dtype: int16}"}
    found = causes_of(
        ["f(Tensor self, ScalarType? dtype=None) -> Tensor"],
        scenarios,
        lambda x, dtype: x.astype(dtype).sum(dtype=dtype),
        lambda x, dtype: x.sum().astype(dtype),
    )
    assert titles(found) == ["f: wrong values when `dtype` is not that of the input"]


@pytest.mark.parametrize(
    ("is_zero", "title"),
    [
        (lambda x: abs(x) < 1e-15, "f: True is returned where False is due, for subnormals"),
        (lambda x: abs(x) < np.finfo(x.dtype).tiny, "f: subnormals are flushed to zero"),
    ],
)
def test_a_slack_is_told_from_flushed_subnormals(causes_of, is_zero, title):
    scenarios = {"s": "args: {self: {data: [1.0e-40]}}"}
    found = causes_of(["f(Tensor self) -> Tensor"], scenarios, lambda x: x == 0, is_zero)
    assert titles(found) == [title]


def test_numbers_that_go_through_float32_are_one_cause(causes_of):
    matrix = "matrix: {x: [0.1, 1.0e+60, 1.0e-60]}"
    scenarios = {"s": f"{matrix}, args: {{self: {{data: [1.0], dtype: float64}}, other: $x}}"}
    found = causes_of(
        ["f(Tensor self, Scalar other) -> Tensor"],
        scenarios,
        lambda x, other: x * other,
        lambda x, other: x * np.float32(other),
    )
    assert [(each.title, len(each.cases)) for each in found] == [
        ("f: a Python float is rounded to float32, even for a float64 result", 3)
    ]


def test_bounds_that_must_be_numbers_are_one_cause(causes_of):
    def with_a_number(x, min):
        if np.size(min) != 1:
            raise ValueError(f"a bound has {np.size(min)} elements")
        return np.maximum(x, np.ravel(min)[0]).astype(x.dtype)

    scenarios = {
        "numbers": "matrix: {n: [1, 2, 3]}, args: {self: {shape: [$n]}, min: 0.5}",
        "tensors": "matrix: {n: [0, 2, 3, 4]}, args: {self: {shape: [$n]}, min: {shape: [$n]}}",
        "empty_rows": "args: {self: {shape: [0, 2]}, min: {shape: [2]}}",
        "broadcast": "args: {self: {shape: [2]}, min: {shape: [1, 1]}}",
        "promoted": "args: {self: {shape: [2]}, min: {shape: [1], dtype: float64}}",
    }
    signatures = ["f(Tensor self, Scalar min) -> Tensor", "f.T(Tensor self, Tensor min) -> Tensor"]
    found = causes_of(signatures, scenarios, lambda x, min: np.maximum(x, min), with_a_number)
    assert titles(found) == [
        "f: most calls with a tensor as `min` are refused, and some of the rest give a wrong result"
    ]


def test_two_messages_with_one_title_are_one_cause(causes_of):
    def evenly(x, chunks, dim):
        if len(x) % chunks:
            raise ValueError("too many" if chunks > len(x) else "uneven")
        return x

    scenarios = {"s": "matrix: {n: [2, 5]}, args: {self: {shape: [3]}, chunks: $n, dim: 0}"}
    signature = ["f(Tensor self, int chunks, int dim) -> Tensor"]
    found = causes_of(signature, scenarios, lambda x, **_: x, evenly)
    assert titles(found) == ["f: valid calls are refused when the size is not a multiple of chunks"]


def test_a_lost_nan_outranks_a_number_that_the_dtype_cannot_hold(causes_of):
    scenarios = {
        "large": "args: {self: {data: [0.25], dtype: float16}, other: 131072.0}",
        "nan": "args: {self: {data: [.nan]}, other: 1}",
    }
    found = causes_of(
        ["f(Tensor self, Scalar other) -> Tensor"],
        scenarios,
        lambda x, other: (x.astype("float64") * other).astype(x.dtype),
        lambda x, other: np.nan_to_num(x) * x.dtype.type(other),
    )
    assert [cause.harm.tier.name for cause in found] == ["WRONG", "EXTREME"]
    assert found[0].title == "f: NaN is not propagated"
    assert found[1].title.startswith("f: a Python number is rounded to the tensor's half-precision")


def test_a_users_operator_counts_as_common_and_a_bundled_program_does_not(causes_of):
    def reach(op):
        signatures, scenarios = (
            [f"{op}(Tensor self) -> Tensor"],
            {"one": "args: {self: {data: [1.0]}}"},
        )
        (cause,) = causes_of(signatures, scenarios, np.exp, np.sin, op)
        return cause.harm.reach

    assert reach("mine::f") > reach("programs::f") == reach("f")


def refusing(kind):
    def function(x, other):
        if kind(x, other):
            raise ValueError("Check failed (a == b)")
        return x + other

    return function


def saturating(x, other):
    exact = x.astype("float64") + other
    return (exact.clip(-128, 127) if x.dtype == "int8" else exact).astype(x.dtype)


WITH_A_NUMBER = "f(Tensor self, Scalar other) -> Tensor"
CHANNELS_LAST = "{shape: [1, 2, 2, 2], layout: channels_last}"
# fmt: off
ONE_CALL = [
    ("{data: [1], dtype: int64}", 2.5, refusing(lambda x, _: x.dtype.kind == "i"),
     "a Python number is refused where it would promote the tensor's dtype"),
    ("{data: [1.5]}", "true", refusing(lambda _, n: n is True),
     "a Python bool is refused as a number"),
    ("{data: [1.5]}", 2, refusing(lambda _, n: type(n) is int),
     "a Python int is refused beside a floating tensor"),
    ("{data: [1.5]}", "1+2j", refusing(lambda _, n: type(n) is complex),
     "a complex Python number is refused"),
    ("{data: [1.5], dtype: complex64}", "1+2j", lambda x, other: x + other.real,
     "the imaginary part of a Python number is ignored"),
    ("{data: [100, 1], dtype: int8}", 50, saturating,
     "wrong values for results that overflow in int8"),
    ("{data: [1.5]}", ".nan", lambda x, other: np.fmax(x, other),
     "a Python number that is NaN is not propagated,"
     " as in `f(float32[1]{1.5}, other=nan)`: 1.5, not nan"),
    ("{data: [-50, 2]}", 1, lambda x, other: np.maximum(x, -9) + other,
     "wrong values for some large negative inputs,"
     " as in `f(float32[2]{-50.0, 2.0}, other=1)`: -8.0, not -49.0"),
    ("{data: [0.0, 2]}", 1, lambda x, other: x + other + (x == 0),
     "wrong values where `self` is 0, as in `f(float32[2]{0.0, 2.0}, other=1)`: 2.0, not 1.0"),
    ("{data: [1.5]}", 1.0e+30, lambda x, other: x[:0],
     "the result is empty for huge values as `other`"),
    ("{shape: [1, 1]}", 1, lambda x, other: x[0] + other, "the result has too few dims"),
    (CHANNELS_LAST, 1, lambda x, other: x + other + (not x.flags.c_contiguous),
     "wrong values when an input is channels-last"),
]
# fmt: on


@pytest.mark.parametrize(("tensor", "number", "candidate", "title"), ONE_CALL)
def test_a_title_names_what_a_control_or_the_wrong_elements_show(
    causes_of, tensor, number, candidate, title
):
    scenarios = {"s": f"args: {{self: {tensor}, other: {number}}}"}
    found = causes_of([WITH_A_NUMBER], scenarios, lambda x, other: x + other, candidate)
    assert titles(found) == [f"f: {title}"]


def test_an_answer_that_ignores_a_number_is_not_said_to_round_it(causes_of):
    scenarios = {"s": "args: {self: {data: [1.0], dtype: float64}, other: 0.1}"}
    found = causes_of(
        [WITH_A_NUMBER], scenarios, lambda x, other: x + other, lambda x, other: x * 9
    )
    assert titles(found) == ["f: wrong values, as in `f(float64[1]{1.0}, other=0.1)`: 9.0, not 1.1"]


def test_an_error_in_float16_is_not_blamed_on_a_number_that_hardly_counts(causes_of):
    scenarios = {"s": "args: {self: {data: [1.0], dtype: float16}, other: 1.0e-5}"}
    found = causes_of(
        [WITH_A_NUMBER],
        scenarios,
        lambda x, other: x + other,
        lambda x, other: x + other + (x.itemsize == 2),
    )
    assert titles(found) == ["f: wrong values in float16"]


def test_one_message_for_several_promotions_is_one_cause(causes_of):
    scenarios = {
        "int": "args: {self: {data: [1.5]}, other: 2}",
        "float": "args: {self: {data: [1], dtype: int64}, other: 2.5}",
    }
    candidate = refusing(lambda x, other: (x.dtype.kind == "f") != (type(other) is float))
    found = causes_of([WITH_A_NUMBER], scenarios, lambda x, other: x + other, candidate)
    assert titles(found) == ['f: valid calls are refused: "Check failed (a == b)"']


def test_a_refusal_that_gives_way_to_another_joins_the_cause_with_its_trigger(causes_of):
    def candidate(x, other):
        if type(other) is complex or x.dtype == "int8":
            raise ValueError("no" if type(other) is not complex else ["odd", "bad"][x.size - 1])
        return x + other

    scenarios = {
        "cured": "args: {self: {data: [1.5], dtype: complex64}, other: 1+2j}",
        "uncured": "args: {self: {data: [1, 2], dtype: int8}, other: 1+2j}",
    }
    found = causes_of([WITH_A_NUMBER], scenarios, lambda x, other: x + other, candidate)
    assert titles(found) == ["f: a complex Python number is refused"]


def test_a_drawn_call_is_hinted_at_by_its_arguments(causes_of):
    signature = ["f(Tensor self, str mode, int by=1) -> Tensor"]
    scenarios = {"search": "args: {self: {data: [1.5]}, mode: up, by: 2}"}
    found = causes_of(signature, scenarios, lambda x, **_: x, lambda x, mode, by=1: x + by)
    assert titles(found)[0].startswith("f: wrong values, seen with `mode=up` and `by`, as in `f(")


def test_the_scenario_is_named_if_the_example_is_too_long(causes_of):
    scenarios = {"s": "args: {self: {shape: [9], dtype: float64}, other: 1}"}
    found = causes_of([WITH_A_NUMBER], scenarios, lambda x, other: x, lambda x, other: x * 7)
    assert titles(found) == ["f: wrong values, as in `s`"]


def counted(start, end, step, real=float):
    return np.zeros(math.ceil((real(end) - real(start)) / real(step)), "float32")


RANGE = ["f(Scalar self, Scalar end, Scalar step) -> Tensor"]
ROUNDED = "the shape is wrong, since Python floats are rounded to float32"


@pytest.mark.parametrize(
    ("candidate", "claim"),
    [
        (partial(counted, real=lambda x: float(np.float32(x))), ROUNDED),
        (lambda *args, **more: counted(*args, **more)[1:], "the result is one element too short"),
    ],
)
def test_a_length_is_blamed_on_rounding_only_if_it_follows_that(causes_of, candidate, claim):
    scenarios = {"a": "args: {self: 0, end: 2.1, step: 0.3}"}
    scenarios |= {"b": "args: {self: 0, end: 2, step: 0.5}"}
    (title,) = titles(causes_of(RANGE, scenarios, counted, candidate))
    assert title.startswith(f"f: {claim}")


def test_a_quotient_with_a_rounded_number_is_told_from_other_wrong_ones(causes_of):
    scenarios = {"s": "args: {self: {data: [1.0], dtype: float64}, other: 0.1}"}
    found = causes_of(
        [WITH_A_NUMBER],
        scenarios,
        lambda x, other: np.trunc(x / other),
        lambda x, other: np.trunc(x / np.float32(other)),
    )
    assert titles(found) == ["f: a Python float is rounded to float32, even for a float64 result"]


def test_the_bool_that_changes_the_dtype_is_named(causes_of):
    found = causes_of(
        RANGE,
        {"s": "args: {self: false, end: 3, step: true}"},
        lambda start, **_: np.zeros(3, "int64"),
        lambda start, **_: np.zeros(3, type(start)),
    )
    assert titles(found) == [
        "f: with no dtype given, the result is bool, not int64, when `self` is a bool"
    ]


def refusing_if(is_refused):
    def function(x, **args):
        if is_refused(**args):
            raise ValueError("no")
        return x

    return function


# fmt: off
ARGUMENTS = [
    ("int[]? dim", "dim: null", lambda dim: dim is None,
     "valid calls are refused when `dim` is None"),
    ("Scalar min, Scalar max", "min: 0, max: 1.5", lambda min, max: type(min) is not type(max),
     "a Python int is refused beside a Python float, as in `f(float32[1]{1.0}, min=0, max=1.5)`"),
]
# fmt: on


@pytest.mark.parametrize(("parameters", "args", "is_refused", "title"), ARGUMENTS)
def test_a_refusal_names_the_arguments_that_bring_it(
    causes_of, parameters, args, is_refused, title
):
    scenarios = {"s": f"args: {{self: {{data: [1.0]}}, {args}}}"}
    signature = [f"f(Tensor self, {parameters}) -> Tensor"]
    found = causes_of(signature, scenarios, lambda x, **_: x, refusing_if(is_refused))
    assert titles(found) == [f"f: {title}"]


def test_an_argument_that_fails_in_one_overload_names_it(causes_of):
    signatures = [
        f"f.{kind}(Tensor self, {kind} other, Scalar by=1) -> Tensor"
        for kind in ("Scalar", "Tensor")
    ]
    scenarios = {
        name: f"matrix: {{by: [2, 3]}}, args: {{self: {{data: [1]}}, other: {other}, by: $by}}"
        for name, other in {"number": 1.5, "tensor": "{data: [1]}"}.items()
    }
    candidate = refusing_if(lambda other, by=1: by != 1 and type(other) is float)
    assert titles(causes_of(signatures, scenarios, lambda x, **_: x, candidate)) == [
        "f: valid calls are refused in the overload `Scalar` when `by` is given"
    ]


WITH_A_TENSOR = ["f(Tensor self, Tensor other) -> Tensor"]


@pytest.mark.parametrize(
    ("dtype", "due", "found", "partner"),
    [
        ("float32", "float32", "float64", "a 0-d tensor"),
        ("int32", "float64", "int32", "tensors of different dtypes"),
    ],
)
def test_a_0d_tensor_is_blamed_only_if_torch_sets_it_apart(causes_of, dtype, due, found, partner):
    args = f"self: {{data: [1], dtype: {dtype}}}, other: {{data: 2, dtype: float64}}"
    (title,) = titles(
        causes_of(
            WITH_A_TENSOR,
            {"s": f"args: {{{args}}}"},
            lambda x, other: x.astype(due),
            lambda x, other: x.astype(found),
        )
    )
    assert title.startswith(f"f: some calls with {partner} are promoted to another dtype, as in")
    assert title.endswith(f"{found}, not {due}")


def test_a_huge_value_is_not_blamed_where_promoting_cures_the_only_case(causes_of):
    args = "self: {data: [1.0]}, other: {data: [32767], dtype: int16}"
    (title,) = titles(
        causes_of(
            WITH_A_TENSOR,
            {"s": f"args: {{{args}}}"},
            lambda x, other: x + other,
            lambda x, other: x + other * (other.dtype == x.dtype),
        )
    )
    assert title.startswith("f: wrong values when operands differ in dtype, as in `f(")


def test_a_failure_in_one_rare_dtype_has_its_example(causes_of):
    scenarios = {
        "common": f"matrix: {{n: {list(range(10))}}}, args: {{self: {{data: [1.5]}}, other: $n}}",
        "rare": "args: {self: {data: [1], dtype: uint16}, other: 1}",
    }
    found = causes_of(
        [WITH_A_NUMBER], scenarios, lambda x, other: x, lambda x, other: x[: x.itemsize // 4]
    )
    assert titles(found) == [
        "f: the result is empty, as in `f(uint16[1]{1}, other=1)`: shape [0], not [1]"
    ]


def test_operands_that_are_neither_promoted_nor_broadcast_are_one_cause(causes_of):
    others = {"mixed": "[2], dtype: float16", "broadcast": "[1]", "both": "[1], dtype: float16"}
    scenarios = {
        name: f"args: {{self: {{shape: [2]}}, other: {{shape: {other}}}}}"
        for name, other in others.items()
    }
    found = causes_of(
        WITH_A_TENSOR,
        scenarios,
        lambda x, other: x + other,
        lambda x, other: x + other + 7 * x * ((x.dtype, x.shape) != (other.dtype, other.shape)),
    )
    assert titles(found) == ["f: wrong values when operands differ in dtype or are broadcast"]


# fmt: off
MESSAGES = [
    ("RuntimeError: Non-zero status code returned while running Range node. Status Message: No!",
     "No!"),
    ("TypeError: f() takes 2 arguments\n\nWhile executing %result : [num_users=1] = call",
     "f() takes 2 arguments"),
    ("TypeError: f() takes 2 arguments While executing %result", "f() takes 2 arguments"),
    ("ExportError: Failed to export. This is step 1/3.\n<class 'ValueError'>: rank 9 is too high",
     "rank 9 is too high"),
    ("Failed: backend='mine' raised:\nValueError: rank 9 is too high", "rank 9 is too high"),
    ('Fail: In Node, ("n_4", Reshape, "", -1) : () , Error Node (n_4)\'s input is gone',
     "in Reshape, input is gone"),
    ("Fail: Op (TopK) [ShapeInferenceError] Invalid axis", "in TopK, Invalid axis"),
    ("[a.h:4] Check failed (f(x)): Dimension 0 is out of range. Sorry.; [b.cpp:5] Check failed (g)",
     "Dimension 0 is out of range"),
    ("[a.cpp:3] dtype is 10; [a.cpp:4] Check failed (f(x)); [b.cpp:5] Check failed (g)",
     "Check failed (f(x))"),
    ("PassError: The pass <ir.passes.Folding object at 0x7f38> broke", "The pass Folding broke"),
]
# fmt: on


@pytest.mark.parametrize(("message", "quoted"), MESSAGES)
def test_a_quote_leaves_out_the_words_around_an_error(message, quoted):
    assert first_sentence(message) == quoted
