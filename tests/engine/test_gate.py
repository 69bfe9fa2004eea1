import re
import shutil

import pytest


@pytest.fixture(scope="module")
def known(shared_toy):
    """A run with two bugs, and the baseline that accepts it."""
    run = shared_toy.run("wrong+wide")
    assert run.status == 1
    assert shared_toy.gate(run, "--update").status == 0
    return run, shared_toy.baseline, (shared_toy.workspace.path / "baseline.yaml.lock").read_text()


@pytest.fixture
def gated(toy, known):
    toy.workspace.write("baseline.yaml", known[1])
    toy.workspace.write("baseline.yaml.lock", known[2])
    return toy


def test_a_second_update_changes_nothing(gated, known):
    assert "neg/sizes[dtype=float16,size=3]" in known[1]
    again = gated.run("wrong+wide", "--baseline=baseline.yaml")
    assert again.status == 0
    assert gated.gate(again).status == 0
    assert "up to date" in gated.gate(again, "--update").stdout
    assert gated.baseline == known[1]


@pytest.mark.parametrize(
    ("bugs", "heading", "example"),
    [
        ("wronger+wide", "New failures: 1", "neg/sizes[dtype=float16,size=5]"),
        ("refuses+wide", "Failures that changed kind: 1", "neg/sizes[dtype=float16,size=3]"),
        ("wrong+wide+lacks_int8", "Cases that became unsupported: 3", "dtype=int8"),
        ("wrong", "Accepted differences that are fixed: 3", "zeros/shapes"),
    ],
)
def test_any_change_fails_until_it_is_accepted(gated, bugs, heading, example):
    run = gated.run(bugs, "--baseline=baseline.yaml")
    for done in (run, gated.gate(run)):
        assert done.status == 1
        assert example in done.stdout.partition(heading)[2]
    assert gated.gate(run, "--update").status == 0
    assert gated.gate(run).status == 0


@pytest.mark.parametrize("selector", ["neg/sizes[size=99]", "neg/gone", "gone"])
def test_a_selector_that_matches_nothing_fails(gated, known, selector):
    gated.edit("baseline.yaml", "      - zeros\n", f"      - zeros\n      - {selector}\n")
    done = gated.gate(known[0])
    assert done.status == 1
    assert f"{selector} matches nothing" in done.stdout
    gated.gate(known[0], "--update")
    assert gated.baseline == known[1]


@pytest.mark.parametrize("cut", [1, 40, 700])
def test_an_interrupted_run_fails_and_updates_nothing(gated, known, cut):
    folder = shutil.copytree(known[0].out, gated.workspace.path / "cut")
    results = (folder / "results.jsonl").read_bytes()
    (folder / "results.jsonl").write_bytes(results[: -cut - 1])
    done = gated.gate(folder)
    assert done.status == 1
    assert "interrupted" in done.stdout
    assert gated.gate(folder, "--update").status == 1
    assert gated.baseline == known[1]


def test_shards_go_with_those_that_were_run_alike(toy):
    wide, wrong = (
        [toy.run(bugs, f"--shard={i}/2").out for i in (1, 2)] for bugs in ("wide", "wrong")
    )
    both = toy.workspace.opconform("compare", wide[0], wrong[1], wrong[0], wide[1], "--out=both")
    assert re.findall(r"bugs=(\w+).*: ([\d.]+)%", both.stdout) == [
        ("wide", "82.4"),
        ("wrong", "94.1"),
    ]
    toy.workspace.write("baseline.yaml", "format: 1\nreference: toy")
    assert "not all run alike" in toy.gate(wide[0], wrong[1]).stdout


def test_an_update_keeps_the_files_permissions(gated):
    path = gated.workspace.path / "baseline.yaml"
    path.chmod(0o600)
    assert "now has" in gated.gate(gated.run("wide"), "--update").stdout
    assert path.stat().st_mode & 0o777 == 0o600


def test_shards_are_disjoint_and_all_are_needed(gated, known):
    shards = [gated.run("wrong+wide", f"--shard={i}/2", "--baseline=baseline.yaml") for i in (1, 2)]
    assert [shard.status for shard in shards] == [0, 0]
    assert sorted([*shards[0].cases, *shards[1].cases]) == sorted(known[0].cases)
    assert abs(len(shards[0].cases) - len(shards[1].cases)) <= 3
    assert gated.gate(*shards).status == 0
    alone = gated.gate(shards[0])
    assert alone.status == 1
    assert "shard 2/2 is missing" in alone.stdout
    compared = gated.workspace.opconform("compare", shards[0].out, shards[1].out, "--out=both")
    assert "17 of 17 cases" in compared.stdout


