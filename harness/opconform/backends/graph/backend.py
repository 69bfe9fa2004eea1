"""Runs calls on a module that has `compile_graph`, alone or many in one graph."""

import inspect
from collections.abc import Mapping, Sequence
from functools import partial
from types import ModuleType
from typing import Any

from opconform.backends.common import literals
from opconform.backends.common.base import Failed, Together, Unsupported
from opconform.backends.common.errors import describe_error
from opconform.backends.graph import source
from opconform.backends.graph.building import Member
from opconform.backends.graph.compiled import Compiled, Functions
from opconform.backends.graph.sharing import Joined, sort_of
from opconform.backends.graph.sketch import Sketch, sketch_of
from opconform.backends.own.module import IS_ADAPTERS_FAULT, UserModule, is_adapters_fault
from opconform.backends.torch import source as torch_source
from opconform.backends.torch.device import lacks_kernel
from opconform.backends.torch.eager import TorchBackend
from opconform.backends.torch.host import unattached_view
from opconform.core import ids, trees
from opconform.core.call import Call, TensorInput
from opconform.core.outcome import Outcome, Status
from opconform.core.program import DYNAMIC_SHAPES
from opconform.core.script import Script
from opconform.errors import suggest

# What a module may lack, with the kind of difference that it then cannot show.
_FEATURES = {
    "strides": "stride",
    "views": "alias",
    "in_place": "mutation",
    "numbers": "",
    "gradients": "",
}
_USUAL_TIMEOUT = 120.0
_USUAL_CASES = 64


