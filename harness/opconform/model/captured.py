"""What a traced script's process tells the harness: a file of pickled records, each plain data."""

import pickle
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass
class Captured:
    """One distinct call. Its tensors are described as a spec would describe them."""

    number: int  # in the order of first use; a later record of that number replaces this one
    signature: str
    args: dict[str, Any]
    module: str
    backward: bool
    is_pointwise: bool
    is_random: bool  # or uninitialised
    terms: int  # about how many elements go into one element of a result


@dataclass
class Counts:
    calls: Counter[int] = field(default_factory=Counter)  # by number
    left_out: Counter[str] = field(default_factory=Counter)  # by overload and reason


def read_capture(path: Path) -> tuple[list[Captured], Counts]:
    """A process that is killed may stop in the middle of a record."""
    calls: dict[int, Captured] = {}
    counts = Counts()
    with path.open("rb") as file:
        while True:
            try:
                record = pickle.load(file)
            except (EOFError, pickle.UnpicklingError):
                return list(calls.values()), counts
            if isinstance(record, Counts):
                counts = record
            else:
                calls[record.number] = record
