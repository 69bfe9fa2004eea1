"""The calls that a search draws reach beyond those of the spec."""

import math
from functools import cache

import pytest

from opconform.cases.loading import load_specs
from opconform.search import drawing
from opconform.search.domain import Domain

SPECS = {
    "add": """
        signature: add(Tensor self, Tensor other) -> Tensor
        scenarios:
          plain:
            matrix: {shape: [[], [5], [4, 5], [3, 4, 5]]}
            args: {self: {shape: $shape}, other: {shape: $shape}}
    """,
    "pool": """
        signature:
          - pool(Tensor self, int[2] kernel, int[2] padding, int mode) -> Tensor
          - pool.named(Tensor self, int[2] kernel, str padding, int mode) -> Tensor
        scenarios:
          plain:
            matrix: {mode: [0, 1]}
            args: {self: {shape: [9, 9]}, kernel: [2, 2], padding: [0, 0], mode: $mode}
          named:
            overload: named
            args: {self: {shape: [9, 9]}, kernel: [2, 2], padding: same, mode: 0}
    """,
    "take": """
        signature: take(Tensor self, int dim, Tensor index, Tensor? weight) -> Tensor
        scenarios:
          plain:
            args:
              self: {shape: [5, 5, 5]}
              dim: -1
              index: {shape: [20], dtype: int64, range: [0, 4]}
              weight: {shape: [20]}
    """,
}


@pytest.fixture(scope="module")
def drawn(module_workspace):
    @cache
    def calls(op):
        module_workspace.write(
            f"{op}/{op}.yaml", f"\n        format: 1\n        op: {op}{SPECS[op]}"
        )
        (loaded,) = load_specs([str(module_workspace.path / op)])
        domain = Domain(loaded.plans)
        return [drawing.draw(domain, 0, number, False)[1].call.args for number in range(1000)]

    return calls


def elements(tensor):
    return tensor.values().ravel()


def aligned(first, second):
    return zip(first.shape[::-1], second.shape[::-1], strict=False)


REACHED = {
    "a row beside a matrix": (
        "add",
        lambda self, other: (
            len(self.shape) == 2 < self.shape[0] and other.shape == (1, self.shape[1])
        ),
    ),
    "operands that are both broadcast": (
        "add",
        lambda self, other: (
            any(a > b for a, b in aligned(self, other))
            and any(a < b for a, b in aligned(self, other))
        ),
    ),
    "seven dims": ("add", lambda self, other: len(self.shape) == 7),
    "one element in three dims": ("add", lambda self, other: self.shape == (1, 1, 1)),
    "a dim of a quarter of a million": (
        "add",
        lambda self, other: max(self.shape, default=0) > 25e4,
    ),
    "nothing but zeros": (
        "add",
        lambda self, other: math.prod(self.shape) > 4 and not elements(self).any(),
    ),
    "the place where exp overflows": (
        "add",
        lambda self, other: any((elements(self) > 88) & (elements(self) < 90)),
    ),
    "an uneven window with padding": (
        "pool",
        lambda self, kernel, padding, mode: kernel[0] != kernel[1] and padding == [1, 1],
    ),
    "a dim that the spec never names": ("take", lambda self, dim, index, weight: dim == -3),
    "no optional tensor": ("take", lambda self, dim, index, weight: weight is None),
    "indices that follow a longer dim": (
        "take",
        lambda self, dim, index, weight: 10 < max(elements(index), default=0) < min(self.shape),
    ),
}


@pytest.mark.parametrize("what", REACHED)
def test_draws_reach(drawn, what):
    op, holds = REACHED[what]
    assert any(holds(**args) for args in drawn(op))


def test_an_argument_keeps_the_type_of_its_overload(drawn):
    assert {type(args["padding"]) for args in drawn("pool")} == {list, str}


def test_a_mode_keeps_to_the_values_of_the_spec(drawn):
    assert {args["mode"] for args in drawn("pool")} == {0, 1}


def test_operands_often_lie_in_one_unusual_order(drawn):
    pairs = [(args["self"], args["other"]) for args in drawn("add")]
    turned = [(a, b) for a, b in pairs if a.shape == b.shape and 1 in a.strides[:-1]]
    turned = [(a, b) for a, b in turned if min(a.shape) > 1]
    assert sum(a.strides == b.strides for a, b in turned) > len(turned) / 4
