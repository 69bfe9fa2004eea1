"""The cache changes the time of a run, and nothing else."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import opconform
from opconform.spec.files import bundled_folder

# Notes each import of torch in any process of a run.
WITNESS = """
    import sys

    def note(event, args):
        if event == "import" and args[0] == "torch._C":
            open("torch_was_imported", "w").close()

    sys.addaudithook(note)
"""


class Cached:
    def __init__(self, toy):
        self.toy, self.path = toy, toy.workspace.path
        toy.workspace.write("witness/sitecustomize.py", WITNESS)
        self.env = {"OPCONFORM_CACHE": "cache", "PYTHONPATH": str(self.path / "witness")}

    def run(self, *flags, **env):
        """The run, and whether it started torch."""
        mark = self.path / "torch_was_imported"
        mark.unlink(missing_ok=True)
        flags = ("--specs=specs", "--candidate=toy.py,bugs=wrong+wide", *flags)
        return self.toy.workspace.run(*flags, env=self.env | env), mark.exists()

    @property
    def files(self):
        return sorted(path for path in (self.path / "cache").rglob("*") if path.is_file())


@pytest.fixture
def cached(toy):
    return Cached(toy)


def test_a_repeat_run_starts_no_torch_and_gives_the_same_results(cached):
    (first, started), (second, started_again) = cached.run(), cached.run()
    assert (started, started_again) == (True, False)
    assert first.verdicts == {"match", "diverge"}
    assert second.cases == first.cases
    kept = cached.files
    uncached, started = cached.run("--no-cache")
    assert started
    assert (uncached.cases, cached.files) == (first.cases, kept)


def test_a_changed_candidate_is_judged_anew(cached):
    cached.run()
    cached.toy.edit("toy.py", "x if wrong else -x", "x if wrong or x.dtype == 'int8' else -x")
    cached.toy.edit("toy.py", '"float64" if "wide"', '"float16" if "wide"')
    (changed, _), (uncached, _) = cached.run(), cached.run("--no-cache")
    assert changed.having("diverge", prefix="neg/sizes[dtype=int8")
    assert changed.cases == uncached.cases


def test_double_precision_is_asked_for_only_once_bytes_differ(cached):
    cached.toy.edit("specs/neg.yaml", "scenarios:", "tolerance: {ulps: 1, reason: any}\nscenarios:")
    same = ("--op=neg", "--candidate=toy.py")
    assert cached.run(*same)[1]
    assert not cached.run(*same)[1]
    (wrong, started), (again, started_again) = cached.run("--op=neg"), cached.run("--op=neg")
    assert (started, started_again) == (True, False)
    assert wrong.cases == again.cases == cached.run("--op=neg", "--no-cache")[0].cases


def test_an_edit_to_a_report_template_keeps_torchs_answers(cached):
    package = cached.path / "witness" / "opconform"
    shutil.copytree(Path(opconform.__file__).parent, package)
    (package / "bundled_specs").symlink_to(bundled_folder())
    cached.run()
    for name, starts_torch in (("report/templates/report.md.j2", False), ("judge/laws.py", True)):
        (package / name).write_text((package / name).read_text() + "\n")
        assert cached.run()[1] is starts_torch


def test_a_change_to_a_spec_or_to_the_cpu_level_is_not_served_from_it(cached):
    cached.run()
    assert cached.run("--reference=torch,env.ATEN_CPU_CAPABILITY=default")[1]
    cached.toy.edit("specs/zeros.yaml", "all(out == 0)", "all(out == 1)")
    assert cached.run()[0].having("invalid", prefix="zeros/")


def test_a_reference_with_code_of_the_users_is_asked_every_time(cached):
    setup = cached.toy.workspace.write("ops.py", "")
    assert not cached.run("--reference=torch,setup=ops.py")[0].having("invalid")
    setup.write_text(
        "import torch\nlibrary = torch.library.Library('aten', 'IMPL')\n"
        "library.impl('neg', torch.clone, 'CPU')\n"
    )
    assert cached.run("--reference=torch,setup=ops.py")[0].having("invalid", prefix="neg/literal")


def test_damaged_entries_and_concurrent_runs_are_harmless(cached):
    first, _ = cached.run()
    files = cached.files
    contents = [path.read_bytes() for path in files]
    for index, (path, data) in enumerate(zip(files, contents, strict=True)):
        flipped = data[:-9] + bytes([data[-9] ^ 1]) + data[-8:]
        path.write_bytes([b"", data[: len(data) // 2], flipped, contents[index - 1]][index % 4])

    def run(out):
        flags = ("--specs=specs", "--candidate=toy.py,bugs=wrong+wide", f"--out={out}")
        return cached.toy.workspace.opconform("run", *flags, out=out, env=cached.env)

    with ThreadPoolExecutor(2) as pool:
        assert [done.cases for done in pool.map(run, "ab")] == [first.cases] * 2
    last, started = cached.run()
    assert (last.cases, started) == (first.cases, False)


def test_its_size_is_bounded(cached):
    done, _ = cached.run(OPCONFORM_CACHE_GIB=str(2000 / 2**30))
    assert done.verdicts == {"match", "diverge"}
    assert 0 < sum(path.stat().st_size for path in cached.files) <= 2000


def test_a_cache_that_cannot_be_written_costs_only_time(cached):
    cached.toy.workspace.write("cache", "a file in the folder's place")
    assert cached.run()[0].verdicts == {"match", "diverge"}
