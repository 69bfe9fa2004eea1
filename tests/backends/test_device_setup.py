"""How a device is started: its precision, its processes, and the release of torch behind it."""

import os

import pytest

from opconform.cli.run import _worker_count
from opconform.core.flags import FLAGS
from opconform.run.options import read_options

LAZY = """
import torch
import torch._lazy.ts_backend

torch._lazy.ts_backend.init()
"""
SPEC = """
format: 1
op: probe
signature: probe(Tensor self) -> Tensor
scenarios:
  plain: {args: {self: {shape: [2]}}}
"""
ARRAYS = """
import os
import numpy as np

from_numpy, to_numpy, IMPORTED_BY = np.array, np.asarray, os.getpid()
"""


def probe(workspace, candidate, env=None):
    workspace.write("specs/probe.yaml", SPEC)
    workspace.write("same.py", ARRAYS + "OPERATORS = {'probe': np.copy}")
    arguments = "--specs=specs", "--reference=same.py", f"--candidate={candidate}", "-n0"
    return workspace.run(*arguments, env=env).cases["probe/plain"]


@pytest.mark.parametrize(("tf32", "override"), [("no", "1"), ("yes", "0")])
def test_tf32_is_set_both_ways(workspace, tf32, override):
    kernel = f"""
torch.backends.fp32_precision = {"tf32" if override == "1" else "ieee"!r}

def probe(x):
    flags = torch.backends.cuda.matmul, torch.backends.cudnn.conv
    assert [each.fp32_precision == "tf32" for each in flags] == [{tf32 == "yes"}] * 2
    return x.clone()

TENSORS, DEVICE, OPERATORS = "torch", "lazy", dict(probe=probe)
"""
    workspace.write("mine.py", LAZY + kernel)
    case = probe(workspace, f"mine.py,tf32={tf32}", {"TORCH_ALLOW_TF32_CUBLAS_OVERRIDE": override})
    assert case["verdict"] == "match"


@pytest.mark.parametrize(
    ("text", "option", "verdict"),
    [
        ("", "", "diverge"),
        ("DEVICE = 'cuda'", "", "match"),
        ("def configure(device): pass", ",device=cuda", "match"),
    ],
)
def test_a_module_with_a_device_is_imported_by_its_worker(workspace, text, option, verdict):
    operators = "OPERATORS = {'probe': lambda x: x + (os.getpid() != IMPORTED_BY)}\n"
    workspace.write("mine.py", ARRAYS + operators + text)
    assert probe(workspace, f"mine.py{option}")["verdict"] == verdict


@pytest.mark.parametrize(("device", "workers"), [("cpu", 8), ("cuda", 0)])
def test_a_modules_device_is_not_shared_between_workers(workspace, monkeypatch, device, workers):
    module = workspace.write("mine.py", f"{ARRAYS}OPERATORS, DEVICE = {{}}, {device!r}")
    monkeypatch.chdir(workspace.path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(16), raising=False)
    flags = {flag.name: [] if flag.repeats else flag.default for flag in FLAGS}
    options = read_options(flags | {"candidate": str(module)})
    assert _worker_count(None, 10**6, options) == workers


def test_a_fall_back_is_no_match_on_a_torch_without_get_kernel(workspace):
    workspace.write("old.py", f"{LAZY}\ndel torch.library.get_kernel")
    candidate = "--candidate=torch,setup=old.py,device=lazy"
    done = workspace.run(
        candidate, *(f"--case={op}/crossed[dtype=float32]" for op in ("erf", "relu")), "-n0"
    )
    assert {case["verdict"] for case in done.having(prefix="erf/")} == {"unsupported"}
    assert done.having("match", prefix="relu/")


@pytest.mark.parametrize(("release", "verdict"), [("99.0", "diverge"), ("2.6.0", "unsupported")])
def test_an_overload_that_a_newer_torch_lost_is_a_finding(workspace, release, verdict):
    setup = f"import torch\ntorch.__version__ = {release!r}\ntorch.ops.aten.neg.default = None"
    workspace.write("other.py", setup)
    done = workspace.run("--candidate=torch,setup=other.py", "--case=neg/unsigned", "-n0")
    assert done.verdicts == {verdict}
