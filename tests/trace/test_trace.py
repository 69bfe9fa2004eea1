"""`opconform trace`, on small scripts."""

import re
import shutil
import signal
import subprocess
import sys

import pytest
from ruamel.yaml import YAML

SCALAR = "--candidate=torch,env.ATEN_CPU_CAPABILITY=default"
TRAIN = """
    import sys
    import torch
    import torch.nn.functional as F
    from torch import nn

    class Block(nn.Module):
        def __init__(self):
            super().__init__()
            self.norm, self.qkv = nn.LayerNorm(32), nn.Linear(32, 96)
            self.up, self.down = nn.Linear(32, 88), nn.Linear(88, 32)

        def forward(self, x):
            parts = self.qkv(self.norm(x)).chunk(3, -1)
            q, k, v = (t.unflatten(-1, (2, 16)).transpose(1, 2) for t in parts)
            mask = torch.full((x.shape[1],) * 2, -torch.inf, dtype=x.dtype).triu(1)
            x = x + F.scaled_dot_product_attention(q, k, v, mask).transpose(1, 2).flatten(2)
            hidden = torch._foreach_clone([self.up(x).float()])[0].to(x.dtype)
            return x + self.down(F.dropout(hidden, 0.1)) * 0.5

    class Model(nn.Module):
        def __init__(self, layers):
            super().__init__()
            self.embed, self.head = nn.Embedding(40000, 32), nn.Linear(32, 50)
            self.blocks = nn.Sequential(*(Block() for _ in range(layers)))

        def forward(self, tokens):
            return self.head(self.blocks(self.embed(tokens)))

    layers, steps, dtype = int(sys.argv[1]), int(sys.argv[2]), getattr(torch, sys.argv[3])
    model = Model(layers).to(dtype)
    nn.init.constant_(model.head.bias, 0.7654321)
    optimiser = torch.optim.AdamW(model.parameters(), foreach=True)
    for _ in range(steps):
        tokens = torch.tensor([[31337, 27182, 31415, 16180, 14142]] * 3)
        targets = torch.tensor([[3, 1, 49, -100, -100]] * 3)
        F.cross_entropy(model(tokens).flatten(0, 1), targets.flatten()).backward()
        optimiser.step()
        optimiser.zero_grad()
    with torch.inference_mode():
        for length in range(6, 9 + steps):
            model(torch.ones(1, length, dtype=torch.int64))
"""
# Only the forward call of `down` has 88 terms and a bias.
BUG = """
    import torch

    class Bug(torch.overrides.TorchFunctionMode):
        def __torch_function__(self, func, types, args=(), kwargs=None):
            if func.__name__.startswith("triu"):
                raise NotImplementedError("no triu")
            out = func(*args, **kwargs or {})
            is_hit = func.__name__.startswith("addmm") and args[1].shape[1] == 88
            return out * 1.01 if is_hit else out

    Bug().__enter__()
"""
SMALL = """
    import os, sys, time, torch
    torch.manual_seed(0)
    x = torch.nn.Linear(3, 2)(torch.tensor([[1234.5678, 0.5, -3]]))
    print("ready", flush=True)
    {ending}
    x.cos()
"""


def trace(workspace, script, *arguments, out="specs", flags=()):
    workspace.write("script.py", script)
    return workspace.opconform(
        "trace", f"--out={out}", *flags, "script.py", "--", *arguments, out=out
    )


def specs(folder):
    return {path.stem: YAML(typ="safe").load(path) for path in folder.glob("*.yaml")}


def origins(folder, op):
    scenarios = specs(folder)[op]["scenarios"]
    return [each["origin"] for name, each in scenarios.items() if "_extreme" not in name]


@pytest.fixture(scope="module")
def traced(module_workspace):
    done = trace(module_workspace, TRAIN, "2", "2", "float32")
    assert (done.status, "Left out" in done.stdout) == (0, False), done.stdout + done.stderr
    return done.out


