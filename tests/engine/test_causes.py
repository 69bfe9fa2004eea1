"""Several bugs at once, planted in torch: how they are grouped, ranked and described."""

import json

import pytest

BUGS = """
    import torch
    from torch.utils._python_dispatch import TorchDispatchMode

    class Bugs(TorchDispatchMode):
        def __torch_dispatch__(self, func, types, args=(), kwargs=None):
            op, x, kwargs = func.overloadpacket.__name__, args[0], kwargs or {}
            if func._schema.is_mutable:
                return func(*args, **kwargs)
            if op == "tanh" and x.dtype == torch.float16:
                return func(x) * 1.44
            if op == "sigmoid" and x.is_floating_point():
                return func(x) * 0.9
            if op == "cumsum" and x.dim() == 0:
                raise IndexError("axis out of range")
            if op == "amax" and x.dim() == 0 and args[1:] and args[1]:
                raise IndexError("no such axis")
            if op == "split" and x.dim() and args[1] > 1:
                if x.shape[args[2] if args[2:] else 0] % args[1]:
                    raise ValueError("cannot split")
            if op == "sign" and x.is_floating_point():
                return torch.where(x.isinf(), 0, func(x))
            if op == "relu" and x.dtype == torch.bool:
                return x.clone()
            out = func(*args, **kwargs)
            if op in ("neg", "abs") and x.is_floating_point():
                out.masked_fill_((out.abs() < torch.finfo(x.dtype).tiny) & (out != 0), 0)
            return out.contiguous() if op in ("floor", "ceil") else out

    Bugs().__enter__()
"""
OPS = "tanh,sigmoid,cumsum,amax,split,sign,relu,neg,abs,floor,ceil"


@pytest.fixture(scope="module")
def run(module_workspace):
    module_workspace.write("bugs.py", BUGS)
    return module_workspace.run("--candidate=torch,setup=bugs.py", f"--op={OPS}", "--depth=quick")


@pytest.fixture(scope="module")
def causes(run):
    return json.loads((run.out / "findings.json").read_text())["causes"]


def of(causes, op):
    return [cause for cause in causes if op in cause["ops"]]


def test_one_habit_is_one_cause_and_different_bugs_are_apart(causes):
    shared = {}
    for cause in (cause for cause in causes if len(cause["ops"]) > 1):
        named, _, claim = cause["title"].partition(": ")
        assert sorted(named.split(" and ")) == sorted(cause["ops"])
        shared[claim] = sorted(cause["ops"])
    assert shared == {
        "no axis is accepted on a 0-d tensor": ["amax", "cumsum"],
        "subnormals are flushed to zero": ["abs", "neg"],
        "results are always contiguous": ["ceil", "floor"],
    }


def test_every_failing_case_has_one_cause(run, causes):
    failing = {id for id, case in run.cases.items() if case["verdict"] != "match"}
    assert sum(cause["cases"] for cause in causes) == len(failing)
    assert {cause["example"] for cause in causes} <= failing


def test_the_order_is_that_of_harm(causes):
    firsts = [
        causes.index(of(causes, op)[0]) for op in ("sigmoid", "split", "sign", "floor", "relu")
    ]
    assert firsts == sorted(firsts)
    assert {op for cause in causes[:2] for op in cause["ops"]} == {"sigmoid", "tanh"}


def test_a_condition_is_stated_only_where_it_holds(causes):
    titles = {op: of(causes, op)[0]["title"] for op in ("tanh", "sigmoid", "split", "sign")}
    # With no condition, the title has the example, as it is after shrinking.
    assert titles.pop("sigmoid").startswith(
        f"sigmoid: wrong values, as in `{of(causes, 'sigmoid')[0]['call']}`: "
    )
    assert titles == {
        "tanh": "tanh: wrong values in float16",
        "split": "split: valid calls are refused when the size is not a multiple of split_size",
        "sign": "sign: wrong values for infinities",
    }


def test_the_example_is_an_ordinary_call(causes):
    call = of(causes, "sigmoid")[0]["call"]
    assert call.startswith("sigmoid(float32[")
    assert not any(word in call for word in ("strides", "nan", "inf"))


def test_the_terminal_has_them_on_one_screen(run, causes):
    assert len(run.stdout.splitlines()) <= 45
    assert all(cause["title"] in run.stdout for cause in causes[:10])


def test_one_reason_serves_a_whole_cause(module_workspace, run):
    module_workspace.opconform("gate", run.out, "--baseline=baseline.yaml", "--update")
    path = module_workspace.path / "baseline.yaml"
    reasons = "reasons:\n  results are always contiguous: It has no strides.\naccepted:"
    path.write_text(path.read_text().replace("accepted:\n", reasons + "\n"))
    given = ("--candidate=torch,setup=bugs.py", "--op=floor,ceil", "--depth=quick")
    gated = module_workspace.run(*given, "--baseline=baseline.yaml")
    assert gated.status == 0
    assert (gated.out / "report.html").read_text().count("It has no strides.") >= 2
