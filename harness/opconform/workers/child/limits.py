"""Applies the limits that a search puts on calls whose size nobody has chosen."""

import contextlib
import math
import resource
import sys
from collections.abc import Iterator
from pathlib import Path

from opconform.core.outcome import Outcome, Result, TensorValue


@contextlib.contextmanager
def memory_limit(allowed: int) -> Iterator[None]:
    """Makes an allocation fail once the process has grown by this many bytes. Only Linux can."""
    if sys.platform != "linux":
        yield
        return
    before = resource.getrlimit(resource.RLIMIT_DATA)
    held = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
    limit = min([held + allowed, *(each for each in before if each != resource.RLIM_INFINITY)])
    resource.setrlimit(resource.RLIMIT_DATA, (limit, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)


def without_data_above(outcome: Outcome, most_elements: int) -> Outcome:
    """Leaves out the data of each tensor with more elements. Its shape still shows."""

    def cut(tensor: TensorValue) -> TensorValue:
        return tensor._replace(data=None) if math.prod(tensor.shape) > most_elements else tensor

    def cut_result(result: Result) -> Result:
        return cut(result) if isinstance(result, TensorValue) else result

    return outcome._replace(
        results=tuple(map(cut_result, outcome.results)),
        earlier=tuple(map(cut_result, outcome.earlier)),
        changed=tuple((name, cut(tensor)) for name, tensor in outcome.changed),
        others=tuple(without_data_above(other, most_elements) for other in outcome.others),
    )
