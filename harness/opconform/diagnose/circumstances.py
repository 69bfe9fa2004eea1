"""Says when a finding's cases fail, as far as controls or the run's other cases bear it out."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from opconform.core import dtypes, ids
from opconform.core.clues import Answer, Control, Trait, split_control
from opconform.core.results import CaseResult
from opconform.core.verdict import Kind
from opconform.diagnose import conditions
from opconform.diagnose.diagnosis import all_have, clues_of, label_of
from opconform.diagnose.features import Form, Sort, in_words
from opconform.diagnose.neighbours import Neighbours
from opconform.diagnose.title import Title
from opconform.diagnose.words import in_natural_order, joined, listed

_MOST_CIRCUMSTANCES = 3
_FEW = 0.25  # of the calls that a condition covers; if fewer fail, it is not the whole story
_RARE = 0.1
_WIDENING = (Control.NARROW, Control.SINGLE)
_PHRASES: dict[str, str] = {
    Control.ZERO_DIM: "on 0-d tensors",
    Control.EMPTY: "on empty tensors",
    Control.NOT_FINITE: "for NaN or infinities",
    Control.UNBATCHED: "without a batch dim",
}
_CLAUSES: dict[str, str] = {  # each follows "when"
    Control.RESIZED_OUT: "`out` must be resized",
    Control.MIXED: "operands differ in dtype",
    Control.COMPLEX_NUMBER: "a Python number is complex",
    Control.COMPLEX_DTYPE: "`dtype` is complex",
    Control.BOOL_NUMBER: "a Python number is a bool",
    Control.WIDER_NUMBER: "a Python number promotes the tensor's dtype",
    Control.INT_NUMBER: "a Python int meets a floating tensor",
    Control.INT_AND_FLOAT: "one Python number is an int and another is a float",
    Control.BOOL_ARGUMENT: "`{}` is a bool",
    Control.NO_DIM: "`{}` is None",
    Control.CAST_FIRST: "`dtype` is not that of the input",
    Control.BROADCAST: "operands are broadcast",
    Control.OFFSET: "an input has a storage offset",
    Control.OUT_LAYOUT: "`out` is not contiguous",
    Control.COTANGENT: "the cotangent is expanded or strided",
    Control.TRACKED: "an input requires a gradient",
    Control.SAME_TENSOR: "inputs share memory",
    Control.NEGATIVE_DIM: "a dim is negative",
    Control.UNEVEN: "the size is not a multiple of {}",
    Control.WITHOUT: "`{}` is given",
}
_LAYOUTS = {
    Trait.CHANNELS_LAST: "is channels-last",
    Trait.PERMUTED: "is transposed or permuted",
    Trait.EXPANDED: "is expanded",
    Trait.GAPS: "has gaps",
}
# These controls test what an axis with that word in its name varies.
_TESTED_BY = {"dtype": _WIDENING, "layout": (Control.LAYOUT,)}


class Circumstances:
    def __init__(self, cases: Sequence[CaseResult], neighbours: Neighbours) -> None:
        self._cases, self._neighbours = cases, neighbours

    @cached_property
    def cures(self) -> tuple[str, ...]:
        """Returns the controls that put all the cases right, the most telling first."""
        return tuple(filter(self._is_telling, conditions.confirmed(self._cases)))

    def _is_telling(self, cure: str) -> bool:
        """Leaving an argument out also cures a failure that needs a rare value of it."""
        control, argument = split_control(cure)
        if control != Control.WITHOUT:
            return True
        return self._neighbours.share_of(self._cases, [Form(Sort.OPTION, argument)]) >= _FEW

    @cached_property
    def forms(self) -> list[Form]:
        """Without `out`, an element that is left unwritten may be right by luck."""
        is_explained = self.cures or self._is_empty or all_have(self._cases, Trait.UNWRITTEN)
        return [] if is_explained else self._neighbours.failing_forms(self._cases)

    @cached_property
    def when(self) -> str:
        """Names the few most telling conditions."""
        phrases = list(filter(None, self._phrases()))[:_MOST_CIRCUMSTANCES]
        clauses = list(self._clauses())[: _MOST_CIRCUMSTANCES - len(phrases)]
        return joined(*phrases, f"when {' and '.join(clauses)}" if clauses else "")

    @property
    def broadly(self) -> str:
        """Names the conditions that operators may share, for a habit of the whole backend."""
        in_dtypes = _in_dtypes(self._neighbours.failing_dtypes(self._cases))
        tested = self._clauses() if self.cures else self._of_traits()
        clause = next(tested, "")
        return joined(in_dtypes, self._on_empty, clause and f"when {clause}")

    @property
    def is_vague(self) -> bool:
        """Tells whether only dtypes are known, though most calls in those dtypes do not fail."""
        is_by_dtype = self.when in ("", self._of_dtypes)
        return is_by_dtype and self._neighbours.share_of(self._cases) < _FEW

    @property
    def has_exceptions(self) -> bool:
        """Tells whether an argument is blamed, though calls that keep it work in other dtypes."""
        if not any(split_control(cure)[0] == Control.WITHOUT for cure in self.cures):
            return False
        others = {*_WIDENING, Control.INT_NUMBER} - set(self.cures)
        return any(conditions.answers(self._cases, each)[Answer.RIGHT] for each in others)

    @property
    def partly_in_single(self) -> str:
        """Names float32 if all the cases are in it, and some of them are right in float64."""
        is_single = all(case.dtype == "float32" for case in self._cases)
        some_are_cured = conditions.answers(self._cases, Control.SINGLE)[Answer.RIGHT]
        return _in_dtypes(["float32"]) if is_single and some_are_cured else ""

    @property
    def spares_other_dtypes(self) -> bool:
        """Tells whether no condition is known, though many calls in other dtypes match."""
        own = {case.dtype for case in self._cases}
        return not self.when and self._neighbours.has_matches_outside(own)

    @property
    def is_rare(self) -> bool:
        return self._neighbours.share_of(self._cases) < _RARE

    def hinted(self, title: Title) -> Title:
        """Adds where to look, for when no condition is known. That tells only what was seen."""
        written = (case for case in self._cases if not self._neighbours.is_drawn(case))
        counts = Counter(ids.name_of(case.id) for case in written).most_common(1)
        scenario = next((name for name, n in counts if 2 * n > len(self._cases)), "")
        options = [] if scenario else self._shared_options()
        hint = self.seen(*options, with_dtypes=False)
        return title._replace(hint=hint, scenario=scenario, needs_example=True)

    def seen(self, *options: str, with_dtypes: bool = True) -> str:
        """Names the dtypes, the modes and the Python numbers that all the cases happen to have."""
        in_dtypes = self._shared_dtypes if with_dtypes else ""
        given = [f"`{each}`" for each in (*self._shared_modes(), *options)]
        if Control.COMPLEX_NUMBER not in self.cures:
            names = set.intersection(*(set(clues_of(c).complex_numbers) for c in self._cases))
            given += [f"a complex `{name}`" for name in sorted(names)]
        if not (options or self.forms or self._overload):
            numbers = self._neighbours.features.of_sort(self._cases, Sort.NUMBER)
            given += [words.removeprefix("with ") for words in in_words(numbers)]
        with_given = f"with {listed(given[:_MOST_CIRCUMSTANCES])}" if given else ""
        return joined("seen", in_dtypes, with_given) if in_dtypes or given else ""

    def _shared_modes(self) -> Iterator[str]:
        """Yields each mode that every case gives, with its word if that is always the same."""
        modes = [dict(mode.split("=", 1) for mode in clues_of(case).modes) for case in self._cases]
        for name in modes[0]:
            words = {each.get(name) for each in modes}
            if None not in words and Control.NO_DIM.of(name) not in self.cures:
                yield f"{name}={modes[0][name]}" if len(words) == 1 else name

    @property
    def _shared_dtypes(self) -> str:
        """Most scenarios are in float32 or int64 alone, so those two say nothing."""
        names = {case.dtype for case in self._cases}
        is_telling = len(names) < min(len(self._cases), 3) and not names & {"float32", "int64"}
        is_unsaid = not self._of_dtypes and self._is_open("dtype")
        return _in_dtypes(names) if is_telling and is_unsaid else ""

    def _shared_options(self) -> list[str]:
        """Lists the arguments that every case gives, and without which it has another answer."""
        return [
            split_control(name)[1]
            for name in conditions.controls_of(self._cases)
            if split_control(name)[0] == Control.WITHOUT
            and not conditions.answers(self._cases, name).keys() & {None, Answer.SAME}
        ]

    def _phrases(self) -> Iterator[str]:
        yield self._of_dtypes
        has_axis = all_have(self._cases, Trait.DIM_ARGUMENT)
        phrases = _PHRASES | ({Control.ZERO_DIM: "for an axis of a 0-d tensor"} if has_axis else {})
        yield from (phrases[cure] for cure in self.cures if cure in phrases)
        yield self._on_empty
        yield from in_words(self.forms)
        yield self._overload and f"in the overload `{self._overload}`"

    @cached_property
    def _overload(self) -> str:
        """An argument may fail in one overload, and work in the others."""
        options = (name for c, name in map(split_control, self.cures) if c == Control.WITHOUT)
        found = (
            self._neighbours.failing_overload(self._cases, Form(Sort.OPTION, n)) for n in options
        )
        return next(found, "")

    def _clauses(self) -> Iterator[str]:
        if conditions.need_either(self._cases):
            yield "operands differ in dtype or are broadcast"
        if self._is_empty and not self._on_empty:
            yield "an input is empty and the result is not"
        for control, argument in map(split_control, self.cures):
            if control in _CLAUSES:
                yield _CLAUSES[control].format(argument)
            elif control == Control.LAYOUT and Control.OFFSET not in self.cures:
                layouts = (
                    words for trait, words in _LAYOUTS.items() if all_have(self._cases, trait)
                )
                yield f"an input {next(layouts, 'is strided')}"
        yield from self._of_traits()
        for axis, labels in self._confinements.items():
            if axis != "dtype":
                yield f"{axis} is {listed(in_natural_order(labels), 'or')}"

    @cached_property
    def _of_dtypes(self) -> str:
        names = {case.dtype for case in self._cases}
        is_integral = len(names) > 1 and names <= set(dtypes.INTEGER)
        in_integers = is_integral and self._neighbours.has_matches_outside(dtypes.INTEGER)
        return (
            self.with_complex
            or _in_dtypes(self._dtypes)
            or ("in integer dtypes" if in_integers else "")
        )

    @property
    def with_complex(self) -> str:
        """A case is filed under the dtype of its first operand, but any may be the complex one."""
        has_one = (set(clues_of(case).dtypes) & set(dtypes.COMPLEX) for case in self._cases)
        is_needed = all(has_one) and self._neighbours.has_matches_outside(dtypes.COMPLEX)
        return "with a complex operand" if is_needed and Control.SINGLE not in self.cures else ""

    @cached_property
    def _dtypes(self) -> Collection[str]:
        if set(_WIDENING) & set(self.cures):
            return {case.dtype for case in self._cases}
        if not self._is_open("dtype"):
            return ()
        return self._confinements.get("dtype") or self._neighbours.failing_dtypes(self._cases)

    @property
    def _on_empty(self) -> str:
        is_all_to_say = self._is_empty and label_of(self._cases[0]) is not Kind.VALUE
        return _PHRASES[Control.EMPTY] if is_all_to_say else ""

    @property
    def _is_empty(self) -> bool:
        """Few cases are empty, so it is no accident if only those fail."""
        is_untested = not any(Control.EMPTY in clues_of(case).controls for case in self._cases)
        return is_untested and all_have(self._cases, Trait.EMPTY)

    def _of_traits(self) -> Iterator[str]:
        if all_have(self._cases, Trait.OUT_CAST):
            operands = {dtype for case in self._cases for dtype in clues_of(case).dtypes}
            sort = "integer " if operands <= set(dtypes.INTEGER) else ""
            yield f"`out` has another dtype than the {sort}inputs"

    @cached_property
    def _confinements(self) -> dict[str, set[str]]:
        found = self._neighbours.confinements(self._cases)
        return {axis: labels for axis, labels in found.items() if self._is_open(axis)}

    def _is_open(self, axis: str) -> bool:
        """Tells whether to name an axis. A control, with the same data, overrules a neighbour."""
        for word, controls in _TESTED_BY.items():
            if word in axis:
                answers = {a for each in controls for a in conditions.answers(self._cases, each)}
                is_refuted = answers & {Answer.SAME, Answer.WRONG}
                return not is_refuted and not set(controls) & set(self.cures)
        is_special = all(clues_of(case).special for case in self._cases)
        is_said = self._is_empty or (is_special and ("value" in axis or "scalar" in axis))
        return not (self.cures or is_said)


def _in_dtypes(names: Collection[str]) -> str:
    if set(names) == set(dtypes.FLOATING):
        return "in the floating dtypes"
    ordered = dtypes.in_order(filter(None, names))
    return f"in {listed(ordered)}" if ordered else ""
