"""`opconform locate`, on small models with planted bugs."""

import json
import re
import shutil

import numpy as np
import pytest

from opconform.core.results_reader import read_run
from opconform.files import writing
from opconform.locate.saving import save
from opconform.report.located import words

SECRET = "0.7654321"
MODEL = f"""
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
            x = x + F.scaled_dot_product_attention(q, k, v).transpose(1, 2).flatten(2)
            hidden = F.gelu(self.up(x))
            out = self.down(F.dropout(hidden, 0.1, self.training))
            out[:, 0] *= 0.5  # a write through a view
            out += x
            return out

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.embed, self.head = nn.Embedding(100, 32), nn.Linear(32, 50)
            self.blocks = nn.Sequential(Block(), Block(), Block())

        def forward(self, tokens, scale=1.0):
            logits = self.head(torch.tanh(self.blocks(self.embed(tokens)))) * scale
            return {{"best": logits.argmax(-1)[0, 0], "logits": logits, "mean": logits.mean()}}

    class Branching(nn.Module):
        def forward(self, x):
            return x.exp() if x.sum() > 0 else x.cos()

    torch.manual_seed(0)
    model = Model().to(getattr(torch, sys.argv[1]))
    nn.init.constant_(model.blocks[1].norm.weight[3:4], {SECRET})
    for _ in range(3):
        loss = model(torch.randint(100, (2, 5)), scale=2.0)["mean"]
        loss.backward()
    if "branch" in sys.argv:
        Branching()(torch.rand(4, 20))
    print("loss", loss.item(), "gradient", model.head.bias.grad.sum().item())
"""
# One bug in every layer, one that needs a real weight, and one in a backward kernel.
KERNELS = f"""
    import torch
    from torch.utils._python_dispatch import TorchDispatchMode

    aten = torch.ops.aten

    class Bugs(TorchDispatchMode):
        _should_skip_dynamo = classmethod(lambda cls: False)

        def __torch_dispatch__(self, func, types, args=(), kwargs=None):
            if func is aten.gelu.default:
                return func(args[0], approximate="tanh")
            if func is aten.native_layer_norm.default and (args[2] == {SECRET}).any():
                return func(*args[:4], 0.5)
            result = func(*args, **(kwargs or {{}}))
            return result * 1.01 if func is aten.tanh_backward.default else result

    Bugs().__enter__()
"""
FUSER = """
    import torch

    aten = torch.ops.aten
    STAGES = ["tracing", "fusion"]

    def compile_graph(graph, inputs, without=()):
        for node in graph.graph.nodes:
            if node.target is aten.exp.default:
                node.target = aten.expm1.default
            is_fusable = node.target is aten.gelu.default and len(node.args[0].users) == 1
            if is_fusable and node.args[0].target is aten.linear.default and not without:
                node.args[0].args = node.args[0].args[:2]  # drops the bias
        graph.recompile()
        return graph
"""


def locate(workspace, out, *options, script=("float32",)):
    workspace.write("model.py", MODEL)
    return workspace.opconform("locate", "model.py", "--out", out, *options, "--", *script, out=out)


def causes(done):
    return json.loads((done.out / "findings.json").read_text())["causes"]


def headline(done):
    return done.stdout.splitlines()[1]  # after the script's own line


def all_text(folder):
    return "".join(p.read_text(errors="replace") for p in folder.rglob("*") if p.is_file())


@pytest.fixture(scope="module")
def kernels(module_workspace):
    # Through a second file, since the word `__torch_dispatch__` in a setup file imports Dynamo.
    module_workspace.write("kernels.py", KERNELS)
    module_workspace.write("bugs.py", "import kernels")
    return locate(module_workspace, "kernels", "--candidate=torch,setup=bugs.py", "--gradients")


@pytest.fixture(scope="module")
def fusion(module_workspace):
    module_workspace.write("fuser.py", FUSER)
    return locate(module_workspace, "fusion", "--candidate=fuser.py", script=("float32", "branch"))


def test_the_bug_that_moves_the_output_most_comes_first(kernels):
    assert kernels.status == 1
    assert [(cause["ops"], cause["module"]) for cause in causes(kernels)] == [
        (["native_layer_norm"], "Model.blocks.1.norm"),
        (["gelu"], "Model.blocks.0"),
        (["tanh"], "Model"),
    ]
    first, second, _ = causes(kernels)
    assert first["effect"]["error"] > 10 * second["effect"]["error"] > 0
    assert second["modules"] == ["Model.blocks.0", "Model.blocks.1", "Model.blocks.2"]
    assert re.fullmatch(
        r"native_layer_norm is wrong in Model.blocks.1.norm \(model.py:13\), which moves logits .*",
        headline(kernels),
    )
    assert "100% of the error goes, and only rounding is left" in kernels.stdout


