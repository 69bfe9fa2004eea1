"""torch devices that need no GPU: torch's own `lazy`, and a PrivateUse1 device in Python."""

import re
from pathlib import Path

import pytest

TOY = (Path(__file__).parent / "devices" / "toy.py").read_text()
LAZY = """
import torch
import torch._lazy.ts_backend

torch._lazy.ts_backend.init()
"""
TOY_BUGS = """
KERNELS[aten.relu.default] = lambda x: torch.where(x > 0, x, 0).to(x.dtype)  # loses NaN
KERNELS[aten.permute.default] = lambda x, dims: aten.permute(x, dims).clone()
"""
LAZY_BUG = """
library = torch.library.Library("aten", "IMPL")
library.impl("relu", lambda x: x * (x > 0), "Lazy")  # -inf gives NaN
"""
OPS = "--op=add,chunk,exp,gather,permute,relu,sum,zeros"


def run_on(workspace, setup, device, *flags):
    workspace.write("device.py", setup)
    return workspace.run(f"--candidate=torch,setup=device.py,device={device}", *flags)


@pytest.fixture(scope="module")
def toy(module_workspace):
    return run_on(module_workspace, TOY, "toy:1", OPS, "--depth=quick")


def test_a_sound_device_has_no_error_and_its_strides_and_aliasing_are_checked(toy):
    assert toy.verdicts == {"match", "unsupported"}
    for op in ("add", "chunk", "permute", "relu", "sum", "zeros"):
        assert toy.having("match", prefix=f"{op}/")
    assert not toy.lines[0]["candidate"].get("blind")


def test_a_fall_back_is_no_match_though_it_warns_only_once(toy):
    cases = toy.having(prefix="exp/")
    assert {case["verdict"] for case in cases} == {"unsupported"}
    assert all("aten::exp" in case["reason"] for case in cases)
    assert "aten::exp" in toy.stdout


def test_a_late_error_is_a_refusal_and_spoils_no_later_case(toy):
    assert {case["verdict"] for case in toy.having(prefix="gather/")} == {"match"}


def test_planted_bugs_are_found_on_the_toy(workspace):
    done = run_on(workspace, TOY + TOY_BUGS, "toy", "--op=relu,permute", "--depth=quick")
    assert done.having("diverge", "value", "relu/")
    assert done.having("diverge", "alias", "permute/")
    for program in ("relu_value.py", "permute_alias.py"):
        assert "AssertionError" in workspace.python(done.out / "repro" / program).stderr


def test_the_lazy_device_has_no_error(workspace):
    done = run_on(workspace, LAZY, "lazy", OPS, "--depth=quick")
    assert not done.having("error")
    assert len(done.having("match")) > len(done.cases) / 2
    assert not done.having("diverge", "value", "relu/")


def test_a_planted_bug_is_found_on_the_lazy_device(workspace):
    done = run_on(workspace, LAZY + LAZY_BUG, "lazy", "--op=relu", "--depth=quick")
    assert done.having("diverge", "value", "relu/")


HOST_SPEC = """
format: 1
op: mul
signature: "mul.Tensor(Tensor self, Tensor other) -> Tensor"
scenarios:
  one: {args: {self: {shape: [2, 3], layout: transposed}, other: {data: 2, device: cpu}}}
  both: {args: {self: {data: 3, device: cpu}, other: {data: 2, device: cpu}}}
"""
HOST_KERNEL = """
import torch
import torch._lazy.ts_backend

torch._lazy.ts_backend.init()
TENSORS, DEVICE = "torch", "lazy"

def mul(x, y):
    assert y.device.type == "cpu" and x.device.type == ("lazy" if x.dim() else "cpu")
    return x * (y.item() + x.dim())

OPERATORS = {"mul": mul}
"""


def test_a_spec_can_keep_an_argument_on_the_host(workspace):
    workspace.write("specs/mul.yaml", HOST_SPEC)
    workspace.write("kernel.py", HOST_KERNEL)
    done = workspace.run("--candidate=kernel.py", "--specs=specs", "--depth=quick", "-n0")
    assert done.cases["mul/both"]["verdict"] == "match"
    assert done.cases["mul/one"]["kinds"] == ["value"]
    program = (done.out / "repro" / "mul_value.py").read_text()
    assert re.search(r'"other": \w+\(\[\], \[[^]]*\]\)\.on\("cpu"\)', program)


def test_a_hook_can_name_what_fell_back(workspace):
    hook = "def fell_back():\n    return ['aten::neg']\n"
    done = run_on(workspace, hook, "cpu", "--case=neg/unsigned")
    assert (done.status, done.verdicts) == (1, {"unsupported"})


def test_a_failed_start_shows_the_traceback(workspace):
    workspace.write("device.py", "def start():\n    raise OSError('no driver')\nstart()\n")
    done = workspace.python("-m", "opconform", "run", "--candidate=torch,setup=device.py", OPS)
    assert done.status == 2
    assert "line 2, in start" in done.stderr
