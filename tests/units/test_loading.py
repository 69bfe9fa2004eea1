import ast

import numpy as np
import pytest

from opconform.cases.loading import load_specs
from opconform.core.call import TensorInput
from opconform.emit.generated_tests import render
from opconform.errors import UserError
from opconform.spec.language.expressions import Names, evaluate

SPEC = """\
format: 1
op: chunk
signature: chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]
laws:
  rejoin: equal(concat(out, dim), self)
scenarios:
  uneven:
    matrix: {dtype: [float32], x: [0.00001, .nan]}
    args:
      self: {data: [1, $x, 3], dtype: $dtype, layout: stepped}
      chunks: 2
    expect: {view_of: self}
"""
HUGE_VIEW = "shape: [10000000000, 2], layout: expanded"


def cases(loaded):
    return [(case.id, case.call) for plan in loaded.plans for case in plan.cases(plan.points())]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("chunks: 2", "chunk: 2", 11, 'unknown argument "chunk" (did you mean "chunks"?)'),
        ("chunks: 2", "chunks: two", 11, "expected a whole number, got 'two'"),
        ("chunks: 2", "chunks: $xx", 11, 'unknown name "xx" (did you mean "x"?)'),
        ("chunks: 2", "chunks: 2\n      chunks: 3", 12, 'duplicate key "chunks"'),
        ("      chunks: 2\n", "", 9, 'needs the argument "chunks"'),
        ("matrix:", "Matrix:", 8, 'unknown key "Matrix" (did you mean "matrix"?)'),
        ("[float32]", "[flaot32]", 8, 'did you mean "float32"'),
        ("[float32]", "[float32, floating]", 8, "float32 is there twice"),
        ("[float32]", "[int8]", 10, "int8 cannot hold 1e-05"),
        (".nan]", "{a: 1}]", 8, "needs a short name"),
        ("stepped", "steped", 10, 'did you mean "stepped"'),
        ("stepped", "channels_last", 7, "no combination of its matrix yields a case"),
        ("layout:", "lay_out:", 10, 'did you mean "layout"'),
        ("data: [1, $x, 3]", "shape: [99999, 99999]", 10, "limit of 4 GiB"),
        ("data: [1, $x, 3]", f"shape: {[1] * 33}", 10, "limit of 32"),
        ("view_of: self", "view_of: slef", 12, 'did you mean "self"'),
        ("view_of", "viewof", 12, 'did you mean "view_of"'),
        ("    expect:", "    raises: why\n    expect:", 12, "not both"),
        ("    expect:", "\texpect:", 12, "not tabs"),
        ("laws:", "<<<<<<< HEAD\nlaws:", 4, "has a merge conflict"),
        ("laws:", "---\nlaws:", 4, "a second YAML document"),
        ("      chunks: 2", "     chunks: 2", 11, "wrong indentation"),
        ("      chunks: 2", "        chunks: 2", 11, "wrong indentation"),
        ("op: chunk", " op: chunk", 2, "wrong indentation"),
        ("      chunks: 2", "    chunks: 2", 11, "check its indentation"),
        ("  rejoin", "rejoin", 4, "check the indentation"),
        ("view_of: self", "count: 10001", 12, "at most 10,000"),
        ("data: [1, $x, 3], dtype: $dtype, layout: stepped", HUGE_VIEW, 10, "above the limit"),
        ("concat(", "concatenate(", 5, 'did you mean "concat"'),
        ("out, dim", "out, dims", 5, 'did you mean "dim"'),
        ("self)\n", "self\n", 5, "cannot read"),
        ("format: 1", "format: 2", 1, "format 2 is unknown"),
        ("format: 1\n", "", 1, "add `format: 1`"),
        ("op: chunk", "op: ../../chunk", 2, "not a bare operator name"),
        ("op: chunk", "op: split", 3, 'the signature is of "chunk"'),
        ("  uneven:", "  ../up:", 7, "letters, digits and _"),
        ("laws:", "python: os.system\nlaws:", 4, 'name the function "chunk"'),
        ("laws:", "use: [no_such_set]\nlaws:", 4, 'unknown set "no_such_set"'),
        ("laws:", "unspecified: {kind: values, reason: x}\nlaws:", 4, 'did you mean "value"'),
        ("laws:", "tolerance: {ulps: 2}\nlaws:", 4, '"reason" is missing'),
        ("laws:", "doc: !!python/object/apply:os.getcwd []\nlaws:", 4, "constructor"),
        ("x: [", f"a: {list(range(300))}, b: {list(range(300))}, x: [", 8, "limit of 50,000"),
    ],
)
def test_a_mistake_is_named_with_its_line(load, old, new, line, words):
    assert old in SPEC
    with pytest.raises(UserError) as caught:
        load(SPEC.replace(old, new))
    assert f"spec.yaml:{line}: " in str(caught.value)
    assert words in str(caught.value)


