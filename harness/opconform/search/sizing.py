"""Finds the memory that judging a drawn call needs, so that a search's memory is bounded.

Small inputs may make a vast result, and only the reference knows which do. So it makes each call
once with little memory to spare, and sends back nothing but shapes.
"""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from opconform.cases.case import Case
from opconform.core import dtypes, trees, wire
from opconform.core.call import Call
from opconform.core.outcome import Outcome, Status, TensorValue
from opconform.workers.host.supervisor import Supervisor

MOST_ELEMENTS = 2**20  # in all of a call's results
_ALLOWED_BYTES = 128 * 2**20  # for the reference to make one call
_MOST_IF_REFUSED = 2**23  # elements that a candidate which accepts the call might make
_HELD_PER_ELEMENT = 32  # bytes: two backends' answers, the precise one and its magnitudes
_NO_MEMORY = re.compile(r"MemoryError|bad_alloc|allocate memory|out of memory|RESOURCE_EXHAUSTED")


class Declined(NamedTuple):
    """This says why no candidate is judged on a drawn call."""

    why: str
    doubts_reference: bool = False


_TOO_BIG = Declined("it is too large for a search")


def bytes_needed(cases: Sequence[Case], reference: Supervisor) -> list[int | Declined]:
    """Returns the bytes that judging each case holds, or why it cannot be judged."""
    calls = [case.call._replace(backward=None) for case in cases]
    process = reference.process
    process.limits = {"most_elements": 0, "allowed_bytes": _ALLOWED_BYTES}
    try:
        name = f"weighing {calls[0].signature.op}"  # a hang here is not the operator's second one
        outcomes = reference.run(name, list(map(wire.encode_call, calls)))
    finally:
        process.limits = {}
    return list(map(_bytes_needed, cases, outcomes))


def _bytes_needed(case: Case, outcome: Outcome) -> int | Declined:
    if _NO_MEMORY.search(outcome.message):
        return _TOO_BIG
    if outcome.status in (Status.CRASH, Status.TIMEOUT, Status.NOT_RUN):
        return Declined(
            f"the reference fails: {outcome.message.splitlines()[0]}", doubts_reference=True
        )
    if outcome.status is Status.RAISED:
        elements = _most_made(case.call)
        if elements > _MOST_IF_REFUSED:
            return _TOO_BIG
        return case.size + min(elements, MOST_ELEMENTS) * 8
    tensors = [each for each in outcome.results if isinstance(each, TensorValue)]
    if any(size < 0 for each in tensors for size in each.shape):
        return Declined("its result has a negative size", doubts_reference=True)
    if unknown := {each.dtype for each in tensors} - set(dtypes.KNOWN):
        return Declined(f"its result is of {min(unknown)}, which no spec can hold")
    elements = sum(math.prod(each.shape) for each in tensors)
    return _TOO_BIG if elements > MOST_ELEMENTS else 4 * case.size + elements * _HELD_PER_ELEMENT


def _most_made(call: Call) -> int:
    """Guesses at the result of a refused call: each element of an operand with each of another."""
    sizes = [math.prod(tensor.shape) for _, tensor in call.tensors()]
    for name, value in call.args.items():
        if call.signature.by_name[name].type == "int":
            sizes.append(math.prod(abs(each or 1) for each in trees.leaves(value)))
    return math.prod(sorted(sizes)[-2:])
