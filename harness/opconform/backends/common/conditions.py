"""A condition of a table's expression that relates several arguments."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any

from opconform.backends.common.table import When
from opconform.core.call import SameAs


class WhenTogether(When):
    """An expression for arguments that fit each other. The predicate's parameters name them."""

    def __init__(self, source: str, predicate: Callable[..., bool]) -> None:
        super().__init__(source, **dict.fromkeys(inspect.signature(predicate).parameters))
        self._predicate = predicate

    def holds(self, values: Mapping[str, Any]) -> bool:
        def given(name: str) -> Any:
            value = values.get(name)
            return values.get(value.name) if isinstance(value, SameAs) else value

        return self._predicate(**{name: given(name) for name in self.conditions})
