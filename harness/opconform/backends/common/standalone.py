"""The source of a module that a backend and its reproducers both run, so that they cannot drift."""

import ast
import inspect
import re
from functools import cache
from types import ModuleType


@cache
def source(module: ModuleType) -> str:
    """Without the module's docstring."""
    text = inspect.getsource(module)
    body = text.splitlines()[ast.parse(text).body[0].end_lineno :]
    return re.sub(r"  # type: ignore\S*", "", "\n".join(body)).strip() + "\n"
