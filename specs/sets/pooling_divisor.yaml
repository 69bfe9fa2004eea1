format: 1
set: pooling_divisor
doc: What avg_pool2d and avg_pool3d have beyond avg_pool1d.
let:
  dims: 2
scenarios:
  divisor_override:
    doc: It replaces the count of every window, padded or partial.
    matrix:
      dtype: [int64, bfloat16, float32, float64]
      divisor: [null, 1, 7, -2]
      count_include_pad: [true, false]
      layout: [contiguous, channels_last]
    where: dtype == 'float32' or divisor == 7 and (dims == 2 or dtype != 'bfloat16')
    args:
      self: {shape: "$([2, 3] + [4, 6, 7][-dims:])", dtype: $dtype, layout: $layout}
      kernel_size: $([3, 3, 4][-dims:])
      stride: $([2, 2, 3][-dims:])
      padding: [1]
      ceil_mode: true
      count_include_pad: $count_include_pad
      divisor_override: $divisor
    unspecified:
      - kind: stride
        where: dims == 3
        reason: Only some of torch's kernels keep channels-last volumes.
  divisor_override_in_simple_windows:
    doc: Global pooling and pooling without overlap often have kernels of their own.
    matrix: {kernel: [1, 2, 4]}
    args:
      self: {shape: "$([2, 3] + [4] * dims)"}
      kernel_size: $([kernel] * dims)
      divisor_override: 3
  zero_divisor:
    args: {self: {shape: "$([1] + [4] * dims)"}, kernel_size: [2], divisor_override: 0}
    raises: the divisor must not be zero
  out:
    doc: torch's kernel for volumes takes `out` to be contiguous.
    matrix: {layout: [contiguous, transposed, stepped, offset, channels_last]}
    where: dims == 2 or layout in ['contiguous', 'offset']
    args:
      self: {shape: "$([2, 3] + [4, 6, 7][-dims:])"}
      kernel_size: [3]
      stride: [2]
      padding: [1]
      ceil_mode: true
      count_include_pad: false
      out: {shape: "$([2, 3] + [3, 4, 4][-dims:])", layout: $layout, data: nan}
    expect: {view_of: out}
  out_is_resized:
    args:
      self: {shape: "$([2] + [4] * dims)"}
      kernel_size: [2]
      divisor_override: 3
      out: {shape: [0]}
  out_of_another_dtype:
    args:
      self: {shape: "$([2] + [4] * dims)"}
      kernel_size: [2]
      out: {shape: "$([2] + [2] * dims)", dtype: int64}
    raises: out must have the input's dtype
  divisor_override_with_every_option:
    args:
      self: {shape: "$([1, 2] + [5, 6, 8][-dims:])"}
      kernel_size: $([2, 4, 5][-dims:])
      stride: $([1, 3, 1][-dims:])
      padding: $([1, 2, 2][-dims:])
      ceil_mode: true
      count_include_pad: false
      divisor_override: 3
  divisor_crossed:
    doc: A port that rescales the mean must know each window's own count.
    pairwise: true
    matrix:
      dtype: [half, float32]
      divisor: [1, 5, -2]
      leading: [[1], [2, 2]]
      step: [[], [1], [1, 3, 2]]
      pad: [[0], [1], [1, 0, 1]]
      ceil_mode: [false, true]
      counted: [true, false]
    where: dims == 2 or dtype == 'float32'
    args:
      self: {shape: "$(leading + [4, 5, 7][-dims:])", dtype: $dtype}
      kernel_size: $([3, 2, 4][-dims:])
      stride: $(step[-dims:])
      padding: $(pad[-dims:])
      ceil_mode: $ceil_mode
      count_include_pad: $counted
      divisor_override: $divisor
