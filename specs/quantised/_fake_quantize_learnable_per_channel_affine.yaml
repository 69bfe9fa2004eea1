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
