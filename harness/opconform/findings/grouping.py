"""Failing cases, grouped by cause and ranked."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from opconform.findings import causes
from opconform.model import dtypes
from opconform.model.results import CaseResult, Evidence, Run
from opconform.model.selector import DRAW, CaseId, scenario_of
from opconform.model.verdict import Kind, Verdict, in_order

# What makes the run itself doubtful, then what hurts users most. Leniency comes last.
_RANKS: tuple[Verdict | Kind, ...] = (
    *(Verdict.ERROR, Verdict.CRASH, Verdict.TIMEOUT),
    *(
        Kind.VALUE,
        Kind.GRADIENT,
        Kind.MUTATION,
        Kind.LAW,
        Kind.COUNT,
        Kind.SHAPE,
        Kind.DTYPE,
        Kind.DEVICE,
    ),
    *(Kind.ALIAS, Kind.REJECTS_VALID, Kind.STRIDE, Kind.SIGNED_ZERO),
    *(Verdict.INVALID, Verdict.NOT_RUN, Kind.ACCEPTS_INVALID),
)
_Key = tuple[Verdict | Kind, str]


@dataclass(frozen=True)
class Finding:
    spec: str
    label: Verdict | Kind  # the leading kind of a `diverge`, and otherwise the verdict
    cause: str
    cases: Sequence[CaseResult]
    shared: str  # what sets its cases apart from those that match
    accepted: bool = False
    name: str = ""  # unique in a run, and fit for a file name

    @cached_property
    def example(self) -> CaseResult:
        """The smallest that has a reproducer, if any has."""
        return min(self.cases, key=lambda c: (not _of(c).reproduction, _of(c).size, c.id))

    @property
    def evidence(self) -> Evidence:
        return _of(self.example)

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return in_order(kind for case in self.cases for kind in case.kinds)

    @property
    def rank(self) -> int:
        return _RANKS.index(self.label)


def _of(case: CaseResult) -> Evidence:
    return case.evidence or Evidence("", 0, case.id, True, "", case.reason)


def label_of(case: CaseResult) -> Verdict | Kind:
    return causes.leading_kind(case.kinds) if case.kinds else case.verdict


def name_of(spec: str, label: str) -> str:
    """A finding's name, less the number that further ones of its sort get."""
    return re.sub(r"\W", "_", f"{spec}_{label}")


def cause_key(case: CaseResult) -> tuple[object, ...]:
    return case.spec, case.verdict, case.kinds, _of(case).cause


def finest_key(case: CaseResult) -> tuple[object, ...]:
    """Cases that share it end up in one finding, however `_merge_into_ordinary` decides."""
    if Kind.VALUE not in case.kinds and Kind.GRADIENT not in case.kinds:
        return cause_key(case)
    by_scenario = _of(case).cause in (causes.STRIDED, causes.KINK)
    return *cause_key(case), case.dtype, by_scenario and scenario_of(case.id)


def findings(run: Run, accepted: Container[str] = ()) -> list[Finding]:
    """Cases with these ids form findings of their own, after the others."""
    failing: dict[tuple[bool, str], list[CaseResult]] = defaultdict(list)
    for case in run.cases:
        if case.verdict.fails:
            failing[case.id in accepted, case.spec].append(case)
    found = [
        replace(finding, accepted=is_accepted)
        for (is_accepted, spec), cases in failing.items()
        for finding in findings_of(cases, run.by_spec[spec])
    ]
    found.sort(
        key=lambda f: (f.accepted, f.rank, f.cause == causes.ROUNDING, f.spec, -len(f.cases))
    )
    seen: Counter[str] = Counter()
    named = []
    for finding in found:
        name = name_of(finding.spec, finding.label)
        seen[name] += 1
        named.append(replace(finding, name=name if seen[name] == 1 else f"{name}_{seen[name]}"))
    return named


