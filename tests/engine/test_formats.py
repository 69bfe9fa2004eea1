"""What a release wrote opens in every later one. The samples in tests/formats never change."""

import json
import shlex
import shutil
from pathlib import Path

import pytest

SAMPLES = sorted((Path(__file__).parents[1] / "formats").iterdir())
FLAGS = ["--reference=toy.py", "--candidate=toy.py,bugs=wrong+wide", "--baseline=baseline.yaml"]
UPDATE = ["--baseline=baseline.yaml", "--update"]


def unpack(sample, workspace):
    """A sample holds only the files that differ from those of the samples before it."""
    for each in SAMPLES[: SAMPLES.index(sample) + 1]:
        shutil.copytree(each, workspace.path, dirs_exist_ok=True)
    return workspace


@pytest.fixture(params=SAMPLES, ids=lambda path: f"format {path.name}")
def stored(request, workspace):
    return unpack(request.param, workspace)


def convert(stored):
    """Upgrades a baseline of format 1, as the gate says to."""
    if "format: 1" in (stored.path / "baseline.yaml").read_text():
        assert (
            stored.opconform("gate", stored.run("--specs=specs", *FLAGS).out, *UPDATE).status == 0
        )


def test_results_still_pass_their_baseline(stored):
    if "format: 1" in (stored.path / "baseline.yaml").read_text():
        assert stored.opconform("gate", "results", *UPDATE).status == 0
    done = stored.opconform("gate", "results", "--baseline=baseline.yaml")
    assert done.status == 0
    assert "accepts 2 findings" in done.stdout


def test_specs_and_generated_tests_still_give_the_same_cases(stored):
    assert "new or changed" not in stored.run("--specs=specs", *FLAGS).stdout
    convert(stored)
    by_specs = stored.run("--specs=specs", *FLAGS)
    by_tests = stored.python("-m", "pytest", "generated_tests", *FLAGS)
    for done in (by_specs, by_tests):
        assert (done.status, len(done.cases)) == (0, 17)
        assert "new or changed" not in done.stdout


def test_a_baseline_of_format_1_passes_nothing_until_the_named_command_converts_it(workspace):
    path = unpack(SAMPLES[0], workspace).path / "baseline.yaml"
    written = "    # Ours.\n    unstable: true\n    reason: Too slow.\n    link: tracker/12\n"
    path.write_text(path.read_text().replace("    finding: only", f"{written}    finding: only"))
    run = workspace.run("--specs=specs", *FLAGS)
    assert run.status == 1
    command = run.stdout.partition("convert it with `opconform ")[2].partition("`")[0]
    assert workspace.opconform(*shlex.split(command)).status == 0
    assert "format: 2" in path.read_text()
    assert [line for line in written.splitlines() if line not in path.read_text()] == []
    assert workspace.run("--specs=specs", *FLAGS).status == 0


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


def test_stored_exported_tests_still_run_and_are_replaced(workspace):
    unpack(SAMPLES[1], workspace)
    pytest_run = ("-m", "pytest", "-q", "exported")
    assert "13 passed, 4 xfailed" in workspace.python(*pytest_run).stdout
    candidate = FLAGS[1].replace("toy.py", "exported/toy.py")
    flags = ("--as=pytest", "--specs=specs", FLAGS[0], candidate, FLAGS[2], "--out=exported")
    assert workspace.opconform("export", *flags).status == 0
    assert workspace.opconform("export", *flags, "--check").status == 0
    assert "13 passed, 4 xfailed" in workspace.python(*pytest_run).stdout


def test_stored_findings_have_no_key_that_a_run_no_longer_writes(workspace):
    unpack(SAMPLES[1], workspace)
    run = workspace.run("--specs=specs", *FLAGS)
    old, new = (
        json.loads((folder / "findings.json").read_text())
        for folder in (workspace.path / "results", run.out)
    )
    assert (old["format"], len(old["causes"])) == (new["format"], len(new["causes"]))
    for then, now in zip(old["causes"], new["causes"], strict=True):
        assert then.keys() <= now.keys()
        assert then["reproducer"] == now["reproducer"]


def test_stored_results_still_show_their_native_calls_in_a_comparison(stored):
    assert stored.opconform("compare", "results", "--out=out").status == 0
    assert "backend.OPERATORS[" in (stored.path / "out" / "report.html").read_text()
