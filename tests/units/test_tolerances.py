"""No tolerance lets a gross error pass for a small answer, and none blames noise."""

import json
from math import inf, nan
from types import SimpleNamespace

import numpy as np
import pytest

from opconform.cases.gradient_cases import with_cotangents
from opconform.core import dtypes, wire
from opconform.core.outcome import Outcome, Status, TensorValue
from opconform.core.verdict import Kind
from opconform.judge.elements import Allowance
from opconform.judge.judge import Judge
from opconform.reference.oracle import expect
from opconform.reference.stored import StoredExpectation
from opconform.search.false_alarms import ROUNDING, FalseAlarms
from opconform.workers.host.choice import choose

GROSS = [0, 0.5, 2, -1]  # factors
ROWS = np.array([[1.0, -2, 3, 1.5], [2, 1, -3, 2.5]])


def returned(results, dtype):
    arrays = [np.asarray(each).astype(dtypes.numpy_dtype(dtype)) for each in results]
    tensors = (TensorValue(dtype, array.shape, array.tobytes()) for array in arrays)
    return Outcome(Status.RETURNED, tuple(tensors))


class Trial:
    """A case whose reference is a NumPy function, which is given each tensor as float64.

    For a gradient it also gets the cotangent. `error` is the reference's own, in the case's dtype.
    """

    def __init__(self, load, function, x, dtype, tolerance, error=0):
        self.function, self.dtype = function, dtype
        loaded = load(
            "format: 1\nop: f\nsignature: f(Tensor self) -> Tensor\n"
            + (f"tolerance: {{{tolerance}, reason: r}}\n" if tolerance else "")
            + f"scenarios:\n  s:\n    args: {{self: {{data: {np.asarray(x).tolist()}, "
            + f"dtype: {dtype}}}}}\n"
            + ("" if tolerance else "    gradient: {of: [self], cotangent: expanded}\n")
        )
        case = loaded.plans[0].case({})
        if not tolerance:
            case = case._replace(call=with_cotangents(case.call, returned([x], dtype)))
        self.answers = [each + error for each in self.results(case.call)]
        (self.expectation,) = expect([case], [returned(self.answers, dtype)], self.ask)

    def results(self, call):
        tensors = [call.args["self"], *(call.backward.cotangents if call.backward else ())]
        results = self.function(*(tensor.values() for tensor in tensors))
        return results if isinstance(results, list) else [results]

    def ask(self, calls):
        return {id: returned(self.results(call), "float64") for id, call in calls.items()}

    def passes(self, *results, **settings):
        judgement = Judge(**settings).judge(self.expectation, returned(results, self.dtype))
        assert judgement.verdict in ("match", "diverge")
        return judgement.verdict == "match"


@pytest.mark.parametrize("factor", GROSS)
@pytest.mark.parametrize(
    ("dtype", "size"),
    [("bfloat16", 2**-10), ("float16", 2**-12), ("float32", 1e-9), ("float64", 1e-30)],
)
def test_a_small_gradient_must_be_right(load, dtype, size, factor):
    trial = Trial(load, lambda x, c: x * c * size, ROWS, dtype, "")
    (right,) = trial.answers
    assert trial.passes(right * (1 + dtypes.finfo(dtype).eps.astype(float)))
    assert not trial.passes(right * factor)


def test_a_gradient_is_measured_at_its_own_size(load):
    trial = Trial(load, lambda _, c: c / 256, ROWS, "bfloat16", "")
    assert trial.passes(trial.answers[0] * 1.01)
    assert not trial.passes(trial.answers[0] * 1.06)


def test_one_small_gradient_of_several_must_be_right(load):
    trial = Trial(load, lambda x, c: [x * c, x * c / 4096], ROWS, "bfloat16", "")
    large, small = trial.answers
    assert not trial.passes(large, small * 0)


