"""Extends a table to the other names that ATen has for the operators in it."""

from opconform.backends.common.table import Table, rewritten

_SPECIAL = (
    *("digamma", "erf", "erfc", "erfinv", "exp2", "expm1", "i0", "log1p", "log_softmax", "logit"),
    *("logsumexp", "polygamma", "sinc", "softmax", "xlogy"),
)
# Each computes what the operator on the right does, from arguments of the same names.
ALIASES = {
    **{f"arc{name}": f"a{name}" for name in ("cos", "cosh", "sin", "sinh", "tan", "tan2", "tanh")},
    **{f"special_{op}": op for op in _SPECIAL},
    **{f"__{name}__": f"bitwise_{name}" for name in ("and", "or", "xor")},
    "__lshift__": "bitwise_left_shift",
    "__rshift__": "bitwise_right_shift",
    "_logcumsumexp": "logcumsumexp",
    "_stack": "stack",
    "_unsafe_index": "index",
    "_unsafe_index_put": "index_put",
    "_unsafe_view": "view",
    "absolute": "abs",
    "broadcast_to": "expand",
    "clip": "clamp",
    "concat": "cat",
    "concatenate": "cat",
    "detach": "alias",
    "divide": "div",
    "fix": "trunc",
    "ger": "outer",
    "greater": "gt",
    "greater_equal": "ge",
    "less": "lt",
    "less_equal": "le",
    "linalg_matmul": "matmul",
    "matrix_exp": "linalg_matrix_exp",
    "matrix_power": "linalg_matrix_power",
    "moveaxis": "movedim",
    "multiply": "mul",
    "native_channel_shuffle": "channel_shuffle",
    "negative": "neg",
    "not_equal": "ne",
    "row_stack": "vstack",
    "special_expit": "sigmoid",
    "special_gammainc": "igamma",
    "special_gammaincc": "igammac",
    "special_gammaln": "lgamma",
    "special_multigammaln": "mvlgamma",
    "special_psi": "digamma",
    "subtract": "sub",
    "swapdims": "transpose",
    "trapz": "trapezoid",
    "true_divide": "div",
    "unsafe_chunk": "chunk",
    "unsafe_split": "split",
    "unsafe_split_with_sizes": "split_with_sizes",
}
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
