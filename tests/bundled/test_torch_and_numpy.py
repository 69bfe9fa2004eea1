"""The bundled specs on the two backends that every installation has."""

import re
import zipfile
from pathlib import Path

import pytest

from opconform.cases.loading import load_specs
from opconform.core.signature import parse_signature

ROOT = Path(__file__).parents[2]
SCALAR = "--candidate=torch,env.ATEN_CPU_CAPABILITY=default"


def test_torchs_scalar_kernels_match_torch_in_every_scenario(workspace):
    """Rounding alone is never blamed. `nox -s scalar` runs every case."""
    run = workspace.run(SCALAR, "--gradients", "--depth=quick", "--timeout=60")
    others = [case for case in run.cases.values() if case["verdict"] != "match"]
    # On a CPU with AMX, torch has no scalar kernel for long attention in half types, and may
    # have no float8 product with a scale in each row.
    lacking = re.compile("only supported when avx512|only supports per-tensor scaling")
    assert all(lacking.search(case.get("reason", "")) for case in others), others
    assert not [case["id"] for case in run.cases.values() if case["unstable"]]
    assert run.status == 0
    # The inventory is held against this run, since it has cases of every scenario.
    for plan in (plan for loaded in load_specs([]) for plan in loaded.plans):
        assert plan.inventory or plan.scenario.large, plan.id
        points = [] if plan.scenario.large or plan.scenario.features else plan.quick_points
        for point, sort in zip(
            points, plan.inventory.sorts_of(points) if points else (), strict=True
        ):
            case = run.cases.get(plan.id_of(point))
            listed = sort and (
                parse_signature(sort.signature).name,
                sort.dtype or point.get("dtype", ""),
                sort.edition,
            )
            assert listed == (
                case
                and (
                    f"{case['op']}.{case['overload']}",
                    case.get("dtype", ""),
                    case.get("edition", 1),
                )
            )


def test_no_gradient_case_expects_what_is_not_the_derivative(workspace):
    """torch's gradient is wrong for some calls of these. `nox -s derivatives` tries every spec."""
    ops = "linalg_det,ldexp,atan2,std,mse_loss,narrow_copy,block_diag,upsample_nearest1d"
    done = workspace.python(ROOT / "benchmarks" / "derivatives.py", f"--op={ops}")
    assert done.status == 0, done.stdout + done.stderr
    assert int(done.stdout.split()[0]) > 1000


def test_a_search_of_torchs_scalar_kernels_is_silent(workspace):
    done = workspace.opconform("search", SCALAR, "--cases=12")
    assert done.status == 0, done.stdout
    assert len({id.split("/")[0] for id in done.cases}) >= 450


@pytest.fixture(scope="module")
def from_wheel(module_workspace, needs):
    """A run in an empty folder, of the package as a wheel holds it."""
    needs("hatchling")
    from hatchling.builders.wheel import WheelBuilder

    folder = module_workspace.path
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder / "dist"), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(folder / "site")
    env = {"PYTHONPATH": str(folder / "site")}
    code = "from opconform.spec.files import bundled_folder; print(bundled_folder())"
    assert module_workspace.python("-c", code, env=env).stdout.startswith(str(folder))
    code = "from opconform.cases import inventory; assert inventory.is_current()"
    assert module_workspace.python("-c", code, env=env).status == 0
    return module_workspace.run("--op=chunk,allclose,ones,linspace", env=env)


def test_numpys_real_differences_are_found(from_wheel):
    assert from_wheel.status == 1
    assert from_wheel.having("diverge", "count", "chunk/fewer_pieces_than_asked")
    assert from_wheel.having("diverge", "dtype", "ones/")
    assert from_wheel.verdicts == {"match", "diverge", "unsupported"}


def test_each_reproducer_shows_its_difference(module_workspace, from_wheel):
    programs = sorted((from_wheel.out / "repro").iterdir())
    assert f"{len(programs)} findings" in from_wheel.stdout
    for program in programs:
        done = module_workspace.python(program)
        assert done.status == 1, program.read_text()
        if "rejects_valid" not in program.name:
            assert "AssertionError" in done.stderr or "should be refused" in done.stderr
