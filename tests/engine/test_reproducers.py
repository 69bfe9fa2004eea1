"""A reproducer for each kind of difference fails with its bug, and passes without it."""

import pytest

SPEC = """
    format: 1
    op: {op}
    signature: {signature}
    {more}
    scenarios:
      only: {scenario}
"""
X = "self: {data: [[0.0, 1.5], [-2, 3]]}"
UNARY, VIEW = "{op}(Tensor self) -> Tensor", "{op}(Tensor(a) self) -> Tensor(a)"
OUT = "{op}.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
OPEN = (
    "unspecified: {kind: value, reason: open}\n    laws: {sorted: 'equal(sort(out), sort(-self))'}"
)
UNFIT_MASK = "unspecified: {kind: value, where: self == 0, reason: open}"
# The finding's label, then the operator's signature, its scenario, and its bug.
BUGS = {
    "abs": ("value", UNARY, f"{{args: {{{X}}}}}", "real(x) + 1"),
    "sin": ("value", UNARY, "{args: {self: {shape: [999], dtype: bfloat16}}}", "real(x) * 2"),
    "sum": ("value", UNARY, f"{{args: {{{X}}}}}", "real(x) + 1"),
    "trunc": ("signed_zero", UNARY, "{args: {self: {data: [-0.5]}}}", "real(x) + 0.0"),
    "ceil": ("dtype", UNARY, f"{{args: {{{X}}}}}", "real(x).double()"),
    "floor": ("shape", UNARY, f"{{args: {{{X}}}}}", "real(x)[None]"),
    "sign": ("stride", UNARY, f"{{args: {{{X}}}}}", "real(x).t().contiguous().t()"),
    "relu": ("device", UNARY, f"{{args: {{{X}}}}}", "real(x).to('meta')"),
    "t": ("alias", VIEW, f"{{args: {{{X}}}}}", "real(x).clone()"),
    "square": ("mutation", UNARY, f"{{args: {{{X}}}}}", "(real(x), x.add_(1))[0]"),
    "unbind": (
        "count",
        "unbind.int(Tensor(a -> *) self) -> Tensor(a)[]",
        f"{{args: {{{X}}}}}",
        "real(x)[:1]",
    ),
    "neg": ("law", UNARY, f"{{args: {{{X}}}}}", "x * 1"),
    "exp": ("rejects_valid", UNARY, f"{{args: {{{X}}}}}", "1 // 0"),
    "bitwise_not": ("accepts_invalid", UNARY, f"{{args: {{{X}}}, raises: floats}}", "x * 1"),
    "cos": ("crash", UNARY, f"{{args: {{{X}}}}}", "os.abort()"),
    "cosh": ("crash", UNARY, f"{{args: {{{X}}}}}", "os._exit(0)"),
    "tan": ("timeout", UNARY, f"{{args: {{{X}}}}}", "time.sleep(600)"),
    "round": (
        "mutation",
        OUT,
        f"{{args: {{{X}, out: {{shape: [2, 2], layout: stepped}}}}}}",
        "(out.as_strided([1], [1], 0).zero_(), real(x, out=out))[1]",
    ),
}
SETUP = """
    import os, time, torch

    BUGS = {{{bugs}}} if "FIXED" not in os.environ else {{}}

    class Bugs(torch.overrides.TorchFunctionMode):
        def __torch_function__(self, real, types, args=(), kwargs=None):
            bug = BUGS.get(str(real).split(".")[1]) if str(real).startswith("aten.") else None
            return bug(real, *args, **kwargs or {{}}) if bug else real(*args, **kwargs or {{}})

    Bugs().__enter__()
"""
# Each program runs as `python FILE` would, but in a fork, so that torch is imported once.
RUN_ALL = """
    import os, runpy, sys, torch

    for program in sys.argv[1:]:
        if not os.fork():
            sys.argv = [program]
            runpy.run_path(program, run_name="__main__")
            sys.exit()
        status = os.waitstatus_to_exitcode(os.wait()[1])
        print("status", os.path.basename(program), status, flush=True)
"""


@pytest.fixture(scope="module")
def programs(module_workspace):
    for op, (_, signature, scenario, _) in BUGS.items():
        more = {"neg": OPEN, "sum": UNFIT_MASK}.get(op, "")
        spec = SPEC.format(op=op, signature=signature.format(op=op), scenario=scenario, more=more)
        module_workspace.write(f"specs/{op}.yaml", spec)
    bugs = ", ".join(f"{op!r}: lambda real, x, out=None: {bug[3]}" for op, bug in BUGS.items())
    module_workspace.write("bugs.py", SETUP.format(bugs=bugs))
    module_workspace.write("run_all.py", RUN_ALL)
    run = module_workspace.run("--specs=specs", "--candidate=torch,setup=bugs.py", "--timeout=3")
    return sorted((run.out / "repro").iterdir())


def statuses(done):
    return dict(line.split()[1:] for line in done.stdout.splitlines() if line.startswith("status"))


def test_each_bug_is_one_finding_with_a_standalone_program(programs):
    assert {path.stem for path in programs} == {f"{op}_{bug[0]}" for op, bug in BUGS.items()}
    assert not [path for path in programs if "import opconform" in path.read_text()]


def test_each_exits_1_with_its_bug_and_0_without(module_workspace, programs):
    broken = module_workspace.python("run_all.py", *programs)
    assert statuses(broken) == {path.name: "1" for path in programs}
    fixed = module_workspace.python("run_all.py", *programs, env={"FIXED": "1"})
    assert statuses(fixed) == {path.name: "0" for path in programs}, fixed.stderr
