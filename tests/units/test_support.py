"""The support table and the summary, from results that are written here and never run."""

import csv
import io
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opconform.core.results_reader import read_run
from opconform.gate.cover import Universe
from opconform.gate.pair import rule_on_pair
from opconform.gate.ruling import rule
from opconform.report import summary, support

HEADER = (Path(__file__).parents[1] / "formats/2/results/results.jsonl").read_text().split("\n")[0]
SIGNATURES = {
    "tensor": "pow.Tensor(Tensor self, Tensor exponent) -> Tensor",
    "number": "pow.Scalar(Tensor self, Scalar exponent) -> Tensor",
    "out": "pow.out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)",
}
OVERLOADS = {"tensor": "Tensor", "number": "Scalar", "out": "out"}


def case(how="match", scenario="tensor", op="pow", dtype="float32", labels=None, **keys):
    """`how` is a verdict, or the kinds of a `diverge`."""
    verdicts = ("match", "unsupported", "crash", "timeout", "invalid", "error", "not_run")
    verdict, kinds = (how, []) if how in verdicts else ("diverge", how.split("+"))
    return {
        "type": "case",
        "id": f"{op}/{scenario}",
        "labels": labels or {},
        "op": op,
        "overload": OVERLOADS.get(scenario, "default"),
        "verdict": verdict,
        "kinds": kinds,
        "unchecked": [],
        "ignored": [],
        "unstable": False,
        "dtype": dtype,
        **keys,
    }


@pytest.fixture(scope="module")
def ruling_on(tmp_path_factory):
    path = tmp_path_factory.mktemp("support") / "results.jsonl"

    def ruling_on(cases):
        lines = [
            {"type": "scenario", "scenario": f"pow/{name}", "digest": "s", "signatures": [text]}
            | {"arguments": ["self", "exponent"]}
            for name, text in SIGNATURES.items()
        ]
        for number, each in enumerate(cases):
            labels = ",".join(f"{k}={v}" for k, v in (each["labels"] | {"n": number}).items())
            lines.append(each | {"id": f"{each['id']}[{labels}]"})
        lines.append({"type": "end", "complete": True, "cases": len(cases), "seconds": 1})
        path.write_text("\n".join([HEADER, *map(json.dumps, lines), ""]))
        return rule(read_run(path), None)

    return ruling_on


def rows_of(ruling):
    rows = csv.DictReader(io.StringIO(support.as_csv(ruling)))
    return {(row["operator"], row["dtype"]): row for row in rows}


CASES = st.builds(
    case,
    how=st.sampled_from(
        [
            *("match", "match", "unsupported", "rejects_valid", "crash", "timeout", "value"),
            *("dtype", "alias", "stride", "signed_zero", "value+stride", "invalid", "error"),
        ]
    ),
    scenario=st.sampled_from(list(SIGNATURES)),
    op=st.sampled_from(["pow", "neg"]),
    dtype=st.sampled_from(["float16", "int8", "uint16", ""]),
    refusal=st.booleans(),
    reason=st.sampled_from(["no kernel", "=1+1", "a;@b", 'a "b", c\nd']),
)
UNANSWERABLE = st.just(case("unsupported", dtype="int8", obstacle="reference"))


@settings(max_examples=150, deadline=None)
@given(st.lists(CASES | UNANSWERABLE, min_size=1, max_size=12))
def test_every_status_agrees_with_the_results(ruling_on, cases):
    rows = rows_of(ruling_on(cases))
    assert {(each["op"], each["dtype"]) for each in cases} <= rows.keys()
    for (op, dtype), row in rows.items():
        valid = [
            "+".join(each["kinds"]) or each["verdict"]
            for each in cases
            if (each["op"], each["dtype"]) == (op, dtype)
            if not (each.get("refusal") or each.get("obstacle") or each["verdict"] == "invalid")
        ]
        right = {"match", "stride", "signed_zero"} & set(valid)
        missing = {"unsupported", "rejects_valid"} & set(valid)
        wrong = set(valid) - right - missing - {"error"}
        holds = {
            "works": set(valid) == {"match"},
            "partly": right and not wrong and set(valid) != {"match"},
            "wrong": wrong,
            "unsupported": missing and not (right or wrong),
            "untested": not (right or missing or wrong),
        }
        assert [status for status in holds if holds[status]] == [row["status"]]
        assert (int(row["valid_calls"]), int(row["matches"])) == (len(valid), valid.count("match"))
        assert bool(row["limit"]) == (row["status"] != "works" and bool(valid))
        assert not any(cell.startswith(("=", "@")) for cell in row["limit"].split(";"))


