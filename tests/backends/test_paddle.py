"""The real Paddle, in an environment of its own, against the bundled specs."""

import pytest

# Each difference that is named below, and a sample of every part of the adapter.
SELECTION = [
    *("--op", "allclose,chunk,full,argmax,sym_storage_offset,as_strided,neg,avg_pool2d"),
    *("--op", "native_layer_norm", "--depth", "quick"),
]
OWN_SPECS = {
    "chunk": """
        signature: chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]
        scenarios:
          halves: {args: {self: {shape: [4]}, chunks: 2}}
    """,
    "ones": """
        signature: ones(SymInt[] size, *, ScalarType? dtype=None) -> Tensor
        scenarios:
          unsigned: {args: {size: [2], dtype: uint16}}
    """,
    "permute": """
        signature: permute(Tensor(a) self, int[] dims) -> Tensor(a)
        scenarios:
          everything:
            matrix: {dtype: all, layout: all}
            args: {self: {shape: [2, 3, 4, 2], dtype: $dtype, layout: $layout}, dims: [3, 0, 2, 1]}
    """,
}


@pytest.fixture(scope="module")
def paddle(paddle_python):
    return f"paddle,python={paddle_python}"


@pytest.fixture(scope="module")
def run(module_workspace, paddle):
    return module_workspace.run("--candidate", paddle, "-n", "0", *SELECTION)


@pytest.fixture(scope="module")
def own_run(module_workspace, paddle):
    """With a setup file that mends chunk, and breaks what an adapter might move tensors with."""
    for op, text in OWN_SPECS.items():
        module_workspace.write(
            f"specs/{op}.yaml", f"        format: 1\n        op: {op}\n        doc: A test.{text}"
        )
    setup = module_workspace.write(
        "mend.py",
        """
        import paddle

        paddle.chunk = lambda x, chunks: [x[:2], x[2:]]
        paddle.to_tensor = paddle.as_strided = paddle.Tensor.as_strided = None
        paddle.Tensor.numpy = paddle.Tensor.contiguous = paddle.Tensor.__array__ = None
        """,
    )
    return module_workspace.run("--candidate", f"{paddle},setup={setup}", "--specs", "specs", "-n0")


def evidence(cases):
    return [case["evidence"] for case in cases]


def test_its_environment_holds_neither_torch_nor_opconform(workspace, paddle_python):
    names = "paddle", "torch", "opconform", "ml_dtypes"
    code = f"import importlib.util as u; print(*(n for n in {names} if u.find_spec(n)))"
    assert workspace.python("-c", code, interpreter=paddle_python).stdout.split() == ["paddle"]


def test_nothing_is_the_adapters_fault(run):
    assert run.status == 1
    assert run.verdicts == {"match", "diverge", "unsupported"}
    matched = {case["op"] for case in run.having("match")}
    assert {"allclose", "full", "argmax", "neg", "neg_", "avg_pool2d", "as_strided"} <= matched


def test_allclose_takes_infinity_for_close_to_a_number(run):
    found = evidence(run.having("diverge", "value", "allclose/"))
    assert any("inf" in e["call"] and e["candidate"] == "bool[]{True}" for e in found)


def test_chunk_refuses_uneven_sizes(run):
    found = evidence(run.having("diverge", "rejects_valid", "chunk/"))
    assert any("evenly divisible" in e["candidate"] for e in found)


def test_chunk_returns_copies(run):
    assert run.having("diverge", "alias", "chunk/")


def test_full_of_an_integer_is_float32(run):
    found = evidence(run.having("diverge", "dtype", "full/"))
    dtypes = {(e["reference"].split("[")[0], e["candidate"].split("[")[0]) for e in found}
    assert ("int64", "float32") in dtypes


def test_argmax_skips_nan(run):
    assert any("nan" in e["call"] for e in evidence(run.having("diverge", "value", "argmax/")))


def test_a_view_that_leaves_its_storage_is_a_finding_and_is_not_read(run):
    assert run.having("diverge", "accepts_invalid", "as_strided/past_the_storage")


def test_offsets_are_counted_in_elements(run):
    assert run.having("match", prefix="sym_storage_offset/")
    assert not run.having("diverge", prefix="sym_storage_offset/")


def test_a_missing_kernel_is_unsupported(run):
    reasons = [case["reason"] for case in run.having("unsupported", prefix="allclose/")]
    assert any("is not registered" in reason for reason in reasons)


def test_results_that_paddle_keeps_to_itself_are_not_counted_against_it(run):
    assert run.having("match", prefix="native_layer_norm/")
    assert not run.having("diverge", "count", "native_layer_norm/")


def test_every_dtype_and_layout_goes_in_and_out_without_paddles_operators(own_run):
    cases = own_run.having(prefix="permute/")
    assert any("dtype=bfloat16,layout=stepped" in case["id"] for case in cases)
    assert {case["verdict"] for case in cases} == {"match"}


def test_uint16_is_not_taken_for_bfloat16(own_run):
    assert own_run.cases["ones/unsigned"]["verdict"] == "unsupported"


def test_a_mended_operator_matches(own_run):
    assert own_run.cases["chunk/halves"]["verdict"] == "match"


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("chunk_alias", "should share memory"),
        ("argmax_value", "AssertionError"),
        ("full_dtype", "dtype float32, not"),
    ],
)
def test_reproducers_need_only_paddle(run, module_workspace, paddle_python, name, complaint):
    done = module_workspace.python(run.out / "repro" / f"{name}.py", interpreter=paddle_python)
    assert done.status == 1
    assert complaint in done.stderr
