format: 1
op: lu_solve
signature:
  - lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor
doc: An older form of `linalg_lu_solve`, with the right side first.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
use:
  - {set: linalg_square, sample: 16, rename: {A: LU_data}, args: {LU_pivots: {data: "$([min(size, n + 1 + n * 7 % 3) for n in range(size)] if prod(batch) else [])", shape: "$(batch + [size])", dtype: int32}, self: {shape: "$(batch + [size, 5])", dtype: $dtype}}, skip: {large_batch: &usual linalg_lu_solve has it, several_panels: *usual, unit_strides: *usual}}
  - {set: linalg_brief, rename: {A: LU_data}, args: {LU_pivots: {data: "$(range(1, size + 1))", shape: "$(batch + [size])", dtype: int32}, self: {shape: "$(batch + [size, 2])", range: [0.25, 1]}}}
