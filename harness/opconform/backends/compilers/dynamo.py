"""Compiles graphs with `torch.compile`, for Inductor or any other Dynamo backend."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

import torch
from torch._dynamo import exc
from torch._inductor import ir
from torch._inductor.async_compile import AsyncCompile
from torch._inductor.cpp_builder import get_cpp_compiler
from torch._inductor.graph import GraphLowering

from opconform.backends.compilers import inductor_kernels
from opconform.backends.graph.building import members_quoted
from opconform.errors import suggest

OPTIONS = ("backend", "dynamic", "device", "tf32")
VERSIONS: dict[str, str] = {}
TIMEOUT = 300.0
DYNAMIC = True
STAGES = ["Dynamo", "AOTAutograd", "Inductor"]

_backend = "inductor"
_cases: list[Any] = []  # of the latest graph, whose backward pass Inductor compiles only later
# Around its kernels for complex numbers, Inductor views them as real ones.
_NO_KERNELS = ("view", "reshape")
_generate_code, _build_alone = GraphLowering.codegen, AsyncCompile.cpp_pybinding
_library = inductor_kernels.Library()


def preload(options: Mapping[str, str]) -> None:
    """Compiles once before the fork. That probes the C++ compiler, and takes seconds."""
    _prepare_torch()
    is_inductor = options.get("backend", "inductor") == "inductor"
    if is_inductor and "device" not in options:
        torch.compile(lambda x: x + x)(torch.ones(64))


def _prepare_torch() -> None:
    logging.disable()  # torch logs a traceback for each call that it refuses to trace
    torch._dynamo.config.suppress_errors = False  # or eager torch would answer
    torch._inductor.config.compile_threads = 1  # a pool of processes does not survive a fork
    # These caches do not notice a setup file's changes, and would hide what falls back.
    torch._inductor.config.fx_graph_cache = False
    torch._functorch.config.enable_autograd_cache = False


def configure(backend: str = "inductor", dynamic: str = "yes") -> None:
    global DYNAMIC, STAGES, _backend
    if dynamic not in ("yes", "no"):
        raise ValueError('dynamic is "yes" or "no"')
    known = torch.compiler.list_backends(exclude_tags=())
    if backend not in known:
        raise ValueError(f'Dynamo has no backend "{backend}"{suggest(backend, known)}')
    _prepare_torch()
    if backend == "inductor" and not torch.accelerator.is_available():
        get_cpp_compiler()  # without one, every case would be a finding
    _backend, DYNAMIC = backend, dynamic == "yes"
    own = {"eager": [], "aot_eager": STAGES[1:2], "inductor": STAGES[1:]}
    STAGES = ["Dynamo", *own.get(backend, [backend])]
    GraphLowering.codegen, AsyncCompile.cpp_pybinding = _noting_fallbacks, _build


def source(_graph: Any) -> str:
    backend = "" if _backend == "inductor" else f"backend={_backend!r}, "
    return f"compiled = torch.compile(model, {backend}dynamic={DYNAMIC}, fullgraph=True)"


def compile_graph(graph: Any, _inputs: list[Any], without: tuple[str, ...] = ()) -> Any:
    backend = _backend
    if without:
        backend = "aot_eager" if without == ("Inductor",) else "eager"
    torch.compiler.reset()  # after a few recompilations Dynamo gives up
    _cases[:] = graph.meta.get("cases", [])
    graphs = torch._dynamo.utils.counters["stats"]["unique_graphs"]
    # Around `forward`, a GraphModule has code for errors that Dynamo would try to compile too.
    compiled: Callable[..., Any] = torch.compile(
        graph.forward, backend=backend, dynamic=DYNAMIC, fullgraph=True
    )

    def run(*inputs: Any) -> Any:
        try:
            results = compiled(*inputs)
        except (exc.Unsupported, exc.UserError) as error:  # it cannot capture the call
            raise NotImplementedError(f"Dynamo: {str(error).strip().splitlines()[0]}") from None
        except exc.BackendCompilerFailed as error:
            raise error.inner_exception from None
        if torch._dynamo.utils.counters["stats"]["unique_graphs"] == graphs:
            raise NotImplementedError("Dynamo gives its backend nothing to compile")
        return results

    return run


def _build(compiler: Any, types: list[str], source: str) -> Any:
    """Builds a C++ kernel. That of a case which goes alone is built just as a user's would be."""
    if len(_cases) < 2 or not inductor_kernels.can_hold(types):
        return _build_alone(compiler, types, source)
    return _library.add(types, source)


def _noting_fallbacks(lowering: Any) -> Any:
    """Notes the calls of torch's eager kernels in the code that Inductor is about to write."""
    global _library
    _library = inductor_kernels.Library()
    for operation in lowering.operations:
        overload = getattr(operation, "op_overload", None)
        if not isinstance(operation, ir.ExternKernel) or isinstance(operation, ir.RandomSeeds):
            continue
        name = str(overload or operation.python_kernel_name or "")
        if name and name.split(".")[-2 if overload else -1] not in _NO_KERNELS:
            # What is tested of a program is how it is rewritten, whoever runs its products.
            for case in _owners(operation):
                case.fell_back += [] if case.is_program else [name.removesuffix(".default")]
    return _generate_code(lowering)


def _owners(operation: Any) -> list[Any]:
    """Finds the case of an operation by the line of the graph's code that it comes from."""
    if len(_cases) < 2 or all(case.is_program for case in _cases):
        return _cases
    traces = "\n".join(node.meta.get("stack_trace") or "" for node in operation.origins)
    owners = [_cases[place] for place in members_quoted(traces, _cases)]
    if not owners:  # the graph is then halved
        raise NotImplementedError("an eager kernel runs for one of the graph's cases")
    return owners
