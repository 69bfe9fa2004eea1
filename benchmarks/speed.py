"""How fast is a run? Each figure is a ratio between whole processes, timed in one go.

The same cases of torch against NumPy run through opconform, and as pytest suites with an item for
each case. Those get only the cases that opconform compares; it is charged for the others too.
"""

import argparse
import pickle
from pathlib import Path

import numpy as np
from timing import OPCONFORM, PYTEST, empty_folder, results, timed

from opconform.cases.loading import load_specs
from opconform.core.verdict import COMPARED

TRIVIAL = """\
import pytest

@pytest.mark.parametrize("case", open("ids.txt").read().split())
def test_case(case):
    assert case
"""
TEN = "add,mul,sub,div,exp,relu,mm,sum,cat,where"
BACKEND_OF_TEN = f"""\
import torch

TENSORS = "torch"
OPERATORS = {{name: getattr(torch, name) for name in "{TEN}".split(",")}}
"""


def first_and_repeat(*flags):
    command = (*OPCONFORM, "run", *flags, "--out=out")
    return timed(*command).seconds, timed(*command).seconds


def write_suites(compared, specs):
    ops = {case.partition("/")[0] for case in compared}
    plans = [plan for each in load_specs(specs, ops.__contains__) for plan in each.plans]
    with np.errstate(all="ignore"):
        calls = [
            (case.id, case.call)
            for plan in plans
            for case in plan.cases(p for p in plan.points() if plan.id_of(p) in compared)
        ]
    Path("calls.pickle").write_bytes(pickle.dumps(calls))
    Path("ids.txt").write_text("\n".join(sorted(compared)))
    Path("test_trivial.py").write_text(TRIVIAL)


def against_suites(specs):
    with empty_folder():
        first, repeat = first_and_repeat(*(f"--specs={each}" for each in specs))
        cases = results("out")
        compared = {case["id"] for case in cases if case["verdict"] in COMPARED}
        write_suites(compared, specs)
        env = {"CALLS": "calls.pickle", "OMP_NUM_THREADS": "1", "TORCH_CPP_LOG_LEVEL": "ERROR"}
        suites = {
            "One trivial item for each case": timed(*PYTEST, "test_trivial.py"),
            "A hand-written suite": timed(*PYTEST, Path(__file__).with_name("by_hand.py"), env=env),
        }
    print(f"{len(compared):,} compared cases of {len(cases):,}")
    print(f"| opconform | {first:.1f} s | {repeat:.1f} s |")
    for name, (seconds, _) in suites.items():
        print(f"| {name}, {seconds:.0f} s | {seconds / first:.1f} | {seconds / repeat:.1f} |")


def small_runs():
    with empty_folder():
        first, repeat = first_and_repeat("--op=chunk")
    print(f"| run --op chunk | {first:.1f} s | {repeat:.1f} s, {repeat / first:.2f} of the first |")
    for flags in ([f"--op={TEN}"], []):
        with empty_folder():
            Path("ten.py").write_text(BACKEND_OF_TEN)
            first, repeat = first_and_repeat("--candidate=ten.py", *flags)
        specs = "with --op" if flags else "on all specs"
        print(f"| A backend of ten operators, {specs} | {first:.1f} s | {repeat:.1f} s |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--specs", action="append", default=[], help="in place of the bundled")
    specs = [str(Path(each).absolute()) for each in parser.parse_args().specs]
    if not specs:
        small_runs()
    against_suites(specs)


if __name__ == "__main__":
    main()
