"""A standalone program for each finding: it exits 1 while the difference is there, else 0."""

import ast
import copy
import re
import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from opconform.backends.common.literals import is_widened, number
from opconform.export import gtest
from opconform.files import writing
from opconform.findings.grouping import Finding, name_of
from opconform.model.outcome import EARLIER_RESULT
from opconform.model.results import Difference, Element, Reproduction, Run
from opconform.model.verdict import Kind, Verdict
from opconform.report import text
from opconform.report.templating import render
from opconform.spec import expressions

_MODULES = (
    "base64",
    "builtins",
    "difflib",
    "faulthandler",
    "math",
    "ml_dtypes",
    "os",
    "resource",
    "runpy",
    "subprocess",
    "sys",
    "zlib",
)
_CATEGORIES = {"bool": "b", "integer": "iu", "floating": "f", "complex": "c"}


def source(finding: Finding, run: Run) -> str:
    evidence, verdict = finding.evidence, finding.example.verdict
    stored = evidence.reproduction
    assert stored
    names = run.header.reference.name, run.header.candidate.name
    rows = [
        row for row in text.case_rows(finding.example, *names) if row[0] not in ("call", "native")
    ]
    about = [
        f"{writing.MARK}. Exits 1 while the difference is there, and 0 once it is gone.",
        f"{finding.spec} ({finding.label})",  # Python reads "coding:" on this line as an encoding
        text.title(run),
        *text.aligned(rows).splitlines(),
    ]
    path = text.reproducer_path(finding)
    about += (
        [f"Run with: {stored.command.replace('{file}', path.name)}"]
        if stored.command and path
        else []
    )
    context: dict[str, Any] = {
        # A backslash would join the next line to a C++ comment.
        "about": [text.printable(line).replace("\n", " ").rstrip("\\ ") for line in about],
        "stored": stored,
        "must_refuse": not evidence.valid,
        "may_die": verdict is Verdict.CRASH,
        "may_grow": "GiB of memory" in evidence.cause,
        "may_hang": verdict is Verdict.TIMEOUT,
        "twice": any(EARLIER_RESULT in (d.expected, d.actual) for d in evidence.differences),
        "differences": evidence.differences,
    }
    if stored.language == "gtest":
        return "".join(f"// {line}\n" for line in context["about"]) + "\n" + stored.inputs
    if stored.language == "cpp":  # as the first release stored it, with its helpers
        return render("reproducer.cpp.j2", **context)
    checks = [check for found in evidence.differences for check in _checks(found, stored)]
    body = render("reproducer.py.j2", **context, checks=checks, imports=[])
    code = "\n".join(line for line in body.splitlines() if not line.startswith("#"))
    code = code.replace("ml_dtypes.finfo(", "")  # a law's function imports it, if it comes to that
    imports = [name for name in _MODULES if re.search(rf"(?<![\w.]){name}\.", code)]
    return render("reproducer.py.j2", **context, checks=checks, imports=imports)


def helpers(findings: Iterable[Finding]) -> dict[str, str]:
    """The header that reproducers in C++ share, by its path in the run's folder."""
    stored = filter(None, (finding.evidence.reproduction for finding in findings))
    libraries = {each.probes["library"] for each in stored if each.language == "gtest"}
    return {f"repro/{gtest.HELPER}": gtest.helper(library) for library in libraries}


def find(finding: Finding, run: Run) -> Path | None:
    """Its file in the run's folder. A gate or a comparison may number the findings otherwise."""
    if not (name := text.reproducer_path(finding)):
        return None
    pattern = f"repro/{name_of(finding.spec, finding.label)}*{name.suffix}"
    line = re.compile(rf" case +{re.escape(finding.example.id)}$", re.MULTILINE)

    def holds(path: Path) -> bool:
        return path.is_file() and bool(line.search(path.read_text("utf-8", "replace")))

    if holds(run.folder / name):
        return run.folder / name
    return next(filter(holds, run.folder.glob(pattern)), None)


