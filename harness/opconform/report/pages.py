"""Renders the Markdown, HTML and JUnit reports."""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from opconform.core import ids
from opconform.core.results import CaseResult
from opconform.core.verdict import Kind, Verdict
from opconform.files.templates import renderer
from opconform.gate.ruling import Ruling
from opconform.gate.standing import Standing
from opconform.report import depth_plot, text
from opconform.report.overview import Data

MARKDOWN_LIMIT = 60_000  # a pull-request comment on GitHub holds 65,536 characters
_JUNIT_TAGS = {"passed": "", "failed": "failure", "xfailed": "skipped", "skipped": "skipped"}
_CODE = re.compile(r"(?<!`)`([\w ./=+:',(){}\[\]-]+)`(?!`)")
_MEANINGS = {
    Kind.VALUE: "Elements differ by more than the spec's tolerance.",
    Kind.GRADIENT: "A gradient differs.",
    Kind.SIGNED_ZERO: "A zero has the other sign.",
    Kind.DTYPE: "The result has another dtype.",
    Kind.SHAPE: "The result has another shape.",
    Kind.STRIDE: "The result has other strides, or another storage offset.",
    Kind.DEVICE: "The result is on another device.",
    Kind.ALIAS: "The result is a copy where a view is due, or the other way round.",
    Kind.MUTATION: "An input, or the memory around it, is wrong after the call.",
    Kind.COUNT: "There is another number of results.",
    Kind.LAW: "The result breaks a property that the spec states.",
    Kind.ACCEPTS_INVALID: "An invalid call is not refused.",
    Kind.REJECTS_VALID: "A valid call is refused.",
    Verdict.CRASH: "The call kills its process.",
    Verdict.TIMEOUT: "The call does not return in time.",
    Verdict.INVALID: "The reference disagrees with the spec, so no backend is judged.",
    Verdict.ERROR: "The harness or an adapter is at fault.",
    Verdict.NOT_RUN: "The operator was given up after many hangs.",
}


def _as_markdown(value: object) -> str:
    """Escapes text and puts it on one line, so that it stays text, also in a table."""
    return _escaped(" ".join(str(value).split()))


def _escaped(words: str) -> str:
    line = text.printable(words).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"[\\`*\[\]|~$@#!]|(?<!\w)_|_(?!\w)|:(?=//)", lambda found: f"\\{found[0]}", line)


def _as_code(value: str) -> str:
    """Writes a code span, on one line."""
    line = " ".join(text.printable(value).split())
    ticks = "`" * max([1, *(len(run) + 1 for run in re.findall("`+", line))])
    return f"{ticks} {line} {ticks}" if "`" in line else f"`{line}`"


def _markdown_with_code(value: str) -> str:
    """Escapes text as `_as_markdown` does, but keeps names and calls in backticks as code."""
    parts = enumerate(_CODE.split(" ".join(value.split())))
    return "".join(f"`{part}`" if index % 2 else _escaped(part) for index, part in parts)


def _fenced(value: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", value))])
    return f"{fence}text\n{value}\n{fence}"


render = renderer(
    Path(__file__).with_name("templates"),
    filters={
        "md": _as_markdown,
        "md_code": _as_code,
        "md_title": _markdown_with_code,
        "code_apart": _CODE.split,
        "fenced": _fenced,
        "printable": text.printable,
    },
    text=text,
    depth_plot=depth_plot,
)


def html(data: Data, for_the_script: Data) -> str:
    return render("report.html.j2", data=data, for_the_script=for_the_script, meanings=_MEANINGS)


def markdown(data: Data) -> str:
    """Shows as many causes in full as fit, and then as many as fit in a line each."""
    (run,) = data["runs"]
    in_full = in_a_line = len(run["causes"])
    while True:
        page = render("report.md.j2", data=data, run=run, in_full=in_full, in_a_line=in_a_line)
        if len(page.encode()) <= MARKDOWN_LIMIT or not (in_full or in_a_line):
            return page
        if in_full > 20 or not in_a_line:
            in_full = in_full * 3 // 4
        else:
            in_a_line = in_a_line * 3 // 4


def comparison(data: Data) -> str:
    return render("comparison.md.j2", data=data)


class _JunitTest(NamedTuple):
    name: str
    time: float
    tag: str  # of the element that says why it did not pass
    text: str


def junit(ruling: Ruling) -> str:
    """Makes a test case of each scenario, since CI servers choke on one for each case."""
    scenarios: dict[str, list[tuple[CaseResult, Standing]]] = defaultdict(list)
    for standing, cases in ruling.cases.items():
        for case in cases:
            scenarios[case.scenario].append((case, standing))
    suites: dict[str, list[_JunitTest]] = defaultdict(list)
    for scenario, judged in sorted(scenarios.items()):
        spec, name = ids.spec_of(scenario), ids.name_of(scenario)
        seconds = ruling.run.seconds.get(scenario, 0.0)
        suites[spec].append(_JunitTest(name, seconds, *_junit_outcome(judged, ruling)))
    for problem in ruling.problems:
        suites["opconform"].append(_JunitTest(problem, 0, "failure", problem))
    return render("junit.xml.j2", title=text.title(ruling.run), suites=suites)


def _junit_outcome(judged: list[tuple[CaseResult, Standing]], ruling: Ruling) -> tuple[str, str]:
    outcome, words = text.item_outcome(judged, *ruling.run.names)
    is_error = outcome == "failed" and any(case.verdict is Verdict.ERROR for case, _ in judged)
    return "error" if is_error else _JUNIT_TAGS[outcome], words
