format: 1
op: fft_ifftshift
signature:
  - fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor
doc: The inverse of fft_fftshift, from which it differs at odd sizes.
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
    expect: [2, 3, 4, 0, 1]
