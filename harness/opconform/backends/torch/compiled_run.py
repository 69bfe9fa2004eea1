"""Compiles a function with Inductor. Reproducers hold a copy of this file, so it stands alone."""

import re
from typing import Any

import torch
from torch._inductor.utils import run_and_get_code


def run(function: Any, *inputs: Any) -> Any:
    """Raises NotImplementedError where torch's eager kernels would give the answer."""
    torch.compiler.reset()  # after a few recompilations Dynamo gives up, and runs eagerly
    # Without worker processes: one kernel at a time is not worth their start.
    compiled = torch.compile(function, dynamic=True, fullgraph=True, options={"compile_threads": 1})
    returned, modules = run_and_get_code(compiled, *inputs)
    if not modules:
        raise NotImplementedError("Dynamo gives Inductor nothing to compile")
    code = "\n".join(line for text in modules for line in text.splitlines() if "#" not in line)
    calls = re.findall(r"(?:torch\.ops\.\w+|extern_kernels|aten)\.(\w+)[.\w]*\(", code)
    # Around its kernels for complex numbers, Inductor views them as real ones.
    if eager := [name for name in calls if name not in ("view", "reshape")]:
        raise NotImplementedError(f"Inductor falls back to the eager kernel of {eager[0]}")
    return returned
