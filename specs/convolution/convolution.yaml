format: 1
op: convolution
signature: >-
  convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding,
  SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor
doc: >
  Cross-correlation over one to three spatial dims: the kernel is not flipped. `weight` is
  [out, in / groups, ...]. With `transposed` it is [in, out / groups, ...], and the result is the
  gradient of that correlation with respect to its input, made `output_padding` longer.
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: >
    The order of the additions and FMA are free. Half types add in float32, but torch rounds
    the partial sums of a transposed convolution, and may round before it adds the bias.
unspecified:
  - {kind: signed_zero, reason: "A sum may start from zero, from the bias or from its first term."}
laws:
  channels: shape(out)[:2] == [len(input), shape(weight)[1] * groups if transposed else len(weight)]
use:
  - set: convolution
    args:
      bias:
        shape: ["$(shape(weight)[1] * groups if transposed else len(weight))"]
        dtype: $(dtype(input))
        values: $values
  - set: crossed_convolution
    matrix: {biased: [false, true]}
    args:
      bias: >-
        $({'shape': [shape[1] if outputs == 'depthwise' else outputs], 'dtype': dtype, 'values': 'small'}
        if biased else null)
  - set: large
    let: {sizes: [1, 1, 4099, 4099], values: small}
    rename: {self: input}
    args:
      weight: {shape: [2, 1, 3, 3], values: small}
      bias: null
      stride: [1, 1]
      padding: [1, 1]
      dilation: [1, 1]
      transposed: false
      output_padding: [0, 0]
      groups: 1
    unspecified: [{kind: stride, reason: "With one channel, either memory format fits the input."}]
  - {set: convolution_integers, args: {transposed: false, output_padding: [0, 0]}}
  - {set: convolution_output_padding, args: {transposed: true}}
