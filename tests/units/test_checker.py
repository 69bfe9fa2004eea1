"""The standalone checker passes and fails just what the judge does."""

import ast
import dataclasses
import inspect
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from opconform.backends.numpy.backend import NumpyBackend
from opconform.cases.case import Case, Checks
from opconform.core import dtypes
from opconform.core.call import Call, TensorInput, contiguous_strides
from opconform.core.signature import parse_signature
from opconform.core.verdict import Kind, Verdict
from opconform.emit.standalone import cases, checker, python
from opconform.emit.standalone.accepted import accepted
from opconform.emit.standalone.builder import wanted_of
from opconform.judge.expectation import Expectation
from opconform.judge.judge import Judge
from opconform.judge.laws import check_laws
from opconform.spec.records import Tolerance, Unspecified

BACKEND = NumpyBackend({})
NEG = parse_signature("neg(Tensor self) -> Tensor")
IN_PLACE = parse_signature("neg_(Tensor(a!) self) -> Tensor(a!)")
SPECIAL = [0.0, -0.0, 1.0, -1.0, 2.0, 0.1, 3.0, 448.0, 6e4, 1e-7, 1e-40, 3e38, np.inf, np.nan]
NUMBERS = st.lists(st.sampled_from(SPECIAL) | st.floats(-8, 8), min_size=6, max_size=6)
INEXACT = [*dtypes.FLOATING, *dtypes.COMPLEX, *dtypes.FLOAT8]


def held(values, dtype):
    if not dtypes.is_inexact(dtype):
        values = np.nan_to_num(np.real(values), posinf=9).clip(-100, 100).astype(np.int64)
    elif "complex" not in dtype:
        values = np.real(values)
    return np.asarray(values).astype(dtypes.numpy_dtype(dtype))


def tensor(array, shape=(2, 3), strides=None, offset=0):
    strides = strides or contiguous_strides(shape)
    return TensorInput(array.dtype.name, shape, strides, offset, array.tobytes())


class Both:
    """Holds one case before the judge and before the checker."""

    def __init__(self, call, reference, checks=None, precise=None, judge=None):
        self.call, self.judge = call, judge or Judge()
        case = Case("neg/only", call, checks or Checks(), {})
        better = self.outcome(precise).results if precise else ()
        self.expectation = Expectation(case, self.outcome(reference), better)
        self.wanted = wanted_of(self.judge, self.expectation, None)
        self.demands = cases.demands_of(self.wanted, self.expectation.returned)

    def outcome(self, kernel):
        return BACKEND.run_function(lambda args: kernel(args["self"]), self.call)

    def judged(self, kernel):
        return self.judge.judge(self.expectation, self.outcome(kernel))

    def checker_passes(self, kernel, demands=None):
        script = BACKEND.script(self.call._replace(signature=NEG))._replace(call="kernel(x)")
        inputs = cases.inputs_of(self.call)
        test = cases.ExportedCase("", inputs, [script], demands or self.demands)
        program = {**vars(checker), "kernel": kernel}
        exec(python.reproducer(test, [], 1, self.judge.blind), program)
        try:
            checker.check(program["reproducer"]().case, program["backend_probes"]())
        except AssertionError:
            return False
        return True

    def assert_they_agree(self, kernel):
        judgement = self.judged(kernel)
        # A refusal that the user ignores leaves nothing to compare, and is no failure either.
        passes = judgement.verdict is Verdict.MATCH or Kind.REJECTS_VALID in judgement.ignored
        assert self.checker_passes(kernel) == passes, judgement
        if judgement.verdict is Verdict.DIVERGE:
            assert self.checker_passes(kernel, self.accepting(kernel))

    def accepting(self, kernel):
        differences = self.judged(kernel).differences
        return accepted(self.wanted, self.demands, self.outcome(kernel), differences)


TOLERANCES = st.none() | st.builds(
    Tolerance,
    ulps=st.sampled_from([0, 1, 2, 4]),
    rtol=st.sampled_from([None, None, 1e-3]),
    atol=st.sampled_from([None, None, 1e-6]),
    scale=st.sampled_from(["element", "largest", "abs(self) * 2"]),
    reason=st.just(""),
)
MASKS = st.lists(
    st.builds(
        Unspecified,
        kind=st.sampled_from([Kind.VALUE, Kind.SIGNED_ZERO]),
        where=st.sampled_from([None, "real(self) > 1", "isnan(self)", "real(self) == 0"]),
        reason=st.just(""),
    ),
    max_size=1,
)
NUDGES = st.sampled_from([0, 0, 0.4, 1, -1, 2, 3, -4, 5, 9, 100, "negated", *map(str, SPECIAL)])


