format: 1
op: instance_norm
signature:    # torch's own does not say that the running statistics are written
  - instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor(r!)? running_mean, Tensor(v!)? running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) -> Tensor
doc: Normalises each channel of each sample on its own. weight and bias are per channel.
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: largest
  reason: Two sums in any order, and scale and shift may be folded. For half types torch rounds the statistics.
unspecified:
  - {kind: signed_zero, reason: It depends on how scale and shift are folded.}
search: {vary: [sizes, layouts], reason: torch does not check the lengths of the statistics.}
gradients:
  of: [input, weight, bias]
  where: len(input) != 1 or rank(input) < 4
  reason: >-
    The running statistics have none. For a batch of one image, torch's CPU kernel misreads a
    channels-last cotangent.
  tolerance:
    - ulps: 4
      own_errors: 4
      where: dtype(input) in ['float16', 'bfloat16'] and dtype(out[-1]) == dtype(input)
      reason: The weight's gradient is a sum of terms that cancel, each of which may be rounded to a half type.
use:
  - set: crossed_normalisation
    let: {ranks: [3, 4, 5], count: "$(prod(shape[2:]))"}
    args: {running_mean: null, running_var: null, use_input_stats: true, momentum: 0.1, cudnn_enabled: false}
  - set: each_operand
    let: {names: [input, weight, bias, running_mean], shapes: [[2, 3, 5], [3], [3], [3]], specials: [nan], layouts: [offset]}
    skip: {one_operand_is_subnormal: the other terms would hide it}
    args:
      input: $(tensors[0])
      weight: $(tensors[1])
      bias: $(tensors[2])
      running_mean: $(tensors[3])
      running_var: {shape: [3], values: positive}
      use_input_stats: false
      momentum: 0.1
      eps: 0.001
      cudnn_enabled: false
scenarios:
  running_statistics:
    doc: They move towards the mean over the samples.
    matrix: {own: [true, false], dtype: [float32, float64]}
    args:
      input: {shape: [3, 4, 5], dtype: $dtype}
      weight: null
      bias: null
      running_mean: {shape: [4], dtype: $dtype}
      running_var: {shape: [4], dtype: $dtype, values: positive}
      use_input_stats: $own
      momentum: 0.3
      eps: 0.01
      cudnn_enabled: false
  nan_in_one_instance:
    args: {input: {shape: [2, 3, 5], set: {7: nan}}, weight: null, bias: null, running_mean: null, running_var: null, use_input_stats: true, momentum: 0.1, eps: 0.01, cudnn_enabled: false}
  no_statistics:
    args: {input: {shape: [2, 3, 5]}, weight: null, bias: null, running_mean: null, running_var: null, use_input_stats: false, momentum: 0.1, eps: 0.01, cudnn_enabled: false}
    raises: without its own statistics it needs the running ones
  infinity_outside_training:
    doc: The running statistics do not see it, so it stays in its place.
    args:
      input: {shape: [2, 3, 5], set: {7: inf}}
      weight: null
      bias: null
      running_mean: {shape: [3]}
      running_var: {shape: [3], values: positive}
      use_input_stats: false
      momentum: 0.1
      eps: 0.001
      cudnn_enabled: false
  subnormal_input:
    args:
      input: {shape: [2, 3, 5], range: [$(-tiny('float32')), $(tiny('float32'))]}
      weight: null
      bias: null
      running_mean: {data: 0, shape: [3]}
      running_var: {data: 0, shape: [3]}
      use_input_stats: false
      momentum: 0.1
      eps: 1e-6
      cudnn_enabled: false
  no_samples:
    args: {input: {shape: [0, 2, 3]}, weight: null, bias: null, running_mean: null, running_var: null, use_input_stats: true, momentum: 0.1, eps: 1e-5, cudnn_enabled: false}
  hard_statistics:
    doc: One instance is constant, one has a large mean, and one has squares that are too large for float16.
    matrix: {dtype: [float16, float32]}
    args:
      input: {data: "$([tensor([[0], [1], [300]]) * tensor([1, -2, 0, 3, -1, 2, 0, -3]) + tensor([[2], [1024], [0]])])", dtype: $dtype}
      weight: {shape: [3], dtype: $dtype, values: positive}
      bias: null
      running_mean: null
      running_var: null
      use_input_stats: true
      momentum: 0.1
      eps: 0.001
      cudnn_enabled: false
    tolerance: {ulps: {default: 8, float16: 2}, scale: "1024 if dtype == 'float32' else 4", reason: The mean may be scaled before it is taken off.}
  bias_alone_with_running_statistics:
    args: {input: {shape: [3, 4, 2, 5]}, weight: null, bias: {shape: [4]}, running_mean: {shape: [4]}, running_var: {shape: [4], values: positive}, use_input_stats: true, momentum: 0.3, eps: 0.01, cudnn_enabled: false}
  float32_parameters:
    doc: Mixed precision keeps them in float32, and the output in the input's dtype.
    matrix: {dtype: half}
    args:
      input: {shape: [2, 4, 9], dtype: $dtype}
      weight: {shape: [4]}
      bias: {shape: [4]}
      running_mean: null
      running_var: null
      use_input_stats: true
      momentum: 0.1
      eps: 1e-5
      cudnn_enabled: false
  modes_and_parameters:
    doc: Ports fold the batch into the channels, and must repeat the parameters and average the statistics to match.
    pairwise: true
    matrix:
      dtype: [half, float32]
      shape: [[1, 3, 9], [3, 1, 9], [3, 3, 3, 3], [2, 3, 2, 1, 5]]
      mode: [tracked, untracked, evaluation]
      given: [neither, weight, bias, both]
      momentum: [0, 0.3, 1]
    let: {vector: {shape: "$(shape[1:2])", dtype: $dtype, range: [0.5, 2]}}
    args:
      input: {shape: $shape, dtype: $dtype, range: [-2, 4]}
      weight: $(vector if given in ['weight', 'both'] else null)
      bias: $(vector if given in ['bias', 'both'] else null)
      running_mean: $(null if mode == 'untracked' else vector)
      running_var: $(null if mode == 'untracked' else vector)
      use_input_stats: $(mode != 'evaluation')
      momentum: $momentum
      eps: 0.001
      cudnn_enabled: false
  one_sample_with_running_statistics:
    doc: A port that takes it for batch normalisation must still update or use them.
    matrix: {rank: [3, 4, 5], own: [false, true], affine: [false, true]}
    let: {vector: {shape: [3], range: [0.5, 2]}}
    args:
      input: {shape: "$([1, 3, 5, 3, 2][:rank])"}
      weight: $(vector if affine else null)
      bias: $(vector if affine else null)
      running_mean: $vector
      running_var: $vector
      use_input_stats: $own
      momentum: 0.3
      eps: 0.001
      cudnn_enabled: false
  large_images:
    doc: An image is split among blocks, and its sum of squares overflows float16.
    matrix: {dtype: [half, float32]}
    let: {vector: {shape: [2], dtype: $dtype, range: [0.5, 2]}}
    args: {input: {shape: [1, 2, 128, 128], dtype: $dtype}, weight: $vector, bias: $vector, running_mean: null, running_var: null, use_input_stats: true, momentum: 0.1, eps: 1e-5, cudnn_enabled: false}
