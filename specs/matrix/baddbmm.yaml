format: 1
op: baddbmm
signature:
  - baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  - baddbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
  - baddbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
doc: "`beta * self + alpha * (batch1 @ batch2)`, for each matrix of a batch."
tolerance:
  ulps: {default: 6, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free. Half types add in float32, and may round the product first.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
use:
  - set: matrix
    let: {batch: [2]}
    rename: {self: batch1, mat2: batch2}
    args: {self: {data: [[[0]]], dtype: $(dtype(batch1))}}
  - set: crossed_matrix
    let: {batches: [[1], [3]]}
    rename: {self: batch1, mat2: batch2}
    matrix: {self_layout: crossed, beta: [1, 0, 2]}
    args: {self: {shape: "$(batch + size_class[::2])", dtype: $dtype, layout: $self_layout, values: small}, beta: $beta}
  - set: matrix_factors
    let: {sizes: [2, 3, 4]}
    args: {batch1: {shape: [2, 3, 5], dtype: $dtype, values: small}, batch2: {shape: [2, 5, 4], dtype: $dtype, values: small}}
  - {set: matrix_thin, let: {batch: [2], kept: [2]}, args: {batch1: $left, batch2: $right}}
  - {set: matrix_scaled_down, let: {batch: [2]}, args: {batch1: $left, batch2: $right}}
scenarios:
  nothing_to_add_up:
    doc: The product is zeros, so the result is beta * self, and at a beta of 0 zeros too.
    matrix: {beta: [0, -2]}
    args: {self: {shape: [3, 4], set: {0: nan}}, batch1: {shape: [2, 3, 0]}, batch2: {shape: [2, 0, 4]}, beta: $beta}
  masked_scores:
    doc: Attention adds a mask that holds minus infinity, which `alpha` must not touch.
    sample: 9
    matrix: {dtype: [half, float32], shape: [[4, 1, 4], [1, 4, 4], [4, 4, 4]], alpha: [0.125, -1]}
    args:
      self: {shape: $shape, dtype: $dtype, values: small, every: {3: -inf}}
      batch1: {shape: [4, 4, 8], dtype: $dtype, values: small}
      batch2: {shape: [4, 8, 4], dtype: $dtype, values: small, layout: transposed}
      alpha: $alpha
  addends_of_tiles:
    doc: The last step of a tiled kernel must follow each broadcast dim of `self`.
    matrix: {dtype: [float16, float32], batches: [1, 2], rows: [1, 32], columns: [1, 32]}
    args:
      self: {shape: [$batches, $rows, $columns], dtype: $dtype, range: [16, 64]}
      batch1: {shape: [2, 32, 64], dtype: $dtype, values: small}
      batch2: {shape: [2, 64, 32], dtype: $dtype, values: small, layout: transposed}
      beta: -2
      alpha: 0.125
