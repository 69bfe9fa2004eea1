"""How many bugs from public reports are caught: by a default run, and then by a search.

The bugs are in reported_bugs/. Those of different operators share a run, and a bug in an operator
that has no spec is a miss. Other options, such as `-n 0`, go to both commands.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

import torch
import torch.ao.quantization.fx._decomposed  # defines the quantized_decomposed operators
from paths import failing
from reported_bugs.planting import MODULES, Planted, all_bugs, ramp
from torch.utils._pytree import tree_leaves

from opconform.cases.loading import load_specs

BUGS = all_bugs()
CANDIDATE = f"--candidate=torch,setup={Path(__file__).with_name('reported_setup.py').absolute()}"
MISTAKES = Path("mistakes.txt")  # errors in the bugs' own code
STEPS = {  # each gets the bugs that those before it have missed
    "the default run": ["run"],
    "the default search": ["search"],
    "a search of 2,000 calls": ["search", "--cases=2000"],
}


def answer(bug):
    """Returns the witness's first result, or its gradients for a sum and for uneven weights."""
    y = tree_leaves(bug.witness())[0]
    if not bug.gradient:
        y = y.dequantize() if y.is_quantized else y
        return y.clone()  # an `out` is written again by the next call
    leaves = [x for x in tree_leaves(bug.witness.args) if getattr(x, "requires_grad", False)]
    cotangents = y.new_ones(()).expand_as(y), ramp(*y.shape, dtype=y.dtype)
    gradients = [torch.autograd.grad(y, leaves, each, retain_graph=True) for each in cotangents]
    return torch.stack([each[0] for each in gradients]).to(y.dtype)


def is_shown(name):
    right = answer(BUGS[name])
    with Planted([name]):
        wrong = answer(BUGS[name])
    if (right.shape, right.dtype) != (wrong.shape, wrong.dtype):
        return True
    if not (right.is_floating_point() or right.is_complex()):
        return not torch.equal(right, wrong)
    rtol = 1e-14 if right.dtype == torch.float64 else 1e-3
    return not torch.allclose(right, wrong, rtol=rtol, atol=0, equal_nan=True)


def shared_runs(names):
    """Groups bugs so that no operator of a run has two, and only gradient bugs need gradients."""
    runs = []
    for name in names:
        bug = BUGS[name]
        for run in runs:
            others = [BUGS[other] for other in run]
            if all(o.gradient == bug.gradient and set(o.ops).isdisjoint(bug.ops) for o in others):
                run.append(name)
                break
        else:
            runs.append([name])
    return runs


def caught_by(command, names, specs, options):
    caught = set()
    for run in shared_runs(names):
        ops = sorted(specs.intersection(op for name in run for op in BUGS[name].ops))
        arguments = [*command, f"--op={','.join(ops)}", *options]
        if BUGS[run[0]].gradient:
            arguments.append("--gradients")
        failed = failing(*arguments, candidate=CANDIDATE, BUGS=" ".join(run))
        caught.update(name for name in run if failed.intersection(BUGS[name].ops))
    return caught


def measure(names, options):
    specs = {loaded.spec.op for loaded in load_specs([])}
    testable = [name for name in names if specs.intersection(BUGS[name].ops)]
    caught = {}
    for label, command in STEPS.items():
        left = [name for name in testable if name not in caught]
        caught |= dict.fromkeys(caught_by(command, left, specs, options), label)
        print(f"after {label}: {len(caught)} of {len(names)}, {len(caught) / len(names):.0%}")
    for name in names:
        label = caught.get(name, "missed" if name in testable else "no spec")
        if label != "the default run":
            print(f"  {label}: {BUGS[name].ops[0]}, {name}, {BUGS[name].report}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--bug", action="append", choices=BUGS, metavar="NAME", help="only this bug"
    )
    parser.add_argument("--module", action="append", choices=MODULES, help="only its bugs")
    parser.add_argument("--witnesses", action="store_true", help="only check that each bug shows")
    asked, options = parser.parse_known_args()
    names = list(dict.fromkeys(asked.bug or BUGS))
    names = [name for name in names if BUGS[name].module in (asked.module or MODULES)]
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        MISTAKES.touch()
        os.environ["MISTAKES"] = str(MISTAKES.absolute())
        problems = [f"{name}: its witness is right" for name in names if not is_shown(name)]
        trackers = Counter(BUGS[name].report.split("/")[4] for name in names)
        print(f"{len(names)} bugs:", ", ".join(f"{t} {n}" for t, n in trackers.most_common()))
        if not problems and not asked.witnesses:
            measure(names, options)
        problems += sorted(set(MISTAKES.read_text().splitlines()))
    if problems:
        sys.exit("\n  ".join(["Mend these in reported_bugs/:", *problems]))


if __name__ == "__main__":
    main()
