"""Writes a trace's folder, where an earlier trace stays until its successor is whole."""

import contextlib
import hashlib
import re
import shutil
import signal
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from opconform.core import trees
from opconform.errors import UserError
from opconform.files import writing
from opconform.spec import saving
from opconform.spec.files import LEFT_OUT, is_loose_list
from opconform.spec.records import Spec
from opconform.trace.capture.captured import kept_name

DATA = "data"
STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_DRAFT = ".opconform-trace"
_HEAD = re.compile(rf"# {writing.MARK} from a trace \((\w+)\)\.( It is partial: [\w ]+\.)?\n")
_OP = re.compile(r"^op: (\S+)$", re.MULTILINE)
_KEPT_FILE = re.compile(r"[0-9a-f]{16}_\w+\.npy")
_LOOSE_LINE = re.compile(
    r"\S+: .* \([\d,]+ calls?\)"
    r"|\S+ in .+: (on generated data, .*; --keep-data may help|its tensors .* as they were)"
)


@contextlib.contextmanager
def draft_in(out: Path) -> Iterator[Path]:
    """Yields a hidden folder for kept data, until that has a trace to belong to."""
    writing.claim(out, [])
    writing.reserve(out.resolve())
    draft = out.absolute() / _DRAFT
    try:
        shutil.rmtree(draft, ignore_errors=True)  # of a trace that was killed outright
        draft.mkdir(mode=0o700)
        (draft / ".gitignore").write_text("*\n")
        (draft / DATA).mkdir()
        yield draft
    except OSError as error:
        raise UserError(f"{error.filename or out}: {error.strerror}") from None
    finally:
        with _undisturbed():
            shutil.rmtree(draft, ignore_errors=True)
        writing.release()


def earlier_files(out: Path) -> list[Path]:
    """Returns the files of the trace in a folder. Raises UserError if one is not as we wrote it."""
    texts = [
        p for p in out.iterdir() if p.suffix.lower() in (".yaml", ".yml") or p.name == LEFT_OUT
    ]
    data = [path for path in out.glob(f"{DATA}/*") if _KEPT_FILE.fullmatch(path.name)]
    paths = sorted(path for path in (*texts, *data) if not path.name.startswith("."))
    for path in paths:
        is_intact = _is_intact_text if path in texts else is_intact_array
        if path.is_symlink() or not path.is_file() or not is_intact(path):
            raise UserError(f"{path}: has been edited, or is not from a trace; use another --out")
    return paths


def _is_intact_text(path: Path) -> bool:
    text = path.read_text("utf-8-sig", "replace")
    if is_loose_list(path):  # it has no checksum
        return all(map(_LOOSE_LINE.fullmatch, text.splitlines()[1:]))
    head, op = _HEAD.match(text), _OP.search(text)
    is_copy = path.name != (saving.file_name(op[1]) if op else LEFT_OUT)
    return head is not None and head[1] == _checksum(text[head.end() :]) and not is_copy


def is_intact_array(path: Path) -> bool:
    try:
        return kept_name(np.lib.format.open_memmap(path, "r")) == path.name
    except ValueError:
        return False


def _checksum(body: str) -> str:
    return hashlib.sha256(body.encode()).hexdigest()[:8]


def put_in_place(
    specs: Sequence[Spec], left_out: Sequence[str], remark: str, draft: Path, out: Path
) -> None:
    bodies = {saving.file_name(spec.op): saving.text(spec) for spec in specs}
    if left_out:
        bodies[LEFT_OUT] = "".join(f"{line}\n" for line in left_out)
    texts = {
        out / name: f"# {writing.MARK} from a trace ({_checksum(body)}).{remark}\n{body}"
        for name, body in bodies.items()
    }
    args = [list(each.args.values()) for spec in specs for each in spec.scenarios.values()]
    tensors: list[dict[str, str]] = trees.leaves(args, dict)
    named = {Path(tensor["file"]).name for tensor in tensors if "file" in tensor}
    data = {out / DATA / path.name for path in (draft / DATA).iterdir() if path.name in named}
    earlier = set(earlier_files(out))  # again, since the script may have run for hours
    with _undisturbed():
        with contextlib.ExitStack() as undo:
            for path in data - earlier:
                writing.claim(path.parent, [])
                undo.callback(path.unlink, missing_ok=True)
                shutil.move(draft / DATA / path.name, path)
            writing.write_precious(texts)
            undo.pop_all()
        for path in earlier - data - texts.keys():
            path.unlink()
        if any(path.parent.name == DATA for path in earlier):
            with contextlib.suppress(OSError):  # unless it still holds something
                (out / DATA).rmdir()


@contextlib.contextmanager
def _undisturbed() -> Iterator[None]:
    """Ignores Ctrl-C, which would leave half of one trace and half of another."""
    before = {number: signal.signal(number, signal.SIG_IGN) for number in STOPS}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