class GraphBackend(TorchBackend):
    def __init__(
        self, module: ModuleType, target: str, options: Mapping[str, str], is_bundled: bool = False
    ) -> None:
        self._module: Any = module
        self._user = UserModule(module, target, options, ours=self.OPTIONS)
        self._is_bundled = is_bundled
        super().__init__({"device": str(getattr(module, "DEVICE", "cpu")), **options}, module)
        if not callable(module.compile_graph):
            raise ValueError(f"{target}: compile_graph is not a function")
        self._lacks = _names(module, "LACKS")
        for name in self._lacks:
            if name not in _FEATURES:
                raise ValueError(f'LACKS has the unknown "{name}"{suggest(name, _FEATURES)}')
        self.stages = _names(module, "STAGES")
        if self.stages[1:] and "without" not in inspect.signature(module.compile_graph).parameters:
            raise ValueError(
                'the module has STAGES, so compile_graph needs the parameter "without"'
            )
        hidden = filter(None, map(_FEATURES.get, self._lacks))
        self.blind = tuple(dict.fromkeys((*self.blind, *hidden)))
        self.vjp_source = "" if "gradients" in self._lacks else self.vjp_source
        self.version = self._user.version or self.version
        self.timeout = float(getattr(module, "TIMEOUT", _USUAL_TIMEOUT))
        self.cases_per_graph = max(int(getattr(module, "CASES_PER_GRAPH", _USUAL_CASES)), 1)
        self._is_dynamic = bool(getattr(module, "DYNAMIC", False))

    def versions(self) -> dict[str, str]:
        own = self._module.VERSIONS if self._is_bundled else self._user.versions()
        return super().versions() | own

    def has(self, requirement: str) -> bool:
        return self._is_dynamic if requirement == DYNAMIC_SHAPES else super().has(requirement)

    def lacks(self, error: Exception) -> bool:
        return lacks_kernel(error)

    def is_fault(self, error: Exception) -> bool:
        # A bundled compiler that writes code with an unknown name in it has a bug of its own.
        return not self._is_bundled and is_adapters_fault(error)

    def view(self, base: Any, tensor: TensorInput) -> Any:
        """Makes a view with no base, which a tracer would trace too and tie the sizes to."""
        if self._accelerator or tensor.shared:
            return super().view(base, tensor)
        return unattached_view(base, tensor)

    def run(self, call: Call) -> Outcome:
        sketch = self._sketch(call)
        functions = self._functions([sketch])

        def function(args: dict[str, Any]) -> Any:
            named = dict(pair for each in args.items() for pair in trees.named_leaves(*each))
            return functions.results([named[name] for name, _ in sketch.call.first_tensors()])[0]

        return self._noted(self.run_function(function, sketch.call), functions.members(0))

    def run_together(self, calls: Sequence[Call]) -> Together:
        together = Together({}, [])
        groups: dict[tuple[object, ...], dict[int, Sketch]] = {}
        for index, call in enumerate(calls):
            # What is left out here goes alone, and is there refused or found unsupported.
            try:
                sketch = self._sketch(call)
            except Exception:
                continue
            if sketch.is_valid and (self.vjp_source or not call.leaves):
                groups.setdefault(sort_of(sketch.call), {})[index] = sketch
        for group in groups.values():
            if len(group) == 1:
                continue
            sketches, places = list(group.values()), list(group)
            functions = self._functions(sketches)
            outcomes = self._shared(sketches, functions)
            if isinstance(outcomes, Outcome):
                named = functions.suspect
                suspect = None if named is None else places[named]
                together.failed.append(Failed(places, outcomes, suspect))
            else:
                together.outcomes.update(zip(group, outcomes, strict=True))
        return together

    def _shared(self, sketches: list[Sketch], functions: Functions) -> list[Outcome] | Outcome:
        """Returns each call's outcome, or else how their graph failed."""
        joined = Joined(sketches)
        differentiated = {ids.position_of(n) for n in getattr(joined.call.backward, "of", ())}

        def function(args: dict[str, Any]) -> Any:
            # The plain forward call that precedes each gradient then needs no compile of its own.
            tensors = [
                each.detach().requires_grad_()
                if place in differentiated and not each.requires_grad
                else each
                for place, each in enumerate(args["inputs"])
            ]
            results = functions.results(tensors)
            if differentiated and not all(map(_has_gradient, sketches, results)):
                raise Unsupported("no result has a gradient")
            return results

        try:
            whole = self.run_function(function, joined.call)
            if whole.status is not Status.RETURNED:
                return whole
            parts = enumerate(joined.outcomes(whole))
            return [self._noted(part, functions.members(position)) for position, part in parts]
        except Exception as error:
            status = Status.UNSUPPORTED if isinstance(error, Unsupported) else Status.ERROR
            return Outcome(status, message=describe_error(error))

    def _noted(self, outcome: Outcome, members: list[Member]) -> Outcome:
        """Adds to an outcome what the module has said of its case."""
        if outcome.status is not Status.RETURNED:
            return outcome
        if error := next((member.error for member in members if member.error), None):
            return self.refusal(error)
        fell_back = dict.fromkeys(name for member in members for name in member.fell_back)
        return outcome._replace(fell_back=tuple(fell_back))

    def _functions(self, sketches: list[Sketch]) -> Functions:
        call = sketches[0].call
        compile_graph = self._module.compile_graph
        if call.without:
            compile_graph = partial(compile_graph, without=call.without)
        first = Compiled(sketches, compile_graph)
        if self._is_dynamic or not call.changes_sizes:
            return Functions(first, first, [])
        seconds = [sketch_of(sketch.call.second_call(), self) for sketch in sketches]
        layouts = [(t.shape, t.strides) for each in sketches for _, t in each.call.first_tensors()]
        return Functions(first, Compiled(seconds, compile_graph), layouts)

    def _sketch(self, call: Call) -> Sketch:
        """Raises Unsupported if the call needs something that the module lacks."""
        sketch = sketch_of(call, self)
        tensors = [tensor for _, tensor in call.tensors()]
        is_on_its_own = not call.body and call.weights is None
        if "in_place" in self._lacks and is_on_its_own and sketch.body.writes:
            raise Unsupported("it has no in-place calls")
        if "views" in self._lacks and sketch.writes_inputs and any(t.shared for t in tensors):
            raise Unsupported("it has no views, through which a write would show")
        results = sketch.results if sketch.is_valid else []
        if "numbers" in self._lacks and trees.leaves(results, int | float | complex):
            raise Unsupported("it has no results but tensors")
        if "strides" not in self._lacks or all(tensor.is_plain for tensor in tensors):
            return sketch
        dense = sketch_of(call.with_tensors(TensorInput.contiguous), self)
        steps = (step.signature for step in sketch.body.steps)
        names_strides = any("stride" in each.op or "storage" in each.text for each in steps)
        if call.exact_strides or names_strides or dense.is_valid != sketch.is_valid:
            raise Unsupported("the case is about strides, which it does not have")
        return dense

    def script(self, call: Call) -> Script:
        sketch, device = self._sketch(call), self._accelerator
        graph = source.of(sketch, getattr(self._module, "source", None))._replace(
            preparation=device.preparation if device else "",
            device=device.name if device else "",
            has_strides="strides" not in self._lacks,
            is_dynamic=self._is_dynamic,
        )
        text, definition = source.function(sketch, graph)
        whole = self._prelude(f"import copy\nimport numpy as np\n{graph.prelude}")
        script = torch_source.script(text, f"{whole}\n\n\n{definition}", device)
        graph = graph._replace(prelude=self._prelude(graph.prelude))
        script = script.in_python(may_reuse_results=False, graph=graph)
        return script if self._is_bundled else script.with_probes(is_fault=IS_ADAPTERS_FAULT)

    def _prelude(self, imports: str) -> str:
        if hasattr(self._module, "source"):
            return literals.prelude(imports, self.options)
        return self._user.prelude(imports)


def _has_gradient(sketch: Sketch, results: list[Any]) -> bool:
    wanted = sketch.call.backward.results if sketch.call.backward else None
    return any(getattr(results[index], "requires_grad", False) for index in wanted or ())


def _names(module: ModuleType, name: str) -> tuple[str, ...]:
    given = getattr(module, name, ())
    if isinstance(given, str) or not all(isinstance(each, str) for each in given):
        raise ValueError(f'{name} must be a list of names, such as ["a", "b"]')
    return tuple(given)
