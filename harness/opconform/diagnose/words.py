"""Joins words into the lists that titles and reports have."""

from collections.abc import Iterable, Sequence


def listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def joined(*parts: str) -> str:
    return " ".join(filter(None, parts))


def some_of(words: Sequence[str], most: int) -> str:
    """Lists the first few words, and counts the rest."""
    more = len(words) - most
    return listed([*words[:most], f"{more:,} more"] if more > 1 else words)


def in_natural_order(labels: Iterable[str]) -> list[str]:
    """Sorts labels so that 9 comes before 10."""
    return sorted(labels, key=lambda label: (len(label), label))
