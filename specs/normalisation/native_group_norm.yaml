format: 1
op: native_group_norm
signature: native_group_norm(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, SymInt HxW, int group, float eps) -> (Tensor, Tensor, Tensor)
doc: >
  (input - mean) * rstd * weight + bias, where rstd is 1 / sqrt(variance + eps), and the mean and
  the biased variance are taken over each sample's `group` runs of neighbouring channels. weight and
  bias are per channel. Also returns mean and rstd, as [N, group]. Each tensor must be dense.
  Only a CPU takes a channels-last input: for other devices group_norm makes it contiguous first.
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
  - kind: stride
    where: not is_dense(input)
    reason: torch keeps channels-last on a CPU but not on every device.
laws:
  statistics_per_group: shape(out[1]) == shape(out[2]) == [N, group]
gradients:
  results: [0]
  tolerance:
    - ulps: 1024
      where: dtype(input) == 'float32' and numel(input) > 0 and amax(input) == amin(input)
      reason: With no variance the weight's gradient is the difference of two equal sums, of some hundreds.
  where: "'input' in of or is_dense(input)"
  reason: >-
    No gradient flows through the statistics. A frozen input that is channels-last kills torch's
    backward pass.
search:
  where: all([not shape(x) or is_dense(x) for x in [input, weight, bias]])
  reason: Only its caller makes them dense. The kernel ignores the strides of weight and bias, and reads past them.
use:
  - set: normalisation
    let: {layouts: [offset], feature_layouts: [offset], usual_layouts: [contiguous]}
    args: {N: $(len(input)), C: "$(shape(input)[1])", HxW: "$(prod(shape(input)[2:]))", group: 2}
    skip: {float32_parameters: Only the CPU kernel of torch takes them.}
  - &crossing
    set: crossed_normalisation
    let:
      layouts: [contiguous, offset]
      feature_layouts: [contiguous, offset]
      count: &count $(prod(shape[1:]) / group)
    matrix: {most_groups: [1, 2, 5, 35]}
    where: layout in ['contiguous', 'offset']
    skip: {sliced_crossed: none of its layouts is row-major, units_crossed: group_norm has it}
    args:
      N: $(shape[0])
      C: $(shape[1])
      HxW: $(int(prod(shape[2:])))
      group: $(most_groups if shape[1] % most_groups == 0 else shape[1])
  - <<: *crossing
    prefix: channels_last_
    requires: cpu
    let: {ranks: [4, 5], layouts: [channels_last], feature_layouts: [contiguous, offset], count: *count}
    where: layout in ['channels_last', 'channels_last_offset']
    skip: {rows_crossed: &rows none of its layouts is channels-last, units_crossed: *rows, vast_crossed: *rows}
scenarios:
  example:
    args:
      input: {data: [[1, 3, 20, 22]]}
      weight: {data: [2, 4, 6, 8]}
      bias: {data: [10, 20, 30, 40]}
      N: 1
      C: 4
      HxW: 1
      group: 2
      eps: 3
    expect: {data: [[[9, 22, 27, 44]], [[2, 21]], [[0.5, 0.5]]]}
  groups:
    matrix:
      group: [1, 2, 3, 6]
      shape: [[2, 6], [2, 6, 3, 4], [1, 6, 33, 35], [0, 6, 2, 2], [67, 6, 1, 2]]
      layout: [contiguous]
    args: &grouped
      input: {shape: $shape, layout: $layout, values: small}
      weight: {shape: [6]}
      bias: {shape: [6]}
      N: $(shape[0])
      C: 6
      HxW: $(prod(shape[2:]))
      group: $group
      eps: 2
    tolerance: &running
      ulps: 32
      scale: "2"
      reason: Running means and variances of up to 7,000 elements round at each step.
  channels_last_groups:
    requires: cpu
    matrix: {group: [1, 2, 3, 6], shape: [[2, 6, 3, 4], [1, 6, 33, 35], [0, 6, 2, 2], [67, 6, 1, 2]], layout: [channels_last]}
    args: *grouped
    tolerance: *running
  channels_last_with_one_parameter:
    requires: cpu
    matrix: {dtype: [bfloat16, float32], given: [weight, bias]}
    args:
      input: {shape: [2, 4, 3, 5], dtype: $dtype, layout: channels_last}
      weight: "$({'shape': [4], 'dtype': dtype} if given == 'weight' else null)"
      bias: "$({'shape': [4], 'dtype': dtype} if given == 'bias' else null)"
      N: 2
      C: 4
      HxW: 15
      group: 2
      eps: 1e-5
  groups_do_not_divide:
    matrix: {group: [4, 12]}
    args:
      input: {shape: [2, 6, 4]}
      weight: null
      bias: null
      N: 2
      C: 6
      HxW: 4
      group: $group
      eps: 1e-5
    raises: group must divide the channels
  sizes_do_not_fit:
    matrix: {sizes: [[1, 6, 4], [2, 4, 4], [2, 6, 3]]}
    args:
      input: {shape: [2, 6, 4]}
      weight: null
      bias: null
      N: $(sizes[0])
      C: $(sizes[1])
      HxW: $(sizes[2])
      group: 2
      eps: 1e-5
    raises: N, C and HxW must describe the input
  parameters_do_not_fit:
    matrix: {shape: [[1], [2], [7]], of: [weight, bias]}
    args:
      input: {shape: [2, 6, 4]}
      weight: {shape: "$(shape if of == 'weight' else [6])"}
      bias: {shape: "$(shape if of == 'bias' else [6])"}
      N: 2
      C: 6
      HxW: 4
      group: 2
      eps: 1e-5
    raises: weight and bias have an element for each channel
  widths_of_diffusion_models:
    doc: Groups of 4 to 40 channels straddle a kernel's vectors and tiles in different ways.
    matrix: {channels: [128, 256, 512, 640, 960, 1280], dtype: [float16, float32]}
    let: {vector: {shape: [$channels], dtype: $dtype}}
    args: {input: {shape: [2, $channels, 2, 3], dtype: $dtype}, weight: $vector, bias: $vector, N: 2, C: $channels, HxW: 6, group: 32, eps: 1e-6}
