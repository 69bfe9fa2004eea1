"""Graph backends on modules with planted faults. Each run serves several tests."""

# ruff: noqa: E501 (a signature is one line)

import json

import pytest

SPECS = {
    "neg": """
        signature: neg(Tensor self) -> Tensor
        scenarios:
          sizes: {matrix: {n: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]}, args: {self: {shape: [$n]}}}
          more: {matrix: {n: [18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]}, args: {self: {shape: [$n]}}}
          bool: {args: {self: {shape: [2], dtype: bool}}, raises: a bool has no negative}
    """,
    "abs": """
        signature: [abs(Tensor self) -> Tensor, abs_(Tensor(a!) self) -> Tensor(a!)]
        scenarios:
          sizes: {matrix: {n: [2, 3, 4, 5, 6, 7, 8, 9]}, args: {self: {shape: [$n], values: small}}}
          in_place: {in_place: true, matrix: {n: [2, 3]}, args: {self: {shape: [$n], values: small}}}
          transposed: {args: {self: {shape: [2, 3], layout: transposed}}}
    """,
}
COUNTING = """
    import os, time, torch

    def sizes(graph):
        return [n.meta["val"].numel() for n in graph.graph.nodes if n.op == "placeholder"]

    def note(graph):
        with open("compiles.txt", "a") as log:
            print(*{str(n.target) for n in graph.graph.nodes if n.op == "call_function"}, len(sizes(graph)), file=log)

    def is_of(graph, op):
        return any(n.target is op for n in graph.graph.nodes)
"""
FAULTY = """
    def compile_graph(graph, inputs):
        note(graph)
        if is_of(graph, torch.ops.aten.neg.default):
            if 5 in sizes(graph):
                raise RuntimeError("cannot lower five")
            if 11 in sizes(graph):
                os.abort()
            if 13 in sizes(graph):
                raise NotImplementedError("thirteen")
            if 29 in sizes(graph):
                time.sleep(600)
        elif 7 in sizes(graph):  # it spoils all that shares its graph
            return lambda *tensors: [y + 1 for y in graph(*tensors)]
        return graph
"""
STAGED = """
    LACKS = ["strides", "views", "in_place"]
    STAGES = ["parser", "optimiser", "code generator"]

    def compile_graph(graph, inputs, without=()):
        note(graph)
        def run(*tensors):
            results = [y.contiguous().clone() for y in graph(*tensors)]
            if "optimiser" not in without and is_of(graph, torch.ops.aten.neg.default):
                results = [y + 1 if y.numel() > 3 else y for y in results]
            if is_of(graph, torch.ops.aten.abs.default):
                results = [y.double() if y.numel() == 4 else y for y in results]
            return results
        return run
"""


def write_specs(workspace):
    for op, text in SPECS.items():
        workspace.write(f"specs/{op}.yaml", f"        format: 1\n        op: {op}{text}")


def run_module(tmp_path_factory, workspace_class, text, *more):
    workspace = workspace_class(tmp_path_factory.mktemp("graphs"))
    write_specs(workspace)
    workspace.write("mine.py", COUNTING + text)
    done = workspace.run("--candidate", "mine.py", "--specs", "specs", "-n", 0, *more)
    done.compiles = (workspace.path / "compiles.txt").read_text().splitlines()
    done.workspace = workspace
    return done


@pytest.fixture(scope="module")
def faulty(tmp_path_factory, module_workspace):
    return run_module(tmp_path_factory, type(module_workspace), FAULTY, "--timeout", 1)


@pytest.fixture(scope="module")
def staged(tmp_path_factory, module_workspace):
    return run_module(tmp_path_factory, type(module_workspace), STAGED)


