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
scenarios:
  example:
    args: {self: {data: [0, 1, 2, 3, 4]}}
    expect: [3, 4, 0, 1, 2]
