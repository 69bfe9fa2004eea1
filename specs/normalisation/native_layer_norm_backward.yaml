format: 1
op: native_layer_norm_backward
signature: native_layer_norm_backward(Tensor grad_out, Tensor input, SymInt[] normalized_shape, Tensor mean, Tensor rstd, Tensor? weight, Tensor? bias, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
doc: >
  The gradients of native_layer_norm with respect to its input, weight and bias, as far as
  `output_mask` asks for them, from the `mean` and `rstd` that it returned. For half types those
  are float32 on a GPU, which the CPU's kernel refuses, so half types are tried on a CPU alone.
tolerance:
  - result: 0
    ulps: {default: 8, float16: 1, bfloat16: 1}
    scale: amax(abs(where(isfinite(grad_out), grad_out, 0))) * amax(rstd) * 4
    reason: Three terms of this size cancel, and two of them are sums in any order.
  - ulps: {default: 8, float16: 3, bfloat16: 3}
    scale: >-
      sum(abs(reshape(grad_out, [-1] + normalized_shape)), 0)
      * (max(1, numel(mean) / 32) if dtype(input) == 'float64' else 1)
    reason: >-
      The order of the additions is free, and torch rounds each of them in half types too. In double
      precision no better answer shows torch's own error, which grows with the rows.
unspecified:
  - {kind: signed_zero, reason: It depends on how the terms are grouped.}
laws:
  only_what_is_asked: "[(result is not null) == asked for result, asked in zip(out, output_mask)]"
search:
  vary: [layouts]
  reason: The mean and rstd must be those of the input.
tracing:
  reason: A kernel may work them out anew from the input.
  args:
    mean: {data: "$(mean(input, range(-len(normalized_shape), 0)))"}
    rstd: {data: "$(1 / sqrt(1e-6 + mean((input - mean) ** 2, range(-len(normalized_shape), 0))))"}
use:
  - &plain
    set: normalisation_backward
    where: dtype in ['float32', 'float64']
    matrix: {count: [1, 2]}
    let:
      features: $(shape[-count:])
      statistics: $(shape[:-count] + [1] * count)
    args:
      normalized_shape: $(shape[-count:])
      bias: "$({'shape': normalized_shape, 'dtype': dtype} if weighted else null)"
  - <<: *plain
    prefix: half_
    requires: cpu
    where: dtype in ['float16', 'bfloat16']
    skip: {shapes: &single it has float32 alone, masks: *single, layouts: *single}
  - &crossing
    set: crossed_normalisation_backward
    let: &sizes
      dtypes: [float32, float64]
      ranks: [1, 2, 3, 4, 5]
      gradient_layouts: [contiguous, transposed, stepped, offset, expanded]
      features: $(shape[-dims:])
      statistics: $(shape[:-dims] + [1] * dims)
    matrix: {dims: [1, 2]}
    where: dims <= rank
    args: {normalized_shape: "$(shape[-dims:])", bias: {shape: "$(shape[-dims:])", dtype: $dtype}}
  - {<<: *crossing, prefix: half_, requires: cpu, let: {<<: *sizes, dtypes: half}}
scenarios:
  example:
    args:
      grad_out: {data: [[8, 0]]}
      input: {data: [[1, 3]]}
      normalized_shape: [2]
      mean: {data: [[2]]}
      rstd: {data: [[0.5]]}
      weight: {data: [2, 4]}
      bias: {data: [nan, nan]}
      output_mask: [true, true, true]
    expect: {data: [[[3, -3]], [-4, 0], [8, 0]]}
  operand_layouts:
    doc: The gradient of a sum arrives expanded.
    matrix: {layout: [transposed, stepped, offset, expanded], of: [grad_out, weight]}
    let:
      gradient: {shape: [3, 2, 4], layout: $(layout if of == 'grad_out' else 'contiguous')}
      scaling: {shape: [2, 4], layout: $(layout if of == 'weight' else 'contiguous')}
      normalized: [2, 4]
    args: &call
      grad_out: $gradient
      input: {shape: [3, 2, 4], data: [3, -1, 2, 0, 1, 3, -1, 1]}
      normalized_shape: $normalized
      mean: {shape: [3, 1, 1], data: 1}
      rstd: {shape: [3, 1, 1], data: 0.5}
      weight: $scaling
      bias: {shape: [2, 4]}
      output_mask: [true, true, true]
  subnormal_gradient:
    let:
      gradient: {shape: [3, 2, 4], range: [-1e-38, 1e-38]}
      scaling: {shape: [2, 4]}
      normalized: [2, 4]
    args: *call
  not_finite:
    doc: It spoils its own row of the input's gradient, and no other.
    matrix: {value: [nan, inf]}
    unspecified:
      - kind: value
        where: isinf(value) & ~isfinite(out[0])
        result: 0
        reason: &grouping Whether an infinity becomes NaN depends on how the terms are grouped.
      - {kind: value, where: "isinf(value) & ~isfinite(out[1])", result: 1, reason: *grouping}
    let:
      gradient: {shape: [3, 2, 4], set: {9: $value}}
      scaling: {shape: [2, 4]}
      normalized: [2, 4]
    args: *call
  empty_batch:
    doc: The gradients of weight and bias are sums of nothing, and must still be written.
    args:
      grad_out: {shape: [0, 3]}
      input: {shape: [0, 3]}
      normalized_shape: [3]
      mean: {shape: [0, 1]}
      rstd: {shape: [0, 1]}
      weight: {shape: [3]}
      bias: {shape: [3]}
      output_mask: [true, true, true]
  shapes_do_not_fit:
    matrix: {shapes: {normalized_shape: [[4, 2], [2, 4]], weight: [[2, 4], [8]]}}
    let:
      gradient: {shape: [3, 2, 4]}
      normalized: "$(shapes[0])"
      scaling: {shape: "$(shapes[1])"}
    args: *call
    raises: normalized_shape must be the input's last dims, and the shape of weight
  weight_or_bias_alone:
    doc: A layer without a bias still has a gradient for its weight, and the other way round.
    matrix: {given: [weight, bias], count: [1, 2, 3]}
    let: {features: "$([3, 2, 4][-count:])", statistics: "$([2, 3, 2, 4][:-count] + [1] * count)"}
    args:
      grad_out: {shape: [2, 3, 2, 4]}
      input: {shape: [2, 3, 2, 4], data: [3, -1, -1, 3, -1, 3, -1, 3, 3, 3, -1, -1]}
      normalized_shape: $features
      mean: {shape: $statistics, data: 1}
      rstd: {shape: $statistics, data: 0.25}
      weight: "$({'shape': features} if given == 'weight' else null)"
      bias: "$({'shape': features} if given == 'bias' else null)"
      output_mask: [true, $(given == 'weight'), $(given == 'bias')]