def test_each_failure_of_a_shared_graph_is_pinned_on_its_own_case(faulty):
    others = {id: c["verdict"] for id, c in faulty.cases.items() if c["verdict"] != "match"}
    assert others == {
        "neg/sizes[n=5]": "diverge",
        "neg/sizes[n=11]": "crash",
        "neg/sizes[n=13]": "unsupported",
        "neg/more[n=29]": "timeout",
        "abs/sizes[n=7]": "diverge",
    }
    assert not any(case["unstable"] for case in faulty.cases.values())


def test_scenarios_share_a_graph_and_a_refusal_stays_out_of_it(staged):
    assert "aten.neg.default 32" in staged.compiles
    assert staged.cases["neg/bool"]["verdict"] == "match"


def test_thirty_failures_are_confirmed_and_diagnosed_in_few_compiles(staged):
    assert len(staged.having("diverge", prefix="neg/")) == 30
    assert sum(line.startswith("aten.neg") for line in staged.compiles) < 30


def test_the_stage_whose_going_ends_a_failure_is_named(staged):
    causes = json.loads((staged.out / "findings.json").read_text())["causes"]
    assert {c["ops"][0]: c["stage"] for c in causes} == {"neg": "optimiser", "abs": "parser"}
    assert "optimiser" in staged.stdout


def test_what_a_module_lacks_is_unchecked_or_unsupported(staged):
    transposed = staged.cases["abs/transposed"]
    assert transposed["verdict"] == "match"
    assert {"stride", "alias"} <= set(transposed["unchecked"])
    assert {case["verdict"] for case in staged.having(prefix="abs/in_place")} == {"unsupported"}


def test_a_reproducer_is_short_and_exits_0_once_the_bug_is_gone(staged):
    path = staged.out / "repro/neg_value.py"
    assert len(path.read_text().splitlines()) < 60
    assert "AssertionError" in staged.workspace.python(path).stderr
    staged.workspace.write("mine.py", "def compile_graph(graph, inputs):\n    return graph\n")
    assert staged.workspace.python(path).status == 0


def test_the_reproducer_of_a_crash_exits_1(faulty):
    assert faulty.workspace.python(faulty.out / "repro/neg_crash.py").status == 1


def test_what_fails_only_among_others_is_reported_unless_it_is_a_refusal(workspace):
    write_specs(workspace)
    text = """
    def compile_graph(graph, inputs):
        if len(inputs) > 4 and is_of(graph, torch.ops.aten.neg.default):
            raise RuntimeError("the graph is too large")
        if len(inputs) > 4:
            os.abort()
        return graph
    """
    workspace.write("mine.py", COUNTING + text)
    done = workspace.run("--candidate", "mine.py", "--specs", "specs", "-n", 0)
    assert {case["verdict"] for case in done.having(prefix="neg/")} == {"match"}
    assert {case["otherwise"]["verdict"] for case in done.having("crash")} == {"match"}


def test_the_case_whose_code_an_error_quotes_is_tried_first(tmp_path_factory, module_workspace):
    text = """
    def compile_graph(graph, inputs):
        note(graph)
        for node in graph.graph.nodes:
            if node.op == "call_function" and node.meta.get("val", inputs[0]).numel() == 32:
                raise RuntimeError(f"cannot lower {node.name} = torch.ops.{node.target}(...)")
        return graph
    """
    done = run_module(tmp_path_factory, type(module_workspace), text, "--op=neg")
    assert [case["id"] for case in done.having("diverge")] == ["neg/more[n=32]"]
    assert [int(line.split()[1]) for line in done.compiles[:3]] == [32, 1, 30]


def test_a_graph_that_is_returned_as_it_is_matches_torch(workspace):
    text = "def compile_graph(graph, inputs):\n    graph(*inputs)\n    return graph\n"
    workspace.write("same.py", text)
    ops = "full,chunk,max,native_layer_norm,_fused_sgd,size,rand,index_put,programs::bias_then_gelu"
    done = workspace.run("--candidate=same.py", f"--op={ops}", "--depth=quick", "--gradients")
    assert done.status == 0
    assert len(done.having("match")) > 0.97 * len(done.cases)
