"""What a release wrote opens in every later one. The samples in tests/formats never change."""

import shutil
from pathlib import Path

import pytest

SAMPLES = sorted((Path(__file__).parents[1] / "formats").iterdir())
FLAGS = ["--reference=toy.py", "--candidate=toy.py,bugs=wrong+wide", "--baseline=baseline.yaml"]


def unpack(sample, workspace):
    """A sample holds only the files that differ from those of the samples before it."""
    for each in SAMPLES[: SAMPLES.index(sample) + 1]:
        shutil.copytree(each, workspace.path, dirs_exist_ok=True)
    return workspace


@pytest.fixture(params=SAMPLES, ids=lambda path: f"format {path.name}")
def stored(request, workspace):
    return unpack(request.param, workspace)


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


def test_an_update_makes_a_baseline_of_format_1_stricter(workspace):
    unpack(SAMPLES[0], workspace)
    run = workspace.run("--specs=specs", *FLAGS)
    assert "`opconform gate --update` makes it stricter" in run.stdout
    assert workspace.opconform("gate", run.out, FLAGS[-1], "--update").status == 0
    assert "format: 2" in (workspace.path / "baseline.yaml").read_text()
    done = workspace.opconform("gate", run.out, FLAGS[-1])
    assert (done.status, "stricter" in done.stdout) == (0, False)


def test_a_stored_lock_still_holds_how_cases_fail(workspace):
    unpack(SAMPLES[1], workspace)
    toy = workspace.path / "toy.py"
    toy.write_text(toy.read_text().replace("x if wrong", "x * np.nan if wrong"))
    assert "got worse: 1" in workspace.run("--specs=specs", *FLAGS).stdout


def test_a_later_format_is_refused_by_name(stored):
    results = stored.path / "results" / "results.jsonl"
    results.write_text(results.read_text().replace('"format":1', '"format":99'))
    done = stored.opconform("compare", "results", "--out=out")
    assert done.status == 2
    assert "format 99 is unknown" in done.stderr


def test_a_stored_recording_still_judges(workspace):
    unpack(SAMPLES[1], workspace)
    done = workspace.run("--reference=recording", FLAGS[1])
    live = workspace.run("--specs=specs", FLAGS[1])
    assert (len(done.cases), done.verdicts) == (17, {"match", "diverge"})
    assert {id: case["kinds"] for id, case in done.cases.items()} == {
        id: case["kinds"] for id, case in live.cases.items()
    }
