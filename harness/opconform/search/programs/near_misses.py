"""Changes one thing in one step, so that it nearly fits the pattern that it fitted before."""

from typing import Any

from opconform.core import trees
from opconform.core.program import Step, Value, takes_number
from opconform.search.programs import steps
from opconform.search.programs.building import INDICES
from opconform.search.programs.growth import Growth


def with_other_argument(growth: Growth, step: Step) -> Step | None:
    """Changes one number, dim or option of a step, or gives one that it has left out."""
    dice, signature = growth.dice, step.signature
    examples = growth.catalogue.examples(signature)
    options = {
        name: [e.args[name] for e in examples if name in e.args] for name in signature.by_name
    }
    plain = [
        parameter
        for name, parameter in signature.by_name.items()
        if (name in step.args and not trees.leaves(step.args[name], Value))
        or (parameter.type != "Tensor" and options[name])
    ]
    if not plain or not growth.catalogue.varies(signature, "arguments"):
        return None
    parameter = dice.pick(plain)
    name, value = parameter.name, step.args.get(parameter.name)
    operand = growth.values[step.reads[0] if step.reads else next(iter(growth.values))]
    if value is None or parameter.type in ("str", "MemoryFormat"):
        known = options[name] if parameter.type != "Tensor" else []
        value = dice.pick(known or [None])
        if parameter.type == "Scalar" and isinstance(value, int | float):
            value = steps.number(dice)
    elif name in ("size", "shape") and dice.chance(0.7):
        value = steps.regrouped(dice, list(operand.shape))
    else:
        value = steps.other_value(dice, parameter, value, operand, len(operand.shape))
    if repr(value) == repr(step.args.get(name, parameter.default)):
        return None
    args = step.args | {name: value}
    return step._replace(args={key: args[key] for key in signature.by_name if key in args})


def with_other_operator(growth: Growth, step: Step) -> Step | None:
    """Returns the step with another operator that takes the same arguments."""
    signature = growth.catalogue.kin(step.signature).pick(growth.dice)
    if not signature or growth.catalogue.indices(signature):
        return None
    needed = (
        [p.name for p in each.parameters if p.required] for each in (step.signature, signature)
    )
    names = dict(zip(*needed, strict=True))
    args: dict[str, Any] = {}
    for name, value in step.args.items():
        own, other = step.signature.by_name[name], signature.by_name.get(names.get(name, name))
        if other and (own.type, own.is_list) == (other.type, other.is_list):
            args[other.name] = value
    for parameter in signature.parameters:
        value = args.get(parameter.name)
        is_number = parameter.type == "Tensor" and isinstance(value, int | float)
        if (is_number and not takes_number(signature)) or (
            value is None and parameter.name in args and not parameter.optional
        ):
            return None
    return Step(step.name, signature, {key: args[key] for key in signature.by_name if key in args})


def with_other_operands(growth: Growth, position: int) -> Step | None:
    """Swaps two of a step's operands, or gives it another value of the same shape."""
    dice, step = growth.dice, growth.steps[position]
    reads = [value for value in step.reads if value.name not in INDICES]
    if not reads:
        return None
    old, values = dice.pick(reads), growth.before(position)
    if len(set(reads)) > 1 and dice.chance(0.5):
        new = dice.pick([value for value in reads if value != old])
        return step._replace(args=step.filled(lambda v: {old: new, new: old}.get(v, v)))
    alike = [v for v, each in values.items() if each.shape == values[old].shape and v != old]
    if not alike:
        return None
    new, places = dice.pick(alike), iter(range(len(step.reads)))
    place = step.reads.index(old)
    return step._replace(args=step.filled(lambda v: new if next(places) == place else v))
