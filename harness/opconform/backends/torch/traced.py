"""What the backends share that trace a call before they run it."""

import logging
from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import lru_cache
from types import ModuleType
from typing import Any

from opconform.backends.common import literals, standalone
from opconform.backends.torch import host
from opconform.backends.torch.eager import TorchBackend
from opconform.core.call import Call, TensorInput
from opconform.core.script import Script


class TracedBackend(TorchBackend):
    """Hands `tracer.run` a function of the case's tensors and SymInts, and then their values."""

    tracer: ModuleType
    vjp_source = ""

    def __init__(self, options: Mapping[str, str]) -> None:
        super().__init__(options)
        logging.disable()  # torch logs a traceback for each call that it refuses to trace

    def view(self, base: Any, tensor: TensorInput) -> Any:
        """A tracer would trace the base as well, and tie the view's sizes to it."""
        return super().view(base, tensor) if self._away else host.unattached_view(base, tensor)

    def function(self, call: Call) -> Callable[[dict[str, Any]], Any]:
        self.operator(call)  # raises Unsupported where there is none
        text, leaves = self._lambda(call)
        function, keywords = _evaluated(text, self.tracer), self.keywords(call)

        def run(args: dict[str, Any]) -> Any:
            values = [args[name] if index is None else args[name][index] for name, index in leaves]
            return self.tracer.run(function, *values, **keywords)

        return run

    def keywords(self, call: Call) -> dict[str, bool]:
        return {}

    @abstractmethod
    def lacks(self, error: Exception) -> bool:
        """Whether the exception means that the call cannot be traced."""

    def script(self, call: Call) -> Script:
        text, leaves = self._lambda(call)
        values = [
            literals.argument(name, call.args[name])
            if index is None
            else literals.argument(f"{name}[{index}]", call.args[name][index])
            for name, index in leaves
        ]
        values += [f"{name}={value}" for name, value in self.keywords(call).items()]
        imports = "import numpy as np\n" + standalone.source(self.tracer)
        script = super().script(call)._replace(call=f"run({', '.join([text, *values])})")
        prelude = literals.prelude(imports, self.options)
        return script.in_python(prelude=prelude, may_reuse_results=False)

    def _lambda(self, call: Call) -> tuple[str, list[tuple[str, int | None]]]:
        """Its source, and where in the call's arguments each of its parameters is."""
        symints, tensors = call.signature.symints, dict(call.tensors())
        leaves: dict[str, tuple[str, int | None]] = {}

        def source(name: str, index: int | None, value: Any) -> str:
            if isinstance(value, list) and index is None:
                return f"[{', '.join(source(name, *item) for item in enumerate(value))}]"
            place = name if index is None else f"{name}[{index}]"
            # torch makes constants of the sizes 0 and 1, and a negative number is no size.
            if place in tensors or (name in symints and type(value) is int and value > 1):
                leaves[literals.variable(place)] = name, index
                return literals.variable(place)
            return literals.argument(place, value)

        sources = {name: source(name, None, value) for name, value in call.args.items()}
        text = f"lambda {', '.join(leaves)}: {self.call_source(call, sources)}"
        return text, list(leaves.values())


@lru_cache(maxsize=256)
def _evaluated(text: str, module: ModuleType) -> Any:
    """The same text gives the same function, so that a tracer can keep its traces."""
    return eval(text, {"torch": module.torch})
