"""Puts the answer of `opconform locate` into words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from opconform.core.located import MODEL, Culprit, Data, Effect, Examined, Gap, Located, Place
from opconform.core.results import CaseResult, Run
from opconform.core.verdict import Kind, Verdict
from opconform.diagnose.diagnosis import evidence_of, label_of
from opconform.diagnose.words import some_of
from opconform.report import text
from opconform.report.text import Row, count

_MOST_OPS = 4
_MOST_GAPS = 8
_HOW = {
    Kind.REJECTS_VALID: ("is refused", "are refused"),
    Verdict.CRASH: ("crashes", "crash"),
    Verdict.TIMEOUT: ("hangs", "hang"),
    Kind.GRADIENT: ("has a wrong gradient", "have a wrong gradient"),
    Kind.SHAPE: ("gives another shape", "give another shape"),
    Kind.DTYPE: ("gives another dtype", "give another dtype"),
    Kind.ALIAS: ("shares memory otherwise", "share memory otherwise"),
    Kind.MUTATION: ("writes otherwise to an input", "write otherwise to an input"),
}
_DATA = {
    Data.GENERATED: "Generated data shows it too, so its spec and reproducer hold none of yours.",
    Data.KEPT: "Only the real tensors show it. Its spec and reproducer hold them.",
    Data.WITHHELD: (
        "Only the real tensors show it, so it has no spec and no reproducer. "
        "--keep-data writes both, with your weights and data in them."
    ),
    Data.TOO_LARGE: "No smaller piece shows it, so the error may build up over all these calls.",
    Data.NONE: "It did not fail again as a case of its own, so it has no spec and no reproducer.",
}


class Words(NamedTuple):
    headline: str
    is_good: bool
    culprits: list[tuple[Culprit, str, list[Row]]]  # each with its sentence and its details
    passes: list[tuple[Examined, str, list[str]]]  # each with its name and what was seen
    notes: list[str]


def words(run: Run) -> Words | None:
    """Returns None unless `locate` made the run."""
    if not (located := run.located):
        return None
    writer = _Writer(run, located)
    return Words(
        headline=text.printable(writer.headline()),
        is_good=writer.is_good,
        culprits=[(each, writer.sentence(each), writer.rows(each)) for each in located.culprits],
        passes=[(each, writer.name(each), list(writer.seen(each))) for each in located.examined],
        notes=list(writer.notes()),
    )


class _Writer:
    def __init__(self, run: Run, located: Located) -> None:
        self._located, self._cases = located, {case.id: case for case in run.cases}
        self._reference, self._candidate = run.names
        if self._reference == self._candidate:
            self._reference, self._candidate = "the reference", "the candidate"
        self._news = [each for each in located.culprits if not each.accepted]
        self.is_good = False

    def headline(self) -> str:
        passes = self._located.examined
        if self._news and (first := self._news[0]).effect and first.effect.differs:
            return self.sentence(first)
        for each in passes:
            if (effect := each.left or each.whole) and effect.differs:
                return f"{self.name(each)} differs, and nothing in it explains why: {_off(effect)}."
        if self._news:
            return self.sentence(self._news[0])
        if unjudged := next((each for each in passes if each.whole is None), None):
            return f"{self.name(unjudged)} was not judged as a whole: {unjudged.reason}."
        if lacking := [each for each in passes if any(gap.is_missing for gap in each.gaps)]:
            return self._lack(lacking)
        main = max(passes, key=lambda each: (not each.backward, each.calls))
        effect = main.left or main.whole
        assert effect
        self.is_good = True
        if self._located.culprits:
            return f"Apart from what the baseline accepts, only rounding differs: {_off(effect)}."
        unseen = [case.reason for case in self._cases.values() if _is_unseen(case)]
        but = f", but not all was judged ({text.cut(unseen[0], 120)})" if unseen else ""
        where = f"in {self.name(main)}, " if len({each.model for each in passes}) > 1 else ""
        return f"Only rounding differs{but}: {where}{_off(effect)}."

    def _lack(self, passes: list[Examined]) -> str:
        gaps = [gap for each in passes for gap in each.gaps if gap.is_missing]
        absent = [gap for gap in gaps if not gap.falls_back]
        ops = list(dict.fromkeys(gap.place.op for gap in absent or gaps))
        names, many = some_of(ops, _MOST_GAPS), len(ops) > 1
        if not absent:
            return (
                f"On {self._candidate}, {names} {'fall' if many else 'falls'} back to torch's own "
                f"{'kernels' if many else 'kernel'}; in the rest, only rounding differs."
            )
        what = "backward pass" if all(each.backward for each in passes) else "model"
        verb, whose = ("are", "their") if many else ("is", "its")
        return (
            f"The {what} cannot run on {self._candidate}, where {names} {verb} missing; with "
            f"{self._reference} in {whose} place, only rounding differs."
        )

    def sentence(self, culprit: Culprit) -> str:
        first, many = culprit.steps[0], len(culprit.ops) > 1
        label = label_of(self._cases[culprit.case])
        if self._located.examined[culprit.examined].backward and label is Kind.VALUE:
            label = Kind.GRADIENT
        verb = _HOW.get(label, ("is wrong", "are wrong"))[many]
        subject = f"{some_of(culprit.ops, _MOST_OPS)} {verb}"
        if not culprit.is_alone:
            subject += " together" if many else " as the model has it, though not alone,"
        others = len(culprit.modules) - 1
        more = f" and in {count(others, 'more place')}" if others else ""
        consequence = _consequence(culprit.effect, self._located.examined[culprit.examined].whole)
        return text.printable(f"{subject} in {_at(first)}{more}{consequence}.")

    def rows(self, culprit: Culprit) -> list[Row]:
        rows: list[Row] = []
        for place in sorted(culprit.steps, key=lambda each: each.depth):
            code = f"\n  {place.code}" if place.code else ""
            rows.append(("" if rows else "calls", f"{place.op} in {_at(place)}{code}"))
        if len(culprit.modules) > 1:
            rows.append(("also in", some_of(list(dict.fromkeys(culprit.modules[1:])), 3)))
        evidence = evidence_of(self._cases[culprit.case])
        shown = [each for each in evidence.differences if each.fact != "call"]
        rows += [("differs", text.difference(each)) for each in shown]
        if not shown:  # it was refused, crashed or hung
            rows.append(("fails", text.cut(evidence.candidate, 300)))
        if culprit.stage:
            rows.append(("stage", culprit.stage))
        if culprit.accepted:
            return [*rows, ("baseline", "It accepts this cause.")]
        return [*rows, ("data", _DATA[Data(culprit.data)])]

    def name(self, examined: Examined) -> str:
        alike = [e for e in self._located.examined if e.model == examined.model and not e.backward]
        earlier = self._located.examined[: _position(examined, self._located.examined) + 1]
        number = sum(e.model == examined.model and not e.backward for e in earlier)
        name = f"{examined.model} (call {number})" if len(alike) > 1 else examined.model
        return text.printable(f"The backward pass of {name}" if examined.backward else name)

    def seen(self, examined: Examined) -> Iterator[str]:
        """Yields what each step found in one pass."""
        whole, left = examined.whole, examined.left
        if examined.not_exported and not examined.backward:
            yield (
                f"torch.export cannot export it ({examined.not_exported}). What follows is about "
                "the calls that it made on this input, with each branch as it was taken."
            )
        if whole is None:
            yield f"It was not judged as a whole: {examined.reason}."
        else:
            how = "differs by more than rounding" if whole.differs else "differs only by rounding"
            is_helped = any(gap.is_missing for gap in examined.gaps)
            setting = f"With {self._reference} for what is missing," if is_helped else "As a whole"
            yield f"{setting} it {'fails' if whole.failure else how}: {_off(whole)}."
        for place in examined.tipped[:3]:
            yield (
                f"Rounding tips a close decision of {place.op} in {_at(place)}, so "
                f"{self._candidate} was given that of {self._reference}."
            )
        if whole and left:
            yield f"With {self._reference} in the culprits' place, {_gone(whole, left)}."
        if examined.calls:
            yield f"Calls judged alone: {examined.judged:,} of {examined.calls:,}."
        alike: dict[tuple[bool, str], list[Gap]] = defaultdict(list)
        for gap in sorted(examined.gaps, key=lambda gap: not gap.is_missing):
            alike[gap.is_missing, gap.reason].append(gap)
        groups = list(alike.values())
        yield from map(_gaps, groups[:_MOST_GAPS])
        if rest := sum(map(len, groups[_MOST_GAPS:])):
            yield f"The same goes for {count(rest, 'more operator')}."
        if examined.dropouts and not examined.backward:
            yield f"Dropout was switched off in {count(examined.dropouts, 'call')}."

    def notes(self) -> Iterator[str]:
        if failure := self._located.script_failure:
            yield f"The script {failure}, so it may have more models than these."
        if calls := self._located.passed_over:
            yield f"These stand for {count(calls, 'later call')} that the script made."


def _is_unseen(case: CaseResult) -> bool:
    return case.verdict is Verdict.UNSUPPORTED and case.spec == MODEL and not case.known


def _position(examined: Examined, among: Sequence[Examined]) -> int:
    return next(index for index, each in enumerate(among) if each is examined)


def _at(place: Place) -> str:
    return f"{place.module} ({place.source})" if place.source else place.module


def _gaps(gaps: list[Gap]) -> str:
    """Describes the operators that were not judged alone for one reason."""
    first, ops = gaps[0], some_of([gap.place.op for gap in gaps], _MOST_GAPS)
    state = "Missing" if first.is_missing else "Not judged alone"
    calls = f"{count(sum(gap.calls for gap in gaps), 'call')}, first in {first.place.module}"
    return f"{state}: {ops} ({calls}): {first.reason.removesuffix('.')}."


def _output(effect: Effect) -> str:
    return "the output" if effect.output in ("", "output") else effect.output


def _off(effect: Effect) -> str:
    if effect.failure:
        return effect.failure
    if effect.error is None:
        return f"{_output(effect)} has a NaN or an infinity"
    if not effect.error:
        return f"{_output(effect)} is the very same"
    return (
        f"{_output(effect)} is off by up to {effect.error:g}, where its largest element is about "
        f"{effect.largest:g} and rounding explains {effect.rounding:g}"
    )


def _consequence(effect: Effect | None, whole: Effect | None) -> str:
    if effect is None:
        is_right = whole and not whole.differs and not whole.failure
        output = ", and the output differs only by rounding" if is_right else ""
        return f", but only in the last digits{output}"
    if effect.failure and not effect.differs:
        return f", though its effect could not be measured ({effect.failure})"
    if effect.failure:
        return f", so the model does not run: {effect.failure}"
    if effect.error is None:
        return f", which puts a NaN or an infinity into {_output(effect)}"
    moves = f"moves {_output(effect)} by up to {effect.error:g}"
    if effect.differs:
        return f", which {moves} where rounding explains {effect.rounding:g}"
    return f", though the output hides it: it {moves if effect.error else 'changes nothing there'}"


def _gone(whole: Effect, left: Effect) -> str:
    if left.failure:
        return f"it {'still fails' if left.differs else 'could not be run'}: {left.failure}"
    rest = f"an error is left: {_off(left)}" if left.differs else "only rounding is left"
    if not (whole.error and left.error is not None and whole.output == left.output):
        return rest
    return f"{text.percent(max(0.0, 1 - left.error / whole.error))} of the error goes, and {rest}"
