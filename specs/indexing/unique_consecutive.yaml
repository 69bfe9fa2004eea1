format: 1
op: unique_consecutive
signature:
  - unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)
doc: Drops each element, or each slice along `dim`, that equals the one before it.
unspecified:
  - {kind: shape, result: 1, where: not return_inverse, reason: Some kernels give it anyway.}
  - {kind: shape, result: 2, where: not return_counts, reason: Some kernels give it anyway.}
  - {kind: stride, where: dim is not null, reason: torch moves the dim back by a view.}
  - {kind: signed_zero, reason: 0.0 and -0.0 are equal. Either may stand for their run.}
gradients: {of: [], reason: torch has none.}
use:
  - {set: crossed, let: {dtypes: [bool, real], values: small}, args: {return_inverse: true, return_counts: true}}
  - {set: every_value, let: {dtypes: real}, args: {return_inverse: true, return_counts: true}}
scenarios:
  example:
    args: {self: {data: [1, 1, 2, nan, nan, 1]}, return_inverse: true, return_counts: true}
    expect: {data: [[1, 2, nan, nan, 1], [0, 0, 1, 2, 3, 4], [2, 1, 1, 1, 1]]}
  slices:
    matrix: {dim: [0, -1]}
    args: {self: {data: [[1, 1, 2], [1, 1, 2], [1, 1, 3]], dtype: int64}, return_inverse: true, return_counts: true, dim: $dim}
  middle_dim:
    args: {self: {data: [1, 2, 1, 2, 3, 4], shape: [2, 3, 2], dtype: int64}, return_inverse: true, return_counts: true, dim: -2}
  dim_out_of_range:
    args: {self: {shape: [2, 3]}, dim: 2}
    raises: dim is out of range
  negative_zero_is_kept:
    args: {self: {data: [-0.0, 1]}}
  one_of_the_extras:
    matrix: {inverse: [false, true]}
    args: {self: {shape: [5, 7], dtype: int64, values: small}, return_inverse: $inverse, return_counts: $(not inverse)}
  one_extra_along_a_dim:
    matrix: {inverse: [false, true]}
    args: {self: {data: [[1, 1, -2, 1], [3, 3, 5, 3]], dtype: int64}, dim: -1, return_inverse: $inverse, return_counts: $(not inverse)}
    unspecified:
      - {kind: shape, result: 1, where: not inverse, reason: &unasked Some kernels give it anyway.}
      - {kind: shape, result: 2, where: inverse, reason: *unasked}
  runs_of_slices:
    sample: 4
    matrix: {dtype: [int8, float16, float32], layout: [contiguous, transposed, stepped], rows: [9, 1031]}
    args: {self: {data: [1, 2, 1, 2, 1, 3], shape: [$rows, 2], dtype: $dtype, layout: $layout}, return_inverse: true, return_counts: true, dim: 0}
  extras_along_any_dim:
    pairwise: true
    matrix: {dtype: [int64, float16], dim: [0, 1, -1], inverse: [false, true], counts: [false, true]}
    args: {self: {data: "$(tensor([1, 1, 3])[:, null, null] * tensor([2, 1, 1])[:, null] + tensor([0, 0, 5]))", dtype: $dtype}, dim: $dim, return_inverse: $inverse, return_counts: $counts}
  vector_with_a_dim:
    matrix: {dim: [0, -1]}
    args: {self: {data: [1, 1, 2, 1], dtype: int64}, return_inverse: true, return_counts: true, dim: $dim}
  each_choice_of_extras_in_bulk:
    doc: Each choice has a kernel of its own, in which runs cross from block to block.
    matrix: {dtype: [int64, float16, float32], extras: {neither: [false, false], inverse: [true, false], counts: [false, true]}}
    args: {self: {shape: [2307], dtype: $dtype, values: small}, return_inverse: "$(extras[0])", return_counts: "$(extras[1])"}