def nudged(array, nudge, place):
    """Moves one element by that many ULPs, negates it, or replaces it."""
    dtype = array.dtype.name
    values = array.astype(complex if "complex" in dtype else float)
    if nudge == "negated":
        values[place] = -values[place]
    elif isinstance(nudge, str):
        values[place] = float(nudge)
    elif dtypes.is_inexact(dtype):
        values[place] *= 1 + nudge * float(dtypes.finfo(dtype).eps)
    else:
        values[place] += nudge
    return values


@settings(max_examples=400)
@given(
    dtype=st.sampled_from([*dtypes.KNOWN, *INEXACT]),
    other_dtype=st.none() | st.sampled_from(dtypes.KNOWN),
    real=NUMBERS,
    imaginary=NUMBERS,
    tolerance=TOLERANCES,
    masks=MASKS,
    nudges=st.tuples(NUDGES, st.none() | NUDGES),
    place=st.integers(0, 5),
)
def test_values(dtype, other_dtype, real, imaginary, tolerance, masks, nudges, place):
    numbers = np.array(real, complex)
    numbers.imag = imaginary
    right = held(numbers, dtype)
    found = held(nudged(right, nudges[0], place), other_dtype or dtype)
    better = None if nudges[1] is None else held(nudged(right, nudges[1], place), dtype)
    both = Both(
        Call(NEG, {"self": tensor(right)}),
        reference=lambda _x: right.reshape(2, 3).copy(),
        checks=Checks(tolerance=[tolerance] if tolerance else [], unspecified=masks),
        precise=None if better is None else lambda _x: better.reshape(2, 3).copy(),
        judge=Judge(ignore=(Kind.DTYPE,)),
    )
    both.assert_they_agree(lambda _x: found.reshape(2, 3).copy())


def written(x, where, value=7):
    where[...] = value
    return x


def refuse(_x):
    raise ValueError("no")


KERNELS = {
    "copy": lambda x: np.array(x, order="C"),
    "columns": lambda x: np.array(x, order="F"),
    "itself": lambda x: x,
    "view": lambda x: x[...],
    "first row": lambda x: x[:1],
    "last row": lambda x: x[1:],
    "copy of a row": lambda x: x[:1].copy(),
    "flat": lambda x: x.flatten(),
    "wide": lambda x: x.astype("float64", order="C"),
    "zeros": lambda x: np.zeros(x.shape, x.dtype),
    "two copies": lambda x: [x.copy(), x.copy()],
    "one copy twice": lambda x: [x.copy()] * 2,
    "a copy and none": lambda x: [x.copy(), None],
    "none": lambda _x: None,
    "float": lambda _x: 1.0,
    "int": lambda _x: 1,
    "scalar": lambda _x: np.float32(1),
    "in place": lambda x: written(x, x),
    "in place, otherwise": lambda x: written(x, x, 8),
    "in place, but a copy": lambda x: written(x, x).copy(),
    "spoils its input": lambda x: written(x.copy(), x[:1]),
    "spoils the storage": lambda x: written(x.copy(), (x if x.base is None else x.base)[:1]),
    "refuses": refuse,
}
LAYOUTS = {
    "plain": tensor(np.ones(6, "float32")),
    "transposed": tensor(np.arange(6, dtype="float32"), strides=(1, 2)),
    "with gaps": tensor(np.ones(14, "float32"), strides=(6, 2), offset=1),
    "expanded": tensor(np.arange(3, dtype="float32"), strides=(0, 1)),
    "empty": tensor(np.ones(0, "float32"), shape=(2, 0)),
}
OPEN = [Kind.DTYPE, Kind.SHAPE, Kind.STRIDE, Kind.ALIAS, Kind.MUTATION, Kind.COUNT, Kind.VALUE]
LAWS = ["equal(out, self)", "all(out == 1)", "strides(out) == strides(self)", "len(out) == 2"]


@settings(max_examples=600)
@given(
    layout=st.sampled_from(sorted(LAYOUTS)),
    reference=st.sampled_from(sorted(KERNELS.keys() - {"refuses", "spoils the storage"})),
    candidate=st.sampled_from(sorted(KERNELS)),
    ignore=st.lists(st.sampled_from([*OPEN, Kind.LAW, Kind.REJECTS_VALID]), max_size=2),
    unspecified=st.lists(st.sampled_from(OPEN), max_size=2),
    law=st.none() | st.sampled_from(LAWS),
    writes=st.booleans(),
    exact=st.booleans(),
)
def test_facts_aliases_effects_and_laws(
    layout, reference, candidate, ignore, unspecified, law, writes, exact
):
    signature = IN_PLACE if writes else NEG
    checks = Checks(
        laws={"law": law} if law else {},
        unspecified=[Unspecified(kind, "") for kind in unspecified],
    )
    call = Call(signature, {"self": LAYOUTS[layout]}, exact_strides=exact and layout != "empty")
    both = Both(call, KERNELS[reference], checks, judge=Judge(ignore=tuple(ignore)))
    # A case whose reference breaks the law judges nobody.
    assume(not check_laws(both.expectation.case, both.expectation.outcome.results).broken)
    both.assert_they_agree(KERNELS[candidate])


