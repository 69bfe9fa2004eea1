"""Condenses an inquiry to the records that results hold, and that reports are made from."""

import linecache
import math
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from opconform.core.located import Culprit, Effect, Examined, Gap, Place, Point
from opconform.core.verdict import BLAMED, Verdict
from opconform.diagnose.diagnosis import clues_of
from opconform.diagnose.messages import first_sentence
from opconform.locate.calls import rounding_at
from opconform.locate.examples import Example
from opconform.locate.inquiry import Fault, Inquiry
from opconform.locate.model import Model, Nodes
from opconform.locate.rounding import Reading

_MOST_STEPS = 12  # of a piece, that are listed
_WORST_SHARE = 1e3  # stands for a NaN in the plot


def short_source(source: str) -> str:
    """Leaves out the folders that say nothing: the working one, and those above a package."""
    file, _, line = source.rpartition(":")
    path = top = Path(file).absolute()
    while (top := top.parent) != top.parent and (top / "__init__.py").is_file():
        pass
    if "site-packages" not in path.parts and path.is_relative_to(Path.cwd()):
        top = Path.cwd()
    return source and f"{path.relative_to(top)}:{line}"


def place_of(model: Model, index: int) -> Place:
    node = model.nodes[index]
    file, _, line = node.source.rpartition(":")
    return Place(
        op=node.step.signature.op,
        module=node.module,
        source=short_source(node.source),
        code=linecache.getline(file, int(line or 0)).strip()[:200],
        depth=index,
    )


def lead_of(model: Model, nodes: Nodes) -> int:
    """Returns the node that names the module of a piece: the first that does any work."""
    return next((index for index in nodes if not model.nodes[index].is_view), nodes[0])


def _effect(inquiry: Inquiry, reading: Reading, output: str = "") -> Effect:
    """Describes a reading by one output: the given one, or else the first wrong one with dims."""
    if not reading.has_run:
        is_blamed = reading.judgement.verdict in BLAMED
        return Effect(differs=is_blamed, failure=first_sentence(reading.judgement.reason))
    names, model = inquiry.walk.names, inquiry.walk.model
    values = list(reading.wrong) or [v for v in reading.deviations if names[v] == output]
    if inquiry.walk.is_backward:
        values = sorted(values or reading.deviations, key=lambda v: -reading.deviations[v].excess)
    else:
        values = sorted(values or reading.deviations, key=lambda v: not model.variables[v].shape)
    if not values:
        return Effect(differs=False)
    value = next((each for each in values if names[each] == output), values[0])
    error, largest, allowed = reading.deviations[value]
    return Effect(
        differs=bool(reading.wrong),
        output=names[value],
        error=_short(error) if math.isfinite(error) else None,
        rounding=_short(allowed),
        largest=_short(largest),
    )


def _short(number: float) -> float:
    """Keeps two digits, so that no element of the user's tensors is given away."""
    return float(f"{min(number, 1e300):.2g}")


def culprit_of(inquiry: Inquiry, fault: Fault, example: Example, examined: int) -> Culprit:
    model = inquiry.walk.model
    leads = [lead_of(model, nodes) for nodes in fault.culprits]
    order = sorted(fault.pieces[0], key=lambda i: (i != leads[0], i not in fault.culprits[0]))
    whole = _effect(inquiry, inquiry.whole)
    return Culprit(
        case=example.result.id,
        steps=tuple(place_of(model, index) for index in order[:_MOST_STEPS]),
        ops=tuple(dict.fromkeys(model.nodes[index].step.signature.op for index in order)),
        modules=tuple(model.nodes[index].module for index in leads),
        depths=tuple(nodes[-1] for nodes in fault.culprits),
        examined=examined,
        is_alone=fault.alone is not None,
        data=example.data,
        effect=fault.effect and _effect(inquiry, fault.effect, whole.output),
        stage=clues_of(example.result).stage,
        accepted=fault.accepted,
    )


def examined_of(inquiry: Inquiry) -> Examined:
    walk, graph, judgement = inquiry.walk, inquiry.walk.model.graph, inquiry.whole.judgement
    is_judged = judgement.verdict in (Verdict.MATCH, *BLAMED)
    whole = _effect(inquiry, inquiry.whole)
    judged = {index for index, each in inquiry.calls.items() if each.is_judged}
    return Examined(
        model=graph.name,
        source=short_source(graph.source),
        backward=walk.is_backward,
        calls=len(graph.nodes),
        judged=sum(index in judged for index in walk.model.judged_as),
        whole=whole if is_judged else None,
        reason="" if is_judged else first_sentence(judgement.reason),
        left=inquiry.left and _effect(inquiry, inquiry.left, whole.output),
        gaps=_gaps(inquiry),
        tipped=tuple(place_of(walk.model, index) for index in inquiry.tipped),
        dropouts=graph.dropouts,
        not_exported=graph.not_exported,
        points=tuple(_points(inquiry)),
    )


def _gaps(inquiry: Inquiry) -> tuple[Gap, ...]:
    gaps: dict[tuple[str, bool, bool], Gap] = {}
    for index in range(len(inquiry.walk.model.nodes)):
        if gap := _gap_at(inquiry, index):
            key = gap.place.op, gap.is_missing, gap.falls_back
            gaps[key] = replace(gaps[key], calls=gaps[key].calls + 1) if key in gaps else gap
    return tuple(gaps.values())


def _gap_at(inquiry: Inquiry, index: int) -> Gap | None:
    """Returns why a call was not judged alone, or None if it was."""
    walk, model = inquiry.walk, inquiry.walk.model
    reason = walk.unanswered.get(index, "" if walk.is_backward else model.nodes[index].left_out)
    alone = inquiry.calls.get(model.judged_as[index])
    if alone and not alone.is_judged:
        reason = alone.result.reason or alone.result.verdict
    if not reason:
        return None
    return Gap(
        place=place_of(model, index),
        calls=1,
        reason=first_sentence(reason),
        is_missing=index in inquiry.missing,
        falls_back=bool(alone and alone.result.fell_back),
    )


def _points(inquiry: Inquiry) -> Iterator[Point]:
    walk, model = inquiry.walk, inquiry.walk.model
    for index, node in enumerate(model.nodes):
        floats = [value for value in node.makes if model.is_inexact(value)]
        alone, seen = inquiry.calls.get(model.judged_as[index]), inquiry.accumulated.deviations
        yield Point(
            op=node.step.signature.op,
            module=node.module,
            own=_largest([alone.share] if alone and alone.share is not None else []),
            accumulated=_largest([seen[value].share for value in floats if value in seen]),
            rounding=_short(min(rounding_at(walk, index), _WORST_SHARE)) or None,
        )


def _largest(shares: list[float]) -> float | None:
    return _short(min(max(shares), _WORST_SHARE)) if shares else None
