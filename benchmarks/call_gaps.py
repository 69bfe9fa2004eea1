"""Which sorts of call do PyTorch's OpInfo samples make that no case of the specs makes?

    pip install expecttest && python benchmarks/call_gaps.py --op 'upsample_*'

It lists each trait of a sample, and each pair of traits, that no valid case has. It also lists the
arguments that the specs try in float32 but not in a half type. Not every line deserves a case.
"""

import argparse
import itertools
import warnings
from collections import Counter, defaultdict
from contextlib import suppress
from fnmatch import fnmatchcase

import torch
from call_traits import traits
from opinfo import with_usual_dtypes
from torch.utils._python_dispatch import TorchDispatchMode

from opconform.cases.loading import load_specs
from opconform.core.signature import parse_signature

SORTS = ("traits", "pairs", "in a half type")
DEGENERATE = {"empty", "rank 0", "one element"}  # these gain little from pairs


class Recorder(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.calls = defaultdict(set)

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        signature = parse_signature(str(func._schema))
        found = traits(signature, dict(zip(signature.by_name, args, strict=False)) | (kwargs or {}))
        returned = func(*args, **kwargs or {})
        self.calls[signature.op.removesuffix("_")].add(found)
        return returned


def opinfo_calls():
    """Runs each sample forward and backward, and in inference mode, where composites stay whole."""
    recorder = Recorder()
    for (info, dtype), is_inference in itertools.product(with_usual_dtypes(), (True, False)):
        has_gradient = not is_inference and info.supports_autograd and dtype == torch.float32
        with torch.inference_mode(is_inference):
            for sample in info.sample_inputs("cpu", dtype, requires_grad=has_gradient):
                with suppress(Exception), recorder:  # Some are meant for another device.
                    y = info.op(sample.input, *sample.args, **sample.kwargs)
                    y = y if isinstance(y, torch.Tensor) else y[0]
                    y.backward(torch.ones_like(y))
    return recorder.calls


def calls_of(loaded):
    plans = [p for p in loaded.plans if p.is_valid_forward and set(p.scenario.features) <= {"cpu"}]
    return {traits(c.call.signature, c.call.args) for p in plans for c in p.cases(p.points())}


def singles(calls, dtype=None):
    return {trait for given, found in calls if dtype in (None, given) for trait in found}


def pairs(calls):
    """Leaves out a number with a shape, since kernels do not branch on the two together."""
    return {
        (a, b)
        for _, found in calls
        if DEGENERATE.isdisjoint(trait.word for trait in found)
        for a, b in itertools.combinations(sorted(found), 2)
        if a.argument != b.argument and {a.sort, b.sort} != {"number", "shape"}
    }


def compared(theirs, ours):
    """Returns what is wanted and what the specs have, for each of SORTS."""
    have = singles(ours)
    options = {trait for trait in singles(ours, "float32") if trait.sort != "shape"}
    halves = singles(ours, "float16") | singles(ours, "bfloat16")
    return [
        (singles(theirs), have),
        ({pair for pair in pairs(theirs) if have.issuperset(pair)}, pairs(ours)),
        (options if halves else set(), halves),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--op", default="*", help="globs, separated by commas")
    globs = parser.parse_args().op.split(",")
    warnings.simplefilter("ignore")
    theirs, wanted_counts, lacking_counts = opinfo_calls(), Counter(), Counter()
    for loaded in load_specs([], lambda op: any(fnmatchcase(op, glob) for glob in globs)):
        op = loaded.spec.op
        if op.startswith("programs::"):
            continue
        found = compared(theirs[op.removesuffix("_")], calls_of(loaded))
        for sort, (wanted, have) in zip(SORTS, found, strict=True):
            lacking = sorted(wanted - have)
            wanted_counts[sort] += len(wanted)
            lacking_counts[sort] += len(lacking)
            if lacking:
                names = (" + ".join(map(str, x)) if sort == "pairs" else str(x) for x in lacking)
                print(f"{op}, {sort}: {'; '.join(names)}")
    for sort, count in wanted_counts.items():
        print(f"{sort}: the specs have {count - lacking_counts[sort]} of {count}")


if __name__ == "__main__":
    main()
