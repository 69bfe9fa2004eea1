"""`--depth large`, on tensors that only pretend to be."""

import gc
import weakref

import numpy as np

from opconform.cases.case import Case, Checks
from opconform.core.call import Call, TensorInput
from opconform.core.signature import parse_signature
from opconform.core.verdict import Kind
from opconform.judge.bounds import Bounds
from opconform.spec.language.expressions import Names, evaluate
from opconform.spec.records import Unspecified

SCENARIOS = """
  big:
    large: true
    args: {self: {shape: [3], dtype: float16}}
  beyond_any_machine:
    large: true
    args: {self: {shape: [4, 1073741824], dtype: int8}}
"""


def test_large_cases_run_only_at_their_depth_and_only_where_they_fit(toy):
    spec = toy.workspace.path / "specs" / "neg.yaml"
    spec.write_text(spec.read_text() + SCENARIOS.lstrip("\n"))
    assert len(toy.run().cases) == 17
    done = toy.run("wrong", "--depth=large", "--memory-limit=3")
    assert {id: case["verdict"] for id, case in done.cases.items()} == {
        "neg/big": "diverge",
        "neg/beyond_any_machine": "unsupported",
    }
    assert "it needs about 30.0 GiB" in done.cases["neg/beyond_any_machine"]["reason"]


def test_a_law_keeps_no_tensor_alive_for_the_next_case():
    tensor = np.ones(3)
    watched = weakref.ref(tensor)
    assert evaluate("sum(out) == 3", Names({"out": tensor}))
    del tensor
    gc.collect()
    assert watched() is None


def test_rules_read_the_shape_of_a_huge_tensor_and_never_its_values():
    huge = TensorInput("float32", (2**20, 2**20), (0, 0), 0, bytes(4))
    rules = [
        Unspecified(kind=Kind.VALUE, where="self == 0", reason="r"),
        Unspecified(kind=Kind.SIGNED_ZERO, where="self == 1", reason="r"),
        Unspecified(kind=Kind.STRIDE, where="numel(self) > 5", reason="r"),
        Unspecified(kind=Kind.ALIAS, where="is_complex(self)", reason="r"),
    ]
    call = Call(parse_signature("neg(Tensor self) -> Tensor"), {"self": huge})
    bounds = Bounds(Case("neg/huge", call, Checks(unspecified=rules), {}), (None,))
    assert [bounds.leaves_open(rule.kind, 0) for rule in rules] == [False, True, True, False]
