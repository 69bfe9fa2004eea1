"""The bundled specs ask no release of torch for what it lacks."""

from pathlib import Path

import numpy as np
import pytest

from opconform.cases.loading import load_specs
from opconform.core.call import TensorInput
from opconform.core.requirements import unmet


def promotes_to_bcomplex32(call):
    """From torch 2.14 on, bfloat16 with a complex number or 0-d tensor has no arithmetic kernel."""
    tensors = [x for x in call.args.values() if isinstance(x, TensorInput)]
    if not any(x.dtype == "bfloat16" and x.shape for x in tensors):
        return False
    has_number = any(isinstance(x, complex) for x in call.args.values())
    return has_number or any("complex" in x.dtype and not x.shape for x in tensors)


@pytest.fixture(scope="module")
def plans():
    (loaded,) = load_specs([Path(__file__).parents[2] / "specs" / "binary" / "mul.yaml"])
    return [plan for plan in loaded.plans if "bfloat16" in plan.axes.get("dtype", ())]


@pytest.mark.parametrize(("release", "count"), [("2.13.0", 3), ("2.14.1", 0)])
def test_bfloat16_meets_complex_numbers_only_where_torch_can_compute_it(plans, release, count):
    wanted = [plan for plan in plans if not unmet(plan.scenario.releases, {"torch": release})]
    with np.errstate(all="ignore"):
        cases = [case for plan in wanted for case in plan.cases(plan.points(dtype="bfloat16"))]
    assert sum(promotes_to_bcomplex32(case.call) for case in cases) == count
