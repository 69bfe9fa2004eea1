"""Exported pytest modules, which run where there is neither torch nor opconform."""

import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

OPS = "--op=add,allclose,chunk,cumsum,exp,linspace,sort,sum,tril"
BUGS = """
    import os
    import torch
    from torch.utils._python_dispatch import TorchDispatchMode

    class Bugs(TorchDispatchMode):
        def __torch_dispatch__(self, func, types, args=(), kwargs=None):
            name, out = func.__name__, func(*args, **kwargs or {})
            if name == "sqrt.default" and args[0].dtype == torch.float64 and out.numel() == 5:
                os.abort()
            if name == "sqrt.default" and args[0].dtype == torch.int16:
                args[0].zero_()
            if name == "neg.default":
                return out + 0 if out.dtype == torch.float16 else out.contiguous()
            if name == "tanh.default":
                return out * (1 + 3 * torch.finfo(torch.float32).eps)
            return out

    Bugs().__enter__()
"""


@pytest.fixture(scope="module")
def bare_python(tmp_path_factory):
    """It has pytest and NumPy, by links to ours, and nothing else."""
    import importlib.metadata

    folder = tmp_path_factory.mktemp("bare")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    (site,) = folder.glob("lib/*/site-packages")
    for name in ("pytest", "pluggy", "iniconfig", "packaging", "pygments", "numpy", "ml_dtypes"):
        package = importlib.metadata.distribution(name)
        for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            (site / top).symlink_to(package.locate_file(top))
    return folder / "bin" / "python"


def outcomes(workspace, folder, python=sys.executable):
    """By case id: passed, failure or skipped."""
    arguments = ("-m", "pytest", "-q", "--tb=line", folder, "--junitxml=junit.xml")
    workspace.python(*arguments, interpreter=python, env={"PYTHONPATH": ""})
    found = {}
    for test in ElementTree.parse(workspace.path / "junit.xml").iter("testcase"):
        op = test.get("classname").rpartition(".test_")[2].removeprefix("test_")
        name = test.get("name").removeprefix("test_").removesuffix("[only]")
        found[f"{op}/{name}"] = next((child.tag for child in test), "passed")
    return found


def as_in(run, ids):
    cases = (run.cases[id] for id in ids)
    return {c["id"]: "passed" if c["verdict"] == "match" else "failure" for c in cases}


def export(workspace, *arguments):
    return workspace.opconform("export", "--as=pytest", "--depth=quick", "--out=t", *arguments)


def test_numpy_fails_as_in_a_run_and_is_green_with_its_baseline(workspace, bare_python):
    assert workspace.python("-c", "import torch", interpreter=bare_python).status == 1
    run = workspace.run("--depth=quick", OPS)
    assert export(workspace, OPS).status == 0
    found = outcomes(workspace, "t", bare_python)
    assert found == as_in(run, found)
    assert set(found.values()) == {"passed", "failure"}
    left_out = (workspace.path / "t" / "NOT_EXPORTED.txt").read_text()
    assert len(run.cases) - len(found) == sum(map(int, re.findall(r"\((\d+)\)$", left_out, re.M)))
    assert "pieces_rejoin" not in left_out

    workspace.opconform("gate", run.out, "--baseline=baseline.yaml", "--update")
    baseline = workspace.path / "baseline.yaml"
    baseline.write_text(
        baseline.read_text().replace("    cases:", '    reason: It "is" so.\n    cases:')
    )
    export(workspace, "--op=chunk", "--baseline=baseline.yaml")
    assert set(outcomes(workspace, "t", bare_python).values()) == {"passed", "skipped"}
    assert 'reason="It \\"is\\" so."' in (workspace.path / "t" / "test_chunk.py").read_text()
    assert not (workspace.path / "t" / "test_add.py").exists()


def test_planted_bugs_fail_as_in_a_run_after_the_project_has_moved(workspace):
    workspace.write("project/bugs.py", BUGS)
    given = ("--candidate=torch,setup=project/bugs.py", "--op=neg,tanh", "--case=sqrt/dtypes")
    run = workspace.run("--depth=quick", *given, "--case=sqrt/dtypes[shape=5]")
    assert {kind for case in run.cases.values() for kind in case["kinds"]} >= {
        "value",
        "stride",
        "signed_zero",
    }
    export(workspace, *given, "--out=project/t")
    shutil.move(workspace.path / "project", workspace.path / "moved")
    found = outcomes(workspace, "moved/t")
    assert found == as_in(run, found)


def test_a_crash_fails_its_own_test_alone(workspace):
    workspace.write("bugs.py", BUGS)
    given = ("--candidate=torch,setup=bugs.py", "--case=sqrt/dtypes[shape=5]", "--depth=full")
    run = workspace.run(*given)
    assert run.having("crash")
    assert run.having(kind="mutation")
    export(workspace, *given)
    assert outcomes(workspace, "t") == as_in(run, run.cases)


def test_check_finds_stale_files_and_a_recording_gives_the_same(workspace):
    assert export(workspace, "--op=ones,flip", "--check").status == 1
    export(workspace, "--op=ones,flip")
    workspace.opconform("record", "--op=ones,flip", "--depth=quick", "--out=recording")
    assert export(workspace, "--reference=recording", "--check").status == 0
    path = workspace.path / "t" / "test_ones.py"
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert export(workspace, "--op=ones,flip", "--check").status == 0
    path.write_text(path.read_text().replace("[1]", "[2]"))
    stale = export(workspace, "--op=ones", "--check")
    assert stale.status == 1
    assert "test_ones.py: out of date" in stale.stdout
    assert "test_flip.py: not in this export" in stale.stdout


def test_text_stays_text_and_a_users_file_is_not_replaced(workspace):
    spec = """
        format: 1
        op: neg
        signature: neg(Tensor self) -> Tensor
        doc: "\\"\\"\\" */ \\\\\\nraise SystemExit"
        scenarios:
          odd: {doc: "a\\rimport nothing", args: {self: {data: [1]}}}
    """
    workspace.write("specs/neg.yaml", spec)
    export(workspace, "--specs=specs")
    assert outcomes(workspace, "t") == {"neg/odd": "passed"}
    workspace.write("t/test_neg.py", "mine = 1")
    done = export(workspace, "--specs=specs")
    assert (done.status, (workspace.path / "t" / "test_neg.py").read_text()) == (2, "mine = 1")


@pytest.mark.parametrize(
    ("form", "candidate", "message"),
    [("gtest", "numpy", "needs the candidate"), ("pytest", "aten-cpp", "use --as gtest")],
)
def test_the_form_must_fit_the_backend(workspace, form, candidate, message):
    done = workspace.opconform("export", f"--as={form}", f"--candidate={candidate}", "--out=t")
    assert done.status == 2
    assert message in done.stderr
