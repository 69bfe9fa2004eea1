format: 1
op: layer_norm
signature:
  - layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1.0000000000000001e-05, bool cudnn_enable=True) -> Tensor
doc: "`(input - mean) / sqrt(variance + eps) * weight + bias`, over the last dims, with the biased variance."
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  scale: largest
  reason: Two sums in any order, and scale and shift may be folded. Half types work in float32.
unspecified:
  - {kind: signed_zero, reason: It depends on how scale and shift are folded.}
use:
  - set: normalisation_output
    let: {features: "$(shape(input)[1:])"}
    args: {normalized_shape: "$(shape(input)[1:])"}
  - set: crossed_normalisation
    let: {ranks: [1, 2, 3, 4, 5], feature_layouts: crossed, features: "$(shape[-dims:])", count: "$(prod(shape[-dims:]))"}
    matrix: {dims: [1, 2]}
    where: dims <= rank
    args: {normalized_shape: "$(shape[-dims:])"}
  - set: each_operand
    let: {names: [weight, bias], shapes: [[3, 4], [3, 4]], specials: [nan]}
    skip: {one_operand_is_subnormal: the other term would hide it}
    args: {input: {shape: [2, 3, 4]}, normalized_shape: [3, 4], weight: "$(tensors[0])", bias: "$(tensors[1])", eps: 1e-12}
  - {set: short_rows, rename: {self: input}, args: {normalized_shape: [3], eps: 0.5}}
scenarios:
  eps_unless_told:
    args: {input: {shape: [2, 9], range: [-0.01, 0.01]}, normalized_shape: [9]}
  empty_batch:
    args: {input: {shape: [0, 4]}, normalized_shape: [4], weight: {shape: [4]}, bias: {shape: [4]}}
