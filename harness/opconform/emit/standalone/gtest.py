"""Writes cases as GoogleTest sources, for ATen's API and for ExecuTorch's kernels."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO, NamedTuple

from opconform.backends.common.literals import variable
from opconform.backends.cpp.source import SCALAR_TYPES
from opconform.core import dtypes
from opconform.core.script import Cpp, Script
from opconform.emit.source import render, string, wrapped
from opconform.emit.spool import SpooledText
from opconform.emit.standalone.cases import (
    Demands,
    ExportedCase,
    ExportedScenario,
    ExportedSpec,
    NativeCall,
)
from opconform.emit.standalone.literal_source import Writer
from opconform.emit.standalone.literals import Literal, Numbers, function_of
from opconform.files.writing import MARK, Text

HELPER = "conformance.h"
LOCAL = "local.cmake"  # the paths of this machine, which are not to be committed
_DTYPES = {function_of(dtype): dtype for dtype in (*dtypes.ALL, *dtypes.WIDE_UNSIGNED)}
_SCALAR_TYPES = {function_of(dtype): name for dtype, name in SCALAR_TYPES.items()}
_PART_TYPES = {
    "bool": "uint8_t",
    "float16": "Half",
    "bfloat16": "BFloat16",
    "float32": "float",
    "complex64": "float",
    "float64": "double",
    "complex128": "double",
}
_END = "\n}  // namespace conformance\n"
_DATA_HEAD = f"""\
// {MARK}, format 1. The lists of numbers that are too long for a test.
#pragma once