def test_a_wrong_gradient_is_found_behind_a_wrong_forward_pass(kernels):
    assert causes(kernels)[2]["kinds"] == ["gradient"]
    assert "tanh has a wrong gradient in Model (model.py:29)" in kernels.stdout


def test_nothing_that_is_written_holds_a_real_tensor(kernels):
    assert "Only the real tensors show it" in kernels.stdout
    assert [bool(cause["reproducer"]) for cause in causes(kernels)] == [False, True, True]
    assert sorted(p.name for p in (kernels.out / "found").iterdir()) == ["gelu.yaml", "tanh.yaml"]
    assert SECRET[:6] not in all_text(kernels.out)
    assert not list(kernels.out.glob(".*"))


def test_the_script_runs_as_it_always_does(kernels, fusion):
    """One is watched as it runs, and the other is exported before it runs."""
    assert kernels.stdout.startswith("loss ")
    assert kernels.stdout.splitlines()[0] == fusion.stdout.splitlines()[0]


def test_a_fusion_is_named_with_its_stage(fusion):
    cause = next(each for each in causes(fusion) if len(each["ops"]) > 1)
    assert (cause["ops"], cause["module"]) == (["linear", "gelu"], "Model.blocks.0.up")
    assert len(cause["modules"]) == 3
    assert re.search(r"stage +fusion\n", fusion.stdout)
    assert "Dropout was switched off in 3 calls" in fusion.stdout
    (spec,) = (fusion.out / "found").glob("found__linear_gelu*.yaml")
    assert "linear_1 = linear(x, weight, bias)\n  gelu_2 = gelu(linear_1)" in spec.read_text()


def test_a_model_that_will_not_export_is_still_examined(fusion):
    assert "torch.export cannot export it" in fusion.stdout
    assert (["exp"], "Branching") in [(each["ops"], each["module"]) for each in causes(fusion)]
    assert len(causes(fusion)) == 2


def test_the_page_plots_the_error_and_marks_the_culprit(fusion):
    page = (fusion.out / "report.html").read_text()
    assert page.count("<svg viewBox") == 2
    assert page.count('<line class="culprit"') == 4
    assert ">linear + gelu</text>" in page
    assert "gelu in Model.blocks.0: the accumulated error is" in page
    assert headline(fusion).split(" (")[0] in (fusion.out / "summary.md").read_text()


def test_a_baseline_passes_over_its_causes_and_real_tensors_are_kept_if_asked(
    module_workspace, kernels
):
    candidate = "--candidate=torch,setup=bugs.py"
    module_workspace.opconform("run", candidate, "--case=gelu[dtype=float32]", "--out=known")
    module_workspace.opconform("gate", "known", "--baseline=known.yaml", "--update")
    done = locate(module_workspace, "rest", candidate, "--baseline=known.yaml", "--keep-data")
    assert [(cause["ops"], cause["accepted"]) for cause in causes(done)] == [
        (["native_layer_norm"], False),
        (["gelu"], True),
    ]
    assert done.status == 1
    assert module_workspace.opconform("lint", "rest/found").stdout.startswith(
        "No problems. Specs: 1;"
    )
    assert any(np.float32(SECRET) in np.load(path) for path in done.out.glob("found/data/*.npy"))
    save([], done.out)
    assert not (done.out / "found").exists()


def test_an_answer_replaces_only_the_unedited_specs_of_the_last(kernels, tmp_path):
    found = shutil.copytree(kernels.out / "found", tmp_path / "found")
    with (found / "tanh.yaml").open("a") as file:
        file.write("# mine\n")
    searched = f"# {writing.MARK}.\nop: abs\nscenarios:\n  drawn:\n    args: {{}}\n"
    writing.write_own(found, {"abs.yaml": searched})
    save([], tmp_path)
    assert sorted(path.name for path in found.iterdir()) == ["abs.yaml", "tanh.yaml"]


def test_rounding_and_dropout_raise_no_alarm(workspace):
    scalar = "--candidate=torch,env.ATEN_CPU_CAPABILITY=default"
    done = locate(workspace, "out", scalar, script=("bfloat16",))
    assert (done.status, causes(done)) == (0, [])
    assert headline(done).startswith("Only rounding differs")
    assert "Not judged alone: empty_like and bernoulli_ (6 calls" in done.stdout


def test_a_table_is_told_what_it_lacks(workspace):
    workspace.write(
        "table.py",
        """
        import numpy as np
        OPERATORS = {"tanh": np.tanh, "mul": lambda self, other: self * other}
        from_numpy = to_numpy = np.array
        """,
    )
    done = locate(workspace, "out", "--candidate=table.py")
    assert (done.status, causes(done)) == (1, [])
    assert headline(done).startswith("The model cannot run on table, where embedding, ")
    assert headline(done).endswith("with torch in their place, only rounding differs.")
    assert "Specs of what was found" not in done.stdout
    results = done.out / "results.jsonl"
    missing = '"is_missing":true'
    results.write_text(results.read_text().replace(missing, f'{missing},"falls_back":true'))
    assert "fall back to torch's own kernels; in the rest" in words(read_run(done.out)).headline


