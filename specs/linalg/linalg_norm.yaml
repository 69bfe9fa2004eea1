format: 1
op: linalg_norm
signature:
  - linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  - linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
doc: A vector norm along one dim, or a matrix norm along two. With neither `ord` nor `dim`, the 2-norm of all elements.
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
  vectors:
    pairwise: true
    matrix: {ord: [null, 0, 1, 2, 3, -1, inf, -inf], dim: [[0], [-1]], keepdim: [false, true], dtype: [float32, float64, complex64]}
    args: {self: {shape: [3, 2, 19], dtype: $dtype}, ord: $ord, dim: $dim, keepdim: $keepdim}
  rank_decides:
    matrix: {ord: [null, 1, 2, inf], shape: [[7], [3, 4], [2, 3, 4]], keepdim: [false, true]}
    where: ord == null or len(shape) < 3
    args: {self: {shape: $shape}, ord: $ord, keepdim: $keepdim}
  one_number:
    args: {self: {shape: []}}
  rare_orders_without_dims:
    doc: The same order means another norm for a vector than for a matrix.
    matrix: {ord: [0, 0.5, -1, -2, -inf, fro, nuc], shape: [[7], [3, 4]]}
    where: ord not in (['fro', 'nuc'] if len(shape) == 1 else [0, 0.5])
    args: {self: {shape: $shape}, ord: $ord}
  squares_leave_float16:
    doc: Half types add in float32.
    sample: 8
    matrix: {dtype: half, size: [900, 0.0001], dim: [null, [0], [-1], [0, 1]], keepdim: [false, true]}
    args: {self: {shape: [5, 35], dtype: $dtype, range: [$(size / 2), $size]}, dim: $dim, keepdim: $keepdim}
    tolerance: {ulps: 1, reason: The sum is rounded once.}
  orders_in_half_types:
    doc: Each order has its own kernel, and those that need no singular values take half types.
    sample: 14
    matrix: {dtype: half, ord: [1, 2, 3, inf, -inf, fro], dim: [[1], [-1], [2, 0]]}
    where: ord not in ([2, 3] if len(dim) == 2 else ['fro'])
    args: {self: {shape: [3, 4, 19], dtype: $dtype}, ord: $ord, dim: $dim}
    tolerance: {ulps: 2, reason: A sum in float32 and a root.}
  dims_of_images:
    doc: The kept dims must stay in their places, for a vector norm and for a matrix norm.
    matrix: {order: [null, 1, 2, inf], dim: [[1], [2, 3], [3, 0]], keepdim: [false, true]}
    args: {self: {shape: [3, 3, 3, 3]}, ord: $order, dim: $dim, keepdim: $keepdim}
