"""The answer for a traced model: which of its operators pass, fail, are missing or fall back."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from opconform.findings.diagnosis import label_of
from opconform.model.fallback import fallen_back
from opconform.model.results import CaseResult, Origin, Run
from opconform.model.selector import scenario_of
from opconform.model.verdict import COMPARED, Verdict
from opconform.report import text


class State(StrEnum):
    """An operator is in the first state that any of its calls is in."""

    FAILS = "fails"
    FALLS_BACK = "falls back"
    MISSING = "missing"
    NOT_JUDGED = "not judged"
    PASSES = "passes"


_PLURALS = {
    State.PASSES: "pass",
    State.FAILS: "fail",
    State.MISSING: "missing",
    State.FALLS_BACK: "fall back to the CPU",
    State.NOT_JUDGED: "not judged",
}


class Row(NamedTuple):
    op: str
    state: State
    module: str  # the first whose call is in that state
    detail: str
    order: int


class Answer(NamedTuple):
    summary: str
    rows: list[Row]  # in the order of first use


def answer(run: Run) -> Answer | None:
    """None unless the run has traced scenarios."""
    origins = {name: info.origin for name, info in run.scenarios.items() if info.origin}
    rows = []
    for op, cases in run.by_spec.items() if origins else ():
        traced = [(origins[name], c) for c in cases if (name := scenario_of(c.id)) in origins]
        if traced:
            rows.append(_row(op, sorted(traced, key=lambda pair: pair[0].order)))
    if not rows:
        return None
    counts = Counter(row.state for row in rows)
    states = ", ".join(f"{counts[s]} {word}" for s, word in _PLURALS.items() if counts[s])
    summary = f"Of the model's {text.count(len(rows), 'operator')}: {states}."
    if any(origin.partial for origin in origins.values()):
        summary += " The trace is partial, so the model may need more."
    return Answer(summary, sorted(rows, key=lambda row: row.order))


def side_by_side(runs: Sequence[Run]) -> dict[str, list[Row | None]]:
    """Each operator's row in each run, in the order of first use."""
    rows = [{row.op: row for row in found.rows} if (found := answer(run)) else {} for run in runs]
    every = sorted((row for of_run in rows for row in of_run.values()), key=lambda row: row.order)
    return {row.op: [of_run.get(row.op) for of_run in rows] for row in every}


def _state(case: CaseResult) -> State:
    if case.verdict is Verdict.MATCH:
        return State.PASSES
    if case.verdict in COMPARED:
        return State.FAILS
    if case.verdict is not Verdict.UNSUPPORTED or case.reason.startswith("the reference"):
        return State.NOT_JUDGED
    return State.FALLS_BACK if fallen_back(case.reason) else State.MISSING


def _row(op: str, traced: Sequence[tuple[Origin, CaseResult]]) -> Row:
    state = min((_state(case) for _, case in traced), key=list(State).index)
    alike = [(origin, case) for origin, case in traced if _state(case) is state]
    origin, first = alike[0]
    share = text.count(len(traced), "call")
    if len(alike) < len(traced):
        share = f"{len(alike)} of {share}"
    labels = ", ".join(dict.fromkeys(str(label_of(case)) for _, case in alike))
    why = labels if state is State.FAILS else first.reason.partition("\n")[0]
    return Row(
        op=op,
        state=state,
        module=text.printable(origin.place),
        detail=text.printable(f"{share}: {why}" if why else share),
        order=traced[0][0].order,
    )
