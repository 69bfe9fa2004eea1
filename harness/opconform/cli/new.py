"""`opconform new`: a starting spec from an operator's schemas, tried out on the reference."""

import re
import shlex
from pathlib import Path
from typing import Any

import click
import msgspec
import numpy as np

from opconform.engine.options import read_project
from opconform.errors import UserError
from opconform.files import writing
from opconform.files.yaml import Problem
from opconform.model import dtypes, wire
from opconform.model.outcome import Status
from opconform.model.signature import Signature, parse_signature
from opconform.render.starter import guesses, starter_text
from opconform.sources.matrix import Plan
from opconform.spec.records import Scenario, Spec
from opconform.workers.host.choice import choose
from opconform.workers.host.process import WorkerProcess
from opconform.workers.host.supervisor import Supervisor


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
    process = WorkerProcess(choose(reference, project.backends, folder).prepared())
    try:
        texts = process.ask({"schemas": op}).get("schemas")
        signatures = [
            s for s in map(parse_signature, texts or ()) if found[4] in (None, s.overload)
        ]
        if not signatures:
            raise UserError(
                f'{reference} has no operator "{name}"; for one of your own, '
                "add --reference torch,setup=FILE.py with the file that defines it"
            )
        with np.errstate(all="ignore"):
            scenarios = {s: _scenario(op, s, Supervisor(process, None)) for s in signatures}
    finally:
        process.close()
    writing.claim(out, [])
    writing.write(path, starter_text(op, scenarios))
    if not any(scenarios.values()):
        click.echo("No arguments that were tried are accepted: fill them in first.", err=True)
    backends = "" if reference == "torch" else f" --reference {reference}"
    command = f"opconform run --specs {shlex.quote(str(out))}{backends} --candidate {reference}"
    click.echo(f"{path}: try it with `{command}`")


def _scenario(op: str, signature: Signature, reference: Supervisor) -> Scenario | None:
    """The first guess that the reference takes, over the dtypes and layouts that it takes."""
    spec = Spec(format=1, op=op, signature=signature.text)

    def accepted(matrix: dict[str, Any], args: dict[str, Any]) -> bool:
        try:
            plan = Plan(spec, "trial", Scenario(matrix=matrix, args=args))
            calls = [wire.encode_call(case.call) for case in plan.cases(plan.points())]
        except Problem:
            return False
        return {outcome.status for outcome in reference.run(op, calls)} == {Status.RETURNED}

    for args in guesses(signature):
        written = msgspec.json.encode(args).decode()
        matrix: dict[str, Any] = {"layout": ["contiguous"]} if "$layout" in written else {}
        if "$dtype" in written:
            taken = [dtype for dtype in dtypes.ALL if accepted({"dtype": dtype} | matrix, args)]
            matrix = {"dtype": taken} | matrix
        if accepted(matrix, args):
            wider = matrix | {"layout": "writable"}
            return Scenario(
                matrix=wider if "layout" in matrix and accepted(wider, args) else matrix, args=args
            )
    return None