namespace conformance {{
namespace {{

"""
_DATA_END = "\n}  // namespace" + _END


class _Block(NamedTuple):
    """Holds one case of a test, which the macro in `opening` runs."""

    opening: str
    labels: str
    statements: list[str]
    factories: set[str]  # the dtypes for which its test must declare a tensor factory


class _Declared:
    """Gathers what the calls of one file need above its tests."""

    def __init__(self) -> None:
        self._includes: dict[str, None] = {}
        self._kernels: dict[str, None] = {}
        self.first: Cpp | None = None

    def add(self, scripts: Iterable[Script]) -> None:
        for script in scripts:
            self.first = self.first or script.cpp
            self._includes |= dict.fromkeys(script.cpp.includes)
            self._kernels |= dict.fromkeys(script.cpp.declarations)

    def head(self, spec: ExportedSpec | None, data: str) -> str:
        return render(
            "test_head.cpp.j2", spec=spec, data=data, includes=self._includes, kernels=self._kernels
        )


class _Names:
    """Spells names in camel case, and numbers those that would then be the same."""

    def __init__(self) -> None:
        self._taken: Counter[str] = Counter()

    def next_for(self, name: str) -> str:
        camel = _camel(name)
        return f"{camel}Form{self._taken[camel] + 1}" if self._taken[camel] else camel

    def take(self, name: str) -> str:
        found = self.next_for(name)
        self._taken[_camel(name)] += 1
        return found


def files(specs: Sequence[ExportedSpec], spool: BinaryIO) -> dict[str, Text]:
    found: dict[str, Text] = {}
    names, suites, cpp = _Names(), {}, None
    # Of `abs` and `abs_`, the shorter gets the plain name.
    for spec in sorted(specs, key=lambda spec: len(spec.op)):
        declared = _Declared()
        if own := dict(_module(spec, names.next_for(spec.op), spool, declared)):
            found |= own
            suites[spec.stem], cpp = f"{names.take(spec.op)}Test", cpp or declared.first
    if cpp is None:
        return {}
    sources = {spec.stem: suites[spec.stem] for spec in specs if spec.stem in suites}
    return found | {
        HELPER: helper(cpp.library),
        "CMakeLists.txt": render("CMakeLists.txt.j2", library=cpp.library, sources=sources),
        ".gitignore": render("gitignore.j2", names=["build/", LOCAL]),
        LOCAL: render("local.cmake.j2", settings=cpp.cmake),
    }


def _module(
    spec: ExportedSpec, name: str, spool: BinaryIO, declared: _Declared
) -> Iterator[tuple[str, Text]]:
    """Gives the name and the text of a spec's source file, and of its long lists."""
    writer, names = Writer(is_cpp=True, stem=f"k{name}"), _Names()
    tests, lists = SpooledText(spool, tail=_END), SpooledText(spool, _DATA_HEAD, _DATA_END)
    for scenario in spec.scenarios:
        blocks = list(_blocks(scenario, writer))
        tests.append(_test(f"{name}Test", names.take(scenario.name), scenario, blocks))
        declared.add(script for case in scenario.cases for script in case.scripts)
        for array, numbers in writer.take_long_lists().items():
            element = "int64_t" if numbers.is_whole else "double"
            definition = f"const {element} {array}[] = {{{writer.numbers(numbers)}}};"
            lists.append(f"{wrapped(definition, 0)}\n")
    data = f"data/{spec.stem}.h" if lists.has_body else ""
    tests.head = declared.head(spec, data)
    if tests.has_body:
        yield f"{spec.stem}_test.cpp", tests
    if data:
        yield data, lists


def helper(library: str) -> str:
    return render(
        "conformance.h.j2",
        library=library,
        dtypes=_DTYPES,
        describe=dtypes,
        scalar_types=_SCALAR_TYPES,
        part_types=_PART_TYPES,
    )


def reproducer(
    op: str, scenario: str, case: ExportedCase, earlier: Sequence[NativeCall], attempts: int
) -> str:
    """Gives one test with all its numbers. It makes the earlier calls, then checks its own."""
    writer, statements = Writer(is_cpp=True, longest_inline=math.inf), []
    factories = _factories(case.inputs, case.scripts)
    for inputs, script in earlier:
        if not script.cpp.aborts_refuse:  # such a call might end the test
            made = [*_inputs(inputs, script, writer), *_calls(script, "ONLY_CALL({})")]
            statements += ["{", *made, "inputs.clear();", "}"]
            factories |= _factories(inputs, [script])
    own = list(_statements(case, [case.demands] * len(case.scripts), writer))
    if attempts > 1:
        own = [f"ATTEMPTS({attempts}) {{", *own, "}"]
    block = _Block(_opening(case), case.labels, statements + own, factories)
    one = ExportedScenario(scenario, "", [], [case])
    test = _test(f"{_camel(op)}Test", _camel(scenario), one, [block])
    declared = _Declared()
    declared.add([*case.scripts, *(each.script for each in earlier)])
    limit = f"#define CASE_SECONDS {math.ceil(case.limits.seconds)}\n" if case.limits else ""
    return limit + declared.head(spec=None, data="") + test + _END


def _camel(name: str) -> str:
    """Spells a name in camel case, since GoogleTest asks for names without underscores."""
    words = re.split(r"[\W_]+", name, flags=re.ASCII)
    return "".join(word[:1].upper() + word[1:] for word in words) or "Unnamed"


def _test(suite: str, name: str, scenario: ExportedScenario, blocks: list[_Block]) -> str:
    first, *others = scenario.cases
    return render(
        "test.cpp.j2",
        suite=suite,
        name=name,
        scenario=scenario,
        cases=blocks,
        factories=sorted({dtype for block in blocks for dtype in block.factories}),
        scalar_types=_SCALAR_TYPES,
        is_partial=scenario.laws and any(case.demands.rests_on_laws for case in scenario.cases),
        # A test of one ordinary case needs no macro around it.
        is_flat=not (others or first.limits) and first.known is None,
    )


def _blocks(scenario: ExportedScenario, writer: Writer) -> Iterator[_Block]:
    for case in scenario.cases:
        demands = [case.demands] * len(case.scripts)
        factories = _factories(case.inputs, case.scripts)
        yield _Block(
            _opening(case), case.labels, list(_statements(case, demands, writer)), factories
        )
        if any(case.accepted):
            statements = list(_statements(case, case.accepted, writer))
            yield _Block(
                f"NO_WORSE_THAN({string(case.labels)})", case.labels, statements, factories
            )


def _opening(case: ExportedCase) -> str:
    if case.known is not None:
        macro = "KNOWN_DEATH" if case.limits else "KNOWN_FAILURE"
        return f"{macro}({string(case.labels)}, {string(case.known)})"
    return f"{'CASE_APART' if case.limits else 'CASE'}({string(case.labels)})"


def _factories(inputs: dict[str, Literal], scripts: Sequence[Script]) -> set[str]:
    """Returns the dtypes of a call's tensors, if the library makes tensors with factories."""
    if scripts[0].cpp.library != "executorch":
        return set()
    outs = {function_of(dtype) for script in scripts for dtype in script.cpp.out_dtypes}
    return outs | {literal.function for literal in inputs.values()}


def _inputs(inputs: dict[str, Literal], script: Script, writer: Writer) -> Iterator[str]:
    has_factories = script.cpp.library == "executorch"
    for name, literal in inputs.items():
        source = _from_a_factory(literal, writer) if has_factories else writer.literal(literal)
        yield f"Tensor& {variable(name)} = input({source});"


def _statements(
    case: ExportedCase, of_scripts: Sequence[Demands | None], writer: Writer
) -> Iterator[str]:
    yield from _inputs(case.inputs, case.scripts[0], writer)
    names: dict[int, str] = {}  # of the variable for each of the demands
    for script, demands in zip(case.scripts, of_scripts, strict=True):
        if demands is None:
            continue
        if demands.refusal is not None:
            # GoogleTest cannot nest death tests, and a case that runs apart is one already.
            may_die = script.cpp.aborts_refuse and demands is case.demands
            macro = "EXPECT_DEATH_OR_REFUSAL" if may_die else "EXPECT_REFUSAL"
            yield from _calls(script, f"{macro}({{}})")
            continue
        if number := _only_number(demands):
            yield from _calls(script, f"EXPECT_NUMBER({{}}, {number})")
            continue
        if id(demands) not in names:
            names[id(demands)] = f"expected_{len(names) + 1}" if names else "expected"
            yield from _expected(names[id(demands)], demands, writer)
        yield from _calls(script, f"EXPECT_RESULTS({{}}, {names[id(demands)]})")


def _only_number(demands: Demands) -> str:
    """Writes the bool or the whole number that a call returns, if it demands nothing else."""
    if demands.after or demands.later or demands.twice or demands.open:
        return ""
    match [literal.calls for literal in demands.results]:
        case [[("boolean", ((), Numbers(values=[value]))), ("number", ())]]:
            return "true" if value else "false"
        case [[("int64", ((), Numbers(values=[value]))), ("number", ())]] if value >= 0:
            return str(value)
    return ""


def _expected(name: str, demands: Demands, writer: Writer) -> Iterator[str]:
    # A call that returns nothing shows as one result that is none.
    is_void = [literal.calls for literal in demands.results] == [[("none", ())]]
    results = map(writer.literal, [] if is_void else demands.results)
    yield f"Expected {name}({writer.listed(results)});"
    for input_name, literal in demands.after.items():
        yield f"{name}.after({variable(input_name)}, {writer.literal(literal)});"
    if demands.later:
        yield f"{name}.more_calls = {demands.later.calls};"
    for flag in [*(["twice"] if demands.twice else []), *(f"any_{x}" for x in demands.open)]:
        yield f"{name}.{flag} = true;"


def _from_a_factory(literal: Literal, writer: Writer) -> str:
    """Writes an input for ExecuTorch, whose only strided tensors have their channels last."""
    (function, given), *methods = literal.calls
    factory = f"tf_{function}, {writer.arguments(given)}"
    is_last = "in_storage" in dict(methods) and len(given[0]) == 4
    return f"{factory}, channels_last" if is_last else factory


def _calls(script: Script, form: str) -> Iterator[str]:
    """Puts each spelling in `form`. One that needs outs has them in a block of its own."""
    for call in script.cpp.calls:
        outs = [f"Tensor& {name} = {source};" for name, source in script.outs]
        statement = f"{form.format(call)};"
        yield from ["{", *outs, statement, "}"] if outs else [statement]
