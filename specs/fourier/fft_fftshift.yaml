format: 1
op: fft_fftshift
signature:
  - fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor
doc: Rolls each of `dim` by half its size, rounded down.
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
use:
  - set: crossed
    let: {dtypes: [int64, float32, complex64], ranks: [1, 2, 3, 4], sizes: [inner_ones, square, ragged, tiled]}
    matrix: {dim: [null, [0], [-1], [-1, 0]]}
    where: rank > 1 or dim != [-1, 0]
    args: {dim: $dim}
  - set: brief_operands
    let:
      trials: [int64, special_float32, special_float64]
      shapes: {usual: [[5, 14]], empty: [[3, 0]], rank_5: [[2, 1, 3, 2, 3]]}
    args: {self: "$(operands[0])"}
scenarios:
  example:
    args: {self: {data: [0, 1, 2, 3, 4]}}
    expect: [3, 4, 0, 1, 2]
  no_such_dim:
    args: {self: {shape: [2, 3]}, dim: [2]}
    raises: dim must be one of the dims
