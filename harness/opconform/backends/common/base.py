"""What a worker needs from a backend."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import ClassVar

from opconform.model.call import Call, TensorInput
from opconform.model.outcome import Outcome
from opconform.model.script import Script
from opconform.model.signature import Signature


class Unsupported(NotImplementedError):
    """The backend lacks the operator, or cannot hold or express one of its arguments."""


class Backend(ABC):
    """Made once per worker, after the setup file has run. Its module is imported earlier."""

    OPTIONS: ClassVar[tuple[str, ...]] = ()  # beyond python, setup, fork and env.NAME

    version: str
    device = "cpu"  # the type of device on which results are expected
    blind: tuple[str, ...] = ()  # kinds of difference that it cannot show, such as "stride"
    timeout = 20.0  # seconds for one case, unless the user says otherwise
    needs_hints = False  # its calls carry the dtypes and shapes of the reference's results
    # Tells the user of slow work in `__init__`, and asks for that many seconds. Set by the worker.
    announce: Callable[[str, float], None] = staticmethod(lambda _work, _seconds: None)

    def __init__(self, options: Mapping[str, str]) -> None:
        self.options = options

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
