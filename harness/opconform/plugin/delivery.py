"""What the process that ran an item tells the one that writes the results."""

import pytest
from msgspec import Struct, msgpack

from opconform.core.results import BackendInfo, Find


class Opening(Struct):
    """Comes with the first item that each process runs."""

    reference: BackendInfo
    candidate: BackendInfo
    whole: bool  # pytest's own options left no scenario out
    items: int


class Delivery(Struct):
    opening: Opening | None = None
    lines: bytes | None = None  # of results.jsonl; None if the item did not get that far
    cases: dict[str, int] = {}  # how many each scenario had
    find: Find | None = None  # of a search; it comes alone, before its item is done
    fatal: str = ""


def attach(delivery: Delivery, report: pytest.TestReport) -> None:
    """As bytes, since xdist carries only plain values between processes."""
    vars(report)["opconform"] = msgpack.encode(delivery)


def detach(report: pytest.TestReport) -> Delivery | None:
    """pytest keeps every report, so the delivery is taken off it."""
    data = vars(report).pop("opconform", None)
    return None if data is None else msgpack.decode(data, type=Delivery)
