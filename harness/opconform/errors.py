"""Defines the one kind of failure that users see as a message, with exit status 2."""

import difflib
from collections.abc import Iterable


class UserError(Exception):
    """Reports bad usage, a bad file, or a backend that will not start."""


def unknown_format(place: object, found: object, known: int) -> UserError:
    return UserError(f"{place}: format {found} is unknown; this opconform reads format {known}")


def suggest(word: object, choices: Iterable[str]) -> str:
    """Ends a message about an unknown word with the nearest choice, or else with a few of them."""
    known = {choice.lower(): choice for choice in choices}
    for nearest in difflib.get_close_matches(str(word).lower(), known, n=1):
        return f' (did you mean "{known[nearest]}"?)'
    if not known or len(known) > 20:
        return ""
    return f" (choose from {', '.join(known.values())})"
