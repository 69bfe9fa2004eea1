format: 1
set: pooling_dilated
doc: Dilated windows of maximum pooling over `dims` spatial dims.
let: {dims: 2}
scenarios:
  dilated_windows:
    doc: The padding never wins, and with ceil_mode the last window may reach past it.
    pairwise: true
    matrix:
      kernel: [[2, 2, 2], [2, 3, 4]]
      step: [[1, 1, 1], [2, 2, 2], [1, 4, 3]]
      spread: [[2, 2, 2], [1, 3, 1], [2, 1, 3]]
      pad: [0, 1]
      slack: [1, 2, 6]
      ceil_mode: [false, true]
    args:
      self: {shape: "$([2, 2] + [d * (k - 1) + 1 + slack for k, d in zip(kernel, spread)][-dims:])", range: [-9, -1]}
      kernel_size: $(kernel[-dims:])
      stride: $(step[-dims:])
      padding: $([pad] * dims)
      dilation: $(spread[-dims:])
      ceil_mode: $ceil_mode
  windows_of_one_value:
    doc: A maximum that starts at zero or at the lowest finite number hides -inf, and the first of equals takes the gradient.
    args:
      self: {data: "$([x for x in [-inf, lowest('float32'), -2, nan] for n in range(4 ** dims)])", shape: "$([1, 4] + [4] * dims)"}
      kernel_size: $([3] * dims)
      stride: $([2] * dims)
      padding: $([1] * dims)
    unspecified: {kind: value, result: 1, where: "isnan(out[0])", reason: Any of the NaNs will do.}
  dilation_on_each_path:
    sample: 6
    matrix: {dtype: [float16, bfloat16, float32], layout: [contiguous, transposed, stepped, channels_last], value: [nan, inf, -inf], ceil_mode: [false, true]}
    args:
      self: {shape: "$([2, 9] + [4, 6, 8][-dims:])", dtype: $dtype, layout: $layout, set: {9: $value}}
      kernel_size: $([2, 2, 3][-dims:])
      stride: $([2] * dims)
      padding: $([1] * dims)
      dilation: $([1, 3, 2][-dims:])
      ceil_mode: $ceil_mode
  square_dilated_windows:
    doc: Ports special-case single windows, so each kernel meets each dilation, stride and padding.
    sample: 36
    matrix:
      kernel_and_padding: [[2, 0], [2, 1], [3, 0], [3, 1], [4, 2], [5, 2]]
      step_and_spread: [[1, 2], [2, 2], [3, 2], [1, 3], [2, 3], [3, 3]]
      slack: [1, 2, 5]
      ceil_mode: [false, true]
      dtype: [bfloat16, float32]
    let: {span: "$(step_and_spread[1] * (kernel_and_padding[0] - 1) + 1)"}
    where: dims < 3
    args:
      self: {shape: "$([1, 2] + [span + 4, span + slack][-dims:])", dtype: $dtype, range: [-9, -1]}
      kernel_size: $(kernel_and_padding[:1] * dims)
      stride: $(step_and_spread[:1] * dims)
      padding: $(kernel_and_padding[1:] * dims)
      dilation: $(step_and_spread[1:] * dims)
      ceil_mode: $ceil_mode
  options_crossed:
    doc: One number stands for all dims, and no stride for the kernel without its dilation. The first of equals wins.
    sample: 32
    matrix:
      dtype: [half, float32]
      leading: [[1], [3], [1, 2]]
      kernel: [[3], [2, 1, 4], [2, 3, 2]]
      step: [[], [1], [1, 3, 2]]
      pad: [[0], [1], [1, 0, 1]]
      spread: [[1], [2], [1, 3, 2]]
      ceil_mode: [false, true]
    where: all([2 * p <= k for p, k in zip((pad * 3)[-dims:], (kernel * 3)[-dims:])])
    args:
      self: {shape: "$(leading + [5, 8, 9][-dims:])", dtype: $dtype, values: small}
      kernel_size: $(kernel[-dims:])
      stride: $(step[-dims:])
      padding: $(pad[-dims:])
      dilation: $(spread[-dims:])
      ceil_mode: $ceil_mode
  window_as_large_as_the_image:
    doc: It is a plain maximum only without padding and dilation, even where a single window fits.
    sample: 12
    matrix: {window: {dense: [5, 1], dilated: [3, 2], corners: [2, 4]}, step: [1, 9], pad: [0, 1], ceil_mode: [false, true]}
    args:
      self: {shape: "$([2, 3] + [5] * dims)", values: distinct}
      kernel_size: $(window[:1] * dims)
      stride: $([step] * dims)
      padding: $([pad] * dims)
      dilation: $(window[1:] * dims)
      ceil_mode: $ceil_mode
