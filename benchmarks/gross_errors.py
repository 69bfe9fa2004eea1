"""Would zeros pass? Holds each tolerance of the bundled specs against grossly wrong results.

Each result of each case is spoilt in turn, and the judge's own comparison is asked about it. One
that passes is excused where the reference's answer is itself noise, or a few subnormal steps.
"""

import argparse
import warnings
from collections import Counter
from fnmatch import fnmatchcase

import numpy as np
from power import TorchBackend, outcome, specs, torch

from opconform.cases import gradient_cases
from opconform.cases.gradient_plans import with_gradients
from opconform.core import dtypes
from opconform.core.outcome import Status, TensorValue
from opconform.core.verdict import Kind
from opconform.judge.values import compare_values
from opconform.reference.oracle import expect


def everything(values):
    return np.ones(values.shape, bool)


def smallest_row(values):
    """Picks the row whose largest element is the smallest that is not zero."""
    if values.ndim < 2 or values.shape[-1] < 4:
        return ~everything(values)
    sizes = np.abs(values).max(-1, keepdims=True)
    return np.broadcast_to(sizes == sizes[sizes > 0].min(), values.shape)


ERRORS = {  # which elements are spoilt, and by what factor
    "zeros": (everything, 0),
    "half": (everything, 0.5),
    "twice": (everything, 2),
    "wrong sign": (everything, -1),
    "smallest row zeroed": (smallest_row, 0),
}


def expectations(loaded, depth):
    reference = TorchBackend({})

    def ask(calls):
        return {id: outcome(reference, call) for id, call in calls.items()}

    plans = [p for p in loaded.plans if not (p.scenario.features or p.scenario.large)]
    for plan in with_gradients(plans):
        points = plan.quick_points if depth == "quick" else plan.points()
        for case in filter(None, map(plan.case, points)):
            call = case.call
            if case.checks.refusal or not case.checks.tolerance:
                continue
            if call.backward:
                forward = outcome(reference, call._replace(backward=None))
                call = gradient_cases.with_cotangents(call, forward)
            if call and (answer := outcome(reference, call)).status is Status.RETURNED:
                yield from expect([case._replace(call=call)], [answer], ask)


def is_excused(expectation, index, picked):
    """Returns whether the picked elements are no larger than a few times their own noise."""
    result = expectation.outcome.results[index]
    values, info = result.values(), dtypes.finfo(result.dtype)

    def largest(results, less=0):
        other = results[index] if index < len(results) else None
        return np.abs(other.values() - less)[picked].max() if other and other.data else 0

    noise = max(
        largest(expectation.precise, less=values),
        min(largest(expectation.spread), 1e-4),  # a larger one is a kink
        largest(expectation.magnitudes) * 4 * min(float(info.eps), 2**-23),
        float(info.smallest_subnormal) * 8,
    )
    return np.abs(values[picked]).max() <= 8 * noise


def trials(expectation):
    """Yields the name of each error, the result that it spoils, and what became of it."""
    bounds = expectation.bounds(expectation.outcome.results)
    for index, result in enumerate(bounds.results):
        if not (isinstance(result, TensorValue) and result.data):
            continue
        values = result.values()
        is_answer = dtypes.is_inexact(result.dtype) and values.any() and np.isfinite(values).all()
        if not is_answer or bounds.leaves_open(Kind.VALUE, index):
            continue
        for name, (pick, factor) in ERRORS.items():
            if not (picked := pick(values)).any():
                continue
            spoilt = np.where(picked, values * factor, values)
            wrong = result._replace(data=spoilt.astype(dtypes.numpy_dtype(result.dtype)).tobytes())
            differences = compare_values(result, wrong, "out", index, bounds).differences
            if any(difference.kind is Kind.VALUE for difference in differences):
                yield name, index, "caught"
            else:
                yield name, index, "excused" if is_excused(expectation, index, picked) else "passed"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--op", default="*", help="globs, separated by commas")
    parser.add_argument("--depth", default="quick", choices=["quick", "full"])
    options = parser.parse_args()
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    np.seterr(all="ignore")
    counts = Counter()
    for op, loaded in specs().items():
        if not any(fnmatchcase(op, glob) for glob in options.op.split(",")):
            continue
        for expectation in expectations(loaded, options.depth):
            direction = "gradient" if expectation.case.call.backward else "forward"
            for name, index, fate in trials(expectation):
                counts[direction, name, fate] += 1
                if fate == "passed":
                    print(f"{expectation.case.id} out[{index}]: {name}")
    for direction in ("forward", "gradient"):
        for name in ERRORS:
            fates = (f"{counts[direction, name, f]} {f}" for f in ("caught", "excused", "passed"))
            print(f"{direction}, {name}: {', '.join(fates)}")


if __name__ == "__main__":
    main()
