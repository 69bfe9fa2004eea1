"""A scenario, checked against its spec and expanded into cases."""

import hashlib
import itertools
import marshal
import math
import re
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from opconform.cases.case import Case, Checks
from opconform.cases.gradient_cases import differentiated
from opconform.cases.outline import Outline, steps_of
from opconform.cases.pairwise import Point as Point
from opconform.cases.pairwise import pairwise_points
from opconform.core import ids
from opconform.core.call import Call
from opconform.core.results import ScenarioInfo, axis_tokens
from opconform.core.signature import Signature
from opconform.errors import suggest
from opconform.files.yaml import Problem
from opconform.spec.arguments import bind, build_argument, fitting
from opconform.spec.axes import as_written, count_points, read_axes
from opconform.spec.data.dtype_values import NoCase
from opconform.spec.data.tensors import LARGE_CASE, USUAL_LIMIT
from opconform.spec.language.expressions import Names
from opconform.spec.language.placeholders import Template, template
from opconform.spec.records import Expect, Scenario, Spec
from opconform.spec.stated_results import stated_results
from opconform.spec.validation import read_signatures

_QUICK_POINTS = 4  # of a pairwise matrix: some backends compile anew for each shape
_QUICK_ELEMENTS = 10_000


def _is_python_name(name: str) -> bool:
    return name.isidentifier() and unicodedata.normalize("NFKC", name) == name


class _Templates(NamedTuple):
    axes: dict[str, dict[str, Template]]
    steps: list[tuple[str, Template]]  # `let`, with the nameless `where` as early as it can be
    args: list[tuple[str, Template]]
    expect: Template | None


class Filled(NamedTuple):
    variables: dict[str, Any]
    args: dict[str, Any]
    expect: dict[str, Any] | None


# From an argument's name, its description and the earlier arguments, to its value.
Make = Callable[[str, Any, dict[str, Any]], Any]
Vary = Callable[[str, Any], Any]  # from a variable's name and value, to the value to go on with


def as_it_is(_name: str, value: Any) -> Any:
    return value


