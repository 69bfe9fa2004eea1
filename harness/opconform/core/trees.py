"""Walks an argument or a result, which is one value or a list of them, nested to any depth.

Only lists are walked, since our tensors are named tuples. The `framework_` functions are for a
framework's own values, and walk tuples as well.
"""

from collections.abc import Callable, Iterator
from typing import Any


def leaves(tree: Any, kind: Any = object) -> list[Any]:
    """Returns the values in order, or only those of one type."""
    if type(tree) is not list:
        return [tree] if isinstance(tree, kind) else []
    return [leaf for item in tree for leaf in leaves(item, kind)]


def named_leaves(name: str, tree: Any) -> Iterator[tuple[str, Any]]:
    """Yields each value under its own name, such as `self` or `tensors[1]`."""
    if type(tree) is not list:
        yield name, tree
        return
    for index, item in enumerate(tree):
        yield from named_leaves(f"{name}[{index}]", item)


def mapped(change: Callable[[Any], Any], tree: Any, kind: Any = object) -> Any:
    """Returns the tree with each value, or each of one type, replaced by what `change` gives."""
    if type(tree) is list:
        return [mapped(change, item, kind) for item in tree]
    return change(tree) if isinstance(tree, kind) else tree


def mapped_by_name(change: Callable[[str, Any], Any], name: str, tree: Any) -> Any:
    """Does as `mapped`, and gives `change` each value's name as well."""
    if type(tree) is list:
        return [mapped_by_name(change, f"{name}[{i}]", item) for i, item in enumerate(tree)]
    return change(name, tree)


def framework_leaves(tree: Any, kind: Any = object) -> list[Any]:
    """Returns the values in nested lists and tuples, in order, or only those of one type."""
    if not isinstance(tree, (list, tuple)):
        return [tree] if isinstance(tree, kind) else []
    return [leaf for item in tree for leaf in framework_leaves(item, kind)]


def framework_mapped(change: Callable[[Any], Any], tree: Any, into: type = list) -> Any:
    """Returns the tree with each value changed, and each list or tuple made an `into`."""
    if isinstance(tree, (list, tuple)):
        return into([framework_mapped(change, item, into) for item in tree])
    return change(tree)
