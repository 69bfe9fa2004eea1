"""Draws programs. Each starts from one input or from a program of the specs, and is then changed.

The changes are those on which a compiler's rewrites go wrong: another constant or dim, a second
user, a write in between, a value that two steps share.
"""

import contextlib
from collections.abc import Callable
from typing import Any

from opconform.cases.gradient_cases import COTANGENTS
from opconform.core import dtypes, trees
from opconform.core.program import Step, Value, takes_number
from opconform.search.domain import UNFIT, Dice, drafted
from opconform.search.draft import Described, Draft, without
from opconform.search.programs import building, steps
from opconform.search.programs.building import INDICES, body_of, changed, rewired
from opconform.search.programs.catalogue import MOST_STEPS, Catalogue, Weighted
from opconform.search.programs.outlines import Outliner, Outlines
from opconform.spec.records import Gradient

# This tells whether a step, with the dtype of its first operand, is still worth drawing.
IsWanted = Callable[[Step, str], bool]
_STARTS, _TRIES = 20, 30  # for one program, and of the changes to one start
_FROM_SPECS = 0.55  # the share of the programs that start from one in the specs
_LAYOUTS = ("transposed", "transposed", "stepped", "offset", "padded", "expanded", "channels_last")


def first_dtype(step: Step, values: Outlines) -> str:
    return next((values[value].dtype for value in step.reads), "")


class Drawer:
    def __init__(self, catalogue: Catalogue, outliner: Outliner, is_wanted: IsWanted) -> None:
        self.catalogue, self._outliner, self._is_wanted = catalogue, outliner, is_wanted

    def draw(self, seed: int, number: int, gradients: bool, resizes: bool) -> Draft | None:
        """Draws a program. One that `resizes` may have other sizes in its second call."""
        dice = Dice(f"{seed}/programs/{number}")
        for _ in range(_STARTS):
            growth = _Growth(self, dice)
            if draft := growth.grown():
                if gradients and number % 2:
                    return growth.with_gradient(draft)
                return growth.resized(draft) if resizes and dice.chance(0.5) else draft
        return None

    def outlines(self, draft: Draft) -> Outlines | None:
        """Returns None unless the draft is a valid program, all of whose steps are wanted."""
        body = body_of(draft)
        values = self._outliner.of(draft) if len(body.steps) <= MOST_STEPS else None
        if values and all(self._is_wanted(each, first_dtype(each, values)) for each in body.steps):
            return values
        return None


