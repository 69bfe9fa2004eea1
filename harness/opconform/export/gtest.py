"""GoogleTest sources, for ATen's API and for ExecuTorch's kernels."""

import json
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from opconform.backends.common.literals import variable
from opconform.export.cases import ExportedCase, ExportedScenario, ExportedSpec
from opconform.export.literals import Literal, function_of
from opconform.export.source import Writer, render, string
from opconform.model import dtypes
from opconform.model.script import Script

HELPER = "conformance.h"
LOCAL = "local.cmake"  # the paths of this machine, which are not to be committed
_DTYPES = {function_of(dtype): dtype for dtype in (*dtypes.ALL, *dtypes.WIDE_UNSIGNED)}
_PART_TYPES = {"bool": "uint8_t", "float16": "Half", "bfloat16": "BFloat16"}
_PART_TYPES |= {
    "float32": "float",
    "complex64": "float",
    "float64": "double",
    "complex128": "double",
}


def files(specs: Sequence[ExportedSpec]) -> dict[str, str]:
    script = specs[0].cases[0].scripts[0]
    library, suites = script.probes["library"], _distinct_names([spec.op for spec in specs])
    found = {HELPER: helper(library)}
    sources = {}
    for spec in specs:
        stem, suite = spec.op.replace("::", "__"), f"{suites[spec.op]}Test"
        writer = Writer(is_cpp=True, stem=f"k{suites[spec.op]}")
        body = _tests(spec, suite, writer)
        data = f"data/{stem}.h" if writer.apart else ""
        found[f"{stem}_test.cpp"] = render("test.cpp.j2", spec=spec, data=data, **body)
        sources[stem] = suite
        if data:
            found[data] = render("data.h.j2", writer=writer, is_whole=_is_whole)
    found["CMakeLists.txt"] = render("CMakeLists.txt.j2", library=library, sources=sources)
    found[".gitignore"] = render("gitignore.j2", names=["build/", LOCAL])
    found[LOCAL] = render("local.cmake.j2", settings=json.loads(script.probes["cmake"]))
    return found


def helper(library: str) -> str:
    return render(
        "conformance.h.j2", library=library, dtypes=_DTYPES, describe=dtypes, part_types=_PART_TYPES
    )


def reproducer(op: str, scenario: str, case: ExportedCase) -> str:
    """One test, with all its numbers."""
    spec = ExportedSpec(op, "", [ExportedScenario(scenario, "", [], [case])])
    body = _tests(spec, f"{_camel(op)}Test", Writer(is_cpp=True, longest_inline=math.inf))
    return render("test.cpp.j2", spec=None, data="", **body)


def _is_whole(values: Sequence[float]) -> bool:
    return all(isinstance(value, int) for value in values)


def _camel(name: str) -> str:
    """GoogleTest asks for names without underscores."""
    return "".join(
        word[:1].upper() + word[1:] for word in re.split(r"[\W_]+", name, flags=re.ASCII)
    )


def _distinct_names(names: Sequence[str]) -> dict[str, str]:
    seen: Counter[str] = Counter()
    found = {}
    for name in sorted(names, key=len):
        seen[camel := _camel(name) or "Unnamed"] += 1
        found[name] = camel if seen[camel] == 1 else f"{camel}Form{seen[camel]}"
    return found


def _tests(spec: ExportedSpec, suite: str, writer: Writer) -> dict[str, Any]:
    names = _distinct_names([scenario.name for scenario in spec.scenarios])
    scripts = [script for case in spec.cases for script in case.scripts]
    lines = dict.fromkeys(line for script in scripts for line in script.prelude.splitlines())
    tests = []
    for scenario in spec.scenarios:
        cases = [(case, _opening(case), list(_statements(case, writer))) for case in scenario.cases]
        code = " ".join(line for *_, statements in cases for line in statements)
        factories = sorted(set(re.findall(r"\btf_(\w+)", code)))
        tests.append((names[scenario.name], scenario, factories, cases))
    return {
        "suite": suite,
        "includes": [line for line in lines if line.startswith("#")],
        "kernels": [line for line in lines if not line.startswith("#")],
        "tests": tests,
    }


def _opening(case: ExportedCase) -> str:
    if case.known is not None:
        return f"KNOWN_FAILURE({string(case.labels)}, {string(case.known)})"
    return f"{'CASE_APART' if case.dies else 'CASE'}({string(case.labels)})"


def _statements(case: ExportedCase, writer: Writer) -> Iterator[str]:
    has_factories = case.scripts[0].probes["library"] == "executorch"
    for name, literal in case.inputs.items():
        source = _from_a_factory(literal, writer) if has_factories else writer.literal(literal)
        yield f"Tensor& {variable(name)} = input({source});"
    if case.refusal is None:
        # A call that returns nothing shows as one result that is none.
        is_void = [literal.calls for literal in case.results] == [[("none", ())]]
        results = map(writer.literal, [] if is_void else case.results)
        yield f"Expected expected({writer.listed(results)});"
        for name, literal in case.after.items():
            yield f"expected.after({variable(name)}, {writer.literal(literal)});"
        if case.twice:
            yield "expected.twice = true;"
    for number, script in enumerate(case.scripts):
        yield from _call(script, case, suffix=f"_{number + 1}" if number else "")


def _from_a_factory(literal: Literal, writer: Writer) -> str:
    """The only strided tensor that the runtime has is one with its channels last."""
    (function, given), *placed = literal.calls
    factory = f"tf_{function}, {writer.arguments(given)}"
    return f"{factory}, channels_last" if placed and len(given[0]) == 4 else factory


def _call(script: Script, case: ExportedCase, suffix: str) -> Iterator[str]:
    """Each spelling has outs of its own, which the suffix keeps apart."""

    def named(source: str) -> str:
        return re.sub(r"\b(result_\d+)\b", rf"\1{suffix}", source)

    yield from named(script.inputs).splitlines()
    for call in named(script.call).splitlines():
        if case.refusal is None:
            yield f"EXPECT_RESULTS({call}, expected);"
        else:
            macro = "EXPECT_DEATH_OR_REFUSAL" if "aborts" in script.probes else "EXPECT_REFUSAL"
            yield f"{macro}({call});"
