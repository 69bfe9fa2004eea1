"""Changes a program in the ways on which a compiler's rewrites go wrong.

Those are another constant or dim, a second user, a write in between, or a value that two steps
share. Each change returns a draft, which may be invalid.
"""

from opconform.core import trees
from opconform.core.program import Step, Value
from opconform.search.domain import drafted
from opconform.search.draft import Described, Draft, without
from opconform.search.programs import near_misses, steps
from opconform.search.programs.building import INDICES, body_of, changed, rewired
from opconform.search.programs.catalogue import Weighted
from opconform.search.programs.growth import Growth

_LAYOUTS = ("transposed", "transposed", "stepped", "offset", "padded", "expanded", "channels_last")


def _any_kind(growth: Growth) -> Weighted:
    share = growth.dice.fraction()
    if share < 0.25:
        return growth.catalogue.views
    return growth.catalogue.writes if share < 0.42 else growth.catalogue.others


def _with_step(growth: Growth, position: int, target: Value, kind: Weighted) -> Draft | None:
    signature = kind.pick(growth.dice)
    fitting = steps.Fitting(
        growth.catalogue, growth.dice, growth.draft.args, growth.before(position)
    )
    step = signature and fitting.step(growth.name(), signature, target)
    if not step:
        return None
    own = growth.steps
    return changed(
        growth.draft, tensors=fitting.tensors, steps=[*own[:position], step, *own[position:]]
    )


def with_last_step(growth: Growth) -> Draft | None:
    end = len(growth.steps)
    return _with_step(growth, end, growth.recent(end), _any_kind(growth))


def _with_step_between(growth: Growth) -> Draft | None:
    """Puts a step between a value and its later users."""
    position = growth.dice.below(len(growth.steps))
    target = growth.dice.pick(growth.steps[position].reads or [growth.recent(position)])
    if target.name in INDICES:
        return None
    kind = growth.catalogue.views if growth.dice.chance(0.4) else growth.catalogue.others
    if not (draft := _with_step(growth, position, target, kind)):
        return None
    step = body_of(draft).steps[position]
    made = Value(step.name, 0 if step.signature.returns_many else None)
    return rewired(draft, lambda value: made if value == target else value, position + 1)


def _with_write_between(growth: Growth) -> Draft | None:
    """Writes to a value, or to a view of it, after one of its users."""
    dice = growth.dice
    position = 1 + dice.below(len(growth.steps))
    read = [value for value in growth.steps[position - 1].reads if value.name not in INDICES]
    target = dice.pick(read) if read and dice.chance(0.5) else growth.recent(position)
    if dice.chance(0.35) and growth.take(
        lambda: _with_step(growth, position, target, growth.catalogue.views)
    ):
        position += 1
        target = next(v for v in growth.values if v.name == growth.steps[position - 1].name)
    return _with_step(growth, position, target, growth.catalogue.writes)


def _with_second_user(growth: Growth) -> Draft | None:
    read = [value for step in growth.steps for value in step.reads]
    between = [value for value in read if value.name not in growth.draft.args]
    if not between:
        return None
    value, results = growth.dice.pick(between), body_of(growth.draft).results
    if growth.dice.chance(0.4):
        return _with_step(growth, len(growth.steps), value, growth.catalogue.others)
    return changed(growth.draft, results=[*results, value])


def _with_step_replaced(growth: Growth, position: int, step: Step | None) -> Draft | None:
    own = growth.steps
    return step and changed(growth.draft, steps=[*own[:position], step, *own[position + 1 :]])


def _with_other_argument(growth: Growth) -> Draft | None:
    position = growth.dice.below(len(growth.steps))
    return _with_step_replaced(
        growth, position, near_misses.with_other_argument(growth, growth.steps[position])
    )


def _with_other_operator(growth: Growth) -> Draft | None:
    position = growth.dice.below(len(growth.steps))
    return _with_step_replaced(
        growth, position, near_misses.with_other_operator(growth, growth.steps[position])
    )


def _with_other_operand(growth: Growth) -> Draft | None:
    position = growth.dice.below(len(growth.steps))
    return _with_step_replaced(growth, position, near_misses.with_other_operands(growth, position))


