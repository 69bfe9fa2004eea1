"""`--gradients`, with forward results that are wrong only when an input requires a gradient."""

import json

import pytest

from opconform.core.call import Call, TensorInput
from opconform.core.signature import parse_signature
from opconform.diagnose.changes import changed_only

KERNELS = """
    import torch

    class Exp(torch.autograd.Function):
        @staticmethod
        def forward(context, x):
            y = torch.exp(x)
            if not context.needs_input_grad[0]:
                return y
            context.save_for_backward(y)
            return y.half().to(y.dtype) if y.dtype == torch.float32 else y.clone()

        @staticmethod
        def backward(context, cotangent):
            return cotangent * context.saved_tensors[0].conj()

    TENSORS = "torch"
    OPERATORS = {"exp.default": Exp.apply, "sin.default": lambda x: torch.sin(x) + 1}
"""
COMPILER = """
    def compile_graph(module, inputs):
        if not any(x.requires_grad for x in inputs):
            return module
        return lambda *inputs: [y + 1 for y in module(*inputs)]
"""
OWN = """
    import numpy as np

    from_numpy = to_numpy = np.asarray
    OPERATORS = {"neg": np.negative}

    def vjp(function, inputs, cotangents):
        return [-cotangents[0]]
"""
TRACKED_CALL = """
    def tracked_call(function, inputs):
        return function(*inputs) + 1
"""
PLAIN = "[dtype=float32,layout=contiguous,shape=5]"
FLAGS = ("--gradients", f"--case=exp/dtypes{PLAIN}", f"--case=sin/dtypes{PLAIN}")


@pytest.fixture(scope="module")
def run(module_workspace):
    module_workspace.write("kernels.py", KERNELS)
    return module_workspace.run("--candidate=kernels.py", *FLAGS)


def verdicts(run, prefix):
    return {case["verdict"] for case in run.having(prefix=prefix)}


def test_only_the_tracked_case_shows_the_bug(run):
    assert verdicts(run, "exp/dtypes[") == verdicts(run, "exp/dtypes_gradient") == {"match"}
    assert run.having("diverge", "value", "exp/dtypes_tracked")


def test_the_title_names_the_condition(run):
    causes = json.loads((run.out / "findings.json").read_text())["causes"]
    (title,) = [cause["title"] for cause in causes if cause["ops"] == ["exp"]]
    assert "when an input requires a gradient" in title


def test_the_reproducer_makes_the_tracked_call(module_workspace, run):
    assert "AssertionError" in module_workspace.python(run.out / "repro" / "exp_value.py").stderr


def test_a_call_that_is_always_wrong_is_reported_once(run):
    assert verdicts(run, "sin/dtypes[") == {"diverge"}
    assert verdicts(run, "sin/dtypes_tracked") == {"unsupported"}


def test_a_compilers_training_graph_is_compared(workspace):
    workspace.write("compiler.py", COMPILER)
    done = workspace.run("--candidate=compiler.py", *FLAGS)
    assert verdicts(done, "exp/dtypes[") == verdicts(done, "exp/dtypes_gradient") == {"match"}
    assert verdicts(done, "exp/dtypes_tracked") == {"diverge"}
    assert "AssertionError" in workspace.python(done.out / "repro" / "exp_value.py").stderr


@pytest.mark.parametrize(("more", "verdict"), [("", "unsupported"), (TRACKED_CALL, "diverge")])
def test_a_backend_can_show_its_own_tracked_call(toy, more, verdict):
    toy.workspace.write("own.py", OWN + more)
    flags = ("--specs=specs", "--gradients", "--case=neg/literal_tracked")
    assert toy.workspace.run("--candidate=own.py", *flags).verdicts == {verdict}


def test_jax_is_held_to_the_result_of_its_derivative_rule(workspace, needs):
    needs("jax")
    workspace.write(
        "rule.py",
        """
        import jax
        import jax.numpy as jnp

        jnp.exp = jax.custom_jvp(jax.lax.exp)
        jnp.exp.defjvp(lambda x, t: (jax.lax.exp(x[0]) + 1, jax.lax.exp(x[0]) * t[0]))
        """,
    )
    done = workspace.run("--candidate=jax,setup=rule.py", *FLAGS)
    assert [case["id"].partition("[")[0] for case in done.having("diverge")] == [
        "exp/dtypes_tracked"
    ]
    assert verdicts(done, "sin/") == {"match"}


def test_no_control_leaves_out_an_input_that_requires_a_gradient():
    weight = TensorInput("float32", (1,), (1,), 0, bytes(4))
    call = Call(parse_signature("f(Tensor? weight=None) -> Tensor"), {"weight": weight})
    without = {"without:weight": call._replace(args={})}
    assert changed_only(call, without) == without
    tracked = call._replace(tracked=("weight",))
    assert not changed_only(tracked, {"without:weight": tracked._replace(args={})})
