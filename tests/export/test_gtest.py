"""Exported GoogleTests, built with their own CMakeLists.txt against the real libraries."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

KERNEL = Path(__file__).parents[1] / "backends" / "kernels" / "allclose.cpp"
FACTORIES = "arange|empty*|eye|full*|linspace|ones*|scalar_tensor|tensor|zeros*"
# Each case costs compile time, so most factories have only a few scenarios.
SELECTION = (
    *("--depth=quick", "--op=allclose,chunk,split,sym_*"),
    f"--case={FACTORIES}/example|negative_size|*_any_number|integers_in_any_dtype",
    "--case=arange|empty_strided/*[dtype=float32]",
)


@pytest.fixture(autouse=True)
def tools(missing):
    if not (shutil.which("cmake") and Path("/usr/include/gtest").is_dir()):
        missing("cmake and GoogleTest")


def built(folder):
    for command in (["cmake", "-S", ".", "-B", "build"], ["cmake", "--build", "build", "-j2"]):
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return folder / "build"


def place_of(case_id):
    """As a test names a case: by its operator, its scenario and its labels."""
    op, scenario, labels = re.fullmatch(r"(\w+)/(\w+)\[?(.*?)\]?", case_id).groups()
    return op.replace("_", "").lower(), scenario.replace("_", "").lower(), labels


def written(folder):
    found = set()
    for path in folder.glob("*_test.cpp"):
        for suite, name, body in re.findall(
            r"TEST\((\w+)Test, (\w+)\)(.*?)\n}", path.read_text(), re.S
        ):
            labels = re.findall(r'(?:CASE|CASE_APART|KNOWN_\w+)\("(.*?)"', body)
            labels = labels or [re.match(r" {(?:  // (.*))?", body)[1] or ""]  # of a lone case
            found |= {(suite.lower(), name.lower(), each) for each in labels}
    return found


def failing(build):
    """Returns the failing cases. A lone case leaves no trace, and has its test's labels."""
    lone = {(suite, name): labels for suite, name, labels in written(build.parent)}
    subprocess.run(["./conformance", "--gtest_output=json"], cwd=build, capture_output=True)
    report = json.loads((build / "test_detail.json").read_text())
    return {
        (*place, labels)
        for suite in report["testsuites"]
        for test in suite["testsuite"]
        for place in [(suite["name"].lower().removesuffix("test"), test["name"].lower())]
        for failure in test.get("failures", ())
        for labels in re.findall(r"_test\.cpp:\d+: (.*)$", failure["failure"]) or [lone[place]]
    }


def assert_the_same_verdicts(workspace, candidate, accepted, *more):
    """The failures of the operators `accepted` are expected; the others must fail as in a run."""
    given = (f"--candidate={candidate}", *SELECTION, *more)
    run = workspace.run(*given)
    part = workspace.run(f"--candidate={candidate}", "--depth=quick", f"--op={accepted}")
    workspace.opconform("gate", part.out, "--baseline=baseline.yaml", "--update")
    done = workspace.opconform(
        "export", "--as=gtest", *given, "--baseline=baseline.yaml", "--out=t"
    )
    assert done.status == 0, done.stderr
    folder = workspace.path / "t"
    tests, left_out = written(folder), (folder / "NOT_EXPORTED.txt").read_text()
    absent = [id for id in run.cases if place_of(id) not in tests]
    assert len(absent) == sum(map(int, re.findall(r"^    \S+ \((\d+)\)$", left_out, re.M)))
    wrong = {
        place_of(id): case
        for id, case in run.cases.items()
        if case["verdict"] != "match" and case["kinds"] != ["law"] and place_of(id) in tests
    }
    known = {place for place, case in wrong.items() if case["op"] in accepted.split(",")}
    assert known
    assert wrong.keys() - known
    assert failing(built(folder)) == wrong.keys() - known
    return folder


def test_all_pass_on_libtorch(workspace):
    given = ("export", "--as=gtest", "--candidate=aten-cpp", *SELECTION, "--out=t")
    assert workspace.opconform(*given).status == 0
    folder = workspace.path / "t"
    assert {op for op, _, _ in written(folder)} >= {"allclose", "chunk", "oneslike", "symstride"}
    for path in [*folder.glob("*.*"), *folder.glob("data/*")]:
        assert path.name == "local.cmake" or "site-packages" not in path.read_text(), path
    done = subprocess.run(["ctest"], cwd=built(folder), capture_output=True, text=True)
    assert "100% tests passed" in done.stdout, done.stdout


def test_paddle_fails_as_in_a_run(workspace, paddle_python):
    assert_the_same_verdicts(
        workspace, f"paddle-cpp,python={paddle_python}", "size,ones", "--op=size"
    )


def test_executorch_fails_as_in_a_run(workspace, needs):
    needs("executorch")
    candidate = f"executorch,kernels={KERNEL},aborts=refuse"
    folder = assert_the_same_verdicts(workspace, candidate, "split", "--depth=examples")
    text = (folder / "allclose_test.cpp").read_text()
    for words in ("TensorFactory<ScalarType::Float>", '("aten::allclose.out", ', "EXPECT_DEATH"):
        assert words in text
    assert "native::arange_start_out(context, " in (folder / "arange_test.cpp").read_text()


NEG = """
    #include <executorch/runtime/kernel/kernel_includes.h>
    #include <cmath>
    #include <string>

    namespace torch::executor::native {
    Tensor& neg_out(KernelRuntimeContext& context, const Tensor& in, Tensor& out) {
      std::string bug = std::getenv("BUG") ? std::getenv("BUG") : "slight";
      if (bug == "crash") std::abort();
      for (ssize_t i = 0; i < in.numel(); ++i) {
        float y = -in.const_data_ptr<float>()[i];
        if (y < 0) y = bug == "slight" ? std::nextafter(y, 9.f) : bug == "nan" ? NAN : y;
        out.mutable_data_ptr<float>()[i] = bug == "gross" ? 2 * y : y;
      }
      return out;
    }
    }  // namespace torch::executor::native
"""
NEG_SPEC = """
    format: 1
    op: neg
    signature: neg(Tensor self) -> Tensor
    scenarios:
      accepted: {args: {self: {data: [1.0, 2.0]}}}
      by_law:
        args: {self: {data: [-1.0, -2.0]}}
        unspecified: {kind: value, reason: open}
        laws: {positive: all(out > 0)}
"""


def test_a_known_failure_hides_nothing_worse_and_a_law_is_not_passed(workspace, needs):
    needs("executorch")
    workspace.write("specs/neg.yaml", NEG_SPEC)
    workspace.write("neg.cpp", NEG)
    given = ("--specs=specs", "--candidate=executorch,kernels=neg.cpp,outs=static")
    workspace.opconform("gate", workspace.run(*given, "-n0").out, "--baseline=b.yaml", "--update")
    workspace.opconform("export", "--as=gtest", *given, "--baseline=b.yaml", "--out=t")
    program = built(workspace.path / "t") / "conformance"
    done = {
        bug: subprocess.run(program, env=os.environ | {"BUG": bug}, capture_output=True, text=True)
        for bug in ("slight", "nan", "gross", "crash", "fixed")
    }
    assert [bug for bug in done if "[       OK ] NegTest.Accepted" in done[bug].stdout] == [
        "slight"
    ]
    assert done["slight"].returncode == 0
    assert "[  SKIPPED ] NegTest.ByLaw" in done["slight"].stdout
