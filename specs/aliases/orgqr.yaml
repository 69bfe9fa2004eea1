format: 1
op: orgqr
signature:
  - orgqr(Tensor self, Tensor input2) -> Tensor
doc: Another name for linalg_householder_product, for which a port may have a kernel of its own.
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
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element]
      shapes: {usual: [[1], [1, 1]], empty: [[0, 2], [0, 3, 2]], rank_5: [[2, 1, 3, 2], [2, 1, 3, 3, 2]]}
      domain: [0.25, 0.5]
    args: {self: "$(operands[1])", input2: "$(operands[0])"}
scenarios:
  reflectors:
    sample: 10
    matrix: {sizes: [[3, 3, 3], [5, 3, 2], [17, 9, 9]], batch: [[], [2]], dtype: [float32, float64, complex64], layout: [contiguous, transposed, stepped]}
    args:
      self: {shape: "$(batch + sizes[:2])", dtype: $dtype, layout: $layout, range: [-0.3, 0.3]}
      input2: {shape: "$(batch + sizes[2:])", dtype: $dtype, range: [0.25, 1]}
  too_wide:
    args: {self: {shape: [2, 3]}, input2: {shape: [2]}}
    raises: the matrix cannot have more columns than rows
