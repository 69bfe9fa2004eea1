"""Reads a baseline, which lists the differences that a project accepts. See docs/gate.md."""

from pathlib import Path
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace
from packaging.specifiers import InvalidSpecifier, SpecifierSet

from opconform.core.flags import Depth
from opconform.core.results import Settings
from opconform.core.selector import Selector
from opconform.core.verdict import Kind, Verdict, in_order
from opconform.errors import UserError
from opconform.files import yaml
from opconform.files.yaml import Problem
from opconform.gate.entry import Entry, is_range
from opconform.gate.lock import FORMAT, Lock, Seen, lock_path, read_lock


class _Keys(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    format: Literal[1, 2]
    candidate: str = ""
    reference: str = "torch"
    depth: Depth = "full"
    ignore: tuple[Kind, ...] = ()
    ulps: dict[str, float] = {}
    rtol: dict[str, float] = {}
    atol: dict[str, float] = {}
    reasons: dict[str, str] = {}  # by an entry's `finding`
    accepted: tuple[Entry, ...] = ()


class _Format1(_Keys, frozen=True, kw_only=True):
    scenarios: dict[str, dict[str, str]] | None = None  # spec -> scenario -> digest


class Baseline(_Keys, frozen=True, kw_only=True):
    # One that was written by hand has none, and speaks of the specs as they are.
    lock: Lock | None = None
    path: str = ""  # of its file, as the user gave it

    def explained(self, entry: Entry) -> Entry:
        """Gives an entry the reason of its finding, unless it has its own."""
        return replace(entry, reason=entry.reason or self.reason_for(entry.finding))

    def reason_for(self, finding: str) -> str:
        """A key of `reasons` is a title, with or without the operators before its colon."""
        return self.reasons.get(finding) or self.reasons.get(finding.partition(": ")[2], "")

    def is_deeper_than(self, depth: str) -> bool:
        """Tells whether a run at this depth is a part of the baseline's, as its examples are."""
        return depth == "examples" and self.depth in ("quick", "full")

    def check_fit(self, reference: str, candidate: str, settings: Settings) -> None:
        depth = self.depth if self.is_deeper_than(settings.depth) else settings.depth
        for what, recorded, given in (
            ("reference", self.reference, reference),
            ("candidate", self.candidate or candidate, candidate),
            ("depth", self.depth, depth),
            ("ignored kinds", ", ".join(in_order(self.ignore)), ", ".join(settings.ignore)),
            ("ULP tolerances", self.ulps, settings.ulps),
            ("rtol", self.rtol, settings.rtol),
            ("atol", self.atol, settings.atol),
        ):
            if recorded != given:
                raise UserError(
                    f"{self.path}: made with {what} {recorded or 'none'}, but this run has "
                    f"{given or 'none'}; run as the baseline says, or start another baseline"
                )


def read_baseline(path: Path, lock_needed: bool = True) -> Baseline:
    if not path.exists():
        raise UserError(f"{path}: no such file; `opconform gate --update` makes one from a run")
    text = yaml.read_text(path)
    try:
        keys = _parse(yaml.parse(text, path))
    except Problem as problem:
        raise UserError(f"{path}:{yaml.line_of(text, problem.place)}: {problem.message}") from None
    fields, lock = asdict(keys), None
    if (digests := fields.pop("scenarios", None)) is not None:
        seen = {f"{spec}/{n}": Seen(d) for spec, names in digests.items() for n, d in names.items()}
        lock = Lock(scenarios=seen)
    elif keys.format == FORMAT and (lock_needed or lock_path(path).exists()):
        lock = read_lock(lock_path(path), whole=lock_needed)
    return Baseline(**fields, lock=lock, path=str(path))


def _parse(data: Any) -> _Keys:
    found = data.get("format") if isinstance(data, dict) else None
    if found == str(FORMAT):
        raise Problem(f"write `format: {FORMAT}` without quotes", "format")
    if found not in (None, 1, "1", FORMAT):
        raise Problem(f"format {found!r} is unknown; this opconform reads 1 and 2", "format")
    if found != FORMAT:
        yaml.check_format(data, "a baseline")
    keys = yaml.convert(_tidied(data), _Keys if found == FORMAT else _Format1)
    for index, entry in enumerate(keys.accepted):
        try:
            _check_entry(entry)
        except Problem as problem:
            raise problem.within("accepted", index) from None
    return keys


def _tidied(data: Any) -> Any:
    """A key left blank is a key left out, one item is a list of one, and case does not matter."""
    if not isinstance(data, dict):
        return data
    data = {key: value for key, value in data.items() if value is not None}
    for key in data.keys() & {"cases", "kinds", "ignore", "cpu"}:
        data[key] = [data[key]] if isinstance(data[key], str) else data[key]
    for key in data.keys() & {"verdict", "kinds", "ignore", "depth"}:
        words = data[key]
        data[key] = (
            [str(w).lower() for w in words] if isinstance(words, list) else str(words).lower()
        )
    if isinstance(data.get("accepted"), list):
        data["accepted"] = list(map(_tidied, data["accepted"]))
    return data


def _check_entry(entry: Entry) -> None:
    if entry.verdict in (Verdict.MATCH, Verdict.ERROR):
        raise Problem(f'"{entry.verdict}" is no verdict to accept', "verdict")
    if (entry.verdict is Verdict.DIVERGE) != bool(entry.kinds):
        raise Problem('"kinds" goes with the verdict diverge, and with no other')
    if entry.sporadic and (entry.unstable or not entry.verdict.fails):
        raise Problem(
            '"sporadic" goes with a verdict that fails, and without "unstable"', "sporadic"
        )
    for package, wanted in entry.versions.items():
        try:
            SpecifierSet(wanted if is_range(wanted) else "")
        except InvalidSpecifier:
            cause = f'"{wanted}" is no range of versions; write one like ">=2.4,<3"'
            raise Problem(cause, "versions", package) from None
    for position, text in enumerate(entry.cases):
        try:
            Selector.parse(text)
        except UserError as error:
            raise Problem(str(error), "cases", position) from None
