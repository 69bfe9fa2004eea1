import socket
import subprocess
import sys

import pytest


def verdicts(done):
    return {i: (case["verdict"], case["kinds"]) for i, case in done.cases.items()}


@pytest.fixture(scope="module")
def by_run(shared_toy):
    return verdicts(shared_toy.run("wronger+wide"))


@pytest.mark.parametrize("workers", ["0", "2"])
def test_pytest_writes_the_same_results_as_run(toy, by_run, workers):
    done = toy.pytest("wronger+wide", "-n", workers)
    assert done.status == 1
    assert "2 failed, 5 passed" in done.stdout
    assert verdicts(done) == by_run
    assert done.lines[-1]["complete"]
    assert {"report.html", "report.md", "junit.xml", "repro"} < {p.name for p in done.out.iterdir()}


def test_run_with_workers_gives_the_same_verdicts(toy, by_run):
    assert verdicts(toy.run("wronger+wide", "-n", "2")) == by_run


@pytest.mark.parametrize(("flag", "items"), [("--whole-scenarios", 4), ("--join-scenarios", 2)])
def test_larger_items_give_the_same_verdicts(toy, by_run, flag, items):
    done = toy.pytest("wronger+wide", flag, "-v")
    assert done.stdout.count("%]") == items
    assert verdicts(done) == by_run
    assert done.lines[-1]["complete"]


def test_another_order_gives_the_same_verdicts(toy, by_run):
    toy.workspace.write("backwards.py", "def pytest_collection_modifyitems(items): items.reverse()")
    done = toy.pytest("wronger+wide", "-p", "backwards")
    assert next(iter(done.cases)).startswith("zeros/")
    assert verdicts(done) == by_run


def test_shards_give_the_same_verdicts(toy, by_run):
    shards = [verdicts(toy.run("wronger+wide", f"--shard={i}/3")) for i in (1, 2, 3)]
    assert shards[0] | shards[1] | shards[2] == by_run


def test_a_module_that_cannot_be_collected_leaves_the_run_incomplete(toy):
    toy.workspace.opconform("generate", "--specs=specs")
    toy.edit("generated_tests/test_zeros.py", "def test_shapes", "def test shapes")
    done = toy.workspace.python("-m", "pytest", "generated_tests", *toy.flags(), "-n1")
    assert done.cases
    assert toy.gate(done, "--update").status == 1


def test_results_come_back_from_a_host_with_another_disk(toy, by_run, tmp_path_factory):
    remote = tmp_path_factory.mktemp("remote")
    toy.gate(toy.run("wronger+wide"), "--update")
    toy.workspace.opconform("generate", "--specs=specs", f"--out={remote}/generated_tests")
    (remote / "toy.py").write_text((toy.workspace.path / "toy.py").read_text())
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-u", "-m", "execnet.script.socketserver", address]
    with subprocess.Popen(command, cwd=remote, stdout=subprocess.PIPE) as server:
        try:
            server.stdout.readline()
            toy.workspace.opconform("generate", "--specs=specs")
            flags = [
                "-o",
                "testpaths=generated_tests",
                "--dist=load",
                "--max-worker-restart=0",
                "--baseline=baseline.yaml",
                *toy.flags("wronger+wide"),
            ]
            done = toy.workspace.python(
                "-m", "pytest", *flags, f"--tx=socket={address}//chdir={remote}"
            )
        finally:
            server.kill()
    assert verdicts(done) == by_run
    assert "2 xfailed" in done.stdout
    assert not (remote / "opconform-results").exists()


def test_k_selects_operators_scenarios_and_dtypes(toy):
    done = toy.pytest("", "-k", "neg and sizes and int8")
    assert done.status == 0
    assert sorted(done.cases) == [f"neg/sizes[dtype=int8,size={size}]" for size in (1, 3, 5)]


