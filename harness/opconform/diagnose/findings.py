"""Groups each operator's failing cases into findings, by their diagnoses and their controls."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from msgspec import structs

from opconform.core import dtypes
from opconform.core.clues import Answer, Control, Special, split_control
from opconform.core.results import CaseResult, Evidence, Run
from opconform.core.verdict import Kind
from opconform.diagnose import conditions, effects, wrong_elements
from opconform.diagnose.circumstances import Circumstances
from opconform.diagnose.diagnosis import (
    LAST_DIGITS,
    VALUES,
    Defect,
    Diagnosis,
    Label,
    clues_of,
    diagnose,
    evidence_of,
)
from opconform.diagnose.features import Form, Sort, in_words
from opconform.diagnose.harm import Harm, harm_of
from opconform.diagnose.neighbours import Neighbours
from opconform.diagnose.title import Title
from opconform.diagnose.titles import title_of

# These defects may be one side of a wider bug, whereas the others name a mechanism.
_VAGUE = (Defect.OTHER, Defect.SPECIAL_VALUES, Defect.ROUNDING, Defect.KINK)
_FEW = 0.05  # of the calls in some dtypes
_Groups = dict[tuple[Diagnosis, str], list[CaseResult]]  # with the control that cures them


@dataclass(frozen=True)
class Finding:
    spec: str
    diagnosis: Diagnosis
    cases: Sequence[CaseResult]
    plainest: CaseResult  # of the cases, and of those with a shrunk call if there are any
    title: Title
    harm: Harm
    lacks: str = ""  # the form of call that it stems from, if the operator mostly refuses that
    accepted: bool = False
    group: int = 0  # in which its cases were set apart, as a gate does with each sort of change
    name: str = ""  # unique in a run, and fit for a file name
    shrunk: Mapping[str, Evidence] = field(default_factory=dict)  # the run's, by case id

    @property
    def label(self) -> Label:
        return self.diagnosis.label

    @property
    def example(self) -> CaseResult:
        """Returns the case that stands for the others, with its shrunk call if it has one."""
        shrunk = self.shrunk.get(self.plainest.id)
        return structs.replace(self.plainest, evidence=shrunk) if shrunk else self.plainest

    @property
    def evidence(self) -> Evidence:
        return evidence_of(self.example)


def most_ordinary(cases: Sequence[CaseResult]) -> CaseResult:
    """Returns the best example, preferring one with a reproducer and more than a slight error."""
    reproduced = [case for case in cases if evidence_of(case).reproduction] or cases
    by_size = sorted(reproduced, key=lambda case: (evidence_of(case).size, case.id))
    return next((case for case in by_size if diagnose(case).defect not in LAST_DIGITS), by_size[0])


def name_of(spec: str, label: str) -> str:
    """Returns a finding's name, without the number that later findings of that name get."""
    return re.sub(r"\W", "_", f"{spec}_{label}")


def findings(
    run: Run, accepted: Container[str] = (), groups: Mapping[str, int] | None = None
) -> list[Finding]:
    """Returns the findings, the gravest first. Accepted cases form their own, which come last.

    `groups` numbers some cases by their ids. Cases with different numbers share no finding.
    """
    failing: dict[tuple[bool, int, str], list[CaseResult]] = defaultdict(list)
    for case in run.cases:
        if case.verdict.fails:
            failing[case.id in accepted, (groups or {}).get(case.id, 0), case.spec].append(case)
    neighbours = {spec: Neighbours(run, spec) for _, _, spec in failing}
    found = [
        replace(finding, accepted=is_accepted, group=group, shrunk=run.examples)
        for (is_accepted, group, spec), cases in failing.items()
        for finding in _findings_of(cases, neighbours[spec], run.examples)
    ]
    found.sort(key=lambda each: (each.accepted, each.group, each.harm.order, each.plainest.id))
    seen: Counter[str] = Counter()
    named = []
    for finding in found:
        name = name_of(finding.spec, finding.label)
        seen[name] += 1
        named.append(replace(finding, name=name if seen[name] == 1 else f"{name}_{seen[name]}"))
    return named


