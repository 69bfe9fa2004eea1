"""The words for when an operator fails."""

from collections.abc import Collection, Sequence

from opconform.core import dtypes
from opconform.core.clues import Answer, Control, Trait
from opconform.core.results import CaseResult
from opconform.diagnose import conditions
from opconform.diagnose.conditions import Confinement, Neighbours
from opconform.diagnose.diagnosis import clues_of

_MOST = 3
_WHEN = {
    Control.RESIZED_OUT: "when `out` must be resized",
    Control.MIXED: "when operands differ in dtype",
    Control.BROADCAST: "when operands are broadcast",
    Control.ZERO_DIM: "on 0-d tensors",
    Control.EMPTY: "on empty tensors",
    Control.OUT_LAYOUT: "when `out` is not contiguous",
    Control.COTANGENT: "when the cotangent is expanded or strided",
    Control.SAME_TENSOR: "when inputs share memory",
    Control.NEGATIVE_DIM: "when a dim is negative",
    Control.NOT_FINITE: "for NaN or infinities",
    Control.UNEVEN: "when the size is not a multiple of {}",
    Control.UNBATCHED: "without a batch dim",
    Control.WITHOUT: "when `{}` is given",
}
_LAYOUTS = {
    Trait.PERMUTED: "is transposed or permuted",
    Trait.EXPANDED: "is expanded",
    Trait.GAPS: "has gaps",
}
# The controls that test what an axis of that name varies.
_TESTED_BY = {"dtype": (Control.NARROW, Control.SINGLE), "layout": (Control.LAYOUT,)}


def listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def circumstances(cases: Sequence[CaseResult], cures: Sequence[str], neighbours: Neighbours) -> str:
    """`cures` are the controls that put all the cases right."""
    phrases = [phrase for cure in cures if (phrase := _of_cure(cure, cures, cases))]
    for confinement in neighbours.confinements(cases):
        if _adds_something(confinement, cures, cases):
            phrases.append(_of_confinement(confinement))
    phrases.sort(key=lambda phrase: phrase.startswith("when "))
    first, when, rest = " ".join(phrases[:_MOST]).partition("when ")
    return first + when + rest.replace(" when ", " and ")


def _of_cure(cure: str, cures: Sequence[str], cases: Sequence[CaseResult]) -> str:
    name, _, argument = cure.partition(":")
    if name in (Control.NARROW, Control.SINGLE):
        return _in_dtypes({case.dtype for case in cases})
    if name == Control.OFFSET:
        return "when an input has a storage offset"
    if name == Control.LAYOUT:
        return "" if Control.OFFSET in cures else f"when an input {_layout(cases)}"
    return _WHEN[Control(name)].format(argument)


def _layout(cases: Sequence[CaseResult]) -> str:
    for trait, words in _LAYOUTS.items():
        if all(trait in clues_of(case).traits for case in cases):
            return words
    return "is strided"


def _adds_something(
    confinement: Confinement, cures: Sequence[str], cases: Sequence[CaseResult]
) -> bool:
    """A control has the very same data, so it has the last word on what it tests."""
    for word, controls in _TESTED_BY.items():
        if word in confinement.axis:
            answers = {answer for each in controls for answer in conditions.answers(cases, each)}
            return not answers & {Answer.SAME, Answer.WRONG} and not set(controls) & set(cures)
    return not cures


def _of_confinement(confinement: Confinement) -> str:
    if confinement.axis == "dtype":
        return _in_dtypes(confinement.labels)
    labels = sorted(confinement.labels, key=lambda label: (len(label), label))
    return f"when {confinement.axis} is {listed(labels, 'or')}"


def _in_dtypes(names: Collection[str]) -> str:
    if set(names) == set(dtypes.FLOATING):
        return "in the floating dtypes"
    known = [dtype for dtype in dtypes.ALL if dtype in names]
    ordered = known + sorted(set(names) - set(known) - {""})
    return f"in {listed(ordered)}" if ordered else ""
