"""Finds which of many like calls have the most extreme data, such as the layer with outliers."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import torch

Scores = dict[tuple[str, str], float]  # by aspect and argument; the higher, the more extreme
Special = float | str  # an infinity, NaN, or the "min" or "max" of the dtype, as masks hold them
_ORDERED = (
    *(torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64),
    *(torch.float16, torch.bfloat16, torch.float32, torch.float64),
)


class Extent(NamedTuple):
    """Holds how far all the elements of a tensor reach. Without ordinary ones, low is over high."""

    low: float
    high: float
    specials: dict[Special, float]  # with the share of the elements that each has


def real_elements(tensor: torch.Tensor) -> torch.Tensor:
    """Returns each stored element once, as real numbers of a dtype that torch can order."""
    sizes = [size if step else 1 for size, step in zip(tensor.shape, tensor.stride(), strict=True)]
    if 0 in tensor.stride():
        tensor = tensor.as_strided(sizes, tensor.stride())
    if tensor.is_complex():
        return torch.view_as_real(tensor.resolve_conj())
    return tensor if tensor.dtype in _ORDERED else tensor.double()


def extent_of(tensor: torch.Tensor) -> Extent:
    values = real_elements(tensor)
    if not values.is_contiguous():  # in the order of its storage it may be, and needs no copy
        values = values.permute(sorted(range(values.dim()), key=values.stride, reverse=True))
    low, high = (bound.item() for bound in torch.aminmax(values))
    is_inexact = tensor.is_floating_point() or tensor.is_complex()
    limit = ordinary_limit(tensor.dtype) if is_inexact else math.inf
    if -limit <= low <= high <= limit:
        return Extent(low, high, {})
    is_ordinary = values.abs() <= limit
    rest = values[~is_ordinary]
    marked: dict[Special, torch.Tensor] = {
        -math.inf: rest.isneginf(),
        math.inf: rest.isposinf(),
        math.nan: rest.isnan(),
        "min": rest.isfinite() & (rest < 0),
        "max": rest.isfinite() & (rest > 0),
    }
    shares = {special: int(marks.sum()) / values.numel() for special, marks in marked.items()}
    return Extent(
        low=values.where(is_ordinary, math.inf).min().item(),
        high=values.where(is_ordinary, -math.inf).max().item(),
        specials={special: share for special, share in shares.items() if share},
    )


def ordinary_limit(dtype: torch.dtype) -> float:
    return float(torch.finfo(dtype).max) / 2


def scores(tensors: Mapping[str, Sequence[torch.Tensor]]) -> Scores:
    """Takes each argument's tensors, and says how extreme the most extreme of them is."""
    found: Scores = {}
    for name, group in tensors.items():
        for tensor in filter(_can_be_read, group):
            for aspect, score in _scores(tensor):
                found[aspect, name] = max(score, found.get((aspect, name), 0))
    return found


def _can_be_read(tensor: torch.Tensor) -> bool:
    if tensor.is_cuda and torch.cuda.is_current_stream_capturing():
        return False
    return bool(tensor.numel()) and not tensor.is_meta and tensor.dtype != torch.bool


def _scores(tensor: torch.Tensor) -> Iterator[tuple[str, float]]:
    low, high, specials = extent_of(tensor)
    yield from ((f"{special} in", 1) for special in specials)
    if high > 0:
        yield "highest", high
    if low < 0:
        yield "lowest", -low
    if tensor.dtype in _ORDERED and not tensor.is_floating_point():
        return
    magnitude = max(high, -low)
    if magnitude > 0:
        yield "smallest", 1 / magnitude
    if low < high:
        yield "narrowest", magnitude / (high - low)
    elif low == high and tensor.numel() > 1:
        yield "constant", 1


class BestScores:
    """Holds the best scores so far among calls that are alike."""

    def __init__(self) -> None:
        self._best: Scores = {}

    def beaten_by(self, found: Scores) -> bool:
        """Says whether a call is clearly more extreme than all before it, in any aspect."""
        return any(self._beats(key, score) for key, score in found.items())

    def enter(self, found: Scores, is_usual: bool = False) -> list[str]:
        """Notes a call that is kept, and returns the roles that it takes over.

        The usual call is kept anyway, so it also takes those in which it is nearly the best.
        """
        roles = []
        for key, score in found.items():
            best = self._best.get(key, 0)
            if self._beats(key, score) or (is_usual and score * _margin(key[0], best) > best):
                roles.append(" ".join(key))
                self._best[key] = max(score, best)
        return roles

    def _beats(self, key: tuple[str, str], score: float) -> bool:
        return score > self._best.get(key, 0) * _margin(key[0], score)


def _margin(aspect: str, score: float) -> float:
    """Returns the factor that beats a score. It is small above 4, where kernels saturate."""
    if aspect in ("highest", "lowest"):
        return 1.02 if score > 4 else 2
    return 4 if aspect in ("smallest", "narrowest") else 1.1
