"""Runs, condensed to what the Markdown and HTML reports show. Its size does not grow with cases."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from opconform.findings.causes import message_cause
from opconform.findings.grouping import Finding
from opconform.gate import changes
from opconform.gate.ruling import Ruling
from opconform.model import dtypes
from opconform.model.results import CaseResult, Run, tally
from opconform.model.verdict import Verdict
from opconform.report import reproducer, text

Data = dict[str, Any]
_REASONS_SHOWN = 4


def overview(rulings: Sequence[Ruling]) -> Data:
    runs = [ruling.run for ruling in rulings]
    names = _names(runs)
    every = {spec for run in runs for spec in run.by_spec}
    specs = sorted(every, key=lambda spec: (spec.startswith("_"), spec))
    return {
        "title": text.title(runs[0]) if len(runs) == 1 else f"{len(runs)} runs side by side",
        "specs": specs,
        "dtypes": dtypes.ALL,
        "runs": [
            _run(ruling, name, len(specs)) for ruling, name in zip(rulings, names, strict=True)
        ],
        "changes": changes.of_pair(runs),
    }


def _names(runs: Sequence[Run]) -> list[str]:
    names = [run.header.candidate.name for run in runs]
    folders = [run.folder.resolve().name for run in runs]
    tags = folders if len(set(folders)) == len(runs) else range(1, len(runs) + 1)
    return [
        name if names.count(name) == 1 else f"{name} ({tag})"
        for name, tag in zip(names, tags, strict=True)
    ]


def _score(cases: Sequence[CaseResult]) -> Data:
    counted = tally(cases)
    return {
        "total": counted.total,
        "compared": counted.compared,
        "matched": counted.verdicts[Verdict.MATCH],
        "died": counted.verdicts[Verdict.CRASH] + counted.verdicts[Verdict.TIMEOUT],
        "match": text.percent(counted.match_rate),
        "coverage": text.percent(counted.coverage),
        "ulps": max((case.ulps for case in cases), default=0),
    }


def _run(ruling: Ruling, name: str, spec_count: int) -> Data:
    run = ruling.run
    cells = {spec: _cell(cases) for spec, cases in run.by_spec.items()}
    return {
        "name": name,
        "title": text.title(run),
        "version": run.header.candidate.version,
        "platform": run.header.platform,
        "score": _score(run.cases),
        "operators": f"{sum(bool(cell['compared']) for cell in cells.values())} of {spec_count}",
        "verdicts": text.verdict_counts(run.tally),
        "blind": ", ".join(text.unchecked(run)),
        "depth": run.header.settings.depth,
        "caveats": list(text.caveats(run)),
        "gate": list(text.gate_sections(ruling)),
        "conclusion": text.conclusion(ruling),
        "gated": ruling.baseline is not None,
        "passed": ruling.exit_status == 0,
        "cells": cells,
        "findings": [_finding(finding, ruling) for finding in ruling.findings],
    }


def _cell(cases: Sequence[CaseResult]) -> Data:
    by_dtype: dict[str, list[CaseResult]] = defaultdict(list)
    for case in cases:
        by_dtype[case.dtype].append(case)
    reasons: dict[str, tuple[str, int]] = {}
    given = Counter(case.reason for case in cases if case.verdict is Verdict.UNSUPPORTED)
    for reason, count in given.most_common():
        first, before = reasons.get(message_cause(reason), (reason, 0))
        reasons[message_cause(reason)] = first, before + count
    return _score(cases) | {
        "dtypes": {dtype: _score(group) for dtype, group in by_dtype.items()},
        "unsupported": [(text.printable(r), n) for r, n in list(reasons.values())[:_REASONS_SHOWN]],
    }


def _finding(finding: Finding, ruling: Ruling) -> Data:
    path = text.reproducer_path(finding)
    return {
        "name": finding.name,
        "spec": finding.spec,
        "label": str(finding.label),
        "rank": finding.rank,
        "kinds": list(map(str, finding.kinds)),
        "headline": text.printable(text.headline(finding)),
        "accepted": finding.accepted,
        "dtypes": sorted({case.dtype for case in finding.cases}),
        "rows": [
            (label, text.printable(words)) for label, words in text.finding_rows(finding, ruling)
        ],
        "path": path and path.as_posix(),
        "source": path and reproducer.source(finding, ruling.run),
    }
