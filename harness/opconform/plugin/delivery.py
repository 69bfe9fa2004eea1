"""Carries an item's results from the process that ran it to the one that writes them."""

import pytest
from msgspec import Struct, msgpack

from opconform.core.results import BackendInfo, Find


class Opening(Struct):
    """Describes the run. It comes with the first item that each process runs."""

    reference: BackendInfo
    candidate: BackendInfo
    whole: bool  # pytest's own options and marks left no scenario out
    items: int  # how many are to run


class Delivery(Struct):
    opening: Opening | None = None
    lines: bytes | None = None  # of results.jsonl; None if the item did not get that far
    cases: dict[str, int] = {}  # how many each scenario had
    failing: list[str] = []  # the ids of the cases that fail the item
    find: Find | None = None  # of a search; it comes alone, before its item is done
    fatal: str = ""
    faulty_spec: str = ""  # the operator, if what is fatal is a mistake in its spec


def attach(delivery: Delivery, report: pytest.TestReport) -> None:
    """Puts the delivery on the report as bytes, since xdist carries only plain values."""
    vars(report)["opconform"] = msgpack.encode(delivery)


def detach(report: pytest.TestReport) -> Delivery | None:
    """Takes the delivery off the report, which pytest keeps until the session ends."""
    data = vars(report).pop("opconform", None)
    return None if data is None else msgpack.decode(data, type=Delivery)
