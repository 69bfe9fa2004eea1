"""Draws programs. Each starts from one input or from a program of the specs, and is changed."""

from collections.abc import Callable
from functools import partial

from opconform.cases.gradient_cases import COTANGENTS
from opconform.core import dtypes
from opconform.core.program import Step, Value
from opconform.search.domain import Dice
from opconform.search.draft import Draft
from opconform.search.programs import building, changes, steps
from opconform.search.programs.building import INDICES, body_of, changed
from opconform.search.programs.catalogue import MOST_STEPS, Catalogue
from opconform.search.programs.growth import Growth
from opconform.search.programs.outlines import Outliner, Outlines
from opconform.spec.records import Gradient

# This tells whether a step, with the dtype of its first operand, is still worth drawing.
IsWanted = Callable[[Step, str], bool]
_STARTS, _TRIES = 20, 30  # for one program, and of the changes to one start
_FROM_SPECS = 0.55  # the share of the programs that start from one in the specs


def first_dtype(step: Step, values: Outlines) -> str:
    return next((values[value].dtype for value in step.reads), "")


class Drawer:
    def __init__(self, catalogue: Catalogue, outliner: Outliner, is_wanted: IsWanted) -> None:
        self._catalogue, self._outliner, self._is_wanted = catalogue, outliner, is_wanted

    def draw(self, seed: int, number: int, gradients: bool, resizes: bool) -> Draft | None:
        """Draws a program. One that `resizes` may have other sizes in its second call."""
        dice = Dice(f"{seed}/programs/{number}")
        for _ in range(_STARTS):
            growth = Growth(self._catalogue, dice, self.outlines)
            if draft := _grown(growth):
                if gradients and number % 2:
                    return _with_gradient(growth, draft)
                return _resized(growth, draft) if resizes and dice.chance(0.5) else draft
        return None

    def outlines(self, draft: Draft) -> Outlines | None:
        """Returns None unless the draft is a valid program, all of whose steps are wanted."""
        body = body_of(draft)
        values = self._outliner.of(draft) if len(body.steps) <= MOST_STEPS else None
        if values and all(self._is_wanted(each, first_dtype(each, values)) for each in body.steps):
            return values
        return None


def _grown(growth: Growth) -> Draft | None:
    """Starts a program, adds steps until it is long enough, and then makes a few changes."""
    dice, catalogue = growth.dice, growth.catalogue
    has_steps = catalogue.others.signatures or catalogue.views.signatures
    if catalogue.programs and (dice.chance(_FROM_SPECS) or not has_steps):
        if not growth.take(partial(changes.with_program, growth)):
            return None
        length, to_change = 2, dice.pick((1, 1, 2, 2, 3, 4))
    else:
        first = steps.new_tensor(dice, dice.pick(steps.SHAPES), dice.pick(steps.DTYPES))
        growth.take(lambda: changed(growth.draft, tensors={"x": first}))
        length, to_change = dice.pick((2, 3, 3, 4, 4, 5, 5, 6)), dice.pick((0, 1, 1, 2))
    for _ in range(_TRIES):
        if len(growth.steps) < length:
            growth.take(partial(changes.with_last_step, growth))
        elif to_change:
            to_change -= growth.take(partial(dice.pick(changes.ALL), growth))
    return _finished(growth) if len(growth.steps) >= 2 else None


def _finished(growth: Growth) -> Draft | None:
    """Makes a result of each value that nothing reads, and of each new tensor that is written."""
    body, values = body_of(growth.draft), growth.values
    used, results = body.used, list(body.results)
    for position, step in enumerate(body.steps):
        made = [value for value in values if value.name == step.name]
        if not step.signature.in_place:
            results += [] if step.name in used else made[:3]
            continue
        base = values[made[0]].base
        read = [v for later in body.steps[position + 1 :] for v in later.reads] + results
        if base not in growth.draft.args and all(values[value].base != base for value in read):
            results.append(next(value for value in values if values[value].base == base))
    # Whether a graph hands out its own constant, or a copy of it, is open.
    held = {name for name, tensor in growth.draft.args.items() if tensor.get("constant")}
    results = [value for value in results if values[value].base not in held]
    if not results and body.steps[-1].signature.in_place:
        results = [Value(body.steps[-1].name)]
    draft = building.tidied(building.pruned(changed(growth.draft, results=results)))
    has_input = any(not tensor.get("constant") for tensor in draft.args.values())
    return draft if results and has_input and len(body_of(draft).steps) >= 2 else None


def _resized(growth: Growth, draft: Draft) -> Draft:
    """Lets one size grow in the second call, if the program is then still valid."""
    inputs = [tensor for _, tensor in draft.tensors() if not tensor.get("constant")]
    sizes = [size for tensor in inputs for size in tensor["shape"] if size > 1]
    if not sizes or draft.has_own_strides or not draft.args.keys().isdisjoint(INDICES):
        return draft
    old = growth.dice.pick(sizes)
    grown = draft._replace(again=(old, old + growth.dice.pick((1, 2, 3, 13))))
    return grown if growth.outlines(building.second_call(grown)) else draft


def _with_gradient(growth: Growth, draft: Draft) -> Draft:
    """Asks for the gradients of the inputs, unless a step writes to one of them."""
    values = growth.outlines(draft) or {}
    written = {values[v].base for step in body_of(draft).steps for v in step.writes if values}
    names = [
        name
        for name, tensor in draft.tensors()
        if dtypes.is_inexact(tensor["dtype"]) and not tensor.get("constant")
    ]
    if not names or written & draft.args.keys():
        return draft
    return draft._replace(gradient=Gradient(of=names, cotangent=growth.dice.pick(COTANGENTS)))