def _with_twin_step(growth: Growth) -> Draft | None:
    """Repeats a step later on, as it is or nearly so, for a compiler to take for the same."""
    dice, own = growth.dice, growth.steps
    position, share = dice.below(len(own)), dice.fraction()
    twin: Step | None = own[position]
    if share < 0.45:
        twin = near_misses.with_other_argument(growth, own[position])
    elif share < 0.65:
        twin = near_misses.with_other_operands(growth, position)
    if twin is None:
        return None
    later = position + 1 + dice.below(len(own) - position)
    twin = twin._replace(name=growth.name())
    return changed(growth.draft, steps=[*own[:later], twin, *own[later:]])


def _with_other_input(growth: Growth) -> Draft | None:
    dice, tensors = growth.dice, growth.draft.args
    names = [name for name, each in tensors.items() if name not in INDICES and "seed" in each]
    if not names or growth.draft.has_own_strides:
        return None
    name, share = dice.pick(names), dice.fraction()
    tensor = tensors[name]
    if share < 0.3:
        tensor = steps.with_special_values(dice, without(tensor, "layout"))
    elif share < 0.5:
        tensor = without(tensor, "set", "data") | {"layout": dice.pick(_LAYOUTS)}
    elif share < 0.65:
        tensor = tensor | {"constant": not tensor.get("constant")}
    elif share < 0.8:
        tensor = steps.new_tensor(dice, tensor["shape"], dice.pick(steps.DTYPES))
    else:
        shape = [1 if dice.chance(0.5) else size for size in tensor["shape"]]
        shape = dice.pick((shape, shape[1:], [*shape, 1], [1, *shape], []))
        held = {"constant": tensor.get("constant", False)}
        tensor = steps.new_tensor(dice, shape, tensor["dtype"]) | held
    return changed(growth.draft, tensors=tensors | {name: tensor})


def _with_other_dtype(growth: Growth) -> Draft | None:
    dice, dtype = growth.dice, growth.dice.pick(steps.OTHER_DTYPES)

    def retype(name: str, tensor: Described) -> Described:
        if name in INDICES or tensor["dtype"] == "bool":
            return tensor
        held = {"constant": tensor.get("constant", False)}
        return steps.new_tensor(dice, tensor["shape"], dtype) | held

    return None if growth.draft.has_own_strides else growth.draft.with_tensors(retype)


def with_program(growth: Growth) -> Draft | None:
    """Appends a program of the specs, whose first input is then a value of this one."""
    dice, catalogue = growth.dice, growth.catalogue
    if not catalogue.programs:
        return None
    other = drafted(dice.pick(dice.pick(catalogue.programs)), dice)
    body, tensors = body_of(other), dict(growth.draft.args)
    if not all(isinstance(each, dict) for each in other.args.values()):
        return None
    indices = {
        value.name
        for step in body.steps
        for name in step.args.keys() & {"index", "indices", "target"}
        for value in trees.leaves(step.args[name], Value)
    }
    renamed: dict[str, Value] = {step.name: Value(growth.name()) for step in body.steps}
    for name, tensor in other.args.items():
        if growth.steps and len(renamed) == len(body.steps) and name not in indices:
            renamed[name] = growth.recent(len(growth.steps))
            continue
        renamed[name] = Value(steps.free_name(tensors, name in indices))
        owners = {k: renamed[tensor[k]].name for k in ("same_as", "storage_of") if k in tensor}
        if set(owners.values()) <= tensors.keys():
            tensors[renamed[name].name] = tensor | owners

    def rename(value: Value) -> Value:
        new = renamed[value.name]
        return new if value.item is None else Value(new.name, value.item)

    added = [Step(renamed[s.name].name, s.signature, s.filled(rename)) for s in body.steps]
    results = [*body_of(growth.draft).results, *map(rename, body.results)]
    return changed(growth.draft, tensors=tensors, steps=[*growth.steps, *added], results=results)


# One that stands here several times is drawn so much more often.
ALL = (
    *[_with_other_argument] * 4,
    *[_with_other_operator] * 3,
    *[_with_step_between] * 2,
    *[_with_write_between] * 2,
    *[_with_second_user] * 2,
    *[_with_other_input] * 3,
    *[_with_other_operand] * 2,
    *[_with_twin_step] * 2,
    _with_other_dtype,
    with_last_step,
    with_program,
)
