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

    def relu(x):
        return torch.clamp(x, min=0)  # its gradient at zero is 1

    TENSORS = "torch"
    OPERATORS = {"mm.default": Mm.apply, "relu": relu, "exp.default": torch.exp}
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
    flags = ("--candidate=kernels.py", "--op=mm,relu,exp", "--gradients", "--ignore=stride")
    return module_workspace.run(*flags)


def test_a_gradient_that_is_wrong_only_for_an_expanded_cotangent_is_found(run):
    wrong = run.having("diverge", "gradient", "mm/")
    assert wrong
    assert all("cotangent=expanded" in case["id"] and case["op"] == "mm" for case in wrong)
    assert run.having("match", prefix="exp/crossed_gradient")
    assert not run.having("diverge", prefix="exp/")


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
