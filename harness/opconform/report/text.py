"""Holds the wording that all reports share."""

import shlex
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from opconform.core import dtypes
from opconform.core.results import (
    BackendInfo,
    CaseResult,
    Difference,
    Evidence,
    Obstacle,
    Run,
    Tally,
)
from opconform.core.verdict import Kind, Verdict, in_order
from opconform.diagnose.diagnosis import evidence_of, label_of
from opconform.diagnose.findings import Finding
from opconform.diagnose.support import Status
from opconform.diagnose.words import some_of
from opconform.gate.ruling import Ruling
from opconform.gate.standing import Standing

T = TypeVar("T")
Row = tuple[str, str]
_CASES_SHOWN = 3


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def capitalized(words: str) -> str:
    return words[:1].upper() + words[1:]


def cut(words: str, most: int) -> str:
    return words if len(words) <= most else f"{words[: most - 4]} ..."


def percent(share: float | None) -> str:
    """Writes a share, and never rounds it to 100% or to 0%."""
    if share is None:
        return "-"
    return f"{share:.0%}" if share in (0, 1) else f"{min(max(share, 0.001), 0.999):.1%}"


def backend(info: BackendInfo) -> str:
    options = info.choice.partition(",")[2]
    shown = [pair for pair in options.split(",") if pair and not pair.startswith("python=")]
    return f"{info.name} {info.version}".strip() + (f" ({', '.join(shown)})" if shown else "")


def title(run: Run) -> str:
    return f"{backend(run.header.candidate)} against {backend(run.header.reference)}"


def rates(tally: Tally) -> str:
    """States the coverage, and the match rate where that says something about the backend."""
    matched, errors = tally.verdicts[Verdict.MATCH], tally.verdicts[Verdict.ERROR]
    coverage = (
        f"{percent(tally.coverage)} coverage ({tally.compared:,} of {count(tally.total, 'case')})"
    )
    if errors:
        rest = f"of the {tally.compared:,} compared, {matched:,} match"
        return f"{count(errors, 'case')} ended in an error; {rest}; {coverage}"
    if tally.valid and not tally.valid_compared:
        refused = f"{matched:,} of {count(tally.compared, 'invalid call')} refused"
        return f"No valid call was compared; {refused}; {coverage}"
    return f"{percent(tally.match_rate)} of compared cases match; {coverage}"


def verdict_counts(tally: Tally) -> str:
    return ", ".join(f"{tally.verdicts[v]:,} {v}" for v in Verdict if tally.verdicts[v])


def statuses(counts: Counter[Status]) -> str:
    """Counts the dtypes, or the pairs of an operator and a dtype, that have each tested status."""
    tested = [status for status in Status if counts[status] and status is not Status.UNTESTED]
    return ", ".join(f"{counts[status]:,} {status}" for status in tested) or Status.UNTESTED


def unchecked(run: Run) -> list[str]:
    """Lists the kinds that a backend is blind to, and those that some cases could not show."""
    blind = {*run.header.reference.blind, *run.header.candidate.blind}
    counts = _counted(Counter(case.unchecked for case in run.qualified), set)
    return [
        kind if kind in blind else f"{kind} (in {count(counts[kind], 'case')})"
        for kind in in_order(counts)
    ]


def _counted(
    groups: Counter[tuple[T, ...]], members: Callable[[tuple[T, ...]], Iterable[T]]
) -> Counter[T]:
    """Counts the cases for each member, from the few different groups that many cases have."""
    counts: Counter[T] = Counter()
    for group, cases in groups.items():
        counts.update(dict.fromkeys(members(group), cases))
    return counts


def _ways(spellings: Sequence[str]) -> Iterator[str]:
    """Yields the spellings, each cut down to its scope if it has one: `Tensor::`."""
    return ("".join(spelling.partition("::")[:2]) for spelling in spellings)


