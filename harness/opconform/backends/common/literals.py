"""Arguments as Python source, for the scripts of Python backends."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from opconform.backends.registry import environment_variables
from opconform.core.call import SameAs, TensorInput


def _single(value: Any) -> str:
    if isinstance(value, float) and not math.isfinite(value):
        sign = "-" if math.copysign(1, value) < 0 else ""
        return f'float("{sign}{abs(value)}")'
    return repr(value)


def number(value: Any, single: Callable[[Any], str] = _single) -> str:
    """Writes a number, a string, None, or lists and dicts of them, true to NaN and to -0.0.

    `single` writes each value that has no parts. The default needs no import.
    """
    if isinstance(value, list | tuple):
        return f"[{', '.join(number(item, single) for item in value)}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{single(k)}: {number(v, single)}" for k, v in value.items()) + "}"
    if isinstance(value, complex):
        return f"complex({single(value.real)}, {single(value.imag)})"
    return single(value)


def variable(name: str) -> str:
    """The name of an input's variable: `tensors[1]` is `tensors_1`. `out` holds the result."""
    name = name.replace("[", "_").replace("]", "")
    return {"self": "x", "out": "out_arg", "from": "from_"}.get(name, name)


def argument(name: str, value: Any) -> str:
    """Source for an argument, in which each tensor is a variable."""
    if isinstance(value, TensorInput | SameAs):
        return variable(value.name if isinstance(value, SameAs) else name)
    if isinstance(value, list):
        return f"[{', '.join(argument(f'{name}[{i}]', item) for i, item in enumerate(value))}]"
    return number(value)


def prelude(imports: str, options: Mapping[str, str]) -> str:
    """The imports, between the user's environment variables and setup file, as in a worker."""
    lines = [f"os.environ[{k!r}] = {v!r}" for k, v in environment_variables(options).items()]
    lines = ["import os", *lines, imports] if lines else [imports]
    if "setup" in options:
        folder = f"os.path.dirname({options['setup']!r})"
        lines += [
            "import os, runpy, sys",
            "",
            f"sys.path.insert(0, {folder})",
            f"setup = runpy.run_path({options['setup']!r})",
        ]
    return "\n".join(lines)
