"""Failures that the same call does not always have: races, leaks and corrupt heaps."""

import subprocess
import sys

import pytest

CANDIDATE = """
    import os, random, time
    import numpy as np

    from_numpy = to_numpy = np.asarray
    calls, kept = [], []

    def chance(share):
        return random.SystemRandom().random() < share

    def up(x):
        return np.nextafter(-x, np.float32(9))

    def neg(x):
        calls.append(x.size)
        {neg}
        return -x

    def abs(x):
        {abs}
        return np.abs(x)

    OPERATORS = {{"neg": neg, "abs": abs}}
"""
SPEC = """
    format: 1
    op: {op}
    signature: {op}(Tensor self) -> Tensor
    scenarios:
      sizes:
        matrix: {{size: {sizes}}}
        args: {{self: {{shape: [$size]}}}}
"""
BASELINE = "--baseline=baseline.yaml"
CRASHES = "if len(set(calls)) == 3: os.abort()"


def run(workspace, neg="pass", *flags, abs="pass", cases=12):
    for op in ("neg", "abs"):
        workspace.write(f"specs/{op}.yaml", SPEC.format(op=op, sizes=list(range(1, cases + 1))))
    workspace.write("right.py", CANDIDATE.format(neg="pass", abs="pass"))
    workspace.write("mine.py", CANDIDATE.format(neg=neg, abs=abs))
    return workspace.run("--specs=specs", "--reference=right.py", "--candidate=mine.py", *flags)


def accept(workspace, done):
    assert workspace.opconform("gate", done.out, BASELINE, "--update").status == 0
    return (workspace.path / "baseline.yaml").read_text()


@pytest.mark.parametrize(
    ("fault", "flags", "title"),
    [
        (CRASHES, [], "calls crash"),
        ("if len(set(calls)) == 9: time.sleep(600)", ["--timeout=1"], "calls hang"),
        ("if len(set(calls)) == 5: return x", [], "values are wrong"),
        ("if len(set(calls)) == 5: raise ValueError", [], "valid calls are refused"),
        (
            "kept.append(b'x' * 2**24); time.sleep(0.15 * (len(kept) > 5))",
            ["--memory-limit=0.2"],
            "calls crash",
        ),
    ],
)
def test_a_failure_that_was_seen_fails_its_operator(workspace, fault, flags, title):
    done = run(workspace, fault, "--op=neg", *flags, cases=14)
    assert done.status == 1
    assert f"neg: {title} now and then" in done.stdout
    assert "<failure" in (done.out / "junit.xml").read_text()
    failing = [case for case in done.cases.values() if case["verdict"] != "match"]
    assert {case["otherwise"]["verdict"] for case in failing} == {"match"}


@pytest.mark.parametrize(
    "fault",
    ["if chance(0.03): os.abort()", "if chance(0.1): return x", "if chance(0.3): return up(x)"],
)
def test_an_accepted_race_stays_green_and_hides_no_other_bug(workspace, fault):
    baseline = accept(workspace, run(workspace, fault, cases=300))
    assert baseline.count("- verdict") == baseline.count("sporadic: true") == 1
    for bug in (fault, fault, "pass"):
        assert run(workspace, bug, BASELINE, cases=300).status == 0
    lasting = fault.replace(fault[3:].partition(":")[0], "x.size == 7")
    done = run(workspace, f"{lasting}\n        {fault}", BASELINE, abs=fault, cases=300)
    assert "such as neg/" in done.stdout.partition("New failures")[2]
    assert "such as abs/" in done.stdout.partition("New failures")[2]


def test_sporadic_noise_may_become_neither_garbage_nor_common(workspace):
    accept(workspace, run(workspace, "if len(set(calls)) == 9: return up(x)", cases=200))
    garbage = run(workspace, "if len(set(calls)) == 9: return x * np.nan", BASELINE, cases=200)
    assert "its sporadic values are garbage" in garbage.stdout
    common = run(workspace, "if chance(0.3): return up(x)", BASELINE, cases=200)
    assert "neg has sporadic failures in" in common.stdout


