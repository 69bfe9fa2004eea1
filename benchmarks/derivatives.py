"""Is torch's gradient the derivative of its own result, in every gradient case of the specs?

Where it is not, a port that differentiates correctly would be blamed. Each small case is made
again in double precision, and its gradient is held against differences along one direction. Exits 1
if the two disagree where the operator is smooth. The operators in INTENDED are left out.
"""

import argparse
import os
import sys
import warnings
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatchcase

import numpy as np
import torch
from power import specs
from torch.utils._pytree import tree_leaves

from opconform.backends.torch.eager import TorchBackend
from opconform.cases.gradient_cases import COTANGENTS
from opconform.cases.gradient_plans import GradientPlan, with_gradients
from opconform.core import dtypes, trees
from opconform.core.call import SameAs

# torch means these gradients to be something else, and a port has to follow it.
INTENDED = {
    "It takes the matrix to be symmetric.": "*cholesky* *eigh linalg_eigvalsh",
    "It passes straight through the rounding.": "*fake_quantize_*",
    "It takes its input to come from log_softmax.": "*ctc_loss",
    "It skips the padding row, or scales by frequency.": "embedding",
    "None goes to storage outside the input.": "as_strided as_strided_copy",
    "It is zero where the operands are equal.": "nextafter",
    "It is zero on the threshold, even if that is 0.": "hardshrink softshrink",
}
STEPS = (1e-6, -1e-6, 1e-7)  # a kink or a jump shows in differences that disagree
MOST_ELEMENTS = 5000
USUAL = COTANGENTS[:3]  # each forward case has one gradient case with one of these


def is_moderate(tensor):
    """Differences say nothing of values that a step does not change, or that it swamps."""
    if np.prod(tensor.shape) > MOST_ELEMENTS or tensor.shared:
        return False
    sizes = abs(tensor.values()) if dtypes.is_inexact(tensor.dtype) else np.ones(1)
    return bool(np.all(sizes < 1e3)) and (not sizes.size or sizes.max() > 1e-3)


def in_double(tensor):
    if dtypes.is_inexact(tensor.dtype):
        flat = torch.tensor(dtypes.widen(tensor.storage, tensor.dtype))
    else:
        flat = torch.tensor(np.frombuffer(tensor.storage, tensor.dtype))
    return flat.as_strided(tensor.shape, tensor.strides, tensor.offset)


def moved(x, direction, step):
    """Keeps the strides, on which some of torch's mistakes depend."""
    storage = x.new_empty(0).set_(x.untyped_storage()) + step * direction
    return storage.as_strided(x.shape, x.stride(), x.storage_offset()).requires_grad_()


def slopes(call):
    """Returns the slope that autograd gives, and that of each of STEPS."""
    torch.manual_seed(0)
    function, backward = TorchBackend({}).function(call), call.backward
    tensors = {name: in_double(tensor) for name, tensor in call.tensors()}
    storages = {n: tensors[n].new_empty(0).set_(tensors[n].untyped_storage()) for n in backward.of}
    directions = {name: torch.randn_like(storage) for name, storage in storages.items()}

    def loss(step):
        given = {name: in_double(tensor) for name, tensor in call.tensors()}  # a call may write
        leaves = {name: moved(given[name], directions[name], step) for name in backward.of}
        args = {n: trees.mapped_by_name((given | leaves).get, n, v) for n, v in call.args.items()}
        args = {n: args[v.name] if type(v) is SameAs else v for n, v in args.items()}
        torch.manual_seed(1)
        results = [
            y
            for n, y in enumerate(tree_leaves(function(args)))
            if y is not None and y.requires_grad and n in (backward.results or [n])
        ]
        if any(y.dtype.to_real() != torch.float64 for y in results):
            raise TypeError("a step is lost in a narrower result")
        return sum((y * torch.randn_like(y.contiguous())).real.sum() for y in results), leaves

    here, leaves = loss(0)
    gradients = torch.autograd.grad(here, list(leaves.values()), materialize_grads=True)
    slope = sum(
        (gradient.conj() * directions[name].as_strided(x.shape, x.stride(), x.storage_offset()))
        .real.sum()
        .item()
        for (name, x), gradient in zip(leaves.items(), gradients, strict=True)
    )
    if not abs(here) < 1e6:
        raise OverflowError("a step is lost in so large a result")
    return slope, np.array([(loss(step)[0] - here).item() / step for step in STEPS])


def examine(op):
    """Returns how many cases were held against differences, and the ids of those that disagree."""
    plans = [p for p in with_gradients(specs()[op].plans) if isinstance(p, GradientPlan)]
    count, wrong = 0, []
    for plan in plans:
        points = (p for p in plan.points() if p["cotangent"] in USUAL)
        for case in plan.cases(points):
            is_minute = any(type(x) is float and 0 < x < 1e-30 for x in case.call.args.values())
            if is_minute or not all(is_moderate(tensor) for _, tensor in case.call.tensors()):
                continue
            try:
                slope, differences = slopes(case.call)
            except Exception:  # there is no such gradient in double precision, or no difference
                continue
            size = max(*abs(differences), 0.01)
            if np.ptp(differences) < 1e-4 * size:
                count += 1
                if not abs(slope - differences[0]) < 1e-3 * size:
                    wrong.append(case.id)
    return count, wrong


def is_among(op, globs):
    return any(fnmatchcase(op, glob) for glob in globs)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--op", default="*", help="globs, separated by commas")
    globs = parser.parse_args().op.split(",")
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    np.seterr(all="ignore")
    intended = " ".join(INTENDED.values()).split()
    ops = [op for op in specs() if is_among(op, globs) and not is_among(op, intended)]
    total, unexplained = 0, 0
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        for op, (count, wrong) in zip(ops, pool.map(examine, ops), strict=True):
            total += count
            if wrong:
                unexplained += len(wrong)
                scenarios = {case.partition("[")[0]: case for case in wrong}
                print(
                    f"{op}, {len(wrong)} of {count}:", *scenarios.values(), sep="\n  ", flush=True
                )
    print(f"{total} gradients were held against differences, and {unexplained} disagree.")
    return int(unexplained > 0)


if __name__ == "__main__":
    sys.exit(main())
