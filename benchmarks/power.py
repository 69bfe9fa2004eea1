"""The specs' power: plant systematic faults in each operator, and list those that no case catches.

It runs in one process, with the harness's own torch backend and judge, and leaves a fault at the
first case that catches it. Exits 1 if a survivor is not in equivalent.yaml.
"""

import argparse
import faulthandler
import os
import sys
import warnings
import zlib
from fnmatch import fnmatchcase
from pathlib import Path

# torch logs a warning for every `out` that it resizes, and reads this as it is imported.
os.environ.setdefault("TORCH_CPP_LOG_LEVEL", "ERROR")

import numpy as np
import torch
from faults import Refusal, faults_for
from ruamel.yaml import YAML

from opconform.backends.common.base import Unsupported
from opconform.backends.torch.eager import TorchBackend
from opconform.engine.expectation import expect
from opconform.engine.judge import Judge
from opconform.model.outcome import Outcome, Status
from opconform.model.verdict import Verdict
from opconform.sources.loading import load_specs
from opconform.spec.checks import read_signatures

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


def survivors(loaded, faults):
    """The names of the faults that no case of the spec catches."""
    reference = TorchBackend({})
    plans = [p for p in loaded.plans if not (p.scenario.features or p.scenario.large)]
    points = [(plan, point) for plan in plans for point in plan.points()]
    points.sort(key=lambda pair: zlib.crc32(pair[0].id_of(pair[1]).encode()))

    def ask(calls):
        return {id: outcome(reference, call) for id, call in calls.items()}

    def catches(expectation, fault):
        call = expectation.case.call
        if not fault.may_act(call, expectation.outcome):
            return False
        actual = outcome(Faulty(fault.run), call)
        return Judge().judge(expectation, actual).verdict is Verdict.DIVERGE

    for case in filter(None, (plan.case(point) for plan, point in points)):
        (expectation,) = expect([case], [outcome(reference, case.call)], ask)
        faults = {name: f for name, f in faults.items() if not catches(expectation, f)}
        if not faults:
            break
    return list(faults)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--op", default="*", help="globs, separated by commas")
    globs = parser.parse_args().op.split(",")
    faulthandler.enable()  # a fault may hand torch a call that kills it
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    np.seterr(all="ignore")
    groups = YAML(typ="safe").load(EQUIVALENT) if EQUIVALENT.exists() else []
    known = {(op, fault) for group in groups for op in group["ops"] for fault in group["faults"]}
    planted = equivalent = unexplained = 0
    for loaded in load_specs([], lambda op: any(fnmatchcase(op, glob) for glob in globs)):
        faults = dict(faults_for(read_signatures(loaded.spec)))
        alive = survivors(loaded, faults)
        news = [name for name in alive if (loaded.spec.op, name) not in known]
        planted += len(faults)
        equivalent += len(alive) - len(news)
        unexplained += len(news)
        if news:
            print(f"{loaded.spec.op}: {'; '.join(news)}", flush=True)
    print(
        f"{planted} faults planted: {planted - equivalent - unexplained} caught, "
        f"{equivalent} explained in {EQUIVALENT.name}, {unexplained} other survivors"
    )
    return 1 if unexplained else 0


if __name__ == "__main__":
    sys.exit(main())