scenarios:
  example:
    matrix:
      direction:
        forward: {transposed: false, result: [[[121, 143]]]}
        transposed: {transposed: true, result: [[[101, 110, 102, 120, 103, 130, 104, 140]]]}
    args:
      input: {data: [[[1, 2, 3, 4]]]}
      weight: {data: [[[1, 10]]]}
      bias: {data: [100]}
      stride: [2]
      padding: [0]
      dilation: [1]
      transposed: $direction.transposed
      output_padding: [0]
      groups: 1
    expect: {data: $direction.result}
  bias:
    matrix:
      dtype: [int64, floating]
      transposed: [false, true]
      groups: [1, 2]
      bias:
        none: null
        stepped: {shape: [4], dtype: $dtype, values: small, layout: stepped}
        expanded: {shape: [4], dtype: $dtype, values: small, layout: expanded}
    args:
      input: {shape: [2, 4, 4, 5], dtype: $dtype, values: small}
      weight: {shape: [4, $(4 // groups), 2, 3], dtype: $dtype, values: small}
      bias: $bias
      stride: [2, 1]
      padding: [0, 1]
      dilation: [1, 1]
      transposed: $transposed
      output_padding: [0, 0]
      groups: $groups
  large_integers:
    doc: A sum taken in floating point loses the low bits.
    args:
      input: {shape: [1, 2, 4, 5], dtype: int64, range: [-36028797018963968, 36028797018963968]}
      weight: {shape: [3, 2, 2, 2], dtype: int64, values: small}
      bias: null
      stride: [1]
      padding: [0]
      dilation: [1]
      transposed: false
      output_padding: [0]
      groups: 1
  long_sums:
    doc: A sum of positive terms stalls if it is kept in a half type.
    matrix: {dtype: floating}
    args:
      input: {shape: [1, 131, 3, 4], dtype: $dtype, values: positive}
      weight: {shape: [2, 131, 3, 3], dtype: $dtype, values: positive}
      bias: null
      stride: [1]
      padding: [0]
      dilation: [1]
      transposed: false
      output_padding: [0]
      groups: 1
    tolerance:
      ulps: {default: 48, float16: 2, bfloat16: 2}
      reason: A thousand terms may be added one by one. Half types add in float32.
  shapes_do_not_fit:
    matrix:
      call:    # input, weight, transposed, groups
        too_few_channels: [[1, 2, 5], [4, 3, 2], false, 1]
        too_many_channels: [[1, 4, 5, 5], [4, 3, 2, 2], false, 1]
        one_channel: [[1, 1, 5, 5], [4, 3, 2, 2], false, 1]
        channels_ignore_groups: [[1, 4, 5], [4, 4, 2], false, 2]
        filters_not_divisible: [[1, 4, 5], [3, 2, 2], false, 2]
        transposed_channels: [[1, 3, 5], [4, 3, 2], true, 1]
        no_batch_dim: [[3, 5, 5], [4, 3, 2, 2], false, 1]
        weight_of_lower_rank: [[1, 3, 5, 5], [4, 3, 2], false, 1]
        no_groups: [[1, 3, 5], [4, 3, 2], false, 0]
        negative_groups: [[1, 3, 5], [4, 3, 2], false, -1]
    args:
      input: {shape: "$(call[0])"}
      weight: {shape: "$(call[1])"}
      bias: null
      stride: [1]
      padding: [0]
      dilation: [1]
      transposed: $(call[2])
      output_padding: [0]
      groups: $(call[3])
    raises: the ranks must agree, and the channels must split evenly into groups that fit the weight
  bad_window:
    matrix:
      window:    # stride, padding, dilation
        zero_stride: [[1, 0], [0, 0], [1, 1]]
        negative_stride: [[-1, 1], [0, 0], [1, 1]]
        negative_padding: [[1, 1], [0, -1], [1, 1]]
        zero_dilation: [[1, 1], [0, 0], [0, 1]]
        negative_dilation: [[1, 1], [0, 0], [1, -1]]
        too_many_strides: [[1, 1, 1], [0, 0], [1, 1]]
    args: &window
      input: {shape: [1, 2, 4, 5]}
      weight: {shape: [3, 2, 2, 3]}
      bias: null
      stride: $(window[0])
      padding: $(window[1])
      dilation: $(window[2])
      transposed: false
      output_padding: [0, 0]
      groups: 1
    raises: each dim needs a positive stride and dilation, and padding that is not negative
  kernel_too_large:
    matrix:
      window: {rows: [[1, 1], [0, 0], [4, 1]], columns: [[1, 3], [0, 0], [1, 3]]}
    args: *window
    raises: the dilated kernel must fit the padded input
  bad_output_padding:
    matrix: {extra: [[2, 0], [0, 3], [-1, 0]]}
    args:
      input: {shape: [1, 2, 4, 5]}
      weight: {shape: [2, 3, 2, 3]}
      bias: null
      stride: [2, 3]
      padding: [0, 0]
      dilation: [1, 1]
      transposed: true
      output_padding: $extra
      groups: 1
    raises: output_padding must be at least 0, and below the stride or the dilation
  bias_does_not_fit:
    matrix: {shape: [[], [1], [2], [4], [1, 3]]}
    args:
      input: {shape: [1, 2, 5]}
      weight: {shape: [3, 2, 2]}
      bias: {shape: $shape}
      stride: [1]
      padding: [0]
      dilation: [1]
      transposed: false
      output_padding: [0]
      groups: 1
    raises: bias must be a vector with an element for each output channel
  dtypes_differ:
    matrix: {types: [[float64, float32], [float32, float64], [int64, float32]]}
    args:
      input: {shape: [1, 2, 5], dtype: "$(types[0])"}
      weight: {shape: [3, 2, 2], dtype: "$(types[1])"}
      bias: null
      stride: [1]
      padding: [0]
      dilation: [1]
      transposed: false
      output_padding: [0]
      groups: 1
    raises: the operands are not promoted
  narrow_integers:
    args:
      input: {shape: [1, 3, 4, 5], dtype: int32, range: [-20000000, 20000000]}
      weight: {shape: [2, 3, 2, 2], dtype: int32, values: small}
      bias: {shape: [2], dtype: int32}
      stride: [1]
      padding: [1]
      dilation: [1]
      transposed: false
      output_padding: [0]
      groups: 1
  layers_without_a_bias:
    doc: Without a bias to start from, a kernel must clear the elements that no window reaches.
    pairwise: true
    matrix: {dtype: [half, float32], dims: [1, 2, 3], transposed: [false, true], groups: [1, 2], pad: [0, 2]}
    args:
      input: {shape: "$([2, 4] + [3] * dims)", dtype: $dtype, values: small}
      weight: {shape: "$([4, 4 // groups] + [2] * dims)", dtype: $dtype, values: small}
      bias: null
      stride: $([3] * dims)
      padding: $([pad] * dims)
      dilation: $([1] * dims)
      transposed: $transposed
      output_padding: $([int(transposed)] * dims)
      groups: $groups
  usual_windows_on_each_path:
    doc: Libraries have a kernel for each usual window, grouping and format, so every combination is its own code.
    matrix:
      window:    # kernel, stride, padding, dilation
        [[1, 1, 0, 1], [1, 2, 0, 1], [2, 2, 0, 1], [3, 1, 0, 1], [3, 1, 1, 1], [3, 2, 0, 1], [3, 2, 1, 1], [3, 1, 2, 2],
         [4, 2, 1, 1], [4, 4, 0, 1], [5, 1, 2, 1], [5, 2, 2, 1], [7, 1, 3, 1], [7, 2, 3, 1]]
      channels: {rgb: [3, 16, 1], dense: [16, 16, 1], grouped: [16, 32, 2], depthwise: [32, 32, 32], multiplied: [8, 16, 8]}
      path: {plain: [float32, contiguous], half: [float16, contiguous], channels_last: [float32, channels_last]}
    args:
      input: {shape: "$([2, channels[0], 8, 9])", dtype: "$(path[0])", layout: "$(path[1])", values: small}
      weight: {shape: "$([channels[1], channels[0] // channels[2]] + window[:1] * 2)", dtype: "$(path[0])", values: small}
      bias: {shape: "$(channels[1:2])", dtype: "$(path[0])", values: small}
      stride: $(window[1:2] * 2)
      padding: $(window[2:3] * 2)
      dilation: $(window[3:] * 2)
      transposed: false
      output_padding: [0, 0]
      groups: $(channels[2])
  usual_upsampling_on_each_path:
    doc: The transposed layers of decoders are split into a plain convolution for each phase of the stride.
    pairwise: true
    matrix:
      window: [[2, 2, 0, 0], [3, 2, 1, 1], [3, 2, 0, 0], [4, 2, 1, 0], [4, 1, 0, 0], [5, 2, 2, 1], [8, 4, 2, 0], [16, 8, 4, 0]]    # kernel, stride, padding, extra
      channels: {dense: [32, 2, 1], grouped: [8, 4, 2], depthwise: [4, 4, 4]}
      size: [[1, 1], [3, 4]]
      dtype: [half, float32]
      layout: [contiguous, channels_last]
    args:
      input: {shape: "$([2, channels[0]] + size)", dtype: $dtype, layout: $layout, values: small}
      weight: {shape: "$([channels[0], channels[1] // channels[2]] + window[:1] * 2)", dtype: $dtype, values: small}
      bias: {shape: "$(channels[1:2])", dtype: $dtype, values: small}
      stride: $(window[1:2] * 2)
      padding: $(window[2:3] * 2)
      dilation: [1, 1]
      transposed: true
      output_padding: $(window[3:] * 2)
      groups: $(channels[2])
    unspecified: {kind: stride, where: 1 in size, reason: An image of one pixel has both layouts at once.}
  layers_of_unusual_proportions:
    doc: A lone channel, row or window beside a large size takes a path of its own, as does a kernel that is flat along one axis.
    matrix:
      layer:    # input, weight, stride, padding, transposed
        inception_row: [[2, 16, 5, 9], [16, 16, 1, 7], [1], [0, 3], false]
        inception_column: [[2, 16, 9, 5], [16, 16, 7, 1], [1], [3, 0], false]
        full_size_stem: [[1, 3, 224, 224], [2, 3, 7, 7], [2], [3], false]
        grey_stem: [[2, 1, 12, 12], [32, 1, 3, 3], [1], [0], false]
        one_filter: [[2, 64, 6, 7], [1, 64, 3, 3], [1], [1], false]
        global_depthwise: [[2, 32, 7, 7], [32, 1, 7, 7], [1], [0], false]
        deep_depthwise: [[1, 576, 4, 4], [576, 1, 3, 3], [1], [1], false]
        deep_dense: [[1, 512, 3, 3], [3, 512, 3, 3], [1], [1], false]
        text_filter: [[2, 16, 9, 20], [8, 16, 3, 20], [1], [0], false]
        whisper: [[1, 80, 30], [16, 80, 3], [1], [1], false]
        one_step: [[2, 64, 1], [64, 1, 4], [1], [3], false]
        one_step_pointwise: [[2, 64, 1], [32, 64, 1], [1], [0], false]
        long_audio: [[1, 1, 66001], [2, 1, 7], [1], [3], false]
        long_vocoder: [[1, 2, 8300], [2, 1, 16], [8], [4], true]
        vocoder: [[2, 16, 9], [16, 8, 4], [2], [1], true]
        tubelets: [[3, 3, 2, 14, 14], [8, 3, 2, 14, 14], [2, 14, 14], [0], false]
        video_stem: [[1, 3, 4, 10, 11], [8, 3, 3, 7, 7], [1, 2, 2], [1, 3, 3], false]
        in_space: [[1, 16, 3, 5, 6], [16, 16, 1, 3, 3], [1], [0, 1, 1], false]
        in_time: [[1, 16, 5, 3, 4], [16, 16, 3, 1, 1], [1], [1, 0, 0], false]
        strided_in_space: [[1, 16, 4, 5, 6], [8, 16, 3, 3, 3], [1, 2, 2], [1], false]
        volume_doubled: [[1, 16, 2, 3, 4], [16, 8, 2, 2, 2], [2], [0], true]
        frames_doubled: [[1, 16, 2, 3, 4], [16, 8, 1, 2, 2], [1, 2, 2], [0], true]
        volume_overlapping: [[1, 16, 2, 3, 4], [16, 4, 4, 4, 4], [2], [1], true]
      dtype: [float16, float32]
    args:
      input: {shape: "$(layer[0])", dtype: $dtype, values: small}
      weight: {shape: "$(layer[1])", dtype: $dtype, values: small}
      bias: {shape: ["$(layer[1][int(layer[4])])"], dtype: $dtype, values: small}
      stride: $(layer[2])
      padding: $(layer[3])
      dilation: [1]
      transposed: $(layer[4])
      output_padding: [0]
      groups: $(1 if layer[4] else layer[0][1] // layer[1][1])
    unspecified: {kind: stride, where: "1 in shape(input)[1:] + shape(weight)[1:]", reason: Either memory format fits such an operand.}