def findings_of(
    failing: Sequence[CaseResult], everything: Sequence[CaseResult]
) -> Iterator[Finding]:
    """For cases of one spec."""
    groups: dict[_Key, list[CaseResult]] = defaultdict(list)
    for case in failing:
        groups[label_of(case), _of(case).cause].append(case)
    matching = [CaseId.parse(case.id) for case in everything if case.verdict is Verdict.MATCH]
    for kind in (Kind.VALUE, Kind.GRADIENT):
        _merge_into_ordinary(groups, matching, kind)
    for (label, cause), cases in groups.items():
        shared = _contrast([CaseId.parse(case.id) for case in cases], matching)
        yield Finding(cases[0].spec, label, cause, cases, shared)


def _merge_into_ordinary(
    groups: dict[_Key, list[CaseResult]], matching: list[CaseId], kind: Kind
) -> None:
    """What is wrong for most ordinary inputs needs no other explanation for unusual ones."""
    ordinary = groups.get((kind, ""))
    if not ordinary:
        return
    failed = Counter(case.dtype for case in ordinary)
    passed = Counter(case.labels.get("dtype", "") for case in matching)
    scenarios = {(CaseId.parse(case.id).scenario, case.dtype) for case in ordinary}
    for cause in (*causes.SPECIAL, causes.STRIDED, causes.KINK, causes.ROUNDING):
        own: list[CaseResult] = []
        for case in groups.pop((kind, cause), ()):
            beside = (
                cause in (causes.STRIDED, causes.KINK)
                and (CaseId.parse(case.id).scenario, case.dtype) in scenarios
            )
            (ordinary if beside or failed[case.dtype] > passed[case.dtype] else own).append(case)
        if own:
            groups[kind, cause] = own


def _contrast(failing: list[CaseId], matching: list[CaseId]) -> str:
    """The axes on which the failing cases are confined, where matching ones are not."""
    drawn = [case for case in failing if DRAW in case.labels]
    failing = drawn or failing  # without those that were shrunk from them
    scenarios = sorted({case.scenario for case in failing})
    pool = [case.labels for case in matching if case.scenario in scenarios]
    # A few cases without an axis, such as literal examples, do not speak against it.
    counts = Counter(axis for case in failing for axis in case.labels)
    confined = {
        axis: {case.labels[axis] for case in failing if axis in case.labels}
        for axis, count in sorted(counts.items())
        if count >= 0.9 * len(failing) and axis != DRAW
    }
    phrases: list[str] = []
    enough = max(1, len(pool) / 8)
    while confined and len(phrases) < 3:
        excluded = {axis: _outside(pool, axis, values) for axis, values in confined.items()}
        axis = max(excluded, key=lambda axis: len(excluded[axis]))
        if len(excluded[axis]) < enough:
            break
        values = confined.pop(axis)
        phrases.append(_phrase(axis, values, set(excluded[axis])))
        pool = [labels for labels in pool if axis not in labels or labels[axis] in values]
    if phrases := [phrase for phrase in phrases if phrase]:
        return ", ".join(phrases).replace(
            ", only when ", " and " if phrases[0].startswith("only when") else ", when "
        )
    if not matching:
        return "no case matches"
    return f"only in {_listed(scenarios)}" if len(scenarios) <= 3 and not drawn else ""


def _outside(pool: list[Mapping[str, str]], axis: str, values: set[str]) -> list[str]:
    return [labels[axis] for labels in pool if axis in labels and labels[axis] not in values]


def _phrase(axis: str, values: set[str], others: set[str]) -> str:
    positive = len(values) <= max(len(others), 2) or (axis == "dtype" and len(values) <= 4)
    shown = sorted(values if positive else others, key=_natural)
    if len(shown) > 6:
        return ""
    if axis == "dtype":
        return f"{'only' if positive else 'all but'} {_listed(shown)}"
    if axis == "layout":
        return f"{'only' if positive else 'never'} when {_listed(shown, 'or')}"
    return f"{'only' if positive else 'never'} when {axis} is {_listed(shown, 'or')}"


def _natural(label: str) -> tuple[int, int, str]:
    return dtypes.ALL.index(label) if label in dtypes.ALL else 0, len(label), label


def _listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else words[0]
