"""Seeded properties of expansion, the worker protocol and baselines."""

import hashlib
import io
import itertools
import json
import socket
from pathlib import Path

import msgspec
from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec.structs import replace

from opconform.cases.plan import Plan
from opconform.core import dtypes, ids, wire
from opconform.core.call import Call, Hint, SameAs, TensorInput
from opconform.core.outcome import Outcome, Status, TensorValue
from opconform.core.results import BackendInfo, CaseResult, Header, Run, ScenarioInfo, Settings
from opconform.core.selector import Selector
from opconform.core.signature import parse_signature
from opconform.core.verdict import Kind, Verdict
from opconform.gate.baseline import Baseline, read_baseline
from opconform.gate.baseline_text import baseline_text
from opconform.gate.lock import Lock, lock_path, lock_text
from opconform.gate.ruling import rule
from opconform.gate.update import Revision, update
from opconform.spec.data import layouts
from opconform.spec.data.dtype_values import NoCase
from opconform.spec.data.tensors import LARGE_CASE, build_tensor
from opconform.spec.records import Scenario, Spec, Tensor
from opconform.workers.channel import Channel

SPEC = Spec(format=1, op="f", signature="f(int a) -> int")
shapes = st.lists(st.integers(0, 4), max_size=5)
labels = st.lists(st.integers(-3, 9), min_size=1, max_size=4, unique=True)
matrices = st.dictionaries(st.sampled_from("bcde"), labels)


@given(matrices)
def test_ids_are_unique_and_select_only_themselves(matrix):
    plan = Plan(SPEC, "s", Scenario(matrix=matrix, args={"a": 1}))
    names = [case.id for case in plan.cases(plan.points())]
    assert len(set(names)) == len(list(itertools.product(*matrix.values())))
    selector = Selector.parse(names[-1])
    assert [i for i in names if selector.allows(ids.labels_of(i))] == names[-1:]


@given(matrices)
def test_quick_keeps_every_value_that_has_a_case(matrix):
    where = f"({' + '.join(['1', *matrix])}) % 3 != 0"
    plan = Plan(SPEC, "s", Scenario(matrix=matrix, where=where, args={"a": 1}))
    full = [point for point in plan.points() if plan.case(point)]
    values = {item for point in full for item in point.items()}
    assert {item for point in plan.quick_points for item in point.items()} == values
    assert all(point in full for point in plan.quick_points)
    assert len(plan.quick_points) <= max(len(values), 1)


@given(shapes, st.sampled_from(dtypes.ALL), st.sampled_from(layouts.ALL))
def test_a_layout_changes_no_element(shape, dtype, layout):
    assume(layout != "expanded")
    plain = build_tensor(Tensor(shape=shape, dtype=dtype), "seed")
    try:
        laid_out = build_tensor(Tensor(shape=shape, dtype=dtype, layout=layout), "seed")
    except NoCase:
        assert layout != "contiguous"
    else:
        assert laid_out.values().tolist() == plain.values().tolist()


def digests_of_data(*limits):
    digests = {}
    for values in [
        "mixed",
        "small",
        "positive",
        "nonzero",
        "wide",
        "arange",
        "distinct",
        "special",
    ]:
        digest = hashlib.sha256()
        for dtype, layout in itertools.product(dtypes.ALL, layouts.ALL):
            shape = [2, 3, 2, 30 if values != "distinct" else 5]
            try:
                written = Tensor(shape=shape, dtype=dtype, layout=layout, values=values)
                tensor = build_tensor(written, "seed", *limits)
            except NoCase:
                continue
            facts = tensor.dtype, tensor.shape, tensor.strides, tensor.offset, tensor.storage
            digest.update(repr(facts).encode())
        digests[values] = digest.hexdigest()[:12]
    return digests


def test_generated_data_is_the_same_bytes_for_ever():
    """A change here would silently change every user's cases, and void their baselines."""
    # A large case repeats its first elements, as every case did in the first edition.
    assert digests_of_data(LARGE_CASE) == {
        "mixed": "93b123d96048",
        "small": "0d3ba691a378",
        "positive": "cb38b69f675c",
        "nonzero": "fab88861d901",
        "wide": "50bbe31aa1f2",
        "arange": "d36dd03b28ae",
        "distinct": "173dae76cf9d",
        "special": "aa59550215c8",
    }
    assert digests_of_data() == {
        "mixed": "dd1ab314432f",
        "small": "287231a1ee0f",
        "positive": "c897aa6705bc",
        "nonzero": "7a91ae3e54df",
        "wide": "8fb43833bb1e",
        "arange": "d36dd03b28ae",
        "distinct": "173dae76cf9d",
        "special": "aa59550215c8",
    }


numbers = st.booleans() | st.integers(-(2**63), 2**63 - 1) | st.floats() | st.complex_numbers()
sizes = shapes.map(tuple)
inputs = st.builds(
    TensorInput, st.sampled_from(dtypes.ALL), sizes, sizes, st.integers(0, 9), st.binary()
)
arguments = st.none() | numbers | st.text() | inputs | st.builds(SameAs, st.text())
results = st.builds(
    TensorValue,
    st.text(),
    sizes,
    st.none() | st.binary(),
    st.none() | sizes,
    st.none() | st.integers(0, 9),
)


