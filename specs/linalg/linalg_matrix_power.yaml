format: 1
op: linalg_matrix_power
signature:
  - linalg_matrix_power(Tensor self, int n) -> Tensor
doc: Each matrix to the power `n`. A negative power is that of the inverse.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use:
  - {set: linalg_square, rename: {A: self}, matrix: {power: [0, 1, 2, 3, 5, -1, -2]}, args: {n: $power}, skip: {integers: they have powers too}}
  - {set: linalg_brief, rename: {A: self}, args: {n: -1}}
scenarios:
  integers:
    args: {self: {data: [[1, 1], [1, 0]], dtype: int64}, n: 10}
    expect: [[89, 55], [55, 34]]
  past_32_bits:
    args: {self: {data: [[1, $(2 ** 33)], [0, 1]], dtype: int64}, n: 3}
  bits_of_the_exponent:
    doc: Squaring takes another turn for each bit.
    matrix: {power: [-4, -3, 4, 6, 7, 8, 9, 16], batch: [[], [2]]}
    args: {self: {data: "$([1, 0.25, -0.125, 0.75, 0.5, 0.75, -0.5, 1][:4 * int(prod(batch))])", shape: "$(batch + [2, 2])"}, n: $power}
