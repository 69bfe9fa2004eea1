"""Describes data that is like a tensor's own, but gives none of its elements away."""

from collections.abc import Container
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_EVEN
from pathlib import Path
from typing import Any

import numpy as np
import torch

from opconform.trace.capture.arguments import Described
from opconform.trace.capture.captured import HOLDS, kept_name
from opconform.trace.capture.extremes import extent_of, ordinary_limit, real_elements
from opconform.trace.capture.rounding import power_of_two, rounded

_FEW = 16  # below so many elements, a range and a mean would tell too much about each
_SAMPLE = 2**16  # elements from which the mean and the spread are taken
_PERIOD = 65_521  # a prime; a longer tensor repeats after it, which makes it quick to build
_UNSIGNED = {1: torch.uint8, 2: torch.int16}  # for the bits of dtypes that NumPy lacks


def summary(tensor: torch.Tensor, sizes: Container[int], masks_count: bool) -> Described:
    """Describes a tensor's data. A value among `sizes` is no secret, and is written exactly.

    With `masks_count`, the number of trues in a mask decides whether the call is valid.
    """
    if not tensor.numel() or tensor.is_meta:
        return {}
    if tensor.dtype == torch.bool:
        return _flags(real_elements(tensor.view(torch.uint8)), masks_count)
    if tensor.is_floating_point() or tensor.is_complex():
        return _floats(tensor)
    return _integers(real_elements(tensor).cpu().to(torch.int64).numpy(), sizes)


def kept(tensor: torch.Tensor, start: int, end: int, folder: Path) -> Described:
    """Puts the storage itself in a file that is named after its contents."""
    if not tensor.numel() or tensor.is_meta:
        return {}
    flat = tensor.detach().as_strided([end - start], [1], start).cpu().resolve_conj().resolve_neg()
    if flat.is_floating_point() and flat.itemsize < 4 and flat.dtype != torch.float16:
        flat = flat.view(_UNSIGNED[flat.itemsize])
    values = flat.numpy()
    path = folder / kept_name(values)
    if not path.exists():
        draft = path.with_name("unfinished.npy")  # a full disk must not leave half under its name
        np.save(draft, values)
        draft.rename(path)
    return {"file": f"{folder.name}/{path.name}"}


def _flags(flags: torch.Tensor, is_counted: bool) -> Described:
    trues = int(flags.count_nonzero())
    if flags.numel() < _FEW and not is_counted:
        return {}
    if trues in (0, flags.numel()):
        return {"data": bool(trues)}
    return {"trues": trues if is_counted else rounded(trues)}


def _floats(tensor: torch.Tensor) -> Described:
    values, limit = real_elements(tensor), ordinary_limit(tensor.dtype)
    low, high, specials = extent_of(tensor)
    count = values.numel() // 2 if tensor.is_complex() else values.numel()
    commonest = max(specials, key=specials.__getitem__, default=None)
    others = [special for special in specials if special is not commonest]
    if low > high:
        return {"data": commonest, HOLDS: others}
    marks = {} if commonest is None else _marks(commonest, specials[commonest], count)
    if low == high:
        return {"data": _magnitude(low, abs(low) > 1, limit), HOLDS: others} | marks
    bottom, top = _bounds(low, high, count < _FEW, limit)
    reaching = {"range": [bottom, top], HOLDS: [top, bottom, *others]} | marks
    sample = _sample(values)
    ordinary = sample[np.abs(sample) <= limit]
    if count < _FEW or not ordinary.size:
        return reaching
    if sample.ndim == 1 and np.all(np.diff(sample) > 0):
        return {"values": "spaced", "range": [bottom, top]} | marks
    if (low, high) == (0, 1) and np.all((ordinary == 0) | (ordinary == 1)):
        return {"data": [1, 1, 0], HOLDS: others} | marks
    mean = rounded(float(ordinary.mean()), ROUND_HALF_EVEN)
    normal = {
        "values": "normal",
        "mean": mean if bottom < mean < top else (bottom + top) / 2,
        "std": rounded(float(ordinary.std()), ROUND_HALF_EVEN),
    }
    return normal | reaching | ({"period": _PERIOD} if count > _PERIOD else {})


def _bounds(low: float, high: float, is_few: bool, limit: float) -> tuple[float, float]:
    """Returns a range of about that place and width, on the same side of 0, 1 and -1."""
    width, middle = high - low, low / 2 + high / 2
    if is_few and width > abs(middle) / 8:
        return _magnitude(low, low < 0, limit), _magnitude(high, high > 0, limit)
    bottom, top = rounded(low, ROUND_CEILING), rounded(high, ROUND_FLOOR)
    if not is_few and top - bottom > width / 2:
        return bottom, top
    # Rounding its ends would close it, so it is moved to a round place instead.
    anchor = power_of_two(middle) if is_few else rounded(middle, ROUND_HALF_EVEN)
    width = power_of_two(width) if is_few else rounded(width)
    below = 0 if anchor <= low else 1 if anchor >= high else 0.5
    return anchor - below * width, anchor + (1 - below) * width


def _magnitude(value: float, away_from_zero: bool, limit: float) -> float:
    return power_of_two(value, away_from_zero and abs(value) < limit / 2)


def _sample(tensor: torch.Tensor) -> Any:
    while tensor.numel() > _SAMPLE:
        dim = max(range(tensor.dim()), key=tensor.size)
        tensor = tensor[(slice(None),) * dim + (slice(None, None, 3),)]
    return tensor.detach().cpu().resolve_neg().double().numpy()


def _integers(values: Any, sizes: Container[int]) -> Described:
    """Describes integers by a narrower range, so indices stay valid, sorted and distinct."""

    def alone(value: int) -> int:
        return value if value in sizes else int(power_of_two(value))

    marks: Described = {}
    if (lowest := int(values.min())) == values.max():
        return {"data": alone(lowest)}
    if lowest < 0 <= values[values > lowest].min():
        # A lone negative number stands for "none", as -100 does among the targets of a loss.
        marks = _marks(alone(lowest), float(np.mean(values == lowest)), values.size)
    ordinary = values[values >= 0] if marks else values
    low, high = int(ordinary.min()), int(ordinary.max())
    in_order = values.ndim == 1 and bool(np.all(np.diff(values) >= 0))
    rows = np.sort(np.atleast_1d(values), -1)
    distinct = rows.shape[-1] > 1 and bool(np.all(np.diff(rows) > 0))
    if ordinary.size < _FEW or low == high:
        bottom, top = int(power_of_two(low, low > 0)), int(power_of_two(high, high < 0))
    else:
        bottom, top = int(rounded(low, ROUND_CEILING)), int(rounded(high, ROUND_FLOOR))
    if high in sizes or (high + 1 in sizes and values.size >= _FEW):
        top = high
    if distinct and top - bottom < rows.shape[-1] - 1:  # no room is left for them
        bottom = max(min(bottom, 0), top - rows.shape[-1] + 1)
        top = bottom + rows.shape[-1] - 1
    if bottom >= top:
        return {"data": top} | marks
    if not (in_order or distinct):
        return {"range": [bottom, top], HOLDS: [top, bottom]} | marks
    by_row = {"period": rows.shape[-1]} if values.size > rows.shape[-1] else {}
    return {"values": "spaced", "range": [bottom, top]} | by_row | marks


def _marks(value: object, share: float, count: int) -> Described:
    """Puts a value at an odd step, so that it is unlikely to fill a whole row or column."""
    step = max(3, int(rounded(round(1 / share)))) | 1
    return {"every": {step: value}} if step <= count else {"set": {-1: value}}
