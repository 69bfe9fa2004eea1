from math import inf, nan

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from opconform.core import dtypes
from opconform.core.call import contiguous_strides
from opconform.core.outcome import Outcome, Status, TensorValue
from opconform.core.verdict import Kind
from opconform.judge.elements import Allowance, compare_elements
from opconform.judge.judge import Judge
from opconform.reference.oracle import expect
from opconform.spec.data.dtype_values import next_up

RAISED = Outcome(Status.RAISED, message="no")
LACKING = Outcome(Status.UNSUPPORTED)


def tensor(data, dtype="float32", **facts):
    array = np.array(data, dtypes.numpy_dtype(dtype))
    plain = TensorValue(
        dtype, array.shape, array.tobytes(), contiguous_strides(array.shape), 0, "cpu", ""
    )
    return plain._replace(**facts)


def returned(*results, **effects):
    return Outcome(Status.RETURNED, results, **effects)


@pytest.fixture
def judge(load):
    def judge(reference, candidate, scenario="", spec="", precise=None, **settings):
        loaded = load(
            f"format: 1\nop: f\nsignature: f(Tensor self) -> Tensor\n{spec}\n"
            f"scenarios:\n  s:\n    args: {{self: {{data: [1, 2]}}}}\n    {scenario}"
        )
        outcomes = [x if isinstance(x, Outcome) else returned(x) for x in (reference, candidate)]
        (expectation,) = expect(
            [loaded.plans[0].case({})],
            outcomes[:1],
            lambda calls: dict.fromkeys(calls, returned(precise) if precise else RAISED),
        )
        judged = Judge(**settings).judge(expectation, outcomes[1])
        kinds = {d.kind for d in judged.differences} if judged.verdict == "diverge" else ()
        return "+".join(sorted(kinds)) or judged.verdict

    return judge


ONE, SQUARE = tensor([1.0]), tensor([[1, 2], [3, 4]])


@pytest.mark.parametrize(
    ("reference", "candidate", "expected"),
    [
        (tensor([nan]), tensor([-nan]), "match"),
        (ONE, tensor([next_up(1, "float32")]), "value"),
        (tensor([0.0]), tensor([-0.0]), "signed_zero"),
        (0.0, -0.0, "signed_zero"),
        (tensor([complex(1, nan)], "complex64"), tensor([complex(nan, 1)], "complex64"), "value"),
        (tensor([0.1]), tensor([0.1], "float64"), "dtype"),
        (tensor([0.1]), tensor([0.2], "float64"), "dtype+value"),
        (tensor([2**53 + 1], "int64"), tensor([2**53], "float64"), "dtype+value"),
        (True, tensor(True, "bool"), "match"),
        (3, tensor(3, "int32"), "match"),
        (True, 1, "dtype"),
        (True, tensor([True], "bool"), "shape"),
        (SQUARE, tensor([1, 2, 3, 4]), "shape"),
        (SQUARE, SQUARE._replace(strides=(1, 2)), "stride"),
        (ONE, ONE._replace(strides=(7,)), "match"),
        (SQUARE, SQUARE._replace(strides=None, alias=None), "match"),
        (ONE._replace(alias="self"), ONE, "alias"),
        (ONE._replace(alias="self"), ONE._replace(alias="self", offset=1), "stride"),
        (tensor([], alias="self"), tensor([]), "match"),
        (ONE, ONE._replace(device="meta", data=None), "device"),
        (returned(ONE, ONE), returned(ONE), "count"),
        (ONE, returned(ONE, changed=(("self", tensor([1, 3])),)), "mutation"),
        (ONE, returned(ONE, overrun=("self",)), "mutation"),
        (ONE, RAISED, "rejects_valid"),
        (ONE, LACKING, "unsupported"),
        (ONE, Outcome(Status.RAISED, message="NotImplementedError: no int8"), "unsupported"),
        (RAISED, ONE, "invalid"),
        (Outcome(Status.CRASH), ONE, "invalid"),
    ],
)
def test_kinds(judge, reference, candidate, expected):
    assert judge(reference, candidate) == expected


