"""A baseline as sorted YAML, with the comments that people wrote into the old file."""

import json
import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, ScalarNode

from opconform.gate.baseline import Entry
from opconform.gate.update import Revision

_PREFACE = """\
# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
"""
_END = "end of file"
Anchor = tuple[int | None, str]  # an entry's index, or None; and a key or a selector


class _Comments:
    """Each comment belongs to the line that it ends, or else to the next line that holds data."""

    def __init__(self, text: str) -> None:
        self.above: dict[Anchor, list[str]] = defaultdict(list)
        self.beside: dict[Anchor, str] = {}
        anchors: dict[int, Anchor] = {}
        bare = list(text)
        root = (
            YAML(typ="safe", pure=True).compose(text)
            if "#" in text.removeprefix(_PREFACE)
            else None
        )
        if root is None:
            self.above[None, "format"] = _PREFACE.splitlines() * (
                text.startswith(_PREFACE) or not text
            )
            return
        for anchor, scalar in _scalars(root):
            start, end = scalar.start_mark, scalar.end_mark
            anchors.setdefault(start.line, anchor)
            # A # within a scalar starts no comment.
            bare[start.index : end.index] = re.sub("#", " ", text[start.index : end.index])
        waiting: list[str] = []
        for number, line in enumerate("".join(bare).split("\n")):
            comment = "".join(line.partition("#")[1:]).rstrip()
            if number in anchors:
                self.above[anchors[number]] += waiting
                waiting = []
                if comment and anchors[number] not in self.beside:
                    self.beside[anchors[number]], comment = comment, ""
            waiting += [comment] * bool(comment)
        self.above[None, _END] = waiting

    def line(self, anchor: Anchor, text: str) -> Iterator[str]:
        margin = text[: len(text) - len(text.lstrip())]
        yield from (margin + comment for comment in self.above.pop(anchor, ()))
        yield f"{text}  {self.beside.pop(anchor, '')}".rstrip()

    def take_rest(self, entry: int | None) -> list[str]:
        """Those whose own line is gone."""
        found = [c for key in list(self.above) if key[0] == entry for c in self.above.pop(key)]
        return found + [self.beside.pop(key) for key in list(self.beside) if key[0] == entry]


def _scalars(root: Any) -> Iterator[tuple[Anchor, Any]]:
    for key, value in root.value:
        yield (None, key.value), key
        if key.value != "accepted" or isinstance(value, ScalarNode):
            yield from (((None, key.value), leaf) for leaf in _leaves(value))
            continue
        for index, entry in enumerate(value.value):
            for position, (name, field) in enumerate(entry.value):
                anchor = (index, name.value if position else "-")
                yield anchor, name
                for leaf in _leaves(field):
                    yield (index, leaf.value) if name.value == "cases" else anchor, leaf


def _leaves(node: Any) -> Iterator[Any]:
    if isinstance(node, ScalarNode):
        yield node
        return
    for child in node.value:
        for part in child if isinstance(node, MappingNode) else [child]:
            yield from _leaves(part)


def _scalar(text: str) -> str:
    plain = re.fullmatch(r"[A-Za-z_][\w /|=\[\](),;.+*'-]*", text, re.ASCII) and text[-1] != " "
    if plain and text.lower() not in ("true", "false", "null"):
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in quoted)


def _fields(entry: Entry) -> Iterator[tuple[str, str]]:
    yield "verdict", entry.verdict
    if entry.kinds:
        yield "kinds", f"[{', '.join(entry.kinds)}]"
    if entry.unstable:
        yield "unstable", "true"
    for name in ("platform", "finding", "reason", "link"):
        if getattr(entry, name):
            yield name, _scalar(getattr(entry, name))


def _entry(entry: Entry, ancestor: int | None, comments: _Comments) -> Iterator[str]:
    owner = -1 if ancestor is None else ancestor
    lines: list[str] = []
    for position, (name, value) in enumerate(_fields(entry)):
        anchor = (owner, name if position else "-")
        lines += comments.line(anchor, f"  {' ' if position else '-'} {name}: {value}")
    lines += comments.line((owner, "cases"), "    cases:")
    for selector in entry.cases:
        lines += comments.line((owner, selector), f"      - {_scalar(selector)}")
    yield from (f"  {comment}" for comment in comments.take_rest(owner))
    yield from lines


def baseline_text(revision: Revision, old_text: str) -> str:
    baseline, comments = revision.baseline, _Comments(old_text)
    settings = {
        "format": str(baseline.format),
        "reference": _scalar(baseline.reference),
        "depth": baseline.depth,
        "ignore": f"[{', '.join(baseline.ignore)}]",
        **({"ulps": json.dumps(baseline.ulps)} if baseline.ulps else {}),
        "accepted": "" if baseline.accepted else "[]",
    }
    lines = [
        line for k, v in settings.items() for line in comments.line((None, k), f"{k}: {v}".rstrip())
    ]
    for entry, ancestor in zip(baseline.accepted, revision.ancestors, strict=True):
        lines += _entry(entry, ancestor, comments)
    if baseline.scenarios is not None:
        lines += comments.line((None, "scenarios"), "scenarios:" + " {}" * (not baseline.scenarios))
    for spec, digests in (baseline.scenarios or {}).items():
        # Joined by a character that textwrap does not break at.
        pairs = " ".join(
            f"{_scalar(name)}:\0{_scalar(digest)}," for name, digest in digests.items()
        )
        wrapped = textwrap.wrap(
            f"{_scalar(spec)}: {{{pairs[:-1]}}}",
            100,
            initial_indent="  ",
            subsequent_indent="    ",
            break_long_words=False,
        )
        lines += [line.replace("\0", " ") for line in wrapped]
    return "\n".join([*lines, *comments.take_rest(None), ""])
