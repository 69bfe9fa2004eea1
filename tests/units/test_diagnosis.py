"""Tables from a call and two outcomes to a diagnosis, a title, a harm, findings and causes.

The backends are functions of NumPy arrays, and no worker is started.
"""

import json
from pathlib import Path

import numpy as np
import pytest

from opconform.core import wire
from opconform.core.call import contiguous_strides
from opconform.core.outcome import Outcome, Status, TensorValue
from opconform.core.results import Run
from opconform.core.results_reader import read_run
from opconform.diagnose.causes import causes
from opconform.diagnose.controls import FailingCase, with_controls
from opconform.diagnose.evidence import case_result
from opconform.diagnose.findings import findings
from opconform.judge.judge import Judge
from opconform.reference.oracle import expect
from opconform.reference.stored import StoredExpectation

PLAIN = "args: {self: {data: [1.5, 2.5, 3.5]}}"
INVALID = f"{PLAIN}, raises: a rule is broken"
CRASH = Outcome(Status.CRASH, message="killed by SIGSEGV\nin frame 3")
HANG = Outcome(Status.TIMEOUT, message="no answer in 20 s")


def refusal(message):
    return Outcome(Status.RAISED, message=message)


class Backend:
    """Answers each call with what its function makes of `self`, which may be an outcome."""

    def __init__(self, function):
        self.function = function

    def answer(self, call):
        tensor = call.args["self"]
        made = self.function(tensor.view(np.frombuffer(tensor.storage, tensor.dtype)))
        if isinstance(made, Outcome):
            return made
        made = np.asarray(made)
        strides = contiguous_strides(made.shape)
        value = TensorValue(made.dtype.name, made.shape, made.tobytes(), strides, 0, "cpu", "")
        return Outcome(Status.RETURNED, (value,))

    def run_packed(self, _name, packets, under):
        unpacked = map(wire.unpack, packets)
        calls = (wire.decode_call(json.loads(bytes(text)), data) for text, data in unpacked)
        return [wire.encode_outcome(self.answer(call)) for call in calls]


@pytest.fixture
def results(load):
    def results(scenario, candidate, reference=np.negative, op="f"):
        (plan,) = load(
            f"format: 1\nop: {op}\nsignature: {op}(Tensor self) -> Tensor\n"
            f"scenarios:\n  s: {{{scenario}}}\n"
        ).plans
        points = [{}]
        for axis, labels in plan.axes.items():
            points = [point | {axis: label} for point in points for label in labels]
        return [
            judged(plan.case(point), Backend(candidate), Backend(reference)) for point in points
        ]

    return results


def judged(case, candidate, reference):
    expected = refusal("RuntimeError: no") if case.checks.refusal else reference.answer(case.call)
    (expectation,) = expect([case], [expected], lambda calls: {})
    packets = wire.encode_call(case.call), wire.encode_outcome(expected)
    stored, outcome = StoredExpectation.of(expectation, *packets, ""), candidate.answer(case.call)
    result = case_result(stored, Judge().judge(expectation, outcome), outcome)
    if not result.verdict.fails:
        return result
    failing = FailingCase(case.call, expectation, outcome, result)
    return next(with_controls([failing], candidate, Judge()))


def findings_in(cases):
    return findings(Run(None, Path(), sorted(cases, key=lambda case: case.id)))


def data(values, dtype="float32"):
    return f"args: {{self: {{data: {values}, dtype: {dtype}}}}}"


def through(dtype):
    return lambda x: -x.astype(dtype).astype(x.dtype)


def ignoring_strides(x):
    return -x.ravel(order="K").reshape(x.shape)