def lacking(scenario="tensor", **labels):
    return case("unsupported", scenario, labels=labels, reason="KeyError: no kernel")


@pytest.mark.parametrize(
    ("cases", "status", "limit"),
    [
        ([lacking(), case(refusal=True)], "unsupported", "no kernel"),
        ([case(), lacking("number")], "partly", "not with a number as `exponent`"),
        ([case(), case(scenario="number"), lacking("out")], "partly", "not with `out`"),
        ([case(), case(scenario="number"), lacking("number")], "partly", "no kernel"),
        (
            [case(labels={"rank": 1}), lacking(rank=10), lacking(rank=9)],
            "partly",
            "not when rank is 9 or 10",
        ),
        ([case(), *[lacking()] * 9], "partly", "only 1 of 10 calls run"),
        (
            [case("crash"), lacking("number")],
            "wrong",
            "valid calls crash; not with a number as `exponent`",
        ),
    ],
)
def test_a_limit_is_named_only_if_no_call_that_runs_has_it(ruling_on, cases, status, limit):
    row = rows_of(ruling_on(cases))["pow", "float32"]
    assert (row["status"], row["limit"]) == (status, limit)


def test_the_table_to_publish_has_each_status_and_its_limit(ruling_on):
    cases = [case(), lacking("number"), case(dtype="int8"), case("unsupported", op="neg")]
    page = support.as_markdown(ruling_on(cases))
    assert "| Operator | int8 | float32 |\n|---|---|---|\n| pow | works | partly |" in page
    assert "Unsupported in every dtype that was tested: neg." in page
    assert "| pow | float32 | not with a number as `exponent` |" in page


def changed(ruling_on, changes):
    """Returns the summary of two runs, given each operator's verdict before and after."""
    before, after = (
        ruling_on([case(pair[side], op=op) for op, pair in changes.items()]) for side in (0, 1)
    )
    return summary.as_markdown(rule_on_pair([before, after]))


def test_a_summary_tells_regressions_first_and_of_those_the_gravest(ruling_on):
    changes = {
        "a_new": ("unsupported", "crash"),
        "b_right": ("unsupported", "match"),
        "c_fixed": ("timeout", "match"),
        "d_worse": ("shape", "timeout"),
        "d_refused": ("rejects_valid", "unsupported"),
        "e_slight": ("match", "signed_zero"),
        "f_lost": ("match", "unsupported"),
        "topk": ("match", "count"),
        "unchanged": ("value", "value"),
    }
    page = changed(ruling_on, changes)
    words = ["### Broke: 3", "topk", "f_lost", "e_slight", "### Worse", "d_worse", "d_refused"]
    words += ["### Fixed", "c_fixed", "### Newly supported: 2", "a_new", "b_right"]
    assert sorted(words, key=page.index) == words
    assert "unchanged" not in page


def test_a_summary_keeps_to_40_lines_and_to_every_section(ruling_on):
    ways = {
        "broke": ("match", "count"),
        "worse": ("shape", "count"),
        "fixed": ("count", "match"),
        "new": ("unsupported", "match"),
    }
    changes = {f"{way}_{n}x": pair for way, pair in ways.items() for n in range(60)}
    page = changed(ruling_on, changes)
    assert len(page.splitlines()) == 40
    shown = {way: page.count(f"- **{way}_") for way in ways}
    assert shown["broke"] == 15
    assert min(shown.values()) >= 2
    assert all(f"And {60 - count} more, in {way}_" in page for way, count in shown.items())


def test_a_selector_names_the_dtype_where_a_size_would_do_too():
    """In a sample, size 17 happens to come only in float16. One float16 call is rightly refused."""
    points = [("float16", 17), ("float16", 5), ("float32", 3), ("int64", 2)]
    cases = [f"f/{name}[dtype={d},size={n}]" for name in "ab" for d, n in points]
    cases += ["f/c[dtype=float16,size=3]", "f/c[dtype=int64,size=2]", "f/refused[dtype=float16]"]
    wanted = [each for each in cases if "float16,size" in each]
    assert list(map(str, Universe("f", cases, True).cover(wanted))) == ["f/a|b|c[dtype=float16]"]
