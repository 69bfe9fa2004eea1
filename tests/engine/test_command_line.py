import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "array_backend.py"


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--op=nag", 'no spec matches "nag" (did you mean "neg"?)'),
        ("--case=neg/size", 'did you mean "sizes"'),
        ("--case=neg/sizes[dtype=float61]", 'did you mean "float16"'),
        ("--op=[-]eg", "allow no name"),
        ("--case=neg[", "is not a selector"),
        ("--ignore=strides", 'did you mean "stride"'),
        ("--shard=0/2", "with I from 1 to N"),
        ("--timeout=0", "above 0"),
        ("--candidate=numpi", 'did you mean "numpy"'),
        ("--candidate=numpy,devise=cpu", 'unknown option "devise"'),
        ("--candidate=numpy,python=/no/python", "no interpreter"),
        ("--candidate=numpy,setup=none.py", "no such file"),
        ("--baseline=none.yaml", "no such file"),
        ("--specs=nowhere", "no such file or folder"),
        ("-nmany", "give a number"),
    ],
)
def test_bad_usage_is_one_clear_line(shared_toy, flag, words):
    done = shared_toy.run("", flag)
    assert done.status == 2
    assert words in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_results_have_the_promised_keys(toy):
    run = toy.run("wrong+wide", "--ignore=dtype")
    header, end = run.lines[0], run.lines[-1]
    assert (header["format"], header["candidate"]["version"]) == (1, "1.0")
    assert (end["complete"], end["cases"]) == (True, 17)
    wrong = run.cases["neg/sizes[dtype=float16,size=3]"]
    assert [wrong[key] for key in ("op", "overload", "verdict", "kinds", "unstable")] == [
        *("neg", "default", "diverge", ["value"], False)
    ]
    ignored = run.cases["zeros/shapes[size=2]"]
    assert (ignored["verdict"], ignored["ignored"]) == ("match", ["dtype"])
    assert ignored["unchecked"] == ["device", "stride", "alias"]
    assert "Not checked" in run.stdout


def test_a_run_that_compares_nothing_fails(toy):
    run = toy.run("lacks_int8", "--case=neg/sizes[dtype=int8]")
    assert (run.status, run.verdicts) == (1, {"unsupported"})


def test_out_never_loses_a_file_that_we_did_not_write(toy):
    workspace, flags = toy.workspace, ["run", "--specs=specs", "--out=my out"]
    workspace.opconform(*flags, *toy.flags("wrong"))
    notes = workspace.write("my out/repro/notes.py", "# mine")
    empty = workspace.write("my out/repro/__init__.py", "")
    copy = workspace.write("my out/repro/my_value.py", notes.with_name("neg_value.py").read_text())
    assert workspace.opconform(*flags, *toy.flags()).status == 0
    assert sorted(notes.parent.iterdir()) == [empty, copy, notes]
    report = workspace.write("my out/report.md", "# Mine")
    assert workspace.opconform(*flags, *toy.flags()).status == 2
    assert report.read_text() == "# Mine"


def test_pyproject_names_backends_and_tolerances(toy):
    toy.workspace.write(
        "pyproject.toml",
        """
        [tool.opconform.backends]
        mine = "toy.py,bugs=wrong"
        [tool.opconform.ulps.mine]
        "neg[dtype=float32]" = 2
        """,
    )
    run = toy.run("", "--candidate=mine")
    assert run.lines[0]["candidate"]["name"] == "mine"
    assert run.lines[0]["settings"]["ulps"] == {"neg[dtype=float32]": 2}
    assert len(run.having("diverge")) == 1


def test_a_backend_can_be_an_entry_point(toy):
    toy.workspace.write("site/toy-1.dist-info/METADATA", "Name: toy\nVersion: 1\n")
    toy.workspace.write(
        "site/toy-1.dist-info/entry_points.txt", "[opconform.backends]\ntoy = toy\n"
    )
    path = {"PYTHONPATH": f"{toy.workspace.path}/site:{toy.workspace.path}"}
    run = toy.workspace.run(
        "--specs=specs", "--reference=toy", "--candidate=toy,bugs=wide", env=path
    )
    assert len(run.having("diverge", "dtype")) == 3


def test_the_example_backend_finds_numpys_differences(workspace):
    run = workspace.run(
        f"--candidate={EXAMPLE}", "--op=chunk,zeros,size,empty_like", "--depth=quick"
    )
    assert run.having("diverge", "count", "chunk/fewer_pieces_than_asked")
    assert run.having("match", prefix="zeros/")
    assert {case["verdict"] for case in run.having(prefix="empty_like/")} == {"unsupported"}
    assert not run.having("error")
    done = workspace.python(run.out / "repro" / "chunk_count.py")
    assert "AssertionError: 4 results, not 3" in done.stderr


