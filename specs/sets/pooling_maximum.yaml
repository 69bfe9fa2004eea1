format: 1
set: pooling_maximum
doc: Maximum pooling with indices, over `dims` spatial dims.
let:
  dims: 2
use:
  - {set: pooling, let: {dims: $dims, dtypes: real}}
  - {set: pooling_forward, let: {dims: $dims}}
  - set: crossed_pooling
    let: {dims: $dims, dtypes: real, values: mixed}
    where: >-    # torch's channels-last kernel needs a batch, and counts a plane in the element's width
      'channels_last' not in layout or rank == dims + 2
      and (dtype not in ['uint8', 'int8', 'int16'] or prod(shape[2:]) < 128)
  - {set: pooling_dilated, let: {dims: $dims}, skip: {windows_of_one_value: see padding_never_wins}}
scenarios:
  dilation:
    matrix:
      dilation: [[2, 2, 2], [1, 3, 2], [2, 1, 3]]
      stride: [[1, 1, 1], [2, 3, 2]]
      padding: [0, 1]
      ceil_mode: [false, true]
      layout: [contiguous, channels_last]
      dtype: [int64, float16, float32]
    where: dtype == 'float32' or padding and ceil_mode
    args:
      self: {shape: "$([1, 2] + [5, 7, 8][-dims:])", dtype: $dtype, layout: $layout}
      kernel_size: $([2, 2, 3][-dims:])
      stride: $(stride[-dims:])
      padding: [$padding]
      dilation: $(dilation[-dims:])
      ceil_mode: $ceil_mode
  last_window:
    doc: With `ceil_mode` a partial window counts if it starts before the far padding.
    matrix: {size: [4, 5, 6], kernel: [2, 3, 4], step: [2, 3], pad: [0, 1]}
    args:
      self: {shape: "$([1] * dims + [size])"}
      kernel_size: $([1] * (dims - 1) + [kernel])
      stride: $([1] * (dims - 1) + [step])
      padding: $([0] * (dims - 1) + [pad])
      ceil_mode: true
    laws:
      count: shape(out[0])[-1] == min(size + 2 * pad - kernel + step - 1, size + pad - 1) // step + 1
  first_of_equals:
    doc: The index is that of the first maximum in row-major order.
    matrix: {dtype: [int32, bfloat16, float32], layout: [contiguous, transposed, channels_last]}
    args:
      self: {shape: "$([1, 9] + [3, 4, 5][-dims:])", dtype: $dtype, layout: $layout, values: small}
      kernel_size: [3]
      stride: [2]
      padding: [1]
  padding_never_wins:
    doc: Neither does the value from which the search starts.
    matrix: {dtype: real, level: [negative, lowest, minus_infinity]}
    where: level == 'lowest' or level == 'negative' and dtype != 'uint8' or category(dtype) == 'floating'
    let: {value: "$(-3 if level == 'negative' else lowest(dtype) if level == 'lowest' else -inf)"}
    args:
      self: {shape: "$([1] + [2, 3, 4][-dims:])", dtype: $dtype, data: $value}
      kernel_size: [2]
      padding: [1]
  neighbours:
    doc: A comparison in a narrower type takes these for equal.
    matrix: {dtype: [int32, int64, float32, float64], around: [max, 0]}
    let: {top: $(highest(dtype) if around == 'max' else 0)}
    args:
      self:
        shape: $([1] * dims + [6])
        dtype: $dtype
        data: $([next_down(top, dtype, steps) for steps in [2, 1, 3, 4, 1, 0]])
      kernel_size: $([1] * (dims - 1) + [2])
  negative_zero:
    matrix: {dtype: floating}
    args:
      self: {shape: "$([1] * dims + [4])", dtype: $dtype, data: [-1, -0.0, -0.0, -2]}
      kernel_size: $([1] * (dims - 1) + [2])
  nan_wins:
    matrix: {dtype: floating, layout: [contiguous, channels_last]}
    args:
      self:
        shape: $([1, 19] + [2] * dims)
        dtype: $dtype
        layout: $layout
        set: {0: nan, 1: inf, 10: nan, -2: inf, -1: nan}
      kernel_size: [2]
  several_nans:
    args: {self: {shape: "$([1] + [2] * dims)", data: [nan, 1, nan, 2]}, kernel_size: [2]}
    unspecified:
      - {kind: value, result: 1, reason: Any of the NaNs will do; a law checks the index.}
  large_indices:
    doc: An index kept in the input's dtype, or in 16 bits, cannot hold these.
    matrix: {dtype: [int8, half, float32]}
    args:
      self: {shape: "$([1] * (dims - 1) + [258, 257])", dtype: $dtype, set: {-1: 99}}
      kernel_size: $([1] * (dims - 2) + [43, 257])
  out:
    matrix: {layout: [contiguous, transposed, stepped, offset, channels_last]}
    let: {shape: "$([2, 3] + [2, 3, 3][-dims:])"}
    args:
      self: {shape: "$([2, 3] + [4, 6, 7][-dims:])"}
      kernel_size: [3]
      stride: [2]
      padding: [1]
      dilation: [2]
      ceil_mode: true
      out: {shape: $shape, layout: $layout, data: nan}
      indices: {shape: $shape, layout: $layout, dtype: int64, data: -1}
  out_is_resized:
    args:
      self: {shape: "$([2] + [4] * dims)"}
      kernel_size: [2]
      out: {shape: [0]}
      indices: {shape: [0], dtype: int64}
  out_of_another_dtype:
    matrix: {types: [[float64, int64], [float32, int32]]}
    args:
      self: {shape: "$([2] + [4] * dims)"}
      kernel_size: [2]
      out: {shape: "$([2] + [2] * dims)", dtype: "$(types[0])"}
      indices: {shape: "$([2] + [2] * dims)", dtype: "$(types[1])"}
    raises: out must have the input's dtype, and indices int64
  bad_dilation:
    matrix: {dilation: [0, -1, 4]}
    args: {self: {shape: "$([1] + [4] * dims)"}, kernel_size: [2], dilation: [$dilation]}
    raises: dilation must be positive, and the dilated kernel must fit
  wide_dilation:
    matrix: {spread: [5, 12], ceil_mode: [false, true]}
    args:
      self: {shape: "$([1, 2] + [4, 31, 45][-dims:])"}
      kernel_size: $([2, 3, 4][-dims:])
      stride: $([1, 2, 3][-dims:])
      padding: $([1, 1, 2][-dims:])
      dilation: $([2, spread, spread + 1][-dims:])
      ceil_mode: $ceil_mode
