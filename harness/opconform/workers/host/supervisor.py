"""Runs batches of calls on one backend, and pins each death or hang on exactly one of them."""

import zlib
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from opconform.core import wire
from opconform.core.call import Call
from opconform.core.outcome import Outcome, Status
from opconform.core.script import Script
from opconform.core.wire import Packet
from opconform.workers.host.process import Lost, WorkerProcess, outcome_of
from opconform.workers.host.sharing import Halving, SharedAnswers, ask_together
from opconform.workers.protocol import SPOILT, Ask

# An operator that keeps hanging is given up, so that it cannot stall a run. After this many hangs
# in a row, each further scenario of it gets one try, and after twice as many none. After four times
# as many across operators, each further operator gets one try.
_HANG_LIMIT = 12


class Loss(NamedTuple):
    """Holds a death or a hang that came outside any case's own call."""

    op: str  # that had run last
    answer: Packet


class Batch:
    """Holds the encoded calls of one operator, and the answers that have come so far."""

    def __init__(self, op: str, calls: Sequence[Packet], scenarios: Sequence[str]) -> None:
        self.op, self.calls = op, calls
        self.scenarios = scenarios or [""] * len(calls)  # of each call
        self.hung: set[str] = set()  # the scenarios that have had a hang
        self.answers: list[Packet] = [b""] * len(calls)
        self.lost: dict[int, Packet] = {}  # a death or a hang that a fresh worker did not repeat
        self.pending = list(range(len(calls)))
        self.shared: set[int] = set()  # the calls that were answered in a graph with others


