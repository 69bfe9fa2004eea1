"""Works out the graph of one call, by running its steps once in eager torch."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import torch

from opconform.backends.common.base import Unsupported
from opconform.backends.torch.eager import TorchBackend, constant
from opconform.core import ids, trees
from opconform.core.call import Call, SameAs, TensorInput
from opconform.core.program import Body, Step, Value


class GraphStep(NamedTuple):
    """Holds a step whose dtypes, devices and formats are torch's own objects."""

    step: Step
    operator: Any


@dataclass(frozen=True)
class Sketch:
    """Holds all that a call's graph needs, apart from the tensors themselves."""

    call: Call
    body: Body
    steps: list[GraphStep]
    # Each argument and each step's result, without data. It ends where eager torch refuses a step.
    values: dict[str, Any]
    writes_inputs: bool

    @property
    def is_valid(self) -> bool:
        return not self.steps or self.steps[-1].step.name in self.values

    @property
    def results(self) -> list[Any]:
        """Returns the results of a valid call, without their data."""
        return trees.framework_leaves([value.within(self.values) for value in self.body.results])


def sketch_of(call: Call, torch_backend: TorchBackend) -> Sketch:
    """Raises Unsupported where the call has no graph."""
    if call.python:
        raise Unsupported(f"{call.python} is no operator, so no graph holds it")
    body = call.body or _single_step(call)
    if call.leaves:  # what is differentiated is an input, as a parameter is to a compiler
        inputs = set(map(ids.argument_of, call.leaves))
        body = body._replace(constants=tuple(n for n in body.constants if n not in inputs))
    steps = [_graph_step(step, torch_backend) for step in body.steps]
    named, held = torch_backend.arrive(call._replace(backward=None, again=None))
    versions = [each.native._version for each in held.values()]
    values = {name: trees.mapped(_without_data, value) for name, value in named.items()}
    # A model's values are dropped as soon as nothing needs them.
    last_use = {value.name: step.name for step, _ in steps for value in step.reads}
    with torch_backend.unobserved():
        for step, operator in steps:
            positional, keywords = step.signature.split(step.filled(lambda v: v.within(named)))
            try:
                named[step.name] = operator(*positional, **keywords)
            except Exception:
                break
            values[step.name] = trees.framework_mapped(_without_data, named[step.name])
            for name in {value.name for value in step.reads if last_use[value.name] == step.name}:
                del named[name]
    writes_inputs = versions != [each.native._version for each in held.values()]
    return Sketch(call, body, steps, values, writes_inputs)


def _single_step(call: Call) -> Body:
    def value(name: str, given: Any, item: int | None = None) -> Any:
        if type(given) is list:
            return [value(name, each, index) for index, each in enumerate(given)]
        return Value(name, item) if type(given) in (TensorInput, SameAs) else given

    step = Step("$result", call.signature, {n: value(n, given) for n, given in call.args.items()})
    return Body((step,), (Value(step.name),), call.weights or ())


def _graph_step(step: Step, torch_backend: TorchBackend) -> GraphStep:
    call = Call(step.signature, step.args)
    named = {name: constant(text) for name, text in torch_backend.named_values(call).items()}
    if step.args.get("device") == "meta":
        raise Unsupported("a tensor on the meta device leaves nothing to compute")
    return GraphStep(step._replace(args=step.args | named), torch_backend.operator(call))


def _without_data(value: Any) -> Any:
    if not isinstance(value, torch.Tensor):
        return value
    return torch.empty_strided(value.shape, value.stride(), dtype=value.dtype, device="meta")
