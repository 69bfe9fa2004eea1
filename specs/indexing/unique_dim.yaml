format: 1
op: unique_dim
signature:
  - unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
doc: The distinct slices along `dim` in lexicographic order, where each slice of `self` went, and how often each occurs.
unspecified:
  - {kind: stride, reason: It follows from how the slices are gathered.}
gradients: {of: [], reason: torch defines none.}
search: {vary: [ranks, sizes, layouts], reason: NaN and signed zeros have no defined order.}
use:
  - set: crossed
    let: {dtypes: [bool, real], ranks: [1, 2, 3, 4, 5], sizes: [ones, inner_ones, square, ragged, many_rows], values: small}
    matrix: {dim: [0, -2, -1]}
    where: rank >= -dim
    args: {dim: $dim, return_inverse: true, return_counts: true}
scenarios:
  example:
    args: {self: {data: [[1, 3], [1, 2], [1, 3]]}, dim: 0, return_inverse: true, return_counts: true}
    expect: {data: [[[1, 2], [1, 3]], [1, 0, 1], [1, 2]]}
  neighbours_stay_apart:
    matrix: {pair: {infinity: [float32, inf, max], subnormal: [float32, subnormal, 0], past_32_bits: [int64, 4294967297, 1], double: [float64, 1.0000000001, 1]}}
    args: {self: {data: "$(pair[1:])", shape: [1, 1, 2], dtype: "$(pair[0])"}, dim: 2, return_inverse: true, return_counts: true}
  dim_out_of_range:
    args: {self: {shape: [2, 3]}, dim: 2}
    raises: dim is out of range
  lone_values_are_kept:
    matrix: {data: {nan: [[nan]], negative_zero: [[-0.0]], none: []}}
    args: {self: {data: $data}, dim: 0, return_inverse: true, return_counts: true}
  extras_that_are_not_asked_for:
    doc: A CPU gives them anyway.
    args: {self: {data: [[1, 3], [-1, 2], [1, 3]]}, dim: 0}
    unspecified:
      - {kind: shape, result: 1, reason: &anyway Some kernels give it anyway.}
      - {kind: shape, result: 2, reason: *anyway}
  one_extra_along_a_dim:
    matrix: {inverse: [false, true]}
    args: {self: {data: [[1, 1, -2, 1], [3, 3, 5, 3]], dtype: int64}, dim: -1, return_inverse: $inverse, return_counts: $(not inverse)}
    unspecified:
      - {kind: shape, result: 1, where: not inverse, reason: &unasked Some kernels give it anyway.}
      - {kind: shape, result: 2, where: inverse, reason: *unasked}
  extras_along_any_dim:
    pairwise: true
    matrix: {dtype: [int64, float16], dim: [0, 1, -1], inverse: [false, true], counts: [false, true]}
    args: {self: {data: "$(tensor([3, 1, 3])[:, null, null] * tensor([2, 1, 1])[:, null] + tensor([5, 0, 5]))", dtype: $dtype}, dim: $dim, return_inverse: $inverse, return_counts: $counts}
    unspecified:
      - {kind: shape, result: 1, where: not inverse, reason: *unasked}
      - {kind: shape, result: 2, where: not counts, reason: *unasked}
