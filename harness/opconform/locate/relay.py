"""Runs a model in parts, each on the candidate or on the reference, and hands the results on."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from opconform.core import dtypes, wire
from opconform.core.call import Call
from opconform.core.outcome import Outcome, Status, TensorValue
from opconform.core.program import Value
from opconform.core.results import Difference
from opconform.core.verdict import Kind, Verdict
from opconform.judge.judge import Judgement
from opconform.locate.model import PIECE, Model, Nodes, Piece
from opconform.locate.tensors import Tensors
from opconform.reference.live import LiveReference
from opconform.run.runner import Runner
from opconform.workers.host.supervisor import Supervisor

_SLOWNESS = 30  # a whole model may take so many times as long as one call
_LARGE = 128 * 2**20  # bytes of a call
_MOST_BYTES = 32 * 2**20  # that a part on the reference reads and makes


class Part(NamedTuple):
    nodes: Nodes
    on_candidate: bool


class Stopped(Exception):
    """A part gave no results that the next part could take."""

    def __init__(self, judgement: Judgement) -> None:
        self.judgement = judgement


class Relay:
    def __init__(self, runner: Runner, timeout: float | None) -> None:
        assert isinstance(runner.reference, LiveReference)
        self.runner, self.oracle = runner, runner.reference.oracle
        self._reference = Supervisor(self.oracle.supervisor.process, timeout, _SLOWNESS)
        self._candidate = Supervisor(runner.candidate.process, timeout, _SLOWNESS)

    @property
    def takes_graphs(self) -> bool:
        return self.runner.candidate.process.hello.cases_per_graph > 0

    @property
    def takes_strides(self) -> bool:
        """Tells whether the candidate is to get its inputs as the model lays them out."""
        return self.takes_graphs or "stride" not in self.runner.candidate.process.hello.blind

    @contextmanager
    def room_for(self, size: int) -> Iterator[None]:
        """Ends a compiler's worker around a large call, since it holds on to earlier weights."""
        if size > _LARGE and self.takes_graphs:
            self._candidate.restart()
            self._reference.restart()
            yield
            self._candidate.restart()
        else:
            yield

    def ask(
        self,
        piece: Piece,
        tensors: Tensors,
        on_candidate: bool = False,
        change: Callable[[Call], Call] = lambda call: call,
    ) -> list[TensorValue]:
        """Returns the results of a piece, whose call `change` may alter first. Raises Stopped."""
        is_dense = on_candidate and not self.takes_strides
        # Only the packet outlives this line, since a model's weights may be gigabytes.
        packet = wire.encode_call(
            change(piece.call(tensors.contiguous if is_dense else tensors.laid_out))
        )
        supervisor = self._candidate if on_candidate else self._reference
        with self.room_for(len(packet)):
            (outcome,) = supervisor.run(PIECE, [packet])
        if outcome.status is not Status.RETURNED:
            raise Stopped(self._judgement_on(outcome, on_candidate))
        results = [each for each in outcome.results if isinstance(each, TensorValue)]
        if any(each.data is None or each.dtype not in dtypes.KNOWN for each in results):
            raise Stopped(Judgement(Verdict.UNSUPPORTED, reason="its results cannot be read"))
        return results

    def _judgement_on(self, outcome: Outcome, on_candidate: bool) -> Judgement:
        if not on_candidate:
            return Judgement(Verdict.UNSUPPORTED, reason=f"the reference: {outcome.message}")
        judgement = self.runner.judge.settle(None, None, outcome)
        return (judgement or Judgement(Verdict.UNSUPPORTED))._replace(reason=outcome.message)

    def forward(self, model: Model, parts: Sequence[Part], tensors: Tensors) -> None:
        """Puts each part's results into `tensors`, a layer over the reference's own."""
        for nodes, on_candidate in parts:
            piece = model.piece(nodes, model.results_of(nodes))
            is_news = on_candidate or any(value in tensors.own for value in piece.inputs.values())
            if piece.results and is_news:
                results = self.ask(piece, tensors, on_candidate)
                for value, result in fitted(model, piece.results, results):
                    tensors.put(value, result)


def fitted(
    model: Model, values: Sequence[Value], results: Sequence[TensorValue]
) -> list[tuple[Value, TensorValue]]:
    """Pairs values with their results. Raises Stopped unless those have the right shapes."""
    wanted = [model.variables[value].shape for value in values]
    found = [result.shape for result in results]
    if len(wanted) != len(found):
        wrong = Difference(Kind.COUNT, "out", "count", len(wanted), len(found))
        raise Stopped(Judgement(Verdict.DIVERGE, (wrong,), "another number of results"))
    for expected, actual in zip(wanted, found, strict=True):
        if expected != actual:
            wrong = Difference(Kind.SHAPE, "out", "shape", expected, actual)
            reason = f"a result has the shape {list(actual)}, not {list(expected)}"
            raise Stopped(Judgement(Verdict.DIVERGE, (wrong,), reason))
    return list(zip(values, results, strict=True))


def parts_of(model: Model, on_reference: Collection[int], cuts: Collection[int] = ()) -> list[Part]:
    """Divides the model where the backend changes, and before each of the `cuts`."""
    return list(_parts(model, set(on_reference), set(cuts)))


def _parts(model: Model, on_reference: set[int], cuts: set[int]) -> Iterator[Part]:
    nodes: list[int] = []
    size = 0
    for index in model.flow:
        is_references = index in on_reference
        is_full = is_references and size > _MOST_BYTES
        if nodes and (is_references != (nodes[0] in on_reference) or index in cuts or is_full):
            yield Part(tuple(nodes), nodes[0] not in on_reference)
            nodes, size = [], 0
        nodes.append(index)
        weights = (value for value in model.nodes[index].step.reads if value in model.given)
        size += sum(map(model.size, (*weights, *model.computed(index))))
    if nodes:
        yield Part(tuple(nodes), nodes[0] not in on_reference)
