format: 1
set: convolution
doc: >
  The arguments that a convolution and its gradient share. `dims` counts the spatial dims, and
  takes that many from the end of each list. The operator's own tensors use the data `values`.
use:
  - {set: convolution_wide, args: {transposed: $transposed, output_padding: $extra}}
scenarios:
  windows:
    doc: Every axis has its own size, kernel, stride, padding and dilation, so a swap shows.
    matrix:
      dims: [1, 2, 3]
      transposed: [false, true]
      channels:    # in, out, groups
        dense: [3, 2, 1]
        grouped: [4, 6, 2]
        depthwise: [3, 3, 3]
        multiplied: [2, 4, 2]
      window:    # kernel, stride, padding, dilation
        pointwise: [[1, 1, 1], [1, 1, 1], [0, 0, 0], [1, 1, 1]]
        sparse_points: [[1, 1, 1], [1, 3, 2], [1, 0, 2], [1, 1, 1]]
        plain: [[3, 2, 4], [1, 1, 1], [0, 0, 0], [1, 1, 1]]
        same: &same [[3, 3, 3], [1, 1, 1], [1, 1, 1], [1, 1, 1]]
        strided: [[2, 3, 2], [1, 2, 3], [0, 0, 0], [1, 1, 1]]
        padded: [[2, 3, 2], [1, 1, 1], [0, 2, 3], [1, 1, 1]]
        dilated: [[2, 3, 2], [1, 1, 1], [0, 0, 0], [3, 2, 4]]
        everything: &everything [[2, 2, 3], [1, 3, 2], [0, 1, 2], [2, 3, 2]]
        whole_image: [[4, 5, 7], [1, 1, 1], [0, 0, 0], [1, 1, 1]]
    where: dims < 3 or channels[2] < 3 and channels[0] > 2
    let: {batch: 2, sizes: [4, 5, 7], dtype: float32, values: small}
    args: &call
      input: {shape: "$([batch, channels[0]] + sizes[-dims:])", dtype: $dtype, values: $values}
      weight:
        shape: >-
          $(([channels[0], channels[1] // channels[2]] if transposed
             else [channels[1], channels[0] // channels[2]]) + window[0][-dims:])
        dtype: $dtype
        values: $values
      stride: $(window[1][-dims:])
      padding: $(window[2][-dims:])
      dilation: $(window[3][-dims:])
      transposed: $transposed
      output_padding: $([0] * dims)
      groups: $(channels[2])
  dtypes:
    doc: torch takes other kernels for a batch of one, and for each dtype.
    matrix:
      dtype: floating
      values: [small, mixed]
      dims: [1, 2, 3]
      transposed: [false, true]
      window: {same: *same, everything: *everything}
    let:
      batch: $(1 if dims == 2 else 2)
      sizes: [3, 4, 5]
      channels: $([4, 6, 2] if dims == 1 else [3, 2, 1])
    args: *call
  channel_blocks:
    doc: Kernels work on blocks of 4, 8 or 16 channels, and treat the rest apart.
    matrix:
      channels: [[1, 1, 1], [1, 17, 1], [17, 1, 1], [16, 32, 1], [35, 19, 1], [18, 34, 2], [19, 19, 19]]
      kernel: [1, 3]
      transposed: [false, true]
    let:
      dims: 2
      batch: 1
      sizes: [3, 4]
      window: [[$kernel, $kernel], [1, 1], [1, 1], [1, 1]]
      dtype: float32
      values: small
    args: *call
  many_channels:
    doc: A kernel for wide layers may round its operands first, as TF32 does.
    matrix: {kernel: [1, 2], transposed: [false, true]}
    let:
      dims: 2
      batch: 1
      sizes: [4, 4]
      channels: [16, 32, 1]
      window: [[$kernel, $kernel], [1, 1], [0, 0], [1, 1]]
      dtype: float32
      values: mixed
    args: *call
  common_layers:
    doc: Libraries have a kernel of its own for each of these.
    matrix:
      kernel: [1, 3, 5, 7]
      step: [1, 2]
      channels: {dense: [3, 8, 1], depthwise: [8, 8, 8]}
      layout: [contiguous, channels_last]
      dtype: [float16, float32]
    let: {values: small}
    args:
      input: {shape: [1, "$(channels[0])", 8, 9], dtype: $dtype, layout: $layout, values: small}
      weight:
        shape: $([8, channels[0] // channels[2], kernel, kernel])
        dtype: $dtype
        layout: $layout
        values: small
      stride: [$step, $step]
      padding: $([kernel // 2] * 2)
      dilation: [1, 1]
      transposed: false
      output_padding: [0, 0]
      groups: $(channels[2])
    unspecified:
      - {kind: stride, where: layout == 'channels_last', reason: Not every such kernel keeps it.}
  image_sizes:
    doc: Empty batches, images smaller than the kernel, and rows longer than a tile.
    matrix:
      shape: [[0, 4, 5], [1, 1, 1], [1, 2, 1], [5, 3, 2], [1, 3, 67], [1, 35, 2], [1, 1, 4099]]
      channels: {dense: [3, 2, 1], depthwise: [3, 3, 3]}
      transposed: [false, true]
    let:
      dims: 2
      batch: $(shape[0])
      sizes: $(shape[1:])
      window: *same
      dtype: float32
      values: small
    args: *call
  output_padding:
    doc: It lengthens the far end only, where the values are not all zero if there is padding too.
    matrix:
      dims: [1, 2, 3]
      extra: [[1, 0, 2], [0, 1, 1]]
      pad: [0, 1]
      below: {stride: [[2, 2, 3], [1, 1, 1]], dilation: [[1, 1, 1], [2, 2, 3]]}
    let: {values: small}
    args:
      input: {shape: "$([2, 4] + [3, 4, 5][-dims:])", values: small}
      weight: {shape: "$([4, 3] + [2, 3, 2][-dims:])", values: small}
      stride: $(below[0][-dims:])
      padding: $([pad] * dims)
      dilation: $(below[1][-dims:])
      transposed: true
      output_padding: $(extra[-dims:])
      groups: 2
  one_number_for_all_dims:
    matrix: {shape: [[2, 2, 5, 6], [1, 2, 4, 5, 6]], transposed: [false, true]}
    let: {values: small}
    args:
      input: {shape: $shape, values: small}
      weight: {shape: "$([2] * len(shape))", values: small}
      stride: [2]
      padding: [1]
      dilation: [3]
      transposed: $transposed
      output_padding: [$(int(transposed))]
      groups: 1
  layouts:
    matrix:
      layout: strided
      of: [input, weight, both]
      dims: [1, 2, 3]
      transposed: [false, true]
    where: dims == 2 or of == 'both'
    let: {values: small}
    args:
      input:
        shape: $([2, 4] + [3, 4, 5][-dims:])
        values: small
        layout: $('contiguous' if of == 'weight' else layout)
      weight:
        shape: $([4, 2] + [2, 2, 3][-dims:])
        values: small
        layout: $('contiguous' if of == 'input' else layout)
      stride: $([1, 1, 2][-dims:])
      padding: $([0, 1, 1][-dims:])
      dilation: $([1] * dims)
      transposed: $transposed
      output_padding: $([0] * dims)
      groups: 2
    unspecified:
      - kind: stride
        where: layout != 'channels_last' or dims != 2
        reason: All of torch's kernels keep channels-last images; with other layouts they differ.
  subnormals:
    doc: bfloat16 is left out, since the instructions that multiply it flush them.
    matrix: {dtype: [float16, float32, float64]}
    let: {values: small}
    args:
      input: {shape: [2, 1, 4], dtype: $dtype, range: [$(-tiny(dtype)), $(tiny(dtype))]}
      weight: {shape: [7, 1, 2], dtype: $dtype, values: small}
      stride: [1]
      padding: [0]
      dilation: [1]
      transposed: false
      output_padding: [0]
      groups: 1
  not_finite:
    doc: It reaches the windows that hold it and no others, even through a weight of zero.
    matrix: {dtype: [float32, float64], value: [nan, inf], transposed: [false, true]}
    let: {values: small}
    args:
      input: {shape: [2, 2, 4, 5], dtype: $dtype, values: small, set: {7: $value}}
      weight: {shape: [2, 1, 2, 2], dtype: $dtype, data: [1, 0, -2, 3]}
      stride: [1, 1]
      padding: [0, 0]
      dilation: [1, 1]
      transposed: $transposed
      output_padding: [0, 0]
      groups: 2
  channels_past_16_bits:
    doc: A kernel that gives each channel a block of its grid, or a 16-bit index, wraps around.
    matrix: {dtype: [float16, float32], dims: [1, 2], transposed: [false, true], many: [inputs, outputs]}
    let:
      batch: 1
      sizes: [1, 2]
      channels: $([65539, 2, 1] if many == 'inputs' else [2, 65539, 1])
      window: [[1, 1], [1, 1], [0, 0], [1, 1]]
      values: small
    args: *call
  output_padding_crossed:
    doc: One number stands for all dims, also beside lists that have one for each.
    pairwise: true
    matrix:
      dtype: [half, float32]
      dims: [1, 2, 3]
      channels: [[1, 1, 1], [1, 3, 1], [4, 6, 2], [3, 3, 3]]
      extra: [[1], [1, 0, 2]]
      pad: [[0], [1], [0, 1, 2]]
      spread: [[1], [2, 1, 2]]
    let: {values: small}
    args:
      input: {shape: "$([2, channels[0]] + [3, 3, 4][-dims:])", dtype: $dtype, values: small}
      weight: {shape: "$([channels[0], channels[1] // channels[2]] + [2, 3, 3][-dims:])", dtype: $dtype, values: small}
      stride: $([2, 2, 3][-dims:])
      padding: $(pad[-dims:])
      dilation: $(spread[-dims:])
      transposed: true
      output_padding: $(extra[-dims:])
      groups: $(channels[2])
    unspecified: {kind: stride, where: "1 in shape(weight)", reason: Either memory format fits such an operand.}
