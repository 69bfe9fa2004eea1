format: 1
set: pooling_forward
doc: The defaults and the refusals that average and maximum pooling share.
let:
  dims: 2
scenarios:
  defaults:
    doc: The stride is the kernel's size, nothing is padded, and a partial window is dropped.
    args: {self: {shape: "$([2, 2] + [5, 7, 9][-dims:])"}, kernel_size: "$([2, 3, 4][-dims:])"}
  empty_stride:
    args:
      self: {shape: "$([2, 2] + [5, 7, 9][-dims:])"}
      kernel_size: $([2, 3, 4][-dims:])
      stride: []
      padding: $([1] * dims)
  one_number_for_all_dims:
    args:
      self: {shape: "$([2, 2] + [5, 7, 9][-dims:])"}
      kernel_size: [3]
      stride: [2]
      padding: [1]
    twice: true
  kernel_larger_than_the_image:
    doc: It fits with the padding, or overhangs with `ceil_mode`. avg_pool3d refuses both.
    matrix: {how: {padded: [1, false], overhanging: [0, true]}}
    where: dims < 3
    args:
      self: {shape: "$([2] + [2] * dims)"}
      kernel_size: [3]
      stride: [2]
      padding: ["$(how[0])"]
      ceil_mode: $(how[1])
  not_finite:
    doc: It reaches the windows that hold it, wherever in them it stands, and no others.
    matrix: {dtype: [bfloat16, float32, float64], value: [nan, inf, -inf], position: [0, 2, -1]}
    where: dtype != 'bfloat16' or dims < 3
    args:
      self:
        shape: $([1, 2] + [2, 2, 5][-dims:])
        dtype: $dtype
        data: $([value if i == position % 5 else i - 2 for i in range(5)] + [1] * (2 ** dims * 5 - 5))
      kernel_size: [2]
      stride: [1]
  subnormals:
    matrix: {dtype: [float16, float32, float64]}
    where: dtype != 'float16' or dims < 3
    args:
      self: {shape: "$([1] * dims + [8])", dtype: $dtype, range: [$(-tiny(dtype)), $(tiny(dtype))]}
      kernel_size: $([1] * (dims - 1) + [2])
  bad_window:
    matrix:
      window:    # kernel, stride, padding
        zero_kernel: [0, 1, 0]
        negative_kernel: [-1, 1, 0]
        zero_stride: [2, 0, 0]
        negative_stride: [2, -1, 0]
        negative_padding: [2, 1, -1]
    args: &last_dim
      self: {shape: "$([1, 2] + [4] * dims)"}
      kernel_size: $([2] * (dims - 1) + [window[0]])
      stride: $([1] * (dims - 1) + [window[1]])
      padding: $([0] * (dims - 1) + [window[2]])
    raises: kernel and stride must be positive, and padding not negative
  too_much_padding:
    matrix: {window: [[1, 1, 1], [2, 1, 2], [3, 1, 2]]}
    args: *last_dim
    raises: padding must be at most half the kernel
  no_window_fits:
    matrix: {window: [[5, 1, 0], [5, 3, 0], [7, 1, 1]]}
    args: *last_dim
    raises: the kernel must fit the padded input
  too_many_numbers:
    args: {self: {shape: "$([1, 2] + [4] * dims)"}, kernel_size: "$([2] * (dims + 1))"}
    raises: kernel_size has one number, or one for each spatial dim
  wrong_rank:
    matrix: {leading: [[], [1, 2, 2]]}
    args: {self: {shape: "$(leading + [4] * dims)"}, kernel_size: [2]}
    raises: before the spatial dims stand the channels and at most a batch
  empty_image:
    matrix: {sizes: {no_channels: [0, 4], no_columns: [2, 0]}}
    args:
      self: {shape: "$([1, sizes[0]] + [4] * (dims - 1) + [sizes[1]])"}
      kernel_size: [2]
      padding: [1]
    raises: only the batch may be empty
  ceil_mode_with_the_default_stride:
    args: {self: {shape: "$([2, 2] + [5, 7, 9][-dims:])"}, kernel_size: "$([2, 3, 4][-dims:])", ceil_mode: true}
