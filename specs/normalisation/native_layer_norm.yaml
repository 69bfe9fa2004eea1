format: 1
op: native_layer_norm
signature: native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias, float eps) -> (Tensor, Tensor, Tensor)
doc: >
  (input - mean) * rstd * weight + bias, where rstd is 1 / sqrt(variance + eps), and the mean and
  the biased variance are taken over the last dims, `normalized_shape`. Also returns mean and rstd,
  in which those dims have size 1.
tolerance:
  - result: 1
    ulps: {default: 6, float16: 1, bfloat16: 1}
    scale: magnitudes
    reason: The order of the additions is free. Half types add in float32.
  - ulps: {default: 8, float16: 1, bfloat16: 1}
    scale: largest
    reason: Two sums in any order, and scale and shift may be folded. Half types work in float32.
unspecified:
  - {kind: signed_zero, reason: It depends on how scale and shift are folded.}
  - kind: dtype
    result: 1
    where: &half dtype(input) in ['float16', 'bfloat16']
    reason: &wider The statistics of half types are float32 on a GPU.
  - {kind: dtype, result: 2, where: *half, reason: *wider}
laws:
  statistics_broadcast: >
    shape(out[1]) == shape(out[2]) == shape(input)[:-len(normalized_shape)] + [1] * len(normalized_shape)
gradients: {results: [0], reason: No gradient flows through the statistics.}
use:
  - set: normalisation
    let: {features: "$(shape(input)[1:])"}
    args: {normalized_shape: "$(shape(input)[1:])"}
    skip: {float32_parameters: Only the CPU kernel of torch takes them.}
  - set: crossed_normalisation
    let: {ranks: [1, 2, 3, 4, 5], feature_layouts: crossed, features: "$(shape[-dims:])", count: "$(prod(shape[-dims:]))"}
    matrix: {dims: [1, 2, 3]}
    where: dims <= rank
    args: {normalized_shape: "$(shape[-dims:])"}
  - set: large
    let: {sizes: [524291, 33]}
    rename: {self: input}
    args: {normalized_shape: [33], weight: null, bias: null, eps: 0.5}
  - set: each_operand
    let: {names: [weight, bias], shapes: [[3, 4], [3, 4]], specials: [nan]}
    skip: {one_operand_is_subnormal: the other term would hide it}
    args: {input: {shape: [2, 3, 4]}, normalized_shape: [3, 4], weight: "$(tensors[0])", bias: "$(tensors[1])", eps: 1e-12}
  - {set: short_rows, rename: {self: input}, args: {normalized_shape: [3], weight: null, bias: null, eps: 0.5}}
scenarios:
  example:
    args:
      input: {data: [[1, 3], [10, 10]]}
      normalized_shape: [2]
      weight: {data: [2, 4]}
      bias: {data: [10, 20]}
      eps: 3
    expect: {data: [[[9, 22], [10, 20]], [[2], [10]], [[0.5], [$(1 / sqrt(3))]]]}
  normalized_dims:
    matrix:
      shape: [[9], [5, 1], [4, 4], [3, 4, 5], [2, 1, 3, 2, 4], [259, 6], [0, 5], [2, 0, 5]]
      count: [1, 2, 3, 5]
      layout: [contiguous, transposed]
    where: count <= len(shape) and 0 not in shape[-count:] and prod(shape[-count:]) < 100
    args:
      input: {shape: $shape, layout: $layout}
      normalized_shape: $(shape[-count:])
      weight: {shape: $normalized_shape, layout: "$(layout if count > 1 else 'contiguous')"}
      bias: {shape: $normalized_shape}
      eps: 2
  large_mean_in_the_last_dim:
    doc: The usual call often has a kernel of its own, which takes the variance in one pass.
    matrix: {dtype: [float32, float64], length: [20, 131]}
    args:
      input: {shape: [3, $length], dtype: $dtype, range: [10000, 10004]}
      normalized_shape: [$length]
      weight: null
      bias: null
      eps: 1e-5
    tolerance:
      ulps: 8
      scale: amax(input)
      reason: The mean is rounded at the size of the input, and every deviation inherits that error.
  shape_is_not_the_last_dims:
    matrix: {normalized: [[], [3], [1], [12], [4, 3], [2, 3], [1, 2, 3, 4]]}
    args:
      input: {shape: [2, 3, 4]}
      normalized_shape: $normalized
      weight: null
      bias: null
      eps: 1e-5
    raises: normalized_shape must be one or more of the input's last dims
  parameters_do_not_fit:
    matrix: {shape: [[4], [12], [1, 4], [4, 3]], of: [weight, bias]}
    args:
      input: {shape: [2, 3, 4]}
      normalized_shape: [3, 4]
      weight: {shape: "$(shape if of == 'weight' else [3, 4])"}
      bias: {shape: "$(shape if of == 'bias' else [3, 4])"}
      eps: 1e-5
    raises: weight and bias must have the shape normalized_shape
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
  many_small_images:
    doc: Above some number of rows, the parameters' gradients are summed in two stages, and must keep their shape.
    args:
      input: {shape: [65539, 2, 2]}
      normalized_shape: [2, 2]
      weight: {shape: [2, 2]}
      bias: {shape: [2, 2]}
      eps: 0.5