@pytest.mark.parametrize("tolerance", ["", "ulps: 4, scale: largest", "atol: 0.01"])
@pytest.mark.parametrize("turn", [np.asarray, np.transpose])
def test_a_small_row_or_column_must_be_right(load, tolerance, turn):
    x = turn(ROWS * [[1], [2**-12]])
    trial = Trial(load, lambda x, c=1: x * c, x, "bfloat16", tolerance)
    (right,) = trial.answers
    assert trial.passes(right + turn([[2**-7], [0]]))
    assert not trial.passes(right * turn([[1], [0]]))


@pytest.mark.parametrize("factor", GROSS)
@pytest.mark.parametrize(
    "tolerance",
    ["ulps: 4, scale: '1'", "atol: 0.01", "rtol: 0.01, scale: '1'", "rtol: 2", "ulps: 1000"],
)
def test_no_tolerance_accepts_a_gross_error_in_a_small_result(load, tolerance, factor):
    trial = Trial(load, lambda x: x / 4096, ROWS, "bfloat16", tolerance)
    assert trial.passes(trial.answers[0] * 1.1)
    assert not trial.passes(trial.answers[0] * factor)


def test_a_long_sum_in_a_half_type_is_not_zero(load):
    x = [1024, -1024, 1024, -1016]
    trial = Trial(load, np.sum, x, "bfloat16", "ulps: 1, scale: magnitudes")
    assert trial.passes(9)
    assert not trial.passes(0)


@pytest.mark.parametrize("tolerance", ["", "ulps: 1, own_errors: 4"])
def test_one_element_that_the_reference_gets_wrong_frees_no_other(load, tolerance):
    error = np.array([1e6, 0, 0, 0, 0, 0, 0, 0]).reshape(ROWS.shape)
    trial = Trial(load, lambda x, c=1: x * c / 4096, ROWS, "bfloat16", tolerance, error)
    assert trial.passes(trial.answers[0] + error)
    assert not trial.passes(error)


def test_a_tolerance_of_the_user_is_taken_as_it_is(load):
    trial = Trial(load, lambda x: x / 4096, ROWS, "float32", "ulps: 1")
    assert trial.passes(ROWS * 0, user_tolerance=lambda _: Allowance(0, atol=0.01))


@pytest.mark.parametrize("found", [0, 2e-7, -3e-7])
def test_what_is_left_of_terms_that_cancel_may_be_any_noise(load, found):
    forward = Trial(load, np.sum, [1, 2**-23, -1], "float32", "ulps: 4, scale: magnitudes")
    assert forward.passes(found)
    backward = Trial(load, lambda _, c: c - c.mean(), ROWS, "float32", "", error=1e-8)
    assert backward.passes(np.full(ROWS.shape, found))
    assert not backward.passes(np.full(ROWS.shape, 1e-3))


@pytest.mark.parametrize("adds_in_half", [False, True])
def test_another_order_of_a_half_sum_passes_only_if_the_reference_adds_in_half(load, adds_in_half):
    x = np.tile([32, -32, 0.125], (2, 4, 1))
    error = np.array([[0.0] * 4, [0.125 * adds_in_half, 0, 0, 0]])
    trial = Trial(load, lambda x: x.sum(-1), x, "bfloat16", "ulps: 1, scale: magnitudes", error)
    assert trial.passes(x.sum(-1) + error[::-1] + 0.0625) == adds_in_half
    assert not trial.passes(x.sum(-1) + 1)


def test_a_gradient_that_is_all_noise_is_measured_at_its_noisiest_element(load):
    error = np.array([1e-3, *[1e-4] * 19])
    trial = Trial(load, lambda _, c: c - c.mean(), np.ones(20), "float32", "", error)
    assert trial.passes(np.full(20, 7e-3))
    assert not trial.passes(np.full(20, 0.1))


