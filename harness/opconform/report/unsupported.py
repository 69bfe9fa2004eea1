"""Sums up why a run's cases are unsupported."""

from collections import Counter, defaultdict
from typing import NamedTuple

from opconform.core.results import Run
from opconform.core.verdict import Verdict
from opconform.diagnose.messages import first_sentence, gist_of_reason
from opconform.diagnose.words import some_of
from opconform.report import text

_OPS_NAMED = 3
_Counts = Counter[tuple[str, str]]  # of cases, by the first sentence of their reason and their spec


class Reason(NamedTuple):
    words: str
    cases: int
    operators: str  # those with the most such cases


def unsupported_reasons(run: Run) -> list[Reason]:
    """Lists the reasons, the commonest first. Those that differ only in names count as one."""
    groups: dict[str, _Counts] = defaultdict(Counter)
    unsupported = Verdict.UNSUPPORTED
    for spec, cases in run.by_spec.items():
        reasons = Counter([(case.reason, case.op) for case in cases if case.verdict is unsupported])
        for (reason, op), count in reasons.items():
            groups[gist_of_reason(reason, op)][first_sentence(reason), spec] += count
    return list(map(_reason, sorted(groups.values(), key=Counter.total, reverse=True)))


def _reason(counts: _Counts) -> Reason:
    sentences: Counter[str] = Counter()
    ops: Counter[str] = Counter()
    for (sentence, spec), count in counts.items():
        sentences[sentence] += count
        ops[spec] += count
    words = text.printable(sentences.most_common(1)[0][0])
    return Reason(
        words=words if len(sentences) == 1 else f"{words}, and the like",
        cases=counts.total(),
        operators=some_of([op for op, _ in ops.most_common()], _OPS_NAMED),
    )