class Supervisor:
    def __init__(self, process: WorkerProcess, timeout: float | None, slowness: float = 1) -> None:
        """Gives each case `timeout` seconds, or else `slowness` times the backend's own limit."""
        self.process = process
        self._timeout, self._slowness = timeout, slowness
        self._hangs: Counter[str] = Counter()
        self._all_hangs = 0
        self._hung: set[str] = set()
        self._sporadic_hangs: Counter[str] = Counter()
        self.workers = 0  # how many have been started for calls
        self.losses: list[Loss] = []  # until somebody reports them
        self._last_op = ""
        self._culprits: set[int] = set()  # the checksums of calls that have made a graph fail
        self.has = cache(self._has)
        self.maps = cache(self._maps)

    @property
    def timeout(self) -> float:
        return self._timeout or self.process.hello.timeout * self._slowness

    def run(self, op: str, calls: Sequence[Packet], under: str = "") -> list[Outcome]:
        return list(map(outcome_of, self.run_packed(op, calls, under)))

    def run_packed(self, op: str, calls: Sequence[Packet], under: str = "") -> list[Packet]:
        """Makes calls that are no cases. Their hangs may count `under` another name."""
        batch = self.answer(under or op, calls)
        self.losses += [Loss(op, answer) for answer in batch.lost.values()]
        self._last_op = op
        return batch.answers

    def answer(
        self,
        op: str,
        calls: Sequence[Packet],
        scenarios: Sequence[str] = (),
        fresh: bool = False,
        alone: bool = False,
    ) -> Batch:
        """Runs a batch to its end. Its answers are not decoded, since most are only compared.

        A graph backend compiles many calls at once, unless each is to go `alone`.
        """
        if fresh:
            self.restart()
        batch, self._last_op = Batch(op, calls, scenarios), op
        if len(batch.pending) > 1 and not alone and self.process.hello.cases_per_graph > 1:
            self._share(batch)
        else:
            self._one_by_one(batch, batch.pending)
        return batch

    def _one_by_one(self, batch: Batch, indices: list[int]) -> None:
        batch.pending = indices
        self._skip_after_repeated_hangs(batch)
        while batch.pending:
            self._attempt(batch)

    def _share(self, batch: Batch) -> None:
        """Answers the calls in shared graphs, as far as they can share any."""

        def together(indices: list[int]) -> SharedAnswers:
            if not self.process.running:
                self.workers += 1
            shared = ask_together(self.process, {i: batch.calls[i] for i in indices}, self.timeout)
            for index, answer in shared.answers.items():
                batch.answers[index] = answer
                batch.shared.add(index)
            if any(map(wire.has_returned, shared.answers.values())):
                self._hangs[batch.op] = self._all_hangs = 0
            return shared

        def alone(index: int) -> bool:
            self._one_by_one(batch, [index])
            is_sound = wire.has_returned(batch.answers[index]) and index not in batch.lost
            if not is_sound:
                self._culprits.add(zlib.crc32(batch.calls[index]))
            return is_sound

        known = [i for i in batch.pending if zlib.crc32(batch.calls[i]) in self._culprits]
        halving = Halving(together, alone)
        halving.run(sorted({*batch.pending} - {*known}), self.process.hello.cases_per_graph)
        self._one_by_one(batch, sorted(halving.unshared + known))
        for graph in sorted(halving.failures, key=lambda each: len(each.calls)):
            statuses = {outcome_of(batch.lost.get(i, batch.answers[i])).status for i in graph.calls}
            if graph.status not in statuses:
                batch.lost.setdefault(graph.calls[0], graph.answer)
                batch.shared.add(graph.calls[0])

    def restart(self) -> None:
        """Makes sure that the next call is the first of a fresh worker."""
        self.process.stop()

    def last_answer(self, calls: Sequence[Packet]) -> Packet | None:
        """Makes the calls in one fresh worker. Returns its death or hang, or its last answer."""
        self.restart()
        self.process.send(Ask.RUN, calls)
        try:
            for _ in calls:
                if (answer := self.process.receive(self.timeout)) == SPOILT:
                    return None
        except Lost as lost:
            return lost.answer
        finally:
            self.restart()
        return answer

    def _attempt(self, batch: Batch) -> None:
        """Sends what is pending, and takes answers for as long as the worker lasts."""
        process, pending = self.process, batch.pending
        fresh = not process.running
        if fresh:
            self.workers += 1
        process.send(Ask.RUN, [batch.calls[index] for index in pending])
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
        retried = [batch.lost[index] for index in pending[:answered] if index in batch.lost]
        del pending[:answered]
        if any(outcome_of(first).status is Status.TIMEOUT for first in retried):
            self._sporadic_hangs[batch.op] += 1
        if lost:
            self._recover(batch, lost, alone=fresh and not answered)
            self._skip_after_repeated_hangs(batch)

    def _recover(self, batch: Batch, lost: Lost, alone: bool) -> None:
        """Blames the first pending call if it ran alone, since an earlier one may be at fault."""
        index = batch.pending[0]
        hang = lost.status is Status.TIMEOUT
        always_hangs = batch.op in self._hung and not self._sporadic_hangs[batch.op]
        if alone or (hang and always_hangs):
            batch.answers[batch.pending.pop(0)] = lost.answer
            batch.lost.pop(index, None)
            if hang:
                batch.hung.add(batch.scenarios[index])
                self._note_hang(batch)
        else:
            batch.lost[index] = lost.answer

    def _note_hang(self, batch: Batch) -> None:
        self._hung.add(batch.op)
        self._all_hangs += 1
        self._hangs[batch.op] += 1 if self._all_hangs < 4 * _HANG_LIMIT else 2 * _HANG_LIMIT
        # Neighbours tend to hang together. Shuffled, a long run of hangs means that nearly all do.
        batch.pending.sort(key=lambda index: zlib.crc32(batch.calls[index]))

    def _skip_after_repeated_hangs(self, batch: Batch) -> None:
        """Marks the pending calls as not run once their operator has hung too often."""
        hangs = self._hangs[batch.op]
        wholly = max(hangs, self._sporadic_hangs[batch.op]) >= 2 * _HANG_LIMIT
        if hangs < _HANG_LIMIT and not wholly:
            return
        message = f"{batch.op} was given up after {_HANG_LIMIT} or more of its cases hung"
        for index in batch.pending:
            if index not in batch.lost and (wholly or batch.scenarios[index] in batch.hung):
                batch.answers[index] = wire.encode_outcome(Outcome(Status.NOT_RUN, message=message))
        batch.pending = [index for index in batch.pending if not batch.answers[index]]

    def check_alive(self) -> None:
        """Notes a death that came after the last answer, as one in freeing a corrupt heap does."""
        if self.process.running:
            self._ask(Ask.MAPS, [])

    def _ask(self, ask: Ask, subject: Any = None, calls: Sequence[Packet] = ()) -> Any:
        try:
            return self.process.ask(ask, subject, calls)
        except Lost as lost:
            if self._last_op:
                self.losses.append(Loss(self._last_op, lost.answer))
            return None

    def script(self, call: Call, in_cpp: bool = False) -> Script | None:
        ask = Ask.CPP_SCRIPT if in_cpp else Ask.SCRIPT
        answer = self._ask(ask, calls=[wire.encode_call(call)])
        return None if answer is None else Script.from_message(answer)

    def clock(self) -> float:
        """Returns the CPU seconds that the worker has used."""
        return float(self._ask(Ask.CLOCK) or 0)

    def _has(self, requirement: str) -> bool:
        return bool(self._ask(Ask.HAS, requirement))

    def _maps(self, signature: str) -> bool:
        return bool(self._ask(Ask.MAPS, [signature]) != [False])  # a failure is no "no"
