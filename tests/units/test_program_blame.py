"""What a search of programs may put a failure down to, and what it may not."""

import numpy as np
import pytest

from opconform.core.outcome import TensorValue
from opconform.core.program import Body, Step, Value
from opconform.core.results import CaseResult, Evidence
from opconform.core.signature import parse_signature
from opconform.core.verdict import Kind, Verdict
from opconform.search.programs import rounding
from opconform.search.programs.recognising import KnownPrograms
from opconform.search.programs.single_calls import may_explain


def failure(*kinds, verdict=Verdict.DIVERGE):
    evidence = Evidence("", 0, "", True, "", "")
    return CaseResult("f/s", "f", "default", verdict, kinds, (), (), False, evidence=evidence)


def tensor(values, dtype):
    return TensorValue(dtype, (len(values),), np.array(values, dtype).tobytes())


def chain(*ops):
    names = ["x", *ops]
    steps = (
        Step(op, parse_signature(f"{op}(Tensor self) -> Tensor"), {"self": Value(before)})
        for before, op in zip(names, ops, strict=False)
    )
    return Body(tuple(steps), (Value(ops[-1]),))


@pytest.mark.parametrize("dtype", ["int64", "float32"])
def test_one_element_that_rounding_moves_does_not_excuse_the_others(dtype):
    wanted, shaken = tensor([0] * 8, dtype), [tensor([1] + [0] * 7, dtype)]
    assert rounding._is_within(tensor([1] + [0] * 7, dtype), wanted, shaken)
    assert not rounding._is_within(tensor([1] * 8, dtype), wanted, shaken)


@pytest.mark.parametrize(
    ("step", "program", "explains"),
    [
        (failure(Kind.VALUE), failure(Kind.MUTATION), True),
        (failure(Kind.SHAPE), failure(Kind.REJECTS_VALID), True),
        (failure(verdict=Verdict.CRASH), failure(verdict=Verdict.CRASH), True),
        (failure(Kind.VALUE), failure(Kind.ALIAS), False),
        (failure(Kind.VALUE), failure(verdict=Verdict.CRASH), False),
        (failure(Kind.SIGNED_ZERO), failure(Kind.VALUE), False),
    ],
)
def test_a_step_is_blamed_only_for_a_failure_of_its_sort(step, program, explains):
    assert may_explain(step, program) is explains


def test_an_accepted_program_covers_only_its_steps_as_they_are_joined():
    known = KnownPrograms(lambda: [(chain("neg", "relu", "exp"), failure(Kind.VALUE))])
    assert known.is_accepted(chain("neg", "relu"), failure(Kind.VALUE))
    assert not known.is_accepted(chain("relu", "neg"), failure(Kind.VALUE))
    assert not known.is_accepted(chain("neg", "relu"), failure(Kind.ALIAS))
