"""Does `opconform locate` name the right culprit, raise no false alarm, and cost little?

pip install transformers
python benchmarks/locating.py bugs [NAME...]          # the bugs of model_bugs.py
python benchmarks/locating.py alarms [NAME...]        # 14 architectures on scalar kernels
python benchmarks/locating.py real [MODEL [BACKEND]]  # pretrained models on real compilers
python benchmarks/locating.py memory                  # 4 times the layers' activations
"""

import contextlib
import io
import json
import os
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import ClassVar

from tracing import SCALAR, measured

from opconform.cli.locate import located, locating_options
from opconform.core.flags import with_defaults
from opconform.run.options import RunOptions
from opconform.workers.host.choice import Choice
from opconform.workers.host.process import WorkerProcess
from opconform.workers.host.supervisor import Supervisor

HERE = Path(__file__).parent
MOST_OPS = 3
CHOSEN_BUG = f"""
import pathlib, sys
sys.path.append({str(HERE)!r})
from model_bugs import backend, compile_graph

def configure():
    backend.configure(pathlib.Path(__file__).with_name("bug.txt").read_text())
"""
ALL_ARCHITECTURES = f"""
import sys, torch
sys.path.append({str(HERE)!r})
from models import MODELS, build
for dtype in (torch.float32, torch.bfloat16, torch.float16):
    for name in sys.argv[1:] or MODELS:
        model, inputs = build(name, dtype)
        model(**inputs)
"""
PRETRAINED = (
    "import torch, transformers as hf\ntorch.set_grad_enabled(False)\ntorch.manual_seed(0)\n"
)
REAL = {
    "distilgpt2": """
name = "distilbert/distilgpt2"
model, words = hf.AutoModelForCausalLM.from_pretrained(name), hf.AutoTokenizer.from_pretrained(name)
model(**words("The quick brown fox jumps over the lazy dog", return_tensors="pt"), use_cache=False)
""",
    "resnet18": """
model = hf.AutoModelForImageClassification.from_pretrained("microsoft/resnet-18")
model(torch.randn(1, 3, 224, 224))
""",
    "whisper-tiny": """
model = hf.WhisperForConditionalGeneration.from_pretrained("openai/whisper-tiny")
tokens = torch.tensor([[50258, 50259, 50359, 50363]])
model(torch.randn(1, 80, 3000) / 2, decoder_input_ids=tokens, use_cache=False)
""",
}
BACKENDS = {
    "onnxruntime": "onnxruntime",
    "planted": "planted.py",
    "inductor": "torch-compile,dynamic=no",
    "xnnpack": "executorch-export,delegate=xnnpack",
}
# ONNX Runtime behind a rewrite that halves the bias of a product that feeds GPT-2's GELU.
PLANTED = """
import torch
from opconform.backends.compilers import onnx_runtime
from opconform.backends.compilers.onnx_runtime import LACKS, VERSION, configure

aten = torch.ops.aten
onnx_runtime.preload({})

def compile_graph(graph, inputs):
    for node in graph.graph.find_nodes(op="call_function", target=aten.pow.Tensor_Scalar):
        view = node.args[0]
        if view.target is aten.view.default and view.args[0].target is aten.addmm.default:
            view.args[0].kwargs = {"beta": 0.5}
    graph.recompile()
    return onnx_runtime.compile_graph(graph, inputs)
"""
DEEP = """
import sys, torch
from torch import nn
torch.set_grad_enabled(False)
layers = [each for _ in range(int(sys.argv[1])) for each in (nn.Linear(64, 64), nn.GELU())]
nn.Sequential(*layers)(torch.randn(2**15, 64))
"""


def answer_in(out: Path) -> dict:
    lines = map(json.loads, (out / "results.jsonl").read_text().splitlines())
    return next(line for line in lines if line["type"] == "located")


def modules_that_fire(bug, graph, inputs, model_name: str) -> set[str]:
    """Returns the module of each call in each place where a bug changes the exported model."""
    from rewriting import compiled

    found = set()

    def noting(*calls):
        if (planted := bug.rewrite.apply(*calls)) is not None:
            stacks = (call.node.meta["nn_module_stack"] for call in calls)
            found.update(f"{model_name}.{[*stack.values()][-1][0]}".rstrip(".") for stack in stacks)
        return planted

    compiled(graph, replace(bug.rewrite, apply=noting))(*inputs)
    return found


class WarmProcess(WorkerProcess):
    """Outlives a run, so that torch is imported once. Each run still gets fresh workers."""

    close = WorkerProcess.stop


