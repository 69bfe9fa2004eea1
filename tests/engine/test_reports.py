from xml.etree import ElementTree

import pytest

from opconform.report import pages

HOSTILE = "<b>not</b> `today` \\x1b[31m</script> ]]> & | #1"


@pytest.fixture(scope="module")
def runs(shared_toy):
    return shared_toy.run("refuses+wide"), shared_toy.run("wronger+lacks_int8")


def test_a_finding_says_what_its_cases_share(runs):
    assert "1. neg: results have the wrong sign in float16 (2 cases)" in runs[1].stdout
    assert "case       neg/sizes[dtype=float16,size=3]" in runs[1].stdout


def test_silent_differences_rank_before_refusals(runs):
    assert runs[0].stdout.index("is float64, not float32") < runs[0].stdout.index("are refused")


@pytest.mark.parametrize("code", ["out[1]", "f(float32[2]{1.0, -2.0}, dim=0)"])
def test_the_code_in_a_title_is_shown_as_code(code):
    assert pages._markdown_with_code(f"_f: as in `{code}`") == f"\\_f: as in `{code}`"


def test_a_backends_text_stays_text(runs):
    run = runs[0]
    assert HOSTILE in run.stdout
    markdown = (run.out / "report.md").read_text()
    assert HOSTILE in markdown.split("```")[3]
    assert markdown.count("<b>") == 1
    failures = ElementTree.parse(run.out / "junit.xml").findall(".//failure")
    assert [HOSTILE in failure.text for failure in failures] == [True, False]


def test_junit_times_add_up(runs):
    root = ElementTree.parse(runs[0].out / "junit.xml").getroot()
    for tag in ("testcase", "testsuite"):
        total = sum(float(each.get("time")) for each in root.iter(tag))
        assert 0 < total == pytest.approx(float(root.get("time")), abs=0.01)


def test_a_comparison_says_what_broke_and_what_was_fixed(shared_toy, runs):
    shared_toy.workspace.opconform("compare", runs[0].out, runs[1].out, "--out=both")
    page = (shared_toy.workspace.path / "both" / "report.md").read_text()
    broke, _, fixed = page.partition("## Fixed")
    assert "1 case, such as neg/sizes\\[dtype=float16,size=5\\]" in broke.partition("## Worse")[0]
    assert "the result is float64, not float32: 3 cases" in fixed
    assert "1. **neg: results have the wrong sign in float16** (2 cases)" in fixed
