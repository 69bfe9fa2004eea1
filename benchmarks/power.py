"""The specs' power: plant systematic faults in each operator, and list those that no case catches.

Each operator has one process, with the harness's own torch backend and judge, and a fault is left
at the first case that catches it. Exits 1 if a survivor is not in equivalent.yaml.
"""

import argparse
import os
import sys
import warnings
import zlib
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

# torch logs a warning for every `out` that it resizes, and reads this as it is imported.
os.environ.setdefault("TORCH_CPP_LOG_LEVEL", "ERROR")

import numpy as np
import torch
from faults import Refusal, faults_for
from gradient_faults import GRADIENT_FAULTS
from ruamel.yaml import YAML

from opconform.backends.common.base import Unsupported
from opconform.backends.torch.eager import TorchBackend
from opconform.cases import gradient_cases
from opconform.cases.gradient_plans import GradientPlan, with_gradients
from opconform.cases.loading import load_specs
from opconform.core.outcome import Outcome, Status
from opconform.core.verdict import Verdict
from opconform.judge.judge import Judge
from opconform.reference.oracle import expect
from opconform.spec.validation import read_signatures

EQUIVALENT = Path(__file__).with_name("equivalent.yaml")


class Faulty(TorchBackend):
    def __init__(self, run):
        super().__init__({})
        self._run = run

    def function(self, call):
        def real(args):
            given = {name: value for name, value in call.args.items() if name in args}
            function = TorchBackend.function(self, call._replace(args=given))
            try:
                return function(args)
            except Exception as error:
                raise Refusal(error) from error

        real.written = {p.name for p in call.signature.parameters if p.written}
        return lambda args: self._run(real, args)

    def refusal(self, error):
        """A fault whose own code breaks has not been caught."""
        status = Status.RAISED if isinstance(error, Refusal) else Status.ERROR
        return Outcome(status, message=str(error))


def outcome(backend, call):
    try:
        return backend.run(call)
    except Unsupported as reason:
        return Outcome(Status.UNSUPPORTED, message=str(reason))


@cache
def specs():
    return {each.spec.op: each for each in load_specs([], lambda op: "programs::" not in op)}


def cases(plans, reference):
    """In a fixed, shuffled order. A gradient case needs a call that has a gradient."""
    points = [(plan, point) for plan in plans for point in plan.points()]
    points.sort(key=lambda pair: zlib.crc32(pair[0].id_of(pair[1]).encode()))
    for case in filter(None, (plan.case(point) for plan, point in points)):
        call = case.call
        if call.backward:
            call = gradient_cases.with_cotangents(
                call, outcome(reference, call._replace(backward=None))
            )
        if call:
            yield case._replace(call=call), outcome(reference, call)


def survivors(plans, faults):
    """The names of the faults that no case catches. None if there is no case to catch them."""
    reference, tried = TorchBackend({}), False

    def ask(calls):
        return {id: outcome(reference, call) for id, call in calls.items()}

    def catches(expectation, fault):
        call = expectation.case.call
        if not fault.may_act(call, expectation.outcome):
            return False
        actual = outcome(Faulty(fault.run), call)
        return Judge().judge(expectation, actual).verdict is Verdict.DIVERGE

    for case, answer in cases(plans, reference):
        if case.call.backward and answer.status is not Status.RETURNED:
            continue
        (expectation,), tried = expect([case], [answer], ask), True
        faults = {name: f for name, f in faults.items() if not catches(expectation, f)}
        if not faults:
            break
    return list(faults) if tried else None


def examine(op):
    """How many faults were planted, forward and backward, and the survivors."""
    loaded = specs()[op]
    plans = [
        p for p in loaded.plans if set(p.scenario.features) <= {"cpu"} and not p.scenario.large
    ]
    faults = dict(faults_for(read_signatures(loaded.spec)))
    derived = [plan for plan in with_gradients(plans) if isinstance(plan, GradientPlan)]
    alive, backward_alive = survivors(plans, faults), survivors(derived, GRADIENT_FAULTS)
    planted = len(faults), 0 if backward_alive is None else len(GRADIENT_FAULTS)
    return planted, (alive or []) + (backward_alive or [])


def examine_apart(op):
    """A fault may hand torch a call that kills it."""
    with ProcessPoolExecutor(1) as pool:
        try:
            return pool.submit(examine, op).result()
        except BrokenProcessPool:
            return (1, 0), ["a fault kills torch"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--op", default="*", help="globs, separated by commas")
    globs = parser.parse_args().op.split(",")
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    np.seterr(all="ignore")
    groups = YAML(typ="safe").load(EQUIVALENT)
    known = {(op, fault) for group in groups for op in group["ops"] for fault in group["faults"]}
    ops = [op for op in specs() if any(fnmatchcase(op, glob) for glob in globs)]
    counts = {"forward": Counter(), "gradient": Counter()}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for op, (planted, alive) in zip(ops, pool.map(examine_apart, ops), strict=True):
            counts["forward"]["planted"] += planted[0]
            counts["gradient"]["planted"] += planted[1]
            for name in alive:
                sort = "gradient" if name in GRADIENT_FAULTS else "forward"
                counts[sort]["explained" if (op, name) in known else "unexplained"] += 1
            news = [name for name in alive if (op, name) not in known]
            if news:
                print(f"{op}: {'; '.join(news)}", flush=True)
            if needless := sorted(name for of, name in known if of == op and name not in alive):
                print(f"{op} needs no reason for: {'; '.join(needless)}", flush=True)
    for sort, count in counts.items():
        caught = count["planted"] - count["explained"] - count["unexplained"]
        print(
            f"{count['planted']} {sort} faults planted: {caught} caught, {count['explained']} "
            f"explained in {EQUIVALENT.name}, {count['unexplained']} other survivors"
        )
    return 1 if any(count["unexplained"] for count in counts.values()) else 0


if __name__ == "__main__":
    sys.exit(main())