ALIASES = "a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))
MANY_SCENARIOS = SPEC + "".join(f"  s{n}: {{}}\n" for n in range(1000))
MANY_SETS = (
    SPEC + "use:\n" + "".join(f"- {{set: accessor_tensors, prefix: p{n}}}\n" for n in range(999))
)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not a spec"),
        (SPEC.encode("utf-16"), "save it as UTF-8"),
        (b"doc: caf\xe9", "save it as UTF-8"),
        (b"# " + b"x" * 2**23, "limit of 8 MiB"),
        (b"a: " + b"[" * 10**6, "nested deeper"),
        (b"a: " + b"[[], " * 10**5, "nested deeper"),
        (b"- " * 10**5, "nested deeper"),
        (b"a: &a [*a]", "nested deeper"),
        (ALIASES.encode(), "limit of 1,000,000 values"),
        (MANY_SCENARIOS.encode(), "limit of 1000 scenarios"),
        (MANY_SETS.encode(), "limit of 1000 scenarios"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_past_the_limits_is_refused(load, data, words):
    with pytest.raises(UserError, match=words):
        load(data)


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + SPEC.encode(),
        SPEC.replace("\n", "\r\n").encode(),
        ("---\n# Größe\n" + SPEC.replace("\n", "  \n\n")).encode(),
        SPEC.replace("0.00001", "1e-5").encode(),
        SPEC.replace(".nan", "NaN").encode(),
        SPEC.replace("float32", "Float32").encode(),
        SPEC.replace("float32", "torch.float32").encode(),
    ],
    ids=["bom", "crlf", "blank lines", "exponent", "nan", "case", "torch"],
)
def test_a_spec_as_people_save_it_gives_the_same_cases(load, saved):
    clean, other = load(SPEC), load(saved, "é as saved.YML")
    assert cases(other) == cases(clean)
    assert other.plans[0].digest == clean.plans[0].digest


def test_a_folder_is_searched_through_links_and_for_any_suffix(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere" / "é as saved.YML").write_text(SPEC)
    (tmp_path / "elsewhere" / "loop").symlink_to(tmp_path / "specs")
    (tmp_path / "specs").mkdir()
    (tmp_path / "specs" / "linked").symlink_to(tmp_path / "elsewhere")
    assert [loaded.spec.op for loaded in load_specs([str(tmp_path / "specs")])] == ["chunk"]


@pytest.mark.parametrize("name", ["float16", "Float16", "torch.half"])
def test_an_expression_takes_a_dtype_as_people_spell_it(load, name):
    spec = SPEC.replace("[float32]", "[float16, float32]")
    loaded = load(spec.replace("    args:", f"    where: dtype != '{name}'\n    args:"))
    assert {call.args["self"].dtype for _, call in cases(loaded)} == {"float32"}


def test_a_key_that_looks_like_a_dtype_stays_as_it_is():
    assert evaluate("sizes['Float32'] == 3", Names({"sizes": {"Float32": 3}}))


@pytest.mark.parametrize("count", [2, 10_000])
def test_a_stated_count_holds_for_every_case(load, count):
    (plan,) = load(SPEC.replace("view_of: self", f"count: {count}")).plans
    assert [len(case.stated) for case in plan.cases(plan.points())] == [count, count]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("__import__('os')", "unknown function"),
        ("x.__class__", "there is no key"),
        ("tensor([1]).tofile('stolen')", "unknown function"),
        ("(lambda: 1)()", "unknown function"),
        ("[f for f in [len]]", "unknown name"),
        ("f'{x}'", "is not allowed"),
        ("'%9999999999d' % 1", "does not format text"),
        ("9 ** 9 ** 9", "too large"),
        ("1 << 10 ** 9", "don't want to evaluate"),
        ("[0 for a in range(200) for b in range(200)]", "too many elements"),
        ("{a for a in [1]}", "SetComp is not available"),
        ("[[a for a in [1]], a]", 'unknown name "a"'),
        ("x @ x", "does not exist"),
        ("round(1.25, 1)", "2 arguments for a function that takes 1"),
    ],
)
def test_an_expression_cannot_leave_the_sandbox(text, words):
    with pytest.raises(ValueError, match=words):
        evaluate(text, Names({"x": 1}))


COLUMN, ROW = "broadcast(1, [10 ** 5, 1])", "broadcast(1, [1, 10 ** 5])"


@pytest.mark.parametrize(
    "text",
    [
        "[0] * 10 ** 9",
        "'x' * 10 ** 12",
        "range(10 ** 12)",
        "pairs(range(10 ** 5), range(10 ** 5))",
        "tensor([[[0] * 10000] * 10000] * 10000)",
        "matmul(broadcast(1, [4096, 4096]), broadcast(1, [4096, 4096]))",
        "[range(2 ** 20) for b in range(9000)]",
        "[[*a, *a] for a in [range(2 ** 19)] for b in range(9000)]",
        "concat([broadcast(tensor([1]), [2 ** 24])] * 1000)",
        "broadcast(1, [10 ** 6, 10 ** 6])",
        "-broadcast(1, [10 ** 6, 10 ** 6])",
        "maximum([[0]] * 10 ** 5, [0] * 10 ** 5)",
        f"{COLUMN} + {ROW}",
        f"{COLUMN} < {ROW}",
        f"sum([{COLUMN}, {ROW}])",
        f"matmul({COLUMN}, {ROW})",
        f"take({ROW}, 0, [0] * 10 ** 5)",
        f"{ROW}[[0] * 10 ** 5]",
    ],
)
def test_an_expression_has_one_limit_on_its_work(load, text):
    with pytest.raises(UserError, match=r"spec.yaml:12: .*too many elements"):
        load(SPEC.replace("    expect:", f'    let: {{y: "$({text})"}}\n    expect:'))


