"""How a result says that the kernel under test never ran, because torch's own did."""

from collections.abc import Iterable

_OPENING = "falls back to torch's CPU kernel for "


def fallback_reason(operators: Iterable[str]) -> str:
    """The reason of such a case, which is `unsupported`."""
    return _OPENING + ", ".join(dict.fromkeys(operators))


def fallen_back(reason: str) -> list[str]:
    """The operators that a reason names. It may be one that the case's own operator calls."""
    return reason.removeprefix(_OPENING).split(", ") if reason.startswith(_OPENING) else []
