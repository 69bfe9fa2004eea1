"""Reading the steps of a program, writing them back, and what travels to a worker."""

import json

import pytest

from opconform.cases.loading import load_specs
from opconform.core import wire
from opconform.core.program import step_text
from opconform.errors import UserError
from opconform.search import found
from opconform.spec import saving
from opconform.spec.programs.writing import program_spec
from opconform.spec.records import Scenario

SPEC = """\
format: 1
op: mine::f
signature: mine::f(Tensor x, Tensor y, float scale=2.0) -> Tensor
{more}
steps: |
{steps}
scenarios:
  only:
    matrix: {{op: [relu], flag: [false]}}
    let: {{n: 4}}
    {keys}
    args:
      x: {x}
      y: {{shape: [4, 4], constant: true}}
"""


@pytest.fixture
def case(load):
    def case(*lines, more="", keys="", x="{shape: [$n, 4]}"):
        steps = "\n".join(f"  {line}" for line in lines)
        (plan,) = load(SPEC.format(steps=steps, more=more, keys=keys, x=x)).plans
        return plan.case(next(plan.points()))

    return case


def calls(case):
    return [step_text(step, step.signature.name) for step in case.call.body.steps]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("x.neg().relu()", ["neg.default(x)", "relu.default(neg_1)"]),
        ("torch.cat((x, y), dim=n - 3)", ["cat.default([x, y], 1)"]),
        ("op(x) if not flag else y", ["relu.default(x)"]),
        ("x * scale", ["mul.Tensor(x, 2.0)"]),
        ("mul(x, 2)", ["mul.Scalar(x, 2)"]),
        ("1 - x", ["rsub.Scalar(x, 1)"]),
        ("x @ y > 0", ["matmul.default(x, y)", "gt.Scalar(matmul_1, 0)"]),
        ("x[:, 1:, None]", ["slice.Tensor(x, 1, 1, None)", "unsqueeze.default(slice_1, 2)"]),
        ("x.view(2, -1)", ["view.default(x, [2, -1])"]),
        ("x.to(torch.half)", ["_to_copy.default(x, dtype='float16')"]),
        ("x.max(0)[1] + 1", ["max.dim(x, 0)", "add.Tensor(max_1[1], 1)"]),
        ("x / sqrt(4)", ["div.Tensor(x, 2.0)"]),
    ],
)
def test_a_step_calls_the_overload_that_python_would(case, line, expected):
    assert calls(case(f"return {line}")) == expected


def test_writes_and_names_that_are_used_twice(case):
    made = case("x = x + 1", "x[0] = y[1]", "x *= 2", "return x")
    assert calls(made) == [
        "add.Tensor(x, 1)",
        "select.int(y, 0, 1)",
        "select.int(x_, 0, 0)",
        "copy_.default(select_3, select_2)",
        "mul_.Tensor(x_, 2)",
    ]
    assert made.call.body.constants == ("y",)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("z = rellu(x)", 'unknown operator "rellu" (did you mean "relu"?)'),
        ("z = relu(xx)", 'unknown name "xx"'),
        ("z = xx.relu()", 'unknown name "xx"'),
        ("z = relu(x, 1)", "it takes 1 positional arguments, not 2"),
        ("z = softmax(x, dims=1)", 'unknown argument "dims"'),
        ("z = softmax(x, y)", "expected a whole number, got a tensor"),
        ("z = add.Tensr(x, y)", 'add has no overload "Tensr"'),
        ("z = x[y]", "for a tensor, call index"),
        ("z = relu(x", "was never closed"),
        ("import os", '"import os" is no step'),
        ("z = __import__('os').system('true')", 'unknown operator "__import__"'),
        ("z = x if x > 0 else y", "no tensor"),
        ("a, b = relu(x)", "there is no result number 0"),
        ("n += x", '"n" is no tensor to write to'),
        ("return 3", "returns only its tensors"),
    ],
)
def test_a_mistake_is_reported_with_its_line(case, line, message):
    with pytest.raises(UserError) as raised:
        case("first = neg(x)", line, "return first")
    assert "spec.yaml:7: " in str(raised.value)
    assert message in str(raised.value)


def test_steps_must_return(case):
    with pytest.raises(UserError, match='must end in "return"'):
        case("z = neg(x)")


def test_an_operator_without_a_spec_is_declared(case):
    more = "operators: ['mylib::fused(Tensor a, int n) -> Tensor']"
    assert calls(case("return mylib.fused(x, n)", more=more)) == ["mylib::fused.default(x, 4)"]


def test_the_second_call_has_other_data_but_the_same_constants(case):
    call = case("return x + y").call
    assert list(call.again) == ["x"]
    assert call.again["x"].storage != call.args["x"].storage
    assert not call.changes_sizes
    written = case("return x + y", x="{data: [1, 2, 3, 4]}").call
    assert written.again["x"].values().tolist() == [4, 3, 2, 1]


def test_the_second_call_may_have_other_sizes_or_be_left_out(case):
    assert case("return x @ y", keys="again: {n: 7}").call.again["x"].shape == (7, 4)
    assert case("return x @ y", keys="again: false").call.again is None
    assert case("return x @ y", keys="expect: {shape: [4, 4]}").call.again is None
    with pytest.raises(UserError, match='unknown variable "m"'):
        case("return x @ y", keys="again: {m: 7}")


def test_a_digest_follows_the_steps_and_not_their_comments(load):
    def digest(steps):
        return load(SPEC.format(steps=steps, more="", keys="", x="{shape: [4]}")).plans[0].digest

    assert digest("  return x+y  # a sum") == digest("  return x + y") != digest("  return x - y")


@pytest.fixture(scope="module")
def bundled():
    specs = load_specs([], lambda op: op.startswith("programs::"))
    assert len(specs) >= 100
    return [plan.case(plan.quick_points[0]).call for each in specs for plan in each.plans]


def test_every_bundled_program_survives_the_wire(bundled):
    for call in bundled:
        text, data = wire.unpack(wire.encode_call(call))
        assert repr(wire.decode_call(json.loads(text), data)) == repr(call)


def test_every_bundled_body_is_written_as_a_spec_that_reads_back_as_it(bundled):
    def shown(body):
        return [
            (step.signature.name, list(step.filled(lambda _: 0).items())) for step in body.steps
        ]

    for call in bundled[::3]:
        scenario = Scenario(args={name: {"shape": [1]} for name in call.args})
        spec = program_spec("found::f", call.body, list(call.args), {"only": scenario})
        again = found.case_in(saving.text(spec)).call.body
        assert repr(shown(again)) == repr(shown(call.body)), spec.steps
        assert len(again.results) == len(call.body.results)
