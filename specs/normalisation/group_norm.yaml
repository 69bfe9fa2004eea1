format: 1
op: group_norm
signature:
  - group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1.0000000000000001e-05, bool cudnn_enabled=True) -> Tensor
doc: Normalises each sample's `num_groups` runs of neighbouring channels. weight and bias are per channel.
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  scale: largest
  reason: Two sums in any order, and scale and shift may be folded. Half types work in float32.
unspecified:
  - {kind: signed_zero, reason: It depends on how scale and shift are folded.}
  - {kind: stride, where: not is_dense(input), reason: torch keeps channels-last on a CPU but not on every device.}
gradients:
  tolerance:
    - ulps: 1024
      where: dtype(input) == 'float32' and numel(input) > 0 and amax(input) == amin(input)
      reason: With no variance the weight's gradient is the difference of two equal sums, of some hundreds.
  where: "'input' in of or strides(input) == contiguous_strides(shape(input))"
  reason: A frozen input that is channels-last kills torch's backward pass.
use:
  - {set: normalisation_output, args: {num_groups: 2}}
  - set: crossed_normalisation
    let: {count: "$(prod(shape[1:]) / num_groups)"}
    matrix: {most_groups: [1, 2, 5, 35]}
    where: prod(shape) > shape[1]
    args: {num_groups: "$(most_groups if shape[1] % most_groups == 0 else shape[1])"}
scenarios:
  groups_do_not_divide:
    args: {input: {shape: [2, 6, 4]}, num_groups: 4}
    raises: num_groups must divide the channels
  empty_batch:
    args: {input: {shape: [0, 4, 3]}, num_groups: 2, weight: {shape: [4]}, bias: {shape: [4]}}
  groups_of_real_models:
    doc: A group may be a part of a tile of channels, a whole one, or lie across two.
    sample: 15
    matrix: {split: [[32, 32], [64, 32], [320, 32], [96, 4], [128, 2]], dtype: [half, float32], layout: [contiguous, channels_last]}
    args:
      input: {shape: [2, "$(split[0])", 4, 8], dtype: $dtype, layout: $layout, values: small}
      num_groups: $(split[1])
      weight: {shape: "$(split[:1])", dtype: $dtype, range: [-1, 1]}
      bias: {shape: "$(split[:1])", dtype: $dtype, range: [-1, 1]}
      eps: 0.5
    tolerance:
      ulps: {default: 64, float16: 2, bfloat16: 2}
      scale: "4"
      reason: Two thousand terms may be added one by one, and scale and shift may be folded.
    unspecified: {kind: stride, where: layout == 'channels_last', reason: torch keeps it on a CPU but not on every device.}
  groups_and_parameters:
    doc: One group is handed to layer_norm and one channel a group to instance_norm, whose parameters differ.
    pairwise: true
    matrix:
      dtype: [half, float32]
      groups: [1, 3, 6]
      shape: [[1, 6, 9], [6, 6, 6], [2, 6, 9, 1], [2, 6, 2, 2, 3]]
      given: [neither, weight, bias, both]
    args:
      input: {shape: $shape, dtype: $dtype}
      num_groups: $groups
      weight: "$({'shape': [6], 'dtype': dtype, 'values': 'nonzero'} if given in ['weight', 'both'] else null)"
      bias: "$({'shape': [6], 'dtype': dtype} if given in ['bias', 'both'] else null)"
      eps: 0.25
  offset_in_half_types:
    doc: A mean that is rounded to the input's dtype moves every deviation.
    matrix: {dtype: half, layout: [contiguous, channels_last]}
    args: {input: {shape: [2, 4, 3, 4], dtype: $dtype, layout: $layout, range: [28, 36]}, num_groups: 2}
  widths_of_diffusion_models:
    doc: Groups of 4 to 40 channels straddle a kernel's vectors and tiles in different ways.
    pairwise: true
    matrix: {channels: [128, 256, 512, 640, 960, 1280], dtype: [half, float32], layout: [contiguous, channels_last]}
    let: {vector: {shape: [$channels], dtype: $dtype}}
    args: {input: {shape: [2, $channels, 2, 3], dtype: $dtype, layout: $layout}, num_groups: 32, weight: $vector, bias: $vector, eps: 1e-6}
  large_groups:
    doc: A group is split among blocks, whose means and variances must be joined by their counts.
    matrix: {dtype: [half, float32], layout: [contiguous, channels_last]}
    args: {input: {shape: [1, 8, 33, 35], dtype: $dtype, layout: $layout, range: [-2, 4]}, num_groups: 2}
  bias_alone:
    doc: One group and a group for each channel are lowered to other norms, which may drop it.
    matrix: {rank: [2, 3, 4, 5], groups: [1, 2, 8]}
    where: rank > 2 or groups < 8
    args: {input: {shape: "$([2, 8, 9, 2, 2][:rank])"}, num_groups: $groups, bias: {shape: [8]}, eps: 0.25}
