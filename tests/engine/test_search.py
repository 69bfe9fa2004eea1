"""`opconform search`, on a toy whose bugs lie outside its spec."""

import json
import re
import signal
import subprocess
import sys
import time

import pytest

CANDIDATE = """
    import os
    import numpy as np

    BUGS = set()
    from_numpy = to_numpy = np.asarray

    def configure(bugs=""):
        BUGS.update(bugs.split("+"))

    def neg(x):
        if x.dtype == bool:
            raise TypeError("no bool")
        if "crashes" in BUGS and x.dtype == "int8" and x.ndim == 3:
            os.abort()
        if "wrong" in BUGS and x.dtype == "float16" and x.ndim >= 2 and x.size > 6:
            return x.copy()
        return np.asarray(-x)

    OPERATORS = {"neg": neg}
"""
FLAGS = ("--specs=specs", "--op=neg", "--reference=mine.py")


def search(toy, bugs, *flags, out="search"):
    toy.workspace.write("mine.py", CANDIDATE)
    candidate = f"--candidate=mine.py,bugs={bugs}"
    return toy.workspace.opconform("search", *FLAGS, candidate, *flags, f"--out={out}", out=out)


def rerun(toy, done, bugs):
    sides = ("--reference=mine.py", f"--candidate=mine.py,bugs={bugs}")
    return toy.workspace.run(f"--specs={done.out / 'found'}", *sides)


@pytest.fixture(scope="module")
def found(shared_toy):
    return search(shared_toy, "wrong+crashes", "--cases=600")


def test_it_finds_and_shrinks_what_the_spec_misses(shared_toy, found):
    assert shared_toy.workspace.run(*FLAGS, "--candidate=mine.py,bugs=wrong+crashes").status == 0
    assert found.status == 1
    again = rerun(shared_toy, found, "wrong+crashes")
    assert again.verdicts == {"diverge", "crash"}
    text = (found.out / "found" / "neg.yaml").read_text()
    assert "shape: [1, 1, 1], dtype: int8" in text
    # The shapes above 6 elements of which no dim can shrink.
    assert re.search(r"shape: \[(3, 3|4, 2|2, 4|7, 1|1, 7)\], dtype: float16", text)
    assert rerun(shared_toy, found, "").verdicts == {"match"}


def test_the_seed_decides_the_calls_and_the_workers_do_not(shared_toy, found):
    shared = search(shared_toy, "wrong+crashes", "--cases=600", "-n2", out="shared")
    assert {id: case["verdict"] for id, case in shared.cases.items()} == {
        id: case["verdict"] for id, case in found.cases.items()
    }
    assert (shared.out / "found/neg.yaml").read_text() == (found.out / "found/neg.yaml").read_text()
    other = search(shared_toy, "wrong", "--cases=600", "--seed=1", out="other")
    assert [case.get("dtype") for case in other.cases.values()] != [
        case.get("dtype") for case in found.cases.values()
    ]


def test_it_is_silent_where_nothing_is_wrong(toy):
    done = search(toy, "", "--time=2")
    assert (done.status, done.lines[-1]["complete"]) == (0, True)
    assert done.having("match")
    assert not list(done.out.glob("found/*.yaml"))


def test_with_a_baseline_it_reports_only_new_causes(toy):
    toy.workspace.write("mine.py", CANDIDATE)
    toy.edit("specs/neg.yaml", "shape: [$size]", "shape: [2, $size]")
    accepted = toy.workspace.run(*FLAGS, "--candidate=mine.py,bugs=wrong")
    assert toy.gate(accepted, "--update").status == 0
    assert search(toy, "wrong", "--baseline=baseline.yaml").status == 0
    done = search(toy, "wrong+crashes", "--baseline=baseline.yaml")
    assert done.status == 1
    assert rerun(toy, done, "wrong+crashes").verdicts == {"crash"}


def test_ctrl_c_leaves_what_was_found(toy):
    toy.workspace.write("mine.py", CANDIDATE)
    flags = ("--candidate=mine.py,bugs=wrong", "--time=600", "-n0", "--out=search")
    command = [sys.executable, "-m", "opconform", "search", *FLAGS, *flags]
    results = toy.workspace.path / "search" / "results.jsonl"
    with subprocess.Popen(
        command,
        cwd=toy.workspace.path,
        stdout=subprocess.DEVNULL,
        # A shell's background job would ignore it.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not (
            results.exists() and "diverge" in results.read_text()
        ):
            time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        process.wait(120)
    assert process.returncode == 1
    assert json.loads(results.read_text().splitlines()[-1])["type"] == "end"
    assert (results.parent / "found" / "neg.yaml").exists()
