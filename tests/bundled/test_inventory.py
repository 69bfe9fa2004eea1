"""The inventory says of the bundled scenarios just what working them out would."""

import zlib

import numpy as np
import pytest

from opconform.cases import inventory
from opconform.cases.loading import load_specs
from opconform.cases.plan import Plan

LACKING = """
    import numpy as np

    from_numpy = to_numpy = np.asarray
    OPERATORS = {"neg": np.negative, "add.Tensor": np.add}
"""


@pytest.fixture(scope="module")
def plans():
    """One operator in twenty. The test of torch's scalar kernels looks at a part of every one."""
    specs = load_specs([], lambda op: zlib.crc32(op.encode()) % 20 == 0)
    return [plan for loaded in specs for plan in loaded.plans if not plan.scenario.large]


def test_it_is_current():
    assert inventory.is_current(), "run `nox -s generate`"


def test_its_points_and_cases_are_those_that_a_plan_works_out(plans):
    assert any(plan.scenario.pairwise for plan in plans)
    for plan in plans:
        alone = Plan(plan.spec, plan.name, plan.scenario)
        alone.inventory = None
        with np.errstate(all="ignore"):
            points = list(alone.points())
            assert (list(plan.points()), plan.quick_points) == (points, alone.quick_points)
            built = [case and case.call.signature.text for case in map(alone.case, points)]
        listed = [sort and sort.signature for sort in plan.inventory.sorts_of(points)]
        assert listed == built, f"{plan.id}: run `nox -s generate -- --all`"


def test_an_edited_scenario_has_no_line(tmp_path):
    text = next(inventory.path().parent.glob("*/chunk.yaml")).read_text()
    (tmp_path / "chunk.yaml").write_text(text.replace("chunks: 0", "chunks: -7", 1))
    (loaded,) = load_specs([str(tmp_path)], build_own=False)
    unlisted = [p.name for p in loaded.plans if not (p.inventory or p.scenario.large)]
    assert unlisted == ["no_chunks"]


def test_what_a_candidate_lacks_is_listed_as_if_it_had_been_asked(workspace):
    """Declaring an operator changes no case, but the inventory then knows no scenario."""
    workspace.write("lacking.py", LACKING)
    for op in ("add", "full", "involution"):
        text = next(inventory.path().parent.glob(f"*/{op}.yaml")).read_text()
        workspace.write(f"specs/{op}.yaml", f"{text}\noperators: ['mine::f(Tensor x) -> Tensor']\n")
    given = ("--candidate=lacking.py", "--depth=quick")
    listed = workspace.run(*given, "--op=add,full,programs::involution")
    asked = workspace.run(*given, "--specs=specs")
    assert len(listed.having("unsupported")) > 100
    assert listed.having("match")
    assert {id: c for id, c in listed.cases.items() if "evidence" not in c} == {
        id: case for id, case in asked.cases.items() if "evidence" not in case
    }
