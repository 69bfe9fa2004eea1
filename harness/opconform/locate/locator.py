"""Examines each model that a script has called, and gathers the results of a run."""

import contextlib
import itertools
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from opconform.core.located import MODEL, Culprit, Examined, Located
from opconform.core.results import CaseResult, Origin, ScenarioInfo
from opconform.core.verdict import BLAMED, Verdict
from opconform.gate.baseline import Baseline
from opconform.judge.judge import Judgement
from opconform.locate import answer
from opconform.locate.accepted import Accepted
from opconform.locate.backward import Backward
from opconform.locate.calls import Pass, Plans, plans_of
from opconform.locate.examples import Example, Examples, outlined
from opconform.locate.forward import Forward
from opconform.locate.inquiry import Fault, Inquiry
from opconform.locate.progress import Progress
from opconform.locate.relay import Relay
from opconform.locate.tensors import Tensors
from opconform.report.text import count
from opconform.run.options import RunOptions
from opconform.search.false_alarms import FalseAlarms
from opconform.trace.capture.graph import Graph
from opconform.trace.specs import scenario_name


class Locator:
    def __init__(
        self, options: RunOptions, relay: Relay, baseline: Baseline | None, keep_data: bool
    ) -> None:
        self._options, self._relay, runner = options, relay, relay.runner
        self._accepted = Accepted(baseline, options, runner) if baseline else None
        self._false_alarms = FalseAlarms(options, relay.oracle.supervisor, runner.judge)
        self._maker = Examples(keep_data)
        self._seen: dict[Hashable, Example] = {}  # by the key of a fault
        self._culprits: dict[Hashable, tuple[float, Culprit]] = {}  # each with its excess
        self._examined: list[Examined] = []
        self.scenarios: list[ScenarioInfo] = []
        self.results: list[CaseResult] = []

    def close(self) -> None:
        self._false_alarms.close()

    @property
    def examples(self) -> list[Example]:
        """Returns the examples of the culprits that no baseline accepts."""
        return [each for each in self._seen.values() if not each.result.known]

    def examine(self, graphs: Sequence[Graph], folder: Path, progress: Progress) -> Located:
        """`folder` has the given tensors of the graphs, and room for the others."""
        plans = plans_of(
            [Graph("", "") if g.broken else g for g in graphs], self._options.gradients
        )
        for number, graph in enumerate(graphs):
            if graph.broken:
                self._note_broken(graph)
                continue
            progress.say(f"{graph.name}: {count(len(graph.nodes), 'call')}")
            with Tensors.given(folder, graph.variables).layer() as tensors:
                forward = Forward(graph, self._relay, tensors)
                inquiry = self._inquire(forward, plans[number, False], progress, set())
                if self._options.gradients:
                    self._gradients(forward, inquiry, plans[number, True], progress)
        ranked = sorted(self._culprits.values(), key=self._rank)
        return Located(culprits=tuple(each for _, each in ranked), examined=tuple(self._examined))

    def _rank(self, found: tuple[float, Culprit]) -> tuple[object, ...]:
        """Puts first what moves the output most. A wrong forward pass comes before any gradient."""
        excess, culprit = found
        return culprit.accepted, excess <= 1, self._examined[culprit.examined].backward, -excess

    def _gradients(self, forward: Forward, seen: Inquiry, plans: Plans, progress: Progress) -> None:
        """Leaves the faults of the forward pass to the reference, or they would be found again."""
        wrong = (f for f in seen.faults if not (f.alone and f.alone.is_slight))
        stand_ins = seen.stand_ins | {i for f in wrong for nodes in f.culprits for i in nodes}
        with contextlib.ExitStack() as stack:
            layers = [stack.enter_context(forward.tensors.layer(is_empty=True)) for _ in range(2)]
            backward = Backward(forward, *layers)
            if backward.has_gradients:
                progress.say(f"{forward.model.graph.name}: its gradients")
                self._inquire(backward, plans, progress, stand_ins)

    def _inquire(
        self, walk: Pass, plans: Plans, progress: Progress, stand_ins: set[int]
    ) -> Inquiry:
        with progress.step("running it on the reference", len(walk.model.nodes)) as advance:
            walk.survey(lambda: advance(1))
        inquiry = Inquiry(walk, progress, lambda fault: self._exemplify(walk, plans, fault))
        inquiry.run(plans, self._false_alarms, stand_ins)
        for fault in inquiry.faults:
            culprit = answer.culprit_of(inquiry, fault, self._seen[fault.key], len(self._examined))
            excess, _ = self._culprits.setdefault(fault.key, (fault.excess, culprit))
            if fault.excess > 1 >= excess:  # the first pass in which it matters stands for it
                self._culprits[fault.key] = fault.excess, culprit
        self._examined.append(answer.examined_of(inquiry))
        for index, alone in inquiry.calls.items():
            if not alone.failure:  # those have their fault's example
                info = plans[index].info
                # A call whose results are given is no part of the whole, so nothing else judges it.
                is_given = not walk.model.given.isdisjoint(walk.model.nodes[index].results)
                is_needed = index in inquiry.missing or is_given
                self._note(alone.result, info if is_needed else replace(info, origin=None))
        self._note_whole(inquiry)
        return inquiry

    def _exemplify(self, walk: Pass, plans: Plans, fault: Fault) -> None:
        if fault.key not in self._seen:
            nodes = fault.pieces[0]
            if fault.alone:
                example = self._maker.of_call(
                    walk, nodes[0], plans[walk.model.judged_as[nodes[0]]], fault.alone.result
                )
            else:
                assert fault.reading
                lead = answer.lead_of(walk.model, fault.culprits[0])
                example = self._maker.of_piece(walk, nodes, lead, fault.reading.judgement)
            result = example.result
            info = example.plan.info if example.plan else ScenarioInfo(result.scenario, "")
            result = self._note(replace(result, known=self._has_cause(fault, result)), info)
            self._seen[fault.key] = example._replace(result=result)
        fault.accepted = self._seen[fault.key].result.known

    def _has_cause(self, fault: Fault, result: CaseResult) -> bool:
        if self._accepted is None:
            return False
        if fault.alone and fault.alone.failure:
            return self._accepted.has_call(fault.alone.failure)
        return self._accepted.has_piece(result)

    def _note(self, result: CaseResult, scenario: ScenarioInfo) -> CaseResult:
        """Adds a result. One that is unsupported fails the run if its scenario has an origin."""
        if self._accepted and self._accepted.has_case(result, scenario):
            result = replace(result, known=True)
        self.scenarios.append(scenario)
        self.results.append(result)
        return result

    def _note_whole(self, inquiry: Inquiry) -> None:
        """Adds the model's own result, unless its culprits explain how it fails."""
        model, judgement = inquiry.walk.model, inquiry.whole.judgement
        ops = tuple(dict.fromkeys(model.nodes[index].step.signature.op for index in model.flow))
        if judgement.verdict in BLAMED and inquiry.left:
            judgement = inquiry.left.judgement
        if judgement.verdict is not Verdict.MATCH or not inquiry.left:
            self._note_model(model.graph, inquiry.walk.is_backward, ops, judgement)
        for reason in dict.fromkeys(_unseen(inquiry)):
            self._note_model(model.graph, False, (), Judgement(Verdict.UNSUPPORTED, reason=reason))

    def _note_broken(self, graph: Graph) -> None:
        source = answer.short_source(graph.source)
        self._examined.append(Examined(model=graph.name, source=source, reason=graph.broken))
        self._note_model(graph, False, (), Judgement(Verdict.UNSUPPORTED, reason=graph.broken))

    def _note_model(
        self, graph: Graph, backward: bool, ops: tuple[str, ...], judgement: Judgement
    ) -> None:
        stem = f"{MODEL}/{scenario_name(graph.name)}{'_backward' if backward else ''}"
        taken = {each.scenario for each in self.scenarios}
        names = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(2)))
        name = next(each for each in names if each not in taken)
        origin = Origin(module=graph.name, backward=backward)
        self._note(outlined(name, ops, judgement), ScenarioInfo(name, "", origin=origin))


def _unseen(inquiry: Inquiry) -> Iterator[str]:
    """Yields why some calls were judged neither alone nor as a part of the model."""
    walk = inquiry.walk
    for index, reason in walk.unanswered.items():
        yield f"{walk.model.nodes[index].step.signature.op}: {reason}"
        break  # the others mostly follow from it
    for node in () if walk.is_backward else walk.model.nodes:
        if node.left_out and not node.is_random:
            yield f"{node.step.signature.op}: {node.left_out}"