def test_a_file_that_is_no_script_is_refused(workspace):
    done = workspace.opconform("locate", "absent.py")
    assert (done.status, done.stderr) == (
        2,
        "absent.py: is no Python script; give a file that ends in .py\n",
    )


HIDDEN = f"""
    import torch
    from torch import nn

    class Deciding(nn.Module):
        def __init__(self):
            super().__init__()
            self.up = nn.Linear(32, 88)

        def forward(self, x):
            hidden = nn.functional.gelu(self.up(x))
            return torch.cat([hidden, hidden * (1 + 2**-23)], -1).argmax(-1)  # each is a near tie

    class Listing(nn.Module):
        def forward(self, x):
            x.sin()

    class Secret(nn.Module):
        def forward(self, x):
            return x.tan()

    class Switched(nn.Module):
        def __init__(self):
            super().__init__()
            self.scale, self.norm = nn.Parameter(torch.rand(4) + 2), nn.BatchNorm1d(4).eval()

        def forward(self, x, divides=False):
            return (x / self.scale) * 0 if divides else self.norm(x).relu_().t()

    torch.manual_seed(0)
    Deciding()(torch.randn(40, 32)), Listing()(torch.ones(3)), Secret()(torch.full([3], {SECRET}))
    x, kept = torch.randn(4, 4), []
    with torch.inference_mode():
        model = Switched()
        model.norm.register_forward_hook(lambda _module, _inputs, output: kept.append(output))
        for divides in (False, False, True):
            nn.L1Loss()(model(x, divides=divides), x)
    print("kept", [type(each).__name__ for each in kept])
    torch.export.export(nn.Tanh(), (x,))
    nn.Sequential(nn.Identity()).forward(x)
"""
BROKEN = """
    LACKS = ["in_place"]

    def compile_graph(graph, inputs, without=(), fuse=compile_graph):
        if any(node.target is aten.tan.default for node in graph.graph.nodes):
            misspelt
        for node in graph.graph.find_nodes(op="call_function", target=aten.div.Tensor):
            if node.args[1].op == "get_attr":  # only a constant divisor goes wrong
                node.target = aten.mul.Tensor
        for node in graph.graph.find_nodes(op="call_function", target=aten.t.default):
            node.target = aten.t_copy.default
        return fuse(graph, inputs, without)
"""


@pytest.fixture(scope="module")
def hidden(module_workspace):
    module_workspace.write("hidden.py", HIDDEN)
    module_workspace.write("broken.py", FUSER + BROKEN)
    flags = ("--candidate=broken.py", "--out=hidden")
    return module_workspace.opconform("locate", "hidden.py", *flags, out="hidden")


def test_a_close_decision_does_not_hide_a_wrong_fusion(hidden):
    assert ["linear", "gelu"] in [cause["ops"] for cause in causes(hidden)]


def test_a_model_that_returns_no_tensor_is_not_judged(hidden):
    assert "no tensor" in " ".join(case["reason"] for case in hidden.having("unsupported"))


def test_an_error_of_the_adapter_gives_no_data_away(hidden):
    assert hidden.having("error")
    assert SECRET[:6] not in all_text(hidden.out)


def passes(done):
    return read_run(done.out).located.examined


def test_an_export_does_not_disturb_the_script_nor_is_the_scripts_own_examined(hidden):
    assert "kept ['Tensor', 'Tensor']" in hidden.stdout
    assert not read_run(hidden.out).located.script_failure
    assert not any(each.not_exported or each.model == "Tanh" for each in passes(hidden))


def test_another_switch_is_another_call_and_a_loss_made_anew_is_not(hidden):
    models = [each.model for each in passes(hidden)]
    assert (models.count("Switched"), models.count("L1Loss")) == (2, 1)


def test_a_forward_that_is_called_directly_is_no_pass(hidden):
    (direct,) = (each for each in passes(hidden) if each.model == "Sequential")
    assert "calls its forward directly" in direct.reason


def test_a_call_is_judged_alone_with_its_constants_and_its_writes(hidden):
    (cause,) = (each for each in causes(hidden) if each["ops"] == ["div"])
    assert not cause["effect"]["differs"]
    (spec,) = (hidden.out / "found").glob("found__div*.yaml")
    assert "constant: true" in spec.read_text()
    first = next(each for each in passes(hidden) if each.model == "Switched")
    assert (first.judged, first.calls) == (3, 3)


def test_a_compiler_may_copy_in_place_of_a_view(hidden):
    assert not any("t" in cause["ops"] for cause in causes(hidden))
