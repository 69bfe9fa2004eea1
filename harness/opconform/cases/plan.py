"""A plan is a scenario that has been checked against its spec. It builds the cases."""

import contextlib
import hashlib
import itertools
import marshal
import math
import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from opconform.cases import programs
from opconform.cases.case import Case, Checks
from opconform.cases.gradient_cases import differentiated
from opconform.cases.inventory import Inventory, find_inventory
from opconform.cases.outline import Footprint, Outline, footprint
from opconform.cases.pairwise import Point as Point
from opconform.cases.pairwise import pairwise_points, sampled_points
from opconform.cases.programs import Program
from opconform.cases.steps import Steps
from opconform.core import ids, trees
from opconform.core.call import Call, TensorInput
from opconform.core.results import ScenarioInfo, axis_tokens
from opconform.core.signature import Signature
from opconform.errors import suggest
from opconform.files.yaml import Problem
from opconform.spec.arguments import bind, build_argument, fitting
from opconform.spec.axes import count_points, read_axes
from opconform.spec.data.dtype_values import NoCase
from opconform.spec.data.tensors import LARGE_CASE, USUAL_LIMIT
from opconform.spec.records import Expect, Scenario, Spec, as_list
from opconform.spec.stated_results import stated_results
from opconform.spec.validation import read_signatures

_QUICK_POINTS = 4  # of a pairwise matrix: some backends compile anew for each shape
_QUICK_ELEMENTS = 10_000


