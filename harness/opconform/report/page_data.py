"""Gathers what the HTML page's script needs beyond the overview."""

import os
from collections import defaultdict
from collections.abc import Container, Sequence
from pathlib import Path

from opconform.core import dtypes, ids
from opconform.core.results import CaseResult
from opconform.core.verdict import Verdict
from opconform.diagnose.findings import Finding, most_ordinary
from opconform.diagnose.support import MEANINGS
from opconform.emit.standalone import python
from opconform.files import writing
from opconform.gate.ruling import Ruling, standing_of
from opconform.gate.standing import Section
from opconform.report import causes, reproducer, text
from opconform.report.overview import Data

_LONGEST_SOURCE = 20_000  # characters; a longer reproducer is only linked to


def page_data(overview: Data, rulings: Sequence[Ruling], folder: Path) -> Data:
    """Returns the data of a page that will lie in `folder`."""
    runs = [
        {
            "name": shown["name"],
            "gated": shown["gated"],
            "cells": shown["cells"],
            "unsupported": shown["unsupported"],
            "helpers": reproducer.helpers(ruling.findings),
            "causes": [
                {
                    "title": text.printable(cause.title),
                    "heading": causes.heading(cause, ruling),
                    "gravity": [
                        list(Section).index(standing_of(cause).section),
                        *cause.harm.gravity,
                    ],
                    "accepted": cause.accepted,
                    "findings": [
                        _finding(finding, ruling, folder, overview["named"])
                        for finding in sorted(cause.findings, key=lambda f: f is not cause.lead)
                    ],
                }
                for cause in ruling.causes
            ],
        }
        for shown, ruling in zip(overview["runs"], rulings, strict=True)
    ]
    findings = (each for run in runs for cause in run["causes"] for each in cause["findings"])
    parts = [part for finding in findings for part in finding["parts"]]
    examples = {part["id"] for part in parts}
    labels: dict[str, int] = {}  # operators share them, so each is written once
    for others in (part["others"] for part in parts):
        for name, texts in others.items():
            others[name] = [labels.setdefault(each, len(labels)) for each in texts]
    return {
        "specs": overview["specs"],
        "dtypes": dtypes.ALL,
        "statuses": MEANINGS,
        "runs": runs,
        "labels": list(labels),
        "checker": python.reproducers_end(),
        **_answers(sorted(examples) if len(runs) > 1 else [], rulings),
    }


def _finding(finding: Finding, ruling: Ruling, folder: Path, named: Container[str]) -> Data:
    """Splits a finding into parts that filters take or leave whole. The example's comes first.

    A case that the page names elsewhere is a part of its own, so that its very call is shown.
    """
    parts: dict[tuple[object, ...], list[CaseResult]] = defaultdict(list)
    first = finding.example.id
    for case in sorted(finding.cases, key=lambda case: case.id != first):
        parts[case.dtype, case.kinds, case.id in named and case.id].append(case)
    return {
        "name": finding.name,
        "spec": finding.spec,
        "label": str(finding.label),
        "title": text.printable(finding.title.text),
        "parts": [_part(cases, finding, ruling) for cases in parts.values()],
        "program": _program(finding, ruling, folder),
    }


def _part(cases: Sequence[CaseResult], finding: Finding, ruling: Ruling) -> Data:
    example = finding.example if cases[0].id == finding.plainest.id else most_ordinary(cases)
    others: dict[str, list[str]] = defaultdict(list)  # labels, by the scenario's name
    for case in cases:
        if case.id != example.id:
            others[ids.name_of(case.id)].append(ids.labels_text(case.id))
    return {
        "id": example.id,
        "others": others,
        "dtype": example.dtype,
        "kinds": example.kinds or [example.verdict],
        "count": len(cases),
        "rows": [(label, text.printable(words)) for label, words in text.rows_of(example, ruling)],
    }


def _program(finding: Finding, ruling: Ruling, folder: Path) -> Data | None:
    if not (name := text.reproducer_path(finding)):
        return None
    path, stored = reproducer.find(finding, ruling.run), finding.evidence.reproduction
    source, end = None, reproducer.shared_part(finding)
    if stored and stored.source:
        whole = writing.sealed(name.name, reproducer.source(finding, ruling.run))
        source = whole.removesuffix(end)
    elif path:  # the first release stored no source, and only its file can be shown
        source, end = path.read_text("utf-8", "replace"), ""
    else:
        return None
    return {
        "name": name.name,
        "path": path and os.path.relpath(path, folder),
        "source": source if len(source) <= _LONGEST_SOURCE or not path else None,
        "has_checker": bool(end),
        "command": reproducer.command(Path(name.name), ruling.run, finding),
    }


def _answers(examples: Sequence[str], rulings: Sequence[Ruling]) -> Data:
    """Returns what each run made of each example, as an index into the texts."""
    texts: dict[str, int] = {}
    by_id = [{case.id: case for case in ruling.run.cases} for ruling in rulings if examples]
    answers = {
        example: [texts.setdefault(_answer(cases.get(example)), len(texts)) for cases in by_id]
        for example in examples
    }
    return {"answers": answers, "texts": list(texts)}


def _answer(case: CaseResult | None) -> str:
    if case is None:
        return "not run"
    if case.verdict is Verdict.MATCH:
        return "match" + (f" (not checked: {', '.join(case.unchecked)})" if case.unchecked else "")
    words = text.answers(case.evidence)[1] if case.evidence else case.reason
    return text.printable(f"{'+'.join(case.kinds) or case.verdict}: {words}")