def command(path: Path, run: Run, finding: Finding) -> str:
    stored = finding.evidence.reproduction
    assert stored
    if stored.language == "python":
        return shlex.join([run.header.candidate.options.get("python", "python"), str(path)])
    return f"see {shlex.quote(str(path))}, whose first lines say how to build it"


def is_original(path: Path) -> bool:
    """A copy under another name is the user's, though it still has our mark."""
    about = re.search(r"^\S+ (\S+) \((\w+)\)$", writing.opening(path) or "", re.MULTILINE)
    return bool(about and re.fullmatch(rf"{name_of(*about.groups())}(_\d+)?\.(py|cpp)", path.name))


def _checks(found: Difference, stored: Reproduction) -> Iterator[str]:
    """Assertions that hold once the difference is gone."""

    def probe(name: str, *tensors: str) -> str:
        return stored.probes[name].format(*tensors)

    def holds(actual: str, expected: object) -> str:
        return f"found = {actual}\nassert found == {number(expected)}, found"

    subject = stored.variables[found.subject] if found.kind is Kind.MUTATION else found.subject
    if found.fact == "values":
        yield f"found = np.ravel({probe('values', subject)})"
        for element in found.elements:
            yield f"assert {_element_check(element, found)}, found[{element.position}]"
    elif found.fact == "count":
        yield holds("len(out)", found.expected)
    elif found.fact == "present":
        yield f"assert {subject} is {'not None' if found.expected else 'None'}"
    elif found.fact == "category":
        yield f"found = np.ravel({probe('values', subject)}).dtype"
        yield f'assert found.kind in "{_CATEGORIES[found.expected]}", found'
    elif found.fact in ("shape", "strides"):
        yield holds(f"list({probe(found.fact, subject)})", found.expected)
    elif found.fact in ("dtype", "offset", "device"):
        yield holds(probe(found.fact, subject), found.expected)
    elif found.fact == "alias":
        other = found.expected or found.actual
        earlier = "earlier[0]" if stored.many else "earlier"
        name = earlier if other == EARLIER_RESULT else stored.variables.get(other, other)
        no = "" if found.expected else "not "
        yield f"shares = {probe('shares', subject, name)}"
        yield f'assert {no}shares, "{subject} should {no}share memory with {name}"'
    elif found.fact == "storage":
        gaps = f"[{subject}_gaps]"
        yield f"after = np.ravel({probe('values', subject + '_storage')})"
        yield f"assert np.array_equal(after{gaps}, {subject}_before{gaps}, equal_nan=True), after"
    elif found.fact == "law" and stored.law_functions:
        yield f"law = {law_source(found.expected)!r}"
        yield "assert np.all(eval(law, FUNCTIONS | names | NOTHING_ELSE)), law"


def law_source(law: str) -> str:
    """A law may have a variable of a function's name, as in `shape(out) == shape`."""
    tree = copy.deepcopy(expressions.plain(law))
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    called = [call.func for call in calls]
    variables = {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and n not in called}
    for call in calls:
        if (name := ast.unparse(call.func)) in variables:
            call.func = ast.Subscript(ast.Name("FUNCTIONS"), ast.Constant(name))
    return ast.unparse(tree)


def _element_check(element: Element, found: Difference) -> str:
    actual, dtype = f"found[{element.position}]", found.expected["dtype"]
    if "float" not in dtype and "complex" not in dtype:
        return f"{actual}.item() == {element.expected}"
    value = complex(element.expected) if "complex" in dtype else float(element.expected)
    held = "float32" if is_widened(dtype) else dtype
    expected = f"np.{held}({number(value)})"
    if found.kind is Kind.SIGNED_ZERO or value != value or not element.allowed:
        # As text, NaN equals NaN and the two zeros differ.
        return f"str(np.{held}({actual})) == str({expected})"
    return f"np.isclose({actual}, {expected}, rtol=0, atol={element.allowed * 1.001:.4g})"
