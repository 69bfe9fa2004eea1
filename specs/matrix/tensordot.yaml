format: 1
op: tensordot
signature:
  - tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor
doc: Sums the products over the paired dims. The other dims of `self` come first.
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, subnormal, float32, float64, int64]
      shapes: {usual: [[5, 7], [7, 3]], rank_5: [[2, 1, 3, 2, 3], [3, 2]], long: [[17, 3], [3, 19]]}
    args: {self: "$(operands[0])", other: "$(operands[1])", dims_self: [-1], dims_other: [0]}
scenarios:
  crossed:
    pairwise: true
    matrix:
      dtype: [int64, bfloat16, float32, complex64]
      layout: [contiguous, transposed, stepped]
      call:
        matrices: [[3, 19], [19, 4], [1], [0]]
        crosswise: [[3, 3, 2], [3, 3, 5], [1, 0], [0, 1]]
        negative: [[2, 3, 4], [4, 5, 3], [-1, -2], [0, -1]]
        outer: [[2, 3], [4], [], []]
        whole: [[3, 3], [3, 3], [0, 1], [1, 0]]
        empty: [[2, 0], [0, 3], [1], [0]]
    args:
      self: {shape: "$(call[0])", dtype: $dtype, layout: $layout, values: small}
      other: {shape: "$(call[1])", dtype: $dtype, values: small}
      dims_self: $(call[2])
      dims_other: $(call[3])
  one_number:
    args: {self: {shape: []}, other: {shape: [3]}, dims_self: [], dims_other: []}
  do_not_fit:
    args: {self: {shape: [2, 3]}, other: {shape: [4, 2]}, dims_self: [1], dims_other: [0]}
    raises: the sizes that are summed over must be equal
  pairs_of_equal_dims:
    doc: A port that sorts either list of dims pairs the wrong ones, and they still fit.
    sample: 16
    matrix: {left: [[0, 1], [1, 2], [2, 0], [2, 1]], right: [[0, 1], [1, 0], [2, 1], [0, 2]], dtype: [float16, float32]}
    args: {self: &cube {shape: [3, 3, 3], dtype: $dtype, values: small}, other: *cube, dims_self: $left, dims_other: $right}
  summed_dim_is_broadcast:
    matrix: {terms: [[1, 1], [1, 3], [3, 1]]}
    args: {self: {shape: "$([2, terms[0]])", values: small}, other: {shape: "$([terms[1], 4])", values: small}, dims_self: [1], dims_other: [0]}
  three_pairs_of_dims:
    doc: A port that permutes by the inverse order is right for two dims, and wrong for three.
    matrix: {left: [[0, 1, 2], [1, 2, 3], [3, 0, 2]], right: [[0, 1, 2], [1, 2, 0], [3, 1, 2]]}
    args: {self: &four {shape: [3, 3, 3, 3], values: small}, other: *four, dims_self: $left, dims_other: $right}
  free_dims_of_one:
    doc: They stay, though the result is a single number.
    matrix: {left: [[], [1], [1, 1]], right: [[], [1]]}
    args: {self: {shape: "$(left + [2, 3])", values: small}, other: {shape: "$([2, 3] + right)", values: small}, dims_self: [-2, -1], dims_other: [0, 1]}
