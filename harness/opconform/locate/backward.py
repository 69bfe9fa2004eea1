"""Does for a model's gradients what `forward` does for its values."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from opconform.cases import gradient_cases
from opconform.core import dtypes
from opconform.core.call import Backward as Gradients
from opconform.core.call import Call
from opconform.core.outcome import TensorValue
from opconform.core.program import Value
from opconform.core.verdict import Verdict
from opconform.judge.judge import Judgement
from opconform.judge.scales import NUDGE
from opconform.locate.forward import Forward, Pair, in_double, reading_of
from opconform.locate.model import Nodes, Piece
from opconform.locate.relay import Part, Stopped, fitted
from opconform.locate.rounding import Deviation, Reading, allowed_by, as_gradients, deviation
from opconform.locate.tensors import Tensors
from opconform.reference import precision

# Inputs are moved by this share, so that an element at a kink, as of a ReLU, shows what it may do.
_NUDGES = (8 * NUDGE, -8 * NUDGE)
_OWN_ERRORS_IN_A_NUDGE = 4


class Backward:
    """Holds the gradient of each value of a model, for generated cotangents of its outputs."""

    is_backward = True

    def __init__(self, forward: Forward, cotangents: Tensors, expected: Tensors) -> None:
        """`cotangents` and `expected` start empty."""
        self.model, self.relay, self.tensors = forward.model, forward.relay, forward.tensors
        self.cotangents, self._expected = cotangents, expected
        self.own: dict[Value, Deviation] = {}  # of the gradients of the whole model
        self.unanswered: dict[int, str] = {}
        self._seeds = {
            value: _seed(self.tensors.result(value), number)
            for number, value in enumerate(self.model.outputs)
            if value in self.model.learning
        }
        self._objection: Judgement | None = None

    def survey(self, on_node: Callable[[], None]) -> None:
        """Takes the cotangents back through the model on the reference, node by node."""
        for value, seed in self._seeds.items():
            self.cotangents.put(value, seed)
        for index in reversed(self.model.flow):
            try:
                self._back(Part((index,), on_candidate=False), self.tensors, self.cotangents)
            except Stopped as stop:
                self.unanswered[index] = stop.judgement.reason
            on_node()
        with self._seeded() as seeds:
            try:
                self.own = self._expect(self.model.flow, seeds, self._expected)
            except Stopped as stop:
                self._objection = stop.judgement
        if not (self.own or self._objection):
            self._objection = Judgement(Verdict.UNSUPPORTED, reason="no output has a gradient")

    @property
    def has_gradients(self) -> bool:
        return bool(self._seeds)

    @property
    def names(self) -> dict[Value, str]:
        return {v: f"the gradient of {self.model.variables[v].label}" for v in self.own}

    @contextlib.contextmanager
    def _seeded(self) -> Iterator[Tensors]:
        with self.tensors.layer(is_empty=True) as cotangents:
            for value, seed in self._seeds.items():
                cotangents.put(value, seed)
            yield cotangents

    def program(self, nodes: Nodes, cotangents: Tensors) -> tuple[Piece, dict[str, Value]]:
        """Returns the program of some nodes, and those of its inputs that have a gradient."""
        results = [value for value in self.model.results_of(nodes) if value in cotangents]
        piece = self.model.piece(nodes, results, for_gradients=True)
        learning = {n: v for n, v in piece.inputs.items() if v in self.model.learning}
        return piece, learning if results else {}

    def differentiated(self, nodes: Nodes, cotangents: Tensors, call: Call) -> Call:
        """Makes the call of `program` ask for gradients."""
        piece, learning = self.program(nodes, cotangents)
        given = tuple(map(cotangents.contiguous, piece.results))
        asked = Gradients(tuple(learning), tuple(range(len(given))), "contiguous", given)
        return call._replace(backward=asked)

    def _gradients(
        self,
        part: Part,
        tensors: Tensors,
        cotangents: Tensors,
        change: Callable[[Call], Call] = lambda call: call,
    ) -> list[tuple[Value, TensorValue]]:
        piece, learning = self.program(part.nodes, cotangents)
        if not learning:
            return []
        asking = partial(self.differentiated, part.nodes, cotangents)
        results = self.relay.ask(piece, tensors, part.on_candidate, lambda c: change(asking(c)))
        return fitted(self.model, list(learning.values()), results)

    def _back(self, part: Part, tensors: Tensors, cotangents: Tensors) -> None:
        """Adds the gradients of a part's inputs to the cotangents that they have so far."""
        for value, gradient in self._gradients(part, tensors, cotangents):
            if value in cotangents:
                total = cotangents.result(value).values() + gradient.values()
                data = total.astype(dtypes.numpy_dtype(gradient.dtype)).tobytes()
                gradient = gradient._replace(data=data)
            cotangents.put(value, gradient)

    def _expect(self, nodes: Nodes, cotangents: Tensors, into: Tensors) -> dict[Value, Deviation]:
        """Stores the reference's gradients of a piece, and returns how much of each is rounding."""
        ask = partial(self._gradients, Part(nodes, on_candidate=False), self.tensors, cotangents)
        for value, gradient in ask():
            into.put(value, gradient)
        own = {value: deviation(into.result(value), each) for value, each in ask(in_double)}
        for step in _NUDGES:
            for value, moved in ask(lambda c: precision.nudged(in_double(c), step)):  # noqa: B023
                error = deviation(into.result(value), moved).error / _OWN_ERRORS_IN_A_NUDGE
                own[value] = own[value]._replace(error=max(own[value].error, error))
        return as_gradients(own)

    def whole(self, parts: Sequence[Part], with_inner: bool = False) -> Reading:
        if self._objection:
            return Reading(self._objection)
        with self.tensors.layer() as actual, self._seeded() as cotangents:
            try:
                self.relay.forward(self.model, parts[:-1], actual)
                for part in reversed(parts):
                    self._back(part, actual, cotangents)
            except Stopped as stop:
                return Reading(stop.judgement)
            if not with_inner:
                return self._reading(self.own, self._expected, cotangents)
            inner = [v for v in cotangents.own if v in self.model.maker and v in self.cotangents]
            pairs = ((v, self.cotangents.result(v), cotangents.result(v)) for v in inner)
            return Reading(deviations={v: deviation(wanted, found) for v, wanted, found in pairs})

    def piece(self, nodes: Nodes) -> Reading:
        part = Part(nodes, on_candidate=True)
        with self.tensors.layer(is_empty=True) as wanted, self.tensors.layer() as found:
            try:
                own = self._expect(nodes, self.cotangents, wanted)
                for value, gradient in self._gradients(part, self.tensors, self.cotangents):
                    found.put(value, gradient)
            except Stopped as stop:
                return Reading(stop.judgement)
            return self._reading(own, wanted, found)

    def _reading(self, own: Mapping[Value, Deviation], wanted: Tensors, found: Tensors) -> Reading:
        def pair(value: Value) -> Pair:
            expected = wanted.result(value)
            zeros = expected._replace(data=bytes(len(expected.data or b"")))
            actual = found.result(value) if value in found.own else zeros
            return value, expected, actual, allowed_by(own[value], expected.dtype), None

        return reading_of(self.relay.runner.judge, map(pair, own))

    def culprits_in(self, nodes: Nodes, reading: Reading) -> Nodes:
        """Returns the nodes of a failing piece that its wrong gradients have come through."""
        reached, found = set(reading.wrong), []
        for index in nodes:
            if not reached.isdisjoint(self.model.nodes[index].step.reads):
                found.append(index)
                reached.update(self.model.nodes[index].makes)
        return tuple(found) or nodes


def _seed(output: TensorValue, number: int) -> TensorValue:
    """Generates an output's cotangent, as gradient cases do."""
    cotangent = gradient_cases.cotangent_for(output, "contiguous", number)
    return output._replace(data=cotangent.storage)
