"""Extends a table to the other names that ATen has for the operators in it."""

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
    for alias, op in ALIASES.items():
        table = _with_name(table, alias, op, "{}")
        table = _with_name(table, f"{alias}_", f"{op}_", "{}")
    for op in _VIEWS:
        table = _with_name(table, f"{op}_copy", op, copying)
    for op in _LISTS_OF_VIEWS:
        table = _with_name(table, f"{op}_copy", op, f"[{copying.format('part')} for part in {{}}]")
    return table


def _with_name(table: Table, name: str, op: str, template: str) -> Table:
    keys = [key for key in table if key.partition(".")[0] == op]
    added = {name + key.removeprefix(op): rewritten(table[key], template.format) for key in keys}
    return {**added, **table}