@given(st.dictionaries(st.text(), arguments | st.lists(arguments)), st.booleans(), sizes)
def test_a_call_survives_the_protocol(args, flag, shape):
    call = Call(parse_signature(SPEC.signature), args, None, flag, not flag, (Hint("int8", shape),))
    text, data = wire.read(io.BytesIO(wire.encode_call(call)))
    assert repr(wire.decode_call(json.loads(text), data)) == repr(call)


@given(st.lists(st.none() | numbers | results), results, st.text())
def test_an_outcome_survives_the_protocol(values, changed, text):
    outcome = Outcome(Status.RETURNED, tuple(values), ((text, changed),), (text,), text)
    text, data = wire.read(io.BytesIO(wire.encode_outcome(outcome)))
    assert repr(wire.decode_outcome(msgspec.json.decode(text), data)) == repr(outcome)


@given(st.lists(st.none() | st.binary()), st.integers(1, 40))
def test_messages_are_found_however_the_stream_is_cut(sent, step):
    stream = b"".join(wire.PULSE if data is None else wire.pack(1, data) for data in sent)
    ours, theirs = socket.socketpair()
    with ours, theirs:
        channel = Channel(ours)
        for start in range(0, len(stream), step):
            theirs.sendall(stream[start : start + step])
            channel.read()
    assert not channel.is_midway
    found = list(map(wire.unpack, channel.packets))
    assert found == [(b"1", data) for data in sent if data is not None]


IDS = [
    *(f"f/{s}[a={a},dtype={d}]" for s in "xy" for a in (1, 2, 3) for d in ("int8", "float32")),
    *("f/z", "g/x[b=1]", "g/x[b=2x3]"),
]
STATES = [
    *[(Verdict.MATCH, ())] * 2,
    (Verdict.DIVERGE, (Kind.VALUE,)),
    (Verdict.DIVERGE, (Kind.VALUE, Kind.DTYPE)),
    (Verdict.CRASH, ()),
    (Verdict.UNSUPPORTED, ()),
]
states = st.fixed_dictionaries(dict.fromkeys(IDS, st.sampled_from(STATES)))
EMPTY = Baseline(format=2, lock=Lock())


def run_of(state, selected=IDS):
    info = BackendInfo("torch", "torch", "1")
    whole = len(selected) == len(IDS)
    header = Header(1, "", info, info, "linux-x86_64", Settings("full", (), {}), (), whole, (1, 1))
    cases = [CaseResult(i, i[0], "default", *state[i], (), (), False) for i in sorted(selected)]
    scenarios = {
        name: ScenarioInfo(name, "00", tuple(i for i in IDS if i[:3] == name and i not in selected))
        for name in {i[:3] for i in selected}
    }
    return Run(header, Path(), cases, scenarios)


def objections(state, baseline):
    ruling = rule(run_of(state), baseline)
    stale = [problem for problem in ruling.problems if "matches nothing" in problem]
    return {case.id for cases in ruling.failures.values() for case in cases}, stale


@given(states, states)
def test_a_baseline_accepts_exactly_its_run(first, second):
    baseline = update(EMPTY, run_of(first)).baseline
    assert objections(second, baseline) == ({i for i in IDS if first[i] != second[i]}, [])
    revised = update(baseline, run_of(second)).baseline
    assert objections(second, revised) == (set(), [])
    assert update(revised, run_of(second)).baseline == revised


def test_a_hang_is_accepted_whether_or_not_the_case_was_tried():
    first, second = (dict.fromkeys(IDS, (Verdict.MATCH, ())) for _ in range(2))
    first[IDS[0]] = second[IDS[1]] = (Verdict.TIMEOUT, ())
    first[IDS[1]] = second[IDS[0]] = (Verdict.NOT_RUN, ())
    assert objections(second, update(EMPTY, run_of(first)).baseline) == (set(), [])


@given(states, states, st.sets(st.sampled_from(IDS), min_size=1))
def test_a_partial_update_touches_only_its_selection(first, second, selected):
    baseline = update(update(EMPTY, run_of(first)).baseline, run_of(second, selected)).baseline
    assert objections(first | {i: second[i] for i in selected}, baseline)[0] == set()


@given(state=states, reason=st.text())
def test_a_baseline_survives_being_written(tmp_path_factory, state, reason):
    baseline, ancestors, _ = update(EMPTY, run_of(state))
    entries = tuple(replace(entry, reason=reason) for entry in baseline.accepted)
    revision = Revision(replace(baseline, accepted=entries), ancestors)
    path = tmp_path_factory.mktemp("baseline") / "baseline.yaml"
    text = baseline_text(revision, "")
    path.write_text(text, encoding="utf-8")
    lock_path(path).write_text(lock_text(baseline.lock))
    assert read_baseline(path) == replace(revision.baseline, path=str(path))
    assert baseline_text(revision._replace(ancestors=range(len(entries))), text) == text
