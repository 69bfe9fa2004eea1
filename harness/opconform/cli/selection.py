"""What `--op` and `--case` come to, before anything runs."""

from collections.abc import Sequence

from opconform.engine import recording
from opconform.engine.manifest import Recording
from opconform.engine.options import RunOptions
from opconform.errors import UserError, suggest
from opconform.sources.gradients import with_gradients
from opconform.sources.loading import LoadedSpec, load_specs
from opconform.spec.files import find_files


def selected_specs(
    options: RunOptions, locations: Sequence[str], checked: bool = False
) -> list[LoadedSpec]:
    specs = load_specs(locations, options.selects_spec, build_own=not checked)
    if checked and isinstance(options.reference, Recording):
        recording.check_specs(options.reference, options, specs)
    _check(options, specs, locations)
    return specs


def _check(options: RunOptions, specs: list[LoadedSpec], locations: Sequence[str]) -> None:
    for selector in options.selection:
        reached = [loaded for loaded in specs if selector.reaches_spec(loaded.spec.op)]
        plans = [plan for each in reached for plan in each.plans]
        plans = with_gradients(plans) if options.gradients else plans
        plans = [p for p in plans if any(selector.reaches(p.spec.op, name) for name in p.names)]
        if not reached:
            known = [file.path.stem for file in find_files(locations)]
            raise UserError(f'no spec matches "{selector}"{suggest(selector.specs[0], known)}')
        if not plans:
            known = [plan.name for each in reached for plan in each.plans]
            raise UserError(
                f'no scenario matches "{selector}"{suggest(selector.scenarios[0], known)}'
            )
        for axis, labels in selector.axes:
            known = [label for plan in plans for label in plan.axes.get(axis, ())]
            if not known:
                axes = [name for plan in plans for name in plan.axes]
                raise UserError(f'"{selector}": there is no axis "{axis}"{suggest(axis, axes)}')
            if set(labels).isdisjoint(known):
                raise UserError(
                    f'"{selector}": {axis} is never {labels[0]}{suggest(labels[0], known)}'
                )
    if not specs:
        raise UserError("there is no spec to run, only scenario sets")


def rough_size(options: RunOptions, specs: list[LoadedSpec]) -> int:
    """Cases in this shard, counting combinations that turn out not to exist."""
    selectors = options.selection
    return (
        sum(
            10 if options.settings.depth == "quick" else plan.weight()
            for loaded in specs
            for plan in loaded.plans
            if plan.scenario.large == (options.settings.depth == "large")
            if not selectors or any(each.reaches(loaded.spec.op, plan.name) for each in selectors)
        )
        // options.shard[1]
    )
