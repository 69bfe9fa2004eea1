"""Findings, of any operators, that one fix would probably close."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from opconform.core import ids
from opconform.core.results import CaseResult
from opconform.core.verdict import Kind, Verdict, in_order
from opconform.diagnose.diagnosis import Label
from opconform.diagnose.findings import Finding
from opconform.diagnose.harm import Harm, combined
from opconform.diagnose.messages import template_of
from opconform.diagnose.titles import Scope, listed

_OPS_IN_A_TITLE = 3
_BY_MESSAGE = (Kind.REJECTS_VALID, Verdict.ERROR, Verdict.INVALID, Verdict.NOT_RUN)


@dataclass(frozen=True)
class Cause:
    findings: Sequence[Finding]  # the gravest first

    @cached_property
    def title(self) -> str:
        """A habit of the whole backend keeps its title, whichever operators were run."""
        titles = Counter(finding.title for finding in self.findings for _ in finding.cases)
        ((title, _),) = titles.most_common(1)
        if len(titles) > 1 and self.label is Kind.ACCEPTS_INVALID:
            return f"{title.text.removesuffix(')')}, and the like)"
        if title.scope is Scope.BACKEND:
            return title.text
        shown, more = self.ops[:_OPS_IN_A_TITLE], len(self.ops) - _OPS_IN_A_TITLE
        return f"{listed([*shown, f'{more} more'] if more > 0 else shown)}: {title.text}"

    @cached_property
    def ops(self) -> list[str]:
        return list(dict.fromkeys(finding.spec for finding in self.findings))

    @cached_property
    def cases(self) -> list[CaseResult]:
        return [case for finding in self.findings for case in finding.cases]

    @cached_property
    def harm(self) -> Harm:
        return combined([finding.harm for finding in self.findings])

    @cached_property
    def lead(self) -> Finding:
        """The finding whose example stands for the cause."""
        gravest = (each for each in self.findings if each.harm.gravity == self.harm.gravity)
        # Of examples that are about as ordinary, that of the commonest operator.
        return min(
            gravest, key=lambda each: (not each.evidence.reproduction, each.evidence.size // 40)
        )

    @property
    def label(self) -> Label:
        return self.findings[0].label

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return in_order(kind for finding in self.findings for kind in finding.kinds)

    @property
    def accepted(self) -> bool:
        return self.findings[0].accepted


def causes(found: Sequence[Finding]) -> list[Cause]:
    """The gravest first, and those that a baseline accepts after the rest."""
    sharing: dict[Hashable, list[int]] = defaultdict(list)
    for index, finding in enumerate(found):
        for key in _keys(finding):
            sharing[finding.accepted, key].append(index)
    groups = {index: {index} for index in range(len(found))}
    for first, second in _links(found, sharing):
        if groups[first] is not groups[second]:
            joined = groups[first] | groups[second]
            groups.update(dict.fromkeys(joined, joined))
    members = (sorted(group) for index, group in groups.items() if index == min(group))
    result = [Cause([found[index] for index in indices]) for indices in members]
    return sorted(result, key=lambda cause: (cause.accepted, cause.harm.order))


def _keys(finding: Finding) -> Iterator[Hashable]:
    """What a finding must share with another to have the same cause."""
    yield finding.title
    if finding.label in _BY_MESSAGE and finding.title.scope is not Scope.BACKEND:
        condition = finding.title.text.partition(":")[0]
        yield finding.diagnosis, condition
    # Specs word one rule in several ways, where torch has one check with one message.
    if finding.label is Kind.ACCEPTS_INVALID and "Error: " in finding.evidence.reference:
        yield finding.label, template_of(finding.evidence.reference, finding.example.op)


def _links(
    found: Sequence[Finding], sharing: dict[Hashable, list[int]]
) -> Iterator[tuple[int, int]]:
    for key, indices in sharing.items():
        title = found[indices[0]].title
        if key != (found[indices[0]].accepted, title) or title.scope is Scope.BACKEND:
            yield from ((indices[0], other) for other in indices[1:])
            continue
        # Each joins the first that it resembles, so that no chain of likenesses forms.
        leaders: list[int] = []
        for index in indices:
            leader = next((each for each in leaders if _related(found[each], found[index])), index)
            if leader == index:
                leaders.append(index)
            yield leader, index


def _related(first: Finding, second: Finding) -> bool:
    """For findings with one title. A family shares its scenarios, and often a kernel."""
    if first.spec == second.spec:
        return first.diagnosis == second.diagnosis
    if first.title.scope is Scope.OPERATOR and _stem(first.spec) != _stem(second.spec):
        return False
    ours, theirs = ({ids.name_of(case.id) for case in f.cases} for f in (first, second))
    return 2 * len(ours & theirs) >= len(ours | theirs)


def _stem(op: str) -> str:
    """The same for `max_pool2d` and `max_pool3d`, `argmax` and `argmin`, or `eq` and `lt`."""
    op = re.sub(r"^(ne|[lg][te])$", "eq", op)
    return re.sub(r"\dd|^sym_|_like$|_copy$", "", op).replace("min", "max")
