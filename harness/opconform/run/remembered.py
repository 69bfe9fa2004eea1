"""Remembers what was made of a candidate's answers. The same bytes need no second judgement."""

import hashlib
from collections.abc import Callable, Sequence

from msgspec import Struct

from opconform.core import ids
from opconform.core.results import CaseResult
from opconform.core.wire import Packet
from opconform.files.cache import Cache, Tables
from opconform.reference.stored import StoredExpectation


class _Remembered(Struct, array_like=True, gc=False):
    digest: bytes  # of the reference's answer, and of all that the candidate has said
    result: CaseResult


_Scenario = dict[str, _Remembered]  # by phase and case id


class RememberedResults:
    """Holds the results of the scenarios that are being run, at each phase of their making.

    The candidate is always asked. Only the work that follows from its answers is saved.
    """

    def __init__(self, cache: Cache) -> None:
        """The cache's scope must name all else that a result depends on."""
        self._tables = Tables(cache, _Scenario)
        self._keys: dict[str, bytes] = {}  # of the open scenarios, by id
        self._read: dict[str, _Scenario] = {}

    def open(self, scenario: str, key: bytes) -> None:
        self._keys[scenario] = key

    def fetch(
        self,
        case: StoredExpectation,
        answer: Packet,
        phase: str,
        further: Sequence[Packet],
        make: Callable[[], CaseResult],
    ) -> CaseResult:
        """Returns what `make` gives. Beyond the case, that may depend on these packets alone."""
        scenario = ids.scenario_of(case.id)
        if scenario not in self._keys or case.objection or case.sporadic_failure:
            return make()
        if scenario not in self._read:
            self._read[scenario] = self._tables.read(self._keys[scenario])
        digest = hashlib.sha256()
        for packet in (case.answer, answer, *further):
            digest.update(packet)
        name = f"{phase} {case.id}"
        known = self._read[scenario].get(name)
        if known is None or known.digest != digest.digest():
            known = _Remembered(digest.digest(), make())
            self._tables.add(self._keys[scenario], name, known)
        return known.result

    def save(self) -> None:
        """Closes the scenarios, so that no other call is taken for a case that has its id."""
        self._keys, self._read = {}, {}
        self._tables.save()

    def close(self) -> None:
        self._tables.close()
