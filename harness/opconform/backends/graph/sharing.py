"""Joins several calls into one, and splits the outcome of that one again.

A shared graph is thereby run and observed exactly as a single call is.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from opconform.backends.common import reuse
from opconform.backends.graph.sketch import Sketch
from opconform.core.call import Backward, Call, TensorInput, second_name
from opconform.core.outcome import EARLIER_RESULT, Outcome, Result, Status, TensorValue
from opconform.core.signature import parse_signature

_ALLOCATING = parse_signature("shared(Tensor[] inputs) -> Tensor[]")
_WRITING = parse_signature("shared_(Tensor(a!)[] inputs) -> Tensor[]")


def sort_of(call: Call) -> tuple[object, ...]:
    """Returns what calls must have in common to share a graph: all that is done around them."""
    around = call.backward is None, call.again is None, call.changes_sizes, call.twice
    return *around, reuse.is_checked(call, ()), call.without, not call.tracked


class Joined:
    def __init__(self, sketches: Sequence[Sketch]) -> None:
        self._calls = [sketch.call for sketch in sketches]
        self._counts = [len(sketch.results) for sketch in sketches]
        self._names: list[dict[str, str]] = []  # for each call: its tensors' names, by the new ones
        inputs: list[TensorInput] = []
        again: dict[str, TensorInput] = {}
        of: list[str] = []
        tracked: list[str] = []
        results: list[int] = []
        cotangents: list[TensorInput] = []
        for position, call in enumerate(self._calls):
            call = _with_own_storages(call, position)
            new = {}
            for name, tensor in call.first_tensors():
                new[name] = f"inputs[{len(inputs)}]"
                inputs.append(tensor)
            for name, tensor in (call.again or {}).items():
                again[new[name]] = tensor
                new[second_name(name)] = second_name(new[name])
            tracked += [new[name] for name in call.tracked]
            if backward := call.backward:
                of += [new[name] for name in backward.of]
                results += [sum(self._counts[:position]) + i for i in backward.results or ()]
                for name, tensor in zip(backward.cotangent_names, backward.cotangents, strict=True):
                    new[name] = f"cotangent[{len(cotangents)}]"
                    cotangents.append(tensor)
            self._names.append({shared: own for own, shared in new.items()})
        first = self._calls[0]
        self.call = Call(
            signature=_ALLOCATING if reuse.is_checked(first, ()) else _WRITING,
            args={"inputs": inputs},
            twice=first.twice,
            backward=first.backward and Backward(tuple(of), tuple(results), "", tuple(cotangents)),
            again=again or None,
            tracked=tuple(tracked),
        )

    def outcomes(self, whole: Outcome) -> Iterator[Outcome]:
        """Yields each call's part of an outcome that has results."""
        for places, names in zip(self._places(), self._names, strict=True):
            names = names | {f"out[{place}]": f"out[{own}]" for own, place in enumerate(places)}
            yield Outcome(
                Status.RETURNED,
                results=tuple(_renamed(whole.results[place], names) for place in places),
                changed=tuple((names[n], value) for n, value in whole.changed if n in names),
                overrun=tuple(names[name] for name in whole.overrun if name in names),
                earlier=tuple(whole.earlier[place] for place in places if whole.earlier),
            )

    def _places(self) -> Iterator[list[int]]:
        """Yields the places of each call's results among those of the joined call."""
        counts = [
            len(call.backward.of) if call.backward else count
            for call, count in zip(self._calls, self._counts, strict=True)
        ]
        rounds = (0, sum(counts)) if self.call.again else (0,)
        for count, end in zip(counts, accumulate(counts), strict=True):
            yield [start + place for start in rounds for place in range(end - count, end)]


def _with_own_storages(call: Call, position: int) -> Call:
    def renamed(tensor: TensorInput) -> TensorInput:
        return tensor._replace(shared=f"{position} {tensor.shared}") if tensor.shared else tensor

    return call.with_tensors(renamed)


def _renamed(result: Result, names: dict[str, str]) -> Result:
    """Renames a result's alias. A compiler may give equal results of two calls one memory."""
    if not isinstance(result, TensorValue) or result.alias in (None, "", EARLIER_RESULT):
        return result
    return result._replace(alias=names.get(result.alias or "", ""))
