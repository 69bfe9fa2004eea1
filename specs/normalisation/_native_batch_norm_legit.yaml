format: 1
op: _native_batch_norm_legit
signature:
  - _native_batch_norm_legit(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)
  - _native_batch_norm_legit.no_stats(Tensor input, Tensor? weight, Tensor? bias, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)
  - _native_batch_norm_legit.out(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, bool training, float momentum, float eps, *, Tensor(d!) out, Tensor(e!) save_mean, Tensor(f!) save_invstd) -> (Tensor(d!), Tensor(e!), Tensor(f!))
  - _native_batch_norm_legit.no_stats_out(Tensor input, Tensor? weight, Tensor? bias, bool training, float momentum, float eps, *, Tensor(a!) out, Tensor(b!) save_mean, Tensor(c!) save_invstd) -> (Tensor(a!), Tensor(b!), Tensor(c!))
doc: >
  (input - mean) * invstd * weight + bias for each channel, dim 1, where invstd is
  1 / sqrt(variance + eps). In training these are the batch's mean and biased variance, and mean and
  invstd are returned too; the running statistics move by `momentum` towards the mean and the
  unbiased variance. Otherwise the running statistics are used, and left alone.
tolerance:
  - result: 0
    ulps: {default: 8, float16: 2, bfloat16: 2}
    scale: largest
    reason: >
      Two sums in any order, and scale and shift may be folded. For half types torch rounds the
      statistics before it uses them.
  - result: 1
    ulps: {default: 6, float16: 1, bfloat16: 1}
    scale: magnitudes
    reason: The order of the additions is free. Half types add in float32.
  - ulps: {default: 8, float16: 2, bfloat16: 2}
    scale: largest
    reason: For invstd and the running statistics, a sum in any order and a few more operations.
unspecified:
  - {kind: signed_zero, reason: It depends on how scale and shift are folded.}
  - kind: dtype
    result: 1
    where: &half dtype(input) in ['float16', 'bfloat16']
    reason: &wider The statistics of half types are float32 on a GPU.
  - {kind: dtype, result: 2, where: *half, reason: *wider}
  - kind: shape
    result: 1
    where: not training
    reason: &unused Outside training these are empty on a CPU, and per channel on a GPU.
  - {kind: shape, result: 2, where: not training, reason: *unused}
laws:
  statistics_per_channel: not training or shape(out[1]) == shape(out[2]) == shape(input)[1:2]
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
      training: true
      momentum: 0.1
  - set: normalisation
    prefix: no_stats_
    args: {training: true, momentum: 0.1}
  - set: crossed_normalisation
    matrix: {training: [true, false]}
    where: prod(shape) > shape[1]    # one element has no unbiased variance
    args:
      running_mean: {shape: "$(shape[1:2])", dtype: $dtype}
      running_var: {shape: "$(shape[1:2])", dtype: $dtype, values: positive}
      momentum: 0.1
      training: $training
scenarios:
  example:
    doc: The running statistics become 1 and 3, halfway to the mean and the unbiased variance, 2.
    args:
      input: {data: [[1], [3]]}
      weight: {data: [4]}
      bias: {data: [10]}
      running_mean: {data: [0]}
      running_var: {data: [4]}
      training: true
      momentum: 0.5
      eps: 3
    expect: {data: [[[8], [12]], [2], [0.5]]}
  momentum:
    doc: It is the weight of the new value. Few elements tell the unbiased variance from the biased.
    matrix:
      dtype: floating
      training: [true, false]
      momentum: [0, 0.3, 1]
      shape: [[2, 5], [2, 5, 1, 3]]
    let: {layout: contiguous}
    args: &running
      input: {shape: $shape, dtype: $dtype}
      weight: {shape: [5], dtype: $dtype}
      bias: {shape: [5], dtype: $dtype}
      running_mean: {shape: [5], dtype: $dtype, layout: $layout}
      running_var: {shape: [5], dtype: $dtype, layout: $layout, values: positive}
      training: $training
      momentum: $momentum
      eps: 0.5
  empty_outside_training:
    matrix: {shape: [[0, 5], [2, 5, 0]]}
    let: {dtype: float32, layout: contiguous, training: false, momentum: 0.3}
    args: *running
  running_layouts:
    matrix: {layout: [stepped, offset], training: [true, false]}
    let: {dtype: float32, shape: [3, 5, 4], momentum: 0.3}
    args: *running
  out:
    matrix: {layout: [contiguous, offset]}
    args:
      input: {shape: [3, 4, 5]}
      weight: {shape: [4]}
      bias: {shape: [4]}
      running_mean: {shape: [4]}
      running_var: {shape: [4], values: positive}
      training: true
      momentum: 0.3
      eps: 0.01
      out: {shape: [3, 4, 5], layout: $layout, data: nan}
      save_mean: {shape: [4], layout: $layout, data: nan}
      save_invstd: {shape: [4], layout: $layout, data: nan}
  no_stats_out:
    matrix: {layout: [contiguous, offset]}
    args:
      input: {shape: [3, 4, 5]}
      weight: {shape: [4]}
      bias: {shape: [4]}
      training: true
      momentum: 0.3
      eps: 0.01
      out: {shape: [3, 4, 5], layout: $layout, data: nan}
      save_mean: {shape: [4], layout: $layout, data: nan}
      save_invstd: {shape: [4], layout: $layout, data: nan}
  nothing_to_train_on:
    matrix: {shape: [[0, 3], [2, 3, 0]]}
    args:
      input: {shape: $shape}
      weight: null
      bias: null
      training: true
      momentum: 0.1
      eps: 1e-5
    raises: the statistics need at least one element
  no_channel_dim:
    args: {input: {shape: [3]}, weight: null, bias: null, training: true, momentum: 0.1, eps: 1e-5}
    raises: the input needs a batch and a channel dim
