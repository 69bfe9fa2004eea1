"""Reads YAML 1.2 files, with errors that name the file and the line."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import CollectionEndEvent, CollectionStartEvent
from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode
from ruamel.yaml.resolver import VersionedResolver

from opconform.errors import UserError, suggest

MAX_FILE_BYTES = 8 * 2**20
MAX_DEPTH = 40
MAX_VALUES = 1_000_000  # with every alias written out
_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"

Place = tuple[str | int, ...]
T = TypeVar("T")


class Problem(Exception):
    """Reports a mistake at a place in a document. Whoever knows the file adds its name and line."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.message = message
        self.place: Place = place

    def within(self, *outer: str | int) -> "Problem":
        return Problem(self.message, *outer, *self.place)


class _Resolver(VersionedResolver):
    """Reads all text as YAML 1.2. ruamel.yaml would slowly look for a version at each value."""

    processing_version = (1, 2)


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UserError(f"{path}: larger than the limit of {MAX_FILE_BYTES // 2**20} MiB")
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(f"{path}: not UTF-8 text ({error.reason}); save it as UTF-8") from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    if marker := re.search(r"^(<{7}|>{7}|={7})( .*)?$", text, re.MULTILINE):
        line = text.count("\n", 0, marker.start()) + 1
        raise UserError(f"{path}:{line}: has a merge conflict; resolve it, and delete the markers")
    return text


def parse(text: str, path: Path) -> Any:
    try:
        try:
            data = _load(text, path, pure=False)
        except YAMLError:
            # libyaml is ten times quicker, but refuses some YAML 1.2, such as `[a:b]`.
            data = _load(text, path, pure=True)
    except MarkedYAMLError as error:
        raise UserError(_syntax_message(error, text, path)) from None
    except RecursionError:
        raise UserError(f"{path}: {_TOO_DEEP}") from None
    except (YAMLError, ValueError, TypeError, AssertionError) as error:
        raise UserError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from None
    _check_size(data, path)
    return data


