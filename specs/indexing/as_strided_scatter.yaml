format: 1
op: as_strided_scatter
signature:
  - as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor
doc: A copy of `self` in which `src` replaces the view that `as_strided` would give.
search: {vary: [dtypes, values], reason: The view must lie in `self` and must not overlap itself.}
gradients:
  of: [src]
  where: is_dense(self)
  reason: torch's gradient for `self` is wrong, and that for `src` ignores the strides of `self`.
use:
  - set: crossed
    let: {ranks: [1, 2, 3, 4, 5], sizes: [ones, inner_ones, square, ragged, tiled, many_rows], layouts: [contiguous, transposed, permuted, channels_last]}
    matrix: {src_layout: [contiguous, stepped, offset]}
    args: {size: "$([(n + 1) // 2 for n in shape])", stride: "$([2 * step for step in strides(self)])", src: {shape: $size, dtype: $dtype, layout: $src_layout}}
  - set: every_value
    let: {dtypes: [int64, float32, float64]}
    args: {src: {shape: [2, 3], dtype: $dtype, values: wide, layout: transposed}, size: [2, 3], stride: [1, 4], storage_offset: 37}
scenarios:
  example:
    args: {self: {data: 0, shape: [2, 3]}, src: {data: [1, 2]}, size: [2], stride: [4], storage_offset: 1}
    expect: {data: [[0, 1, 0], [0, 0, 2]], view_of: nothing}
  does_not_fit:
    matrix: {call: {source: [[3], 1], storage: [[2], 6]}}
    args: {self: {shape: [6]}, src: {shape: "$(call[0])"}, size: [2], stride: "$(call[1:])"}
    raises: src must have the shape of the view, which must lie in the storage
  one_element_or_none:
    matrix: {size: [[], [0]]}
    args: {self: {shape: [6]}, src: {shape: $size}, size: $size, stride: "$([1] * len(size))", storage_offset: 2}
  view_of_another_rank:
    sample: 12
    matrix:
      dtype: [half, float32]
      shape: [[24], [4, 6]]
      view: {rows: [[2, 3], [6, 1]], columns: [[3, 2], [1, 4]], image: [[2, 1, 2, 2], [12, 1, 4, 1]]}
      start: [0, 1, 5]
    args: {self: {shape: $shape, dtype: $dtype}, src: {shape: "$(view[0])", dtype: $dtype}, size: "$(view[0])", stride: "$(view[1])", storage_offset: $start}