@pytest.mark.parametrize(
    ("dtype", "tolerance"),
    [("float32", "ulps: 4, scale: self"), ("bfloat16", "ulps: 1, scale: self / 2**14")],
)
def test_a_tail_may_be_zeros_only_if_the_reference_has_lost_digits_there(load, dtype, tolerance):
    x = np.array([[5, -5.2]] * 4)  # as for GELU, whose `1 + erf(x)` cancels far below zero

    def gelu(x):
        return np.where(x > 0, x, -5e-7)

    cancelling = Trial(load, gelu, x, dtype, tolerance, error=(x < 0) * 1e-8)
    assert cancelling.passes(np.maximum(x, 0))
    assert not cancelling.passes(np.minimum(gelu(x), 0))
    assert not Trial(load, gelu, x, dtype, tolerance).passes(np.maximum(x, 0))


def test_noise_in_double_precision_is_not_taken_for_an_answer(load):
    def gradient(x, c):
        return x * ((c + 10) - c - 10 + 2**-49)  # a step of the last digit, whatever `c` is

    trial = Trial(load, gradient, ROWS, "float64", "")
    assert trial.answers[0].all()
    assert trial.passes(ROWS * 0)


def test_the_last_digit_of_the_inputs_excuses_half_of_the_digits_at_most(load):
    steep = Trial(load, lambda x, c: c * np.exp(x), [79.5], "float32", "")
    assert steep.passes(steep.answers[0] * (1 + 1.5e-5))
    wild = Trial(load, lambda x, c: c * np.cos(x), [1e30], "float32", "")
    assert not wild.passes(wild.answers[0] + 0.01)


def test_a_kept_expectation_is_judged_as_a_fresh_one(load):
    trial = Trial(load, lambda x, c: x * c * 1e-30, ROWS, "float64", "")
    fresh = trial.expectation
    packets = wire.encode_call(fresh.case.call), wire.encode_outcome(fresh.outcome)
    trial.expectation = StoredExpectation.of(fresh, *packets, "").expectation
    assert not trial.passes(ROWS * 0)


def identity(x):
    return x


@pytest.mark.parametrize(
    ("function", "x", "tolerance", "found", "is_rounding"),
    [
        (identity, [1.0], "ulps: 4", [1 + 12 * 2**-23], True),
        (identity, [1.0], "ulps: 4", [1 + 40 * 2**-23], False),
        (identity, [1.0, 1e-3], "ulps: 4", [1, 1.001e-3], False),
        (identity, [1e-9], "ulps: 4, scale: '1'", [0], False),
        (identity, [1e-9], "ulps: 4, scale: '1'", [0.5e-9], False),
        (identity, [1.0], "ulps: 4", [nan], False),
        (identity, [1.0], "ulps: 4", [inf], False),
        (np.exp, [80.0], "ulps: 1", np.exp([80.00003]), True),  # the input's last digit
        (np.exp, [80.0], "ulps: 1", np.exp([80.001]), False),
        (np.arccos, [1.0], "ulps: 1", [nan], True),  # at the end of the domain
        (np.arccos, [1.0], "ulps: 1", [3e-4], True),
        (np.arccos, [1.0], "ulps: 1", [0.5], False),
        (np.exp, [89.0], "ulps: 1", [0], False),  # float32 overflows, and float64 does not
        (np.exp, [89.0], "ulps: 1", [-inf], False),
        (np.exp, [89.0], "ulps: 1", [1e30], False),
        (lambda x: 1 / (1 - x), [1.0], "ulps: 1", [1e7], True),  # at a pole
        (lambda x: 1 / (1 - x), [1.0], "ulps: 1", [0], False),
    ],
)
def test_a_search_doubts_rounding_and_nothing_more(
    load, function, x, tolerance, found, is_rounding
):
    trial = Trial(load, function, x, "float32", tolerance)
    assert not trial.passes(found)

    class Reference:
        def run(self, _op, packets):
            text, data = wire.unpack(packets[0])
            return list(trial.ask({"": wire.decode_call(json.loads(text), data)}).values())

    doubts = FalseAlarms(SimpleNamespace(reference=choose("numpy", {})), Reference(), Judge())
    result = SimpleNamespace(kinds=[Kind.VALUE])
    doubt = doubts.of(trial.expectation, result, returned([found], "float32"))
    assert doubt == (ROUNDING if is_rounding else "")
