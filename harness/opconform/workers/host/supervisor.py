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
from opconform.workers.host.process import Lost, WorkerProcess

# After this many hangs in a row, each further scenario of the operator gets one try. After twice as
# many it gets none. After four times as many across operators, each further operator gets one.
PATIENCE = 12


class Batch:
    """Calls that are under way, or done. Two backends can work on theirs at the same time."""

    def __init__(self, op: str, encoded: Sequence[bytes], scenarios: Sequence[str]) -> None:
        self.op, self.encoded = op, encoded
        self.scenarios = scenarios or [""] * len(encoded)  # of each call
        self.hung: set[str] = set()  # the scenarios that have had a hang
        self.outcomes: dict[int, Outcome] = {}
        self.unstable: dict[int, str] = {}  # what happened the first time, and not the second
        self.pending = list(range(len(encoded)))
        self.fresh = False  # nothing has run in the worker before the first pending call


class Supervisor:
    def __init__(self, process: WorkerProcess, timeout: float | None) -> None:
        self.process = process
        self._timeout = timeout
        self._hangs: Counter[str] = Counter()
        self._all_hangs = 0
        self._hung: set[str] = set()
        self.has = cache(self._has)

    def begin(self, op: str, encoded: Sequence[bytes], scenarios: Sequence[str] = ()) -> Batch:
        batch = Batch(op, encoded, scenarios)
        self._give_up(batch)
        self._send(batch)
        return batch

    def finish(self, batch: Batch) -> list[Outcome]:
        timeout = self._timeout or self.process.hello.timeout
        while batch.pending:
            answered = 0
            try:
                for index in batch.pending:
                    text, data = self.process.receive(timeout, len(batch.pending) - answered)
                    batch.outcomes[index] = wire.decode_outcome(msgspec.json.decode(text), data)
                    answered += 1
                lost = None
            except Lost as error:
                lost = error
            # A call that is refused or unsupported never reached the kernel.
            if any(batch.outcomes[i].status is Status.RETURNED for i in batch.pending[:answered]):
                self._hangs[batch.op] = self._all_hangs = 0
            del batch.pending[:answered]
            if lost:
                self._recover(batch, lost, alone=batch.fresh and not answered)
        return [batch.outcomes[index] for index in range(len(batch.encoded))]

    def run(self, op: str, encoded: Sequence[bytes], fresh: bool = False) -> list[Outcome]:
        if fresh:
            self.process.stop()
        return self.finish(self.begin(op, encoded))

    def _send(self, batch: Batch) -> None:
        if batch.pending:
            batch.fresh = not self.process.running
            self.process.send(
                wire.request({"run": True}, [batch.encoded[i] for i in batch.pending])
            )

    def _recover(self, batch: Batch, lost: Lost, alone: bool) -> None:
        """An earlier call may have corrupted the worker, so blame needs a fresh one."""
        index = batch.pending[0]
        hang = lost.status is Status.TIMEOUT
        if alone or (hang and batch.op in self._hung):
            batch.outcomes[batch.pending.pop(0)] = Outcome(lost.status, message=lost.message)
            batch.unstable.pop(index, None)
            if hang:
                batch.hung.add(batch.scenarios[index])
                self._note_hang(batch)
        else:
            batch.unstable[index] = lost.message
        self._send(batch)

    def _note_hang(self, batch: Batch) -> None:
        self._hung.add(batch.op)
        self._all_hangs += 1
        self._hangs[batch.op] += 1 if self._all_hangs < 4 * PATIENCE else 2 * PATIENCE
        self._give_up(batch)
        # Neighbours tend to hang together. Shuffled, a long run of hangs means that nearly all do.
        batch.pending.sort(key=lambda index: zlib.crc32(batch.encoded[index]))

    def _give_up(self, batch: Batch) -> None:
        """On what has had its chance, if anything has."""
        if (hangs := self._hangs[batch.op]) < PATIENCE:
            return
        message = f"{batch.op} was given up after {PATIENCE} or more cases hung in a row"
        for index in batch.pending:
            if hangs >= 2 * PATIENCE or batch.scenarios[index] in batch.hung:
                batch.outcomes[index] = Outcome(Status.NOT_RUN, message=message)
        batch.pending = [index for index in batch.pending if index not in batch.outcomes]

    def script(self, call: Call) -> Script | None:
        answer = self.process.ask({"script": True}, wire.encode_call(call))
        return None if "failed" in answer else Script(**answer)

    def _has(self, requirement: str) -> bool:
        return bool(self.process.ask({"has": requirement}).get("has"))
