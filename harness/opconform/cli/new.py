"""`opconform new` writes a starting spec from an operator's schemas."""

import contextlib
import re
import shlex
from pathlib import Path

import click
import numpy as np

from opconform.core.signature import parse_signature
from opconform.emit.starting_spec import starting_spec, try_overload
from opconform.errors import UserError
from opconform.files import writing
from opconform.run.options import read_project
from opconform.workers.host.choice import choose
from opconform.workers.host.process import WorkerProcess
from opconform.workers.host.supervisor import Supervisor
from opconform.workers.protocol import Ask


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
    with contextlib.closing(WorkerProcess(choice.prepared())) as process:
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
            trials = [try_overload(op, s, Supervisor(process, None), is_module) for s in signatures]
    writing.claim(out, [])
    writing.write(path, starting_spec(op, trials))
    if not any(trial.scenario for trial in trials):
        click.echo("No arguments that were tried are accepted: fill them in first.", err=True)
    backends = "" if reference == "torch" else f" --reference {reference}"
    command = f"opconform run --specs {shlex.quote(str(out))}{backends} --candidate {reference}"
    click.echo(f"{path}: try it with `{command}`")
