"""`--gradients`, with bugs that only a backward pass shows."""

import pytest

KERNELS = """
    import torch

    class Mm(torch.autograd.Function):
        @staticmethod
        def forward(context, a, b):
            context.save_for_backward(a, b)
            return a @ b

        @staticmethod
        def backward(context, cotangent):
            a, b = context.saved_tensors
            if cotangent.shape[1] == 1 and len(cotangent) > 1 and cotangent.stride(0) == 0:
                cotangent = cotangent * (torch.arange(len(cotangent)) == 0)[:, None]
            return cotangent @ b.mH, a.mH @ cotangent

    class Tanh(torch.autograd.Function):
        @staticmethod
        def forward(context, x):
            context.save_for_backward(x.tanh())
            return x.tanh()

        @staticmethod
        def backward(context, cotangent):
            gradient = torch.ops.aten.tanh_backward(cotangent, *context.saved_tensors)
            return gradient.where(cotangent != 0, 1)  # as if what it skips were left unwritten

    def relu(x):
        return torch.clamp(x, min=0)  # its gradient at zero is 1

    class Unbind(torch.autograd.Function):
        @staticmethod
        def forward(context, x, dim):
            context.set_materialize_grads(False)
            context.dim = dim
            return tuple(part.clone() for part in x.unbind(dim))

        @staticmethod
        def backward(context, *cotangents):
            used = next(c for c in cotangents if c is not None)
            parts = [used if c is None else c for c in cotangents]  # they should be zeros
            return torch.stack(parts, context.dim), None

    def unbind(x, dim=0):
        return Unbind.apply(x, dim) if x.requires_grad else x.unbind(dim)

    TENSORS = "torch"
    OPERATORS = {"mm.default": Mm.apply, "relu": relu, "exp.default": torch.exp, "unbind": unbind}
    OPERATORS["tanh.default"] = Tanh.apply
"""
OWN = """
    import numpy as np

    from_numpy = to_numpy = np.asarray
    OPERATORS = {{"neg": np.negative}}

    def vjp(function, inputs, cotangents):
        return [{sign}cotangents[0]]
"""


@pytest.fixture(scope="module")
def run(module_workspace):
    module_workspace.write("kernels.py", KERNELS)
    ops = "--op=mm,relu,exp,unbind,tanh"
    return module_workspace.run("--candidate=kernels.py", ops, "--gradients", "--ignore=stride")


def test_a_gradient_that_is_wrong_only_for_an_expanded_cotangent_is_found(run):
    wrong = run.having("diverge", "gradient", "mm/")
    assert wrong
    assert all("cotangent=expanded" in case["id"] and case["op"] == "mm" for case in wrong)
    assert run.having("match", prefix="exp/crossed_gradient")
    assert not run.having("diverge", prefix="exp/")


def test_a_gradient_that_is_wrong_only_when_a_result_is_unused_is_found(run):
    wrong = run.having("diverge", "gradient", "unbind/")
    assert wrong
    assert all("_result" in case["id"] for case in wrong)


def test_a_gradient_that_is_wrong_only_where_the_cotangent_is_zero_is_found(run):
    wrong = run.having("diverge", "gradient", "tanh/")
    assert wrong
    assert all("cotangent=masked" in case["id"] for case in wrong)
    assert "at a kink" not in {case["evidence"]["cause"] for case in wrong}


def test_another_choice_at_zero_is_a_kink(run):
    causes = {case["evidence"]["cause"] for case in run.having("diverge", "gradient", "relu/")}
    assert "at a kink" in causes


def test_a_reproducer_makes_the_backward_call(module_workspace, run):
    program = run.out / "repro" / "mm_gradient.py"
    assert "torch.autograd.grad" in program.read_text()
    assert "AssertionError" in module_workspace.python(program).stderr


@pytest.mark.parametrize(("sign", "verdict"), [("-", "match"), ("", "diverge")])
def test_a_backend_can_bring_its_own_backward_pass(toy, sign, verdict):
    toy.workspace.write("own.py", OWN.format(sign=sign))
    flags = ("--specs=specs", "--gradients", "--case=neg/literal_gradient")
    assert toy.workspace.run("--candidate=own.py", *flags).verdicts == {verdict}