class WarmOptions(RunOptions):
    processes: ClassVar[dict[str, WarmProcess]] = {}

    def start(self, choice: Choice, signatures: object = ()) -> Supervisor:
        key = repr((choice.target, choice.options))
        if key not in self.processes:
            self.processes[key] = WarmProcess(choice)
        return Supervisor(self.processes[key], timeout=600)


def locate_captured(captured: Path, bug: str, folder: Path) -> list[dict]:
    """Does as the command does, but with a capture that several bugs share. Returns the causes."""

    def link(into: Path, _export_level: bool) -> str:
        for file in captured.iterdir():
            (into / file.name).unlink(missing_ok=True)
            os.link(file, into / file.name)
        return ""

    (folder / "bug.txt").write_text(bug)
    (folder / "chosen.py").write_text(CHOSEN_BUG)
    flags = with_defaults({"candidate": str(folder / "chosen.py"), "out": str(folder / bug)})
    with contextlib.redirect_stderr(io.StringIO()):
        located(link, "model_bugs", WarmOptions(**vars(locating_options(flags))), keep_data=False)
    return json.loads((folder / bug / "findings.json").read_text())["causes"]


def bugs(folder: Path, *names: str) -> None:
    """A bug counts if the first cause has its operators, at most three, and one of its modules."""
    import torch
    from model_bugs import BUGS, exported
    from models import build

    from opconform.trace.capture.models import watching

    @cache
    def prepared(architecture: str) -> tuple:
        model, inputs = build(architecture)
        (folder / architecture).mkdir()
        with watching(str(folder / architecture), export_level=True):
            model(**inputs)
        return *exported(model, inputs), type(model).__name__

    torch.set_grad_enabled(False)
    tried, right = Counter(), Counter()
    for name in names or BUGS:
        bug = BUGS[name]
        modules = modules_that_fire(bug, *prepared(bug.architecture))
        causes = locate_captured(folder / bug.architecture, name, folder)
        ops, module = (causes[0]["ops"], causes[0]["module"]) if causes else ([], "")
        has_each = all(step & {*ops, "*"} for step, _ in bug.rewrite.steps)
        is_right = has_each and len(ops) <= MOST_OPS and module in modules
        tried[bug.sort] += 1
        right[bug.sort] += is_right
        found = f"{' '.join(ops)} in {module}, first of {len(causes)}"
        print(f"{'right' if is_right else 'MISS':6}{name:42}{found}", flush=True)
    for sort in tried:
        print(f"| {sort} | {tried[sort]} | {right[sort]} |")
    print(f"| All | {tried.total()} | {right.total()} ({right.total() / tried.total():.0%}) |")


def alarms(folder: Path, *names: str) -> None:
    (folder / "all.py").write_text(ALL_ARCHITECTURES)
    command = ["-m", "opconform", "locate", "all.py", f"--candidate={SCALAR}", "--out=out"]
    measured(folder, *command, "--", *names)
    passes = answer_in(folder / "out")["examined"]
    closest = max(each["whole"].get("error", 0) / each["whole"]["rounding"] for each in passes)
    calls = sum(each["judged"] for each in passes)
    print(f"No alarm in {len(passes)} models and {calls:,} calls.")
    print(f"The largest error of an output is {closest:.0%} of what rounding explains.")


def real(folder: Path, model: str = "", backend: str = "") -> None:
    (folder / "planted.py").write_text(PLANTED)
    for name in [model] if model else REAL:
        (folder / "model.py").write_text(PRETRAINED + REAL[name])
        _, alone = measured(folder, "model.py")  # which also downloads the model
        for each in backend.split(",") if backend else BACKENDS:
            if each == "planted" and name != "distilgpt2":
                continue
            command = ["-m", "opconform", "locate", "model.py", f"--candidate={BACKENDS[each]}"]
            seconds, peak = measured(folder, *command, "--out=out", statuses=(0, 1), shows=True)
            print(f"| {name} | {each} | {seconds:.0f} s | {peak:.1f} GB | {peak / alone:.1f} |")


def memory(folder: Path) -> None:
    (folder / "deep.py").write_text(DEEP)
    for layers in (6, 24):
        command = ["-m", "opconform", "locate", "deep.py", f"--candidate={SCALAR}", "--out=out"]
        _, peak = measured(folder, *command, "--", str(layers))
        print(f"| {layers} layers | {2 * layers * 2**15 * 64 * 4 / 1e9:.1f} GB | {peak:.2f} GB |")


if __name__ == "__main__":
    parts = {each.__name__: each for each in (bugs, alarms, real, memory)}
    if len(sys.argv) < 2 or sys.argv[1] not in parts:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        parts[sys.argv[1]](Path(scratch), *sys.argv[2:])
