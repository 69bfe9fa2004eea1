"""Holds the base of the backends that trace a call before they run it."""

import logging
from abc import abstractmethod
from collections.abc import Mapping
from functools import lru_cache
from types import ModuleType
from typing import Any

from opconform.backends.common import literals, scripts
from opconform.backends.common.direct import Function
from opconform.backends.torch import host
from opconform.backends.torch.eager import TorchBackend
from opconform.core import trees
from opconform.core.call import Call, SameAs, TensorInput
from opconform.core.script import Script


class TracedBackend(TorchBackend):
    """Hands `tracer.run` a function of the case's tensors and SymInts, and then their values."""

    tracer: ModuleType
    vjp_source = ""

    def __init__(self, options: Mapping[str, str]) -> None:
        super().__init__(options)
        logging.disable()  # torch logs a traceback for each call that it refuses to trace

    def view(self, base: Any, tensor: TensorInput) -> Any:
        """Makes a view with no base, which a tracer would trace too and tie the sizes to."""
        return (
            super().view(base, tensor) if self._accelerator else host.unattached_view(base, tensor)
        )

    def function(self, call: Call) -> Function:
        self.operator(call)  # raises Unsupported where there is none
        inputs, keywords = _traced_inputs(call), self.keywords(call)
        function = _evaluated(self._lambda(call, inputs), self.tracer)

        def run(args: dict[str, Any]) -> Any:
            values = dict(pair for each in args.items() for pair in trees.named_leaves(*each))
            return self.tracer.run(function, *[values[name] for name in inputs], **keywords)

        return run

    def keywords(self, call: Call) -> dict[str, bool]:
        return {}

    @abstractmethod
    def lacks(self, error: Exception) -> bool:
        """Says whether an exception means that the call cannot be traced."""

    def script(self, call: Call) -> Script:
        inputs = _traced_inputs(call)
        text = self._lambda(call, inputs)
        values = [literals.argument(name, value) for name, value in inputs.items()]
        values += [f"{name}={value}" for name, value in self.keywords(call).items()]
        imports = "import numpy as np\n" + scripts.standalone_source(self.tracer)
        script = super().script(call)._replace(call=f"run({', '.join([text, *values])})")
        prelude = literals.prelude(imports, self.options)
        return script.in_python(prelude=prelude, may_reuse_results=False)

    def _lambda(self, call: Call, inputs: dict[str, Any]) -> str:
        """Returns the source of a function that takes `inputs` and makes the call."""

        def as_variable(name: str, value: Any) -> Any:
            return SameAs(name) if name in inputs else value

        sources = {
            name: literals.argument(name, trees.mapped_by_name(as_variable, name, value))
            for name, value in call.args.items()
        }
        parameters = ", ".join(map(literals.variable, inputs))
        return f"lambda {parameters}: {self.call_source(call, sources)}"


def _traced_inputs(call: Call) -> dict[str, Any]:
    """Returns the tensors and the sizes that a trace takes as inputs, by their names."""
    symints = call.signature.symints
    return {
        name: value
        for argument, tree in call.args.items()
        for name, value in trees.named_leaves(argument, tree)
        # torch makes constants of the sizes 0 and 1, and a negative number is no size.
        if type(value) is TensorInput or (argument in symints and type(value) is int and value > 1)
    }


@lru_cache(maxsize=256)
def _evaluated(text: str, module: ModuleType) -> Any:
    """Returns the same function for the same text, so that a tracer can keep its traces."""
    return eval(text, {"torch": module.torch})
