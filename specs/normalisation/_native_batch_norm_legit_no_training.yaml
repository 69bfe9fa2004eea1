format: 1
op: _native_batch_norm_legit_no_training
signature: _native_batch_norm_legit_no_training(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor)
doc: >
  (input - running_mean) / sqrt(running_var + eps) * weight + bias for each channel, dim 1.
  `momentum` has no effect, and the other two results carry nothing.
tolerance:
  ulps: {default: 6, float16: 1, bfloat16: 1}
  scale: largest
  reason: Scale and shift may be folded into two numbers a channel. Half types work in float32.
unspecified:
  - {kind: signed_zero, reason: It depends on how scale and shift are folded.}
  - {kind: shape, result: 1, reason: &unused "These are empty on a CPU, and per channel on a GPU."}
  - {kind: shape, result: 2, reason: *unused}
  - kind: dtype
    result: 1
    where: &half "dtype(input) in ['float16', 'bfloat16']"
    reason: *unused
  - {kind: dtype, result: 2, where: *half, reason: *unused}
laws:
  shaped_like_the_input: shape(out[0]) == shape(input)
search:
  where: >-
    all([not shape(x) or shape(x) == shape(input)[1:2] for x in [weight, bias, running_mean, running_var]])
  reason: torch does not check their lengths, and reads past them.
gradients:
  of: [input, weight, bias]
  results: [0]
  where: >-
    numel(input) and (all([x is null or is_dense(x) for x in [weight, running_mean, running_var]])
    or not is_dense(input, [0] + range(2, rank(input)) + [1]))
  reason: >-
    No gradient flows through the statistics. torch's CPU kernel crashes on an empty batch, and with
    the channels innermost it ignores the strides of the weight and the statistics.
use:
  - set: normalisation
    args:
      running_mean:
        shape: "$(shape(input)[1:2])"
        dtype: &dtype "$(dtype(input if weight is null else weight))"
      running_var: {shape: "$(shape(input)[1:2])", dtype: *dtype, values: positive}
      momentum: 0.1
    skip:
      eps: &given The statistics are given.
      no_variance: *given
      large_mean: *given
      large_squares: *given
      long: *given
      subnormals: *given
  - set: crossed_normalisation
    let: {count: 1}
    args:
      running_mean: {shape: "$(shape[1:2])", dtype: $dtype}
      running_var: {shape: "$(shape[1:2])", dtype: $dtype, values: positive}
      momentum: 0.1
scenarios:
  example:
    args:
      input: {data: [[1, 10], [5, 30]]}
      weight: {data: [4, -1]}
      bias: {data: [100, 0]}
      running_mean: {data: [3, 10]}
      running_var: {data: [3, 15]}
      momentum: 0.5
      eps: 1
    laws:
      worked_out: close(out[0], [[96, 0], [104, -5]], 1e-4)
  small_variance:
    doc: eps is added under the root, and is all that keeps a variance of zero finite.
    matrix: {dtype: floating, eps: [1e-5, 1e-3], variance: [0, 2e-5, 1e-3]}
    args:
      input: {shape: [2, 3, 4], dtype: $dtype}
      weight: null
      bias: null
      running_mean: {shape: [3], dtype: $dtype}
      running_var: {shape: [3], dtype: $dtype, data: $variance}
      momentum: 0.1
      eps: $eps
  sizes:
    doc: Unlike training, this needs no second element in a channel.
    matrix: {shape: [[1, 1], [1, 3], [1, 67, 1, 1], [259, 3], [1, 2, 4099], [0, 3, 2], [2, 3, 0]]}
    let: {layout: contiguous}
    args: &call
      input: {shape: $shape, values: positive}
      weight: {shape: "$(shape[1:2])", values: positive}
      bias: {shape: "$(shape[1:2])", values: positive}
      running_mean: {shape: "$(shape[1:2])", layout: $layout, range: [-4, 0]}
      running_var: {shape: "$(shape[1:2])", layout: $layout, values: positive}
      momentum: 1
      eps: 1e-5
  running_layouts:
    matrix: {layout: [stepped, offset, expanded]}
    let: {shape: [2, 3, 4]}
    args: *call
  channels_of_real_models:
    doc: The channels fill more than one block, in each layout.
    matrix: {shape: [[2, 64, 7, 7], [2, 1032, 2, 4], [1, 2048, 1, 1]], dtype: [half, float32], layout: [contiguous, channels_last]}
    let: {vector: {shape: "$(shape[1:2])", dtype: $dtype, range: [0.5, 2]}}
    args: {input: {shape: $shape, dtype: $dtype, layout: $layout}, weight: $vector, bias: $vector, running_mean: $vector, running_var: $vector, momentum: 0.1, eps: 0.001}