def test_a_backend_without_one_is_unsupported(toy):
    flags = ("--specs=specs", "--gradients", "--case=neg/literal_gradient")
    assert toy.workspace.run("--candidate=toy.py", *flags).verdicts == {"unsupported"}


def test_jax_and_paddle_agree_on_a_smooth_function(workspace, needs, paddle_python):
    needs("jax")
    for candidate in ("jax", f"paddle,python={paddle_python}"):
        cases = "--case=sin/dtypes_gradient[dtype=float32|complex64,layout=contiguous]"
        done = workspace.run(f"--candidate={candidate}", "--gradients", cases)
        assert done.verdicts == {"match"}


def test_jax_differentiates_a_program_step_by_step(workspace, needs):
    needs("jax")
    flags = ("--op=programs::exponentials", "--gradients", "--depth=examples", "-n0")
    done = workspace.run("--candidate=jax", *flags)
    assert not done.having("diverge", "rejects_valid")
    for suffix in ("_gradient[", "_tracked["):
        assert any(suffix in case["id"] for case in done.having("match"))


ADDS_ONE_BY_ONE = """
    import torch

    class Expand(torch.autograd.Function):
        @staticmethod
        def forward(context, x, repeats):
            return x.expand(repeats).clone()

        @staticmethod
        def backward(context, cotangent):
            return sum(cotangent.to(torch.{dtype}).split(1)).float(), None

    TENSORS, OPERATORS = "torch", dict(repeat=Expand.apply)
"""
LONG_SUM = """
    format: 1
    op: repeat
    signature: repeat(Tensor self, SymInt[] repeats) -> Tensor
    scenarios:
      long:
        matrix: {count: [900, 1500, 2000, 3000]}
        args: {self: {shape: [1]}, repeats: [$count]}
        gradient: {of: [self], cotangent: expanded}
"""


@pytest.mark.parametrize(("dtype", "verdict"), [("float32", "match"), ("float16", "diverge")])
def test_equal_terms_may_be_added_one_by_one_but_not_in_a_half_type(workspace, dtype, verdict):
    workspace.write("specs/repeat.yaml", LONG_SUM)
    workspace.write("mine.py", ADDS_ONE_BY_ONE.format(dtype=dtype))
    done = workspace.run("--specs=specs", "--candidate=mine.py")
    assert done.verdicts == {verdict}
    assert max(case["ulps"] for case in done.cases.values()) > 32


def test_a_stricter_rule_holds_for_equal_terms_too(workspace):
    rule = "    gradients: {tolerance: [{ulps: 4, reason: It adds in pairs.}]}\n"
    workspace.write("specs/repeat.yaml", LONG_SUM + rule)
    workspace.write("mine.py", ADDS_ONE_BY_ONE.format(dtype="float32"))
    assert workspace.run("--specs=specs", "--candidate=mine.py").having("diverge", "gradient")


ZERO_COTANGENTS = """
    import torch

    class Sqrt(torch.autograd.Function):
        @staticmethod
        def forward(context, x):
            context.save_for_backward(x)
            return x.sqrt()

        @staticmethod
        def backward(context, cotangent):
            (x,) = context.saved_tensors
            return {gradient}

    TENSORS, OPERATORS = "torch", dict(sqrt=Sqrt.apply)
"""
AT_A_POLE = """
    format: 1
    op: sqrt
    signature: sqrt(Tensor self) -> Tensor
    scenarios:
      masked:
        matrix: {first: [0, 1e-40]}
        args: {self: {data: [[$first, 1, 4], [9, 16, 25]]}}
        gradient: {of: [self], cotangent: masked}
"""


@pytest.mark.parametrize(
    ("gradient", "verdict"),
    [
        ("torch.where(cotangent == 0, 0, cotangent / (2 * x.sqrt()))", "match"),
        ("1 / (2 * x.sqrt() / cotangent) + 0 / cotangent", "diverge"),
    ],
)
def test_a_zero_cotangent_may_be_skipped_but_must_not_give_nan(workspace, gradient, verdict):
    workspace.write("specs/sqrt.yaml", AT_A_POLE)
    workspace.write("mine.py", ZERO_COTANGENTS.format(gradient=gradient))
    done = workspace.run("--specs=specs", "--candidate=mine.py")
    assert {id: case["verdict"] for id, case in done.cases.items()} == {
        "sqrt/masked[first=0]": verdict
    }
