format: 1
op: _fake_quantize_learnable_per_channel_affine
signature:
  - _fake_quantize_learnable_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, float grad_factor=1.0) -> Tensor
doc: As fake_quantize_per_channel_affine, with a floating zero point that is rounded and clamped to the range first.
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
      shapes: {usual: [[2, 7]], empty: [[2, 0]], rank_5: [[2, 1, 3, 2, 3]], long: [[2, 131]]}
    args:
      self: "$(operands[0])"
      scale: {data: [$(4097 / 2 ** 14), 0.5]}
      zero_point: {data: [2, 3]}
      axis: 0
      quant_min: 0
      quant_max: 15
scenarios:
  zero_points:
    matrix: {zero: [0, 1.75, 3.25, -2, 20], low: [0, -8], axis: [0, 1]}
    args:
      self: {shape: [3, 3, 19]}
      scale: {data: [0.25, 0.5, 0.125]}
      zero_point: {data: [$zero, 2, 6.25]}
      axis: $axis
      quant_min: $low
      quant_max: $(low + 15)
  scales_do_not_fit:
    args: {self: {shape: [3, 2]}, scale: {data: [0.25, 0.5]}, zero_point: {data: [2, 3]}, axis: 0, quant_min: 0, quant_max: 15}
    raises: each channel needs a scale
  subnormal_scale:
    args:
      self: {data: "$([[n * 2.0 ** -127 for n in range(-3, 9)]])"}
      scale: {data: [$(2.0 ** -127)]}
      zero_point: {data: [2]}
      axis: 0
      quant_min: 0
      quant_max: 15
