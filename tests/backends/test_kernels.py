"""A kernel against its Python reference: two modules with `TENSORS = "torch"`."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "rms_norm"
SIDES = ("--specs=specs", "--reference=reference.py", "--candidate=kernel.py")
MODULE = """
    import os, torch

    def twice(x, gain=2):
        return {body}

    TENSORS = "torch"
    OPERATORS = {{"twice": twice}}
"""
SPEC = """
    format: 1
    op: twice
    signature: twice(Tensor x, int gain=2) -> Tensor
    {more}
    scenarios:
      s:
        matrix: {{dtype: [{dtypes}]}}
        args: {{x: {{data: [1, 2, {last}], dtype: $dtype}}}}
"""
BINDING = """
    #include <pybind11/pybind11.h>
    PYBIND11_MODULE(bound, m) {
      m.def("twice", [](pybind11::object x) { return x + x; }, pybind11::arg("x"));
    }
"""


def compare(workspace, reference, kernel, *flags, dtypes="float32", last=-3, more=""):
    workspace.write("reference.py", MODULE.format(body=reference))
    workspace.write("kernel.py", MODULE.format(body=kernel))
    workspace.write("specs/twice.yaml", SPEC.format(dtypes=dtypes, last=last, more=more))
    return workspace.run(*SIDES, *flags)


def test_the_triton_example_matches_and_a_bug_in_it_is_found(workspace, needs):
    needs("triton")
    shutil.copytree(EXAMPLE, workspace.path, dirs_exist_ok=True)
    flags = (*SIDES[:2], "--candidate=kernel.py,env.TRITON_INTERPRET=1")
    done = workspace.run(*flags)
    assert (done.status, done.verdicts) == (0, {"match"})
    kernel = workspace.path / "kernel.py"
    kernel.write_text(kernel.read_text().replace("squares += part", "squares = part"))
    wrong = workspace.run(*flags).having("diverge", "value")
    assert {case["id"].split("=")[1].split(",")[0] for case in wrong} == {"257", "1000"}


def test_new_writes_a_spec_that_fits_a_function(workspace):
    shutil.copy(EXAMPLE / "reference.py", workspace.path)
    assert workspace.opconform("new", "rms_norm", "--reference=reference.py").status == 0
    assert "self" not in (workspace.path / "specs" / "rms_norm.yaml").read_text()
    assert workspace.run(*SIDES[:2], "--candidate=reference.py").verdicts == {"match"}


@pytest.mark.parametrize(
    ("dtypes", "last"), [("float8_e4m3fn, float8_e5m2", -3), ("uint16, uint32, uint64", 3)]
)
def test_results_of_rare_dtypes_are_compared(workspace, dtypes, last):
    right = "(x.float() * gain).to(x.dtype)"
    assert compare(workspace, right, right, dtypes=dtypes, last=last).verdicts == {"match"}
    done = compare(workspace, right, "torch.zeros_like(x)", dtypes=dtypes, last=last)
    assert done.verdicts == {"diverge"}


def test_the_last_element_of_a_result_above_256_mib_is_compared(workspace):
    zeros = "torch.zeros(2**28 + 64, dtype=torch.int8)"
    done = compare(
        workspace, zeros, f"{zeros}.index_fill_(0, torch.tensor(-1), 1)", "--timeout=300"
    )
    assert done.having("diverge", "value")


def test_a_result_that_is_text_is_an_error(workspace):
    done = compare(workspace, "x * 2", "'oops'")
    assert (done.status, done.verdicts) == (2, {"error"})


def test_a_result_that_is_an_input_is_found(workspace):
    assert compare(workspace, "x.clone()", "x").having("diverge", "alias")


def test_a_reference_that_does_not_repeat_itself_blames_nobody(workspace):
    assert compare(workspace, "x + torch.rand(3)", "x + 0.5").verdicts == {"invalid"}


@pytest.mark.parametrize(
    ("flags", "more", "verdict"),
    [
        ([], "tolerance: {rtol: 0.002, reason: It is approximate.}", "match"),
        ([], "tolerance: {atol: 0.002, reason: It is approximate.}", "diverge"),
        (["--atol=twice=0.004"], "", "match"),
        (["--rtol=twice=0.0005"], "", "diverge"),
    ],
)
def test_tolerances_can_be_relative_or_absolute(workspace, flags, more, verdict):
    assert compare(workspace, "x * 1", "x * 1.001", *flags, more=more).verdicts == {verdict}


def test_a_keyword_that_a_binding_lacks_is_unsupported(workspace, needs):
    needs("pybind11")
    workspace.write("bound.cpp", BINDING)
    includes = subprocess.check_output([sys.executable, "-m", "pybind11", "--includes"], text=True)
    command = [
        "c++",
        "-std=c++17",
        "-shared",
        "-fPIC",
        *includes.split(),
        "bound.cpp",
        "-obound.so",
    ]
    subprocess.run(command, cwd=workspace.path, check=True)
    workspace.write("reference.py", MODULE.format(body="x * gain"))
    workspace.write(
        "kernel.py", 'import bound\nTENSORS = "torch"\nOPERATORS = {"twice": bound.twice}\n'
    )
    workspace.write(
        "specs/twice.yaml",
        """
        format: 1
        op: twice
        signature: twice(Tensor x, *, int gain=2) -> Tensor
        scenarios:
          plain: {args: {x: {shape: [3]}}}
          keyword: {args: {x: {shape: [3]}, gain: 3}}
        """,
    )
    verdicts = {id: case["verdict"] for id, case in workspace.run(*SIDES).cases.items()}
    assert verdicts == {"twice/plain": "match", "twice/keyword": "unsupported"}
