"""Users have other releases of torch, and other builds of Python, than those that CI runs."""

import pytest

# Python runs this file as it starts, so the reference needs no `setup=`, and counts as released.
RELEASE = """
    import torch

    torch.__version__ = "{version}"
    kernels = torch.library.Library("aten", "IMPL")
    kernels.impl("neg", lambda x: x.clone(), "CPU")
"""
OWN_SPEC = """
    format: 1
    op: neg
    signature: neg(Tensor self) -> Tensor
    scenarios:
      mine: {args: {self: {data: [1, 2]}}, expect: [-1, -2]}
"""
REFERENCE = "--reference=torch,env.PYTHONPATH=release"
CASES = "--candidate=numpy", "--no-cache", "--case=neg/zeros_change_sign", "--case=abs/example"


def test_a_release_that_departs_from_a_bundled_spec_fails_no_run(workspace):
    workspace.write("release/sitecustomize.py", RELEASE.format(version="2.99.0"))
    done = workspace.run(REFERENCE, *CASES)
    assert done.status == 0
    assert {case["verdict"] for case in done.having(prefix="neg/")} == {"unsupported"}
    assert "the reference departs from the spec" in done.stdout


@pytest.mark.parametrize(
    ("version", "arguments"),
    [
        ("2.13.1", (REFERENCE, *CASES)),
        ("2.99.0", (f"{REFERENCE},setup=empty.py", *CASES)),
        ("2.99.0", (REFERENCE, "--specs=specs", "--no-cache")),
    ],
    ids=["the specified release", "a changed torch", "a user's spec"],
)
def test_any_other_contradiction_is_invalid(workspace, version, arguments):
    workspace.write("release/sitecustomize.py", RELEASE.format(version=version))
    workspace.write("specs/neg.yaml", OWN_SPEC)
    workspace.write("empty.py", "")
    done = workspace.run(*arguments)
    assert done.status == 1
    assert done.having("invalid", prefix="neg/")


def test_large_results_leave_a_python_without_memfd_create(workspace):
    """conda builds its Python so."""
    workspace.write("conda.py", "import os\n\ndel os.memfd_create\n")
    done = workspace.run("--candidate=torch,setup=conda.py", "--case=sort/rows_past_2_20")
    assert done.verdicts == {"match"}
