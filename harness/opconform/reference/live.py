"""Gets a run's expectations from the cache, or else from a running reference."""

import subprocess
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Protocol

from opconform.cases.plan import Plan, Point
from opconform.core.results import BackendInfo
from opconform.core.verdict import Verdict
from opconform.core.wire import Hello
from opconform.files.cache import ANSWERS, Cache, Tables
from opconform.judge.user_tolerances import UserTolerances
from opconform.reference.oracle import Oracle
from opconform.reference.stored import StoredExpectation
from opconform.spec.files import bundled_digest
from opconform.workers.host.choice import Choice
from opconform.workers.host.process import environment, script_command
from opconform.workers.host.supervisor import Supervisor

_LARGEST_CASE = 16 * 2**20  # bytes; a larger one is as quick to make as to read
_LARGEST_SCENARIO = 256 * 2**20
_REPEATED_ONE_IN = 16
_Cases = dict[str, StoredExpectation | None]  # by id; None where the combination yields no case


class Reference(Protocol):
    @property
    def info(self) -> BackendInfo: ...

    @property
    def device(self) -> str: ...

    def expectations(
        self, plan: Plan, points: Sequence[Point], rough: bool = False
    ) -> Iterator[StoredExpectation]:
        """`rough` ones serve to compare bytes. They need `refine` before a difference is judged."""

    def refine(self, cases: Sequence[StoredExpectation]) -> None:
        """Adds to some cases of one spec the answers in double precision that they lack."""

    def key_of(self, plan: Plan) -> bytes:
        """Names a scenario's expectations, or nothing where another run may get others."""

    def make_sure(self, cases: Sequence[StoredExpectation]) -> None:
        """Objects to each answer that does not repeat, before a candidate is blamed."""

    def save(self) -> None:
        """Keeps what was learnt, once the cases of some scenarios have been judged."""

    def close(self) -> None: ...


class LiveReference:
    """Answers from the cache, and starts the backend only for what the cache lacks."""

    def __init__(
        self, choice: Choice, start: Callable[[], Supervisor], users: UserTolerances, caches: bool
    ) -> None:
        self._choice, self._start, self._users = choice, start, users
        self.identity = _identity(choice) if caches else ""
        self._cache = Cache(f"answers of {self.identity}", bool(self.identity), ANSWERS)
        self._tables = Tables(self._cache, _Cases)
        self._keys: dict[str, bytes] = {}  # by id, of the cases in hand that are in the cache
        self._new: dict[str, StoredExpectation] = {}  # those of them that are not saved as they are
        self._known_hello = self._cache.get(b"hello", Hello)
        if self._known_hello is None:
            _ = self.oracle  # its import then runs while the harness does other things

    @cached_property
    def oracle(self) -> Oracle:
        return Oracle(self._start(), self._choice.is_as_released)

    @cached_property
    def _hello(self) -> Hello:
        if self._known_hello:
            return self._known_hello
        hello = self.oracle.supervisor.process.hello
        self._cache.put(b"hello", hello)
        return hello

    @property
    def info(self) -> BackendInfo:
        return self._choice.info(self._hello)

    @property
    def device(self) -> str:
        return self._hello.device

    def key_of(self, plan: Plan) -> bytes:
        # What answers depend on a device, such as cuda, is more than the cache can identify.
        devices = {need for need in plan.scenario.features if "." not in need} - {"cpu"}
        # Nor does it know what is in a spec's data files.
        if not self._cache.enabled or devices or plan.spec.folder:
            return b""
        steps = bundled_digest() if plan.program else b""  # their signatures are in other specs
        precise = bytes([self._users.reach(plan.id)])
        return plan.fingerprint + precise + steps + self.identity.encode()

    def expectations(
        self, plan: Plan, points: Sequence[Point], rough: bool = False
    ) -> Iterator[StoredExpectation]:
        if not (points and (key := self.key_of(plan))):
            yield from filter(None, self._record(plan, points, rough))
            return
        known = self._tables.read(key)
        case_ids = list(map(plan.id_of, points))
        missing = [point for point, id in zip(points, case_ids, strict=True) if id not in known]
        fresh = self._record(plan, missing, rough)
        room = _LARGEST_SCENARIO - sum(case.size for case in known.values() if case and missing)
        for id in case_ids:
            if id in known:
                case, self._keys[id] = known[id], key
            elif (case := next(fresh)) is None:
                self._tables.add(key, id, None)
            elif case.size <= min(room, _LARGEST_CASE):
                self._keys[id], self._new[id] = key, case
                room -= case.size
            if case and not rough:
                self.refine([case])
            if case:
                yield case

    def refine(self, cases: Sequence[StoredExpectation]) -> None:
        if rough := [case for case in cases if case.is_rough]:
            self.oracle.refine(rough)
            self._new |= {case.id: case for case in rough if case.id in self._keys}

    def _record(
        self, plan: Plan, points: Sequence[Point], rough: bool
    ) -> Iterator[StoredExpectation | None]:
        if not points:
            return
        for batch in self.oracle.record_points(plan, points, self._users.reach(plan.id), rough):
            cases = [case for case in batch if case]
            # A random result that the spec does not leave open shows in a sample.
            if not (plan.scenario.large or self.oracle.repeat(cases[::-_REPEATED_ONE_IN])):
                self.oracle.repeat(cases)
            yield from batch

    def make_sure(self, cases: Sequence[StoredExpectation]) -> None:
        if unsure := [case for case in cases if case.is_fresh]:
            self.oracle.repeat(unsure)

    def save(self) -> None:
        for id, case in self._new.items():
            if _lasts(case):
                self._tables.add(self._keys[id], id, case)
        self._keys, self._new = {}, {}
        self._tables.save()

    def close(self) -> None:
        if "oracle" in vars(self):
            self.oracle.supervisor.process.close()
        self._tables.close()


def _lasts(case: StoredExpectation) -> bool:
    """Tells whether another run would get the same. A failure may have come from the machine."""
    return not case.sporadic_failure and (
        not case.objection or case.objection.verdict is Verdict.UNSUPPORTED
    )


def _identity(choice: Choice) -> str:
    """Names all that the backend's answers depend on, or nothing where that cannot be told."""
    if not choice.is_as_released:
        return ""
    variables = {k: v for k, v in sorted(choice.options.items()) if k.startswith("env.")}
    command = [*script_command(choice, "identify.py"), *choice.bundled.made_of]
    done = subprocess.run(command, env=environment(choice), capture_output=True, check=False)
    digest = done.stdout.strip().hex() if done.returncode == 0 else ""
    return digest and f"{choice.target} {variables} {digest}"
