"""Only what opconform wrote, and nobody has edited, is ever deleted or replaced."""

import pytest

from opconform.emit import exports, generated_tests
from opconform.errors import UserError
from opconform.files import writing
from opconform.files.cache import Cache

TEXT = f'# {writing.MARK}, format 1.\n"""neg"""\nx = 1\n'
NOTE = "# ticket 4711\n"


def annotate(path):
    path.write_text(path.read_text() + NOTE)


def test_a_checksum_survives_windows_but_no_edit_and_no_other_name(tmp_path):
    writing.write_own(tmp_path, {"a.py": TEXT})
    path = tmp_path / "a.py"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert writing.is_untouched(path)
    (tmp_path / "b.py").write_bytes(path.read_bytes())
    assert not writing.is_untouched(tmp_path / "b.py")
    annotate(path)
    assert not writing.is_untouched(path)


@pytest.mark.parametrize("folder", [generated_tests.folder, exports.folder])
def test_an_edited_test_module_is_kept_beside_its_successor(tmp_path, folder):
    path = tmp_path / "test_neg.py"
    for _ in range(2):
        folder({path.name: TEXT}, tmp_path).write()
        annotate(path)
    folder({path.name: TEXT}, tmp_path).write()
    folder({path.name: TEXT + "y = 2\n"}, tmp_path).write()
    notes = {each.name: NOTE in each.read_text() for each in tmp_path.iterdir()}
    assert notes == {"test_neg.py": False, "test_neg.py.edited": True, "test_neg.py.edited-2": True}


def test_a_module_without_a_checksum_is_kept_unless_nothing_of_it_is_lost(tmp_path):
    (tmp_path / "test_neg.py").write_text(TEXT)
    (tmp_path / "test_abs.py").write_text(TEXT.replace("neg", "abs"))
    generated_tests.folder({"test_neg.py": TEXT}, tmp_path).write()
    assert {each.name for each in tmp_path.iterdir()} == {"test_neg.py", "test_abs.py.edited"}
    assert writing.is_untouched(tmp_path / "test_neg.py")


def test_many_kept_files_are_counted_and_not_all_named(tmp_path, capfd):
    names = [f"test_{number}.py" for number in range(10)]
    for name in names:
        (tmp_path / name).write_text(TEXT)
    writing.write_own(tmp_path, dict.fromkeys(names, TEXT + "y = 2\n"))
    *named, rest = capfd.readouterr().err.splitlines()
    assert len(named) == 3
    assert "7 more" in rest
    assert len(list(tmp_path.glob("*.edited"))) == 10


def test_nothing_is_replaced_unless_all_can_be_written(tmp_path):
    writing.write_own(tmp_path, {"a.py": TEXT, "b.py": TEXT})
    (tmp_path / "data").write_text("in the way")
    with pytest.raises(UserError):
        writing.write_own(tmp_path, {"a.py": TEXT + "y\n", "data/c.py": TEXT}, obsolete=["b.py"])
    assert writing.holds(tmp_path / "a.py", TEXT)
    assert writing.holds(tmp_path / "b.py", TEXT)


def test_the_cache_prunes_only_its_own_entries(tmp_path, monkeypatch):
    monkeypatch.setenv("OPCONFORM_CACHE", str(tmp_path))
    monkeypatch.setenv("OPCONFORM_CACHE_GIB", "1e-9")
    (tmp_path / "runs").mkdir()
    (tmp_path / "runs" / "monday.log").write_text("mine")
    Cache("scope").put(b"key", "content")
    assert [each.name for each in (tmp_path / "runs").iterdir()] == ["monday.log"]


def test_a_run_keeps_edits_and_the_last_results_until_it_is_whole(toy):
    workspace, flags = toy.workspace, ["run", "--specs=specs", "--op=neg", "-n0"]
    out = workspace.opconform(*flags, *toy.flags("wrong")).out
    results = (out / "results.jsonl").read_text()
    annotate(out / "repro" / "neg_value.py")
    annotate(out / "report.md")
    workspace.write("broken.py", "import nothing_of_the_kind")
    assert workspace.opconform(*flags, "--reference=toy.py", "--candidate=broken.py").status == 2
    assert (out / "earlier-runs" / "1" / "results.jsonl").read_text() == results
    assert not (out / "junit.xml").exists()
    assert NOTE in (out / "repro" / "neg_value.py").read_text()
    assert "kept as neg_value.py.edited" in workspace.opconform(*flags, *toy.flags("wrong")).stderr
    assert NOTE in (out / "repro" / "neg_value.py.edited").read_text()
    assert NOTE in (out / "report.md.edited").read_text()
    assert not (out / "earlier-runs").exists()
