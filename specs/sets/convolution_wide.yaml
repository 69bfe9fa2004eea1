format: 1
set: convolution_wide
doc: >-
  Windows far wider than the usual 3 x 3, over the last `dims` dims. The variable `extra` is an
  output padding that fits. Whole numbers add up exactly in any order.
let:
  ranks: [1, 2, 3]            # the values of `dims`
  directions: [false, true]   # the values of `transposed`
scenarios:
  layers_of_real_models:
    doc: Libraries pick another algorithm above some kernel size, stride or dilation.
    matrix:
      layer:    # dims; in, out, groups; kernel, stride, padding, dilation
        wav2vec2: [1, [1, 8, 1], [10, 5, 0, 1]]
        wav2vec2_positions: [1, [32, 32, 16], [128, 1, 64, 1]]
        short_time_fourier: [1, [1, 6, 1], [400, 160, 200, 1]]
        hifi_gan: [1, [8, 4, 1], [16, 8, 4, 1]]
        wavenet: [1, [4, 4, 1], [2, 1, 0, 512]]
        conformer: [1, [8, 8, 8], [31, 1, 15, 1]]
        mamba: [1, [16, 16, 16], [4, 1, 3, 1]]
        alexnet: [2, [3, 8, 1], [11, 4, 2, 1]]
        convnext: [2, [3, 16, 1], [4, 4, 0, 1]]
        segformer: [2, [3, 8, 1], [7, 4, 3, 1]]
        vit: [2, [3, 8, 1], [16, 16, 0, 1]]
        clip: [2, [3, 8, 1], [14, 14, 0, 1]]
        audio_spectrogram: [2, [1, 8, 1], [16, 10, 0, 1]]
        deeplab: [2, [4, 4, 1], [3, 1, 12, 12]]
        replknet: [2, [4, 4, 4], [31, 1, 15, 1]]
        resnext: [2, [128, 128, 32], [3, 2, 1, 1]]
        dcgan: [2, [16, 8, 1], [4, 2, 1, 1]]
        video_patches: [3, [3, 4, 1], [8, 8, 0, 1]]
        i3d: [3, [3, 4, 1], [7, 2, 3, 1]]
      dtype: [float16, float32]
      transposed: $directions
    where: layer[0] in ranks
    let:
      dims: $(layer[0])
      channels: $(layer[1])
      window: $([[number] * layer[0] for number in layer[2]])
      extra: $([0] * dims)
      layout: contiguous
      values: small
    args: &call
      input:    # at least two windows fit along each axis
        shape: >-
          $([1, channels[0]] + [
            3 + axis if transposed else d * (k - 1) + 2 + max(s * (1 + axis % 2) - 2 * p, 0)
            for axis, k, s, p, d in zip(range(dims), window[0], window[1], window[2], window[3])])
        dtype: $dtype
        layout: $layout
        values: small
      weight:
        shape: >-
          $(([channels[0], channels[1] // channels[2]] if transposed
             else [channels[1], channels[0] // channels[2]]) + window[0])
        dtype: $dtype
        values: small
      stride: $(window[1])
      padding: $([min(p, (2 * s + d * (k - 1)) // 2) if transposed else p for k, s, p, d in zip(window[0], window[1], window[2], window[3])])
      dilation: $(window[3])
      groups: $(channels[2])
  wide_windows:
    doc: Each pair of values from two axes meets in some case. Each spatial axis has its own numbers.
    pairwise: true
    matrix:
      kernel: [2, 6, 9, 13, 17, 32]
      step: [1, 4, 7, 10, 17]
      pad: [0, 5, 20]
      spread: [1, 5]
      grouping: {dense: [3, 2, 1], grouped: [4, 6, 2], depthwise: [3, 3, 3]}
      dims: $ranks
      transposed: $directions
    where: dims == 1 or (spread == 1 or kernel < 10) and (dims == 2 or kernel < 14 and 2 * pad < kernel)
    let:
      channels: $grouping
      window: >-
        $([numbers[-dims:] for numbers in
           [[2, kernel + 1, kernel], [2, step, step + 1], [1, pad + 1, pad], [2, spread, spread + (spread > 1)]]])
      extra: $([(s - 1) * transposed for s in window[1]])
      dtype: float32
      layout: contiguous
      values: small
    args: *call
  every_argument_apart:
    doc: Each axis has its own kernel, stride, padding and dilation, and a padding may outreach the kernel or the image.
    pairwise: true
    matrix:
      kernel: [[1, 1, 1], [3, 1, 5], [1, 4, 1], [2, 3, 3], [5, 5, 2]]
      step: [[1, 1, 1], [2, 2, 2], [2, 3, 1], [1, 1, 4]]
      pad: [[0, 0, 0], [1, 0, 2], [0, 3, 1]]
      spread: [[1, 1, 1], [2, 2, 2], [1, 3, 1], [2, 1, 2]]
      grouping: {dense: [5, 3, 1], single: [1, 1, 1], grouped: [6, 9, 3], depthwise: [8, 8, 8], multiplied: [3, 9, 3], divided: [4, 2, 2]}
      slack: [0, 5]    # how much longer the input is than it has to be
      dims: $ranks
      transposed: $directions
    let:
      values: small
      extra: $([(max(s, d) - 1) * transposed * (slack > 0) for s, d in zip(step, spread)][-dims:])
    args:
      input:
        shape: >-
          $([2, grouping[0]] + [
          max(1, (2 * p - d * (k - 1) + s - 1) // s + 1 if transposed else d * (k - 1) + 1 - 2 * p) + slack // dims
          for k, s, p, d in zip(kernel, step, pad, spread)][-dims:])
        values: small
      weight:
        shape: >-
          $(([grouping[0], grouping[1] // grouping[2]] if transposed
          else [grouping[1], grouping[0] // grouping[2]]) + kernel[-dims:])
        values: small
      stride: $(step[-dims:])
      padding: $(pad[-dims:])
      dilation: $(spread[-dims:])
      groups: $(grouping[2])
    unspecified: &either_format
      - {kind: stride, where: "1 in shape(input)[1:] + shape(weight)[1:]", reason: Either memory format fits such an operand.}
  blocked_channels_and_images:
    doc: Winograd, implicit matrix products and blocked depthwise kernels start at such sizes.
    matrix:
      layer:    # in, out, groups, kernel, stride
        winograd: [64, 64, 1, 3, 1]
        wide_filters: [16, 272, 1, 3, 2]
        depthwise: [48, 48, 48, 5, 1]
      dims: $ranks
      transposed: $directions
    where: dims == max(ranks) or dims == 2
    let: {values: small, extra: "$([0] * dims)"}
    args:
      input: {shape: "$([3 - dims // 2, layer[0]] + [[131], [33, 35], [3, 9, 10]][dims - 1])", values: small}
      weight: {shape: "$(([layer[0], layer[1] // layer[2]] if transposed else [layer[1], layer[0] // layer[2]]) + layer[3:4] * dims)", values: small}
      stride: $([1 if transposed else layer[4]] * dims)
      padding: $([layer[3] // 2] * dims)
      dilation: $([1] * dims)
      groups: $(layer[2])
    unspecified: *either_format
  few_channels_in_each_group:
    doc: Kernels that pack channels into vectors have a path for each small count.
    pairwise: true
    matrix:
      channels: [[1, 2], [1, 4], [1, 8], [2, 1], [2, 2], [2, 4], [2, 8], [2, 16], [4, 1], [4, 4], [4, 8], [4, 16], [8, 2], [8, 4], [8, 8], [8, 16], [16, 1], [16, 8], [16, 16], [12, 20]]
      groups: [1, 2, 4]
      kernel: [1, 3]
      transposed: $directions
    where: 2 in ranks
    let: {values: small, extra: [0, 0]}
    args:
      input: {shape: [2, "$(channels[0] * groups)", 3, 4], values: small}
      weight: {shape: "$(([channels[0] * groups, channels[1]] if transposed else [channels[1] * groups, channels[0]]) + [kernel] * 2)", values: nonzero}
      stride: [1, 1]
      padding: $([kernel // 2] * 2)
      dilation: [1, 1]
      groups: $groups
    unspecified: *either_format
  square_windows:
    doc: Ports special-case single windows, so each kernel meets each usual padding and each stride.
    pairwise: true
    sample: 92
    matrix:
      kernel_and_padding: [[1, 0], [1, 1], [2, 0], [2, 1], [3, 0], [3, 1], [3, 2], [4, 0], [4, 1], [4, 2], [4, 3],
                           [5, 0], [5, 1], [5, 2], [5, 4], [6, 0], [6, 1], [6, 3], [6, 5], [7, 0], [7, 1], [7, 3], [7, 6]]
      step: [1, 2, 3, 4]
      spread: [1, 2]
      grouping: {dense: [3, 2, 1], grouped: [4, 6, 2], depthwise: [3, 3, 3]}
      dims: $ranks
      transposed: $directions
    where: dims < 3 or len(ranks) == 1 and kernel_and_padding[0] < 5
    let:
      channels: $grouping
      window: $([[number] * dims for number in [kernel_and_padding[0], step, kernel_and_padding[1], spread]])
      extra: $([0] * dims)
      dtype: float32
      layout: contiguous
      values: small
    args: *call
    unspecified: *either_format
  few_terms_of_a_wide_sum:
    doc: >-
      A kernel for wide layers may round its operands first, as TF32 does. The tolerance of a dense sum
      would hide that, so all but a few of the input's elements are zeros.
    sample: 8
    matrix:
      channels: [[256, 16], [1024, 8], [2051, 2], [8, 1024]]    # in, out
      kernel: [1, 3]
      dims: $ranks
      transposed: $directions
    where: dims == max(ranks) and len(ranks) == 1 or dims == 2
    let: {values: mixed, extra: "$([0] * dims)", sizes: "$([1, 3, 4][-dims:])"}
    args:
      input:
        shape: $([1, channels[0]] + sizes)
        data: 0
        every: '$({channels[0] * int(prod(sizes)) // 16 + 1: 1.2345678901234567})'
      weight: {shape: "$((channels if transposed else channels[::-1]) + [1, kernel, kernel][-dims:])"}
      stride: $([1] * dims)
      padding: $([0, kernel // 2, kernel // 2][-dims:])
      dilation: $([1] * dims)
      groups: 1
    tolerance:
      ulps: 256
      scale: largest
      reason: A transform such as Winograd's mixes neighbouring windows. TF32 is off by over a thousand ULPs.
    unspecified: *either_format
  layers_in_half_types:
    doc: Accelerators have their main kernels for half types, and for channels in blocks of 16 or 32.
    sample: 10
    matrix:
      dtype: half
      channels: [[32, 32, 1], [3, 32, 1], [16, 40, 1], [32, 32, 32], [64, 32, 2]]    # in, out, groups
      window: [[1, 1, 0], [1, 2, 0], [3, 1, 1], [3, 2, 1], [2, 2, 0]]    # kernel, stride, padding
      dims: $ranks
      transposed: $directions
    where: dims < 3
    let: {values: small, extra: "$([0] * dims)"}
    args:
      input: {shape: "$([2, channels[0]] + [[72], [8, 9]][dims - 1])", dtype: $dtype, values: small}
      weight:
        shape: >-
          $(([channels[0], channels[1] // channels[2]] if transposed
          else [channels[1], channels[0] // channels[2]]) + window[:1] * dims)
        dtype: $dtype
        values: small
      stride: $(window[1:2] * dims)
      padding: $(window[2:] * dims)
      dilation: $([1] * dims)
      groups: $(channels[2])
    unspecified: *either_format
