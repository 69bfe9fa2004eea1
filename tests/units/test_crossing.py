import hashlib
import itertools
import math

import pytest

from opconform.core.call import contiguous_strides, strides_agree
from opconform.errors import UserError
from opconform.spec.data import sizes

HEAD = """\
format: 1
op: mix
signature: mix(Tensor self, Tensor? other=None, int dim=0) -> Tensor
"""
CONSTRAINED = """\
scenarios:
  s:
    pairwise: true
    matrix: {dtype: all, layout: crossed, shape: [[7], [3, 4], [2, 3, 4, 5]], dim: [0, 1, 3]}
    where: dim < len(shape) and (dtype != 'bool' or dim == 0)
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout}, dim: $dim}
"""
VIEWS = """\
scenarios:
  s:
    args:
      self: {data: [0, 1, 2, 3, 4, 5], dtype: int32}
      other: {storage_of: self, shape: [2], strides: [3], offset: 1}
"""


def pairs(points):
    return {pair for point in points for pair in itertools.combinations(point.items(), 2)}


@pytest.fixture
def crossed(load):
    plan = load(HEAD + "use: [crossed]").plans[0]
    return [(point, plan.case(point).call.args["self"]) for point in plan.points()]


def test_every_pair_that_can_meet_does_so_in_few_cases(load):
    [plan] = load(HEAD + CONSTRAINED).plans
    [whole] = load(HEAD + CONSTRAINED.replace("    pairwise: true\n", "")).plans
    possible = [point for point in whole.points() if whole.case(point)]
    points = list(plan.points())
    assert all(point in possible for point in points)
    assert pairs(points) == pairs(possible)
    assert len(points) < 1.25 * 12 * 9 < len(possible) / 3


def test_the_quick_points_are_a_few_of_the_others(load):
    plan = load(HEAD + "use: [crossed]").plans[0]
    points = list(plan.points())
    assert 0 < len(plan.quick_points) < 10
    assert all(point in points for point in plan.quick_points)


def test_a_sample_has_each_value_unless_it_is_cut_short(load):
    [plan] = load(HEAD + CONSTRAINED.replace("pairwise: true", "sample: 14")).plans
    points = list(plan.points())
    assert all(map(plan.case, points))
    assert {value for point in points for value in point.items()} == {
        (axis, label) for axis, labels in plan.axes.items() for label in labels
    }
    assert len(points) == 14
    assert plan.quick_points == points[:1]
    short, with_its_own = load(HEAD + "use: [{set: crossed, sample: 3}]").plans
    assert len(list(short.points())) == short.weight() == 3
    assert len(list(with_its_own.points())) == 14
    with pytest.raises(UserError, match="sample"):
        load(HEAD + "use: [{set: crossed, sample: 0}]")


def test_the_points_stay_the_same_for_ever(load):
    def digest(plans):
        ids = [plan.id_of(point) for plan in plans for point in plan.points()]
        return hashlib.sha256("\n".join(ids).encode()).hexdigest()[:12]

    plans = load(HEAD + "use: [crossed]\n" + CONSTRAINED).plans
    assert digest(plan for plan in plans if plan.name != "tiles_crossed") == "0ce7e079406a"
    assert digest(plan for plan in plans if plan.name == "tiles_crossed") == "f3af649c3280"


def test_each_dtype_meets_each_layout_where_the_layout_shows(crossed):
    shown = {
        (tensor.dtype, point["layout"])
        for point, tensor in crossed
        if tensor.offset
        or not strides_agree(tensor.shape, tensor.strides, contiguous_strides(tensor.shape))
    }
    assert len(shown) == 12 * 8


def test_few_cases_are_long_and_they_hold_every_dtype_layout_and_long_class(crossed):
    long = [point for point, tensor in crossed if math.prod(tensor.shape) > 2**16]
    assert len(long) <= 16
    assert len({point["dtype"] for point in long}) == 11  # complex128 takes too much memory
    assert len({point["layout"] for point in long}) == 9
    assert {point["size_class"] for point in long} == {*sizes.GROUPS["all"]} - {
        *sizes.GROUPS["short"]
    }


def test_each_dtype_meets_each_slight_class(crossed):
    met = {(point["dtype"], point["size_class"]) for point, _ in crossed}
    assert sum(size_class in sizes.SLIGHT for _, size_class in met) == 12 * len(sizes.SLIGHT)


def test_a_view_shares_the_storage_of_an_earlier_argument(load):
    [plan] = load(HEAD + VIEWS).plans
    first, second = plan.case({}).call.args.values()
    assert second.values().tolist() == [1, 4]
    assert first.shared == second.shared == "self"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (VIEWS.replace("storage_of: self", "storage_of: dim"), "not an earlier tensor"),
        (VIEWS.replace("offset: 1", "data: 1"), 'the device and the data of "self"'),
        (VIEWS.replace("offset: 1", "offset: 3"), "no combination of its matrix yields a case"),
        (CONSTRAINED.replace("dim: $dim", "dim: $dims"), 'did you mean "dim"'),
        ("use: [{set: crossed, let: {sizes: [raged]}}]", 'did you mean "ragged"'),
    ],
)
def test_a_mistake_is_named(load, text, words):
    with pytest.raises(UserError, match=words):
        load(HEAD + text)
