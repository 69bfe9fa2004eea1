"""Runs `torch.compile` with Inductor and dynamic shapes."""

from collections.abc import Mapping

from torch._dynamo import exc
from torch._inductor.cpp_builder import get_cpp_compiler

from opconform.backends.torch import compiled_run
from opconform.backends.torch.traced import TracedBackend


class CompileBackend(TracedBackend):
    tracer = compiled_run
    timeout = 600.0  # the first case builds Inductor's headers, and probes the compiler

    def __init__(self, options: Mapping[str, str]) -> None:
        super().__init__(options)
        if self.device == "cpu":
            get_cpp_compiler()  # without one, every case would be a finding

    def lacks(self, error: Exception) -> bool:
        return isinstance(error, NotImplementedError | exc.Unsupported)
