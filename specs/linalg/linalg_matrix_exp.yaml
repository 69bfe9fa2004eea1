format: 1
op: linalg_matrix_exp
signature:
  - linalg_matrix_exp(Tensor self) -> Tensor
doc: The matrix exponential of each matrix.
tolerance:
  ulps: 256
  scale: largest
  reason: Each algorithm rounds its own way. Norms here reach 9, and each squaring doubles the error.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients:
  tolerance:
    - ulps: 32
      own_errors: 4
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: A chain of matrix products spreads each error over all elements. torch's own shows how large they get.
use:
  - {set: linalg_square, rename: {A: self}, let: {layouts: [contiguous, transposed, stepped, padded, offset]}}    # torch fails on a batch that is not row-major
  - {set: linalg_extremes, rename: {A: self}, skip: {scaled_far_from_one: the exponential is out of range}}
  - {set: linalg_pivoting, rename: {A: self}, where: size < 100}
scenarios:
  example:
    args: {self: {data: [[0, 3], [0, 0]]}}
    expect: [[1, 3], [0, 1]]
  norms:
    doc: The degree of the approximation and the number of squarings follow each matrix's own norm.
    matrix: {dtype: [float32, float64], count: [1, 8]}
    let: {norms: "$(reshape([20, 0, 0.0001, 0.01, 0.2, 0.9, 2.5, 7][:count], [-1, 1, 1]))"}
    args: {self: {data: "$(tensor([[0, 0.5, -0.25], [-0.5, -0.0625, 0.5], [0.25, -0.5, 0]]) * norms)", dtype: $dtype}}
  infinite_entry:
    args: {self: {data: [[0, inf], [0, 0]]}}
    unspecified: {kind: value, reason: How far it spreads depends on the algorithm.}
    laws: {not_finite: "any(~isfinite(out))"}
  stiff_triangle:
    doc: The exponential of one eigenvalue vanishes, and that of their difference overflows.
    args: {self: {data: [[-2000, 1000], [0, 0]], dtype: float64}}
    expect: [[0, 0.5], [0, 1]]
    tolerance: {ulps: 8192, scale: largest, reason: Each of a dozen squarings doubles the error.}
