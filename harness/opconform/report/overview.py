"""Condenses runs to what the Markdown and HTML reports show, which does not grow with cases."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from opconform.core.results import CaseResult, Run, Tally, tally
from opconform.core.verdict import COMPARED, Verdict, in_order
from opconform.diagnose.causes import Cause
from opconform.diagnose.messages import template_of
from opconform.diagnose.support import Support
from opconform.gate.ruling import Ruling
from opconform.report import causes, changes, located, support, text, traced_model
from opconform.report.unsupported import unsupported_reasons

Data = dict[str, Any]
_DISTINCT_REASONS = 20  # beyond that, reasons that differ only in numbers and dtypes count as one


def overview(rulings: Sequence[Ruling], pair: Ruling | None = None) -> Data:
    runs = [ruling.run for ruling in rulings]
    names = _names(runs)
    every = {spec for run in runs for spec in run.by_spec}
    specs = sorted(every, key=lambda spec: (spec.startswith("_"), spec))
    shown = [_run(ruling, name, len(specs)) for ruling, name in zip(rulings, names, strict=True)]
    changed = list(changes.passages(pair)) if pair else []
    passages = [*changed, *(passage for run in shown for passage in run["gate"])]
    named = {change.example.id for passage in passages for change in passage.changes}
    named |= {case.id for run in runs for case in text.unstable(run)[:1]}
    return {
        "title": text.title(runs[0]) if len(runs) == 1 else f"{len(runs)} runs side by side",
        "specs": specs,
        "runs": shown,
        "model": traced_model.side_by_side(runs),
        "located": located.words(runs[0]) if len(runs) == 1 else None,
        "changes": pair and {"totals": changes.totals(pair), "passages": changed},
        "named": named,  # the cases that the head of a page gives as examples
    }


def _names(runs: Sequence[Run]) -> list[str]:
    names = [run.header.candidate.name for run in runs]
    folders = [run.folder.resolve().name for run in runs]
    tags = folders if len(set(folders)) == len(runs) else range(1, len(runs) + 1)
    return [
        name if names.count(name) == 1 else f"{name} ({tag})"
        for name, tag in zip(names, tags, strict=True)
    ]


def _score(counted: Tally) -> Data:
    return {
        "total": counted.total,
        "compared": counted.compared,
        "matched": counted.verdicts[Verdict.MATCH],
        "died": counted.verdicts[Verdict.CRASH] + counted.verdicts[Verdict.TIMEOUT],
        "match": text.percent(counted.match_rate),
        "coverage": text.percent(counted.coverage),
    }


def _run(ruling: Ruling, name: str, spec_count: int) -> Data:
    run = ruling.run
    cells = {spec: _cell(cases, ruling.support[spec]) for spec, cases in run.by_spec.items()}
    answer = traced_model.answer(run)
    return {
        "name": name,
        "title": text.title(run),
        "version": run.header.candidate.version,
        "platform": run.header.platform,
        "score": _score(run.tally),
        "operators": f"{sum(bool(cell['compared']) for cell in cells.values())} of {spec_count}",
        "verdicts": text.verdict_counts(run.tally),
        "blind": ", ".join(text.unchecked(run)),
        "depth": run.header.settings.depth,
        "caveats": list(text.caveats(run)),
        "gate": list(changes.passages(ruling)),
        "conclusion": text.conclusion(ruling),
        "gated": ruling.baseline is not None,
        "passed": ruling.exit_status == 0,
        "answer": answer.summary if answer else "",
        "cells": cells,
        "support": support.tally(ruling),
        "support_file": "support/" + re.sub(r"[^\w.-]+", "-", name).strip("-."),
        "unsupported": unsupported_reasons(run),
        "findings": len(ruling.findings),
        "causes": [_cause(cause, ruling) for cause in ruling.causes],
    }


def _cell(cases: Sequence[CaseResult], row: Mapping[str, Support]) -> Data:
    ulps = dict(sorted({(case.dtype, case.ulps) for case in cases}))  # the worst comes last
    statuses = Counter(each.status for each in row.values())
    return _score(tally(cases)) | {
        "unchecked": in_order(kind for kinds in {c.unchecked for c in cases} for kind in kinds),
        "dtypes": {
            dtype: {"status": each.status, "limit": text.printable(each.limit), "ulps": ulps[dtype]}
            for dtype, each in row.items()
            if dtype in ulps
        },
        "statuses": statuses,
        "support": text.statuses(statuses),
        "uncompared": _reasons([case for case in cases if case.verdict not in COMPARED]),
    }


def _reasons(cases: Sequence[CaseResult]) -> list[tuple[str, int]]:
    given: Counter[str] = Counter()
    for (verdict, reason), count in Counter((c.verdict, c.reason) for c in cases).items():
        opening = "" if verdict is Verdict.UNSUPPORTED else f"{verdict}: "
        given[text.printable(opening + reason)] += count
    if len(given) <= _DISTINCT_REASONS:
        return given.most_common()
    firsts: dict[str, str] = {}
    alike: Counter[str] = Counter()
    for reason, count in given.most_common():
        alike[firsts.setdefault(template_of(reason), reason)] += count
    return [(r if n == given[r] else f"such as: {r}", n) for r, n in alike.most_common()]


def _cause(cause: Cause, ruling: Ruling) -> Data:
    path = text.reproducer_path(cause.lead)
    rows = text.rows_of(cause.lead.example, ruling)
    return {
        "title": text.printable(cause.title),
        "heading": causes.heading(cause, ruling),
        "reach": causes.reach(cause),
        "gist": causes.gist(cause),
        "ops": cause.ops,
        "accepted": cause.accepted,
        "rows": [*rows, ("reproduce", path.as_posix())] if path else rows,
    }
