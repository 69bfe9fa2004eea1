"""Loads the specs that a command's options select."""

import math
from collections.abc import Sequence

from opconform.cases.gradient_plans import with_gradients
from opconform.cases.loading import LoadedSpec, load_specs
from opconform.errors import UserError
from opconform.reference import recording
from opconform.reference.recording import SPECS, Recording
from opconform.run.options import RunOptions
from opconform.run.selection import check_selectors
from opconform.spec.files import find_files


def selected_specs(
    options: RunOptions, given: Sequence[str], most_built: float = math.inf
) -> list[LoadedSpec]:
    """Loads the specs at the given locations. A recording's own were checked as it was made."""
    locations = locations_of(options, given)
    specs = load_specs(
        locations, options.selects_spec, build_own=bool(given), most_built=most_built
    )
    if isinstance(options.reference, Recording) and not given:
        recording.check_specs(options.reference, options.selects_spec, specs)
    plans = [plan for each in specs for plan in each.plans]
    names = [file.op for file in find_files(locations)]
    check_selectors(options.asked, with_gradients(plans) if options.gradients else plans, names)
    if not specs:
        raise UserError("there is no spec to run, only scenario sets")
    return specs


def locations_of(options: RunOptions, given: Sequence[str]) -> Sequence[str]:
    if isinstance(options.reference, Recording) and not given:
        return [str(options.reference.folder / SPECS)]
    return given
