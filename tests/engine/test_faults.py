"""Backends that die, hang, flood or corrupt themselves, and runs that are cut short."""

import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

FAULTY = """
    import ctypes, os, subprocess, sys, time
    import opconform_backend as toy

    real, state = toy.OPERATORS["neg"], []

    def neg(x):
        key = (x.dtype.name, x.size)
    {body}
        return real(x)

    toy.OPERATORS["neg"] = neg
"""


def faulty(toy, *lines):
    body = "\n".join(f"    {line}" for line in lines).replace("\n", "\n    ")
    toy.workspace.write("faulty.py", FAULTY.format(body=body))
    return "--candidate=toy.py,setup=faulty.py"


def leftovers(folder):
    """Waits a little: processes that were told to end need a moment."""
    for _ in range(100):
        found = [
            process.info["cmdline"]
            for process in psutil.process_iter(["cwd", "cmdline", "status"])
            if process.info["cwd"] == str(folder) and process.info["status"] != "zombie"
        ]
        if not found:
            break
        time.sleep(0.1)
    return found


def test_each_fault_costs_only_its_own_case(toy):
    candidate = faulty(
        toy,
        'if key == ("int8", 1): os.abort()',
        'if key == ("int8", 3): print("last words"); ctypes.string_at(0)',
        'if key == ("int32", 1): os._exit(0)',
        'if key == ("int32", 5): sys.exit(3)',
        'if key == ("float16", 3): subprocess.Popen(["sleep", "600"]); time.sleep(600)',
        'if key == ("float32", 1): os.write(1, b"x" * 2**25); os.write(2, b"{}\\n" * 10**5)',
        'while key == ("float32", 3): print("y" * 999)',
    )
    run = toy.run("", candidate, "--timeout=4")
    failing = {i: case for i, case in run.cases.items() if case["verdict"] != "match"}
    assert {i[16:-1]: case["verdict"] for i, case in failing.items()} == {
        "int8,size=1": "crash",
        "int8,size=3": "crash",
        "int32,size=1": "crash",
        "int32,size=5": "crash",
        "float16,size=3": "timeout",
        "float32,size=3": "timeout",
    }
    assert (run.status, len(run.cases)) == (1, 17)
    # The terminal shows one example of each cause, and the page one of each finding.
    assert "last words" in run.stdout
    for words in ("SIGABRT", "SIGSEGV", "last words", "exited with status 3"):
        assert words in (run.out / "report.html").read_text()
    assert leftovers(toy.workspace.path) == []


@pytest.mark.parametrize(
    "spoilt", ["raise RuntimeError('illegal access')", "return x", "raise NotImplementedError"]
)
@pytest.mark.parametrize("culprits", [[("int8", 3)], [("int8", 3), ("int8", 5), ("float32", 5)]])
def test_a_failing_case_that_spoils_the_worker_is_blamed_alone(toy, spoilt, culprits):
    candidate = faulty(
        toy, f"if state: {spoilt}", f"if key in {culprits}: state.append(1); raise ValueError"
    )
    run = toy.pytest("", candidate, "--join-scenarios")
    blamed = [i for i, case in run.cases.items() if case["verdict"] != "match"]
    assert blamed == [f"neg/sizes[dtype={dtype},size={size}]" for dtype, size in culprits]


@pytest.mark.parametrize("remembered", ["state[0]", "state[-2:][0]"])
def test_an_operator_that_remembers_an_earlier_call_is_caught(toy, remembered):
    candidate = faulty(toy, "state.append(x.size)", f"if x.size != {remembered}: return x")
    run = toy.run("", candidate, "--case=neg/sizes[dtype=int8]")
    assert len(run.having("diverge")) == 2


def test_a_restart_does_not_import_the_framework_again(toy):
    toy.edit("toy.py", 'VERSION = "1.0"', 'VERSION = "1.0"\nopen("imports", "a").write("x")')
    run = toy.run("", faulty(toy, "os.abort()"))
    assert len(run.having("crash")) == 14
    assert (toy.workspace.path / "imports").read_text() == "xx"  # the reference, and the candidate


