"""What a user's backend lacks is unsupported, and never a finding or an error."""

import pytest

BACKEND = """
    import types
    import numpy as np

    class Bare:
        def __init__(self, array):
            self.array = array

    NUMPY_API = types.ModuleType("bare")
    NUMPY_API.reshape = lambda x, shape: Bare(x.array.reshape(shape))
    NUMPY_API.transpose = lambda x, dims: (lambda: x)(fast=True)
    from_numpy, to_numpy = Bare, lambda x: x.array
    OPERATORS = {"aten::Addmm": lambda *args: 0}
"""


@pytest.fixture(scope="module")
def run(module_workspace):
    module_workspace.write("bare.py", BACKEND)
    ops = "--op=[uv]iew,sym_stride,permute,addmm"
    return module_workspace.run("--candidate=bare.py", ops, "--depth=quick")


@pytest.mark.parametrize(
    ("op", "overload", "words"),
    [
        ("view", "default", "unexpected keyword argument 'copy'"),
        ("sym_stride", "int", "no attribute 'strides'"),
        ("addmm", "default", 'has the key "aten::Addmm"; write "addmm"'),
    ],
)
def test_the_reason_names_what_is_lacking(run, op, overload, words):
    cases = [case for case in run.having(prefix=f"{op}/") if case["overload"] == overload]
    assert {case["verdict"] for case in cases} == {"unsupported"}
    assert any(words in case["reason"] for case in cases)


def test_a_wrong_keyword_inside_the_framework_is_its_own_bug(run):
    assert run.having("diverge", "rejects_valid", "permute/")


def test_a_function_that_does_not_fit_is_an_error_also_in_a_program(workspace):
    workspace.write(
        "mine.py",
        """
        import torch

        TENSORS = "torch"
        OPERATORS = {"abs": torch.abs, "relu": lambda x, extra: x}
        """,
    )
    given = ("--case=abs/lengths", "--case=programs::idempotent[op=abs|relu]")
    done = workspace.run("--candidate=mine.py", "--depth=quick", *given)
    assert {case["verdict"] for case in done.having(prefix="abs/")} == {"match"}
    assert done.cases["programs::idempotent/unary[op=abs]"]["verdict"] == "match"
    assert done.cases["programs::idempotent/unary[op=relu]"]["verdict"] == "error"
