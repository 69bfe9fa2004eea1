format: 1
op: batch_norm
signature:    # torch's own does not say that the running statistics are written
  - batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor(r!)? running_mean, Tensor(v!)? running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> Tensor
doc: Normalises each channel over the batch. In training the running statistics move towards the mean and the unbiased variance.
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: largest
  reason: Two sums in any order, and scale and shift may be folded. For half types torch rounds the statistics.
unspecified:
  - {kind: signed_zero, reason: It depends on how scale and shift are folded.}
gradients:
  of: [input, weight, bias]
  where: >-
    all([x is null or is_dense(x) for x in [weight, running_mean, running_var]])
    or not is_dense(input, [0] + range(2, rank(input)) + [1])
  reason: The running statistics have none. With the channels innermost, torch's CPU kernel ignores the strides of the weight and the statistics.
use:
  - {set: normalisation_batch, args: {cudnn_enabled: false}}
  - set: each_operand
    let: {names: [input, weight, bias, running_mean], shapes: [[2, 3, 5], [3], [3], [3]], specials: [nan], layouts: [offset]}
    skip: {one_operand_is_subnormal: the other terms would hide it}
    args:
      input: $(tensors[0])
      weight: $(tensors[1])
      bias: $(tensors[2])
      running_mean: $(tensors[3])
      running_var: {shape: [3], values: positive}
      training: false
      momentum: 0.1
      eps: 0.001
      cudnn_enabled: false
scenarios:
  empty_batch:
    doc: The running statistics stay as they are.
    matrix: {training: [true, false]}
    args:
      input: {shape: [0, 4, 3]}
      weight: {shape: [4]}
      bias: {shape: [4]}
      running_mean: {shape: [4]}
      running_var: {shape: [4], values: positive}
      training: $training
      momentum: 0.1
      eps: 1e-5
      cudnn_enabled: false
  infinity_outside_training:
    doc: The running statistics do not see it, so it stays in its place.
    args:
      input: {shape: [2, 3, 5], set: {7: inf}}
      weight: null
      bias: null
      running_mean: {shape: [3]}
      running_var: {shape: [3], values: positive}
      training: false
      momentum: 0.1
      eps: 0.001
      cudnn_enabled: false
