"""What a reproducer needs to be stored with the results, since reports read nothing else."""

import ast
import inspect
import zlib
from collections.abc import Iterable
from functools import cache

from opconform.backends.common import literals
from opconform.model.call import SameAs, TensorInput
from opconform.model.outcome import Outcome, TensorValue
from opconform.model.results import Evidence, Reproduction
from opconform.model.script import Script
from opconform.model.verdict import Kind
from opconform.sources.case import Case
from opconform.spec import expressions, functions

_FINFO = "lambda d: {} if d == 'bfloat16' else float(np.finfo(d).{})"
_SOURCES = functions.SOURCES | {
    "eps": _FINFO.format("2**-7", "eps"),
    "tiny": _FINFO.format("2**-126", "smallest_normal"),
    "subnormal": _FINFO.format("2**-133", "smallest_subnormal"),
    "cast": "lambda x, d: np.asarray(x).astype(d).tolist()",
}


def reproduction(
    case: Case, evidence: Evidence, outcome: Outcome, script: Script, timeout: float
) -> Reproduction | None:
    """None where a program could check nothing."""
    differences = evidence.differences
    # A law needs much more source than any other check, so it is used only where there is none.
    laws = [d.expected for d in differences] if {d.kind for d in differences} == {Kind.LAW} else []
    if laws and script.language == "python" and not _functions_source(laws):
        return None
    data = (r.data or b"" for r in outcome.results if isinstance(r, TensorValue))
    return Reproduction(
        **script._asdict(),
        variables={name: literals.variable(name) for name, _ in case.call.tensors()},
        many=case.call.signature.returns_many,
        timeout=timeout,
        law_functions=_functions_source(laws),
        law_names=_names_source(case, laws),
        checksum=zlib.crc32(b"".join(data)) if laws else 0,
    )


def _names_source(case: Case, laws: list[str]) -> dict[str, str]:
    """`seen(x)` stands for a native tensor as laws see it; the reproducer defines it."""
    call = case.call
    values = {
        **dict.fromkeys(case.checks.arguments),
        **case.variables,
        **call.signature.defaults,
        **call.args,
    }
    values |= {"overload": call.signature.overload, **expressions.CONSTANTS}
    used = _used_names(expressions.parse(law) for law in laws)
    used &= {
        name for law in laws for name in expressions.free_names(law)
    } | expressions.CONSTANTS.keys()

    def source(name: str) -> str:
        value = values[name]
        items = value if isinstance(value, list) else [value]
        text = literals.argument(name, value)
        return f"seen({text})" if any(isinstance(v, TensorInput | SameAs) for v in items) else text

    return {name: source(name) for name in sorted(used - {"out"})}


def _used_names(trees: Iterable[ast.AST]) -> set[str]:
    return {node.id for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)}


@cache
def _definitions() -> dict[str, ast.stmt]:
    """The definitions in `functions`, without annotations."""
    found: dict[str, ast.stmt] = {}
    for node in ast.parse(inspect.getsource(functions)).body:
        if isinstance(node, ast.FunctionDef):
            node.returns = None
            for argument in (*node.args.args, *filter(None, [node.args.vararg])):
                argument.annotation = None
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            found[node.name] = node
    return found


def _functions_source(laws: list[str]) -> str:
    """Defines `FUNCTIONS`, with those that the laws call."""
    called = {
        node.func.id
        for law in laws
        for node in ast.walk(expressions.parse(law))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    }
    if not laws or not called <= _SOURCES.keys():
        return ""
    sources = {name: _SOURCES[name] for name in sorted(called)}
    needed: set[str] = set()
    trees: list[ast.AST] = [ast.parse(source) for source in sources.values()]
    while new := (_used_names(trees) & _definitions().keys()) - needed:
        needed |= new
        trees = [_definitions()[name] for name in new]
    table = ", ".join(f'"{name}": {source}' for name, source in sources.items())
    parts = [ast.unparse(node) for name, node in _definitions().items() if name in needed]
    return "\n\n".join([*parts, f"FUNCTIONS = {{{table}}}"])
