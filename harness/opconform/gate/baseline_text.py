"""Writes a baseline as sorted YAML, with the comments that people wrote into the old file.

ruamel.yaml's round trip hangs a comment on the node before it, so sorting or dropping an entry
would move or lose the comment above the next one. Here it only finds where the data stands.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, ScalarNode

from opconform.gate.baseline import Baseline
from opconform.gate.entry import Entry
from opconform.gate.update import Revision

_PREFACE = """\
# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the reasons, links and conditions that you add. The .lock file belongs with it.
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
        if "#" not in text.removeprefix(_PREFACE):  # parsing a long file is slow
            if text.startswith(_PREFACE) or not text:
                self.above[None, "format"] = _PREFACE.splitlines()
            return
        for anchor, scalar in _scalars(YAML(typ="safe", pure=True).compose(text)):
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
            if comment:
                waiting.append(comment)
        self.above[None, _END] = waiting

    def line(self, anchor: Anchor, text: str) -> Iterator[str]:
        margin = text[: len(text) - len(text.lstrip())]
        yield from (margin + comment for comment in self.above.pop(anchor, ()))
        yield f"{text}  {self.beside.pop(anchor, '')}".rstrip()

    def take_rest(self, entry: int | None) -> list[str]:
        """Returns the comments whose own line is gone."""
        found = [c for key in list(self.above) if key[0] == entry for c in self.above.pop(key)]
        return found + [self.beside.pop(key) for key in list(self.beside) if key[0] == entry]


def _scalars(root: Any) -> Iterator[tuple[Anchor, Any]]:
    for key, value in root.value:
        yield (None, key.value), key
        if key.value == "reasons" and isinstance(value, MappingNode):
            for finding, reason in value.value:
                yield from (
                    ((None, f"reasons/{finding.value}"), each) for each in (finding, reason)
                )
            continue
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
    return _quoted(text)


def _item(text: str) -> str:
    """Writes a value that stands within [] or {}."""
    return _scalar(text) if re.fullmatch(r"[\w .]+", text) else _quoted(text)


def _quoted(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in quoted)


def _fields(entry: Entry) -> Iterator[tuple[str, str]]:
    yield "verdict", entry.verdict
    if entry.kinds:
        yield "kinds", f"[{', '.join(entry.kinds)}]"
    if entry.unstable:
        yield "unstable", "true"
    if entry.sporadic:
        yield "sporadic", "true"
    if entry.cpu:
        yield "cpu", f"[{', '.join(map(_item, entry.cpu))}]"
    if entry.versions:
        pairs = (f"{_item(name)}: {_quoted(wanted)}" for name, wanted in entry.versions.items())
        yield "versions", f"{{{', '.join(pairs)}}}"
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


def _settings(baseline: Baseline) -> Iterator[tuple[str, str]]:
    yield "format", str(baseline.format)
    if baseline.candidate:
        yield "candidate", _scalar(baseline.candidate)
    yield "reference", _scalar(baseline.reference)
    yield "depth", baseline.depth
    yield "ignore", f"[{', '.join(baseline.ignore)}]"
    for name in ("ulps", "rtol", "atol"):
        if tolerances := getattr(baseline, name):
            yield name, json.dumps(tolerances)


def baseline_text(revision: Revision, old_text: str) -> str:
    baseline, comments = revision.baseline, _Comments(old_text)
    lines: list[str] = []
    for name, value in _settings(baseline):
        lines += comments.line((None, name), f"{name}: {value}")
    if baseline.reasons:
        lines += comments.line((None, "reasons"), "reasons:")
    for finding, reason in baseline.reasons.items():
        lines += comments.line(
            (None, f"reasons/{finding}"), f"  {_scalar(finding)}: {_scalar(reason)}"
        )
    lines += comments.line((None, "accepted"), "accepted:" if baseline.accepted else "accepted: []")
    for entry, ancestor in zip(baseline.accepted, revision.ancestors, strict=True):
        lines += _entry(entry, ancestor, comments)
    return "\n".join([*lines, *comments.take_rest(None), ""])
