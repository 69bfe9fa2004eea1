format: 1
op: native_batch_norm
signature:    # torch's own does not say that the running statistics are written
  - native_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor(r!)? running_mean, Tensor(v!)? running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)
doc: As _native_batch_norm_legit, with running statistics that may be absent. It is what an eager device receives.
tolerance:
  - result: 1
    ulps: {default: 6, float16: 1, bfloat16: 1}
    scale: magnitudes
    reason: The order of the additions is free. Half types add in float32.
  - ulps: {default: 8, float16: 2, bfloat16: 2}
    scale: largest
    reason: Two sums in any order, and scale and shift may be folded. For half types torch rounds the statistics.
unspecified:
  - {kind: signed_zero, reason: It depends on how scale and shift are folded.}
  - {kind: dtype, result: 1, where: &half "dtype(input) in ['float16', 'bfloat16']", reason: &wider The statistics of half types are float32 on a GPU.}
  - {kind: dtype, result: 2, where: *half, reason: *wider}
  - {kind: shape, result: 1, where: not training, reason: &unused Outside training these are empty on a CPU but not on a GPU.}
  - {kind: shape, result: 2, where: not training, reason: *unused}
gradients:
  of: [input, weight, bias]
  results: [0]
  where: >-
    all([x is null or is_dense(x) for x in [weight, running_mean, running_var]])
    or not is_dense(input, [0] + range(2, rank(input)) + [1])
  reason: No gradient flows through the statistics. With the channels innermost, torch's CPU kernel ignores the strides of the weight and the statistics.
search:
  where: >-
    (training or running_mean is not null) and
    all([not shape(x) or shape(x) == shape(input)[1:2] for x in [weight, bias, running_mean, running_var]])
  reason: torch does not check their lengths, and reads past them.
use: [normalisation_batch]
scenarios:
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
  no_samples_outside_training:
    args: {input: {shape: [0, 2, 3]}, weight: null, bias: null, running_mean: {shape: [2]}, running_var: {shape: [2], values: positive}, training: false, momentum: 0.1, eps: 1e-5}
    unspecified: {kind: value, reason: "There is none, and asking for the gradient kills torch."}
