"""Speed and memory, as ratios between whole processes in one run.

The same cases of torch against NumPy run three ways: through opconform; as the usual hand-written
suite, with a pytest item for each case, both plain and under xdist; and as a bare loop in one
process. The last two get their inputs ready-made from a file, and check values, shapes and dtypes
only. They get only the cases that opconform compares; it is charged for the unsupported ones too.
"""

import argparse
import json
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import time
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np

from opconform.cases.loading import load_specs
from opconform.core.verdict import COMPARED

HERE = Path(__file__).parent
OPCONFORM = [sys.executable, "-m", "opconform"]
SCALING = """\
format: 1
op: neg
signature: neg(Tensor self) -> Tensor
scenarios:
"""
SCENARIO = """\
  s{}:
    matrix: {{dtype: real, layout: all, rows: [2, 3, 4, 5, 6], columns: [2, 3, 5, 7, 8]}}
    args: {{self: {{shape: [$rows, 2, 2, $columns], dtype: $dtype, layout: $layout}}}}
"""
ABORT = """\
import os, torch
library = torch.library.Library("aten", "IMPL")
library.impl("neg", lambda x: os.abort(), "CPU")
"""


def timed(*command, repeats=1, statuses=(0, 1), env=None):
    """The best wall time in seconds, and the peak resident size of any one process in MB."""
    best, peak = float("inf"), 0
    for _ in range(repeats):
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | (env or {}))
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in statuses:
            sys.exit(f"failed with status {process.returncode}: {' '.join(map(str, command))}")
        best, peak = min(best, time.perf_counter() - start), max(peak, usage.ru_maxrss // 1024)
    return best, peak


def count(folder):
    return json.loads(Path(folder, "results.jsonl").read_text().splitlines()[-1])["cases"]


def compared_calls(folder, globs):
    lines = map(json.loads, Path(folder, "results.jsonl").read_text().splitlines())
    compared = {line["id"] for line in lines if line.get("verdict") in COMPARED}
    specs = load_specs([], lambda op: any(fnmatchcase(op, glob) for glob in globs))
    plans = [plan for loaded in specs for plan in loaded.plans]
    with np.errstate(all="ignore"):
        return [
            (case.id, case.call)
            for plan in plans
            for case in plan.cases([p for p in plan.points() if plan.id_of(p) in compared])
        ]


def first_and_repeat(command):
    shutil.rmtree("cache", ignore_errors=True)
    first, peak = timed(*command)
    return first, timed(*command)[0], peak


def three_ways(globs):
    selection = [f"--op={glob}" for glob in globs if glob != "*"]
    ours = (*OPCONFORM, "run", *selection, "--out=full")
    first, repeat, peak = first_and_repeat(ours)
    calls = compared_calls("full", globs)
    Path("calls.pickle").write_bytes(pickle.dumps(calls))
    env = {"CALLS": "calls.pickle", "OMP_NUM_THREADS": "1", "TORCH_CPP_LOG_LEVEL": "ERROR"}
    by_hand = HERE / "by_hand.py"
    suite = (sys.executable, "-m", "pytest", by_hand, "-q", "--tb=line", "-p", "no:cacheprovider")
    others = {
        "hand-written suite": timed(*suite, env=env)[0],
        "the same under xdist": timed(*suite, f"-n{os.cpu_count()}", env=env)[0],
        "bare loop": timed(sys.executable, by_hand, env=env)[0],
    }
    first_again, repeat_again, _ = first_and_repeat(ours)  # a machine's speed drifts
    first, repeat = (first + first_again) / 2, (repeat + repeat_again) / 2
    print(f"{len(calls):,} compared cases of {count('full'):,}; largest process {peak} MB")
    for name, taken in {"first run": first, "repeat run": repeat, **others}.items():
        print(
            f"  {name:22}{taken:7.1f} s {len(calls) / taken:7.0f} cases/s"
            f"{taken / first:7.2f} x first{taken / repeat:7.2f} x repeat"
        )


def start_up():
    torch, _ = timed(sys.executable, "-c", "import torch", repeats=3)
    for name, flags in {"uncached": ["--no-cache"], "repeat": []}.items():
        chunk, _ = timed(*OPCONFORM, "run", "--op=chunk", "--out=chunk", *flags, repeats=4)
        print(f"{name} run --op chunk: {chunk:.2f} s, {chunk / torch:.2f} x import torch")
    print(f"--help: {timed(*OPCONFORM, '--help', repeats=5)[0]:.2f} s")
    return torch


def scaling(torch):
    times = []
    for scenarios in (10, 100):
        Path("neg.yaml").write_text(SCALING + "".join(map(SCENARIO.format, range(scenarios))))
        seconds, peak = timed(*OPCONFORM, "run", "--specs=neg.yaml", "-nauto", "--out=scale")
        times.append(seconds)
        print(f"{count('scale'):,} cases: {seconds:.1f} s, largest process {peak} MB")
    print(f"ten times the cases take {times[1] / times[0]:.1f} x the time")
    Path("abort.py").write_text(ABORT)
    flags = ("--specs=neg.yaml", "--case=neg/s0[dtype=float32]", "--candidate=torch,setup=abort.py")
    seconds, _ = timed(*OPCONFORM, "run", *flags, "--out=crashes")
    each = seconds / count("crashes")
    print(
        f"{count('crashes')} crashes: {each * 1000:.0f} ms each, {each / torch:.3f} x import torch"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--op", default="*", help="globs for the three-way comparison")
    globs = parser.parse_args().op.split(",")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["OPCONFORM_CACHE"] = str(Path(folder, "cache"))
        scaling(start_up())
        three_ways(globs)


if __name__ == "__main__":
    main()
