format: 1
op: cross
signature:
  - cross(Tensor self, Tensor other, int? dim=None) -> Tensor
doc: The cross product along `dim`, which by default is the first dim of size 3.
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, subnormal, float32, float64, int64]
      shapes: {usual: [[3, 3]], empty: [[3, 0]], long: [[3, 89]]}
    args:
      self: "$(operands[0])"
      other: {data: "$([1, -2, 4] if dtype == 'int64' else [0.5, -0.25, 0.125])", shape: [3, 1], dtype: $dtype}
      dim: -2
scenarios:
  crossed:
    pairwise: true
    matrix:
      dtype: [int64, float32, complex64]
      layout: [contiguous, transposed, stepped]
      call:
        first_of_three: [[2, 3, 3], [2, 3, 3], null]
        last: [[3, 3], [3, 3], -1]
        broadcast: [[3, 5], [3, 1], 0]
    args:
      self: {shape: "$(call[0])", dtype: $dtype, layout: $layout, values: small}
      other: {shape: "$(call[1])", dtype: $dtype, values: small}
      dim: $(call[2])
  five_dims:
    args: {self: &operand {shape: [2, 1, 2, 3, 2], values: small}, other: *operand, dim: 3}
  not_three:
    args: {self: {shape: [4]}, other: {shape: [4]}, dim: 0}
    raises: the dim must have the size 3
  dims_of_three:
    doc: Without `dim`, NumPy takes the last dim and torch the first that has the size 3.
    sample: 12
    matrix:
      dtype: [half, float32]
      call: {square: [[3, 3], null], rows: [[4, 3], null], one_row: [[1, 3], null], inner: [[3, 3, 3], 1]}
    args: {self: &vectors {shape: "$(call[0])", dtype: $dtype, values: small}, other: *vectors, dim: "$(call[1])"}