class Plan:
    """Its methods raise Problems, whose places are relative to the scenario."""

    is_derived = False  # from another, and not written by anyone

    def __init__(self, spec: Spec, name: str, scenario: Scenario) -> None:
        if not re.fullmatch(r"\w+", name) or not _is_python_name(f"_{name}"):
            raise Problem("its name must be made of letters, digits and _")
        if scenario.raises is not None and scenario.expect is not None:
            raise Problem('give "expect" or "raises", not both', "raises")
        if scenario.gradient and (scenario.raises, scenario.expect) != (None, None):
            raise Problem(
                'the reference alone judges a gradient: give no "expect" or "raises"', "gradient"
            )
        self.spec, self.name, self.scenario = spec, name, scenario
        self.id = f"{spec.op}/{name}"
        self.selected_as: tuple[str, ...] = (self.id,)  # the ids by which selectors reach it
        self.axes = read_axes(scenario.matrix, scenario.pairwise)
        signatures = read_signatures(spec)
        self.checks = Checks(
            refusal=scenario.raises,
            laws=spec.laws | scenario.laws,
            tolerance=spec.tolerance if scenario.tolerance is None else scenario.tolerance,
            unspecified=spec.unspecified + scenario.unspecified,
            arguments=tuple({name: None for each in signatures for name in each.by_name}),
        )
        self.left_out = scenario.origin.left_out if scenario.origin else ""
        eligible = self._eligible(signatures)
        self.signatures = eligible if self.left_out else fitting(eligible, list(scenario.args))

    def _eligible(self, signatures: list[Signature]) -> list[Signature]:
        in_place, overload = self.scenario.in_place, self.scenario.overload
        op = f"{self.spec.op}_" if in_place else self.spec.op
        eligible = [signature for signature in signatures if signature.op == op]
        if not eligible:
            raise Problem(f"the spec has no signature of {op}", "in_place")
        overloads = [signature.overload for signature in eligible]
        if overload and overload not in overloads:
            raise Problem(
                f'unknown overload "{overload}"{suggest(overload, overloads)}', "overload"
            )
        return [signature for signature in eligible if overload in (None, signature.overload)]

    @cached_property
    def digest(self) -> str:
        """Changes when a case or its judgement may, and not when only prose does."""
        axes = sorted(self.axes.items())
        return self._digest_with({axis: sorted(values.items()) for axis, values in axes})

    @cached_property
    def info(self) -> ScenarioInfo:
        """What a gate needs to tell which cases are the same as in an earlier version of it."""
        core = self._digest_with({axis: [] for axis in sorted(self.axes)})
        return ScenarioInfo(
            self.id,
            self.digest,
            core=core,
            axes=axis_tokens(self.axes),
            drawn=self._is_pairwise,
            origin=self.scenario.origin,
        )

    def _digest_with(self, matrix: dict[str, Any]) -> str:
        scenario = self.scenario
        essence = replace(
            scenario,
            doc="",
            origin=None,
            matrix=matrix,
            requires=scenario.features,  # a release changes neither a case nor its checks
            overload=None,  # the signatures say it
            expect=self._expect,
            raises=None if scenario.raises is None else "",
            laws=self.checks.laws,
            tolerance=[replace(rule, reason="") for rule in self.checks.tolerance],
            unspecified=[replace(rule, reason="") for rule in self.checks.unspecified],
        )
        facts = [essence, *self._facts()]
        text = repr(msgspec.to_builtins(facts, enc_hook=repr, order="deterministic"))
        # The letter keeps every YAML library from taking it for a number.
        return "s" + hashlib.sha256(text.encode()).hexdigest()[:7]

    def _facts(self) -> list[object]:
        """What its cases depend on, besides the scenario."""
        signatures = [signature.text for signature in self.signatures]
        return [signatures, self.spec.python, self.spec.exact_strides]

    @property
    def fingerprint(self) -> bytes:
        """All that its cases are made from, to the last bit and in order, unlike the digest."""
        parts = [self.name, self.scenario, replace(self.spec, use=[], scenarios={})]
        plain = msgspec.to_builtins(parts, enc_hook=lambda z: {"1j": [z.real, z.imag]})
        return marshal.dumps(plain, 2)  # later versions also tell which objects are shared

    @property
    def written_matrix(self) -> dict[str, Any]:
        return as_written(self.axes)

    def weight(self, **fixed: str) -> int:
        """About how many points it has, at no cost."""
        count = count_points(self.axes, self.scenario.pairwise)
        return math.ceil(count / math.prod(len(self.axes[axis]) for axis in fixed))

    def points(self, **fixed: str) -> Iterator[Point]:
        if self._is_pairwise:
            return (point for point in self._pairwise_points if fixed.items() <= point.items())
        choices = [[fixed[axis]] if axis in fixed else values for axis, values in self.axes.items()]
        return (dict(zip(self.axes, labels, strict=True)) for labels in itertools.product(*choices))

    @property
    def _is_pairwise(self) -> bool:
        return self.scenario.pairwise and len(self.axes) > 2

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.scenario, self.axes)

    @cached_property
    def _pairwise_points(self) -> list[Point]:
        return list(self._covering())

    def _covering(self) -> Iterator[Point]:
        labels = {axis: list(values) for axis, values in self.axes.items()}
        return pairwise_points(labels, self.outline.obstacle, seed=self.id)

    def id_of(self, point: Point) -> str:
        return self._id_pattern % point

    @cached_property
    def _id_pattern(self) -> str:
        return ids.case_id(self.id, {axis: f"%({axis})s" for axis in self.axes})

    def cases(self, points: Iterable[Point]) -> Iterator[Case]:
        return filter(None, map(self.case, points))

    @cached_property
    def quick_points(self) -> list[Point]:
        """A fixed few that between them have every value of every axis, unless it is pairwise."""
        if self._is_pairwise:
            small = (
                p for p in self._covering() if self.outline.sketch(p).elements <= _QUICK_ELEMENTS
            )
            return list(itertools.islice(small, _QUICK_POINTS))
        points = sorted(self.points(), key=lambda point: zlib.crc32(self.id_of(point).encode()))
        wanted = {(axis, label) for axis, labels in self.axes.items() for label in labels}
        chosen = []
        for gain in range(len(self.axes), 0, -1):
            for point in points:
                if len(wanted & point.items()) == gain and self.case(point):
                    wanted -= point.items()
                    chosen.append(point)
        return chosen if self.axes else [point for point in points if self.case(point)]

    def case(self, point: Point) -> Case | None:
        """None where the combination cannot exist."""
        try:
            return self._build(point)
        except NoCase:
            return None
        except Problem as problem:
            where = self.id_of(point).removeprefix(self.id)
            raise Problem(problem.message + (where and f", at {where}"), *problem.place) from None

    @cached_property
    def _templates(self) -> _Templates:
        scenario, expect = self.scenario, self._expect
        return _Templates(
            {axis: {k: template(v) for k, v in each.items()} for axis, each in self.axes.items()},
            [(name, template(value)) for name, value in steps_of(scenario)],
            [(name, template(value)) for name, value in scenario.args.items()],
            None if expect is None else template(expect),
        )

    def fill(self, point: Point, make: Make, vary: Vary = as_it_is) -> Filled:
        """Works out the variables and the arguments. Raises NoCase."""
        axes, steps, arguments, expect = self._templates
        variables: dict[str, Any] = {}
        args: dict[str, Any] = {}
        names = Names(variables, args)
        section, name = "matrix", ""  # where a mistake is
        try:
            for name, label in point.items():
                variables[name] = vary(name, axes[name][label](variables, names))
            for name, fill in steps:
                section = "let" if name else "where"
                if name:
                    variables[name] = vary(name, fill(variables, names))
                elif not fill(variables, names):
                    raise NoCase
            section = "args"
            for name, fill in arguments:
                args[name] = make(name, fill(variables, names), args)
            section, name = "expect", ""
            return Filled(variables, args, expect(variables, names) if expect else None)
        except (ValueError, OverflowError) as error:
            raise Problem(f"{name or section}: {error}", *filter(None, (section, name))) from None
        except Problem as problem:
            raise problem.within(*filter(None, (section, name))) from None

    def call(self, args: dict[str, Any], signatures: list[Signature] | None = None) -> Call:
        signature, bound = bind(signatures or self.signatures, args)
        # The Python function cannot stand for an overload that torch lacks.
        python = None if signature.name in self._features else self.spec.python
        return Call(signature, bound, python, self.spec.exact_strides, self.scenario.twice)

    @cached_property
    def _features(self) -> list[str]:
        return self.scenario.features

    def _build(self, point: Point) -> Case:
        case_id = self.id_of(point)
        limit = LARGE_CASE if self.scenario.large else USUAL_LIMIT

        def make(name: str, value: Any, earlier: dict[str, Any]) -> Any:
            return build_argument(value, f"{case_id}:{name}", earlier, limit, self.spec.folder)

        variables, args, expect = self.fill(point, make)
        call = self.call(args)
        try:
            stated = None if expect is None else stated_results(expect, call)
        except (ValueError, OverflowError) as error:
            raise Problem(f"expect: {error}", "expect") from None
        except Problem as problem:
            raise problem.within("expect") from None
        used = self.checks.names_used
        kept = {name: value for name, value in variables.items() if name in used or name == "dtype"}
        case = Case(case_id, call, self.checks, kept, stated)
        try:
            gradient = self.scenario.gradient
            return differentiated(case, gradient, self.spec) if gradient else case
        except ValueError as error:
            raise Problem(f"gradient: {error}", "gradient") from None

    @cached_property
    def _expect(self) -> dict[str, Any] | None:
        expect = self.scenario.expect
        if not isinstance(expect, Expect):
            return None if expect is None else {"data": expect}
        return {key: value for key, value in asdict(expect).items() if value is not msgspec.UNSET}
