format: 1
set: convolution_layer
doc: A convolution over `dims` spatial dims, as torch.nn calls it. Whole numbers add up exactly in any order.
let: {dims: 2, transposed: false}
use:
  - &crossing
    set: crossed
    let: {dtypes: floating, ranks: [2, 3, 4, 5], sizes: [ones, inner_ones, square, ragged, tiled, wide_rows, many_channels, many_rows], values: small}
    rename: {self: input}
    matrix: {kernel: [1, 2, 3], step: [1, 2], pad: [0, 1], spread: [1, 2], grouping: [dense, depthwise], biased: [false, true], weight_layout: crossed}
    where: dims < rank <= dims + 2 and (not transposed or pad < kernel - 1 or not pad)
    args:
      groups: $(shape[-dims - 1] if grouping == 'depthwise' else 1)
      weight:
        shape: >-
          $(([shape[-dims - 1], 3] if transposed else [3 * groups, shape[-dims - 1] // groups])
          + [kernel if transposed else min(kernel, (n - 1) // spread + 1) for n in shape[-dims:]])
        dtype: $dtype
        layout: $weight_layout
        values: small
      bias: "$({'shape': [3 * groups], 'dtype': dtype, 'values': 'small'} if biased else null)"
      stride: $([step] * dims)
      padding: $([pad] * dims)
      dilation: $([spread] * dims)
    unspecified:
      - {kind: stride, where: not (is_dense(input) and is_dense(weight)) or 1 in shape(input) + shape(weight), reason: torch guesses at a memory format.}
  - {<<: *crossing, set: crossed_slices}
  - set: each_operand
    let: {names: [input, weight, bias], shapes: "$([[2, 2] + [4] * dims, [2, 2] + [2] * dims, [2]])"}
    skip: {one_operand_is_subnormal: a bias would hide it}
    args: {input: "$(tensors[0])", weight: "$(tensors[1])", bias: "$(tensors[2])"}
    where: not transposed or operand != 'weight' or layout != 'contiguous'    # a kernel may multiply it by padding
    unspecified: [{kind: stride, where: layout != 'contiguous', reason: torch guesses at a memory format.}]
  - set: linear_operand
    let: {sizes: "$([1, 2] + [4] * dims)", wide: [int64, float64]}
    rename: {self: input}
    skip: {one_element_not_finite: it is there already}
    args: {weight: {shape: "$([2, 2] + [2] * dims)", dtype: $dtype, values: small}}
scenarios:
  each_axis_has_its_own_numbers:
    matrix: {dtype: floating, groups: [1, 2], values: [small, mixed]}
    args:
      input: {shape: "$([2, 4] + [5, 6, 9][-dims:])", dtype: $dtype, values: $values}
      weight: {shape: "$(([4, 3] if transposed else [6, 4 // groups]) + [2, 2, 3][-dims:])", dtype: $dtype, values: $values}
      stride: $([1, 3, 2][-dims:])
      padding: $([0, 1, 2][-dims:])
      dilation: $([2, 3, 2][-dims:])
      groups: $groups
  defaults:
    args: {input: {shape: "$([1, 2] + [4] * dims)"}, weight: {shape: "$([2, 2] + [3] * dims)"}}
  channels_do_not_fit:
    args: {input: {shape: "$([1, 3] + [4] * dims)"}, weight: {shape: "$([2, 2] + [3] * dims)"}}
    raises: the weight must fit the input's channels
  not_finite:
    doc: It reaches just the windows that hold it. A transform such as Winograd's spreads it further.
    matrix: {value: [nan, inf, -inf], dtype: [half, float32]}
    args:
      input: {shape: "$([2, 2] + [5, 6, 9][-dims:])", dtype: $dtype, values: small, set: {4: $value}}
      weight: {shape: "$([2, 2] + [3] * dims)", dtype: $dtype, values: nonzero}
  empty_batch:
    args: {input: {shape: "$([0, 2] + [4] * dims)"}, weight: {shape: "$([2, 2] + [3] * dims)"}}
  complex_numbers:
    args:
      input: {shape: "$([2, 4] + [4] * dims)", dtype: complex64, values: small}
      weight: {shape: "$([4, 2] + [2] * dims)", dtype: complex64, values: small}
      bias: {shape: [4], dtype: complex64, values: small}
      groups: 2
  options_crossed:
    doc: A port that adds the missing batch dim, or squeezes a lone channel, must keep each axis with its own numbers.
    pairwise: true
    matrix:
      dtype: [half, float32]
      batch: [[], [1], [2]]
      channels: [[1, 1, 1], [3, 1, 1], [1, 3, 1], [4, 6, 2], [3, 3, 3]]    # in, out, groups
      kernel: [[1, 1, 1], [2, 3, 2]]
      step: [[1], [2], [1, 2, 3]]
      pad: [[0], [1, 0, 2]]
      spread: [[1], [2, 1, 2]]
      biased: [false, true]
    args:
      input: {shape: "$(batch + channels[:1] + [4, 5, 7][-dims:])", dtype: $dtype, values: small}
      weight: &layer
        shape: $(([channels[0], channels[1] // channels[2]] if transposed else [channels[1], channels[0] // channels[2]]) + kernel[-dims:])
        dtype: $dtype
        values: small
      bias: "$({'shape': channels[1:2], 'dtype': dtype, 'values': 'small'} if biased else null)"
      stride: $(step[-dims:])
      padding: $(pad[-dims:])
      dilation: $(spread[-dims:])
      groups: $(channels[2])
    unspecified: &either_format {kind: stride, where: "1 in shape(input) + shape(weight)", reason: Either memory format fits such an operand.}
  one_window:
    doc: A kernel as large as the image, or a transposed one on a single pixel, is a matrix product only for some options.
    pairwise: true
    matrix:
      dtype: [half, float32]
      channels: [[2, 1, 1], [2, 2, 1], [4, 6, 2], [3, 3, 3]]
      batch: [1, 2]
      step: [1, 3]
      pad: [0, 1]
      spread: [1, 2]
    let: {kernel: [3, 3, 4]}
    args:
      input: {shape: "$([batch, channels[0]] + [1 if transposed else spread * (k - 1) + 1 for k in kernel[-dims:]])", dtype: $dtype, values: small}
      weight: *layer
      bias: {shape: "$(channels[1:2])", dtype: $dtype, values: small}
      stride: $([step] * dims)
      padding: $([pad] * dims)
      dilation: $([spread] * dims)
      groups: $(channels[2])
    unspecified: *either_format
  long_sums_in_half_types:
    doc: A sum of positive terms stalls if it is kept in a half type.
    matrix: {dtype: half}
    args:
      input: {shape: "$([1, 1031] + [2] * dims)", dtype: $dtype, values: positive}
      weight: {shape: "$(([1031, 2] if transposed else [2, 1031]) + [1] * dims)", dtype: $dtype, values: positive}
    unspecified: *either_format
