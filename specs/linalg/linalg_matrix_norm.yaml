format: 1
op: linalg_matrix_norm
signature:
  - linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2, -1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  - linalg_matrix_norm.str_ord(Tensor self, str ord="fro", int[] dim=[-2, -1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
doc: A norm of each matrix. By default it is the Frobenius norm.
tolerance:
  ulps: 64
  reason: A sum of positive terms in any order, and a root or a singular value.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search:
  vary: [layouts]
  where: 0 not in strides(self)[-2:]
  reason: >
    At the ends of the range, the result depends on the steps that are taken.
    An expanded matrix has singular values of zero, whose gradient is open.
use:
  - matrix_norm
  - set: brief_operands
    let:
      trials: [infinite_element, subnormal]
      shapes: {usual: [[2, 5, 7]], empty: [[0, 2, 3]], rank_5: [[2, 1, 3, 2, 3]], long: [[259, 2, 3]]}
    args: {self: "$(operands[0])", ord: 1, dim: [-2, -1]}
scenarios:
  example:
    args: {self: {data: [[1, -2], [2, 4]]}}
    expect: 5
