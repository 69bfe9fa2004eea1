"""Remembers what was made of a candidate's answers. The same bytes need no second judgement."""

import hashlib
from collections.abc import Callable, Sequence

from msgspec import Struct

from opconform.core import ids
from opconform.core.results import CaseResult
from opconform.core.wire import Packet
from opconform.files.cache import Cache
from opconform.reference.stored import StoredExpectation


class _Remembered(Struct, array_like=True, gc=False):
    digest: bytes  # of the reference's answer, and of all that the candidate has said
    result: CaseResult


_Scenario = dict[str, _Remembered]  # by stage and case id


class RememberedResults:
    """Holds the results of the scenarios that are being run, at each stage of their making.

    The candidate is always asked. Only the work that follows from its answers is saved.
    """

    def __init__(self, cache: Cache) -> None:
        """The cache's scope must name all else that a result depends on."""
        self._cache = cache
        self._keys: dict[str, bytes] = {}  # of the open scenarios, by id
        self._read: dict[str, _Scenario] = {}
        self._changed: set[str] = set()

    def open(self, scenario: str, key: bytes) -> None:
        self._keys[scenario] = key

    def fetch(
        self,
        case: StoredExpectation,
        answer: Packet,
        stage: str,
        further: Sequence[Packet],
        make: Callable[[], CaseResult],
    ) -> CaseResult:
        """Returns what `make` gives. Beyond the case, that may depend on these packets alone."""
        scenario = ids.scenario_of(case.id)
        if scenario not in self._keys or case.objection or case.sporadic_failure:
            return make()
        if scenario not in self._read:
            self._read[scenario] = self._cache.get(self._keys[scenario], _Scenario) or {}
        digest = hashlib.sha256()
        for packet in (case.answer, answer, *further):
            digest.update(packet)
        known, name = self._read[scenario], f"{stage} {case.id}"
        if name not in known or known[name].digest != digest.digest():
            known[name] = _Remembered(digest.digest(), make())
            self._changed.add(scenario)
        return known[name].result

    def save(self) -> None:
        """Writes what is new, and closes the scenarios."""
        for scenario in self._changed:
            self._cache.put(self._keys[scenario], self._read[scenario])
        self._keys, self._read, self._changed = {}, {}, set()
