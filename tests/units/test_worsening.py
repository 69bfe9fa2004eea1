"""From wrong elements, through a lock on disk, to the gate's ruling."""

import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from opconform.core.results import (
    BackendInfo,
    CaseResult,
    Difference,
    Header,
    Run,
    ScenarioInfo,
    Settings,
)
from opconform.core.verdict import Kind, Verdict
from opconform.gate.baseline import Baseline
from opconform.gate.entry import Entry
from opconform.gate.lock import lock_text, read_lock
from opconform.gate.relock import relock
from opconform.gate.ruling import rule
from opconform.gate.standing import Standing
from opconform.judge.extent import measure, symptom_of

FLOATS = {"float16": "int16", "float32": "int32", "float64": "int64"}


def result(case_id, expected, actual):
    wide = "float64" if expected.dtype.kind == "f" else "int64"
    extent = measure(
        expected.astype(wide), actual.astype(wide), expected != actual, expected.dtype.name
    )
    difference = Difference(Kind.VALUE, "out", "values", {}, {}, extent=extent)
    return CaseResult(
        id=case_id,
        op="f",
        overload="default",
        verdict=Verdict.DIVERGE,
        kinds=(Kind.VALUE,),
        unchecked=(),
        ignored=(),
        unstable=False,
        symptom=symptom_of([difference]),
    )


def run_of(cases, cpu=()):
    side = BackendInfo("b", "b", "1", cpu=cpu)
    header = Header(1, "", side, side, "linux", Settings("full", (), {}), (), True, (1, 1))
    return Run(header, Path(), cases, {"f/s": ScenarioInfo("f/s", "digest")})


def accepting(run, selectors):
    entry = Entry(verdict=Verdict.DIVERGE, kinds=(Kind.VALUE,), cases=tuple(selectors))
    baseline = Baseline(format=2, accepted=(entry,))
    return replace(baseline, lock=relock(baseline, run, prune=False))


@pytest.fixture(scope="module")
def standing(tmp_path_factory):
    path = tmp_path_factory.mktemp("lock") / "baseline.yaml.lock"

    def standing(expected, before, after, cpu=()):
        baseline = accepting(run_of([result("f/s", expected, before)]), ["f"])
        path.write_text(lock_text(baseline.lock))
        stored = replace(baseline, lock=read_lock(path))
        ruling = rule(run_of([result("f/s", expected, after)], cpu), stored)
        (found,) = ruling.cases
        assert ruling.exit_status == (found is not Standing.ACCEPTED)
        return found

    return standing


def moved(values, steps):
    """Away from zero, by so many ULPs."""
    bits = FLOATS[values.dtype.name]
    return (values.view(bits) + np.asarray(steps, bits)).view(values.dtype)


@st.composite
def failures(draw):
    """Expected floats, the ULPs by which each is off, and the position of one of them."""
    dtype, size = draw(st.sampled_from(list(FLOATS))), draw(st.integers(2, 5))
    mantissas = draw(st.lists(st.floats(1, 1.25), min_size=size, max_size=size))
    expected = np.array(mantissas, dtype) * draw(st.sampled_from([1, -1, 64, 2**-8]))
    steps = draw(st.lists(st.integers(0, 200), min_size=size, max_size=size).filter(any))
    return expected, np.array(steps), draw(st.integers(0, size - 1))


@given(failures(), st.sampled_from(["nan", "inf", "sign", "zero", "double"]), st.booleans())
def test_any_worsening_of_floats_is_red(standing, failure, way, other_cpu):
    expected, steps, at = failure
    before = moved(expected, steps)
    after = before.copy()
    worse = {"nan": np.nan, "inf": np.inf, "sign": -before[at], "zero": 0}
    if way == "double":
        after[at] = moved(expected, 2 * steps.max() + 5)[at]
        other_cpu = False  # which may round that much worse
    else:
        after[at] = worse[way]
    assert standing(expected, before, after, ("other",) if other_cpu else ()) is Standing.WORSE


@given(failures(), st.data())
def test_a_new_error_is_red_beside_a_worse_one(standing, failure, data):
    expected, steps, at = failure
    before = moved(expected, steps)
    before[at - 1] = data.draw(st.sampled_from([np.nan, np.inf, 60_000]))
    after = before.copy()
    after[at] = -after[at]
    assert standing(expected, before, after) is Standing.WORSE


@given(failures(), st.data())
def test_noise_and_improvement_of_floats_are_green(standing, failure, data):
    expected, steps, _ = failure
    noise = data.draw(st.lists(st.integers(-2, 2), min_size=len(steps), max_size=len(steps)))
    before = moved(expected, steps)
    noisy = np.where(steps > 0, np.maximum(steps + noise, 1), 0)
    for after in (noisy, (steps + 1) // 2):
        assert standing(expected, before, moved(expected, after)) is Standing.ACCEPTED


@given(st.lists(st.integers(0, 1000), min_size=1, max_size=80).filter(any), st.data())
def test_any_worsening_of_integers_is_red(standing, errors, data):
    expected, before = np.zeros(len(errors), "int64"), np.array(errors)
    after, at = before.copy(), data.draw(st.integers(0, len(errors) - 1))
    after[at] = data.draw(st.sampled_from([4 * errors[at] + 1 + 4 * bool(errors[at]), 1001]))
    assert standing(expected, before, before) is Standing.ACCEPTED
    assert standing(expected, before, after) is Standing.WORSE


def test_the_work_of_a_ruling_grows_with_its_cases_and_no_faster():
    def calls(size):
        one = result("", np.zeros(1), np.ones(1))
        run = run_of([replace(one, id=f"f/s[a={n},b={n % 7}]") for n in range(size)])
        baseline, counted = accepting(run, [case.id for case in run.cases]), []
        sys.setprofile(lambda *_: counted.append(None))
        try:
            assert rule(run, baseline).exit_status == 0
        finally:
            sys.setprofile(None)
        return len(counted)

    assert calls(1000) < 11 * calls(100)
