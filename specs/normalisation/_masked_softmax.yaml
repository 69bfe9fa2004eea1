format: 1
op: _masked_softmax
signature:
  - _masked_softmax(Tensor self, Tensor mask, int? dim=None, int? mask_type=None) -> Tensor
doc: A softmax in which the elements under `mask` take no share. Masks of type 0 and 1 are those of attention and of padding.
tolerance:
  ulps: {default: 16, float16: 1, bfloat16: 1}
  reason: exp magnifies the rounding of its argument; then come a sum and a division. Half types work in float32.
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "A slice that is wholly masked has no answer."}
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, stepped, offset]
      shapes: {usual: [[5, 7]], empty: [[0, 2, 3]], zero_dim: [[]], rank_5: [[2, 1, 3, 2, 3]]}
    args:
      self: "$(operands[0])"
      mask: {data: false, shape: "$(sizes[0])", dtype: bool}
      dim: "$(-2 if sizes[0] else 0)"
      mask_type: 2
scenarios:
  masks:
    sample: 12
    matrix: {dtype: [bfloat16, float32, float64], mask_type: [0, 1, 2], length: [4, 35]}
    args:
      self: {shape: [2, 2, $length, $length], dtype: $dtype, range: [-2, 2]}
      mask: {data: [false, true, false], shape: "$([[length, length], [2, length], shape(self)][mask_type])", dtype: bool}
      dim: 3
      mask_type: $mask_type
  masked_scores_are_not_read:
    args: {self: {data: [[[[1, 9000, 2], [-inf, -9000, 0]]]]}, mask: {data: [false, true, false], shape: [1, 1, 2, 3], dtype: bool}, dim: 3, mask_type: 2}
  floating_mask:
    args: {self: {shape: [2, 3]}, mask: {shape: [2, 3]}, dim: 1, mask_type: 2}
    raises: the mask must be of bools
  along_any_dim:
    doc: The fused kernel is written for the last dim.
    matrix: {dtype: [half, float32], dim: [0, 1, 2]}
    args: {self: {shape: [4, 4, 4], dtype: $dtype, range: [-2, 2]}, mask: {data: [false, true, false], shape: [4, 4, 4], dtype: bool}, dim: $dim, mask_type: 2}