def test_passes_and_steps_are_captured_and_setting_up_is_not(traced):
    found = specs(traced).keys()
    assert found >= {"addmm", "native_layer_norm_backward", "nll_loss_forward", "_foreach_addcdiv"}
    assert found.isdisjoint({"normal", "uniform", "linear", "layer_norm"})
    assert origins(traced, "addmm")[0] | {"order": 0} == {
        "module": "Model.blocks.0.qkv",
        "calls": 4,
        "order": 0,
    }
    assert {"module": "Model.head", "backward": True}.items() <= origins(traced, "mm")[0].items()
    assert origins(traced, "_foreach_addcdiv")[0]["module"] == "AdamW.step"


def test_no_data_is_written(traced):
    text = "".join(path.read_text() for path in traced.iterdir())
    assert not re.search(
        "31337|27182|31415|16180|14142|765", re.sub(r"trace \(\w+\)|set: .*", "", text)
    )
    assert "-inf" in text
    assert "-100}" in text


def test_layers_and_steps_do_not_multiply_the_calls_and_bfloat16_raises_no_alarm(workspace, traced):
    longer = trace(workspace, TRAIN, "5", "9", "bfloat16")
    for op in ("addmm", "_foreach_addcdiv", "native_layer_norm", "triu"):
        assert len(origins(longer.out, op)) == len(origins(traced, op))
    assert "[17, 17]" in (longer.out / "triu.yaml").read_text()
    assert workspace.run("--specs=specs", SCALAR).verdicts == {"match"}


def test_torchs_scalar_kernels_raise_no_alarm(module_workspace, traced):
    run = module_workspace.run(f"--specs={traced}", SCALAR)
    assert (run.status, run.verdicts) == (0, {"match"})
    assert run.having(prefix="_foreach_clone/")  # it has no bundled spec


def test_a_bug_at_one_shape_is_found_and_its_module_named(module_workspace, traced):
    module_workspace.write("bug.py", BUG)
    run = module_workspace.run(f"--specs={traced}", "--candidate=torch,setup=bug.py")
    assert re.match(r"Of the model's \d+ operators: \d+ pass, 1 fail, 1 missing", run.stdout)
    assert re.search(r"addmm +fails +Model.blocks.0.down ", run.stdout)
    assert re.search(r"triu +missing +Model.blocks.0 ", run.stdout)
    for name in ("report.md", "report.html"):
        assert "Model.blocks.0.down" in (run.out / name).read_text()
    other = module_workspace.run(f"--specs={traced}", "--op=addmm,triu,embedding")
    module_workspace.opconform("compare", run.out, other.out, "--out=both")
    table = (module_workspace.path / "both" / "report.md").read_text()
    assert table.index("| embedding |") < table.index("| addmm |")
    assert re.search(r"\| triu \|.*missing.*passes", table)


def test_a_search_starts_from_traced_specs(module_workspace, traced):
    arguments = (f"--specs={traced}", "--op=embedding,addmm", "--cases=40", SCALAR)
    done = module_workspace.opconform("search", *arguments)
    assert done.status == 0, done.stdout
    assert len(done.having("match", prefix="embedding")) > 20


def test_decomposing_leaves_core_aten(workspace):
    done = trace(workspace, TRAIN, "1", "0", "float32", flags=["--decompose"])
    code = (
        "import sys, torch; print(*(n for n in sys.argv[1:] "
        "if torch.Tag.core not in eval('torch.ops.aten.' + n).tags))"
    )
    names = {
        f"{op}{'_' * each.get('in_place', False)}.{each['overload']}"
        for op, spec in specs(done.out).items()
        for each in spec["scenarios"].values()
    }
    assert {"bmm.default", "permute.default"} <= names
    undecomposable = ["_foreach_clone.default", "bernoulli.p", "empty_permuted.default"]
    assert sorted(workspace.python("-c", code, *names).stdout.split()) == undecomposable


def test_contiguous_inputs_reach_the_kernels_of_executorch(workspace, needs):
    needs("executorch")
    done = trace(workspace, TRAIN, "1", "0", "float32", flags=["--decompose", "--contiguous"])
    run = workspace.run(f"--specs={done.out}", "--candidate=executorch", "--op=addmm,bmm,view")
    assert {case["verdict"] for case in run.cases.values()} == {"match"}


