"""Keeps an expectation packed. Most cases of a run are settled without unpacking it."""

from functools import cached_property
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from opconform.cases import serialization
from opconform.cases.case import Case
from opconform.core import wire
from opconform.core.dtypes import itemsize
from opconform.core.outcome import Outcome, Result, Status
from opconform.judge.expectation import Expectation, Objection
from opconform.judge.judge import hides_values
from opconform.spec.data.generators import HASHED
from opconform.workers.host.process import outcome_of

if TYPE_CHECKING:
    from opconform.core.wire import Packet
else:
    Packet = bytes  # which is what is read back, whatever was written


class StoredExpectation(Struct, array_like=True, dict=True):
    """This is part of the format of recordings, so a new field goes last, and has a default."""

    id: str
    signature: str
    dtype: str  # the one under which reports file the case
    refusal: str | None
    objection: Objection | None
    whole: bool  # the reference returned and showed everything, so the same bytes are a match
    call: Packet
    answer: Packet
    checks: bytes
    values: bytes  # the case's variables and stated results
    precise: Packet = b""
    magnitudes: Packet = b""
    sporadic_failure: str = ""  # of the reference, which another run might not see
    spread: Packet = b""
    edition: int = 1  # of its data, as in CaseResult
    is_rough: bool = False  # it still lacks what tolerances need; never so in a recording

    @classmethod
    def of(
        cls, expectation: Expectation, call: Packet, answer: Packet, sporadic_failure: str
    ) -> "StoredExpectation":
        """Packs an expectation, whose `call` and `answer` are kept as they travelled."""
        case, outcome = expectation.case, expectation.outcome
        stored = cls(
            id=case.id,
            signature=case.call.signature.text,
            dtype=_dtype(case, outcome),
            refusal=case.checks.refusal,
            objection=expectation.objection,
            whole=outcome.status is Status.RETURNED
            and not any(map(hides_values, outcome.results))
            and not (case.checks.laws and case.is_oversized(outcome.results)),
            call=call,
            answer=answer,
            checks=case.checks.packed,
            values=serialization.pack_values(case),
            precise=_pack_results(expectation.precise),
            magnitudes=_pack_results(expectation.magnitudes),
            sporadic_failure=sporadic_failure,
            spread=_pack_results(expectation.spread),
            edition=_edition(case),
        )
        vars(stored)["is_fresh"] = True
        return stored

    @cached_property
    def is_fresh(self) -> bool:
        """Tells whether this process has it from the reference, and not from a file."""
        return False

    def refine(self, expectation: Expectation, sporadic_failure: str) -> None:
        """Takes the answers in double precision from the same expectation, made whole."""
        self.expectation, self.is_rough = expectation, False
        self.precise = _pack_results(expectation.precise)
        self.magnitudes = _pack_results(expectation.magnitudes)
        self.spread = _pack_results(expectation.spread)
        self.sporadic_failure = self.sporadic_failure or sporadic_failure

    def object_to(self, objection: Objection) -> None:
        self.objection = objection
        self.expectation = self.expectation._replace(objection=objection)

    @property
    def size(self) -> int:
        return sum(map(len, (self.call, self.answer, self.precise, self.magnitudes, self.spread)))

    @cached_property
    def expectation(self) -> Expectation:
        text, data = wire.unpack(self.call)
        call = wire.decode_call(msgspec.json.decode(text), data)
        checks = serialization.unpack_checks(self.checks)
        return Expectation(
            case=Case(self.id, call, checks, *serialization.unpack_values(self.values)),
            outcome=outcome_of(self.answer),
            precise=outcome_of(self.precise).results if self.precise else (),
            magnitudes=outcome_of(self.magnitudes).results if self.magnitudes else (),
            objection=self.objection,
            spread=outcome_of(self.spread).results if self.spread else (),
        )


def _edition(case: Case) -> int:
    """In the first edition, generated data repeated after its hashed elements."""
    sizes = (len(tensor.storage) // itemsize(tensor.dtype) for _, tensor in case.call.tensors())
    return 2 if max(sizes, default=0) > HASHED else 1


def _pack_results(results: tuple[Result, ...]) -> Packet:
    return wire.encode_outcome(Outcome(Status.RETURNED, results)) if results else b""


def _dtype(case: Case, reference: Outcome) -> str:
    if isinstance(dtype := case.variables.get("dtype"), str):
        return dtype
    tensors = (*(tensor for _, tensor in case.call.tensors()), *reference.results)
    return next((dtype for tensor in tensors if (dtype := getattr(tensor, "dtype", ""))), "")