def caveats(run: Run) -> Iterator[str]:
    """Yields what a reader must know so as not to take the match rate for more than it is."""
    header = run.header
    if kinds := unchecked(run):
        yield f"Not checked, since a backend cannot show them: {', '.join(kinds)}."
    if fell := [case.fell_back for case in run.qualified if case.fell_back]:
        operators = ", ".join(sorted({name for names in fell for name in names}))
        yield f"Unsupported, since a fall-back answered in {count(len(fell), 'case')}: {operators}."
    if ways := _counted(Counter(case.spellings for case in run.qualified), _ways):
        ran = ", ".join(f"{way} ({n:,})" for way, n in ways.most_common())
        yield f"Spellings that ran, with their cases: {ran}."
    if header.settings.ignore:
        hidden = count(sum(bool(case.ignored) for case in run.qualified), "case")
        yield f"Ignored: {', '.join(header.settings.ignore)} (which differ in {hidden})."
    settings = header.settings
    tables = {"ULP tolerances": settings.ulps, "rtol": settings.rtol, "atol": settings.atol}
    for name, table in tables.items():
        if given := ", ".join(f"{key}={number:g}" for key, number in table.items()):
            yield f"{name} set by the user: {given}."
    if skipped := [case for case in run.qualified if case.obstacle == Obstacle.MEMORY]:
        first = skipped[0]
        yield f"Skipped: {count(len(skipped), 'case')}, such as {first.id} ({first.reason})."
    if doubts := Counter((case.spec, case.doubt) for case in run.qualified if case.doubt):
        cases = count(doubts.total(), "case")
        yield f"Nobody is blamed for {cases} on which the reference is in doubt:"
        yield from few([f"  {op}: {why} ({n:,})" for (op, why), n in doubts.most_common()], most=6)
    if header.settings.depth == "quick":
        yield "Depth quick: a subset of the cases."
    if header.settings.depth == "examples":
        yield "Depth examples: about 20 cases of each operator."
    if header.selection:
        yield f"Selection: {' '.join(few(header.selection, most=20))}"
    if header.shard[1] > 1:
        yield f"Shard {header.shard[0]} of {header.shard[1]}."
    if run.mixed:
        yield f"The shards were not all run alike: {'; '.join(run.mixed)}."
    if sporadic := Counter(case.culprit or case.spec for case in run.qualified if case.otherwise):
        ops = ", ".join(f"{op} ({n:,})" for op, n in sporadic.most_common())
        yield f"Sporadic failures, which the same call does not always have: {ops}."
    if varying := unstable(run):
        first = varying[0]
        yield f"Unstable: {count(len(varying), 'case')}, such as {first.id} ({first.reason})."


def unstable(run: Run) -> list[CaseResult]:
    return [case for case in run.qualified if case.unstable and not case.otherwise]


def difference(found: Difference) -> str:
    subject, expected, actual = found.subject, found.expected, found.actual
    if found.fact == "values":
        listed = "; ".join(
            f"{list(e.index) if e.index else ''} {e.actual}, not {e.expected}".strip()
            for e in found.elements
        )
        share = (
            f" ({actual['differ']:,} of {expected['of']:,} differ)" if expected["of"] > 1 else ""
        )
        when = " after the call" if found.kind is Kind.MUTATION else ""
        return f"{subject}{when}{listed and ': '}{listed}{share}"
    if found.fact == "alias":
        found_, wanted = (
            f"shares memory with {x}" if x else "has its own memory" for x in (actual, expected)
        )
        return f"{subject} {found_}; expected: {wanted}"
    if found.fact == "law":
        return f'law "{subject}" {actual}: {expected}'
    if found.fact == "storage":
        return f"the storage around the elements of {subject} was written"
    if found.fact == "count":
        return f"{count(actual, 'result')}, not {expected}"
    if found.fact == "present":
        return f"{subject} is {'there, and should be None' if actual else 'None'}"
    shown = [list(x) if isinstance(x, tuple) else x for x in (actual, expected)]
    return f"{found.fact} of {subject}: {shown[0]}, not {shown[1]}"


def answers(evidence: Evidence) -> tuple[str, str]:
    """Returns the reference's answer and the candidate's. If both read alike, it adds to them."""
    expected, actual = evidence.reference, evidence.candidate
    found = next(iter(evidence.differences), None)
    if expected != actual or found is None:
        return expected, actual
    return f"{expected}, {_fact(found, False)}", f"{actual}, {_fact(found, True)}"


def _fact(found: Difference, of_candidate: bool) -> str:
    """Says what one side has, where the two differ."""
    fact = found.actual if of_candidate else found.expected
    if found.fact == "values":
        elements = (
            f"{found.subject}{list(e.index) or ''} = {e.actual if of_candidate else e.expected}"
            for e in found.elements
        )
        return f"with {', '.join(elements)}"
    of = "" if found.subject == "out" else f" of {found.subject}"  # the only result needs no name
    if found.fact == "alias":
        return f"with the memory{of} " + (f"shared with {fact}" if fact else "not shared")
    if found.fact == "law":
        return f'which {"breaks" if of_candidate else "keeps"} the law "{found.subject}"'
    if found.fact == "storage":
        return f"with the storage around {found.subject} {'written' if of_candidate else 'intact'}"
    return f"with {found.fact}{of} {list(fact) if isinstance(fact, tuple) else fact}"