def _findings_of(
    failing: Sequence[CaseResult], neighbours: Neighbours, shrunk: Container[str]
) -> list[Finding]:
    """Groups failing cases of one spec."""
    diagnoses = {case.id: diagnose(case) for case in failing}
    groups = _by_diagnosis_and_cure(failing, diagnoses)
    for label in VALUES:
        _absorb(groups, label, neighbours)
        _join_special_values(groups, label)
    _join_unprepared_operands(groups, neighbours)
    found: list[Finding] = []
    lacking: list[Form] = []
    cured: dict[Label, dict[str, Finding]] = defaultdict(dict)  # by the control that cures them
    for (diagnosis, cure), group in groups.items():
        for cases in [group] if cure else _set_apart(diagnosis, group, neighbours):
            # A group that has absorbed others has no more to say than what all its cases share.
            shared = {diagnoses[case.id] for case in cases}
            own = shared.pop() if len(shared) == 1 else diagnosis
            circumstances = Circumstances(cases, neighbours)
            plainest = most_ordinary([case for case in cases if case.id in shrunk] or cases)
            title = title_of(own, cases, plainest, circumstances)
            harm = harm_of(own, cases, neighbours.matches.total() + len(failing))
            found.append(Finding(cases[0].spec, own, cases, plainest, title, harm))
            if cure:
                cured[own.label][cure] = found[-1]
            if own.label is Kind.REJECTS_VALID and _is_lacked(
                circumstances.forms, cases, neighbours
            ):
                lacking = circumstances.forms
    return _stemming_from(
        lacking, [_under_a_known_cause(each, cured[each.label]) for each in found], neighbours
    )


def _under_a_known_cause(finding: Finding, cured: Mapping[str, Finding]) -> Finding:
    """Gives a finding that no control cures the title of one whose condition it meets.

    That holds for wrong values that meet two conditions, so that no single control can cure them.
    It also holds for a refusal that gives way to another when the condition is gone.
    """
    if any(finding is each for each in cured.values()):
        return finding
    controls = [clues_of(case).controls for case in finding.cases]
    met = Counter(cure for each in controls for cure in cured if cure in each)
    if finding.diagnosis == Diagnosis(Kind.VALUE):
        meet_two = sum(len(cured.keys() & each.keys()) > 1 for each in controls)
        known = list(met) if meet_two >= conditions.MOST * len(controls) else []
    elif finding.label is Kind.REJECTS_VALID and finding.title.quote:
        known = [cure for cure in met if all(c.get(cure) == Answer.UNCLEAR for c in controls)]
    else:
        return finding
    return (
        replace(finding, title=cured[max(known, key=met.__getitem__)].title) if known else finding
    )


def _is_lacked(forms: list[Form], refused: list[CaseResult], neighbours: Neighbours) -> bool:
    """Tells whether an operator refuses most calls with a tensor, or a number, as some argument."""
    is_operand = bool(forms) and forms[0].sort in (Sort.TENSOR, Sort.NUMBER)
    return is_operand and neighbours.share_of(refused, forms) > 0.5


def _stemming_from(
    forms: list[Form], found: list[Finding], neighbours: Neighbours
) -> list[Finding]:
    """Marks the findings that need a form of call which the operator lacks. It is their cause."""

    def stems(finding: Finding) -> bool:
        has_form = (neighbours.features.has_any(case, forms) for case in finding.cases)
        is_forward = finding.label is not Kind.GRADIENT  # a backward pass has code of its own
        return is_forward and not finding.example.refusal and all(has_form)

    if not forms or sum(map(stems, found)) < 2:
        return found
    return [replace(each, lacks=in_words(forms)[0]) if stems(each) else each for each in found]


def _by_diagnosis_and_cure(
    failing: Sequence[CaseResult], diagnoses: Mapping[str, Diagnosis]
) -> _Groups:
    alike: dict[Diagnosis, list[CaseResult]] = defaultdict(list)
    for case in failing:
        alike[diagnoses[case.id]].append(case)
    groups: _Groups = defaultdict(list)
    for diagnosis, cases in alike.items():
        is_value = diagnosis.label in VALUES
        parts = conditions.divide(cases)
        # Rounding comes and goes with any change, and a mechanism needs no further condition.
        is_noise = diagnosis.defect is Defect.ROUNDING and len(parts) > 1
        if is_noise or (is_value and diagnosis.defect not in _VAGUE):
            parts = {"": cases}
        if diagnosis.label is Kind.REJECTS_VALID and len(parts) > 1 and _needs_an_argument(cases):
            parts = {"": cases}
        if diagnosis.label is Kind.REJECTS_VALID:
            _join_accidental_cures(parts)
        if is_value and (narrow := parts.pop(Control.NARROW, None)):  # overflow is no rounding
            for case in narrow:
                parts.setdefault(f"narrow {case.dtype in dtypes.HALF}", []).append(case)
        for cure, part in parts.items():
            groups[Diagnosis(diagnosis.label) if is_value and cure else diagnosis, cure] += part
    return groups


def _needs_an_argument(cases: Sequence[CaseResult]) -> bool:
    """Tells whether a change of arguments cures all the cases, whatever else cures some."""
    changes = (Control.WITHOUT, Control.INT_AND_FLOAT, Control.NO_DIM)
    return any(split_control(cure)[0] in changes for cure in conditions.confirmed(cases))


