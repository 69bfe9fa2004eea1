format: 1
op: linalg_svdvals
signature:
  - linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor
doc: The singular values of each matrix, in falling order.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search:
  vary: [layouts]
  where: 0 not in strides(A)[-2:]
  reason: >
    A matrix that is drawn at random may be ill conditioned.
    An expanded matrix has singular values of zero, whose gradient is open.
gradients:
  where: len(unique(A)) > 1
  reason: Equal singular values share their gradient in any way.
  tolerance:
    - ulps: 32
      own_errors: 16
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: The gradient is made of singular vectors, whose error grows as two values get closer. torch's own shows how far.
use:
  - linalg_rectangular
  - {set: linalg_extremes, skip: {nan_stays_in_its_matrix: torch refuses it on a CPU only, single_entries: torch refuses NaN on a CPU only}}
  - linalg_pivoting
  - linalg_refuses_nan
  - linalg_tall
scenarios:
  small_values_keep_their_digits:
    doc: The eigenvalues of A^T A lose the second.
    args: {A: {data: [[1, 1], [0.0001220703125, 0], [0, 0.0001220703125]]}}
    expect: [1.4142135676414513, 0.0001220703125]
  many_matrices:
    args: {A: {shape: [131, 2, 3], values: normal}}
