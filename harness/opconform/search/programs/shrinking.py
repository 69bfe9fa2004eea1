"""Yields simpler versions of a program, with fewer steps first, and then with plainer inputs."""

from collections.abc import Iterator

from opconform.core.program import Body, Step, Value
from opconform.search import shrinking
from opconform.search.domain import Dice
from opconform.search.draft import Draft, without
from opconform.search.programs import steps
from opconform.search.programs.building import (
    ADD,
    ADD_IN_PLACE,
    ProgramDomain,
    body_of,
    changed,
    pruned,
    rewired,
    second_call,
    tidied,
)
from opconform.search.programs.outlines import Outliner, Outlines

# Where any step would do, it becomes one of these, so that one bug shrinks to one program.
_PLAINEST = {False: ADD, True: ADD_IN_PLACE}


def simpler(draft: Draft, outliner: Outliner, with_inputs: bool) -> Iterator[Draft]:
    """Yields valid programs. Those with plainer inputs are many, and come last."""
    values = outliner.of(draft)
    for each in _candidates(draft, values, with_inputs) if values else ():
        each = pruned(each)
        body = body_of(each)
        if not (body.steps and body.results and (found := outliner.of(each))):
            continue
        held = {name for name, tensor in each.args.items() if tensor.get("constant")}
        is_valid = not each.again or outliner.of(second_call(each))
        if (
            is_valid
            and held < each.args.keys()
            and all(found[v].base not in held for v in body.results)
        ):
            yield tidied(each)


def with_plainest_writes(body: Body) -> Body:
    """Returns the body as it would shrink if it did not matter what its writes are."""
    plain = (
        x._replace(signature=_PLAINEST[True]) if x.signature.in_place else x for x in body.steps
    )
    return body._replace(steps=tuple(plain))


def _candidates(draft: Draft, values: Outlines, with_inputs: bool) -> Iterator[Draft]:
    yield from _fewer_results(draft, values)
    yield from _fewer_steps(draft, values)
    yield from _plainer_steps(draft)
    if not with_inputs:
        return
    if draft.again:
        yield draft._replace(again=None)
    for name, tensor in draft.args.items():
        if tensor.get("constant"):
            yield draft.with_argument(name, without(tensor, "constant"))
    yield from _plainer_arguments(draft)
    yield from shrinking.simpler(draft, ProgramDomain(), with_elements=False)


def _fewer_results(draft: Draft, values: Outlines) -> Iterator[Draft]:
    """Cuts the program after each step, and keeps each result alone."""
    body = body_of(draft)
    for count, step in enumerate(body.steps[:-1], 1):
        made = [value for value in values if value.name == step.name]
        if count > 1:
            yield changed(draft, steps=body.steps[:count], results=made[:1])
    for index, value in enumerate(body.results if len(body.results) > 1 else ()):
        yield changed(draft, results=[value])
        if len(body.results) > 2:
            yield changed(draft, results=[*body.results[:index], *body.results[index + 1 :]])


def _fewer_steps(draft: Draft, values: Outlines) -> Iterator[Draft]:
    """Drops each step in turn. Its users read one of its operands instead, or else a new input."""
    own = body_of(draft).steps
    for position, step in enumerate(own):
        made = [value for value in values if value.name == step.name]
        rest = changed(draft, steps=[*own[:position], *own[position + 1 :]])
        operands = [v for v in dict.fromkeys(step.reads) if len(made) == 1][:2]
        for operand in operands[:1] if step.signature.in_place else operands:
            yield rewired(rest, lambda value: operand if value in made else value)  # noqa: B023
        if step.signature.in_place or len(made) > 1:
            continue
        name = steps.free_name(draft.args, is_index=False)
        dtype, shape, *_ = values[made[0]]
        tensors = draft.args | {name: steps.new_tensor(Dice(name), list(shape), dtype)}
        fresh = changed(rest, tensors=tensors)
        yield rewired(fresh, lambda value: Value(name) if value in made else value)  # noqa: B023


def _plainer_steps(draft: Draft) -> Iterator[Draft]:
    own = body_of(draft).steps
    for position, step in enumerate(own):
        plainest = _PLAINEST[step.signature.in_place]
        if step.reads and not step.signature.returns_many:
            plain = Step(step.name, plainest, {"self": step.reads[0], "other": 1})
            yield changed(draft, steps=[*own[:position], plain, *own[position + 1 :]])


def _plainer_arguments(draft: Draft) -> Iterator[Draft]:
    own = body_of(draft).steps
    for position, step in enumerate(own):
        for name, value in step.args.items():
            parameter = step.signature.by_name[name]
            plainer = [] if parameter.required else [without(step.args, name)]
            if parameter.is_list and parameter.type == "Tensor" and len(value) > 2:
                plainer += [step.args | {name: part} for part in (value[:-1], value[1:])]
            for args in plainer:
                simple = step._replace(args=args)
                yield changed(draft, steps=[*own[:position], simple, *own[position + 1 :]])