def test_a_slow_import_in_a_call_is_no_hang(toy):
    for number in range(8):
        toy.workspace.write(f"part{number}.py", "import time; time.sleep(0.4)")
    imports = "import " + ", ".join(f"part{number}" for number in range(8))
    assert toy.run("", faulty(toy, imports), "--timeout=1.5").verdicts == {"match"}


def test_a_backend_can_opt_out_of_forking(toy):
    toy.edit("toy.py", 'VERSION = "1.0"', 'VERSION = "1.0"\nopen("imports", "a").write("x")')
    candidate = faulty(toy, 'if key == ("int8", 3): os.abort()') + ",fork=no"
    assert [case["id"] for case in toy.run("", candidate).having("crash")] == [
        "neg/sizes[dtype=int8,size=3]"
    ]
    assert len((toy.workspace.path / "imports").read_text()) > 2


def test_an_operator_that_always_hangs_is_given_up(toy):
    toy.edit("specs/neg.yaml", "size: [1, 3, 5]", f"size: {list(range(1, 200))}")
    run = toy.run("", faulty(toy, "time.sleep(600)"), "--timeout=0.4", "--op=neg")
    assert 12 <= len(run.having("timeout")) <= 24
    assert len(run.having("not_run")) > 700
    assert run.status == 1


def test_unsupported_cases_do_not_keep_a_hanging_operator_going(toy):
    toy.edit("specs/neg.yaml", "size: [1, 3, 5]", f"size: {list(range(1, 200))}")
    candidate = faulty(toy, "if x.size % 2: raise NotImplementedError", "time.sleep(600)")
    run = toy.run("", candidate, "--timeout=0.3", "--case=neg/sizes[dtype=int8]")
    assert len(run.having("timeout")) == 12
    assert run.having("not_run")


def test_a_scenario_that_does_not_hang_is_run_beside_one_that_is_given_up(toy):
    toy.edit("specs/neg.yaml", "size: [1, 3, 5]", f"size: {list(range(3, 200))}")
    candidate = faulty(toy, "if x.size > 2: time.sleep(600)")
    run = toy.pytest("", candidate, "--case-timeout=0.45", "--op=neg", "--join-scenarios")
    assert [case["id"] for case in run.having("match")] == ["neg/literal", "neg/bools"]
    assert run.having("not_run")


def test_a_backend_that_hangs_on_everything_gets_one_try_for_each_further_operator(toy):
    for number in range(8):
        toy.workspace.write(
            f"many/{number}.yaml",
            f"""
            format: 1
            op: f{number}
            signature: f{number}(int n) -> int
            scenarios: {{s: {{matrix: {{n: {list(range(30))}}}, args: {{n: $n}}}}}}
            """,
        )
    operators = 'toy.OPERATORS |= {f"f{i}": lambda n: %s for i in range(8)}'
    for name, body in (("sound", "n"), ("wedged", "time.sleep(600)")):
        toy.workspace.write(
            f"{name}.py", f"import time, opconform_backend as toy\n{operators % body}"
        )
    backends = "--reference=toy.py,setup=sound.py", "--candidate=toy.py,setup=wedged.py"
    run = toy.workspace.run("--specs=many", *backends, "--timeout=0.2")
    assert [len(run.having("timeout", prefix=f"f{i}")) for i in range(8)] == [12] * 4 + [1] * 4


def test_unbounded_memory_is_stopped_and_named(toy):
    candidate = faulty(
        toy, 'while key == ("int8", 3): state.append(b"x" * 2**24); time.sleep(0.005)'
    )
    run = toy.run("", candidate, "--memory-limit=0.3")
    assert [case["id"] for case in run.having("crash")] == ["neg/sizes[dtype=int8,size=3]"]
    assert "more than 0.3 GiB of memory" in run.stdout


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import time; time.sleep(600)", "no answer within 4 s"),
        ("import os; os.abort()", "SIGABRT"),
        ("def oops(:", "SyntaxError"),
        ("OPERATORS = {}", "must define from_numpy"),
        ("OPERATORS = {}; from_numpy = abs; to_numpy = abs", "no input survives a round trip"),
    ],
)
def test_a_backend_that_will_not_start_is_one_message(toy, source, words):
    toy.workspace.write("broken.py", source)
    run = toy.run("", "--candidate=broken.py", f"--start-timeout={4 if 'sleep' in source else 90}")
    assert run.status == 2
    assert run.stderr.startswith('backend "broken.py" will not start')
    assert words in run.stderr
    assert leftovers(toy.workspace.path) == []


