"""Groups findings into causes: the findings, of any operators, that one fix would close."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from opconform.core import ids
from opconform.core.aliases import ALIASES
from opconform.core.program import FOUND_PROGRAMS
from opconform.core.results import CaseResult
from opconform.core.verdict import Kind, Verdict, in_order
from opconform.diagnose.example_text import example_text
from opconform.diagnose.findings import Finding
from opconform.diagnose.harm import Harm, combined
from opconform.diagnose.keys import shrink_key
from opconform.diagnose.messages import template_of
from opconform.diagnose.title import Scope, Title
from opconform.diagnose.words import some_of

_OPS_IN_A_TITLE = 3
_OTHERS_DIFFER = ", and some of the rest give a wrong result"
_BY_MESSAGE = (Kind.REJECTS_VALID, Verdict.ERROR, Verdict.INVALID, Verdict.NOT_RUN)


@dataclass(frozen=True)
class Cause:
    findings: Sequence[Finding]  # the gravest first

    @cached_property
    def _title(self) -> Title:
        """Returns the title of the most cases, with no more than what all its findings share."""
        if lacks := self.findings[0].lacks:
            is_refused = all(finding.label is Kind.REJECTS_VALID for finding in self.findings)
            return Title(f"most calls {lacks} are refused" + ("" if is_refused else _OTHERS_DIFFER))
        titles: Counter[Title] = Counter()
        for finding in self.findings:
            titles[finding.title.general] += len(finding.cases)
        title = titles.most_common(1)[0][0]
        if any(other.remark != title.remark for other in titles):
            title = title._replace(remark="")
        if (title.scope is Scope.BACKEND or title.quote) and len(titles) > 1:
            title = title.without_hints
        if any(other.rule != title.rule for other in titles):
            title = title._replace(rule=f"{title.rule}, and the like")
        example = example_text(self.lead.example) if self.lead.title.needs_example else ""
        return title._replace(example=example, instance=self.lead.title.instance)

    @cached_property
    def title(self) -> str:
        """Names the first few operators, from the example's on, and says what goes wrong."""
        if all(op.startswith(f"{FOUND_PROGRAMS}::") for op in self.ops):
            return f"{' + '.join(self.step_ops)}: {self._title.without_hints.text}"
        ops = sorted(self.ops, key=lambda op: op != self.lead.spec)
        return f"{some_of(ops, _OPS_IN_A_TITLE)}: {self._title.text}"

    @cached_property
    def ops(self) -> list[str]:
        return list(dict.fromkeys(finding.spec for finding in self.findings))

    @property
    def step_ops(self) -> list[str]:
        """Returns the operators in its example's steps if that is a program, or else its own."""
        return list(self.lead.evidence.ops) or self.ops

    @cached_property
    def cases(self) -> list[CaseResult]:
        return [case for finding in self.findings for case in finding.cases]

    @cached_property
    def harm(self) -> Harm:
        return combined([finding.harm for finding in self.findings])

    @cached_property
    def lead(self) -> Finding:
        """Returns the finding whose example stands for the cause."""
        gravest = (each for each in self.findings if each.harm.gravity == self.harm.gravity)
        # Among examples that are about as ordinary, that of the commonest operator comes first.
        return min(gravest, key=_awkwardness)

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return in_order(kind for case in self.cases for kind in case.kinds)

    @property
    def accepted(self) -> bool:
        return self.findings[0].accepted


def _awkwardness(finding: Finding) -> tuple[bool, bool, bool, int]:
    evidence, is_alias = finding.evidence, finding.spec in ALIASES
    return is_alias, not evidence.is_shrunk, not evidence.reproduction, evidence.size // 40


def causes(found: Sequence[Finding]) -> list[Cause]:
    """Returns the causes, the gravest first. Those that a baseline accepts follow the rest."""
    groups = {index: {index} for index in range(len(found))}
    for first, second in _links(found):
        if groups[first] is not groups[second]:
            joined = groups[first] | groups[second]
            groups.update(dict.fromkeys(joined, joined))
    titled: dict[Hashable, set[int]] = defaultdict(set)  # a reader cannot tell equal titles apart
    for group in (group for index, group in groups.items() if index == min(group)):
        cause = Cause([found[index] for index in sorted(group)])
        titled[cause.accepted, cause.findings[0].group, cause.title] |= group
    result = [Cause([found[index] for index in sorted(group)]) for group in titled.values()]
    return sorted(result, key=lambda cause: (cause.accepted, cause.harm.order))


def _is_of_its_steps(finding: Finding) -> bool:
    """Tells whether a program fails in a way that only its operators can tell from another."""
    return bool(finding.evidence.ops) and finding.label not in (*_BY_MESSAGE, Kind.DTYPE)


def _keys(finding: Finding) -> Iterator[Hashable]:
    """Yields keys, of which two findings must share one to have the same cause."""
    if _is_of_its_steps(finding):
        yield shrink_key(finding.example), frozenset(finding.evidence.ops)
        return
    if finding.lacks:
        yield finding.spec, finding.lacks
        return
    yield finding.title.core
    if finding.label in _BY_MESSAGE and finding.title.scope is not Scope.BACKEND:
        yield finding.diagnosis, finding.title.claim
    # Specs word one rule in several ways, where torch has one check with one message.
    if finding.label is Kind.ACCEPTS_INVALID and not finding.evidence.spec_alone:
        yield finding.label, template_of(finding.evidence.reference, finding.example.op)


def _links(found: Sequence[Finding]) -> Iterator[tuple[int, int]]:
    """Yields pairs of findings, by their indices, that have the same cause."""
    sharing: dict[tuple[bool, int, Hashable], list[int]] = defaultdict(list)
    for index, finding in enumerate(found):
        for key in _keys(finding):
            sharing[finding.accepted, finding.group, key].append(index)
    for (_, _, key), indices in sharing.items():
        title = found[indices[0]].title.core
        if key != title or title.scope is Scope.BACKEND:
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
    """Tells whether two findings with one title are likely to come from one kernel."""
    if first.spec == second.spec:
        return first.diagnosis == second.diagnosis and first.title == second.title
    if ALIASES.get(first.spec, first.spec) == ALIASES.get(second.spec, second.spec):
        return True
    if first.title.scope is Scope.OPERATOR and _stem(first.spec) != _stem(second.spec):
        return False
    ours, theirs = ({ids.name_of(case.id) for case in f.cases} for f in (first, second))
    return 2 * len(ours & theirs) >= len(ours | theirs)


def _stem(op: str) -> str:
    """Returns one name for a family, such as `argmax` and `argmin`, or `eq` and `lt`."""
    op = re.sub(r"^(ne|[lg][te])$", "eq", op)
    return re.sub(r"\dd|^sym_|_like$|_copy$", "", op).replace("min", "max")
