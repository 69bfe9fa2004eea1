"""Defines what a worker needs from a backend."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import ClassVar, NamedTuple

import numpy as np

from opconform.core.call import Call, TensorInput
from opconform.core.example import Examples, Held
from opconform.core.outcome import Outcome, Status, TensorValue
from opconform.core.script import Script
from opconform.core.signature import Signature


class Unsupported(NotImplementedError):
    """The backend lacks the operator, or cannot hold or express one of its arguments."""


class NoSuchOperator(Unsupported):
    """This release of a package lacks an operator that the package itself would define."""

    def __init__(self, package: str, operator: str) -> None:
        super().__init__(f"{package} has no {operator}")
        self.package = package


class FellBack(Unsupported):
    """The kernel under test never ran, because torch's own kernels for the CPU did."""

    def __init__(self, operators: list[str]) -> None:
        self.operators = tuple(dict.fromkeys(operators))
        super().__init__(f"falls back to torch's CPU kernel for {', '.join(self.operators)}")


class Progress:
    """Hears that a backend is busy, and has not hung. A worker's passes that on to the harness."""

    def announce(self, work: str, seconds: float) -> None:
        """Tells the user of slow work during `Backend.start`, and asks for that many seconds."""

    def pulse(self) -> None:
        """Says that the current case is making progress."""


class AdapterFault(Exception):
    """A user's module breaks its contract with us, which is no finding about its kernels."""


class Failed(NamedTuple):
    """Says how a shared graph has failed."""

    calls: list[int]
    outcome: Outcome
    suspect: int | None  # the call whose code the error names


class Together(NamedTuple):
    """Says what came of calls that were to share graphs. Any other call has not been run."""

    outcomes: dict[int, Outcome]  # by the call's place
    failed: list[Failed]


class Backend(ABC):
    """Runs calls on one framework. A worker makes one, after the setup file has run."""

    OPTIONS: ClassVar[tuple[str, ...]] = ()  # beyond python, setup, fork and env.NAME

    version: str
    device = "cpu"  # the type of device on which results are expected
    blind: tuple[str, ...] = ()  # kinds of difference that it cannot show, such as "stride"
    timeout = 20.0  # seconds for one case, unless the user says otherwise
    needs_hints = False  # its calls carry the dtypes and shapes of the reference's results
    # Source that defines `vjp(function, inputs, cotangents)`. Empty where there are no gradients.
    vjp_source = ""
    # Source that defines `tracked_call(function, inputs)`, which gives the results of a forward
    # pass as it is made when a backward pass is to follow.
    tracked_source = ""
    cases_per_graph = 0  # the most that share a compile; 0 where it is no graph backend
    stages: tuple[str, ...] = ()  # they can be switched off from the last to the second

    def __init__(self, options: Mapping[str, str]) -> None:
        self.options = options
        self.progress = Progress()

    def start(self, progress: Progress) -> None:
        """Does the slow part of starting, such as a build, before the first request."""
        self.progress = progress

    def versions(self) -> dict[str, str]:
        """Returns the release of each package that the answers depend on, by its name."""
        return {"numpy": np.__version__}

    def cpu_features(self) -> list[str]:
        """Returns the CPU features that the kernels may use: by default, NumPy's levels."""
        numpy = import_module("numpy._core._multiarray_umath")
        return [name for name in numpy.__cpu_dispatch__ if numpy.__cpu_features__[name]]

    def is_spoilt(self) -> bool:
        """Says, after a call that did not return, whether the worker must be replaced."""
        return False

    @abstractmethod
    def maps(self, signature: Signature) -> bool:
        """Says whether the backend has anything for this overload."""

    def has(self, requirement: str) -> bool:
        """Says whether a scenario's `requires:`, a device type or an overload, is met."""
        return requirement == self.device

    def schemas(self, op: str) -> list[str]:
        """Returns the signatures of an operator's overloads, if the framework lists them."""
        return []

    def examples(self) -> Examples:
        """Describes the example calls that a user's module gives."""
        return Examples([], {})

    def tensors_held(self, init: str) -> list[Held]:
        """Lists the float tensors of a user's model, which is built from these arguments."""
        return []

    def functions_called(self, call: Call) -> list[str]:
        """Makes the call, and names the framework's functions that it went through, if it can."""
        return [call.signature.op]

    @abstractmethod
    def check_arrival(self, tensor: TensorInput) -> None:
        """Sends a tensor to the framework and back. Raises Unsupported unless it is unchanged."""

    @abstractmethod
    def run(self, call: Call) -> Outcome:
        """Makes the call, or raises Unsupported. Any other exception is a fault of ours."""

    def run_together(self, calls: Sequence[Call]) -> Together:
        """Makes those of the calls that can share a graph."""
        return Together({}, [])

    @abstractmethod
    def script(self, call: Call) -> Script:
        """Returns the call as source code. It runs nothing, since the call may crash."""

    def whole_script(self, call: Call) -> Script:
        """Does as `script` does, and for a program too."""
        return self.script(call)

    def cpp_script(self, call: Call) -> Script:
        """Returns the call as C++ source, where the backend has such an API."""
        return self.script(call)


def combined(outcomes: list[Outcome]) -> Outcome:
    """Returns the first supported spelling's outcome, with those that differ as its `others`."""
    supported = [outcome for outcome in outcomes if outcome.status is not Status.UNSUPPORTED]
    if not supported:
        return outcomes[0]
    first, *rest = supported
    others: list[Outcome] = []
    for outcome in rest:
        if _comparable(outcome) not in map(_comparable, (first, *others)):
            others.append(outcome)
    ran = tuple(dict.fromkeys(each.spelling for each in supported)) if len(outcomes) > 1 else ()
    return first._replace(others=tuple(others), spellings=ran)


def _comparable(outcome: Outcome) -> tuple[object, ...]:
    """Writes numbers as text, so that NaN equals NaN, and -0.0, 0.0, 0 and False all differ."""
    every = (*outcome.results, *outcome.earlier)
    results = [each if isinstance(each, TensorValue) else repr(each) for each in every]
    return results, outcome._replace(results=(), earlier=(), spelling="")
