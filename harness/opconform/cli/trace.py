"""`opconform trace`: run a script, and write specs of the calls that it makes."""

import contextlib
import hashlib
import os
import re
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click
import numpy as np

from opconform.engine.recorder import Recorder
from opconform.engine.vetting import vetted
from opconform.errors import UserError
from opconform.files import writing
from opconform.model.captured import read_capture
from opconform.report.text import count, printable
from opconform.sources.trace.specs import traced_specs
from opconform.spec import saving
from opconform.spec.records import Spec
from opconform.workers.host.choice import Choice, choose
from opconform.workers.host.process import WorkerProcess, script_command
from opconform.workers.host.supervisor import Supervisor

_DATA, _LEFT_OUT = "data", "left_out.txt"
_HEAD = re.compile(rf"# {writing.MARK} from a trace \((\w+)\)\..*\n")
_KEPT_FILE = re.compile(r"[0-9a-f]{16}_\w+\.npy")
_NOTES_SHOWN = 10


def trace(
    text: str,
    arguments: Sequence[str],
    out: Path,
    decompose: bool,
    contiguous: bool,
    keep_data: bool,
) -> int:
    script = _script(text)
    earlier = _earlier_specs(out)
    if keep_data:
        writing.claim(out / _DATA, [])
    with tempfile.TemporaryDirectory(prefix="opconform-") as scratch:
        capture = Path(scratch, "calls")
        capture.touch()
        data_folder = str((out / _DATA).absolute()) if keep_data else ""
        options = [
            str(capture),
            "yes" if decompose else "",
            "yes" if contiguous else "",
            data_folder,
        ]
        failure = _run(script, [*options, script.target, *arguments])
        calls, counts = read_capture(capture)
    if not calls:
        raise UserError(f"{script.name}.py {failure or 'ended'} before it made any call of torch")
    specs, notes = _vetted(traced_specs(calls, counts, bool(failure)), script, out)
    notes += [f"{what} ({count(times, 'call')})" for what, times in counts.left_out.items()]
    remark = f" It is partial: the script {failure}." if failure else ""
    _write(specs, notes, remark, out, earlier)
    distinct = count(sum(len(spec.scenarios) for spec in specs), "distinct call")
    click.echo(f"{out}: {count(len(specs), 'operator')}, {distinct}.{remark}")
    if notes:
        click.echo(f"Left out, and listed in {out / _LEFT_OUT}:")
        click.echo(printable("\n".join(f"  {note}" for note in notes[:_NOTES_SHOWN])))
    click.echo(f"Check a backend with `opconform run --specs {out} --candidate BACKEND`.")
    return 1 if failure else 0


def _script(text: str) -> Choice:
    """It takes a backend's `python=` and `env.NAME=`."""
    name = text.partition(",")[0]
    if not name.lower().endswith(".py") or not Path(name).is_file():
        raise UserError(f"{name}: is no Python script; give a file that ends in .py")
    script = choose(text, {})
    for key in script.options:
        if key != "python" and not key.startswith("env."):
            raise UserError(f'{name}: unknown option "{key}"; there are python= and env.NAME=')
    return script


def _run(script: Choice, arguments: list[str]) -> str:
    """How it failed, if it did."""
    own = {key[4:]: value for key, value in script.options.items() if key.startswith("env.")}
    # A compiled graph would hide its calls.
    environment = {"TORCHDYNAMO_DISABLE": "1"} | dict(os.environ) | own
    command = [*script_command(script, "launch.py"), "trace", *arguments]
    with subprocess.Popen(command, env=environment) as process:
        # Ctrl-C reaches the script by itself, but a signal that is sent to us alone does not.
        before = {
            number: signal.signal(number, lambda *_: process.terminate())
            for number in (signal.SIGINT, signal.SIGTERM)
        }
        status = process.wait()
    for number, handler in before.items():
        signal.signal(number, handler)
    if status in (128 + signal.SIGINT, -signal.SIGINT, -signal.SIGTERM):
        return "was interrupted"
    if status < 0:
        return f"was killed by {signal.Signals(-status).name}"
    return f"failed with the exit status {status}" if status else ""


def _vetted(specs: list[Spec], script: Choice, out: Path) -> tuple[list[Spec], list[str]]:
    reference = replace(choose("torch", {}), options=script.options)
    with contextlib.closing(WorkerProcess(reference)) as process, np.errstate(all="ignore"):
        recorder = Recorder(Supervisor(process, None, 1))
        tried = [vetted(spec, recorder, out) for spec in specs]
    return [spec for spec, _ in tried if spec.scenarios], [n for _, notes in tried for n in notes]


def _checksum(body: str) -> str:
    return hashlib.sha256(body.encode()).hexdigest()[:8]


def _earlier_specs(out: Path) -> list[Path]:
    """They may be replaced, unless somebody has worked on them."""
    writing.claim(out, [_LEFT_OUT])
    paths = sorted(path for path in out.iterdir() if path.suffix.lower() in (".yaml", ".yml"))
    for path in paths:
        text = path.read_text("utf-8-sig", "replace")
        head = _HEAD.match(text)
        if not head or head[1] != _checksum(text[head.end() :]):
            raise UserError(f"{path}: has been edited, or is not from a trace; use another --out")
    return paths


def _write(
    specs: list[Spec], notes: list[str], remark: str, out: Path, earlier: list[Path]
) -> None:
    files = {}
    for spec in specs:
        body = saving.text(spec)
        head = f"# {writing.MARK} from a trace ({_checksum(body)}).{remark}\n"
        files[out / f"{spec.op.replace('::', '__')}.yaml"] = head + body
    if notes:
        files[out / _LEFT_OUT] = "\n".join(
            [f"{writing.MARK}: calls that have no scenario.", *notes, ""]
        )
    for path, text in files.items():
        writing.write(path, text)
    named = set(_KEPT_FILE.findall("".join(files.values())))
    unused = [
        p for p in out.glob(f"{_DATA}/*") if _KEPT_FILE.fullmatch(p.name) and p.name not in named
    ]
    for path in {*earlier, *unused, out / _LEFT_OUT} - files.keys():
        path.unlink(missing_ok=True)
