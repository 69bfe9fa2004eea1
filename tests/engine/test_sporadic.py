"""Failures that the same call does not always have: races, leaks and corrupt heaps."""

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
    assert "neg, now" in done.stdout.partition("New failures")[2]
    assert "abs, now" in done.stdout.partition("New failures")[2]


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
