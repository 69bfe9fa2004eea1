import json
import shutil
from xml.etree import ElementTree

import pytest

HOSTILE = "<b>not</b> `today` \\x1b[31m</script> ]]> & | #1"


@pytest.fixture(scope="module")
def runs(shared_toy):
    return shared_toy.run("refuses+wide"), shared_toy.run("wronger+lacks_int8")


@pytest.fixture(scope="module")
def browser(needs):
    needs("playwright")
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("google-chrome")
    if not program:
        needs("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser):
    """Opens a page offline, and fails the test if it asks for anything or logs an error."""
    context, trouble = browser.new_context(offline=True), []

    def visit(path):
        page = context.new_page()
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: trouble.append(message.text))
        page.on("request", lambda r: r.url == path.as_uri() or trouble.append(r.url))
        page.goto(path.as_uri())
        return page

    yield visit
    context.close()
    assert trouble == []


def test_a_finding_says_what_its_cases_share(runs):
    assert "neg  value  2 cases, only float16, when size is 3 or 5" in runs[1].stdout
    assert "case       neg/sizes[dtype=float16,size=3]" in runs[1].stdout


def test_silent_differences_rank_before_refusals(runs):
    assert runs[0].stdout.index("zeros  dtype") < runs[0].stdout.index("neg  rejects_valid")


def test_a_backends_text_stays_text(runs):
    run = runs[0]
    assert HOSTILE in run.stdout
    markdown = (run.out / "report.md").read_text()
    assert HOSTILE in markdown.split("```")[3]
    assert markdown.count("<b>") == 1
    failures = ElementTree.parse(run.out / "junit.xml").findall(".//failure")
    assert [HOSTILE in failure.text for failure in failures] == [True, False]


def test_the_page_of_a_run(runs, visit):
    page = visit(runs[0].out / "report.html")
    assert page.locator(".finding").count() == 2
    page.fill("#search", "TODAY")
    assert page.locator("#map tbody th").all_inner_texts() == ["neg"]
    assert HOSTILE in page.locator(".finding dl").inner_text()
    page.click(".program summary")
    assert (
        page.locator("pre").text_content()
        == (runs[0].out / "repro/neg_rejects_valid.py").read_text()
    )


def test_two_runs_side_by_side(shared_toy, runs, visit):
    shared_toy.workspace.opconform("compare", runs[0].out, runs[1].out, "--out=both")
    folder = shared_toy.workspace.path / "both"
    broke, _, fixed = (folder / "report.md").read_text().partition("## Fixed")
    assert "| neg | match | value | 1 |" in broke
    assert "| zeros | dtype | match | 3 |" in fixed
    page = visit(folder / "report.html")
    assert "82.4%\ncoverage" in page.locator(".card").nth(1).inner_text().replace("\n ", "\n")
    page.locator("#map .cell").nth(1).click()
    assert page.locator(".finding").count() == 1
    assert "no int8" in page.locator(".reasons").text_content()
    assert page.locator(".dtypes > div").count() == 5
    page.click("text=All operators")
    page.select_option("#kind", "dtype")
    assert page.locator("#map tbody th").all_inner_texts() == ["zeros"]


def test_reports_do_not_grow_with_the_cases(shared_toy, runs, visit):
    run, folder = runs[1], shared_toy.workspace.path / "large"
    cases = [
        case | {"id": f"op{n % 200}/s{n}[{case['id'].partition('[')[2] or 'a=1]'}"}
        for n, case in enumerate([*run.cases.values()] * 6000)
    ]
    lines = [run.lines[0], *cases, run.lines[-1] | {"cases": len(cases)}]
    folder.mkdir()
    (folder / "results.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    assert "102,000 cases" in shared_toy.workspace.opconform("compare", folder, "--out=big").stdout
    report = shared_toy.workspace.path / "big" / "report.html"
    assert report.stat().st_size < 2**20
    page = visit(report)
    assert page.locator(".finding").count() == 50
    page.click("#more")
    assert page.locator(".finding").count() == 100
