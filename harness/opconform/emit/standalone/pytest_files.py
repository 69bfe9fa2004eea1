"""Writes an export as pytest modules, for any backend that is called from Python."""

import ast
import builtins
import functools
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from opconform.core.verdict import Kind
from opconform.emit.source import render, string, wrapped
from opconform.emit.spool import SpooledText
from opconform.emit.standalone.cases import ExportedCase, ExportedSpec, NativeCall
from opconform.emit.standalone.python import CaseSource, Shared, checker_source
from opconform.files.writing import MARK, Text

HELPER = "conformance.py"
# A list that is stored apart, or a run of numbers in a list.
_NUMBERS = re.compile(r"""stored\("\w+"\)|(?<=[\[ ])-?\d([-+.,e\d\s]*\d)?(?=[,\]])""")


def files(
    specs: Sequence[ExportedSpec],
    spool: BinaryIO,
    folder: Path,
    paths: Sequence[Path],
    blind: Sequence[Kind],
) -> dict[str, Text]:
    """Returns an export's files, which reach the user's own, `paths`, relative to `folder`."""
    shared = Shared(blind)
    modules = {name: text for spec in specs for name, text in _module(spec, spool, shared)}
    if not modules:
        return {}
    parts = shared.for_templates()
    for path in paths:
        for each in (path, path.parent):
            relative = f"str(HERE / {string(os.path.relpath(each, folder))})"
            parts["prelude"] = parts["prelude"].replace(repr(str(each)), relative)
    return {HELPER: render("conformance.py.j2", checker=checker_source(), **parts), **modules}


def _module(spec: ExportedSpec, spool: BinaryIO, shared: Shared) -> Iterator[tuple[str, Text]]:
    """Gives the name and the text of a spec's module, and of its long lists."""
    source, used = CaseSource(functions="FUNCTIONS"), {"verify"}
    tests = SpooledText(spool)
    lists = SpooledText(spool, head=f'{{\n"": "{MARK}, format 1."', tail="\n}\n")  # as JSON
    for scenario in spec.scenarios:
        cases = [list(_arguments(case, source)) for case in scenario.cases]
        tests.append(render("exported_test.py.j2", scenario=scenario, cases=cases))
        for name, numbers in source.writer.take_long_lists().items():
            lists.append(f',\n"{name}": "{source.writer.numbers(numbers, separator=" ")}"')
        for case, (_labels, *arguments) in zip(scenario.cases, cases, strict=True):
            shared.add(case.scripts[0], case.demands)
            # Without their numbers few arguments differ, so few have to be parsed.
            used.update(*(_names(_NUMBERS.sub("0", each)) for each in arguments))
    data = f"data/{spec.stem}.json" if lists.has_body else ""
    used = (used - {"stored", *dir(builtins)}) | ({"reader"} if data else set())
    imports = wrapped(", ".join(sorted(used)), 4).replace("\n        ", "\n    ")
    tests.head = render("exported_head.py.j2", spec=spec, imports=imports, data=data)
    if tests.has_body:
        yield f"test_{spec.stem}.py", tests
    if data:
        yield data, lists


def _arguments(case: ExportedCase, source: CaseSource) -> Iterator[str]:
    """Gives the arguments of the helper's `example`."""
    yield string(case.labels or "only")
    yield from source.arguments(NativeCall(case.inputs, case.scripts[0]), case.demands, 12)
    if case.limits:
        yield f"limits={case.limits!r}"
    if case.known is not None:
        yield f"reason={string(case.known)}"
    if case.accepted and (accepted := case.accepted[0]):
        yield f"known={source.demands(accepted, 12)}"
    if case.unstable:
        yield "unstable=True"
    if case.sporadic:
        yield "sporadic=True"


@functools.lru_cache(maxsize=1024)
def _names(argument: str) -> frozenset[str]:
    """Gives the names that an argument reads, and does not bind itself."""
    nodes = list(ast.walk(ast.parse(f"example({argument})")))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    bound = {node.arg for node in nodes if isinstance(node, ast.arg)}
    bound |= {node.id for node in names if isinstance(node.ctx, ast.Store)}
    return frozenset(node.id for node in names) - bound
