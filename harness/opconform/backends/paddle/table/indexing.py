"""Maps the operators that read and write by index or by mask."""

from typing import Any

from opconform.backends.common.table import INDEX_KEY, Table, When

_F = "paddle.nn.functional"
_SCATTER = "dim, index, src=src, value=value, reduce=reduce"
_GRADIENT = "sparse=sparse, scale_grad_by_freq=scale_grad_by_freq"


def _all_given(indices: list[Any]) -> bool:
    return None not in indices


OPERATORS: Table = {
    "gather": "paddle.gather(self, dim, index, out=out)",
    "index_select": "paddle.index_select(self, index, axis=dim, out=out)",
    "index": (
        When("self[tuple(indices)]", indices=_all_given),
        f"self[{INDEX_KEY}]",
    ),
    "index_put": When(
        "paddle.index_put(self, indices, values, accumulate=accumulate)", indices=_all_given
    ),
    "index_put_": When(
        "self.index_put_(indices, values, accumulate=accumulate)", indices=_all_given
    ),
    "masked_scatter": "paddle.masked_scatter(self, mask, source)",
    "masked_scatter_": "self.masked_scatter_(mask, source)",
    "nonzero": "paddle.nonzero(self, out=out)",
    "scatter": f"paddle.scatter(self, {_SCATTER}, out=out)",
    "scatter_": f"self.scatter_({_SCATTER})",
    "scatter_add": "paddle.scatter_add(self, dim, index, src)",
    "scatter_add_": "self.scatter_add_(dim, index, src)",
    "scatter_reduce": (
        "paddle.scatter_reduce(self, dim, index, src, reduce, include_self=include_self)"
    ),
    "select_scatter": "paddle.select_scatter(self, src, dim, index)",
    # Paddle has no None for an open end.
    "slice_scatter": tuple(
        f"paddle.slice_scatter(self, src, [dim], [{start}], [{end}], [step])"
        for start in ("0", "start")
        for end in (2**31 - 1, "end")
    ),
    # ATen's -1 for "no padding index" would be the last row here.
    "embedding": (
        When(f"{_F}.embedding(indices, weight, {_GRADIENT})", padding_idx=-1),
        f"{_F}.embedding(indices, weight, padding_idx=padding_idx, {_GRADIENT})",
    ),
    "masked_fill": "paddle.masked_fill(self, mask, value)",
    "masked_fill_": "self.masked_fill_(mask, value)",
    "masked_select": "paddle.masked_select(self, mask)",
    "index_add": "paddle.index_add(self, index, dim, source, alpha=alpha)",
    "index_add_": "self.index_add_(index, dim, source, alpha=alpha)",
    "index_fill": "paddle.index_fill(self, index, dim, value)",
    "take": "paddle.take(self, index)",
    "bincount": "paddle.bincount(self, weights=weights, minlength=minlength)",
    "bucketize.Tensor": "paddle.bucketize(self, boundaries, out_int32=out_int32, right=right)",
    "searchsorted.Tensor": (
        "paddle.searchsorted(sorted_sequence, self, out_int32=out_int32, right=right, side=side, "
        "sorter=sorter)"
    ),
    "isin.Tensor_Tensor": "paddle.isin(elements, test_elements, invert=invert)",
    "repeat_interleave.self_int": "paddle.repeat_interleave(self, repeats, axis=dim)",
    "repeat_interleave.self_Tensor": "paddle.repeat_interleave(self, repeats, axis=dim)",
    "diagonal_scatter": "paddle.diagonal_scatter(self, src, offset=offset, axis1=dim1, axis2=dim2)",
    "unique_dim": When(
        "paddle.unique(self, return_inverse=True, return_counts=True, axis=dim)",
        return_inverse=True,
        return_counts=True,
    ),
    "embedding_renorm_": f"{_F}.embedding_renorm_(indices, self, max_norm, norm_type)",
    "argwhere": "paddle.argwhere(self)",
    "histc": "paddle.histogram(self, bins=bins, min=min, max=max)",
    "index_fill_": "self.index_fill_(index, dim, value)",
    "one_hot": f"{_F}.one_hot(self, num_classes=num_classes)",
    "take_along_dim": "paddle.take_along_dim(self, indices, dim)",
    # Paddle returns only the results that are asked for.
    "unique_consecutive": When(
        "paddle.unique_consecutive(self, True, True, axis=dim)",
        return_inverse=True,
        return_counts=True,
    ),
    "_unique": When("paddle.compat.unique(self, sorted, True)", return_inverse=True),
    "_unique2": When(
        "paddle.compat.unique(self, sorted, True, True)", return_inverse=True, return_counts=True
    ),
}
