format: 1
op: _fake_quantize_learnable_per_tensor_affine
signature:
  - _fake_quantize_learnable_per_tensor_affine(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max, float grad_factor=1.0) -> Tensor
doc: As fake_quantize_per_tensor_affine, with a floating zero point that is rounded and clamped to the range first.
tolerance:
  ulps: 1
  reason: The product with the scale may be taken in a wider type.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
gradients: {of: [self], reason: torch's estimates for the scale and the zero point are no derivatives.}
use:
  - set: brief_operands
    let:
      trials: [float32, stepped, offset]
      shapes: {usual: [[5, 7]], empty: [[0, 3]], zero_dim: [[]], rank_5: [[2, 1, 3, 2, 3]], long: [[259]]}
    args: {self: "$(operands[0])", scale: {data: [$(4097 / 2 ** 14)]}, zero_point: {data: [2]}, quant_min: 0, quant_max: 15}
scenarios:
  zero_points:
    matrix: {zero: [0, 1.75, 3.25, -2, 20], low: [0, -8], shape: [[5], [3, 23]]}
    args:
      self: {shape: $shape}
      scale: {data: [0.25]}
      zero_point: {data: [$zero]}
      quant_min: $low
      quant_max: $(low + 15)
  empty_range:
    args: {self: {shape: [3]}, scale: {data: [0.25]}, zero_point: {data: [2]}, quant_min: 15, quant_max: 0}
    raises: quant_min cannot lie above quant_max
  subnormal_scale:
    args:
      self: {data: "$([[n * 2.0 ** -127 for n in range(-3, 9)]])"}
      scale: {data: [$(2.0 ** -127)]}
      zero_point: {data: [2]}
      quant_min: 0
      quant_max: 15
