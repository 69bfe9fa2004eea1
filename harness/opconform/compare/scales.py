"""The size at which the error of a gradient is measured."""

import numpy as np

from opconform.model import dtypes
from opconform.model.dtypes import Array
from opconform.model.outcome import TensorValue

_TYPICAL = 90  # the percentile that stands for a tensor, whatever a few special elements are
_OWN_ERRORS = 4  # times the reference's


def gradient_scale(
    expected: TensorValue, precise: TensorValue | None, magnitudes: TensorValue | None, ulps: float
) -> Array:
    """Terms cancel in a backward pass, so an element's own size says little.

    It is the largest of: the size of a cotangent, which is about 1; the typical element; the sum of
    the magnitudes of what was added up; and what makes room for the reference's own error.
    """
    values = expected.values()
    parts = [_finite(values)]
    if precise is not None and ulps:
        gap = float(dtypes.finfo(expected.dtype).eps) * ulps
        parts.append(_finite(values - precise.values()) * _OWN_ERRORS / gap)
    scale = np.max(parts, axis=0)
    scale = np.maximum(scale, max(1.0, np.percentile(scale, _TYPICAL, method="lower")))
    return np.asarray(np.maximum(scale, 0 if magnitudes is None else _finite(magnitudes.values())))


def _finite(values: Array) -> Array:
    return np.where(np.isfinite(values), np.abs(values), 0)
