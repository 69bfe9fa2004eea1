"""Faults that only a second call can show: reused buffers, and generators that repeat."""

import pytest

SPEC = """
format: 1
op: OP
signature: OP(Tensor self) -> Tensor
scenarios:
  plain:
    matrix: {dtype: [int32, float32], shape: [[], [2, 3], [70001]]}
    args: {self: {shape: $shape, dtype: $dtype, range: [2, 9]}}
  backward:
    args: {self: {shape: [5]}}
    gradient: {of: [self]}
"""
SOUND = ("fresh", "view", "memoised")
OPS = (*SOUND, "one", "ring", "sliced")
BACKEND = """
import itertools
import numpy as np

pools, remembered, arena = {}, {}, np.zeros(10**6, np.uint8)

def pooled(x, length):
    key = x.shape, x.dtype, length
    ring = pools.setdefault(key, itertools.cycle([np.empty_like(x) for _ in range(length)]))
    out = next(ring)
    out[...] = x
    return out

def sliced(x):
    out = arena[: x.nbytes].view(x.dtype).reshape(x.shape)
    out[...] = x
    return out

def memoised(x):
    return remembered.setdefault((x.shape, x.dtype, x.tobytes()), x.copy())

OPERATORS = dict.fromkeys(("fresh", "memoised", "one", "ring", "sliced"), np.copy)
OPERATORS["view"] = lambda x: x[...]
from_numpy, to_numpy = np.array, np.asarray

def vjp(function, inputs, cotangents):
    return [function(*cotangents)[0]]
"""
FAULTS = """
OPERATORS.update(one=lambda x: pooled(x, 1), ring=lambda x: pooled(x, 4), sliced=sliced)
"""
SHOWING = {
    "values only": "OPERATORS['memoised'] = memoised\n",
    "copies only": "OPERATORS['memoised'] = memoised\nto_numpy = np.array\n",
    "memory": "def memory_of(x):\n    return id(x if x.base is None else x.base)\n",
}


@pytest.mark.parametrize("showing", SHOWING)
def test_a_reused_buffer_fails_in_every_case_and_nothing_else_does(workspace, showing):
    for op in OPS:
        workspace.write(f"specs/{op}.yaml", SPEC.replace("OP", op))
    workspace.write("sound.py", BACKEND)
    workspace.write("mine.py", BACKEND + FAULTS + SHOWING[showing])
    done = workspace.run("--specs=specs", "--reference=sound.py", "--candidate=mine.py", "-n0")
    failing = {case["id"] for case in done.having("diverge", "alias")}
    wanted = {id for id in done.cases if id.partition("/")[0] not in SOUND}
    if showing == "copies only":  # nothing hints at a ring, so a large case is repeated only once
        wanted = {id for id in wanted if not (id.startswith("ring") and "70001" in id)}
    assert failing == wanted
    assert len(done.having("match")) == len(done.cases) - len(wanted)
    assert done.status == 1


GENERATOR = """
import itertools
import numpy as np

calls, sound = itertools.count(), np.random.default_rng()

def rand(size, dtype=None):
    count = int(np.prod(size))
    return np.reshape(DRAWS, size).astype(dtype)

OPERATORS = {"rand.default": rand}
from_numpy, to_numpy = np.array, np.asarray
"""
DRAWS = {
    "sound": ("sound.random(count)", set()),
    "stuck": ("np.random.default_rng(0).random(count)", {"new_draws", "few_new_draws"}),
    "shifted": ("np.random.default_rng(0).random(count + next(calls))[-count:]", {"new_draws"}),
    "same rows": ("np.resize(sound.random(size[-1]), count)", {"new_draws"}),
}


@pytest.mark.parametrize("name", DRAWS)
def test_a_generator_that_repeats_itself_breaks_a_law(workspace, name):
    draws, scenarios = DRAWS[name]
    workspace.write("mine.py", GENERATOR.replace("DRAWS", draws))
    cases = [f"--case=rand/{each}[dtype=float32]" for each in ("new_draws", "few_new_draws")]
    done = workspace.run("--reference=numpy", "--candidate=mine.py", "-n0", *cases)
    assert len(done.cases) == 4
    broken = {case["id"].partition("/")[2].partition("[")[0] for case in done.having(kind="law")}
    assert (broken, done.status) == (scenarios, 1 if scenarios else 0)
    for program in done.out.glob("repro/rand_*.py"):
        assert "AssertionError" in workspace.python(program).stderr