def test_only_pruning_drops_a_sporadic_entry(workspace):
    baseline, fixed = accept(workspace, run(workspace, CRASHES)), run(workspace)
    assert accept(workspace, fixed) == baseline
    workspace.opconform("gate", fixed.out, BASELINE, "--update", "--prune")
    assert "accepted: []" in (workspace.path / "baseline.yaml").read_text()


def test_a_sporadic_crash_does_not_hide_that_a_case_is_wrong(workspace):
    accept(workspace, run(workspace, CRASHES))
    done = run(workspace, f"{CRASHES}\n        if x.size == 3: return x", BASELINE)
    assert done.cases["neg/sizes[size=3]"]["otherwise"]["kinds"] == ["value"]
    assert done.status == 1


def test_corruption_is_the_fault_of_the_operator_that_corrupts(workspace):
    done = run(workspace, "if kept: os.abort()", abs="if x.size == 5: kept.append(1)")
    assert "neg: calls crash after calls of abs" in done.stdout
    assert accept(workspace, done).endswith("    cases:\n      - abs\n")
    assert run(workspace, "if kept: os.abort()", BASELINE, abs="kept.append(1)").status == 0


WRONG = "if x.size == 7 and x.dtype == 'float32': return x + 100"
ONCE = "if {when} and os.path.exists('armed'): os.remove('armed'); {fault}"


@pytest.mark.parametrize(
    ("when", "fault"),
    [
        pytest.param("x.size == 6 and calls.count(7) == 1 and 1 not in calls", f, id=f"canary {f}")
        for f in ("os.abort()", "return x")
    ]
    + [
        pytest.param("x.dtype == 'float64'", "os.abort()", id="control"),
        pytest.param("x.size == 7 and 1 not in calls", "return x * np.nan", id="worse repeat"),
    ],
)
def test_a_failure_outside_a_cases_first_call_counts(workspace, when, fault):
    neg = f"{ONCE.format(when=when, fault=fault)}\n        {WRONG}"
    accept(workspace, run(workspace, neg, "--op=neg"))
    assert run(workspace, neg, "--op=neg", BASELINE).status == 0
    workspace.write("armed", "")
    assert run(workspace, neg, "--op=neg", BASELINE).status == 1
    assert not (workspace.path / "armed").exists()


def test_a_death_after_the_last_answer_counts(workspace):
    dies_when_asked = (
        "if x.size == 12: import json; json.loads = lambda *_, **__: os.abort()  # the next request"
    )
    done = run(workspace, dies_when_asked, "--op=neg")
    assert done.status == 1
    assert "neg: calls crash now and then" in done.stdout


def test_a_first_hang_that_comes_twice_is_still_sporadic(workspace):
    twice = (
        "print(file=open('log', 'a'), flush=True); time.sleep(99 * (os.stat('log').st_size < 3))"
    )
    done = run(workspace, f"if x.size == 7: {twice}", "--op=neg", "--timeout=0.5")
    assert "neg: calls hang now and then" in done.stdout


def test_exported_tests_accept_a_sporadic_failure_and_not_a_lasting_one(workspace):
    neg = "if len(calls) == 2 or os.path.exists('worse'): return x * 0"
    accept(workspace, run(workspace, neg, "--op=neg", cases=3))
    given = ("--specs=specs", "--op=neg", "--reference=right.py", "--candidate=mine.py", BASELINE)
    assert workspace.opconform("export", "--as=pytest", *given, "--out=t").status == 0
    command = [sys.executable, "-m", "pytest", "-x", "t"]
    assert subprocess.run(command, cwd=workspace.path, capture_output=True).returncode == 0
    workspace.write("worse", "")
    assert subprocess.run(command, cwd=workspace.path, capture_output=True).returncode == 1


