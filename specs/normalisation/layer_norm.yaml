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
  dims_and_parameters:
    doc: A port that normalises the last dim alone, or looks for the first dim of that size, takes the wrong ones.
    pairwise: true
    matrix:
      dtype: [half, float32]
      split: {whole: [[], [1, 3, 4]], cube: [[3], [3, 3]], three: [[2], [2, 3, 2]], four: [[1], [2, 2, 2, 3]], last_is_one: [[3], [9, 1]], one_token: [[1, 1], [9]]}
      given: [neither, weight, bias, both]
    args:
      input: {shape: "$(split[0] + split[1])", dtype: $dtype}
      normalized_shape: $(split[1])
      weight: "$({'shape': split[1], 'dtype': dtype, 'values': 'nonzero'} if given in ['weight', 'both'] else null)"
      bias: "$({'shape': split[1], 'dtype': dtype} if given in ['bias', 'both'] else null)"
  eps_below_float16:
    doc: Rounded to float16 it is zero, and a row of padding becomes NaN.
    args: {input: {data: "$([[0] * 8, range(8)])", dtype: float16}, normalized_shape: [8], eps: 1e-12}
  offset_in_half_types:
    doc: A mean that is rounded to the input's dtype moves every deviation.
    matrix: {dtype: half, length: [24, 768]}
    args: {input: {shape: [3, $length], dtype: $dtype, range: [28, 36]}, normalized_shape: [$length]}
  one_large_feature:
    doc: Its square overflows float16, and a kernel may shift each row by its first element.
    matrix: {dtype: half, position: [0, -1]}
    args: {input: {shape: [2, 96], dtype: $dtype, set: "$({position: 6000})"}, normalized_shape: [96]}
  widths_of_real_models:
    doc: Fused kernels are built for each width, and for each parameter that may be missing.
    matrix: {width: [128, 192, 320, 384, 768, 1280, 2048, 2560, 3072, 5120], dtype: [half, float32]}
    let: {vector: {shape: [$width], dtype: $dtype}}
    args: {input: {shape: [1, 3, $width], dtype: $dtype}, normalized_shape: [$width], weight: $vector, bias: $vector, eps: 1e-6}
  wide_rows_with_one_parameter:
    doc: A kernel for wide rows may take both parameters or neither.
    matrix: {shape: [[3, 256], [2, 1, 2, 1031]], given: [weight, bias], dtype: [float16, float32]}
    let: {vector: {shape: "$(shape[-1:])", dtype: $dtype}}
    args: {input: {shape: $shape, dtype: $dtype}, normalized_shape: "$(shape[-1:])", weight: $(vector if given == 'weight' else null), bias: $(vector if given == 'bias' else null), eps: 1e-5}
  scales_of_wide_rows:
    doc: Small rows show a wrong eps, and the squares of large ones overflow float16.
    pairwise: true
    matrix: {dtype: [half, float32], size: [0.004, 900], width: [64, 1024], small: [1e-5, 1e-6, 1e-12]}
    args: {input: {shape: [2, $width], dtype: $dtype, range: [$(-size), $size]}, normalized_shape: [$width], weight: null, bias: null, eps: $small}
  many_normalized_dims:
    doc: A port that keeps the batch dim apart, or stops at three dims, takes too few.
    matrix: {rank: [4, 5], dims: [4, 5]}
    where: dims <= rank
    args: {input: {shape: "$([3] * rank)"}, normalized_shape: "$([3] * dims)", weight: {shape: $normalized_shape}, bias: null, eps: 1e-5}