def test_a_changed_scenario_is_no_regression(gated):
    gated.edit("specs/neg.yaml", "values: nonzero", "values: positive")
    gated.edit("specs/zeros.yaml", "laws:", "doc: Prose is no change.\nlaws:")
    run = gated.run("wrong+wide", "--baseline=baseline.yaml")
    assert run.status == 1
    assert "(not regressions): 1" in run.stdout
    assert "New failures" not in run.stdout
    assert "since the baseline: 1\n  neg/sizes\n" in run.stdout


def test_a_selection_judges_and_updates_only_itself(gated, known):
    assert gated.run("wrong", "--op=neg", "--baseline=baseline.yaml").status == 0
    fixed = gated.run("", "--case=zeros/shapes[size=2]")
    assert gated.gate(fixed).status == 1
    gated.gate(fixed, "--update")
    assert gated.gate(fixed).status == 0
    assert "zeros/shapes[size=()|2x3]" in gated.baseline
    assert "New failures: 1" in gated.gate(known[0]).stdout


def test_update_keeps_what_people_wrote(gated):
    gated.edit("baseline.yaml", "format: 2", "# Ask before editing.\nformat: 2")
    gated.edit(
        "baseline.yaml",
        "  - verdict: diverge\n    kinds: [value]\n",
        "  # Seen on every release.\n  - verdict: diverge\n    kinds: [value]  # really\n"
        "    reason: 'Half floats: not # yet'\n    link: https://example.org/1\n",
    )
    for bugs in ("wronger", "refuses"):
        gated.gate(gated.run(bugs), "--update")
        for words in ("# Ask before", "# Seen on every", "# really", "not # yet", "example.org/1"):
            assert gated.baseline.count(words) == 1, gated.baseline


def test_an_entry_for_another_platform_is_inert_and_kept(gated, known):
    gated.edit(
        "baseline.yaml", "    kinds: [dtype]\n", "    kinds: [dtype]\n    platform: plan9-*\n"
    )
    assert "New failures: 3" in gated.gate(known[0]).stdout
    gated.gate(known[0], "--update")
    assert "plan9" in gated.baseline
    assert gated.gate(known[0]).status == 0


def test_garbage_is_unstable_and_may_be_right_by_luck(toy):
    run = toy.run("garbage")
    assert {case["unstable"] for case in run.having("diverge")} == {True}
    toy.gate(run, "--update")
    assert "unstable: true" in toy.baseline
    assert toy.run("", "--baseline=baseline.yaml").status == 0


@pytest.mark.parametrize(
    "flag", ["--depth=quick", "--ignore=dtype", "--ulps=neg=9", "--reference=numpy"]
)
def test_a_run_with_other_settings_is_refused(gated, flag):
    done = gated.run("wrong+wide", "--baseline=baseline.yaml", flag)
    assert done.status == 2
    assert "baseline.yaml: made with" in done.stderr


def test_a_baseline_from_windows_stays_one(gated, known):
    path = gated.workspace.path / "baseline.yaml"
    text = known[1].replace("[value]", "[Value]").replace("=float16", "=torch.float16")
    path.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n\r\n").encode())
    assert gated.gate(known[0]).status == 0
    gated.gate(gated.run("wrong"), "--update")
    assert path.read_bytes().count(b"\n") == path.read_bytes().count(b"\r\n")


def test_a_damaged_baseline_is_named_and_left_alone(gated, known):
    gated.edit("baseline.yaml", "[dtype]", "[dtipe]")
    before = gated.baseline
    done = gated.gate(known[0], "--update")
    line = before[: before.index("dtipe")].count("\n") + 1
    assert done.status == 2
    assert done.stderr.startswith(f"baseline.yaml:{line}: ")
    assert 'did you mean "dtype"' in done.stderr
    assert gated.baseline == before


def test_plain_pytest_applies_the_same_rules(gated):
    accepted = gated.pytest("wrong+wide", "--baseline=baseline.yaml")
    assert accepted.status == 0
    assert "2 xfailed" in accepted.stdout
    assert "1 failed" in gated.pytest("wrong", "--baseline=baseline.yaml").stdout
    assert gated.pytest("wrong", "--baseline=baseline.yaml", "-k", "neg").status == 0
    gated.edit("baseline.yaml", "      - zeros\n", "      - zeros\n      - neg/gone\n")
    assert gated.pytest("wrong+wide", "--baseline=baseline.yaml").status == 1