def test_the_work_limit_grows_with_the_tensors_and_spares_what_reads_no_element():
    stored = TensorInput("bool", (2**27,), (1,), 0, bytes(2**27))
    expanded = TensorInput("bool", (2**20, 2**20), (0, 0), 0, bytes(1))
    names = Names({"x": stored, "y": expanded})
    assert evaluate("not any(x) and all(~x) and numel(y) == 2**40 and not y[5, 7]", names)
    with pytest.raises(ValueError, match="too many elements"):
        evaluate("any(y)", names)


def test_an_oversized_tensor_shows_its_shape_and_withholds_its_values():
    size = 2**27 + 1
    names = Names({"x": TensorInput("bool", (size,), (1,), 0, bytes(size))})
    assert evaluate("shape(x)", names) == [size]
    assert (names.reads_oversized("numel(x)"), names.reads_oversized("x[0]")) == (False, True)
    with pytest.raises(ValueError, match="is oversized"):
        evaluate("x[0]", names)


def test_a_nan_keeps_its_sign_in_cases_and_in_generated_code(load):
    loaded = load(SPEC.replace("[1, $x, 3]", "[nan, -nan, .nan]"))
    assert np.signbit(cases(loaded)[0][1].args["self"].values()).tolist() == [False, True, False]
    assert "[nan, -nan, nan]" in render([loaded])["test_chunk.py"]


def test_users_text_stays_text_in_generated_code(load):
    attack = '"\\"\\"\\"\\nimport os; os.abort() # \\\\ \\0 \\u2028 {{ 1 + 1 }} \\""'
    spec = SPEC.replace("expect: {view_of: self}", f"raises: {attack}\n    doc: {attack}")
    loaded = load(f"{spec}doc: {attack}\n")
    tree = ast.parse(render([loaded])["test_chunk.py"])
    texts = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    assert loaded.spec.doc in texts
    assert not [node for node in ast.walk(tree) if isinstance(node, ast.Import)]


def test_a_shared_set_is_fitted_to_its_user(load, tmp_path):
    (tmp_path / "pairs.yaml").write_text(
        "format: 1\nset: my_pairs\nlet: {dtypes: all, n: 2}\nscenarios:\n"
        "  same: {matrix: {dtype: $dtypes}, args: {a: {shape: [$(n + 1)], dtype: $dtype}}}\n"
        "  other: {args: {a: {shape: []}}}\n"
    )
    (tmp_path / "f.yaml").write_text(
        "format: 1\nop: f\nsignature: f(Tensor self, int k) -> Tensor\nuse:\n"
        "- {set: my_pairs, let: {dtypes: half}, rename: {a: self}, args: {k: $k}, matrix: {k: [7]},"
        " prefix: p_, skip: {other: unwanted}}\n"
    )
    found = cases(load_specs([str(tmp_path)])[0])
    assert [i for i, _ in found] == [f"f/p_same[dtype={d},k=7]" for d in ("float16", "bfloat16")]
    assert {(call.args["self"].shape, call.args["k"]) for _, call in found} == {((3,), 7)}


def test_a_spec_keeps_a_name_that_its_set_has_too(load):
    text = "format: 1\nop: neg\nsignature: neg(Tensor self) -> Tensor\nuse: [unary]\n"
    plain = {plan.name: plan.digest for plan in load(text).plans}
    own = "scenarios: {shapes: {args: {self: {data: [1]}}}}"
    plans = {plan.name: plan for plan in load(text + own).plans}
    assert plans.keys() == {*plain, "unary_shapes"}
    assert plans["unary_shapes"].digest == plain["shapes"]
    assert plans["shapes"].scenario.args == {"self": {"data": [1]}}


def test_the_optimiser_set_needs_no_overload_for_a_rate_in_a_tensor(load):
    text = """\
format: 1
op: step
signature:
  - step_(Tensor(a!)[] self, Tensor[] grads, *, {0}) -> ()
  - step(Tensor[] self, Tensor[] grads, *, {0}) -> Tensor[]
use: [{{set: optimiser, args: {{lr: 0.1}}}}]
""".format("float lr, Tensor? grad_scale=None, Tensor? found_inf=None")
    plans = [plan for plan in load(text).plans if plan.name != "crossed"]
    assert {case.call.args["lr"] for plan in plans for case in plan.cases(plan.points())} == {0.1}
