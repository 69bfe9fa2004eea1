"""Does any command grow faster than its work? Each runs on an input, and on ten times as much.

The inputs are made up here. Arguments pick rows by their names, as in `export "run, repeat"`.
"""

import sys
from pathlib import Path

from timing import OPCONFORM, PYTEST, empty_folder, timed

SPEC = """\
format: 1
op: minimum
signature: minimum(Tensor self, Tensor other) -> Tensor
unspecified: {kind: signed_zero, reason: Either zero is the smaller.}
scenarios:
"""
SCENARIO = """\
  rows_{0}:
    matrix: {{dtype: [uint8, int32, float16, float32], layout: all, columns: [2, 3, 9, 33, 70]}}
    args:
      self: {{shape: [2, {0}, 2, $columns], dtype: $dtype, layout: $layout}}
      other: {{shape: [$columns], dtype: $dtype}}
"""
MODEL = """\
import torch
from torch import nn

blocks = [(nn.Linear(16 + i, 17 + i), nn.GELU(), nn.LayerNorm(17 + i)) for i in range({0})]
nn.Sequential(*(layer for block in blocks for layer in block)).eval()(torch.randn(4, 16))
"""
TRAINING = """\
import torch
from torch import nn

torch.manual_seed(0)
widths = [(16 + i % 97, 16 + (i + 1) % 97) for i in range({0})]
blocks = [(nn.Linear(m, n), nn.GELU(), nn.LayerNorm(n)) for m, n in widths]
model = nn.Sequential(*(layer for block in blocks for layer in block))
for step in range(3):
    model(torch.randn(4 + step**2, 16) * (1 + 5 * step)).square().mean().backward()
"""
KERNEL = """\
import torch

OPERATORS = {{"swish": lambda x: x * torch.sigmoid(x)}}
EXAMPLES = {{"swish": lambda: (torch.randn({0}, 512),)}}
"""
LAZY = "import torch._lazy.ts_backend\n\ntorch._lazy.ts_backend.init()\n"
ABORT = """\
import os, torch

library = torch.library.Library("aten", "IMPL")
library.impl("minimum", lambda x, y: os.abort(), "CPU")
"""
# The rows that leave a row's inputs, or fill its cache. They run too, but are not shown.
NEEDS = {
    "run, repeat": ["run, first"],
    "pytest": ["generate", "run, first"],
    "run on ExecuTorch": ["run, first"],
    "run on the lazy device": ["run, first"],
    "run with crashes": ["run, first"],
    "record": ["run, first"],
    "run against a recording": ["record"],
    "gate --update": ["run, first"],
    "gate": ["run, first", "gate --update"],
    "compare": ["run, first", "run on ExecuTorch"],
    "export": ["run, first"],
}


def commands(size):
    """Writes the inputs, and returns the commands by name."""
    Path("specs").mkdir()
    scenarios = "".join(SCENARIO.format(2 + rows) for rows in range(5 * size))
    Path("specs/minimum.yaml").write_text(SPEC + scenarios)
    Path("model.py").write_text(MODEL.format(2 * size))
    Path("training.py").write_text(TRAINING.format(30 * size))
    Path("kernel.py").write_text(KERNEL.format(16 * size))
    Path("lazy.py").write_text(LAZY)
    Path("abort.py").write_text(ABORT)
    scalar, run = "torch,env.ATEN_CPU_CAPABILITY=default", "run --specs=specs"
    few = "--case=minimum[dtype=float32,columns=2,layout=contiguous|stepped]"
    return {
        "lint": "lint specs",
        "generate": "generate --specs=specs --out=tests",
        "run, first": f"{run} --out=numpy",
        "run, repeat": f"{run} --out=numpy",
        "pytest": "tests --out=plain",
        "run on ExecuTorch": f"{run} --candidate=executorch --out=executorch",
        "run on the lazy device": f"{run} --candidate=torch,device=lazy,setup=lazy.py --out=lazy",
        "run with crashes": f"{run} --candidate=torch,setup=abort.py {few} --out=crashes",
        "record": "record --specs=specs --out=recording",
        "run against a recording": "run --reference=recording --out=recorded",
        "gate --update": "gate numpy --baseline=baseline.yaml --update",
        "gate": "gate numpy --baseline=baseline.yaml",
        "compare": "compare numpy executorch --out=both",
        "export": "export --specs=specs --as=pytest --out=exported",
        "search": f"search --specs=specs --candidate={scalar} --cases={200 * size} --out=search",
        "search --programs": f"search --programs --candidate={scalar} --cases={200 * size}",
        "trace": "trace --out=traced model.py",
        "trace of training": "trace --out=trained training.py",
        "locate": f"locate model.py --candidate={scalar} --out=located",
        "check": "check kernel.py kernel.py --out=checked",
        "new": "new swish --reference=kernel.py --out=new",
    }


def timings(size, picked):
    wanted = {*picked, *(need for name in picked for need in NEEDS.get(name, ()))}
    with empty_folder():
        rows = commands(size)
        if unknown := wanted - rows.keys():
            sys.exit(f"no such row: {'; '.join(sorted(unknown))}\nThe rows are: {'; '.join(rows)}")
        found = {
            name: timed(*(PYTEST if name == "pytest" else OPCONFORM), *words.split())
            for name, words in rows.items()
            if not picked or name in wanted
        }
    return {name: timing for name, timing in found.items() if not picked or name in picked}


def main():
    small, large = timings(1, sys.argv[1:]), timings(10, sys.argv[1:])
    for name, (seconds, memory) in small.items():
        later, more = large[name]
        cells = f"{seconds:.1f} s | {later:.1f} s | {later / seconds:.1f} | {memory} MB | {more} MB"
        print(f"| {name} | {cells} |")


if __name__ == "__main__":
    main()
