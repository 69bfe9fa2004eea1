"""Prepares a spec's values that hold expressions, so that each case only fills them in."""

import pickle
from collections.abc import Callable
from typing import Any

import numpy as np

from opconform.spec.language.expressions import Names, evaluate, expression_in, free_names

# A template takes the variables so far and all names. What it gives must not be changed, since
# the parts without an expression are the spec's own, and other cases share them.
Template = Callable[[dict[str, Any], Names], Any]

_MEMORY: dict[tuple[str, bytes], Any] = {}
_MEMORY_SIZE = 4096


def template(value: Any) -> Template:
    return _varying(value) or (lambda _variables, _names: value)


def _varying(value: Any) -> Template | None:
    if not isinstance(value, (dict, list)):
        text = expression_in(value)
        return None if text is None else _expression(text)
    items = value.items() if isinstance(value, dict) else enumerate(value)
    parts = [(key, part) for key, item in items if (part := _varying(item))]

    def fill(variables: dict[str, Any], names: Names) -> Any:
        filled = value.copy()
        for key, part in parts:
            filled[key] = part(variables, names)
        return filled

    return fill if parts else None


def _expression(text: str) -> Template:
    """Remembers an expression's values. Most depend on one or two axes, so many cases share one."""

    def value(variables: dict[str, Any], names: Names) -> Any:
        if text in variables:
            return variables[text]
        needed = free_names(text)
        if not variables.keys() >= needed:
            return _plain(evaluate(text, names))
        # The key is bytes, since 1, 1.0 and True are equal, and so are 0.0 and -0.0.
        key = text, pickle.dumps([variables[name] for name in needed])
        if key not in _MEMORY:
            if len(_MEMORY) >= _MEMORY_SIZE:
                _MEMORY.clear()
            _MEMORY[key] = _plain(evaluate(text, names))
        return _MEMORY[key]

    return value


def _plain(value: Any) -> Any:
    if isinstance(value, (list, tuple)):
        return [item if type(item) in (int, float) else _plain(item) for item in value]
    is_array = isinstance(value, (np.ndarray, np.generic))
    return value.item() if is_array and value.ndim == 0 else value