class _Growth:
    """Holds one program while it is drawn. Each change returns a draft, which may be invalid."""

    def __init__(self, drawer: Drawer, dice: Dice) -> None:
        self._drawer, self._catalogue, self._dice = drawer, drawer.catalogue, dice
        self._draft = building.program({}, [], [])
        self._values: Outlines = {}
        self._names = 0

    def grown(self) -> Draft | None:
        dice, catalogue = self._dice, self._catalogue
        has_steps = catalogue.others.signatures or catalogue.views.signatures
        if catalogue.programs and (dice.chance(_FROM_SPECS) or not has_steps):
            if not self._take(self._with_program):
                return None
            length, changes = 2, dice.pick((1, 1, 2, 2, 3, 4))
        else:
            first = steps.new_tensor(dice, dice.pick(steps.SHAPES), dice.pick(steps.DTYPES))
            self._take(lambda: changed(self._draft, tensors={"x": first}))
            length, changes = dice.pick((2, 3, 3, 4, 4, 5, 5, 6)), dice.pick((0, 1, 1, 2))
        for _ in range(_TRIES):
            if len(self._steps) < length:
                self._take(self._with_last_step)
            elif changes:
                changes -= self._take(dice.pick(self._changes))
        return self._finished() if len(self._steps) >= 2 else None

    @property
    def _changes(self) -> list[Callable[[], Draft | None]]:
        return [
            *[self._with_other_argument] * 4,
            *[self._with_other_operator] * 3,
            *[self._with_step_between] * 2,
            *[self._with_write_between] * 2,
            *[self._with_second_user] * 2,
            *[self._with_other_input] * 3,
            *[self._with_other_operand] * 2,
            *[self._with_twin_step] * 2,
            self._with_other_dtype,
            self._with_last_step,
            self._with_program,
        ]

    @property
    def _steps(self) -> list[Step]:
        return list(body_of(self._draft).steps)

    def _take(self, change: Callable[[], Draft | None]) -> bool:
        """Makes a change, and keeps it if the program is still valid."""
        with contextlib.suppress(*UNFIT, StopIteration):
            if (draft := change()) and (values := self._drawer.outlines(draft)):
                self._draft, self._values = draft, values
                return True
        return False

    def _name(self) -> str:
        self._names += 1
        return f"step_{self._names}"

    def _before(self, position: int) -> Outlines:
        """Returns the values that a step at this position can read, apart from indices."""
        hidden = {*INDICES, *(step.name for step in self._steps[position:])}
        return {value: each for value, each in self._values.items() if value.name not in hidden}

    def _any_kind(self) -> Weighted:
        catalogue, share = self._catalogue, self._dice.fraction()
        return (
            catalogue.views
            if share < 0.25
            else catalogue.writes
            if share < 0.42
            else catalogue.others
        )

    def _with_step(self, position: int, target: Value, kind: Weighted) -> Draft | None:
        signature = kind.pick(self._dice)
        fitting = steps.Fitting(
            self._catalogue, self._dice, self._draft.args, self._before(position)
        )
        step = signature and fitting.step(self._name(), signature, target)
        if not step:
            return None
        own = self._steps
        return changed(
            self._draft, tensors=fitting.tensors, steps=[*own[:position], step, *own[position:]]
        )

    def _recent(self, position: int) -> Value:
        """Picks a value, most often the last one before this position."""
        values = list(self._before(position))
        last = self._steps[position - 1].name if position else ""
        latest = [value for value in values if value.name == last]
        if not values:
            raise ValueError("there is no value yet")
        return self._dice.pick(latest if latest and self._dice.chance(0.7) else values)

    def _with_last_step(self) -> Draft | None:
        end = len(self._steps)
        return self._with_step(end, self._recent(end), self._any_kind())

    def _with_step_between(self) -> Draft | None:
        """Puts a step between a value and its later users."""
        position = self._dice.below(len(self._steps))
        target = self._dice.pick(self._steps[position].reads or [self._recent(position)])
        if target.name in INDICES:
            return None
        kind = self._catalogue.views if self._dice.chance(0.4) else self._catalogue.others
        if not (draft := self._with_step(position, target, kind)):
            return None
        step = body_of(draft).steps[position]
        made = Value(step.name, 0 if step.signature.returns_many else None)
        return rewired(draft, lambda value: made if value == target else value, position + 1)

    def _with_write_between(self) -> Draft | None:
        """Writes to a value, or to a view of it, after one of its users."""
        dice = self._dice
        position = 1 + dice.below(len(self._steps))
        read = [value for value in self._steps[position - 1].reads if value.name not in INDICES]
        target = dice.pick(read) if read and dice.chance(0.5) else self._recent(position)
        if dice.chance(0.35) and self._take(
            lambda: self._with_step(position, target, self._catalogue.views)
        ):
            position += 1
            target = next(v for v in self._values if v.name == self._steps[position - 1].name)
        return self._with_step(position, target, self._catalogue.writes)

    def _with_second_user(self) -> Draft | None:
        read = [value for step in self._steps for value in step.reads]
        between = [value for value in read if value.name not in self._draft.args]
        if not between:
            return None
        value, results = self._dice.pick(between), body_of(self._draft).results
        if self._dice.chance(0.4):
            return self._with_step(len(self._steps), value, self._catalogue.others)
        return changed(self._draft, results=[*results, value])

    def _with(self, position: int, step: Step | None) -> Draft | None:
        own = self._steps
        return step and changed(self._draft, steps=[*own[:position], step, *own[position + 1 :]])

    def _with_other_argument(self) -> Draft | None:
        position = self._dice.below(len(self._steps))
        return self._with(position, self._near_miss(self._steps[position]))

    def _near_miss(self, step: Step) -> Step | None:
        """Changes one number, dim or option of a step, or gives one that it has left out."""
        dice, signature = self._dice, step.signature
        examples = self._catalogue.examples(signature)
        options = {
            name: [e.args[name] for e in examples if name in e.args] for name in signature.by_name
        }
        plain = [
            parameter
            for name, parameter in signature.by_name.items()
            if (name in step.args and not trees.leaves(step.args[name], Value))
            or (parameter.type != "Tensor" and options[name])
        ]
        if not plain or not self._catalogue.varies(signature, "arguments"):
            return None
        parameter = dice.pick(plain)
        name, value = parameter.name, step.args.get(parameter.name)
        operand = self._values[step.reads[0] if step.reads else next(iter(self._values))]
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

    def _with_other_operator(self) -> Draft | None:
        position = self._dice.below(len(self._steps))
        return self._with(position, self._relative(self._steps[position]))

    def _relative(self, step: Step) -> Step | None:
        """Returns the step with another operator that takes the same arguments."""
        signature = self._catalogue.kin(step.signature).pick(self._dice)
        if not signature or self._catalogue.indices(signature):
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
        return Step(
            step.name, signature, {key: args[key] for key in signature.by_name if key in args}
        )

    def _with_other_operand(self) -> Draft | None:
        position = self._dice.below(len(self._steps))
        return self._with(position, self._with_operands_changed(position))

    def _with_operands_changed(self, position: int) -> Step | None:
        """Swaps two of a step's operands, or gives it another value of the same shape."""
        dice, step = self._dice, self._steps[position]
        reads = [value for value in step.reads if value.name not in INDICES]
        if not reads:
            return None
        old, values = dice.pick(reads), self._before(position)
        if len(set(reads)) > 1 and dice.chance(0.5):
            new = dice.pick([value for value in reads if value != old])
            return step._replace(args=step.filled(lambda v: {old: new, new: old}.get(v, v)))
        alike = [v for v, each in values.items() if each.shape == values[old].shape and v != old]
        if not alike:
            return None
        new, places = dice.pick(alike), iter(range(len(step.reads)))
        place = step.reads.index(old)
        return step._replace(args=step.filled(lambda v: new if next(places) == place else v))

    def _with_twin_step(self) -> Draft | None:
        """Repeats a step later on, as it is or nearly so, for a compiler to take for the same."""
        dice, own = self._dice, self._steps
        position, share = dice.below(len(own)), dice.fraction()
        twin: Step | None = own[position]
        if share < 0.45:
            twin = self._near_miss(own[position])
        elif share < 0.65:
            twin = self._with_operands_changed(position)
        if twin is None:
            return None
        later = position + 1 + dice.below(len(own) - position)
        twin = twin._replace(name=self._name())
        return changed(self._draft, steps=[*own[:later], twin, *own[later:]])

    def _with_other_input(self) -> Draft | None:
        dice, tensors = self._dice, self._draft.args
        names = [name for name, each in tensors.items() if name not in INDICES and "seed" in each]
        if not names or self._draft.has_own_strides:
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
        return changed(self._draft, tensors=tensors | {name: tensor})

    def _with_other_dtype(self) -> Draft | None:
        dice, dtype = self._dice, self._dice.pick(steps.OTHER_DTYPES)

        def retype(name: str, tensor: Described) -> Described:
            if name in INDICES or tensor["dtype"] == "bool":
                return tensor
            held = {"constant": tensor.get("constant", False)}
            return steps.new_tensor(dice, tensor["shape"], dtype) | held

        return None if self._draft.has_own_strides else self._draft.with_tensors(retype)

    def _with_program(self) -> Draft | None:
        """Appends a program of the specs, whose first input is then a value of this one."""
        dice, catalogue = self._dice, self._catalogue
        if not catalogue.programs:
            return None
        other = drafted(dice.pick(dice.pick(catalogue.programs)), dice)
        body, tensors = body_of(other), dict(self._draft.args)
        if not all(isinstance(each, dict) for each in other.args.values()):
            return None
        indices = {
            value.name
            for step in body.steps
            for name in step.args.keys() & {"index", "indices", "target"}
            for value in trees.leaves(step.args[name], Value)
        }
        renamed: dict[str, Value] = {step.name: Value(self._name()) for step in body.steps}
        for name, tensor in other.args.items():
            if self._steps and len(renamed) == len(body.steps) and name not in indices:
                renamed[name] = self._recent(len(self._steps))
                continue
            renamed[name] = Value(steps.free_name(tensors, name in indices))
            owners = {k: renamed[tensor[k]].name for k in ("same_as", "storage_of") if k in tensor}
            if not owners.values() or set(owners.values()) <= tensors.keys():
                tensors[renamed[name].name] = tensor | owners

        def rename(value: Value) -> Value:
            return (
                renamed[value.name]
                if value.item is None
                else Value(renamed[value.name].name, value.item)
            )

        added = [Step(renamed[s.name].name, s.signature, s.filled(rename)) for s in body.steps]
        results = [*body_of(self._draft).results, *map(rename, body.results)]
        return changed(self._draft, tensors=tensors, steps=[*self._steps, *added], results=results)

    def _finished(self) -> Draft | None:
        """Returns each value that nothing reads, and each new tensor that a step has written to."""
        body, values = body_of(self._draft), self._values
        used, results = body.used, list(body.results)
        for position, step in enumerate(body.steps):
            made = [value for value in values if value.name == step.name]
            if not step.signature.in_place:
                results += [] if step.name in used else made[:3]
                continue
            base = values[made[0]].base
            read = [v for later in body.steps[position + 1 :] for v in later.reads] + results
            if base not in self._draft.args and all(values[value].base != base for value in read):
                results.append(next(value for value in values if values[value].base == base))
        # Whether a graph hands out its own constant, or a copy of it, is open.
        held = {name for name, tensor in self._draft.args.items() if tensor.get("constant")}
        results = [value for value in results if values[value].base not in held]
        if not results and body.steps[-1].signature.in_place:
            results = [Value(body.steps[-1].name)]
        draft = building.tidied(building.pruned(changed(self._draft, results=results)))
        has_input = any(not tensor.get("constant") for tensor in draft.args.values())
        return draft if results and has_input and len(body_of(draft).steps) >= 2 else None

    def resized(self, draft: Draft) -> Draft:
        """Lets one size grow in the second call, if the program is then still valid."""
        inputs = [tensor for _, tensor in draft.tensors() if not tensor.get("constant")]
        sizes = [size for tensor in inputs for size in tensor["shape"] if size > 1]
        if not sizes or draft.has_own_strides or not draft.args.keys().isdisjoint(INDICES):
            return draft
        old = self._dice.pick(sizes)
        grown = draft._replace(again=(old, old + self._dice.pick((1, 2, 3, 13))))
        return grown if self._drawer.outlines(building.second_call(grown)) else draft

    def with_gradient(self, draft: Draft) -> Draft:
        """Asks for the gradients of the inputs, unless a step writes to one of them."""
        values = self._drawer.outlines(draft) or {}
        written = {values[v].base for step in body_of(draft).steps for v in step.writes if values}
        names = [
            name
            for name, tensor in draft.tensors()
            if dtypes.is_inexact(tensor["dtype"]) and not tensor.get("constant")
        ]
        if not names or written & draft.args.keys():
            return draft
        return draft._replace(gradient=Gradient(of=names, cotangent=self._dice.pick(COTANGENTS)))
