"""Searches compilers for programs that fail, and writes what was found as reports/programs.md.

    python benchmarks/program_search.py [--cases N | --time S] [--seed N] [--op OPS] [BACKEND ...]

Each search leaves a folder in reports/runs/, with the CPU time that it took. The report is made
from all such folders, and runs the reproducer of each cause. `graph` and `scalar` match torch, so
whatever is found there is a false alarm, and their time is that of the search itself.
"""

import argparse
import json
import resource
import subprocess
import sys
import textwrap
from collections import Counter
from pathlib import Path

from opconform.diagnose.messages import first_sentence

RUNS = Path(__file__).parents[1] / "reports" / "runs"
SECONDS = "cpu_seconds.txt"
RETURN_GRAPH = RUNS / "return_graph.py"
# For each backend: its name in the report, its choice, and how many programs it gets by default.
BACKENDS = {
    "inductor": ("Inductor", "torch-compile,dynamic=no", 10_000),
    "onnxruntime": ("ONNX Runtime", "onnxruntime", 10_000),
    "xnnpack": ("XNNPACK", "executorch-export,delegate=xnnpack", 2000),
    "graph": ("`return graph`", str(RETURN_GRAPH), 100_000),
    "scalar": ("torch's scalar kernels", "torch,env.ATEN_CPU_CAPABILITY=default", 100_000),
}
INTRODUCTION = """\
# Programs that compilers get wrong

`nox -s programs` made this page from `opconform search --programs`, with one process. A cause is
told apart by the operators that are left after shrinking, so one bug may stand behind several. A
cause of several operators counts only if its reproducer, which holds nothing of opconform, exits
with 1. No maintainer of these compilers has reviewed them.

| Backend | Programs | Compared | CPU seconds | Causes of several operators | Of one |
|---|--:|--:|--:|--:|--:|"""


def search(name, given):
    _, choice, usual = BACKENDS[name]
    out = RUNS / f"programs-{name}-{given.seed}"
    RUNS.mkdir(parents=True, exist_ok=True)
    RETURN_GRAPH.write_text("def compile_graph(graph, inputs):\n    return graph\n")
    length = f"--time={given.time}" if given.time else f"--cases={given.cases or usual}"
    flags = [f"--candidate={choice}", length, f"--seed={given.seed}", f"--out={out}"]
    flags += [f"--op={given.op}"] if given.op else []
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "opconform", "search", "--programs", "-n0", *flags]
    if subprocess.run(command, check=False).returncode not in (0, 1):
        sys.exit(f"the search of {name} failed")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    (out / SECONDS).write_text(f"{seconds:.0f}\n")


def results(folder):
    lines = map(json.loads, (folder / "results.jsonl").read_text().splitlines())
    return {line["id"]: line for line in lines if "verdict" in line}


def description(folder, cases):
    """Says in a list's item what one search drew."""
    with (folder / "results.jsonl").open() as lines:
        selection = json.loads(next(lines))["selection"]
    specs = f"`--op '{','.join(selection)}'`" if selection else "all specs"
    count = sum("draw=" in id for id in cases)
    return f"- Seed {folder.name.rpartition('-')[2]} drew {count:,} programs from {specs}."


def steps_of(cause):
    """Returns the lines of a cause's program, or none if it is a single call."""
    _, colon, text = cause["call"].partition("): ")
    return text.partition("; then again")[0].split("; ") if colon else []


def difference(example):
    evidence = example["evidence"]
    for found in evidence.get("differences", ()):
        if elements := found.get("elements"):
            first = elements[0]
            place = f"{found['subject']}{first['index']}"
            return f"`{place}` is {first['actual']}, not {first['expected']}."
        if found["fact"] == "alias":
            actual, expected = (found[key] or "no input" for key in ("actual", "expected"))
            return f"`{found['subject']}` shares memory with {actual}; in torch, with {expected}."
        if found["fact"] != "call":
            fact = f"The {found['fact']} of `{found['subject']}`"
            return f"{fact} is {found['actual']}, not {found['expected']}."
    return f"`{first_sentence(evidence['candidate']).replace('`', '')}`"


def is_confirmed(cause, folder):
    path = cause["reproducer"] and folder / cause["reproducer"]
    done = path and subprocess.run([sys.executable, path], capture_output=True, check=False)
    return bool(done) and done.returncode == 1


def entry(number, cause, example):
    stage = example["evidence"].get("clues", {}).get("stage")
    inputs = cause["call"].partition("): ")[0].partition("(")[2]
    code = "\n".join(
        [*textwrap.wrap(inputs, 90, initial_indent="# ", subsequent_indent="# "), *steps_of(cause)]
    )
    facts = [difference(example), f"The stage is {stage}." if stage else ""]
    ops = " + ".join(f"`{op}`" for op in cause["ops"])
    return f"### {number}. {ops}\n\n```python\n{code}\n```\n\n{' '.join(filter(None, facts))}\n"


def section(title, folders):
    """Returns a backend's row in the table, and its causes."""
    verdicts, seconds, several, single, searches = Counter(), 0, {}, {}, []
    for folder in folders:
        cases = results(folder)
        verdicts.update(case["verdict"] for id, case in cases.items() if "draw=" in id)
        searches.append(description(folder, cases))
        seconds += int((folder / SECONDS).read_text())
        for cause in json.loads((folder / "findings.json").read_text())["causes"]:
            if len(cause["ops"]) > 1 and steps_of(cause):
                key = frozenset(cause["ops"]), cause["kinds"] == ["alias"]
                several.setdefault(key, (cause, cases[cause["example"]], folder))
            else:
                single[cause["title"]] = None
    compared = verdicts.total() - verdicts["unsupported"]
    confirmed = [
        (cause, case) for cause, case, home in several.values() if is_confirmed(cause, home)
    ]
    if unconfirmed := len(several) - len(confirmed):
        searches.append(
            f"- Causes of several operators that no reproducer confirms: {unconfirmed}."
        )
    figures = (verdicts.total(), compared, seconds, len(confirmed), len(single))
    row = f"| {title} | {' | '.join(f'{figure:,}' for figure in figures)} |"
    parts = [entry(number, *each) for number, each in enumerate(confirmed, 1)]
    if single:
        titles = "".join(f"- {each[:160]}\n" for each in single)
        parts.append(f"### Of one operator\n\n{titles}")
    return row, "\n".join([f"## {title}\n", *searches, "", *parts]) if parts else ""


def report():
    rows, sections = [], []
    for name, (title, _, _) in BACKENDS.items():
        if folders := sorted(path.parent for path in RUNS.glob(f"programs-{name}-*/{SECONDS}")):
            row, text = section(title, folders)
            rows.append(row)
            sections += filter(None, [text])
    text = "\n".join([INTRODUCTION, *rows, "", *sections])
    (RUNS.parent / "programs.md").write_text(text, encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backends", nargs="*", help=f"of {', '.join(BACKENDS)}; by default all")
    parser.add_argument("--cases", type=int, help="0 only makes the report")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--time", type=float, help="seconds for each search, in place of --cases")
    parser.add_argument("--op", help="as for `opconform search`")
    given = parser.parse_args()
    if unknown := set(given.backends) - BACKENDS.keys():
        parser.error(f"unknown backend {unknown.pop()}")
    for name in () if given.cases == 0 else given.backends or BACKENDS:
        search(name, given)
    report()


if __name__ == "__main__":
    main()