# fmt: off
ONE_CALL = [
    (PLAIN, lambda x: x * 7, "value other", "wrong values, as in `s`", "wrong"),
    (PLAIN, lambda x: x, "value other", "results have the wrong sign", "wrong"),
    (PLAIN, lambda x: x * np.nan, "value other", "NaN is returned where a number is due", "wrong"),
    (PLAIN, lambda x: x * 0, "value other", "0 is returned where other numbers are due", "wrong"),
    (data([1.0e-5, 1]), lambda x: -x.round(),
     "value other", "small results underflow to 0", "wrong"),
    (data([1.0e-5, 1]), lambda x: -x - 1e-8,
     "value other", "results near 0 are inexact", "slight"),
    (PLAIN, lambda x: -np.nextafter(x, 9),
     "value rounding", "the last digits are off in float32", "slight"),
    (data([100, 3], "int8"), lambda x: x // 2, "value other", "wrong values, as in `s`", "wrong"),
    (data([127], "int8"), lambda x: x // 2,
     "value special_values huge", "wrong values for huge values", "extreme"),
    (data("[.nan, 1]"), lambda x: -np.nan_to_num(x),
     "value special_values nan", "NaN is not propagated", "wrong"),
    (data("[.nan, 1]"), lambda x: x * 7, "value other", "wrong values, as in `s`", "wrong"),
    (data("[1.0e-40]"), lambda x: x * -0.0,
     "value flushed", "subnormals are flushed to zero", "extreme"),
    (data([0.1, 0.7], "float64"), through("float32"), "value single_precision",
     "float64 results are only about as exact as float32", "slight"),
    (data([2**60 + 1], "int64"), through("float64"),
     "value large_integers", "large integers lose their last digits", "extreme"),
    (data([0.0]), lambda x: x, "signed_zero other values", "zeros have the wrong sign", "slight"),
    ("args: {self: {shape: [2, 3], layout: transposed}}", ignoring_strides,
     "value other", "the strides of inputs are ignored", "wrong"),
    (PLAIN, lambda x: -x.astype("float64"), "dtype result_dtype float64, not of the input's dtype",
     "the result is float64, not of the input's dtype", "wrong_form"),
    ("args: {self: {shape: []}}", lambda x: -x.reshape(-1),
     "shape zero_dim_shape", "0-d results come back with shape [1]", "wrong_form"),
    (PLAIN, lambda x: -x[:2], "shape other shape", "the result is one element too short", "wrong"),
    (PLAIN, lambda x: refusal("ValueError: 3 is too many. See the docs"),
     "rejects_valid other ValueError: N is too many. See the docs",
     'valid calls are refused: "3 is too many"', "refused"),
    ("args: {self: {shape: [0]}}", lambda x: -x if x.size else refusal("ValueError: no"),
     "rejects_valid other ValueError: no", "some empty tensors are refused", "refused"),
    (data([1], "float16"), lambda x: refusal("TypeError: no") if x.itemsize == 2 else -x,
     "rejects_valid other TypeError: no", "valid calls are refused in float16", "refused"),
    (PLAIN, lambda x: refusal("ve.capi.Fail: [RT] : 1 : FAIL : It failed. Rank 1 is odd. Bye"),
     "rejects_valid other ve.capi.Fail: [RT] : N : FAIL : It failed. Rank N is odd. Bye",
     'valid calls are refused: "It failed. Rank 1 is odd"', "refused"),
    (PLAIN, lambda x: CRASH, "crash other killed by SIGSEGV", "valid calls crash", "wrong"),
    (PLAIN, lambda x: HANG, "timeout other no answer in N s", "valid calls hang", "wrong"),
    (INVALID, lambda x: CRASH, "crash invalid_call a rule is broken",
     "invalid calls crash (a rule is broken)", "invalid_crash"),
    (INVALID, lambda x: x, "accepts_invalid other a rule is broken",
     "invalid calls are accepted (a rule is broken)", "lenient"),
    (PLAIN, lambda x: Outcome(Status.ERROR, message="KeyError: 5 is unmapped"),
     "error other KeyError: N is unmapped", "error: 5 is unmapped", "fault"),
]
# fmt: on


@pytest.mark.parametrize(("scenario", "candidate", "diagnosis", "title", "tier"), ONE_CALL)
def test_a_failing_call_is_diagnosed_titled_and_ranked(
    results, scenario, candidate, diagnosis, title, tier
):
    (finding,) = findings_in(results(scenario, candidate))
    assert " ".join(finding.diagnosis).strip() == diagnosis
    assert finding.title.brief == title
    assert finding.harm.tier.name.lower() == tier


SEVENFOLD = "(float32[3]{1.5, 2.5, 3.5})`: 10.5, not -1.5"
MATRIX = (
    "matrix: {dtype: [float16, float32, float64], size: [2, 3, 4]},"
    " args: {self: {shape: [$size], dtype: $dtype, values: positive}}"
)


@pytest.mark.parametrize(
    ("candidate", "expected"),
    [
        (np.negative, []),
        (lambda x: x * 7, [("wrong values, as in `s`", 9)]),
        (lambda x: x * 7 if x.itemsize == 2 else -x, [("wrong values in float16", 3)]),
        (lambda x: x * 7 if x.size == 3 else -x, [("wrong values when size is 3", 3)]),
        (
            lambda x: {2: CRASH, 3: -x.astype("complex128"), 4: -x}[x.size],
            [
                ("valid calls crash when size is 2", 3),
                ("the result is complex128, not of the input's dtype", 3),
            ],
        ),
    ],
)
def test_cases_that_fail_alike_are_one_finding_and_the_gravest_leads(results, candidate, expected):
    found = findings_in(results(MATRIX, candidate))
    assert [(finding.title.brief, len(finding.cases)) for finding in found] == expected


@pytest.mark.parametrize(
    ("scenarios", "candidate", "expected"),
    [
        (
            {"f": PLAIN, "g": PLAIN},
            lambda x: x * 7,
            [f"{op}: wrong values, as in `{op}{SEVENFOLD}" for op in "fg"],
        ),
        (
            {"argmax": PLAIN, "argmin": PLAIN},
            lambda x: x * 7,
            [f"argmax and argmin: wrong values, as in `argmax{SEVENFOLD}"],
        ),
        (
            {"f": PLAIN, "g": PLAIN},
            lambda x: -x.astype("float64"),
            ["f and g: the result is float64, not of the input's dtype"],
        ),
        (
            {"f": data([1]), "g": data([1, 2])},
            lambda x: refusal(f"ValueError: size {x.size} is odd"),
            ['f and g: valid calls are refused: "size 1 is odd"'],
        ),
        (
            {"f": INVALID, "g": f"{PLAIN}, raises: the same in other words"},
            lambda x: x,
            ["f and g: invalid calls are accepted (a rule is broken, and the like)"],
        ),
    ],
)
def test_findings_that_one_fix_would_close_are_one_cause(results, scenarios, candidate, expected):
    cases = [case for op, text in scenarios.items() for case in results(text, candidate, op=op)]
    assert [cause.title for cause in causes(findings_in(cases))] == expected


@pytest.mark.parametrize(
    ("scenario", "candidate", "cause"),
    [
        (data([100], "int8"), lambda x: x // 2, ""),
        (data([127], "int8"), lambda x: x // 2, "special values: huge"),
        (INVALID, lambda x: CRASH, "invalid call: a rule is broken"),
    ],
)
def test_the_stored_cause_is_the_diagnosis_in_words(results, scenario, candidate, cause):
    (case,) = results(scenario, candidate)
    assert case.evidence.cause == cause


@pytest.fixture
def reread(tmp_path):
    """Reads one case that an earlier release stored, with these keys."""

    def reread(**keys):
        sample = Path(__file__).parents[1] / "formats/1/results/results.jsonl"
        header = sample.read_text().splitlines()[0]
        case = {"type": "case", "id": "f/s", "op": "f", "overload": "default", "unstable": False}
        case |= {"kinds": [], "unchecked": [], "ignored": []} | keys
        (tmp_path / "results.jsonl").write_text(f"{header}\n{json.dumps(case)}\n")
        return read_run(tmp_path).cases[0]

    return reread


@pytest.mark.parametrize(
    ("reason", "facts"),
    [
        ("nothing is mapped to f", ("", "", ())),
        ("falls back to torch's CPU kernel for aten::f, aten::g", ("", "", ("aten::f", "aten::g"))),
        ("there is no room for it: it needs about 9.0 GiB", ("memory", "", ())),
        ("the reference: needs torch>=3", ("reference", "", ())),
        ("the reference is in doubt: it varies; f(float32[1])", ("reference", "it varies", ())),
    ],
)
def test_earlier_releases_reasons_are_read_as_facts(reread, reason, facts):
    case = reread(verdict="unsupported", reason=reason)
    assert (case.obstacle, case.doubt, case.fell_back) == facts


@pytest.mark.parametrize(
    ("label", "cause", "title"),
    [
        ("crash", "killed on an invalid call (a (b) c)", "invalid calls crash (a (b) c)"),
        ("gradient", "at a kink", "gradients differ at a kink"),
        ("value", "with huge values", "wrong values for huge values"),
    ],
)
def test_earlier_releases_causes_still_give_their_titles(reread, label, cause, title):
    evidence = {"cause": cause, "size": 1, "call": "f()", "reference": "", "candidate": "killed"}
    if label == "crash":
        case = reread(verdict=label, evidence=evidence | {"valid": False})
    else:
        wrong = {"kind": label, "subject": "out", "fact": "values", "actual": {"differ": 1}}
        wrong["expected"] = {"dtype": "float32", "of": 1}
        wrong["elements"] = [{"index": [0], "position": 0, "expected": "1", "actual": "3"}]
        evidence |= {"valid": True, "differences": [wrong]}
        case = reread(verdict="diverge", kinds=[label], evidence=evidence)
    assert [finding.title.text for finding in findings_in([case])] == [title]
