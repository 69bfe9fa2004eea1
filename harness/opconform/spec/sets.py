"""Fits shared sets of scenarios to the operator that uses them."""

import ast
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import asdict, replace

from opconform.errors import suggest
from opconform.files.yaml import Place, Problem
from opconform.spec.language import expressions
from opconform.spec.records import (
    SCALES,
    Expect,
    Scenario,
    ScenarioSet,
    Spec,
    Tolerance,
    Use,
    as_list,
)

MAX_SCENARIOS = 1000
_Owner = TypeVar("_Owner", Scenario, Use)


class Member(NamedTuple):
    name: str
    scenario: Scenario
    place: Place  # in the file that uses it
    set: str | None  # where it is written, if not in that file


def members(
    owner: Spec | ScenarioSet, sets: Mapping[str, ScenarioSet], using: tuple[str, ...] = ()
) -> list[Member]:
    """Returns the owner's own scenarios, then those of the sets that it uses."""
    found = {
        name: Member(name, scenario, ("scenarios", name), None)
        for name, scenario in owner.scenarios.items()
    }
    _check_count(found, "scenarios")
    for index, entry in enumerate(owner.use):
        use = Use(set=entry) if isinstance(entry, str) else entry
        try:
            for member in _used(use, sets, using):
                # A later release may add to a set a name that its user has already taken.
                name = f"{use.set}_{member.name}" if member.name in found else member.name
                if name in found:
                    raise Problem(
                        f'set "{use.set}" also has a scenario "{member.name}"; '
                        'leave it out with "skip", or give the set a "prefix"'
                    )
                found[name] = member._replace(name=name, place=("use", index))
        except Problem as problem:
            raise Problem(problem.message, "use", index) from None
        except ValueError as error:
            raise Problem(f'set "{use.set}": {error}', "use", index) from None
        _check_count(found, "use", index)
    return list(found.values())


def _check_count(found: Mapping[str, Member], *place: str | int) -> None:
    if len(found) > MAX_SCENARIOS:
        raise Problem(f"more than the limit of {MAX_SCENARIOS} scenarios", *place)


def _used(use: Use, sets: Mapping[str, ScenarioSet], using: tuple[str, ...]) -> Iterator[Member]:
    if use.set not in sets:
        raise Problem(f'unknown set "{use.set}"{suggest(use.set, sets)}')
    if use.set in using:
        raise Problem(f'set "{use.set}" uses itself')
    shared = sets[use.set]
    for name in use.let.keys() - shared.let.keys():
        raise Problem(f'set "{use.set}" has no parameter "{name}"{suggest(name, shared.let)}')
    found = members(_with_parameters(shared, shared.let | use.let), sets, (*using, use.set))
    names = [member.name for member in found]
    for name in use.skip.keys() - set(names):
        raise Problem(f'set "{use.set}" has no scenario "{name}"{suggest(name, names)}')
    for name, scenario, place, origin in found:
        if name not in use.skip:
            yield Member(use.prefix + name, _fitted(scenario, use), place, origin or use.set)


def _fitted(scenario: Scenario, use: Use) -> Scenario:
    if use.rename:
        scenario = _renamed(scenario, use.rename)
    conditions = [f"({where})" for where in (scenario.where, use.where) if where]
    return replace(
        scenario,
        matrix=scenario.matrix | {k: v for k, v in use.matrix.items() if k not in scenario.matrix},
        args=scenario.args | {k: v for k, v in use.args.items() if k not in scenario.args},
        where=" and ".join(conditions) if len(conditions) > 1 else scenario.where or use.where,
        sample=scenario.sample or use.sample,
        overload=scenario.overload or use.overload,
        requires=[*as_list(scenario.requires), *as_list(use.requires)],
        tolerance=use.tolerance if scenario.tolerance is None else scenario.tolerance,
        unspecified=scenario.unspecified + use.unspecified,
    )


def _with_parameters(shared: ScenarioSet, parameters: dict[str, Any]) -> ScenarioSet:
    """Returns the set with each parameter written into the places that name it."""
    if not parameters:
        return shared
    rewrite = _Rewrite(parameters, {})
    uses = [use if isinstance(use, str) else rewrite.use(use) for use in shared.use]
    scenarios = {name: rewrite.scenario(scenario) for name, scenario in shared.scenarios.items()}
    return replace(shared, use=uses, scenarios=scenarios)


def _renamed(scenario: Scenario, names: dict[str, str]) -> Scenario:
    variables = scenario.matrix.keys() | scenario.let.keys()
    scenario = _Rewrite({}, {k: v for k, v in names.items() if k not in variables}).scenario(
        scenario
    )
    args = {
        names.get(name, name): _with_references_renamed(value, names)
        for name, value in scenario.args.items()
    }
    expect = scenario.expect
    if isinstance(expect, Expect) and isinstance(expect.view_of, str):
        expect = replace(expect, view_of=names.get(expect.view_of, expect.view_of))
    return replace(scenario, args=args, expect=expect)


def _with_references_renamed(value: Any, names: dict[str, str]) -> Any:
    if not isinstance(value, dict):
        return value
    references = {key: value[key] for key in ("same_as", "storage_of") if key in value}
    return value | {key: names.get(name, name) for key, name in references.items()}


class _Rewrite(ast.NodeTransformer):
    """Replaces names in expressions, by values or by other names."""

    def __init__(self, values: dict[str, Any], names: dict[str, str]) -> None:
        self._values, self._names = values, names

    def scenario(self, scenario: Scenario) -> Scenario:
        laws, expect = {k: self.text(law) for k, law in scenario.laws.items()}, scenario.expect
        if isinstance(expect, Expect):
            expect = Expect(**self.value(asdict(expect)))
        return replace(self._common_parts(scenario), laws=laws, expect=self.value(expect))

    def use(self, use: Use) -> Use:
        tolerance = use.tolerance and list(map(self._tolerance, use.tolerance))
        return replace(self._common_parts(use), tolerance=tolerance)

    def _common_parts(self, owner: _Owner) -> _Owner:
        return replace(
            owner,
            matrix=self.value(owner.matrix),
            let=self.value(owner.let),
            args=self.value(owner.args),
            where=owner.where and self.text(owner.where),
            unspecified=[
                replace(x, where=x.where and self.text(x.where)) for x in owner.unspecified
            ],
        )

    def _tolerance(self, rule: Tolerance) -> Tolerance:
        scale = rule.scale if rule.scale in SCALES else self.text(rule.scale)
        return replace(rule, scale=scale, where=rule.where and self.text(rule.where))

    def value(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self.value(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.value(item) for item in value]
        text = expressions.expression_in(value)
        if text is None:
            return value
        if text in self._values:
            return self._values[text]
        rewritten = self.text(text)
        return value if rewritten == text else f"$({rewritten})"

    def text(self, text: str) -> str:
        if expressions.free_names(text).isdisjoint([*self._values, *self._names]):
            return text
        return ast.unparse(self.visit(ast.parse(" ".join(text.split()), mode="eval")))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        # A function's name is not a variable's, though they may be spelt alike.
        args, keywords = map(self.visit, node.args), map(self.visit, node.keywords)
        return ast.Call(node.func, list(args), list(keywords))

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id not in self._values:
            return ast.Name(self._names.get(node.id, node.id))
        value = self._values[node.id]
        return expressions.parse(expressions.expression_in(value) or repr(value))
