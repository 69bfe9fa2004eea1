"""What a worker needs from a backend."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import ClassVar

import numpy as np

from opconform.core.call import Call, TensorInput
from opconform.core.outcome import Outcome
from opconform.core.script import Script
from opconform.core.signature import Signature


class Unsupported(NotImplementedError):
    """The backend lacks the operator, or cannot hold or express one of its arguments."""


class NoSuchOperator(Unsupported):
    """This release of a package lacks an operator that the package itself would define."""

    def __init__(self, package: str, operator: str) -> None:
        super().__init__(f"{package} has no {operator}")
        self.package = package


class Backend(ABC):
    """Made once per worker, after the setup file has run. Its module is imported earlier."""

    OPTIONS: ClassVar[tuple[str, ...]] = ()  # beyond python, setup, fork and env.NAME

    version: str
    device = "cpu"  # the type of device on which results are expected
    blind: tuple[str, ...] = ()  # kinds of difference that it cannot show, such as "stride"
    timeout = 20.0  # seconds for one case, unless the user says otherwise
    needs_hints = False  # its calls carry the dtypes and shapes of the reference's results
    # Source that defines `vjp(function, inputs, cotangents)`. Empty where there are no gradients.
    vjp_source = ""
    # Tells the user of slow work in `__init__`, and asks for that many seconds. Set by the worker.
    announce: Callable[[str, float], None] = staticmethod(lambda _work, _seconds: None)
    # Tells the harness that a case is making progress, and has not hung. Set by the worker.
    pulse: Callable[[], None] = staticmethod(lambda: None)

    def __init__(self, options: Mapping[str, str]) -> None:
        self.options = options

    def versions(self) -> dict[str, str]:
        """The release of each package that its answers depend on, by the package's name."""
        return {"numpy": np.__version__}

    def cpu_features(self) -> list[str]:
        """Those that its kernels may use: by default, the levels that NumPy dispatches to."""
        numpy = import_module("numpy._core._multiarray_umath")
        return [name for name in numpy.__cpu_dispatch__ if numpy.__cpu_features__[name]]

    def is_spoilt(self) -> bool:
        """Asked after each call that did not return. If so, the worker is replaced."""
        return False

    @abstractmethod
    def maps(self, signature: Signature) -> bool:
        """Whether it has anything for this overload."""

    def has(self, requirement: str) -> bool:
        """Whether a scenario's `requires:` is met: a device type, or an overload torch lacks."""
        return requirement == self.device

    def schemas(self, op: str) -> list[str]:
        """The signatures of an operator's overloads, where the framework has a registry of them."""
        return []

    @abstractmethod
    def check_arrival(self, tensor: TensorInput) -> None:
        """Sends a tensor to the framework and back. Raises Unsupported unless it is unchanged."""

    @abstractmethod
    def run(self, call: Call) -> Outcome:
        """Raises Unsupported where that is the answer. Any other exception is a fault of ours."""

    @abstractmethod
    def script(self, call: Call) -> Script:
        """The call as source code. Runs nothing, since the call may crash."""

    def cpp_script(self, call: Call) -> Script:
        """The same in C++, for the backends that have such an API."""
        return self.script(call)