def test_a_bug_in_an_adapter_is_an_error_and_no_finding(toy):
    run = toy.run("", faulty(toy, 'if key == ("int8", 3): misspelt(x)'))
    assert run.status == 2
    assert run.verdicts == {"match", "error"}
    assert "faulty.py:" in run.having("error")[0]["reason"]


@pytest.mark.parametrize(
    ("number", "workers"),
    [(signal.SIGINT, 0), (signal.SIGINT, 2), (signal.SIGTERM, 0), (signal.SIGKILL, 2)],
)
def test_a_run_that_is_cut_short_is_readable_and_incomplete(toy, number, workers):
    folder = toy.workspace.path
    hang = 'if key[0] == "float32" and key[1] != 2: open("hangs", "w"); time.sleep(600)'
    command = [sys.executable, "-m", "opconform", "run", "--specs=specs", "--reference=toy.py"]
    command += [faulty(toy, hang), "--out=out", "--timeout=60", f"-n{workers}"]
    results, hangs = folder / "out" / "results.jsonl", folder / "hangs"
    with subprocess.Popen(
        command,
        cwd=folder,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not (hangs.exists() and results.exists() and '"verdict"' in results.read_text()):
            assert process.poll() is None
            time.sleep(0.1)
        # Ctrl-C reaches the whole foreground group.
        (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
        assert b"Traceback" not in process.communicate(timeout=40)[1]
    assert process.returncode != 0
    assert not any(json.loads(line).get("complete") for line in results.read_text().splitlines())
    assert "interrupted" in toy.gate("out", "--update").stderr
    assert leftovers(folder) == []


def test_a_second_run_cannot_write_into_a_folder_that_is_in_use(toy):
    wait = 'while not os.path.exists("go"): open("waiting", "w"); time.sleep(0.05)'
    flags = ["run", "--specs=specs", "--reference=toy.py"]
    with ThreadPoolExecutor() as pool:
        first = pool.submit(toy.workspace.opconform, *flags, faulty(toy, wait) + ",bugs=wide")
        while not ((toy.workspace.path / "waiting").exists() or first.done()):
            time.sleep(0.05)
        second = toy.workspace.opconform(*flags, "--candidate=toy.py")
        toy.workspace.write("go", "")
    assert (first.result().status, second.status) == (1, 2)
    assert "another run is writing here" in second.stderr


def test_a_kill_during_an_update_leaves_the_baseline(toy):
    toy.gate(toy.run("wrong"), "--update")
    before = toy.baseline
    dying = "import os; from opconform.cli import main; os.fsync = lambda _: os.abort(); main()"
    flags = [toy.run("wide").out, "--baseline=baseline.yaml", "--update"]
    assert toy.workspace.python("-c", dying, "gate", *flags).status == -signal.SIGABRT
    assert toy.baseline == before


def test_a_full_disk_loses_neither_results_nor_the_baseline(toy):
    whole = toy.run("wrong")
    toy.gate(whole, "--update")
    before = toy.baseline
    limited = (
        "import resource, sys; from opconform.cli import main; "
        "resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv.pop(1)),) * 2); main()"
    )
    flags = ["--specs=specs", *toy.flags("wronger+wide"), "--out=full"]
    cut = toy.workspace.python("-c", limited, 3000, "run", *flags)
    assert cut.status == 2
    assert "results.jsonl: cannot be written" in cut.stderr
    assert "interrupted" in toy.gate("full").stdout
    flags = [toy.run("wide").out, "--baseline=baseline.yaml", "--update"]
    refused = toy.workspace.python("-c", limited, 100, "gate", *flags)
    assert refused.status == 2
    assert toy.baseline == before


def test_a_complex_number_whose_size_overflows_is_reported(workspace):
    workspace.write(
        "far.py",
        """
        import numpy as np

        from_numpy = to_numpy = np.asarray
        OPERATORS = {"cosh.default": lambda x: -np.cosh(x)}
        """,
    )
    case = "--case=cosh/phase_after_overflow[dtype=complex128,place=just_finite]"
    assert workspace.run("--candidate=far.py", case).verdicts == {"diverge"}