def test_a_generated_test_runs_without_its_spec_and_obeys_an_edit(toy):
    toy.workspace.opconform("generate", "--specs=specs")
    toy.edit("generated_tests/test_neg.py", "data=[-1, 2]", "data=[-1, 3]")
    stale = toy.workspace.opconform("generate", "--specs=specs", "--check")
    assert stale.status == 1
    assert "test_neg.py: out of date" in stale.stdout
    (toy.workspace.path / "specs" / "neg.yaml").unlink()
    done = toy.workspace.python("-m", "pytest", "generated_tests", *toy.flags())
    assert done.status == 1
    assert [case["id"] for case in done.having("invalid")] == ["neg/literal"]


def test_each_generated_function_names_its_file_alike_on_every_machine(toy):
    scenario = "{args: {self: {data: [1]}}}"
    toy.workspace.write(
        "specs/sets/a.yaml", f"{{format: 1, set: mine, scenarios: {{one: {scenario}}}}}"
    )
    toy.edit("specs/neg.yaml", "scenarios:", "use: [mine]\nscenarios:")
    toy.workspace.opconform("generate", f"--specs={toy.workspace.path}/specs", "--out=a/b")
    text = (toy.workspace.path / "a/b/test_neg.py").read_text()
    assert "def test_literal(scenario):\n    # From neg.yaml\n" in text
    assert "def test_one(scenario):\n    # From sets/a.yaml\n" in text


def test_generate_removes_only_what_it_wrote(toy):
    toy.workspace.opconform("generate", "--specs=specs")
    mine = toy.workspace.write("generated_tests/test_mine.py", "def test_it(): assert 1 + 1 == 2")
    copy = mine.with_name("test_neg_edited.py")
    copy.write_text(mine.with_name("test_neg.py").read_text())
    (toy.workspace.path / "specs" / "neg.yaml").unlink()
    assert "has no spec" in toy.workspace.opconform("generate", "--specs=specs", "--check").stdout
    toy.workspace.opconform("generate", "--specs=specs")
    assert {p.name for p in mine.parent.iterdir()} == {
        "conftest.py",
        "test_mine.py",
        "test_neg_edited.py",
        "test_zeros.py",
    }
    copy.unlink()
    assert "2 passed" in toy.pytest().stdout
    toy.workspace.write("generated_tests/conftest.py", "# mine")
    refused = toy.workspace.opconform("generate", "--specs=specs")
    assert refused.status == 2
    assert (mine.parent / "conftest.py").read_text() == "# mine"


def test_a_folder_is_free_again_once_pytest_has_returned(toy):
    toy.workspace.opconform("generate", "--specs=specs")
    arguments = ["generated_tests", *toy.flags()]
    again = f"subprocess.call([sys.executable, '-m', 'pytest', *{arguments}])"
    program = f"import pytest, subprocess, sys; sys.exit(pytest.main({arguments}) + {again})"
    assert toy.workspace.python("-c", program).status == 0


def test_other_suites_see_nothing_of_the_plugin(workspace):
    workspace.write("test_other.py", "def test_it(): assert 1 + 1 == 2")
    assert "--candidate" not in workspace.python("-m", "pytest", "--help").stdout
    done = workspace.python("-m", "pytest")
    assert done.status == 0
    assert "opconform" not in done.stdout.replace(str(workspace.path), "")
    assert not done.out.exists()


def test_a_backend_that_will_not_start_stops_pytest(toy):
    toy.workspace.write("broken.py", "import no_such_framework")
    done = toy.pytest("", "--candidate=broken.py", "-n", "2")
    assert done.status == 2
    assert "No module named 'no_such_framework'" in done.stdout


def test_pytest_timeout_leaves_an_incomplete_run_and_no_traceback(toy, needs):
    needs("pytest_timeout")
    done = toy.pytest("slow", "--timeout=8", "--case-timeout=50")
    assert done.status == 2
    assert "Traceback" not in done.stdout + done.stderr
    assert "supervisor.py" not in done.stdout
    assert done.lines[-1]["complete"] is False


def test_a_misspelt_operator_is_named_though_no_module_is_collected(toy):
    done = toy.pytest("", "--op=negg")
    assert done.status == 2
    assert 'no spec matches "negg" (did you mean "neg"?)' in done.stdout + done.stderr
