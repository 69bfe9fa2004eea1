"""Generated tests honour pytest's marks, and the results stay true whatever the marks say."""

import pytest

SIZES = "@op.scenario\ndef test_sizes"  # with the bug "wrong", one case of float16 fails


@pytest.fixture
def marked(toy):
    """`marked(above=MARK)` puts a mark on neg/sizes, and returns a function that runs pytest."""
    toy.workspace.opconform("generate", "--specs=specs")

    def run(bugs="", *arguments, out="opconform-results"):
        flags = ["generated_tests", *toy.flags(bugs), f"--out={out}", "-ra", *arguments]
        return toy.workspace.python("-m", "pytest", *flags, out=out)

    def mark(above="", below="", module=""):
        head = f"import pytest\nSLOW = True\npytestmark = [{module}]\n"
        lines = f"{head}{above}\n@op.scenario\n{below}\ndef test_sizes"
        toy.edit("generated_tests/test_neg.py", SIZES, lines)
        return run

    return mark


def scenarios(done):
    return {case_id.partition("[")[0] for case_id in done.cases}


@pytest.mark.parametrize(
    ("marks", "flags"),
    [
        ({"above": "@pytest.mark.skip(reason='later')"}, ["--gradients", "-n2"]),
        ({"below": "@pytest.mark.skipif('SLOW', reason='later')"}, ["--join-scenarios"]),
        ({"above": "@pytest.mark.xfail(run=False, reason='later')"}, []),
    ],
)
def test_a_skipped_scenario_is_left_out_of_a_complete_run(marked, marks, flags):
    done = marked(**marks)("wrong", *flags)
    assert done.status == 0
    assert "later" in done.stdout
    assert {"neg/literal", "neg/bools", "zeros/shapes"} <= scenarios(done)
    assert not any(name.startswith("neg/sizes") for name in scenarios(done))
    assert not done.lines[0]["whole"]
    assert done.lines[-1]["complete"]


def test_a_condition_that_is_false_changes_nothing(marked):
    done = marked(above="@pytest.mark.skipif(False, reason='never')")("wrong")
    assert done.status == 1
    assert done.lines[0]["whole"]


def test_the_gate_keeps_what_it_has_on_skipped_scenarios_in_any_shard(toy, marked):
    toy.gate(toy.run("wrong"), "--update")
    baseline = toy.baseline
    run = marked(module="pytest.mark.skip")
    shards = [run("wrong", f"--shard={index}/2", out=f"shard{index}") for index in (1, 2)]
    assert [done.status for done in shards] == [0, 0]
    assert sorted(map(sorted, map(scenarios, shards))) == [[], ["zeros/shapes"]]
    assert toy.gate(*shards).status == 0
    assert toy.gate(*shards, "--update", "--prune").status == 0
    assert toy.baseline == baseline


@pytest.mark.parametrize(("place", "flag"), [("above", "-n2"), ("below", "--join-scenarios")])
def test_an_expected_failure_passes_pytest_and_keeps_its_verdict(toy, marked, place, flag):
    toy.gate(toy.run(), "--update")
    done = marked(**{place: "@pytest.mark.xfail(raises=AssertionError)"})("wrong", flag)
    assert done.status == 0
    assert "1 xfailed" in done.stdout
    assert [case["id"] for case in done.having("diverge")] == ["neg/sizes[dtype=float16,size=3]"]
    assert done.lines[0]["whole"]
    assert toy.gate(done).status == 1


def test_a_strict_xfail_must_fail_and_excuses_no_other_scenario(marked):
    run = marked(below="@pytest.mark.xfail(strict=True)")
    passing = run("lacks_int8")
    assert passing.status == 1
    assert "3 failed, 3 passed, 1 skipped" in passing.stdout
    other = run("wrong+wide", "--join-scenarios")
    assert other.status == 1
    assert "1 failed, 1 passed, 1 xfailed" in other.stdout


def test_a_hook_may_skip_one_dtype_whose_failure_the_baseline_accepts(toy):
    toy.gate(toy.run("wrong"), "--update")
    toy.workspace.write(
        "conftest.py",
        """
        def pytest_collection_modifyitems(items):
            for item in items:
                if item.name.endswith("[float16]"):
                    item.add_marker("skip")
        """,
    )
    done = toy.pytest("wrong", "--baseline=baseline.yaml")
    assert done.status == 0
    assert "6 passed, 1 skipped" in done.stdout


def test_m_selects_by_a_mark_of_the_users_own(marked):
    run = marked(above="@pytest.mark.slow", below="@pytest.mark.wide")
    done = run("", "-m", "slow and wide", "--join-scenarios")
    assert scenarios(done) == {"neg/sizes"}
    assert not done.lines[0]["whole"]
    assert done.lines[-1]["complete"]
