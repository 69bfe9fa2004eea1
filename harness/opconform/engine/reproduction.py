"""What a reproducer needs to be stored with the results, since reports read nothing else."""

import math
from dataclasses import replace

from opconform.backends.common import literals
from opconform.engine.law_source import functions_source, names_in
from opconform.export import gtest
from opconform.export.cases import ExportedCase
from opconform.model.call import SameAs, TensorInput
from opconform.model.results import CaseResult, Evidence, Reproduction
from opconform.model.script import Script
from opconform.model.selector import CaseId
from opconform.model.verdict import Kind, Verdict
from opconform.sources.case import Case
from opconform.spec import expressions


def as_a_test(result: CaseResult, case: ExportedCase | str, timeout: float) -> Reproduction | None:
    """In C++, where no law can be checked."""
    if isinstance(case, str) or result.kinds == (Kind.LAW,):
        return None
    script, (op, scenario, _) = case.scripts[0], CaseId.parse(result.id)
    test = gtest.reproducer(op, scenario, replace(case, dies=result.verdict is not Verdict.DIVERGE))
    if result.verdict is Verdict.TIMEOUT:
        test = f"#define CASE_SECONDS {math.ceil(timeout)}\n{test}"
    return Reproduction(
        call=script.call,
        prelude="",
        inputs=test,
        probes={"library": script.probes["library"]},
        language="gtest",
        command=script.command,
    )


def reproduction(case: Case, evidence: Evidence, script: Script, timeout: float) -> Reproduction:
    differences = evidence.differences
    # A law needs much more source than any other check, so it is used only where there is none.
    laws = [d.expected for d in differences] if {d.kind for d in differences} == {Kind.LAW} else []
    probes = {name: text for name, text in script.probes.items() if name not in ("put", "view")}
    return Reproduction(
        **script._replace(probes=probes)._asdict(),
        variables={name: literals.variable(name) for name, _ in case.call.tensors()},
        many=case.call.returns_many,
        timeout=timeout,
        law_functions=functions_source(laws) if laws else "",
        law_names=_names_source(case, laws, script.call),
    )


def _names_source(case: Case, laws: list[str], call_source: str) -> dict[str, str]:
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

    earlier = {"earlier": f"seen({call_source})"} if case.call.twice and "earlier" in used else {}
    return {name: source(name) for name in sorted(used - {"out", *earlier})} | earlier
