"""`opconform new`: a starting spec from an operator's schemas, tried out on the reference."""

import re
import shlex
import string
from pathlib import Path
from typing import Any

import click
import msgspec
import numpy as np

from opconform.cases.plan import Plan
from opconform.core import dtypes, wire
from opconform.core.call import Call
from opconform.core.outcome import Outcome, Status
from opconform.core.signature import Signature, parse_signature
from opconform.emit.starting_spec import Trial, guesses, starter_text
from opconform.errors import UserError
from opconform.files import writing
from opconform.files.yaml import Problem
from opconform.run.options import read_project
from opconform.spec.records import Scenario, Spec
from opconform.workers.host.choice import choose
from opconform.workers.host.process import WorkerProcess
from opconform.workers.host.supervisor import Supervisor
from opconform.workers.protocol import Ask

_RESULT_TYPES = {bool: "bool", int: "int", float: "float", complex: "Scalar"}


def new(name: str, reference: str, out: Path) -> None:
    found = re.fullmatch(r"(?:torch\.ops\.(\w+)\.|(\w+)::)?(\w+)(?:\.(\w+))?", name, re.ASCII)
    if not found:
        raise UserError(f'"{name}" is no operator name; write "relu", "add.Tensor" or "mylib::op"')
    namespace = found[1] or found[2] or "aten"
    op = found[3] if namespace == "aten" else f"{namespace}::{found[3]}"
    path = out / f"{op.replace('::', '__')}.yaml"
    if path.exists():
        raise UserError(f"{path}: is there already, and stays as it is")
    project, folder = read_project()
    choice = choose(reference, project.backends, folder)
    is_module = choice.source != "bundled"
    process = WorkerProcess(choice.prepared())
    try:
        texts = process.ask(Ask.SCHEMAS, op)
        signatures = [
            s for s in map(parse_signature, texts or ()) if found[4] in (None, s.overload)
        ]
        if not signatures and is_module:
            raise UserError(f'{reference} has no "{name}" among its OPERATORS')
        if not signatures:
            raise UserError(
                f'{reference} has no operator "{name}"; for one of your own, '
                "add --reference torch,setup=FILE.py with the file that registers it, "
                "or --reference FILE.py with a backend module"
            )
        with np.errstate(all="ignore"):
            trials = [_trial(op, s, Supervisor(process, None), is_module) for s in signatures]
    finally:
        process.close()
    writing.claim(out, [])
    writing.write(path, starter_text(op, trials))
    if not any(trial.scenario for trial in trials):
        click.echo("No arguments that were tried are accepted: fill them in first.", err=True)
    backends = "" if reference == "torch" else f" --reference {reference}"
    command = f"opconform run --specs {shlex.quote(str(out))}{backends} --candidate {reference}"
    click.echo(f"{path}: try it with `{command}`")


def _trial(op: str, signature: Signature, reference: Supervisor, is_module: bool) -> Trial:
    """The first guess that the reference takes, over the dtypes and layouts that it takes."""
    spec = Spec(format=1, op=op, signature=signature.text)

    def accepted(matrix: dict[str, Any], args: dict[str, Any]) -> list[tuple[Call, Outcome]]:
        """Nothing, unless each call returns."""
        try:
            plan = Plan(spec, "trial", Scenario(matrix=matrix, args=args))
            calls = [case.call for case in plan.cases(plan.points())]
        except Problem:
            return []
        outcomes = reference.run(op, list(map(wire.encode_call, calls)))
        if any(outcome.status is not Status.RETURNED for outcome in outcomes):
            return []
        return list(zip(calls, outcomes, strict=True))

    for args in guesses(signature):
        written = msgspec.json.encode(args).decode()
        matrix: dict[str, Any] = {"layout": ["contiguous"]} if "$layout" in written else {}
        if "$dtype" in written:
            taken = [dtype for dtype in dtypes.ALL if accepted({"dtype": dtype} | matrix, args)]
            if is_module:  # a Python function seldom checks its dtypes, so taking one says little
                taken = [dtype for dtype in taken if dtype in dtypes.FLOATING] or taken
            matrix = {"dtype": taken} | matrix
        if seen := accepted(matrix, args):
            wider = matrix | {"layout": "writable"}
            scenario = Scenario(
                matrix=wider if "layout" in matrix and accepted(wider, args) else matrix, args=args
            )
            return Trial(
                _as_seen(signature, seen[0][1]) if is_module else signature, scenario, seen
            )
    return Trial(signature, None, [])


def _as_seen(signature: Signature, outcome: Outcome) -> Signature:
    """A Python function declares neither its results nor the arguments that it writes to."""
    head, results = signature.text.rpartition(" -> ")[0], outcome.results
    for (name, _), letter in zip(outcome.changed, string.ascii_lowercase, strict=False):
        head = re.sub(rf"Tensor(\?? {re.escape(name)}\b)", rf"Tensor({letter}!)\1", head)
    kinds = [_RESULT_TYPES.get(type(result), "Tensor") for result in results if result is not None]
    returns = kinds[0] if len(results) == len(kinds) == 1 else f"({', '.join(kinds)})"
    return parse_signature(f"{head} -> {returns}")
