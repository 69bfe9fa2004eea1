"""What a release wrote opens in every later one. The samples in tests/formats never change."""

import shutil
from pathlib import Path

import pytest

SAMPLES = sorted((Path(__file__).parents[1] / "formats").iterdir())
FLAGS = ["--reference=toy.py", "--candidate=toy.py,bugs=wrong+wide", "--baseline=baseline.yaml"]


@pytest.fixture(params=SAMPLES, ids=lambda path: f"format {path.name}")
def stored(request, workspace):
    shutil.copytree(request.param, workspace.path, dirs_exist_ok=True)
    return workspace


def test_results_still_pass_their_baseline(stored):
    done = stored.opconform("gate", "results", "--baseline=baseline.yaml")
    assert done.status == 0
    assert "accepts 2 findings" in done.stdout


def test_specs_and_generated_tests_still_give_the_same_cases(stored):
    by_specs = stored.run("--specs=specs", *FLAGS)
    by_tests = stored.python("-m", "pytest", "generated_tests", *FLAGS)
    for done in (by_specs, by_tests):
        assert (done.status, len(done.cases)) == (0, 17)
        assert "new or changed" not in done.stdout


def test_a_later_format_is_refused_by_name(stored):
    results = stored.path / "results" / "results.jsonl"
    results.write_text(results.read_text().replace('"format":1', '"format":99'))
    done = stored.opconform("compare", "results", "--out=out")
    assert done.status == 2
    assert "format 99 is unknown" in done.stderr
