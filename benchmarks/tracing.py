"""What tracing distilgpt2 costs, and what checking its calls on torch's scalar kernels does.

pip install transformers && python benchmarks/tracing.py
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

SCRIPT = """
import transformers as hf
name = "distilbert/distilgpt2"
model, words = hf.AutoModelForCausalLM.from_pretrained(name), hf.AutoTokenizer.from_pretrained(name)
model.generate(**words("The quick brown fox jumps over", return_tensors="pt"), max_new_tokens=20)
"""
SCALAR = "torch,env.ATEN_CPU_CAPABILITY=default"


def measured(
    folder: str | Path, *arguments: str, statuses: tuple[int, ...] = (0,), shows: bool = False
) -> tuple[float, float]:
    """Returns the CPU seconds of all its processes, and the peak of their memory in GB."""
    before, peak = _seconds_of_children(), 0
    output = None if shows else subprocess.DEVNULL
    child = psutil.Popen([sys.executable, *arguments], cwd=folder, stdout=output)
    while child.poll() is None:
        try:
            family = [child, *child.children(recursive=True)]
            peak = max(peak, sum(each.memory_full_info().pss for each in family))
        except psutil.Error:
            continue
        time.sleep(0.2)
    if child.returncode not in statuses:
        sys.exit(f"{' '.join(arguments)} exited with {child.returncode}")
    return _seconds_of_children() - before, peak / 1e9


def _seconds_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "generate.py").write_text(SCRIPT)
        measured(folder, "generate.py")  # downloads the model
        ways = {
            "The script alone": "generate.py",
            "`opconform trace`": "-m opconform trace --out=specs generate.py",
            "`opconform run`": f"-m opconform run --specs=specs --candidate={SCALAR} --no-cache",
        }
        results = {way: measured(folder, *command.split()) for way, command in ways.items()}
    alone = results["The script alone"][0]
    for way, (seconds, memory) in results.items():
        print(f"| {way} | {seconds:.0f} s | {seconds / alone:.1f} | {memory:.1f} GB |")


if __name__ == "__main__":
    main()
