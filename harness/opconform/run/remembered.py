"""Remembers how answers were judged. The same bytes get the same result in the next run."""

import hashlib

from msgspec import Struct

from opconform.core import ids
from opconform.core.results import CaseResult
from opconform.core.wire import Packet
from opconform.files.cache import Cache
from opconform.reference.stored import StoredExpectation


class _Judged(Struct, array_like=True, gc=False):
    digest: bytes  # of the reference's answer and the candidate's
    result: CaseResult


_Scenario = dict[str, _Judged]  # by case id


class RememberedResults:
    """Holds the results of the scenarios that are being run, as they were before any repeat."""

    def __init__(self, cache: Cache) -> None:
        """The cache's scope must name all else that a result depends on."""
        self._cache = cache
        self._keys: dict[str, bytes] = {}  # of the open scenarios, by id
        self._read: dict[str, _Scenario] = {}
        self._changed: set[str] = set()

    def open(self, scenario: str, key: bytes) -> None:
        self._keys[scenario] = key

    def result(self, case: StoredExpectation, answer: Packet) -> CaseResult | None:
        known = self._scenario(case)
        judged = known.get(case.id) if known else None
        return judged.result if judged and judged.digest == _digest(case, answer) else None

    def add(self, case: StoredExpectation, answer: Packet, result: CaseResult) -> None:
        if (known := self._scenario(case)) is not None:
            known[case.id] = _Judged(_digest(case, answer), result)
            self._changed.add(result.scenario)

    def _scenario(self, case: StoredExpectation) -> _Scenario | None:
        scenario = ids.scenario_of(case.id)
        if scenario not in self._keys or case.objection or case.sporadic_failure:
            return None
        if scenario not in self._read:
            self._read[scenario] = self._cache.get(self._keys[scenario], _Scenario) or {}
        return self._read[scenario]

    def save(self) -> None:
        """Writes what is new, and closes the scenarios."""
        for scenario in self._changed:
            self._cache.put(self._keys[scenario], self._read[scenario])
        self._keys, self._read, self._changed = {}, {}, set()


def _digest(case: StoredExpectation, answer: Packet) -> bytes:
    digest = hashlib.sha256(case.answer)
    digest.update(answer)
    return digest.digest()[:16]
