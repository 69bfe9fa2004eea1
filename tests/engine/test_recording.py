"""`opconform record`, and runs that judge by what it wrote."""

import shutil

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
