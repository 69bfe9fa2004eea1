"""A sym_* accessor is held to its plain twin by having the same cases and the same laws."""

import pytest

from opconform.cases.loading import load_specs


@pytest.mark.parametrize("plain", ["size", "stride", "numel", "storage_offset", "is_contiguous"])
def test_twins_are_specified_alike(plain):
    first, second = load_specs(["bundled"], lambda op: op in (plain, f"sym_{plain}"))
    assert first.spec.laws
    assert first.spec.laws == second.spec.laws
    assert first.spec.exact_strides == second.spec.exact_strides
    assert [plan.scenario for plan in first.plans] == [plan.scenario for plan in second.plans]
