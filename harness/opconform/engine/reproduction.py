"""What a reproducer needs to be stored with the results, since reports read nothing else."""

import zlib

from opconform.backends.common import literals
from opconform.engine.law_source import functions_source, names_in
from opconform.model.call import SameAs, TensorInput
from opconform.model.outcome import Outcome, TensorValue
from opconform.model.results import Evidence, Reproduction
from opconform.model.script import Script
from opconform.model.verdict import Kind
from opconform.sources.case import Case
from opconform.spec import expressions


def reproduction(
    case: Case, evidence: Evidence, outcome: Outcome, script: Script, timeout: float
) -> Reproduction:
    differences = evidence.differences
    # A law needs much more source than any other check, so it is used only where there is none.
    laws = [d.expected for d in differences] if {d.kind for d in differences} == {Kind.LAW} else []
    data = (r.data or b"" for r in outcome.results if isinstance(r, TensorValue))
    return Reproduction(
        **script._asdict(),
        variables={name: literals.variable(name) for name, _ in case.call.tensors()},
        many=case.call.returns_many,
        timeout=timeout,
        law_functions=functions_source(laws) if laws else "",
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
    used = {name for law in laws for name in expressions.free_names(law)}
    used |= names_in(map(expressions.parse, laws)) & expressions.CONSTANTS.keys()

    def source(name: str) -> str:
        value = values[name]
        items = value if isinstance(value, list) else [value]
        text = literals.argument(name, value)
        return f"seen({text})" if any(isinstance(v, TensorInput | SameAs) for v in items) else text

    return {name: source(name) for name in sorted(used - {"out"})}
