"""Runs torch's tracer. Values come from a graph with symbolic sizes, and shapes from symbols."""

import math
import re
from typing import Any

import torch
from torch._subclasses import fake_tensor
from torch.fx.experimental.symbolic_shapes import GuardOnDataDependentSymNode
from torch.utils._pytree import tree_leaves

from opconform.backends.common.direct import Held
from opconform.backends.torch import symbolic_run
from opconform.backends.torch.traced import TracedBackend
from opconform.core.call import Call
from opconform.core.outcome import Outcome, Result, TensorValue
from opconform.core.script import Script

_UNTRACEABLE = (
    NotImplementedError,
    GuardOnDataDependentSymNode,
    fake_tensor.DataDependentOutputException,
    fake_tensor.DynamicOutputShapeException,
    fake_tensor.UnsupportedFakeTensorException,
    fake_tensor.UnsupportedOperatorException,
)
_NEEDS_NUMBERS = re.compile(
    "with symbolic sizes|only concrete integers|modify sizes for customized tensor"
    "|get value out of a tracing tensor|its data is not allocated yet"
)
_FROM_TRACE = ("dtype", "shape", "strides", "offset")

# The first trace imports hundreds of modules. Made before the fork, it serves every worker.
symbolic_run.run(torch.neg, torch.ones(2))


class SymbolicBackend(TracedBackend):
    OPTIONS = ()
    tracer = symbolic_run
    may_reuse_results = False  # torch's own kernels make them
    timeout = 120.0  # a result of hundreds of views takes SymPy long

    def keywords(self, call: Call) -> dict[str, bool]:
        # An operator that returns SymInts has no cause to guard: `int(size)` is a frozen size too.
        return {"guarded": False} if call.signature.returns.startswith("SymInt") else {}

    def lacks(self, error: Exception) -> bool:
        return isinstance(error, _UNTRACEABLE) or bool(_NEEDS_NUMBERS.search(str(error)))

    def observe(self, returned: Any, held: dict[str, Held], earlier: Any = None) -> Outcome:
        outcome = super().observe(returned, held, earlier)
        with self.unobserved():
            results = tuple(map(self._as_traced, outcome.results, tree_leaves(returned)))
        return outcome._replace(results=results)

    def _as_traced(self, result: Result, native: Any) -> Result:
        if not isinstance(result, TensorValue):
            return result
        traced = self.describe(native.traced)
        fits = traced.dtype == result.dtype and math.prod(traced.shape) == math.prod(result.shape)
        return traced._replace(
            data=result.data if fits else None, device=result.device, alias=result.alias
        )

    def script(self, call: Call) -> Script:
        script = super().script(call)
        probes = script.python.probes
        traced = {
            name: f'lambda x: ({getattr(probes, name)})(getattr(x, "traced", x))'
            for name in _FROM_TRACE
        }
        return script.with_probes(**traced)
