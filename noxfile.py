"""`nox` lints, tests and gates. Each session installs what it needs."""

import argparse
import json
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nox

nox.options.sessions = ["lint", "tests", "conformance"]
nox.options.default_venv_backend = "venv"

TORCH = "torch==2.13.0"  # the release that the baselines were made with
NUMPY = ("numpy==2.4.6", "ml-dtypes==0.7.0")  # NumPy's bfloat16 is that of ml_dtypes
# The tests start hundreds of workers, and this older ml_dtypes imports a hundred times as fast.
FRAMEWORKS = (
    *(TORCH, "numpy==2.4.6", "ml-dtypes==0.5.4"),
    *("executorch==1.4.1", "jax==0.10.2", "triton==3.9.0"),
    *("onnx==1.24.0", "onnx-ir==1.2.0", "onnxruntime==1.32.0", "onnxscript==0.7.2"),
)
PADDLE = "paddlepaddle==3.3.1"
TOOLS = (
    "hatchling",
    "hypothesis",
    "import-linter",
    "jsonschema",
    "mypy",
    "playwright",
    "pybind11",
    "pytest-timeout",
    "ruff",
    "types-psutil",
)
ENVIRONMENTS = Path(".nox").absolute()

# For each backend: the depth and the operators of its baseline, which CI gates. It leaves out what
# is slow, and kernels whose garbage differs from run to run.
FIRST = (
    "allclose isclose chunk split split_with_sizes arange linspace eye tensor full* ones* zeros* "
    "size sym_size"
)
BACKENDS = {
    "numpy": ("full", "*"),
    "paddle": ("quick", f"{FIRST} argmax sum"),
    "executorch": ("quick", "sym_size sym_numel remainder bmm max cat"),
    "jax": ("quick", "ones argmax amax"),
    "torch-symbolic": ("quick", "sym_size zeros"),
    "torch-compile": ("quick", "sign"),
    "onnxruntime": ("quick", "avg_pool2d argmax"),
    "executorch-export": ("quick", "abs"),
    "aten-cpp": ("quick", "allclose chunk arange size tensor add"),
    "paddle-cpp": ("quick", FIRST),
}
OPTIONS = {"executorch-export": ",delegate=xnnpack"}
COMPARED = ("numpy", "jax", "paddle", "executorch", "paddle-cpp")


def environment(session, name, *requirements):
    """The sessions share their environments: the frameworks take minutes to install."""
    session.env["PYTHONDONTWRITEBYTECODE"] = ""  # each worker would compile its modules anew
    folder = ENVIRONMENTS / name
    python, record = folder / "bin" / "python", folder / "installed.txt"
    wanted = " ".join(requirements)
    if "." in requirements:
        wanted += Path("pyproject.toml").read_text()
    if not record.exists() or record.read_text() != wanted:
        session.run(sys.executable, "-m", "venv", folder)
        session.run(python, "-m", "pip", "install", "--quiet", *requirements)
        record.write_text(wanted)
    return str(python)


def main_python(session):
    return environment(session, "frameworks", *FRAMEWORKS, *TOOLS, "-e", ".")


def flags(session, backend, ops):
    choice = backend + OPTIONS.get(backend, "")
    if backend.startswith("paddle"):
        choice += f",python={environment(session, 'paddle', PADDLE)}"
    if backend == "numpy":
        choice += f",python={environment(session, 'numpy', *NUMPY)}"
    selection = [f"--op={op}" for op in ops.split() if op != "*"]
    return [f"--candidate={choice}", f"--depth={BACKENDS[backend][0]}", *selection]


