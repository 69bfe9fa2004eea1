"""This interface is public: `check` for kernels, and the classes of generated tests.

A scenario's function runs once, when pytest collects it, and states the scenario as data. The
plugin makes a test of it for each dtype.
"""

import functools
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

__all__ = ["Operator", "Scenario", "check"]


def check(
    reference: str | os.PathLike[str],
    kernel: str | os.PathLike[str],
    *,
    gradients: bool = False,
    dtypes: Sequence[str] = (),
    precision: str | None = None,
    strict: Sequence[str] = (),
    out: str | os.PathLike[str] | None = None,
) -> Path:
    """Does what `opconform check` does, and returns the folder with the spec and the reports.

    Raises AssertionError with the findings if the kernel is wrong, and ValueError if it cannot
    be checked. Without `out`, the folder is a new temporary one.
    """
    __tracebackhide__ = True
    folder = Path(out or tempfile.mkdtemp(prefix="opconform-check-"))
    flags = [f"--dtype={each}" for each in _listed(dtypes)] + [
        f"--strict={x}" for x in _listed(strict)
    ]
    flags += [f"--precision={precision}"] * bool(precision) + ["--gradients"] * gradients
    # A process of its own keeps the check's signal handlers and locks out of the caller's.
    command = [sys.executable, "-m", "opconform", "check", f"--out={folder}", *flags]
    done = subprocess.run([*command, "--", reference, kernel], capture_output=True, check=False)
    said = (done.stdout + done.stderr).decode(errors="replace").strip()
    if done.returncode:
        raise (AssertionError if done.returncode == 1 else ValueError)(said)
    print(said)
    return folder


def _listed(words: Sequence[object]) -> Sequence[object]:
    return [words] if isinstance(words, str) else words


class Scenario:
    """A scenario's function is given one. Each method sets the spec's key of the same name."""

    def __init__(self) -> None:
        self._keys: dict[str, Any] = {}

    def origin(self, /, **keys: Any) -> None:
        self._keys["origin"] = keys

    def matrix(self, /, **axes: Any) -> None:
        self._keys["matrix"] = axes

    def pairwise(self) -> None:
        self._keys["pairwise"] = True

    def sample(self, most: int) -> None:
        self._keys["sample"] = most

    def large(self) -> None:
        self._keys["large"] = True

    def let(self, /, **variables: Any) -> None:
        self._keys["let"] = variables

    def where(self, condition: str) -> None:
        self._keys["where"] = condition

    def requires(self, *requirements: str) -> None:
        self._keys["requires"] = list(requirements)

    def call(self, operator: str, /, **args: Any) -> None:
        """Calls `add`, `add.Scalar` or `add_`. Where no overload is named, the arguments choose."""
        op, _, overload = operator.partition(".")
        self._keys |= {"op": op, "overload": overload or None, "args": args}

    def steps(self, *lines: str) -> None:
        self._keys["steps"] = "".join(f"{line}\n" for line in lines)

    def again(self, again: bool | dict[str, Any]) -> None:
        self._keys["again"] = again

    def twice(self) -> None:
        self._keys["twice"] = True

    def gradient(self, /, **keys: Any) -> None:
        self._keys["gradient"] = keys

    def expect(self, /, **facts: Any) -> None:
        self._keys["expect"] = facts

    def raises(self, reason: str) -> None:
        self._keys["raises"] = reason

    def laws(self, /, **laws: str) -> None:
        self._keys["laws"] = laws

    def tolerance(self, *rules: dict[str, Any]) -> None:
        self._keys["tolerance"] = list(rules)

    def unspecified(self, *rules: dict[str, Any]) -> None:
        self._keys["unspecified"] = list(rules)


class Operator:
    """Takes a spec's keys, apart from `use` and `scenarios`."""

    def __init__(self, **keys: Any) -> None:
        self._keys = keys

    def scenario(self, function: Callable[[Scenario], None]) -> "_Declared":
        return _Declared(self, function)


class _Declared:
    """A scenario's function with its operator. pytest's marks attach to it as to the function."""

    def __init__(self, operator: Operator, function: Callable[[Scenario], None]) -> None:
        functools.update_wrapper(self, function)  # copies the marks that are below the decorator
        self.operator, self.function = operator, function

    def __call__(self, scenario: Scenario) -> None:
        self.function(scenario)
