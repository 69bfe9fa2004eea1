"""Extends a table to the other names that ATen has for the operators in it."""

from collections import defaultdict
from collections.abc import Mapping

from opconform.backends.common.table import Table, rewritten
from opconform.core.aliases import ALIASES

# Exporters replace these with their `_copy` forms, which return a contiguous copy of the view.
_VIEWS = (
    *("alias", "as_strided", "detach", "diagonal", "expand", "narrow", "permute", "select"),
    *("slice", "squeeze", "t", "transpose", "unfold", "unsqueeze", "view_as_complex"),
    "view_as_real",
)
_LISTS_OF_VIEWS = ("split", "split_with_sizes", "unbind")


def with_other_names(table: Table, copying: str) -> Table:
    """Adds the aliases and the `_copy` forms that the table does not map itself.

    `copying` is the source of a contiguous copy, with `{}` for the tensor.
    """
    in_place = {f"{alias}_": f"{op}_" for alias, op in ALIASES.items()}
    table = _with_names(table, ALIASES | in_place, "{}")
    table = _with_names(table, {f"{op}_copy": op for op in _VIEWS}, copying)
    copying_each = f"[{copying.format('part')} for part in {{}}]"
    return _with_names(table, {f"{op}_copy": op for op in _LISTS_OF_VIEWS}, copying_each)


def _with_names(table: Table, names: Mapping[str, str], template: str) -> Table:
    """Gives each name the mappings of its operator, with their expressions in the template."""
    keys_of = defaultdict(list)
    for key in table:
        keys_of[key.partition(".")[0]].append(key)
    added = {
        name + key.removeprefix(op): rewritten(table[key], template.format)
        for name, op in names.items()
        for key in keys_of[op]
    }
    return {**added, **table}