def list_differences(session, python, *given):
    """Runs opconform, and takes differences for success, but not a run that was cut short."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--out", type=Path, default="opconform-results")
    folder, started = parser.parse_known_args(given)[0].out, time.time()
    session.run(python, "-m", "opconform", "run", *given, success_codes=[0, 1])
    # A traceback and an interrupted run exit 1 too.
    report = folder / "report.html"
    if not (report.exists() and report.stat().st_mtime > started):
        session.error("the run ended without a report")
    if not json.loads((folder / "results.jsonl").read_bytes().splitlines()[-1]).get("complete"):
        session.error("the run was interrupted")


@nox.session(python=False)
def main(session):
    """The main job: lists where NumPy differs from torch. `conformance` gates on that."""
    # A run imports little of torch, and compiling all of it takes longer than installing it.
    python = environment(session, "main", "--no-compile", TORCH, *NUMPY, "-e", ".")
    list_differences(session, python, "--depth=quick", *session.posargs)


@nox.session(python=False)
def lint(session):
    python = main_python(session)
    session.run(python, "-m", "ruff", "check")
    session.run(python, "-m", "ruff", "format", "--check")
    session.run(python, "-m", "mypy")
    session.run(Path(python).with_name("lint-imports"))


@nox.session(python=False)
def tests(session):
    """Where Chromium, a C++ compiler or CMake is missing, the tests that need it are skipped."""
    python = main_python(session)
    session.env["OPCONFORM_TEST_PADDLE"] = environment(session, "paddle", PADDLE)
    if all(map(shutil.which, ["chromium", "c++", "cmake"])):
        session.env["OPCONFORM_TEST_ALL"] = "1"
    session.run(python, "-m", "pytest", "-n2", "--dist=loadfile", "--durations=8", *session.posargs)


@nox.session(python=False)
def conformance(session):
    """Gates backends on their baselines: all of them, or those named after `--`.

    NumPy's baseline has every case. Unless NumPy is named, only its examples run, to save time.
    """
    python = main_python(session)
    commands = []
    for backend in session.posargs or BACKENDS:
        ops = BACKENDS[backend][1]
        whole = ["--join-scenarios", "-n2" if session.posargs else "--depth=examples"]
        commands.append(
            [
                *(python, "-m", "pytest", "-q", "generated_tests", *flags(session, backend, ops)),
                *(whole if ops == "*" else ()),
                f"--baseline=baselines/{backend}.yaml",
                f"--out=opconform-results/{backend}",
            ]
        )
    with ThreadPoolExecutor(2) as pool:
        for output in pool.map(lambda command: session.run(*command, silent=True), commands):
            print(output)


@nox.session(python=False)
def scalar(session):
    """Holds torch's scalar kernels against its vector ones on every case. CI has time for fewer."""
    given = ["--candidate=torch,env.ATEN_CPU_CAPABILITY=default", "--gradients", "--timeout=60"]
    session.run(main_python(session), "-m", "opconform", "run", *given, *session.posargs)


@nox.session(python=False)
def derivatives(session):
    """Lists the gradient cases in which torch's gradient is not the derivative of its result."""
    session.run(main_python(session), "benchmarks/derivatives.py", *session.posargs)


@nox.session(python=False)
def newest(session):
    """Holds the specs against the newest torch, which is gigabytes to install and so not in CI."""
    python = environment(session, "newest", "torch", "numpy")
    session.run(python, "-m", "pip", "install", "--quiet", "--upgrade", "torch")
    sides = [f"--{side}=torch,python={python}" for side in ("reference", "candidate")]
    given = [*sides, "--gradients", "--timeout=60", *session.posargs]
    session.run(main_python(session), "-m", "opconform", "run", *given)


@nox.session(python=False)
def reports(session):
    """Runs all operators on five backends, or those after `--`, and remakes reports/."""
    python = main_python(session)
    session.env["JAX_COMPILATION_CACHE_DIR"] = str(ENVIRONMENTS / "jax-cache")
    session.env["JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS"] = "0"
    for backend in session.posargs or COMPARED:
        given = [*flags(session, backend, "*"), f"--out=reports/runs/{backend}"]
        list_differences(session, python, *given)
    runs = [f"reports/runs/{backend}" for backend in COMPARED]
    session.run(python, "-m", "opconform", "compare", *runs, "--out=reports")


@nox.session(python=False)
def compilers(session):
    """Remakes reports/graphs.md, which lists confirmed causes in ONNX Runtime and Inductor."""
    with Path("reports/graphs.md").open("w") as page:
        session.run(main_python(session), "benchmarks/graph_causes.py", stdout=page)


@nox.session(python=False)
def generate(session):
    """Remakes the files that follow from the specs."""
    python = main_python(session)
    session.run(python, "-m", "opconform", "generate")
    session.run(python, "scripts/inventory.py", *session.posargs)
    with Path("docs/spec.schema.json").open("w") as schema:
        session.run(python, "-m", "opconform", "lint", "--schema", stdout=schema)


@nox.session(python=False)
def power(session):
    """Plants systematic faults in each operator, and lists those that the specs miss."""
    session.run(main_python(session), "benchmarks/power.py", *session.posargs)


@nox.session(python=False)
def opinfo(session):
    """Lists the operators and the sorts of call in PyTorch's OpInfo samples that no spec has."""
    python = environment(session, "opinfo", TORCH, *NUMPY, "expecttest", "-e", ".")
    session.run(python, "benchmarks/opinfo.py")
    session.run(python, "benchmarks/call_gaps.py", *session.posargs)


@nox.session(python=False)
def benchmark(session):
    """Times a run against pytest suites, and each command on a small and a large input."""
    session.run(main_python(session), "benchmarks/speed.py", *session.posargs)
    session.run(main_python(session), "benchmarks/commands.py")


@nox.session(python=False)
def paths(session):
    """Plants a bug of two conditions in each operator, and counts what a run and a search catch."""
    session.run(main_python(session), "benchmarks/paths.py", *session.posargs)


@nox.session(python=False)
def rewrites(session):
    """Plants wrong rewrites in a graph backend, and counts what programs catch."""
    session.run(main_python(session), "benchmarks/rewrites.py", *session.posargs)


@nox.session(python=False)
def programs(session):
    """Searches compilers for programs that fail, and remakes reports/programs.md."""
    session.run(main_python(session), "benchmarks/program_search.py", *session.posargs)
