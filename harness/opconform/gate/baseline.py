"""A baseline: the differences that a project accepts. docs/gate.md describes the file."""

from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from opconform.errors import UserError
from opconform.files import yaml
from opconform.files.yaml import Problem
from opconform.model.results import CaseResult, Settings
from opconform.model.selector import Selector
from opconform.model.verdict import Kind, Verdict, in_order
from opconform.spec.words import canonical_name

_GARBAGE = {Kind.VALUE, Kind.SIGNED_ZERO, Kind.LAW}


class Entry(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    finding: str = ""
    verdict: Verdict
    kinds: tuple[Kind, ...] = ()
    platform: str = ""
    unstable: bool = False
    reason: str = ""
    link: str = ""
    cases: tuple[str, ...]

    def applies_on(self, platform: str) -> bool:
        pattern = self.platform.lower() or "*"
        return fnmatchcase(platform, pattern) or pattern in platform.split("-")

    def accepts(self, case: CaseResult) -> bool:
        if (case.verdict, case.kinds) == (self.verdict, in_order(self.kinds)):
            return True
        # Which cases are tried before an operator is given up depends on the sharding.
        if {case.verdict, self.verdict} == {Verdict.TIMEOUT, Verdict.NOT_RUN}:
            return True
        if not self.unstable or case.verdict not in (Verdict.MATCH, Verdict.DIVERGE):
            return False
        # Garbage is sometimes right by luck, and what crashes may also survive.
        return self.verdict is not Verdict.DIVERGE or set(case.kinds) <= {*self.kinds, *_GARBAGE}


class Baseline(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    format: Literal[1]
    reference: str = "torch"
    depth: Literal["quick", "full"] = "full"
    ignore: tuple[Kind, ...] = ()
    ulps: dict[str, float] = {}
    accepted: tuple[Entry, ...] = ()
    scenarios: dict[str, dict[str, str]] | None = None  # spec -> scenario -> digest

    def has_seen(self, spec: str, scenario: str, digest: str) -> bool:
        """A baseline that was written by hand, without digests, speaks of the specs as they are."""
        return self.scenarios is None or self.scenarios.get(spec, {}).get(scenario) == digest

    def check_fit(self, reference: str, settings: Settings, path: Path) -> None:
        for what, recorded, given in (
            ("reference", self.reference, reference),
            ("depth", self.depth, settings.depth),
            ("ignored kinds", ", ".join(in_order(self.ignore)), ", ".join(settings.ignore)),
            ("ULP budgets", self.ulps, settings.ulps),
        ):
            if recorded != given:
                raise UserError(
                    f"{path}: made with {what} {recorded or 'none'}, but this run has "
                    f"{given or 'none'}; run as the baseline says, or start another baseline"
                )


def parse_selector(text: str) -> Selector:
    """Takes `Float32` and `torch.float32` for float32, as specs do."""
    selector = Selector.parse(text)
    axes = tuple(
        (axis, tuple(map(canonical_name, labels)) if axis.endswith("dtype") else labels)
        for axis, labels in selector.axes
    )
    return Selector(selector.specs, selector.scenarios, axes)


def read_baseline(path: Path) -> Baseline:
    if not path.exists():
        raise UserError(f"{path}: no such file; `opconform gate --update` makes one from a run")
    return parse_baseline(yaml.read_text(path), path)


def parse_baseline(text: str, path: Path) -> Baseline:
    try:
        data = yaml.parse(text, path)
        yaml.check_format(data, "a baseline")
        baseline = yaml.convert(_tidied(data), Baseline)
        for index, entry in enumerate(baseline.accepted):
            _check_entry(entry, index)
    except Problem as problem:
        raise UserError(f"{path}:{yaml.line_of(text, problem.place)}: {problem.cause}") from None
    return baseline


def _tidied(data: Any) -> Any:
    """A key left blank is a key left out, one item is a list of one, and case does not matter."""
    if not isinstance(data, dict):
        return data
    data = {key: value for key, value in data.items() if value is not None}
    for key in data.keys() & {"cases", "kinds", "ignore"}:
        data[key] = [data[key]] if isinstance(data[key], str) else data[key]
    for key in data.keys() & {"verdict", "kinds", "ignore", "depth"}:
        words = data[key]
        data[key] = (
            [str(w).lower() for w in words] if isinstance(words, list) else str(words).lower()
        )
    if isinstance(data.get("accepted"), list):
        data["accepted"] = list(map(_tidied, data["accepted"]))
    return data


def _check_entry(entry: Entry, index: int) -> None:
    if entry.verdict in (Verdict.MATCH, Verdict.ERROR):
        raise Problem(f'"{entry.verdict}" is no verdict to accept', "accepted", index, "verdict")
    if (entry.verdict is Verdict.DIVERGE) != bool(entry.kinds):
        raise Problem('"kinds" goes with the verdict diverge, and with no other', "accepted", index)
    for position, text in enumerate(entry.cases):
        try:
            parse_selector(text)
        except UserError as error:
            raise Problem(str(error), "accepted", index, "cases", position) from None
