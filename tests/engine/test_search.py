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
    import psutil

    BUGS, REPEATS = set(), 5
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
        if "nan" in BUGS and x.dtype == "float32" and x.size > 20:
            return x * np.nan
        if "kills_the_search" in BUGS and os.path.exists("search/found/neg.yaml"):
            os.kill(psutil.Process(os.getppid()).ppid(), 9)
        if "at_first" in BUGS and x.dtype == "float32" and x.size > 20:
            if not os.path.exists("first"):
                open("first", "wb").write(x.tobytes())
            if open("first", "rb").read() == x.tobytes():
                open("asked", "a").write("x")
                return np.asarray(-x + (os.path.getsize("asked") <= REPEATS))
        return np.asarray(-x)

    OPERATORS = {"neg": neg}
"""
SQUARE = """
    import numpy as np

    from_numpy = to_numpy = np.asarray

    def neg(x):
        out = np.zeros((x.size, x.size), x.dtype)
        open("made", "a").write(f"{out.nbytes} ")
        return out

    OPERATORS = {"neg": neg}
"""
OVERREADS = """
    import torch

    class Overreads(torch.overrides.TorchFunctionMode):
        def __torch_function__(self, func, types, args=(), kwargs=None):
            out = func(*args, **kwargs or {})
            if func is torch.ops.aten.neg.default and out.dtype == torch.float32:
                storage = torch.empty(0).set_(args[0].untyped_storage())
                out.fill_(5 if storage[-99:].eq(1).sum() == 99 else 7)
            return out

    Overreads().__enter__()
"""
SIZES = """
    format: 1
    op: neg
    signature: neg(Tensor self) -> Tensor
    scenarios:
      sizes:
        matrix: {dtype: [float32, float16], n: [1, 4, 7, 10]}
        args: {self: {shape: [$n], dtype: $dtype}}
"""
KNOWN = """
    import numpy as np

    BUG = [""]
    from_numpy = to_numpy = np.asarray

    def configure(bug=""):
        BUG[0] = bug

    def neg(x):
        out, bug = np.array(-x), BUG[0]
        if bug and x.dtype == "float16":
            out *= 1.25
            if x.size > 20:
                out += {"grosser": 1000, "nan": np.nan}.get(bug, -0.0)
        elif bug and x.size:
            new = {"other_rank": x.ndim > 1, "other_size": x.size > 20}.get(bug)
            if new or x.shape == (7,):
                out.flat[0] += np.nan if bug == "worse" else 100
        return out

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


def test_a_fault_of_its_own_stops_it(toy):
    toy.workspace.write("mine.py", CANDIDATE)
    breaks_midway = (
        "import sys; from opconform.cli import main; from opconform.search import drawing; "
        "draw = drawing.draw; "
        "drawing.draw = lambda *given: 1 / 0 if given[2] == 300 else draw(*given); "
        "sys.exit(main())"
    )
    command = [sys.executable, "-c", breaks_midway, "search", *FLAGS, "--candidate=mine.py", "-n0"]
    done = subprocess.run(command, cwd=toy.workspace.path, capture_output=True, text=True)
    assert done.returncode == 2
    assert "ZeroDivisionError" in done.stderr


def test_with_a_baseline_it_reports_only_new_causes(toy):
    toy.workspace.write("mine.py", CANDIDATE)
    toy.edit("specs/neg.yaml", "shape: [$size]", "shape: [2, $size]")
    accepted = toy.workspace.run(*FLAGS, "--candidate=mine.py,bugs=wrong")
    assert toy.gate(accepted, "--update").status == 0
    assert search(toy, "wrong", "--baseline=baseline.yaml", "--cases=150").status == 0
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


def test_finds_accumulate_and_an_edited_spec_is_never_touched(toy):
    search(toy, "wrong", "--cases=100")
    done = search(toy, "crashes", "--cases=600")
    assert rerun(toy, done, "wrong+crashes").verdicts == {"diverge", "crash"}
    spec = done.out / "found" / "neg.yaml"
    edited = spec.read_text() + "# ticket 4711\n"
    spec.write_text(edited)
    done = search(toy, "wrong+nan", "--cases=100")
    assert spec.read_text() == edited
    assert "found-2/neg.yaml" in done.stderr
    later = (done.out / "found-2" / "neg.yaml").read_text()
    assert (later.count("  value_"), "float16" in later) == (1, False)


def test_a_find_is_on_the_disk_before_the_search_goes_on(toy):
    done = search(toy, "wrong+nan+kills_the_search", "--cases=250", "-n0")
    assert done.status == -signal.SIGKILL
    assert rerun(toy, done, "wrong+nan").verdicts == {"diverge"}


def test_a_failure_that_is_gone_when_it_is_looked_into_still_fails(toy):
    toy.edit("specs/neg.yaml", "doc:", "tolerance: {ulps: 2, reason: rounding}\ndoc:")
    done = search(toy, "at_first", "--cases=40", "-n0")
    assert done.status == 1
    assert any(case["unstable"] for case in done.having("diverge"))


def test_nobody_is_blamed_where_the_reference_reads_outside_an_operand(toy):
    toy.workspace.write("overreads.py", OVERREADS)
    sides = ("--reference=torch,setup=overreads.py", "--candidate=torch")
    done = toy.workspace.opconform("search", "--specs=specs", "--op=neg", *sides, "--cases=60")
    assert done.status == 0, done.stdout
    assert "it reads outside its operands" in {case.get("doubt") for case in done.cases.values()}


def test_a_huge_result_is_never_made(toy):
    toy.workspace.write("square.py", SQUARE)
    toy.edit("specs/neg.yaml", "    expect: [-1, 2]\n", "")
    flags = ("--specs=specs", "--op=neg", "--reference=square.py", "--candidate=square.py")
    done = toy.workspace.opconform("search", *flags, "--cases=60", "-n0")
    assert "it is too large for a search" in {c["reason"] for c in done.having("unsupported")}
    assert done.status == 0
    assert max(map(int, (toy.workspace.path / "made").read_text().split())) <= 2**27


@pytest.fixture(scope="module")
def accepting(module_workspace):
    """Searches with a baseline of one bug, which is narrow in float32 and broad in float16."""
    workspace = module_workspace
    workspace.write("known/neg.yaml", SIZES)
    workspace.write("known.py", KNOWN)
    flags = ("--specs=known", "--reference=known.py", "-n0")
    accepted = workspace.run(*flags, "--candidate=known.py,bug=accepted")
    workspace.opconform("gate", accepted.out, "--baseline=known.yaml", "--update")
    flags += ("--baseline=known.yaml", "--cases=80")
    return lambda bug: workspace.opconform(
        "search", *flags, f"--candidate=known.py,bug={bug}", f"--out={bug}", out=bug
    )


def test_a_broad_accepted_bug_is_no_news_at_any_shape(accepting):
    done = accepting("accepted")
    assert done.status == 0
    assert len({case["id"].partition("rank=")[2][0] for case in done.having("diverge")}) > 2


@pytest.mark.parametrize("bug", ["other_rank", "other_size", "grosser", "nan"])
def test_a_new_bug_is_not_filed_under_an_accepted_one(accepting, bug):
    done = accepting(bug)
    assert done.status == 1
    assert (done.out / "found" / "neg.yaml").exists()


def test_an_accepted_case_that_got_worse_fails_the_search(accepting):
    done = accepting("worse")
    assert done.status == 1
    assert done.having("diverge", prefix="neg/sizes[dtype=float32,n=7]")
