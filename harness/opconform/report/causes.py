"""Describes a run's causes for the reports, and writes them as findings.json."""

import json
import re
from typing import Any

import msgspec

from opconform.core.results import Run
from opconform.diagnose.causes import Cause
from opconform.files.writing import MARK
from opconform.gate.ruling import Ruling, standing_of
from opconform.report import text

FORMAT = 1
FILE = "findings.json"
_LONGEST_CALL = 120  # characters, where an example has one line


def reach(cause: Cause) -> str:
    cases = text.count(len(cause.cases), "case")
    return f"{cases} of {len(cause.ops):,} operators" if len(cause.ops) > 1 else cases


def heading(cause: Cause, ruling: Ruling) -> str:
    """Names the cause's tier, and before that what a baseline makes of it."""
    tier = cause.harm.tier.value
    if cause.accepted:
        return f"Accepted by the baseline: {tier}"
    section = f"{standing_of(cause).section.value}: " if ruling.baseline else ""
    return text.capitalized(section + tier)


def gist(cause: Cause) -> str:
    """Returns the cause's example on one line."""
    evidence = cause.lead.evidence
    leading = (d for d in evidence.differences if d.kind is cause.lead.label and d.fact != "call")
    outcome = next(map(text.difference, leading), evidence.candidate.partition("\n")[0])
    call = re.sub(r"\{[^{}]{48,}\}", "", evidence.call)  # the elements, unless they are few
    if len(call) > _LONGEST_CALL:  # the last arguments say more than any elements do
        call = re.sub(r"\{[^{}]*\}", "", call)
    stage = f"[{evidence.clues.stage}] " if evidence.clues.stage else ""
    return " ".join(text.printable(f"{stage}{text.cut(call, _LONGEST_CALL)}: {outcome}").split())


def as_json(ruling: Ruling) -> str:
    """Writes a line for each cause, the gravest first, whether a baseline accepts it or not."""
    located = ruling.run.located  # which has put the culprit first
    ranked = ruling.causes if located else sorted(ruling.causes, key=lambda cause: cause.harm.order)
    lines = ",".join(
        f"\n{json.dumps(_entry(cause) | _place(cause, ruling.run))}" for cause in ranked
    )
    return f'{{"format": {FORMAT}, "origin": "{MARK}", "causes": [{lines}\n]}}\n'


def _place(cause: Cause, run: Run) -> dict[str, Any]:
    """Says where in a model the cause is, if the run is about one."""
    example = cause.lead.example
    if run.located and (culprit := run.located.culprit_of(example.id)):
        first = culprit.steps[0]
        place = {"module": first.module, "source": first.source, "modules": culprit.modules}
        return {"ops": culprit.ops, **place, "effect": msgspec.to_builtins(culprit.effect)}
    scenario = run.scenarios.get(example.scenario)
    return {"module": scenario.origin.module} if scenario and scenario.origin else {}


def _entry(cause: Cause) -> dict[str, Any]:
    path = text.reproducer_path(cause.lead)
    return {
        "title": cause.title,
        "ops": cause.step_ops,
        "kinds": cause.kinds,
        "verdicts": sorted({case.verdict for case in cause.cases}),
        "cases": len(cause.cases),
        "example": cause.lead.example.id,
        "call": cause.lead.evidence.call,
        **({"stage": stage} if (stage := cause.lead.evidence.clues.stage) else {}),
        "harm": cause.harm.tier.name.lower(),
        "accepted": cause.accepted,
        "reproducer": path and path.as_posix(),
        "findings": [finding.name for finding in cause.findings],
    }
