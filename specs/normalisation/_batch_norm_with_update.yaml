format: 1
op: _batch_norm_with_update
signature:
  - _batch_norm_with_update(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor)
doc: As native_batch_norm in training. The fourth result is cuDNN's workspace, and is empty on a CPU.
tolerance:
  ulps: {default: 32, float16: 2, bfloat16: 2}
  scale: "4"
  reason: The statistics are sums in any order, and the results here are of the size of 4.
unspecified:
  - {kind: stride, where: not is_dense(input) or 1 in shape(input), reason: torch guesses at a memory format.}
  - {kind: shape, result: 3, reason: &workspace Only cuDNN has a workspace.}
  - {kind: value, result: 3, reason: *workspace}
gradients: {of: [input, weight, bias], results: [0], reason: The statistics have none.}
search: {vary: [layouts], reason: A channel of nearly equal elements is ill conditioned.}
scenarios:
  training:
    pairwise: true
    matrix:
      dtype: [float32, float64]
      shape: [[19, 3], [4, 35, 5], [2, 3, 7, 9], [2, 17, 2, 3, 3]]
      layout: [contiguous, transposed, offset, channels_last]
      affine: [true, false]
      momentum: [0.1, 1]
      eps: [1e-5, 0.1]
    let: {vector: {shape: "$(shape[1:2])", dtype: $dtype, range: [0.5, 1.5]}}
    args:
      input: {shape: $shape, dtype: $dtype, layout: $layout}
      weight: $(vector if affine else null)
      bias: $(vector if affine else null)
      running_mean: $vector
      running_var: $vector
      momentum: $momentum
      eps: $eps
  nan_stays_in_its_channel:
    args: {input: {shape: [4, 3, 5], set: {7: nan}}, weight: null, bias: null, running_mean: {shape: [3]}, running_var: {shape: [3], values: positive}, momentum: 0.1, eps: 1e-5}
  bias_at_the_ends:
    doc: A channel of zeros gives its bias.
    args: {input: {data: 0, shape: [4, 2]}, weight: {shape: [2]}, bias: {data: [inf, 1e-38]}, running_mean: {shape: [2]}, running_var: {shape: [2], values: positive}, momentum: 0.1, eps: 1e-5}
  integers:
    args: {input: {shape: [4, 3], dtype: int64}, weight: null, bias: null, running_mean: {shape: [3]}, running_var: {shape: [3]}, momentum: 0.1, eps: 1e-5}
    raises: the input must be floating
  weight_or_bias_alone:
    matrix: {given: [weight, bias]}
    let: {vector: {shape: [3], range: [0.5, 1.5]}}
    args: {input: {shape: [4, 3, 5]}, weight: "$(vector if given == 'weight' else null)", bias: "$(vector if given == 'bias' else null)", running_mean: $vector, running_var: $vector, momentum: 0.1, eps: 1e-5}
  one_channel_or_pixel:
    doc: A momentum of 0 leaves the running statistics alone.
    matrix: {shape: [[9, 1, 3], [9, 3, 1]], momentum: [0, 0.3]}
    let: {vector: {shape: "$(shape[1:2])", range: [0.5, 1.5]}}
    args: {input: {shape: $shape}, weight: $vector, bias: $vector, running_mean: $vector, running_var: $vector, momentum: $momentum, eps: 1e-5}
