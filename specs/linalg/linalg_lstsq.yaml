format: 1
op: linalg_lstsq
signature:
  - linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)
doc: The X of least norm that minimises `|self @ X - b|`. The residuals, the rank and the singular values are empty unless the driver finds them.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients:
  results: [0]
  where: driver == 'gels'
  reason: It is defined where the rank is constant, which that driver takes for granted.
  tolerance:
    - ulps: 32
      own_errors: 4
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: A chain of matrix products spreads each error over all elements. torch's own shows how large they get.
use:
  - set: linalg_full_rank
    rename: {A: self}
    matrix: {count: [2, 5], other_layout: [contiguous, transposed]}
    args: {b: {shape: "$(batch + [sizes[0], count])", dtype: $dtype, layout: $other_layout}, driver: gels}
  - set: each_operand
    let: {names: [b], shapes: [[2, 3]], subnormal: [b]}
    skip: {one_operand_is_not_finite: LAPACK refuses it}
    args: {self: {data: [[0.5, 0.25], [0.25, 1]], dtype: $dtype}, b: "$(tensors[0])", driver: gels}
scenarios:
  low_rank:
    doc: A GPU has only the driver gels, which needs full rank.
    requires: cpu
    matrix: {driver: [gelsd, gelss]}
    args: {self: {data: [[4, 0], [0, 0.01], [3, 0]]}, b: {data: [[5], [1], [10]]}, rcond: 0.1, driver: $driver}
  drivers:
    doc: torch gives gelsy, its default, pivots that it has not set. That shows unless the columns are independent.
    requires: cpu
    pairwise: true
    matrix: {driver: [null, gelsy, gelsd, gelss], sizes: [[4, 2], [2, 4], [3, 3]], batch: [[], [2]], right_side: [[], [2]]}
    where: driver in ['gelsd', 'gelss'] or sizes[0] >= sizes[1]
    args:
      self: {data: "$(broadcast(4 * eye(4)[:sizes[0], :sizes[1]] + 0.5, batch + sizes))"}
      b: {shape: "$(batch + sizes[:1] + right_side)"}
      driver: $driver
  negligible_singular_values_are_dropped:
    requires: cpu
    args: {self: {data: [[1, 0], [0, 1e-9], [0, 0]]}, b: {data: [[2], [1], [3]]}, driver: gelsd}
  default_cutoff_grows_with_the_matrix:
    doc: It is the dtype's precision times the longer side. Only a law rules out the answer in double precision.
    requires: cpu
    matrix: {driver: [gelsd, gelss], dtype: [float32, float64]}
    args:
      self: {data: "$(eye(16) * tensor([1] * 15 + [4 * eps(dtype)]))", dtype: $dtype}
      b: {shape: [16, 1], data: 1, dtype: $dtype}
      driver: $driver
    laws: {last_direction_is_dropped: "abs(out[0][-1, 0]) < 1"}
