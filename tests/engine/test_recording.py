"""`opconform record`, and runs that judge by what it wrote."""

import json
import shutil

import numpy as np
import pytest

CANDIDATE = "--candidate=toy.py,bugs=wrong+wide"
NO_TORCH = "raise ImportError('there is no torch here')"


def record(toy, *flags):
    return toy.workspace.opconform("record", "--specs=specs", "--out=kept", *flags)


@pytest.fixture
def recorded(toy):
    assert record(toy, "--reference=toy.py").status == 0
    return toy.workspace


def test_a_recording_judges_as_torch_does_without_torch_or_the_specs(toy):
    workspace = toy.workspace
    live = workspace.run("--specs=specs", CANDIDATE)
    assert live.verdicts == {"match", "diverge"}
    assert toy.gate(live, "--update").status == 0
    assert "17 cases of torch" in record(toy).stdout
    shutil.rmtree(workspace.path / "specs")
    (workspace.path / "kept").rename(workspace.path / "moved")
    env = {"PYTHONPATH": str(workspace.write("hiding/torch.py", NO_TORCH).parent)}
    for workers in ("-n0", "-n2"):
        flags = ("--reference=moved", CANDIDATE, "--baseline=baseline.yaml", workers)
        done = workspace.run(*flags, env=env)
        assert (done.status, done.cases) == (0, live.cases)


def test_a_recording_of_a_selection_runs_that_selection(toy):
    record(toy, "--reference=toy.py", "--op=zeros")
    done = toy.workspace.run("--reference=kept", "--candidate=toy.py")
    assert (done.status, len(done.cases)) == (0, 3)
    done = toy.workspace.run("--reference=kept", "--candidate=toy.py", "--specs=specs", "--op=neg")
    assert done.status == 2
    assert "does not hold neg/" in done.stderr


def test_gradients_can_be_recorded(toy):
    assert record(toy, "--gradients").status == 0
    live = toy.workspace.run("--specs=specs", "--candidate=torch", "--gradients")
    done = toy.workspace.run("--reference=kept", "--candidate=torch", "--gradients")
    assert done.having("match", prefix="neg/sizes_gradient")
    assert done.cases == live.cases


def test_gradients_that_were_recorded_without_tracked_cases_are_judged(toy):
    assert record(toy, "--gradients").status == 0
    (path,) = (toy.workspace.path / "kept").glob("*.json")
    manifest = json.loads(path.read_text())
    manifest["scenarios"] = [id for id in manifest["scenarios"] if not id.endswith("_tracked")]
    path.write_text(json.dumps(manifest))
    done = toy.workspace.run("--reference=kept", "--candidate=torch", "--gradients")
    assert done.status == 0
    assert done.having("match", prefix="neg/sizes_gradient")
    assert not done.having(prefix="neg/sizes_tracked")


def test_a_spec_that_has_changed_is_named(toy, recorded):
    toy.edit("specs/neg.yaml", "nonzero", "small")
    done = recorded.run("--reference=kept", "--specs=specs", CANDIDATE)
    assert done.status == 2
    assert "another version of neg/sizes" in done.stderr


def test_text_files_may_be_saved_on_windows_but_a_damaged_file_is_named(recorded):
    kept = recorded.path / "kept"
    for path in (kept / "recording.json", *kept.glob("specs/*.yaml")):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert len(recorded.run("--reference=kept", CANDIDATE).cases) == 17
    (damaged,) = kept.glob("cases/neg.sizes-*")
    damaged.write_bytes(damaged.read_bytes()[:-5])
    done = recorded.run("--reference=kept", CANDIDATE)
    assert done.status == 2
    assert f"{damaged.name}: is damaged" in done.stderr


def test_a_later_format_is_refused_by_name(toy, recorded):
    toy.edit("kept/recording.json", '"format": 1', '"format": 99')
    assert "format 99 is unknown" in recorded.run("--reference=kept").stderr


def test_recording_loses_neither_a_users_folder_nor_an_earlier_recording(toy, recorded):
    done = recorded.opconform("record", "--specs=specs", "--reference=toy.py", "--out=.")
    assert done.status == 2
    assert (recorded.path / "specs" / "neg.yaml").exists()
    recorded.write("broken.py", "import nothing_of_the_kind")
    assert record(toy, "--reference=broken.py").status == 2
    assert len(recorded.run("--reference=kept", CANDIDATE).cases) == 17


def as_released(kept):
    """The first release's manifest listed no files."""
    manifest = json.loads((kept / "recording.json").read_text())
    del manifest["files"], manifest["scenarios"]
    (kept / "recording.json").write_text(json.dumps(manifest))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("released", [False, True])
def test_recording_again_deletes_only_what_it_wrote_and_nobody_edited(toy, recorded, released):
    kept = recorded.path / "kept"
    toy.edit("kept/specs/neg.yaml", "Flips", "My note: flips")
    mine = [recorded.write(f"kept/{name}", "mine") for name in ("specs/NOTES.md", "cases/a.zst")]
    edited = (kept / "specs" / "neg.yaml").read_bytes()
    if released:
        as_released(kept)
    assert record(toy, "--reference=toy.py", "--op=neg").status == 0
    assert [path.read_text() for path in mine] == ["mine", "mine"]
    assert contents(kept)["neg.yaml.edited"] == edited
    of_zeros = [name for name in contents(kept) if name.startswith("zeros")]
    assert of_zeros == (["zeros.yaml.edited"] if released else [])
    assert len(recorded.run("--reference=kept", CANDIDATE).cases) == 14


def test_a_recording_json_from_elsewhere_is_no_leave_to_write(toy):
    toy.workspace.write("kept/recording.json", '{"my": "own file"}')
    toy.workspace.write("kept/specs/neg.yaml", "mine")
    before = contents(toy.workspace.path / "kept")
    assert record(toy, "--reference=toy.py").status == 2
    assert contents(toy.workspace.path / "kept") == before


@pytest.mark.parametrize(
    ("released", "lost", "message"),
    [
        (False, "specs/zeros.yaml", "specs/zeros.yaml is missing"),
        (True, "specs/zeros.yaml", "no spec in it has zeros/shapes"),
        (True, "*/zeros.*", "cases/ holds 14 cases, and not 17"),
    ],
)
def test_a_recording_that_lost_a_file_is_refused(recorded, released, lost, message):
    if released:
        as_released(recorded.path / "kept")
    for path in (recorded.path / "kept").glob(lost):
        path.unlink()
    done = recorded.run("--reference=kept", CANDIDATE)
    assert (done.status, message in done.stderr) == (2, True)


def test_data_files_are_recorded_and_a_change_to_one_is_named(toy):
    workspace = toy.workspace
    stored = "scenarios:\n  stored:\n    args: {self: {shape: [2], file: x.npy}}\n"
    toy.edit("specs/neg.yaml", "scenarios:\n", stored)
    np.save(workspace.path / "specs" / "x.npy", np.float32([1, 2]))
    assert record(toy, "--reference=toy.py", "--depth=quick").status == 0
    np.save(workspace.path / "specs" / "x.npy", np.float32([1, 3]))
    flags = ("--reference=kept", "--candidate=toy.py")
    assert workspace.run(*flags).cases["neg/stored"]["verdict"] == "match"
    as_released(workspace.path / "kept")
    done = workspace.run(*flags, "--specs=specs")
    assert (done.status, "another version of x.npy" in done.stderr) == (2, True)