def test_the_spec_is_the_third_party(judge):
    assert judge(RAISED, Outcome(Status.RAISED, message="other words"), "raises: why") == "match"
    assert judge(RAISED, ONE, "raises: why") == "accepts_invalid"
    assert judge(ONE, ONE, "raises: why") == "invalid"
    assert judge(ONE, tensor([2.0]), "expect: [2]") == "invalid"
    assert judge(LACKING, tensor([2.0]), "expect: [2]") == "match"
    assert judge(LACKING, ONE, "expect: [2]") == "value"
    assert judge(LACKING, ONE) == "unsupported"


def test_laws_judge_what_is_unspecified(judge):
    spec = "laws: {positive: all(out > 0)}\nunspecified: {kind: value, reason: random}"
    assert judge(ONE, tensor([5.0]), spec=spec) == "match"
    assert judge(ONE, tensor([-5.0]), spec=spec) == "law"
    assert judge(tensor([-5.0]), ONE, spec=spec) == "invalid"


def test_a_mask_exempts_only_its_elements(judge):
    spec = "unspecified: {kind: value, where: self == 2, reason: open}"
    assert judge(tensor([1, 1]), tensor([1, 9]), spec=spec) == "match"
    assert judge(tensor([1, 1]), tensor([9, 1]), spec=spec) == "value"


def test_a_mask_leaves_nothing_open_in_a_result_that_it_does_not_fit(judge):
    spec = "unspecified: {kind: value, where: self == 2, reason: open}"
    assert judge(tensor(1), tensor(9), spec=spec) == "value"
    assert judge(tensor([1, 1, 1]), tensor([1, 9, 1]), spec=spec) == "value"


def test_tolerances(judge):
    spec = "tolerance: {ulps: 2, reason: rounding}"
    two, three, far = (tensor([next_up(1, "float32", steps)]) for steps in (2, 3, 50))
    assert judge(ONE, two, spec=spec) == "match"
    assert judge(ONE, three, spec=spec) == "value"
    assert judge(ONE, far, spec=spec, precise=tensor([1 + 49 * 2**-23], "float64")) == "match"
    assert judge(ONE, far, spec=spec.replace("2,", "2, scale: '32',")) == "match"
    assert judge(tensor([inf]), tensor([3e38]), spec=spec) == "value"
    assert judge(tensor([2**40], "int64"), tensor([2**40 + 1], "int64"), spec=spec) == "value"


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_atol_applies_at_zero(judge, dtype):
    spec = "tolerance: {atol: 1.0e-6, reason: rounding}"
    zero = tensor([0, 1], dtype)
    assert judge(zero, tensor([1e-7, 1], dtype), spec=spec) == "match"
    assert judge(zero, tensor([1e-5, 1], dtype), spec=spec) == "value"


def test_ignored_kinds_and_other_devices(judge):
    assert judge(ONE, tensor([2], "int8"), ignore=(Kind.DTYPE,)) == "value"
    assert judge(ONE, ONE._replace(device="cuda"), devices=("cpu", "cuda")) == "match"
    assert judge(ONE, ONE, devices=("cpu", "cuda")) == "device"


@given(st.sampled_from(dtypes.FLOATING), st.floats(0, 1000), st.integers(0, 6), st.integers(0, 6))
def test_an_allowance_admits_exactly_so_many_neighbours(dtype, value, steps, ulps):
    # Downwards from a power of two the gaps halve, so start above and stay in its binade.
    low, high = next_up(value, dtype, 0), next_up(value, dtype, steps)
    if np.frexp(low)[1] == np.frexp(high)[1]:
        mismatch = compare_elements(np.array([low]), np.array([high]), dtype, Allowance(ulps))
        assert mismatch.values.any() == (steps > ulps)


@given(st.lists(st.tuples(st.floats(width=32), st.floats(width=32)), min_size=1))
def test_exact_comparison_is_equality_of_text(pairs):
    first, second = np.array(pairs).T
    mismatch = compare_elements(first, second, "float32", None)
    assert (mismatch.values | mismatch.zeros).tolist() == [repr(a) != repr(b) for a, b in pairs]
