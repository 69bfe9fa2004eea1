"""Defines the file of pickled records in which a traced script tells the harness of its calls."""

import hashlib
import pickle
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

USUAL = "usual"  # the role of the call that stands for all that are like it
HOLDS = "holds"  # a key of a described tensor: values that its generated data must contain


@dataclass
class Captured:
    """Holds one distinct call. Its tensors are described as a spec would describe them."""

    number: int  # in the order of first use; calls that are alike share one
    signature: str
    module: str
    backward: bool
    args: dict[str, Any] = field(default_factory=dict)
    # Why it is kept, such as "highest input". A later record of its number may take a role over.
    roles: tuple[str, ...] = (USUAL,)
    gradient_of: tuple[str, ...] = ()  # it stands for the backward pass of this call
    is_pointwise: bool = False
    is_random: bool = False  # or uninitialised
    terms: int = 1  # about how many elements go into one element of a result
    left_out: str = ""  # why no spec can hold it; it then has no arguments


def kept_name(values: Any) -> str:
    """Names the file of an array after its contents, which also shows whether it was edited."""
    return f"{hashlib.sha256(values.data).hexdigest()[:16]}_{values.dtype}.npy"


def read_capture(path: Path) -> tuple[list[Captured], Counter[int]]:
    """Returns the calls that still have a role, and how often each number was called."""
    records: list[Captured] = []
    counts = Counter[int]()
    with path.open("rb") as file:
        while True:
            try:
                record = pickle.load(file)
            except (EOFError, pickle.UnpicklingError):  # a killed process may stop in a record
                break
            if isinstance(record, Captured):
                records.append(record)
            else:
                counts.update(record)
    taken: set[tuple[int, str]] = set()
    calls = []
    for call in reversed(records):
        if roles := tuple(role for role in call.roles if (call.number, role) not in taken):
            taken.update((call.number, role) for role in roles)
            calls.append(replace(call, roles=roles))
    calls.reverse()
    return sorted(calls, key=lambda call: (call.number, USUAL not in call.roles)), counts
