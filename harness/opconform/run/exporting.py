"""Gathers cases for an export. They run on the candidate, which shows what it can be asked."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from opconform.cases.plan import Plan
from opconform.core.batches import batches
from opconform.core.results import CaseResult
from opconform.core.verdict import COMPARED, Kind
from opconform.emit.exports import ExportBuilder, Omissions
from opconform.emit.standalone.builder import DEATHS
from opconform.emit.standalone.cases import (
    MOST_NUMBERS,
    TOO_MANY_NUMBERS,
    ExportedCase,
    ExportedScenario,
    ExportedSpec,
)
from opconform.gate.standing import Standing, Standings
from opconform.reference.stored import StoredExpectation
from opconform.run.runner import Runner
from opconform.run.selection import Selection


class LeftOut(Exception):
    """Says why a case has no test."""


class Exporter:
    """Makes the tests of one scenario at a time, and keeps only their counts."""

    def __init__(
        self, runner: Runner, selection: Selection, standings: Standings, in_cpp: bool
    ) -> None:
        self._runner, self._selection, self._standings = runner, selection, standings
        self._in_cpp, self._tests = in_cpp, ExportBuilder(runner)
        self.omissions: dict[str, Omissions] = {}  # by the scenario's id, in the specs' order
        self.exported: Counter[str] = Counter()  # cases, by operator
        self.known = 0  # exported cases that are expected to fail
        self.untested_failures = 0  # cases that fail a run, and that no test can stand for
        self.failing = 0  # exported cases that fail on the candidate, and are not expected to

    def spec(self, plans: Sequence[Plan], done: Callable[[], None]) -> ExportedSpec:
        self.omissions |= {plan.id: Omissions(plan.spec.op, plan.name) for plan in plans}
        return ExportedSpec(plans[0].spec.op, plans[0].spec.doc, self._scenarios(plans, done))

    def _scenarios(
        self, plans: Sequence[Plan], done: Callable[[], None]
    ) -> Iterator[ExportedScenario]:
        for plan in plans:
            if cases := self._cases(plan):
                has_laws = self._in_cpp and plan.checks.refusal is None
                laws = self.omissions[plan.id].laws = list(plan.checks.laws) if has_laws else []
                self.exported[plan.spec.op] += len(cases)
                self.known += sum(case.known is not None for case in cases)
                yield ExportedScenario(plan.name, plan.scenario.doc, laws, cases)
            done()

    def _cases(self, plan: Plan) -> list[ExportedCase]:
        points, candidate = self._selection.points(plan, {}), self._runner.candidate
        left_out = self.omissions[plan.id].cases
        if plan.scenario.large:
            left_out.update(TOO_MANY_NUMBERS for _ in points)
            return []
        if not all(map(candidate.has, plan.scenario.features)):
            return []  # a run has no such cases either
        found = []
        stored = self._runner.reference.expectations(plan, points)
        for batch in batches(stored, lambda case: case.size):
            for case, result in zip(batch, self._runner.compare(batch, None), strict=True):
                try:
                    found.append(self._case(case, result, plan))
                except LeftOut as reason:
                    left_out[str(reason)] += 1
        self._runner.reference.save()
        return found

    def _case(self, case: StoredExpectation, result: CaseResult, plan: Plan) -> ExportedCase:
        standing, entry, *_ = self._standings.assess(result, plan.info)
        if result.verdict not in COMPARED:
            if standing is Standing.LOST or (standing.fails and result.verdict.fails):
                self.untested_failures += 1
            raise LeftOut(f"{result.verdict}: {result.reason.strip().splitlines()[0][:160]}")
        if standing is Standing.FINE and (entry := self._standings.chance_entry(result)):
            standing = Standing.ACCEPTED
        unstable = bool(entry and (entry.unstable or entry.sporadic))
        if unstable and self._in_cpp:
            raise LeftOut("the baseline accepts that it passes or fails by chance")
        # C++ can check no law, so a test that only a law would fail is skipped there.
        fails = result.verdict.fails and not (self._in_cpp and result.kinds == (Kind.LAW,))
        known = entry if standing is Standing.ACCEPTED and (fails or unstable) else None
        test = self._tests.exported(case, result, self._in_cpp, bool(known) and not result.unstable)
        if isinstance(test, str):
            raise LeftOut(test)
        if test.size > MOST_NUMBERS:
            raise LeftOut(TOO_MANY_NUMBERS)
        if result.verdict in DEATHS or (known and known.verdict in DEATHS):
            test = replace(test, limits=self._tests.limits)
        if not known:
            self.failing += fails
            return test
        if not (test.accepted or test.limits or self._in_cpp):
            test = self._tests.accepting(case, test, known.kinds)
        reason = known.reason or f"differs from torch: {', '.join(known.kinds) or known.verdict}"
        words = f"{reason} {known.link or ''}".split()
        if known.sporadic and not (result.otherwise or result).verdict.fails:
            return replace(test, known=" ".join(words), sporadic=True, limits=self._tests.limits)
        return replace(test, known=" ".join(words), unstable=unstable)
