"""`--depth large`, on tensors that only pretend to be."""

import gc
import weakref

import numpy as np

from opconform.spec.expressions import Names, evaluate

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
    assert "it needs about 26.0 GiB" in done.cases["neg/beyond_any_machine"]["reason"]


def test_a_law_keeps_no_tensor_alive_for_the_next_case():
    tensor = np.ones(3)
    watched = weakref.ref(tensor)
    assert evaluate("sum(out) == 3", Names({"out": tensor}))
    del tensor
    gc.collect()
    assert watched() is None
