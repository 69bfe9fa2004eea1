"""A spec's keys for data that is like a tensor's own. Their numbers keep only two digits."""

import hashlib
import math
from collections.abc import Callable, Container
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_EVEN, Context
from pathlib import Path
from typing import Any

import numpy as np
import torch

from opconform.tracing.arguments import Described

_SAMPLE = 2**16  # elements of a float tensor that are looked at
_PERIOD = 65_521  # a prime; a larger tensor repeats after it, which makes it quick to build
_UNSIGNED = {1: torch.uint8, 2: torch.int16}  # for the bits of dtypes that NumPy lacks


def summary(tensor: torch.Tensor, sizes: Container[int]) -> Described:
    """`sizes` are the call's sizes and whole arguments, which give nothing away."""
    if not tensor.numel() or tensor.is_meta:
        return {}
    stored = tensor.as_strided(
        [size if step else 1 for size, step in zip(tensor.shape, tensor.stride(), strict=True)],
        tensor.stride(),
    )
    if tensor.dtype == torch.bool:
        return _flags(stored)
    if tensor.is_floating_point() or tensor.is_complex():
        found = _floats(_sample(stored), tensor.dtype)
    else:
        found = _integers(stored.cpu().to(torch.int64).numpy(), sizes)
    repeats = stored.numel() > _PERIOD and found.get("values") == "normal"
    return found | {"period": _PERIOD} if repeats else found


def kept(tensor: torch.Tensor, start: int, end: int, folder: Path) -> Described:
    """The storage itself, in a file that is named after its contents."""
    if not tensor.numel() or tensor.is_meta:
        return {}
    flat = tensor.detach().as_strided([end - start], [1], start).cpu().resolve_conj().resolve_neg()
    if flat.is_floating_point() and flat.itemsize < 4 and flat.dtype != torch.float16:
        flat = flat.view(_UNSIGNED[flat.itemsize])
    values = flat.numpy()
    path = folder / f"{hashlib.sha256(values.data).hexdigest()[:16]}_{values.dtype}.npy"
    if not path.exists():
        np.save(path, values)
    return {"file": f"{folder.name}/{path.name}"}


def _flags(tensor: torch.Tensor) -> Described:
    """How many are true decides the shapes of other arguments."""
    trues = int(tensor.sum())
    return {"data": bool(trues)} if trues in (0, tensor.numel()) else {"trues": trues}


def _sample(tensor: torch.Tensor) -> Any:
    while tensor.numel() > _SAMPLE:
        dim = max(range(tensor.dim()), key=tensor.size)
        tensor = tensor[(slice(None),) * dim + (slice(None, None, 3),)]
    tensor = tensor.detach().cpu().resolve_conj().resolve_neg()
    return (torch.view_as_real(tensor) if tensor.is_complex() else tensor).double().numpy()


def _floats(values: Any, dtype: torch.dtype) -> Described:
    limit = torch.finfo(dtype).max / 2
    tests: dict[object, Callable[[Any], Any]] = {
        -math.inf: np.isneginf,
        math.inf: np.isposinf,
        math.nan: np.isnan,
        "min": lambda x: np.isfinite(x) & (x < -limit),  # as masks hold it
        "max": lambda x: np.isfinite(x) & (x > limit),
    }
    shares = {special: float(test(values).mean()) for special, test in tests.items()}
    special = max(shares, key=shares.__getitem__)
    ordinary = values[np.abs(values) <= limit]
    if not ordinary.size:
        return {"data": special}
    marks = _marks(special, shares[special], values.size)
    low, high = _rounded(ordinary.min(), ROUND_CEILING), _rounded(ordinary.max(), ROUND_FLOOR)
    mean, std = _rounded(ordinary.mean()), _rounded(ordinary.std())
    if low >= high:
        return {"data": mean} | marks
    if values.ndim == 1 and values.size > 8 and np.all(np.diff(values) > 0):
        return {"values": "spaced", "range": [low, high]} | marks
    if np.all((ordinary == 0) | (ordinary == 1)):
        return {"data": [1, 1, 0][-ordinary.size :]} | marks
    return {"values": "normal", "mean": mean, "std": std, "range": [low, high]} | marks


def _integers(values: Any, sizes: Container[int]) -> Described:
    """The range only shrinks, so indices stay valid. What was in order or distinct stays so."""
    marks: Described = {}
    if (lowest := int(values.min())) < 0 <= values[values > lowest].min(initial=2**62):
        if lowest == values.max():
            return {"data": lowest if lowest in sizes else int(_rounded(lowest, ROUND_CEILING))}
        # A lone negative number stands for "none", as -100 does among the targets of a loss.
        marks = _marks(lowest, float(np.mean(values == lowest)), values.size)
    ordinary = values[values >= 0] if marks else values
    low, high = int(ordinary.min()), int(ordinary.max())
    in_order = values.ndim == 1 and bool(np.all(np.diff(values) >= 0))
    rows = np.sort(np.atleast_1d(values), -1)
    distinct = rows.shape[-1] > 1 and bool(np.all(np.diff(rows) > 0))
    top = high if high in sizes or high + 1 in sizes else int(_rounded(high, ROUND_FLOOR))
    bottom = int(_rounded(low, ROUND_CEILING))
    if distinct and top - bottom < rows.shape[-1] - 1:  # no room is left for them
        bottom = max(min(low, 0), top - rows.shape[-1] + 1)
        top = bottom + rows.shape[-1] - 1
    if bottom >= top:
        return {"data": top} | marks
    if not (in_order or distinct):
        return {"range": [bottom, top]} | marks
    by_row = {"period": rows.shape[-1]} if values.size > rows.shape[-1] else {}
    return {"values": "spaced", "range": [bottom, top]} | by_row | marks


def _marks(value: object, share: float, count: int) -> Described:
    """An odd step, so that neither a whole row nor a whole column is likely to be marked."""
    if not share:
        return {}
    step = max(3, round(1 / share)) | 1
    return {"every": {step: value}} if step <= count else {"set": {-1: value}}


def _rounded(value: float, rounding: str = ROUND_HALF_EVEN) -> float:
    return float(Context(prec=2, rounding=rounding).create_decimal(repr(float(value))))
