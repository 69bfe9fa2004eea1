format: 1
set: pooling
doc: >
  The windows that pooling operators and their gradients share. Each list holds three spatial dims,
  of which the operator takes the last `dims`. Every axis has its own numbers, so a swap shows.
let:
  dims: 2
  dtypes: floating
scenarios:
  windows:
    matrix:
      leading: [[2], [2, 3]]
      ceil_mode: [false, true]
      window:    # size, kernel, stride, padding
        single_elements: [[2, 3, 4], [1, 1, 1], [1, 1, 1], [0, 0, 0]]
        subsampled: [[3, 5, 7], [1, 1, 1], [2, 2, 3], [0, 0, 0]]
        tiled: [[4, 6, 8], [2, 3, 4], [2, 3, 4], [0, 0, 0]]
        two_by_two: [[3, 5, 7], [2, 2, 2], [2, 2, 2], [0, 0, 0]]
        overlapping: [[4, 5, 7], [3, 2, 4], [1, 1, 1], [0, 0, 0]]
        with_gaps: [[4, 7, 9], [1, 2, 2], [2, 3, 4], [0, 0, 0]]
        same_size: [[3, 4, 5], [3, 3, 3], [1, 1, 1], [1, 1, 1]]
        padded_unevenly: [[4, 5, 7], [2, 3, 5], [1, 2, 3], [0, 1, 2]]
        overhanging_the_padding: &overhanging [[4, 6, 7], [3, 3, 4], [2, 2, 3], [1, 1, 1]]
        last_would_start_in_the_padding: [[3, 5, 5], [2, 2, 3], [2, 2, 3], [1, 1, 1]]
        whole_image: [[3, 4, 5], [3, 4, 5], [1, 2, 3], [0, 0, 0]]
    let: {dtype: float32, layout: contiguous}
    args: &call
      self: {shape: "$(leading + window[0][-dims:])", dtype: $dtype, layout: $layout}
      kernel_size: $(window[1][-dims:])
      stride: $(window[2][-dims:])
      padding: $(window[3][-dims:])
      ceil_mode: $ceil_mode
  dtypes:
    matrix: {dtype: $dtypes, ceil_mode: [false, true]}
    let: {leading: [2, 3], window: *overhanging, layout: contiguous}
    args: *call
  layouts:
    matrix:
      layout: [transposed, permuted, stepped, padded, offset, expanded]
      leading: [[3], [2, 3]]
    let: {window: *overhanging, ceil_mode: true, dtype: float32}
    args: *call
    unspecified:
      - kind: stride
        where: layout == 'permuted'
        reason: Without a batch dim, only some of torch's kernels take this for channels-last.
  channels_last:
    doc: These kernels work on vectors of channels, and treat the rest apart.
    matrix: {dtype: $dtypes, channels: [3, 16, 35]}
    where: dims > 1 and category(dtype) == 'floating'
    let:
      leading: [2, $channels]
      window: [[3, 3, 4], [2, 2, 3], [2, 1, 2], [0, 1, 1]]
      ceil_mode: true
      layout: channels_last
    args: *call
    unspecified:
      - kind: stride
        where: dims == 3
        reason: Only some of torch's kernels keep this layout for volumes.
  image_sizes:
    matrix:
      shape:    # leading dims, size
        empty_batch: [[0, 2], [3, 3, 4]]
        one_channel: [[1, 1], [3, 3, 4]]
        many_planes: [[5, 53], [2, 2, 3]]
        long_rows: [[1, 2], [2, 2, 67]]
        long_columns: [[1, 1], [2, 259, 3]]
        very_long_rows: [[1], [2, 2, 4099]]
    let:
      leading: $(shape[0])
      window: ["$(shape[1])", [2, 2, 3], [1, 1, 2], [0, 1, 1]]
      ceil_mode: false
      dtype: float32
      layout: contiguous
    args: *call
  wide_windows:
    doc: Kernels change algorithm above some window size. Each pair of values from two axes meets in some case.
    pairwise: true
    matrix:
      kernel: [7, 9, 13, 16, 33]
      step: [1, 5, 8, 19]
      padded: [false, true]
      ceil_mode: [false, true]
      layout: [contiguous, channels_last]
    where: layout == 'contiguous' or dims == 2
    let:
      leading: [1, 3]
      dtype: float32
      window:
        - $([3, kernel + step + 2, kernel + 2 * step + 3])
        - $([2, kernel, kernel + 1])
        - $([1, step, step + 1])
        - $([0, kernel // 2 * padded, kernel // 3 * padded])
    args: *call
  every_argument_apart:
    doc: Each axis has its own numbers, and the image leaves every remainder after the last whole window.
    pairwise: true
    matrix:
      kernel: [[1, 1, 2], [2, 2, 2], [3, 3, 3], [2, 5, 1], [3, 2, 6]]
      step: [[1, 1, 1], [2, 2, 2], [3, 3, 3], [2, 1, 4], [1, 5, 2]]
      padded: {no_axis: [0, 0, 0], every_axis: [1, 1, 1], last_axis: [0, 0, 1], other_axes: [1, 1, 0]}
      slack: [0, 1, 2, 7]
      ceil_mode: [false, true]
    let:
      leading: [2, 2]
      dtype: float32
      layout: contiguous
      window:
        - $([k + slack for k in kernel])
        - $kernel
        - $step
        - $([k // 2 * p for k, p in zip(kernel, padded)])
    args: *call
  square_windows:
    doc: Ports special-case single windows, so each kernel meets each padding and each stride.
    pairwise: true
    sample: 120
    matrix:
      kernel_and_padding: [[1, 0], [2, 0], [2, 1], [3, 0], [3, 1], [4, 0], [4, 1], [4, 2], [5, 0], [5, 1], [5, 2],
                           [6, 0], [6, 1], [6, 2], [6, 3], [7, 0], [7, 1], [7, 2], [7, 3], [8, 0], [8, 1], [8, 2], [8, 3], [8, 4]]
      step: [1, 2, 3, 4, kernel]
      slack: [0, 3, 4, 9]
      ceil_mode: [false, true]
    let:
      kernel: $(kernel_and_padding[0])
      pad: $(kernel_and_padding[1])
      hop: $(kernel if step == 'kernel' else step)
      leading: [1, 2]
      dtype: float32
      layout: contiguous
      window:
        - $([kernel, kernel + slack, kernel + 5 - slack // 2])
        - $([kernel] * 3)
        - $([hop] * 3)
        - $([pad] * 3)
    where: (dims < 3 or kernel < 6) and (step != 'kernel' or kernel > 4)
    args: *call
  layers_in_half_types:
    doc: Accelerators pool whole blocks of channels, and pad with zeros where they should not.
    sample: 8
    matrix:
      dtype: $dtypes
      layer: [[2, 2, 0], [3, 2, 1], [3, 1, 1], [5, 1, 2]]    # kernel, stride, padding
      channels: [16, 32, 40]
      ceil_mode: [false, true]
    where: dtype in ['float16', 'bfloat16']
    args:
      self: {shape: "$([2, channels] + [5, 7, 8][-dims:])", dtype: $dtype, range: [-4, -1]}
      kernel_size: $(layer[:1] * dims)
      stride: $(layer[1:2] * dims)
      padding: $(layer[2:] * dims)
      ceil_mode: $ceil_mode
  usual_layers_on_each_path:
    doc: Each usual window has a kernel for each format, and zeros must not stand in for elements that are all negative.
    pairwise: true
    matrix:
      layer:    # kernel, stride, padding
        halved: [[2, 2, 2], [2, 2, 2], [0, 0, 0]]
        frames_halved: [[1, 2, 2], [1, 2, 2], [0, 0, 0]]
        first_axis_halved: [[2, 2, 1], [2, 2, 1], [0, 0, 0]]
        last_axis_halved: [[1, 1, 2], [1, 1, 2], [0, 0, 0]]
        time_halved: [[2, 1, 1], [2, 1, 1], [0, 0, 0]]
        sliding: [[2, 2, 2], [1, 1, 1], [0, 0, 0]]
        alexnet: [[3, 3, 3], [2, 2, 2], [0, 0, 0]]
        resnet: [[1, 3, 3], [1, 2, 2], [0, 1, 1]]
        inception: [[3, 3, 3], [1, 1, 1], [1, 1, 1]]
        pyramid: [[1, 5, 5], [1, 1, 1], [0, 2, 2]]
        wider_than_the_image: [[1, 13, 13], [1, 1, 1], [0, 6, 6]]
        global: [[3, 7, 8], [3, 7, 8], [0, 0, 0]]
      layout: [contiguous, channels_last]
      dtype: $dtypes
      ceil_mode: [false, true]
    where: >-
      dims > 1 and dtype in ['float16', 'float32'] and prod(layer[0][-dims:]) > 1 and (dims < 3 or layer[0][1] < 13)
    args:
      self: {shape: "$([2, 32] + [3, 7, 8][-dims:])", dtype: $dtype, layout: $layout, range: [-4, -1]}
      kernel_size: $(layer[0][-dims:])
      stride: $(layer[1][-dims:])
      padding: $(layer[2][-dims:])
      ceil_mode: $ceil_mode
    unspecified:
      - {kind: stride, where: dims == 3 and layout == 'channels_last', reason: Only some of torch's kernels keep this layout for volumes.}
  long_windows_and_many_channels:
    doc: A window may outgrow a block of threads, and so may the channels of one pixel.
    sample: 12
    matrix:
      layer:    # channels, size, kernel, stride, padding
        global: [3, [33, 35], [33, 35], [33, 35], [0, 0]]
        moving: [3, [2, 96], [1, 25], [1, 1], [0, 12]]
        long: [3, [2, 700], [1, 300], [1, 160], [0, 0]]
        deep: [1031, [2, 4], [2, 2], [2, 2], [0, 0]]
      layout: [contiguous, transposed, channels_last]
      dtype: $dtypes
      ceil_mode: [false, true]
    where: dims < 3 and dtype in ['float16', 'float32']
    args:
      self: {shape: "$([2, layer[0]] + layer[1][-dims:])", dtype: $dtype, layout: $layout}
      kernel_size: $(layer[2][-dims:])
      stride: $(layer[3][-dims:])
      padding: $(layer[4][-dims:])
      ceil_mode: $ceil_mode