def test_only_run_imports_a_framework(toy):
    out = toy.run("wrong").out
    check = toy.workspace.write(
        "check.py",
        """
        import sys
        from opconform.cli import main

        for line in sys.argv[1:]:
            try:
                main(line.split())
            except SystemExit as stop:
                assert not stop.code
        assert not {"torch", "jax", "paddle"} & set(sys.modules)
        """,
    )
    commands = ["lint specs", "generate --specs=specs", f"gate {out} --baseline=b.yaml --update"]
    done = toy.workspace.python(check, *commands, f"compare {out} --out=side")
    assert (done.status, done.stderr) == (0, "")


def test_new_writes_a_runnable_spec_for_a_custom_operator(workspace):
    workspace.write(
        "ops.py",
        """
        import torch
        library = torch.library.Library("mine", "DEF")
        library.define("scale(Tensor x, float by, bool clip=False) -> Tensor")
        library.impl("scale", lambda x, by, clip=False: x.ceil() * by, "CPU")
        """,
    )
    backend = "torch,setup=ops.py"
    assert workspace.opconform("new", "mine::scale", "--reference", backend).status == 0
    assert workspace.opconform("new", "mine::scale", "--reference", backend).status == 2
    run = workspace.run("--specs=specs", "--reference", backend, "--candidate", backend)
    assert (run.status, run.verdicts) == (0, {"match"})
    assert run.having(prefix="mine::scale/basic[dtype=float16,layout=transposed]")


def test_new_takes_an_operator_whose_default_is_a_list(workspace):
    assert workspace.opconform("new", "avg_pool1d").status == 0
    assert "int[1] stride=[]" in (workspace.path / "specs/avg_pool1d.yaml").read_text()


@pytest.mark.parametrize("sizes", [10, 5001])
def test_a_mistake_in_one_late_case_names_the_line_of_its_spec(workspace, sizes):
    workspace.write(
        "specs/neg.yaml",
        f"""\
        format: 1
        op: neg
        signature: aten::neg(Tensor self) -> Tensor
        scenarios:
          sizes:
            matrix: {{n: {list(range(sizes))}}}
            args:
              self: {{shape: ["$(1 if n != 7 else -1)"]}}
        """,
    )
    done = workspace.run("--specs=specs")
    assert done.status == 2
    assert "specs/neg.yaml:8:" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_spec_cannot_make_torch_write_a_file(workspace):
    for name in ("from_file", "aten::from_file"):
        workspace.write(
            f"specs/{len(name)}.yaml",
            f"""
            format: 1
            op: {name}
            signature: aten::{name}(str filename, bool? shared=None, int? size=0) -> Tensor
            scenarios: {{s: {{args: {{filename: written, shared: true, size: 4}}}}}}
            """,
        )
    assert workspace.run("--specs=specs").verdicts == {"unsupported"}
    assert not (workspace.path / "written").exists()


def test_backends_lists_what_each_can_do_or_needs(toy):
    toy.workspace.write("broken.py", "import no_such_framework")
    table = '[tool.opconform.backends]\nmine = "toy.py"\nbroken = "broken.py"\n'
    toy.workspace.write("pyproject.toml", table)
    done = toy.workspace.opconform("backends")
    rows = {line.split()[0]: " ".join(line.split()[1:]) for line in done.stdout.splitlines()}
    assert done.status == 0
    assert rows["mine"].startswith("1.0 2 of ")
    assert "stride" in rows["torch"]
    assert "stride" not in rows["mine"]
    assert "No module named 'no_such_framework'" in rows["broken"]


def test_a_misspelt_backend_under_a_tolerance_is_named(toy):
    toy.workspace.write("pyproject.toml", "[tool.opconform.ulps.nunpy]\nneg = 4\n")
    done = toy.run()
    assert done.status == 2
    assert 'did you mean "numpy"' in done.stderr


def test_a_module_in_the_working_folder_does_not_shadow_pythons(toy):
    toy.workspace.write("random.py", "raise SystemExit('the wrong random')")
    script = Path(sys.executable).with_name("opconform")
    done = toy.workspace.python(script, "run", "--specs=specs", *toy.flags(), "-n1")
    assert (done.status, done.verdicts) == (0, {"match"})


def test_a_full_stdout_is_one_line_and_loses_no_result(toy):
    command = [sys.executable, "-m", "opconform", "run", "--specs=specs", *toy.flags()]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            command, cwd=toy.workspace.path, stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (done.returncode, done.stderr) == (2, "the output: No space left on device\n")
    assert (toy.workspace.path / "opconform-results" / "report.html").exists()
