format: 1
op: linalg_householder_product
signature:
  - linalg_householder_product(Tensor input, Tensor tau) -> Tensor
doc: The first columns of the product of the reflections `I - tau * v @ v^H`, whose vectors lie below the diagonal of `input`.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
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
  - set: linalg_full_rank
    let: {shapes: [[1, 1], [4, 4], [5, 3], [7, 1], [35, 17]]}
    rename: {A: input}
    matrix: {fewer: [0, 1]}
    args: {tau: {shape: "$(batch + [max(1, min(sizes) - fewer)])", dtype: $dtype, range: [0.25, 0.75]}}
scenarios:
  example:
    args: {input: {data: [[-5], [0.5]]}, tau: {data: [1.6]}}
    expect: [[-0.6], [-0.8]]
  nan_factor:
    args: {input: {data: [[-5], [0.5]]}, tau: {data: [nan]}}
  more_columns_than_rows:
    args: {input: {shape: [2, 3]}, tau: {shape: [2]}}
    raises: the matrix needs at least as many rows as columns
  factors_at_the_ends:
    args: {input: {data: [[[1], [0.5]], [[1], [1e30]]]}, tau: {data: [[inf], [1e-38]]}}
    tolerance: {ulps: 4, reason: One product.}
