"""The specs' power: plant systematic faults in each operator, and list those that no case catches.

It runs in one process, with the harness's own torch backend and judge, and leaves a fault at the
first case that catches it. Exits 1 if a survivor is not in equivalent.yaml.
"""

import argparse
import sys
import warnings
import zlib
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

import numpy as np
import torch
from faults import faults_for
from ruamel.yaml import YAML

from opconform.backends.base import Unsupported
from opconform.backends.torch import TorchBackend
from opconform.judge.verdicts import Judge
from opconform.outcome import Outcome, Status
from opconform.spec.cases import read_signatures
from opconform.spec.files import load_specs
from opconform.verdict import Verdict

EQUIVALENT = Path(__file__).with_name("equivalent.yaml")


class Faulty(TorchBackend):
    def __init__(self, fault):
        super().__init__({})
        self._fault = fault

    def function(self, call):
        def real(args):
            given = {name: value for name, value in call.args.items() if name in args}
            return TorchBackend.function(self, call._replace(args=given))(args)

        real.written = {p.name for p in call.signature.parameters if p.written}
        return lambda args: self._fault(real, args)


def outcome(backend, call):
    try:
        return backend.run(call)
    except Unsupported as reason:
        return Outcome(Status.UNSUPPORTED, message=str(reason))


def survivors(loaded):
    """The faults that were planted, and the names of those that survived."""
    reference = TorchBackend({})
    judge = Judge(lambda call: outcome(reference, call))
    points = [(p, point) for p in loaded.plans if not p.scenario.requires for point in p.points()]
    points.sort(key=lambda pair: zlib.crc32(pair[0].id_of(pair[1]).encode()))

    @cache
    def prepared(index):
        case = points[index][0].case(points[index][1])
        return case, case and outcome(reference, case.call)

    def caught(backend):
        for case, expected in map(prepared, range(len(points))):
            if case and (actual := outcome(backend, case.call)) != expected:
                verdict = judge.judge(case, expected, actual).verdict
                if verdict is Verdict.DIVERGE:
                    return True
        return False

    faults = dict(faults_for(read_signatures(loaded.spec)))
    return len(faults), [name for name, fault in faults.items() if not caught(Faulty(fault))]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--op", default="*", help="globs, separated by commas")
    globs = parser.parse_args().op.split(",")
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    np.seterr(all="ignore")
    groups = YAML(typ="safe").load(EQUIVALENT) if EQUIVALENT.exists() else []
    known = {(op, fault) for group in groups for op in group["ops"] for fault in group["faults"]}
    planted = equivalent = unexplained = 0
    for loaded in load_specs([], lambda op: any(fnmatchcase(op, glob) for glob in globs)):
        count, alive = survivors(loaded)
        news = [name for name in alive if (loaded.spec.op, name) not in known]
        planted += count
        equivalent += len(alive) - len(news)
        unexplained += len(news)
        if news:
            print(f"{loaded.spec.op}: {'; '.join(news)}", flush=True)
    print(
        f"{planted} faults planted: {planted - equivalent - unexplained} caught, "
        f"{equivalent} equivalent to torch, {unexplained} other survivors"
    )
    return 1 if unexplained else 0


if __name__ == "__main__":
    sys.exit(main())