@pytest.mark.parametrize(
    ("reference", "candidate", "left_open"),
    [
        ("first row", "last row", [Kind.ALIAS]),
        ("last row", "copy of a row", [Kind.ALIAS, Kind.VALUE]),
        ("copy", "spoils its input", [Kind.VALUE]),
        ("last row", "in place", [Kind.ALIAS, Kind.SHAPE]),
    ],
)
def test_what_is_left_open_excuses_the_same_for_both(reference, candidate, left_open):
    call = Call(IN_PLACE, {"self": LAYOUTS["plain"]})
    checks = Checks(unspecified=[Unspecified(kind, "") for kind in left_open])
    Both(call, KERNELS[reference], checks).assert_they_agree(KERNELS[candidate])
    ignoring = Judge(ignore=tuple(left_open))
    Both(call, KERNELS[reference], judge=ignoring).assert_they_agree(KERNELS[candidate])


SLIGHT = Both(Call(NEG, {"self": tensor(np.arange(1, 7, dtype="float32"))}), lambda x: -x)


@pytest.mark.parametrize(
    ("kernel", "is_accepted"),
    [
        (lambda x: np.nextafter(-x, np.float32(-9)), True),
        (lambda x: np.where(x > 3, -x, np.nextafter(-x, np.float32(9))), True),
        (lambda x: x * np.float32("nan"), False),
        (lambda x: -x * np.float32(1.00001), False),
        (lambda x: np.nextafter(-x, np.float32(9)).astype("float64"), False),
        (lambda x: written(np.nextafter(-x, np.float32(9)), x), False),
        (refuse, False),
    ],
)
def test_an_accepted_failure_admits_nothing_worse(kernel, is_accepted):
    today = SLIGHT.accepting(lambda x: np.nextafter(-x, np.float32(9)))
    assert SLIGHT.checker_passes(kernel, today) == is_accepted


def test_an_accepted_gross_error_admits_no_other_element_and_a_refusal_no_other_class():
    today = SLIGHT.accepting(lambda x: np.where(x == 1, x, -x))
    assert not SLIGHT.checker_passes(lambda x: np.where(x <= 2, x, -x), today)
    assert not SLIGHT.checker_passes(lambda x: np.where(x == 1, 3 * x, -x), today)
    assert not SLIGHT.checker_passes(lambda x: x[9], SLIGHT.accepting(refuse))


@pytest.mark.parametrize("dtype", dtypes.KNOWN)
def test_long_lists_are_packed_and_come_back(dtype):
    data = held(np.random.default_rng(0).normal(0, 20, 3000), dtype)
    both = Both(Call(NEG, {"self": tensor(data, shape=(3000,))}), np.copy)
    assert both.checker_passes(np.copy)
    assert not both.checker_passes(lambda x: np.roll(x, 1))
    test = cases.ExportedCase("", {}, [BACKEND.script(both.call)], both.demands)
    assert len(python.reproducer(test, [], 1, ())) < 2500 + 1.6 * data.nbytes


def test_one_of_numpys_two_bools_is_no_reused_buffer():
    demands = Both(SLIGHT.call, np.all).demands
    later = dataclasses.replace(demands, later=cases.LaterCalls((0,), 3, None))
    assert SLIGHT.checker_passes(np.all, later)
    buffer = np.array(True)
    assert not SLIGHT.checker_passes(lambda _x: buffer, later)


def names_defined(source):
    found = set()
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            found.add(node.name)
        elif isinstance(node, ast.Assign):
            found |= {each.id for each in ast.walk(node.targets[0]) if isinstance(each, ast.Name)}
    return found


def test_it_needs_only_numpy_and_takes_no_name_that_a_prelude_has():
    nodes = list(ast.walk(ast.parse(inspect.getsource(checker))))
    modules = {alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names}
    modules |= {n.module for n in nodes if isinstance(n, ast.ImportFrom)}
    assert {name.partition(".")[0] for name in modules} - sys.stdlib_module_names == {"numpy"}
    backends = Path(inspect.getfile(NumpyBackend)).parents[1]
    carried = ["executorch/program", "executorch/apart", "torch/symbolic_run"]
    taken = {"backend", "setup", "vjp", "tracked_call", "folder", "file"}
    taken.update(*(names_defined((backends / f"{name}.py").read_text()) for name in carried))
    assert not taken & names_defined(inspect.getsource(checker))


def test_the_backends_record_of_probes_is_the_checkers():
    fields = {field.name for field in dataclasses.fields(checker.Probes)}
    assert fields - {"blind"} == set(BACKEND.script(SLIGHT.call).python.probes._fields)
