format: 1
op: matrix_power
signature:
  - matrix_power(Tensor self, int n) -> Tensor
doc: Another name for linalg_matrix_power, for which a port may have a kernel of its own.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use:
  - {set: linalg_square, sample: 12, rename: {A: self}, matrix: {power: [0, 1, 2, 5, -1, -2]}, args: {n: $power}, skip: {large_batch: &usual linalg_matrix_power has it, several_panels: *usual, unit_strides: *usual, integers: they have powers too}}
  - {set: linalg_brief, rename: {A: self}, args: {n: -1}}
scenarios:
  past_32_bits:
    args: {self: {data: [[1, $(2 ** 33)], [0, 1]], dtype: int64}, n: 3}
