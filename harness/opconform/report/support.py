"""Writes the support table, as CSV for tools and as Markdown to publish."""

import csv
import io
import re
from collections import Counter

from opconform.core import dtypes
from opconform.diagnose.support import MEANINGS, Status
from opconform.files.writing import MARK
from opconform.gate.ruling import Ruling
from opconform.report import pages, text

CSV, MARKDOWN = "support.csv", "support.md"
_FORMULA = re.compile(r"(?:^|(?<=;))(?=[=+\-@])")  # in many countries, cells end at a semicolon


def as_csv(ruling: Ruling) -> str:
    """CSV has no comments, so the mark by which a file is known as ours heads an empty column."""
    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["operator", "dtype", "status", "limit", "valid_calls", "matches", MARK])
    for spec, row in ruling.support.items():
        for dtype, (status, limit, calls, matches) in row.items():
            writer.writerow([*map(_inert, (spec, dtype, status, limit)), calls, matches, ""])
    return file.getvalue()


def _inert(words: str) -> str:
    """Puts text on one line, in a form that a spreadsheet does not take for a formula."""
    return _FORMULA.sub("'", " ".join(text.printable(words).split()))


def as_markdown(ruling: Ruling) -> str:
    table = ruling.support
    tested = {d for row in table.values() for d in row if row[d].status is not Status.UNTESTED}
    lacking = [
        spec
        for spec, row in table.items()
        if {each.status for each in row.values()} - {Status.UNTESTED} == {Status.UNSUPPORTED}
    ]
    rows = {spec: row for spec, row in table.items() if spec not in lacking}
    limits: dict[str, dict[str, list[str]]] = {spec: {} for spec in rows}
    for spec, row in rows.items():
        for dtype, each in row.items():
            if each.status in (Status.PARTLY, Status.WRONG):
                limits[spec].setdefault(each.limit, []).append(dtype or "no dtype")
    return pages.render(
        "support.md.j2",
        run=ruling.run,
        problems=ruling.run.gaps,
        columns=dtypes.in_order(tested),
        rows=rows,
        lacking=lacking,
        limits=limits,
        meanings=MEANINGS,
        counts=counts(ruling),
    )


def tally(ruling: Ruling) -> str:
    return f"Support, by operator and dtype: {text.statuses(counts(ruling))}."


def counts(ruling: Ruling) -> Counter[Status]:
    """Counts the pairs of an operator and a dtype that have each status."""
    return Counter(each.status for row in ruling.support.values() for each in row.values())
