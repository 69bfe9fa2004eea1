"""Maps the operators that read and write elements by index. NumPy writes only in place."""

import math
from typing import Any

from opconform.backends.common.table import INDEX_KEY, Table, When, WhenTogether


def has_whole_lanes(self: Any, dim: int, index: Any) -> bool:
    """Says whether the index spans the other dims. Else torch takes a part; NumPy broadcasts."""
    rank = len(self.shape)
    if len(index.shape) != rank or not -rank <= dim < rank:
        return True  # the same mistake in both
    return all(self.shape[d] == index.shape[d] for d in range(rank) if d != dim % rank)


def scatters_whole_lanes(self: Any, dim: int, index: Any, src: Any) -> bool:
    return has_whole_lanes(self, dim, index) and src.shape == index.shape


def _is_whole_mask(self: Any, mask: Any) -> bool:
    """Says whether indexing takes the mask for one, element by element, as torch always does."""
    return bool(mask.dtype == "bool" and mask.shape == self.shape)


def has_a_value_for_each(index: Any, source: Any) -> bool:
    """Says whether there are as many values as indices, since `np.put` would repeat them."""
    return math.prod(index.shape) == math.prod(source.shape)


def _is_vector(index: Any) -> bool:
    """Says whether the index is a vector, since `np.take` would accept any shape."""
    return len(index.shape) == 1


# NumPy's writing functions return None, where torch's return `self`.
OPERATORS: Table = {
    "gather.default": WhenTogether("np.take_along_axis(self, index, axis=dim)", has_whole_lanes),
    "index.Tensor": f"self[{INDEX_KEY}]",
    "index_put_.default": When(f"np.add.at(self, {INDEX_KEY}, values) or self", accumulate=True),
    "index_select.default": WhenTogether("np.take(self, index, axis=dim)", _is_vector),
    "index_select.out": WhenTogether("np.take(self, index, axis=dim, out=out)", _is_vector),
    "masked_scatter_.default": "np.place(self, mask, source) or self",
    "nonzero.default": "np.argwhere(self)",
    "scatter_.src": WhenTogether(
        "np.put_along_axis(self, index, src, axis=dim) or self", scatters_whole_lanes
    ),
    "scatter_.value": WhenTogether(
        "np.put_along_axis(self, index, value, axis=dim) or self", has_whole_lanes
    ),
    "bincount": "np.bincount(self, weights=weights, minlength=minlength)",
    "bucketize": "np.searchsorted(boundaries, self, side='right' if right else 'left')",
    "isin.Tensor_Tensor": "np.isin(elements, test_elements, invert=invert)",
    "isin.Tensor_Scalar": "np.isin(elements, test_element, invert=invert)",
    "isin.Scalar_Tensor": "np.isin(element, test_elements, invert=invert)",
    "repeat_interleave.self_int": "np.repeat(self, repeats, axis=dim)",
    "repeat_interleave.self_Tensor": "np.repeat(self, repeats, axis=dim)",
    "take.default": "np.take(self, index)",
    "take_along_dim": (
        When("np.take_along_axis(self, indices, axis=dim)", dim=lambda dim: dim is not None)
    ),
    "histogram": "np.histogram(self, bins, range=range, weights=weight, density=density)",
    "unique_dim": When(
        "np.unique(self, return_inverse=True, return_counts=True, axis=dim)",
        return_inverse=True,
        return_counts=True,
    ),
    "argwhere": "np.argwhere(self)",
    "histogramdd": WhenTogether(
        "np.histogramdd(self, bins, weights=weight, density=density)",
        lambda self: len(self.shape) == 2,
    ),
    "searchsorted": WhenTogether(
        "np.searchsorted(sorted_sequence, self, side or ('right' if right else 'left'), sorter)",
        # NumPy has one argument for the side, so it cannot refuse two that disagree.
        lambda sorted_sequence, side, right: _is_vector(sorted_sequence) and not (side and right),
    ),
    "masked_select": WhenTogether("self[mask]", _is_whole_mask),
    "masked_fill_": "np.copyto(self, value, casting='unsafe', where=mask) or self",
    "put_": WhenTogether("np.put(self, index, source) or self", has_a_value_for_each),
    "fill_diagonal_": "np.fill_diagonal(self, fill_value, wrap=wrap) or self",
    "_unique": When(
        "np.unique(self, return_inverse=True)", return_inverse=True, sorted=lambda _: True
    ),
    "_unique2": When(
        "np.unique(self, return_inverse=True, return_counts=True)",
        return_inverse=True,
        return_counts=True,
        sorted=lambda _: True,
    ),
}