def case_rows(
    case: CaseResult, reference: str, candidate: str, *, with_call: bool = True
) -> list[Row]:
    """Describes a failing case in labelled lines."""
    evidence = case.evidence
    if evidence is None:
        return [("case", case.id), (candidate, f"{case.verdict} {case.reason}".strip())]
    rows = [("case", f"{case.id}, shrunk" if evidence.is_shrunk else case.id)]
    if with_call:
        rows.append(("call", evidence.call))
    if with_call and evidence.reproduction:
        rows.append(("native", evidence.reproduction.call))
    if reference == candidate:
        reference, candidate = "reference", "candidate"
    rows += zip((reference, candidate), answers(evidence), strict=True)
    if case.verdict is Verdict.INVALID:
        rows.pop()
    rows += [("differs", difference(d)) for d in evidence.differences if d.fact != "call"]
    if evidence.clues.stage:
        rows.append(("stage", evidence.clues.stage))
    return [*rows, ("note", case.reason)] if case.reason else rows


def rows_of(case: CaseResult, ruling: Ruling) -> list[Row]:
    """Describes a failing case, with what the trace and the baseline say of it."""
    rows = case_rows(case, *ruling.run.names)
    if (scenario := ruling.run.scenarios.get(case.scenario)) and scenario.origin:
        rows.insert(1, ("module", scenario.origin.place))
    if entry := ruling.notes.get(case.id):
        notes = {"reason": entry.reason, "link": entry.link}
        rows += [(label, note) for label, note in notes.items() if note]
    return rows


def reproducer_path(finding: Finding) -> Path | None:
    """Returns the path of the finding's reproducer within the run's folder."""
    stored = finding.evidence.reproduction
    if stored is None:
        return None
    return Path("repro", finding.name + (".py" if stored.language == "python" else ".cpp"))


def aligned(rows: Sequence[Row]) -> str:
    width = max(len(label) for label, _ in rows) + 2
    margin = "\n" + " " * (width + 2)
    return "\n".join(
        f"  {label:<{width}}{margin.join(printable(text).splitlines())}" for label, text in rows
    )


def printable(text: str) -> str:
    """Escapes control characters, which must not reach a terminal or an XML file."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def item_outcome(
    judged: Sequence[tuple[CaseResult, Standing]], reference: str, candidate: str
) -> tuple[str, str]:
    """Returns pytest's word for how a scenario ended, and the reason. JUnit uses them too."""
    if failing := [(case, standing) for case, standing in judged if standing.fails]:
        return "failed", _failure_text(failing, len(judged), reference, candidate)
    if accepted := sum(case.verdict.fails for case, _ in judged):
        return "xfailed", f"the baseline accepts {accepted} of {len(judged)} cases"
    if all(case.verdict is Verdict.UNSUPPORTED for case, _ in judged):
        return "skipped", f"unsupported: {judged[0][0].reason}"
    return "passed", ""


def _failure_text(
    failing: Sequence[tuple[CaseResult, Standing]], total: int, reference: str, candidate: str
) -> str:
    """Counts the failures, and shows an example of each of the first few diagnoses."""
    labels = Counter(str(label_of(case)) if s is Standing.NEW else s.value for case, s in failing)
    lines = [
        f"failing: {len(failing)} of {count(total, 'case')}; "
        + ", ".join(f"{k} ({n})" for k, n in labels.items())
    ]
    # The most ordinary example comes last, and so replaces the others of its diagnosis.
    by_size = sorted(failing, key=lambda pair: -evidence_of(pair[0]).size)
    examples = {(s, label_of(case), evidence_of(case).cause): case for case, s in by_size}
    for case in list(examples.values())[:_CASES_SHOWN]:
        lines += ["", aligned(case_rows(case, reference, candidate))]
    return "\n".join(lines)


def few(lines: Sequence[str], most: int) -> list[str]:
    return [*lines[:most], *([f"and {len(lines) - most:,} more"] if len(lines) > most else [])]


def in_dtypes_of(cases: Sequence[CaseResult]) -> str:
    names = dtypes.in_order(case.dtype for case in cases if case.dtype)
    return f" in {some_of(names, 4)}" if names else ""


def conclusion(ruling: Ruling) -> str:
    accepted = sum(finding.accepted for finding in ruling.findings)
    if ruling.baseline is None:
        doubtful = ruling.exit_status and not ruling.findings
        news = count(len(ruling.findings) - accepted, "finding")
        if (fewer := sum(not c.accepted for c in ruling.causes)) < len(ruling.findings) - accepted:
            news += f", with {count(fewer, 'cause')}"
        besides = f", besides {accepted:,} of known causes" if accepted else ""
        return "Failed." if doubtful else f"{news}{besides}."
    known = f"The baseline accepts {count(accepted, 'finding')}."
    if ruling.is_only_better:
        run, baseline = ruling.run, ruling.baseline
        is_whole = not (run.origins or baseline.is_deeper_than(run.header.settings.depth))
        folder = str(run.folder) if is_whole and run.header.shard[1] == 1 else "RESULTS"
        command = shlex.join(["opconform", "gate", folder, "--baseline", baseline.path, "--update"])
        return f"Gate failed, but nothing got worse. To record what is better, run `{command}`."
    return f"Gate {'failed' if ruling.exit_status else 'passed'}. {known}"
