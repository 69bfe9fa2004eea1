"""Runs batches of calls on one backend, and pins each death or hang on exactly one of them."""

import zlib
from collections import Counter
from collections.abc import Sequence
from functools import cache

import msgspec

from opconform.model import wire
from opconform.model.call import Call
from opconform.model.outcome import Outcome, Status
from opconform.model.script import Script
from opconform.model.wire import Packet
from opconform.workers.channel import SPOILT
from opconform.workers.host.process import Lost, WorkerProcess

# After this many hangs in a row, each further scenario of the operator gets one try. After twice as
# many it gets none. After four times as many across operators, each further operator gets one.
PATIENCE = 12


def outcome_of(answer: Packet) -> Outcome:
    text, data = wire.unpack(answer)
    return wire.decode_outcome(msgspec.json.decode(text), data)


class Batch:
    """Encoded calls of one operator, and the answers that have come so far."""

    def __init__(self, op: str, calls: Sequence[Packet], scenarios: Sequence[str]) -> None:
        self.op, self.calls = op, calls
        self.scenarios = scenarios or [""] * len(calls)  # of each call
        self.hung: set[str] = set()  # the scenarios that have had a hang
        self.answers: list[Packet] = [b""] * len(calls)
        self.unstable: dict[int, str] = {}  # what happened the first time, and not the second
        self.pending = list(range(len(calls)))


class Supervisor:
    def __init__(self, process: WorkerProcess, timeout: float | None, slowness: float = 1) -> None:
        """Without a `timeout`, a case has `slowness` times the backend's own."""
        self.process = process
        self._timeout, self._slowness = timeout, slowness
        self._hangs: Counter[str] = Counter()
        self._all_hangs = 0
        self._hung: set[str] = set()
        self.has = cache(self._has)
        self.maps = cache(self._maps)

    @property
    def timeout(self) -> float:
        return self._timeout or self.process.hello.timeout * self._slowness

    def run(self, op: str, calls: Sequence[Packet], fresh: bool = False) -> list[Outcome]:
        return list(map(outcome_of, self.answer(op, calls, fresh=fresh).answers))

    def answer(
        self, op: str, calls: Sequence[Packet], scenarios: Sequence[str] = (), fresh: bool = False
    ) -> Batch:
        """The finished batch. Its answers are not decoded, since most are only compared."""
        if fresh:
            self.process.stop()
        batch = Batch(op, calls, scenarios)
        self._give_up(batch)
        while batch.pending:
            self._attempt(batch)
        return batch

    def _attempt(self, batch: Batch) -> None:
        """Sends what is pending, and takes answers for as long as the worker lasts."""
        process, pending = self.process, batch.pending
        fresh = not process.running
        process.send({"run": True}, [batch.calls[index] for index in pending])
        timeout, answered, lost = self.timeout, 0, None
        try:
            for index in pending:
                answer = process.receive(timeout, len(pending) - answered)
                spoilt = answer == SPOILT
                batch.answers[index] = process.receive(timeout) if spoilt else answer
                answered += 1
                if spoilt:
                    process.stop()
                    break
        except Lost as error:
            lost = error
        # A call that is refused or unsupported never reached the kernel.
        if any(wire.has_returned(batch.answers[index]) for index in pending[:answered]):
            self._hangs[batch.op] = self._all_hangs = 0
        del pending[:answered]
        if lost:
            self._recover(batch, lost, alone=fresh and not answered)

    def _recover(self, batch: Batch, lost: Lost, alone: bool) -> None:
        """An earlier call may have corrupted the worker, so blame needs a fresh one."""
        index = batch.pending[0]
        hang = lost.status is Status.TIMEOUT
        if alone or (hang and batch.op in self._hung):
            outcome = Outcome(lost.status, message=lost.message)
            batch.answers[batch.pending.pop(0)] = wire.encode_outcome(outcome)
            batch.unstable.pop(index, None)
            if hang:
                batch.hung.add(batch.scenarios[index])
                self._note_hang(batch)
        else:
            batch.unstable[index] = lost.message

    def _note_hang(self, batch: Batch) -> None:
        self._hung.add(batch.op)
        self._all_hangs += 1
        self._hangs[batch.op] += 1 if self._all_hangs < 4 * PATIENCE else 2 * PATIENCE
        self._give_up(batch)
        # Neighbours tend to hang together. Shuffled, a long run of hangs means that nearly all do.
        batch.pending.sort(key=lambda index: zlib.crc32(batch.calls[index]))

    def _give_up(self, batch: Batch) -> None:
        """On what has had its chance, if anything has."""
        if (hangs := self._hangs[batch.op]) < PATIENCE:
            return
        message = f"{batch.op} was given up after {PATIENCE} or more cases hung in a row"
        for index in batch.pending:
            if hangs >= 2 * PATIENCE or batch.scenarios[index] in batch.hung:
                batch.answers[index] = wire.encode_outcome(Outcome(Status.NOT_RUN, message=message))
        batch.pending = [index for index in batch.pending if not batch.answers[index]]

    def script(self, call: Call, in_cpp: bool = False) -> Script | None:
        answer = self.process.ask({"script": "cpp" if in_cpp else True}, wire.encode_call(call))
        return None if "failed" in answer else Script(**answer)

    def _has(self, requirement: str) -> bool:
        return bool(self.process.ask({"has": requirement}).get("has"))

    def _maps(self, signature: str) -> bool:
        return self.process.ask({"maps": [signature]}).get("maps") != [False]