def test_an_export_that_loses_a_supported_case_fails(workspace):
    accept(workspace, run(workspace, "pass", "--op=neg"))
    run(workspace, "if x.size == 7: raise NotImplementedError", "--op=neg")
    given = ("--specs=specs", "--op=neg", "--reference=right.py", "--candidate=mine.py", BASELINE)
    done = workspace.opconform("export", "--as=pytest", *given, "--out=t")
    assert (done.status, "The tests lack 1 case" in done.stdout) == (1, True)


def test_record_reports_a_reference_that_died(workspace):
    run(workspace, CRASHES, "--op=abs")
    done = workspace.opconform("record", "--specs=specs", "--reference=mine.py", "--out=kept")
    assert (done.status, "SIGABRT" in done.stdout) == (1, True)


@pytest.mark.parametrize("fault", ["raise RuntimeError", "return x"])
def test_a_periodic_fault_cannot_hide_in_the_calls_that_look_for_a_reused_buffer(workspace, fault):
    run(workspace, "pass", "--op=neg", cases=20)
    source = CANDIDATE.format(neg=f"if len(calls) % 7 == 0: {fault}", abs="pass")
    workspace.write("mine.py", f"{source}    to_numpy = np.array  # a copy, as from a device\n")
    given = ("--specs=specs", "--op=neg", "--reference=right.py", "--candidate=mine.py")
    assert workspace.run(*given).status == 1


def test_annotated_findings_are_kept(workspace):
    findings = run(workspace, "return x", "--op=neg").out / "findings.json"
    findings.write_text(findings.read_text().replace('"ops"', '"mine": 1, "ops"'))
    given = ("--specs=specs", "--op=neg", "--reference=right.py", "--candidate=mine.py")
    workspace.opconform("run", *given, f"--out={findings.parent}")
    assert '"mine": 1' in findings.with_suffix(".json.edited").read_text()


UNCHECKED = """
    import torch

    class Unchecked(torch.overrides.TorchFunctionMode):
        def __torch_function__(self, real, types, args=(), kwargs=None):
            if str(real) not in ("aten.index_select.default", "aten.nll_loss.default"):
                return real(*args, **kwargs or {})
            try:
                return real(*args, **kwargs or {}) + 1
            except (IndexError, RuntimeError):
                open("out_of_range", "w").close()
                raise

    Unchecked().__enter__()
"""


def test_no_control_hands_a_kernel_an_index_that_is_out_of_range(workspace):
    """A kernel that trusts its indices would corrupt the heap, and be blamed for a crash."""
    workspace.write("unchecked.py", UNCHECKED)
    cases = "--case=index_select/crossed", "--case=nll_loss/ignored_class_of_real_models"
    done = workspace.run("--candidate=torch,setup=unchecked.py", *cases)
    assert {id.partition("/")[0] for id, case in done.cases.items() if case["kinds"]} == {
        "index_select",
        "nll_loss",
    }
    assert not (workspace.path / "out_of_range").exists()


LOOK_UP = """
format: 1
op: look_up
signature: look_up(Tensor table, Tensor at, int? ignore_index=0) -> Tensor
doc: Picks whole numbers from a table.
scenarios:
  stepped:
    args:
      table: {data: [5, 6, 7], dtype: int64}
      at: {data: [2, 0, 1], dtype: int64, layout: stepped}
      ignore_index: null
"""
LOOKS_UP = """
    def look_up(table, at, ignore_index=0):
        if {error} and ((at < 0) | (at >= len(table))).any():
            open("out_of_range", "w").close()
        return table[at] + {error}

    TENSORS, OPERATORS = "torch", dict(look_up=look_up)
"""


def test_indices_of_any_name_stay_in_range_in_an_operator_on_integers(workspace):
    workspace.write("specs/look_up.yaml", LOOK_UP)
    workspace.write("right.py", LOOKS_UP.format(error=0))
    workspace.write("mine.py", LOOKS_UP.format(error=1))
    done = workspace.run("--specs=specs", "--reference=right.py", "--candidate=mine.py")
    assert done.cases["look_up/stepped"]["kinds"] == ["value"]
    assert not (workspace.path / "out_of_range").exists()
