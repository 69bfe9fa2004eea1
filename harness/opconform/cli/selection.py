"""What `--op` and `--case` come to, before anything runs."""

from collections.abc import Sequence

from opconform.cases.gradient_plans import with_gradients
from opconform.cases.loading import LoadedSpec, load_specs
from opconform.errors import UserError
from opconform.reference import recording
from opconform.reference.recording import Recording
from opconform.run.options import RunOptions
from opconform.run.selection import check_selectors
from opconform.spec.files import find_files


def selected_specs(
    options: RunOptions, locations: Sequence[str], checked: bool = False
) -> list[LoadedSpec]:
    specs = load_specs(locations, options.selects_spec, build_own=not checked)
    if checked and isinstance(options.reference, Recording):
        recording.check_specs(options.reference, options.selects_spec, specs)
    plans = [plan for each in specs for plan in each.plans]
    names = [file.path.stem for file in find_files(locations)]
    check_selectors(options.asked, with_gradients(plans) if options.gradients else plans, names)
    if not specs:
        raise UserError("there is no spec to run, only scenario sets")
    return specs


def rough_size(options: RunOptions, specs: list[LoadedSpec]) -> int:
    """Cases in this shard, counting combinations that turn out not to exist."""
    selectors = options.selection
    return (
        sum(
            10 if options.settings.depth == "quick" else plan.weight()
            for loaded in specs
            for plan in loaded.plans
            if plan.scenario.large == (options.settings.depth == "large")
            if not selectors or any(each.reaches(plan.id) for each in selectors)
        )
        // options.shard[1]
    )
