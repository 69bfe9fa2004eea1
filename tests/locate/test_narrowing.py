"""How a failing part of a model is narrowed down, and how errors are measured."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opconform.core.outcome import TensorValue
from opconform.core.program import Value
from opconform.core.results import Difference
from opconform.core.verdict import Kind, Verdict
from opconform.judge.judge import Judge, Judgement
from opconform.locate.narrowing import Failing, narrowed
from opconform.locate.rounding import (
    Deviation,
    Reading,
    allowed_by,
    as_gradients,
    deviation,
    judged,
)

WRONG = Judgement(Verdict.DIVERGE, (Difference(Kind.VALUE, "out", "values", {}, {}),))
OUT = Value("out")


def wrong_by(error):
    return Reading(WRONG, {OUT: Deviation(error, 1.0, 1e-6)}, (OUT,))


def narrow(count, run):
    nodes = tuple(range(count))
    return narrowed(Failing(nodes, run(nodes)), run).nodes


@settings(max_examples=100, deadline=None)
@given(st.integers(0, 990), st.sets(st.integers(0, 9), min_size=1, max_size=3))
def test_just_the_calls_that_are_needed_are_left(start, offsets):
    needed, sizes = {start + offset for offset in offsets}, []

    def run(nodes):
        sizes.append(len(nodes))
        return wrong_by(1.0) if needed <= set(nodes) else Reading()

    assert narrow(1000, run) == tuple(sorted(needed))
    assert sum(sizes) < 12 * 1000


def test_calls_that_lie_far_apart_in_a_deep_model_are_found():
    needed = (3, 700, 1400, 1995)
    assert (
        narrow(2000, lambda nodes: wrong_by(1.0) if {*needed} <= {*nodes} else Reading()) == needed
    )


def test_an_error_that_needs_a_whole_deep_model_is_given_up_after_a_few_passes():
    sizes = []

    def run(nodes):
        sizes.append(len(nodes))
        return wrong_by(1.0) if len(nodes) == 2000 else Reading()

    assert len(narrow(2000, run)) == 2000
    assert sum(sizes) <= 26 * 2000


def test_a_fault_that_goes_by_position_stays_in_its_layer():
    norms = (10, 60, 70, 90)

    def run(nodes):
        """Breaks the second norm of any graph."""
        present = [index for index in norms if index in nodes]
        return wrong_by(present[1]) if len(present) > 1 else Reading()

    assert narrow(100, run) == (10, 60)


def test_another_symptom_is_not_followed():
    def run(nodes):
        if {40, 41} <= set(nodes):
            return wrong_by(1.0)
        return Reading(Judgement(Verdict.CRASH)) if 3 in nodes else Reading()

    assert narrow(64, run) == (40, 41)


def tensor(*values):
    return TensorValue("float32", (len(values),), np.array(values, np.float32).tobytes())


@pytest.mark.parametrize(
    ("actual", "error"),
    [
        ((2.5, -3.4e38, math.nan), 0.5),
        ((2, -3.3e38, math.nan), 0),
        ((2, 0, math.nan), pytest.approx(3.4e38)),
        ((math.nan, -3.4e38, math.nan), math.inf),
        ((2, -3.4e38, 0), math.inf),
    ],
)
def test_a_mask_does_not_drown_an_error(actual, error):
    assert deviation(tensor(2, -3.4e38, math.nan), tensor(*actual))[:2] == (error, 2)


@pytest.mark.parametrize(
    ("own_error", "actual", "verdict"),
    [
        (1e-3, 10.007, Verdict.MATCH),
        (1e-3, 10.009, Verdict.DIVERGE),
        (0, 10.00001, Verdict.MATCH),
        (0, 10.0001, Verdict.DIVERGE),
        (2, 0, Verdict.DIVERGE),
    ],
)
def test_the_bound_follows_the_references_own_error(own_error, actual, verdict):
    allowed = allowed_by(Deviation(own_error, largest=10), "float32")
    assert judged(Judge(), tensor(10, 1), tensor(actual, 1), allowed).verdict is verdict


@pytest.mark.parametrize(
    ("error_of_largest", "actual", "verdict"),
    [(1, 500, Verdict.DIVERGE), (900, 500, Verdict.MATCH), (900, math.nan, Verdict.DIVERGE)],
)
def test_a_gradient_is_left_to_chance_only_if_the_largest_has_no_digit(
    error_of_largest, actual, verdict
):
    own = as_gradients({0: Deviation(error_of_largest, 1000), 1: Deviation(9, largest=10)})
    allowed = allowed_by(own[1], "float32")
    assert judged(Judge(), tensor(10, 1), tensor(actual, 1), allowed).verdict is verdict
