format: 1
op: native_group_norm_backward
signature: native_group_norm_backward(Tensor grad_out, Tensor input, Tensor mean, Tensor rstd, Tensor? weight, SymInt N, SymInt C, SymInt HxW, int group, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
doc: >
  The gradients of native_group_norm with respect to its input, weight and bias, as far as
  `output_mask` asks for them, from the `mean` and `rstd` that it returned. `grad_out` and `input`
  must be dense, and laid out alike. Only a CPU takes them channels-last.
tolerance:
  - result: 0
    ulps: {default: 8, float16: 1, bfloat16: 1}
    scale: amax(abs(where(isfinite(grad_out), grad_out, 0))) * amax(rstd) * 4
    reason: Three terms of this size cancel, and two of them are sums in any order.
  - ulps: {default: 8, float16: 1, bfloat16: 1}
    scale: sum(abs(reshape(grad_out, [N, C, HxW])), [0, 2])
    reason: The order of the additions is free. Half types add in float32.
unspecified:
  - {kind: signed_zero, reason: It depends on how the terms are grouped.}
  - kind: stride
    where: not is_dense(input)
    reason: torch keeps channels-last on a CPU but not on every device.
laws:
  only_what_is_asked: "[(result is not null) == asked for result, asked in zip(out, output_mask)]"
search:
  vary: [layouts]
  where: all([not shape(x) or is_dense(x) for x in [grad_out, input, weight, mean, rstd]])
  reason: The mean and rstd must be those of the input. The kernel takes each tensor to be dense.
use:
  - set: normalisation_backward
    matrix: {group: [1, 2, 6]}
    let:
      features: $(shape[1:2])
      statistics: $([shape[0], group])
      layouts: [offset]
    args: {N: "$(shape[0])", C: "$(shape[1])", HxW: "$(prod(shape[2:]))", group: $group}
  - &crossing
    set: crossed_normalisation_backward
    let: &sizes
      layouts: [contiguous, offset]
      features: $(shape[1:2])
      statistics: $([shape[0], 1 if groups == 'one' else shape[1]])
    matrix: {groups: [one, each]}
    args: {N: "$(shape[0])", C: "$(shape[1])", HxW: "$(int(prod(shape[2:])))", group: "$(shape(mean)[1])"}
  - <<: *crossing
    prefix: channels_last_
    requires: cpu
    let: {<<: *sizes, ranks: [4, 5], layouts: [channels_last]}
scenarios:
  example:
    args:
      grad_out: {data: [[8, 0]]}
      input: {data: [[1, 3]]}
      mean: {data: [[2]]}
      rstd: {data: [[0.5]]}
      weight: {data: [2, 4]}
      N: 1
      C: 2
      HxW: 1
      group: 1
      output_mask: [true, true, true]
    expect: {data: [[[3, -3]], [-4, 0], [8, 0]]}
  not_finite:
    doc: It spoils its own group of the input's gradient, and no other.
    matrix: {value: [nan, inf]}
    unspecified:
      - kind: value
        where: isinf(value) & ~isfinite(out[0])
        result: 0
        reason: &grouping Whether an infinity becomes NaN depends on how the terms are grouped.
      - {kind: value, where: "isinf(value) & ~isfinite(out[1])", result: 1, reason: *grouping}
    let: {batch: 3, gradient: {shape: [3, 4, 4], set: {9: $value}}, channels: 4}
    args: &call
      grad_out: $gradient
      input: {shape: [$batch, 4, 4], data: [3, -1, 2, 0, 1, 3, -1, 1]}
      mean: {shape: [$batch, 2], data: 1}
      rstd: {shape: [$batch, 2], data: 0.5}
      weight: {shape: [$channels]}
      N: $batch
      C: 4
      HxW: 4
      group: 2
      output_mask: [true, true, true]
  subnormal_gradient:
    let: {batch: 3, gradient: {shape: [3, 4, 4], range: [-1e-38, 1e-38]}, channels: 4}
    args: *call
  empty_batch:
    doc: The gradients of weight and bias are sums of nothing, and must still be written.
    let: {batch: 0, gradient: {shape: [0, 4, 4]}, channels: 4}
    args: *call
  shapes_do_not_fit:
    matrix: {sizes: {gradient: [5, 4], weight: [4, 2]}}
    let: {batch: 3, gradient: {shape: [3, 4, "$(sizes[0])"]}, channels: "$(sizes[1])"}
    args: *call
    raises: N, C and HxW must describe the gradient and the weight
  dtypes_differ:
    let: {batch: 3, gradient: {shape: [3, 4, 4], dtype: float64}, channels: 4}
    args: *call
    raises: the gradient must have the input's dtype