def _load(text: str, path: Path, pure: bool) -> Any:
    # libyaml recurses without a limit, so a long text could take the process with it.
    depth = 0
    for event in YAML(typ="safe", pure=pure).parse(text) if len(text) > 2**14 else ():
        depth += isinstance(event, CollectionStartEvent) - isinstance(event, CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise UserError(f"{path}: {_TOO_DEEP}")
    reader = YAML(typ="safe", pure=pure)
    reader.Resolver = _Resolver
    return reader.load(text)


def _syntax_message(error: MarkedYAMLError, text: str, path: Path) -> str:
    line = (error.problem_mark or error.context_mark).line
    message = re.sub(r" with value .*", "", str(error.problem), flags=re.DOTALL)
    nearby = "".join(text.splitlines()[line : line + 1])
    if "single document" in str(error.context):
        message = "a second YAML document starts here; give each a file of its own"
    elif "\t" in nearby:
        message += " (indent with spaces, not tabs)"
    elif "\xa0" in "".join(text.splitlines()[max(line - 1, 0) : line + 1]):
        message += " (there is a no-break space here; use an ordinary one)"
    elif _is_misaligned(error, text):
        message = (
            "wrong indentation here or in the line before: the keys of a mapping, and the items "
            "of a list, start in one column"
        )
    elif "$" in nearby and "duplicate" not in message:
        message += " (inside [] or {}, quote an expression that holds a comma or a bracket)"
    return f"{path}:{line + 1}: {message}"


def _is_misaligned(error: MarkedYAMLError, text: str) -> bool:
    mark, problem = error.problem_mark, str(error.problem)
    before = text.split("\n")[mark.line][: mark.column] if mark else ""
    if "mapping values are not allowed" in problem:
        # The line's own key, which is taken to go on with the text of the line before.
        return ": " not in before
    return "block" in f"{error.context} {problem}" and not before.strip()


def _check_size(data: Any, path: Path) -> None:
    level, count = [data], 0
    for _ in range(MAX_DEPTH):
        groups = [
            v.values() if isinstance(v, dict) else v for v in level if type(v) in (dict, list)
        ]
        count += sum(map(len, groups))
        if count > MAX_VALUES:
            raise UserError(f"{path}: more than the limit of {MAX_VALUES:,} values, with aliases")
        level = [value for group in groups for value in group]
        if not level:
            return
    raise UserError(f"{path}: {_TOO_DEEP}")


def line_of(text: str, place: Sequence[str | int]) -> int:
    """Returns the line of the deepest part of `place` that the document has."""
    node, line = YAML(typ="safe", pure=True).compose(text), 0
    for step in place:
        if isinstance(node, MappingNode):
            found = [pair for pair in node.value if pair[0].value == str(step)]
        elif isinstance(node, SequenceNode) and isinstance(step, int):
            found = [(item, item) for item in node.value[step : step + 1]]
        elif isinstance(node, ScalarNode) and isinstance(step, int) and node.style == "|":
            return int(node.start_mark.line) + step + 2  # a line of the text, counted from 0
        else:
            break
        if not found:
            break
        key, node = found[0]
        line = key.start_mark.line
    return line + 1


_WORDS = {
    "object": "a mapping",
    "array": "a list",
    "str": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "null": "nothing",
}


def convert(data: Any, model: type[T], *place: str | int) -> T:
    """Validates `data`, or raises a Problem that speaks of YAML and not of Python."""
    try:
        return msgspec.convert(data, model)
    except msgspec.ValidationError as error:
        message, _, path = str(error).partition(" - at ")
    steps = [int(s) if s.isdigit() else s for s in re.findall(r"[.\[](\w+)", path)]
    word = "".join(re.findall(r"[`'](.*?)[`']", message)[:1])
    if "unknown field" in message:
        choices = _choices(model, steps)
        hint = suggest(word, choices)
        if "did you mean" not in hint:
            hint += "; or check its indentation"
        raise Problem(f'unknown key "{word}"{hint}', *place, *steps, word)
    if "missing required field" in message:
        raise Problem(f'"{word}" is missing', *place, *steps)
    if "Invalid enum value" in message:
        message = f'unknown value "{word}"{suggest(word, _choices(model, steps))}'
    message = re.sub(
        r"`([a-z| ]+)`",
        lambda found: " or ".join(_WORDS.get(name, name) for name in found[1].split(" | ")),
        message[0].lower() + message[1:],
    )
    if message.endswith("got nothing"):
        message += "; check the indentation of what follows"
    keys = [step for step in steps if isinstance(step, str)]
    raise Problem(f"{keys[-1]}: {message}" if keys else message, *place, *steps)


def _choices(model: Any, steps: Sequence[str | int]) -> list[str]:
    """Returns the keys, or the enum values, that the model allows at a place."""
    info: Any = msgspec.inspect.type_info(model)
    for step in [*steps, None]:
        while inner := getattr(info, "type", None) or getattr(info, "types", None):
            options = inner if isinstance(inner, tuple) else (inner,)
            info = max(options, key=lambda t: hasattr(t, "item_type") + hasattr(t, "cls"))
        if isinstance(step, int):
            info = info.item_type
        elif step is not None:
            info = next(field.type for field in info.fields if field.encode_name == step)
    if hasattr(info, "fields"):
        return [field.encode_name for field in info.fields]
    return [str(value) for value in getattr(info, "values", None) or info.cls]


def check_format(data: Any, what: str) -> None:
    if not isinstance(data, dict):
        raise Problem(f"not {what}: it should be a mapping that starts with `format: 1`")
    if "format" not in data:
        key = next((key for key in data if str(key).lower() == "format"), None)
        raise Problem(f'write "{key}" in lower case' if key else "add `format: 1` at the top")
    if data["format"] == "1":
        raise Problem("write `format: 1` without quotes", "format")
    if data["format"] != 1:
        found = data["format"]
        raise Problem(f"format {found!r} is unknown; this opconform reads format 1", "format")
