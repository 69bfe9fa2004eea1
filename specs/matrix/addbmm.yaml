format: 1
op: addbmm
signature:
  - addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  - addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
doc: "`beta * self + alpha * sum(batch1 @ batch2)`, summed over the batch."
tolerance:
  ulps: {default: 6, float16: 3, bfloat16: 3}
  scale: magnitudes
  reason: The order of the additions and FMA are free. torch rounds half types after each matrix.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
use:
  - set: crossed_matrix
    let: {batches: [[1], [3]]}
    rename: {self: batch1, mat2: batch2}
    matrix: {self_layout: crossed, beta: [1, 0, 2]}
    args: {self: {shape: "$(size_class[::2])", dtype: $dtype, layout: $self_layout, values: small}, beta: $beta}
  - set: matrix_factors
    args: {batch1: {shape: [2, 3, 5], dtype: $dtype, values: small}, batch2: {shape: [2, 5, 4], dtype: $dtype, values: small}}
  - set: linear_operand
    let: {sizes: [2, 3, 5], wide: [int32, int64, float32, float64]}
    rename: {self: batch1}
    args: {self: {data: 0, dtype: $dtype}, batch2: {shape: [2, 5, 4], dtype: $dtype, values: small}}
  - {set: matrix_thin, let: {batch: [2]}, args: {batch1: $left, batch2: $right}}
  - {set: matrix_sparse, let: {batch: [2]}, args: {self: {data: 0, dtype: $dtype}, batch1: $sparse, batch2: $dense}}
  - {set: matrix_scaled_down, let: {batch: [2]}, args: {batch1: $left, batch2: $right}}
scenarios:
  nothing_to_add_up:
    doc: The product is zeros, so the result is beta * self, and at a beta of 0 zeros too.
    matrix: {beta: [0, -2]}
    args: {self: {shape: [3, 4], set: {0: nan}}, batch1: {shape: [2, 3, 0]}, batch2: {shape: [2, 0, 4]}, beta: $beta}
  no_matrices:
    args: {self: {shape: [3, 4]}, batch1: {shape: [0, 3, 5]}, batch2: {shape: [0, 5, 4]}, beta: 3}
  many_batches_with_factors:
    doc: A port that loops over the batch applies `beta` each time.
    matrix: {dtype: [half, float32]}
    args: {self: {shape: [3, 4], dtype: $dtype, range: [16, 64]}, batch1: {shape: [35, 3, 2], dtype: $dtype, values: small}, batch2: {shape: [35, 2, 4], dtype: $dtype, values: small}, beta: -2, alpha: 0.5}