def test_kept_data_is_the_real_data_and_stays_in_its_folder(workspace):
    done = trace(workspace, SMALL.format(ending=""), flags=["--keep-data"])
    shutil.move(done.out, workspace.path / "moved")
    workspace.write("bug.py", BUG.replace("args[1].shape[1] == 88", "args[1].max() == 1234.5678"))
    assert workspace.run("--specs=moved", "--candidate=torch,setup=bug.py").having(
        "diverge", prefix="addmm"
    )

    spec = workspace.path / "moved" / "cos.yaml"
    text, (name,) = spec.read_text(), re.findall(r"data/\w+\.npy", spec.read_text())
    shutil.copy(spec.parent / name, workspace.path / "secret.npy")
    (spec.parent / "link.npy").symlink_to(workspace.path / "secret.npy")
    for path in ("../secret.npy", workspace.path / "secret.npy", "link.npy"):
        spec.write_text(text.replace(name, str(path)))
        refused = workspace.opconform("lint", spec)
        assert (refused.status, "outside the spec's folder" in refused.stderr) == (2, True)


@pytest.mark.parametrize("ending", ["raise ValueError('no')", "os.abort()"])
def test_what_a_failing_script_called_is_kept_and_marked(workspace, ending):
    workspace.write("script.py", SMALL.format(ending=ending))
    done = workspace.python("-m", "opconform", "trace", "--out=specs", "script.py", out="specs")
    assert (done.status, specs(done.out).keys()) == (1, {"addmm", "t"})
    run = workspace.run("--specs=specs", "--reference=numpy", "--op=t")
    assert (run.status, "The trace is partial" in run.stdout) == (1, True)


def test_an_interrupted_trace_keeps_its_calls(workspace):
    workspace.write("script.py", SMALL.format(ending="time.sleep(100)"))
    command = [sys.executable, "-m", "opconform", "trace", "--out=specs", "script.py"]
    with subprocess.Popen(
        command, cwd=workspace.path, stdout=subprocess.PIPE, text=True
    ) as process:
        assert process.stdout.readline() == "ready\n"
        process.send_signal(signal.SIGTERM)
        assert "the script was interrupted" in process.stdout.read()
    assert "addmm" in specs(workspace.path / "specs")


def test_a_script_that_fails_leaves_an_earlier_trace_and_its_data_alone(workspace):
    out = trace(workspace, SMALL.format(ending=""), flags=["--keep-data"]).out
    before = {path: path.is_file() and path.read_bytes() for path in out.rglob("*")}
    failing = SMALL.format(ending="x.exp().sin(); sys.exit('no dataset')")
    done = trace(workspace, failing, flags=["--keep-data"])
    assert (done.status, "the earlier trace in specs stays" in done.stdout) == (1, True)
    assert {path: path.is_file() and path.read_bytes() for path in out.rglob("*")} == before


def test_a_custom_operator_keeps_its_text_and_what_no_spec_holds_is_listed(workspace):
    library = """
        import torch
        library = torch.library.Library("mine", "DEF")
        library.define("scaled(Tensor x, str how) -> Tensor")
        library.impl("scaled", lambda x, how: x * {"$(1 / 0)": 2, "nan": 3}[how], "CPU")
        library.define("version() -> int")
        library.impl("version", lambda: 1, "CompositeExplicitAutograd")
    """
    workspace.write("mine.py", library)
    script = """
        import threading, torch, mine
        for how in ("$(1 / 0)", "nan"):
            torch.ops.mine.scaled(torch.ones(3), how)
        torch.ops.mine.version()
        torch.eye(2).to_sparse().neg()
        thread = threading.Thread(target=torch.nn.ReLU(), args=[torch.ones(2)])
        thread.start(), thread.join()
    """
    done = trace(workspace, script)
    assert "mine__version" not in specs(done.out)
    listed = (done.out / "left_out.txt").read_text()
    assert "neg.default: a sparse or nested tensor" in listed
    assert "ran in another thread" in listed
    assert origins(done.out, "_to_sparse")[0]["left_out"] == "a sparse or nested result"
    both = ("--reference=torch,setup=mine.py", "--candidate=torch,setup=mine.py")
    assert len(workspace.run("--specs=specs", "--op=mine::scaled", *both).having("match")) == 2