def _join_accidental_cures(parts: dict[str, list[CaseResult]]) -> None:
    """Refusals with one message stay together, if a control cures some and leaves others as is.

    A narrow dtype is no condition either, if the same message comes in other dtypes. And one
    message for several sorts of promotion is one limit.
    """
    if len(promoting := [cure for cure in parts if cure in conditions.OF_PROMOTION]) > 1:
        parts.setdefault("", []).extend(case for cure in promoting for case in parts.pop(cure))
    rest = parts.get("", [])
    for cure in list(filter(None, parts)) if rest else ():
        if cure == Control.NARROW or conditions.answers(rest, cure)[Answer.SAME]:
            rest += parts.pop(cure)


def _join_unprepared_operands(groups: _Groups, neighbours: Neighbours) -> None:
    """Merges wrong values for mixed and for broadcast operands, if many cases have both."""
    uncured, *keys = [(Diagnosis(Kind.VALUE), cure) for cure in ("", *conditions.OF_PREPARING)]
    if not all(key in groups for key in (uncured, *keys)):
        return
    cured = [case for key in keys for case in groups[key]]
    parts = _by_category(groups[uncured], neighbours)
    if both := next((part for part in parts if conditions.need_either(part + cured)), None):
        groups[uncured] = [case for part in parts if part is not both for case in part]
        groups[keys[0]] = both + cured
        del groups[keys[1]]
        if not groups[uncured]:
            del groups[uncured]


def _set_apart(
    diagnosis: Diagnosis, cases: list[CaseResult], neighbours: Neighbours
) -> list[list[CaseResult]]:
    """Divides cases that no control cures, where they show two bugs."""
    if diagnosis == Diagnosis(Kind.VALUE):
        return _by_category(cases, neighbours)
    special = [case for case in cases if clues_of(case).special]
    rest = [case for case in cases if not clues_of(case).special]
    is_sized = diagnosis.label in (Kind.SHAPE, Kind.COUNT)
    if is_sized and special and effects.sizes_follow_rounded_numbers(rest):
        return [rest, special]
    return [cases]


def _by_category(cases: list[CaseResult], neighbours: Neighbours) -> list[list[CaseResult]]:
    """A few wrong integers, floats or complex numbers, each in their own scenarios, are apart."""
    for category in (dtypes.COMPLEX, dtypes.FLOATING):
        has_it = [not set(category).isdisjoint(clues_of(case).dtypes) for case in cases]
        parts = [
            [c for c, has in zip(cases, has_it, strict=True) if has is side]
            for side in (True, False)
        ]
        first, second = ({case.scenario for case in part} for part in parts)
        are_few = all(len(part) > 1 and neighbours.share_of(part) < _FEW for part in parts)
        if are_few and first.isdisjoint(second):
            return [parts[0], *_by_category(parts[1], neighbours)]
    return [cases]


def _absorb(groups: _Groups, label: Label, neighbours: Neighbours) -> None:
    """Merges failures on special values into those on ordinary values, where both occur."""
    tiny = Diagnosis(label, Defect.SPECIAL_VALUES, Special.TINY), ""
    if tiny in groups:
        groups[tiny] += groups.pop((Diagnosis(label, Defect.FLUSHED), ""), [])
        groups[tiny] += groups.pop((tiny[0]._replace(detail=Special.SUBNORMAL), ""), [])
    ordinary = groups.get((Diagnosis(label), ""))
    if not ordinary:
        return
    failed = Counter(case.dtype for case in ordinary)
    places = {(case.scenario, case.dtype) for case in ordinary}
    result = effects.later_result(ordinary)
    for key in [key for key in groups if key[0].label is label and groups[key] is not ordinary]:
        if key[0].defect is Defect.SPORADIC:
            continue
        own: list[CaseResult] = []
        for case in groups.pop(key):
            mostly_wrong = failed[case.dtype] > neighbours.matches[case.dtype]
            is_near = (case.scenario, case.dtype) in places
            is_there = result and effects.later_result([case]) == result
            beside = key[0].defect in _VAGUE and (is_near or is_there)
            (ordinary if not key[1] and (mostly_wrong or beside) else own).append(case)
        if own:
            groups[key] = own


def _join_special_values(groups: _Groups, label: Label) -> None:
    """Merges the failures on different sorts of special value, if their answers are wrong alike."""
    firsts: dict[Hashable, list[CaseResult]] = {}
    for special in Special:
        key = Diagnosis(label, Defect.SPECIAL_VALUES, special), ""
        if key in groups and not effects.loses_nan(groups[key]):
            first = firsts.setdefault(_likeness(groups[key], special), groups[key])
            if first is not groups[key]:
                first += groups.pop(key)


def _likeness(cases: Sequence[CaseResult], special: Special) -> Hashable:
    is_complex = all(set(clues_of(case).dtypes) & set(dtypes.COMPLEX) for case in cases)
    if is_complex and special in (Special.HUGE, Special.TINY):
        return "squares of the parts"  # which overflow at one end, and underflow at the other
    differences = filter(None, map(wrong_elements.wrong_values, cases))
    elements = frozenset((e.expected, e.actual) for each in differences for e in each.elements)
    return effects.effect_of(cases) or elements or special
