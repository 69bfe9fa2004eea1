"""Makes an export: a test for each case, a list of what is left out, and the folder for both."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from opconform.core import ids, wire
from opconform.core.outcome import Outcome
from opconform.core.results import CaseResult
from opconform.core.verdict import Kind, Verdict
from opconform.emit.folder import OwnFolder
from opconform.emit.source import render
from opconform.emit.standalone import cases, gtest
from opconform.emit.standalone.accepted import accepted
from opconform.emit.standalone.builder import DEATHS, CaseBuilder
from opconform.emit.standalone.cases import Demands, ExportedCase
from opconform.files import writing
from opconform.reference.stored import StoredExpectation

LEFT_OUT = "NOT_EXPORTED.txt"
_OURS = ("*_test.cpp", "test_*.py", "data/*.h", "data/*.json")


class ExportBuilder(CaseBuilder):
    def exported(
        self, case: StoredExpectation, result: CaseResult, in_cpp: bool, is_known: bool
    ) -> ExportedCase | str:
        """Gives the case as a test that needs no harness, or says why there can be none.

        The test of a known failure also says how each spelling fails today.
        """
        expectation = case.expectation
        if cases.has_too_many_elements(expectation.case.call, expectation.outcome.results):
            return cases.TOO_MANY_NUMBERS
        outcomes = []
        if result.verdict is Verdict.DIVERGE or not (expectation.returned or case.refusal):
            outcomes = self._outcomes(case) if result.verdict not in DEATHS else []
        failing = next((each for each in outcomes if self._fails(case, each)), None)
        if in_cpp and failing and failing.spelling not in (outcomes[0].spelling, *result.spellings):
            return f"no test can show this: {failing.message}"
        spellings = result.spellings if in_cpp else (failing.spelling if failing else "",)
        like = outcomes[0] if outcomes else None
        test = self._build(case, [each or None for each in spellings or [""]], like, in_cpp)
        if test is None:
            return "the backend cannot write its call as source code"
        if not (is_known and failing):
            return test
        # A spelling that has no outcome of its own did as one of the others did.
        by_spelling = {outcome.spelling: outcome for outcome in outcomes}
        todays = [by_spelling.get(s, None if outcomes[1:] else like) for s in spellings or [""]]
        pinned = [today and self._accepted(case, test.demands, today) for today in todays]
        return dataclasses.replace(test, accepted=pinned)

    def accepting(
        self, case: StoredExpectation, test: ExportedCase, kinds: Iterable[Kind]
    ) -> ExportedCase:
        """Lets a failure that comes by chance differ in these kinds, and in no other."""
        demands = cases.demands_of(self._wanted(case, None, kinds), case.expectation.returned)
        return dataclasses.replace(test, accepted=[demands])

    def _outcomes(self, case: StoredExpectation) -> list[Outcome]:
        """Runs the case again, and gives each outcome that one of its spellings has."""
        call = wire.encode_call(self._runner.call(case))
        (first,) = self._runner.candidate.run(ids.spec_of(case.id), [call])
        return [first, *first.others]

    def _fails(self, case: StoredExpectation, outcome: Outcome) -> bool:
        return self._runner.judge.judge(case.expectation, outcome).verdict is Verdict.DIVERGE

    def _accepted(self, case: StoredExpectation, demands: Demands, today: Outcome) -> Demands:
        differences = self._runner.judge.judge(case.expectation, today).differences
        if not differences:
            return demands
        found = accepted(self._wanted(case, today), demands, today, differences)
        # A backend whose caller brings the outs refuses with a status, which has no class.
        has_classes = not self._runner.candidate.process.hello.needs_hints
        return found if has_classes else dataclasses.replace(found, error="")


@dataclasses.dataclass
class Omissions:
    """Holds what no test checks of one scenario."""

    op: str
    scenario: str
    cases: Counter[str] = dataclasses.field(default_factory=Counter)  # by the reason
    laws: Sequence[str] = ()


def left_out(omissions: Mapping[str, Omissions], files: Iterable[str]) -> str:
    """Writes the list of what no test checks. `omissions` go by the scenarios' ids."""
    by_reason: dict[str, Counter[str]] = defaultdict(Counter)
    laws: dict[tuple[str, str], list[str]] = defaultdict(list)
    for scenario_id, each in omissions.items():
        for reason, count in each.cases.items():
            by_reason[" ".join(reason.split())][scenario_id] += count
        for law in each.laws:
            laws[each.op, law].append(each.scenario)
    return render(
        "not_exported.txt.j2", reasons=sorted(by_reason.items()), laws=laws, files=sorted(files)
    )


def folder(files: Mapping[str, writing.Text], path: Path) -> OwnFolder:
    """Finds what is left over by the earlier export's list, so that a user's copy is left alone."""
    listed = writing.read(path / LEFT_OUT) if writing.opening(path / LEFT_OUT) else ""
    earlier = listed.rpartition("\nFiles of this export\n")[2].split()
    present = (
        each.relative_to(path).as_posix() for pattern in _OURS for each in path.glob(pattern)
    )
    left_over = {
        name: "not in this export"
        for name in sorted(present)
        if name in earlier and name not in files and writing.opening(path / name)
    }
    return OwnFolder(path, files, left_over, local=(gtest.LOCAL,))
