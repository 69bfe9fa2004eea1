format: 1
op: fake_quantize_per_channel_affine
signature:
  - fake_quantize_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> Tensor
doc: As fake_quantize_per_tensor_affine, with a scale and a zero point for each position along `axis`.
tolerance: {ulps: 1, reason: The product with the scale may be taken in a wider type.}
unspecified:
  - {kind: signed_zero, reason: It depends on whether the zero point is taken off as an integer.}
  - {kind: value, result: 0, where: self > 1e18, reason: "torch converts the quotient to int64 before it clamps, and so saturates at the wrong end."}
gradients: {of: [self], reason: The scales are constants.}
search: {vary: [layouts], reason: "Near a tie, dividing by the scale and multiplying by its inverse differ."}
use:
  - set: quantise
    let: {ranks: [1, 2, 3, 4, 5]}
    rename: {input: self}
    args: {scale: {data: $step, shape: "$(shape[-1:])"}, zero_point: {data: $zero, shape: "$(shape[-1:])", dtype: int32}, axis: $(len(shape) - 1)}
  - {set: quantised_channels, let: {zero_dtype: int32}, rename: {input: self, scales: scale, zero_points: zero_point}}