class Plan:
    """Builds a scenario's cases. It raises Problems whose places are within the scenario."""

    is_derived = False  # True where it is derived from another plan, and not written by anyone

    def __init__(self, spec: Spec, name: str, scenario: Scenario) -> None:
        is_python_name = f"_{name}".isidentifier() and unicodedata.is_normalized("NFKC", name)
        if not (is_python_name and re.fullmatch(r"\w+", name)):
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
        self._id_pattern = ids.case_id(self.id, {axis: f"%({axis})s" for axis in self.axes})
        self._sample = scenario.sample if self.axes else None
        self._is_drawn = bool(self._sample) or (scenario.pairwise and len(self.axes) > 2)
        self._reads_files = bool(spec.folder) and "file" in repr(scenario)
        self._features = scenario.features
        signatures = read_signatures(spec)
        self.checks = Checks(
            refusal=scenario.raises,
            laws=spec.laws | scenario.laws,
            tolerance=spec.tolerance if scenario.tolerance is None else scenario.tolerance,
            unspecified=spec.unspecified + scenario.unspecified,
            arguments=tuple({name: None for each in signatures for name in each.by_name}),
        )
        self.program = Program(spec, scenario) if spec.steps or scenario.steps else None
        if self.program:
            self.checks = programs.with_usual_rules(self.checks)
        elif scenario.again is not True:
            raise Problem('only a program, which has "steps", is called again', "again")
        self.left_out = scenario.origin.left_out if scenario.origin else ""
        # Gradient cases and searches start only from valid forward calls of the usual size.
        is_special = scenario.large or scenario.gradient or self.left_out
        self.is_valid_forward = scenario.raises is None and not is_special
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
        """Returns a hash that changes when a case or its judgement may, and not with prose."""
        axes = sorted(self.axes.items())
        return self._digest_with({axis: sorted(values.items()) for axis, values in axes})

    @cached_property
    def info(self) -> ScenarioInfo:
        """Returns what a gate needs to tell which cases are the same as in an earlier version."""
        core = self._digest_with({axis: [] for axis in sorted(self.axes)})
        data: dict[str, str] = {}
        for point in self.points() if self._reads_files else ():
            with contextlib.suppress(Problem):  # Recordings of the first release lack the files.
                data |= {k: f"{zlib.crc32(v):08x}" for k, v in self.data_files(point).items()}
        return ScenarioInfo(
            self.id,
            self.digest,
            core=core,
            axes=axis_tokens(self.axes),
            drawn=self._is_drawn,
            origin=self.scenario.origin,
            data=data,
            signatures=tuple(signature.text for signature in self.signatures),
            arguments=tuple(self.scenario.args),
        )

    def _digest_with(self, matrix: dict[str, Any]) -> str:
        scenario = self.scenario
        essence = replace(
            scenario,
            doc="",
            origin=None,
            steps=self.program.essence if self.program else "",
            matrix=matrix,
            requires=scenario.features,  # a release changes neither a case nor its checks
            overload=None,  # the signatures say it
            expect=self.expect,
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
        """Returns what its cases depend on, besides the scenario."""
        signatures = [signature.text for signature in self.signatures]
        return [signatures, self.spec.python, self.spec.exact_strides]

    @cached_property
    def fingerprint(self) -> bytes:
        """Hashes all that its cases are made from, to the last bit and in order.

        It is the same whether the scenario comes from a spec or from a generated test.
        """
        spec, scenario = self.spec, self.scenario
        own = replace(
            scenario,
            doc="",
            matrix=self.axes,
            overload=None,
            requires=as_list(scenario.requires),
            steps=scenario.steps.strip(),
            expect=self.expect,
        )
        shared = replace(spec, doc="", tracing=None, use=[], scenarios={}, steps=spec.steps.strip())
        parts = [self.name, own, shared, [signature.text for signature in self.signatures]]
        plain = msgspec.to_builtins(parts, enc_hook=lambda z: {"1j": [z.real, z.imag]})
        # Later versions of marshal also tell which objects are shared.
        return hashlib.sha256(marshal.dumps(plain, 2)).digest()

    @cached_property
    def inventory(self) -> Inventory | None:
        """Returns what is known of its cases beforehand, if it is a bundled scenario."""
        return find_inventory(self.fingerprint, self.axes, self.signatures)

    @property
    def is_bundled(self) -> bool:
        return self.inventory is not None

    def weight(self, **fixed: str) -> int:
        """Estimates how many points it has, without listing them."""
        count = min(count_points(self.axes, self.scenario.pairwise), self._sample or math.inf)
        return math.ceil(count / math.prod(len(self.axes[axis]) for axis in fixed))

    def points(self, **fixed: str) -> Iterator[Point]:
        if self._is_drawn:
            return (point for point in self._pairwise_points if fixed.items() <= point.items())
        choices = [[fixed[axis]] if axis in fixed else values for axis, values in self.axes.items()]
        return (dict(zip(self.axes, labels, strict=True)) for labels in itertools.product(*choices))

    def points_as_they_come(self) -> Iterator[Point]:
        """Yields the same points, for a caller that may not want to wait until all are chosen."""
        return self._covering() if self._is_drawn and not self.inventory else self.points()

    @cached_property
    def _outline(self) -> Outline:
        return Outline(self.scenario, self.axes)

    @cached_property
    def _pairwise_points(self) -> list[Point]:
        return self.inventory.pairwise_points if self.inventory else list(self._covering())

    def _covering(self) -> Iterator[Point]:
        labels = {axis: list(values) for axis, values in self.axes.items()}
        if self._sample:
            return sampled_points(labels, self._outline.obstacle, self.id, self._sample)
        return pairwise_points(labels, self._outline.obstacle, seed=self.id)

    def id_of(self, point: Point) -> str:
        return self._id_pattern % point

    def cases(self, points: Iterable[Point]) -> Iterator[Case]:
        return filter(None, map(self.case, points))

    @cached_property
    def quick_points(self) -> list[Point]:
        """Picks a fixed few points. Of a whole matrix, they have every value of every axis."""
        if self.inventory:
            return self.inventory.quick_points
        if self._is_drawn:
            small = (p for p in self._covering() if self._outline.elements(p) <= _QUICK_ELEMENTS)
            return list(itertools.islice(small, 1 if self._sample else _QUICK_POINTS))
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
        """Builds the case at a point, or returns None where the combination cannot exist."""
        try:
            return self._build(point)
        except NoCase:
            return None
        except Problem as problem:
            where = self.id_of(point).removeprefix(self.id)
            raise Problem(problem.message + (where and f", at {where}"), *problem.place) from None

    def footprint(self, point: Point) -> Footprint | None:
        """Estimates the memory of a case without building it. None means that there is no case."""
        return footprint(self.steps, point, self.signatures[0])

    def data_files(self, point: Point) -> dict[str, bytes]:
        """Returns the elements in each file that a case reads, by the file's name."""
        found: dict[str, bytes] = {}

        def make(name: str, value: Any, earlier: dict[str, Any]) -> Any:
            built = self._argument(self.id_of(point), name, value, earlier)
            for written, tensor in zip(trees.leaves(value), trees.leaves(built), strict=True):
                if isinstance(tensor, TensorInput) and written.get("file"):
                    found[written["file"]] = tensor.storage
            return built

        if self._reads_files:
            with contextlib.suppress(NoCase):
                self.steps.fill(point, make)
        return found

    @cached_property
    def steps(self) -> Steps:
        return Steps(self.scenario, self.axes, self.expect)

    def _argument(self, case_id: str, name: str, value: Any, earlier: dict[str, Any]) -> Any:
        limit = LARGE_CASE if self.scenario.large else USUAL_LIMIT
        return build_argument(value, f"{case_id}:{name}", earlier, limit, self.spec.folder)

    def call(self, args: dict[str, Any], signatures: list[Signature]) -> Call:
        signature, bound = bind(signatures, args)
        # The Python function cannot stand for an overload that torch lacks.
        python = None if signature.name in self._features else self.spec.python
        return Call(signature, bound, python, self.spec.exact_strides, self.scenario.twice)

    def _build(self, point: Point) -> Case:
        case_id = self.id_of(point)
        make = partial(self._argument, case_id)
        if self.program:
            fill, bind = (
                partial(self.steps.fill, point),
                partial(self.call, signatures=self.signatures),
            )
            (variables, _, expect), call = self.program.build(fill, make, bind)
        else:
            variables, args, expect = self.steps.fill(point, make)
            call = self.call(args, self.signatures)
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
    def expect(self) -> dict[str, Any] | None:
        """Returns the keys that the scenario's `expect` gives. A bare value is its `data`."""
        expect = self.scenario.expect
        if not isinstance(expect, Expect):
            return None if expect is None else {"data": expect}
        return {key: value for key, value in asdict(expect).items() if value is not msgspec.UNSET}
