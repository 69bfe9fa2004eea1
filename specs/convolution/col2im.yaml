format: 1
op: col2im
signature:
  - col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor
  - col2im.out(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)
doc: >
  Folds columns, each one window of every channel, back into an image. Where windows overlap their
  elements add up, what falls on the padding is dropped, and what no window reaches is zero.
tolerance:
  ulps: {default: 4, float16: 3, bfloat16: 3}
  scale: magnitudes
  reason: The order of the additions is free, and torch rounds each of them in half types too.
laws:
  image_size: shape(out)[-2:] == output_size
use:
  - set: crossed_shapes
    let: {dtypes: inexact, ranks: [3, 4], sizes: nonempty}
    matrix: {kernel: [1, 2, 3], step: [1, 2], pad: [0, 1]}
    where: not long or kernel <= step and pad == 0
    args:
      output_size: $(shape[-2:])
      kernel_size: $([min(kernel, n) for n in output_size])
      dilation: [1, 1]
      padding: [$pad, $pad]
      stride: [$step, $step]
      self:
        shape: >-
          $(shape[:-3] + [shape[-3] * prod(kernel_size),
                          prod([(n + 2 * pad - k) // step + 1 for n, k in zip(output_size, kernel_size)])])
        dtype: $dtype
        layout: $layout
        values: small
scenarios:
  example:
    args:
      self: {data: [[1, 2], [10, 20]]}
      output_size: [1, 3]
      kernel_size: [1, 2]
      dilation: 1
      padding: 0
      stride: 1
    expect: [[[1, 12, 20]]]
  windows:
    matrix:
      batch: [[], [0], [1], [2]]
      size: [[5, 7], [6, 6]]
      window:    # kernel, dilation, padding, stride
        pointwise: [[1, 1], [1, 1], [0, 0], [1, 1]]
        overlapping: [[2, 3], [1, 1], [0, 0], [1, 1]]
        tiled: [[2, 3], [1, 1], [0, 0], [2, 3]]
        with_gaps: [[2, 1], [1, 1], [0, 0], [3, 2]]
        padded: [[3, 2], [1, 1], [1, 3], [1, 1]]
        dilated: [[3, 2], [2, 3], [0, 0], [1, 1]]
        everything: &everything [[2, 3], [3, 2], [1, 2], [1, 2]]
        larger_than_the_image: [[7, 8], [1, 1], [1, 1], [1, 1]]
    let: {dtype: float32, values: small, layout: contiguous}
    args: &call
      self:
        shape: >-
          $(batch + [2 * prod(window[0]), prod([(n + 2 * p - d * (k - 1) - 1) // s + 1
            for n, k, d, p, s in zip(size, window[0], window[1], window[2], window[3])])])
        dtype: $dtype
        values: $values
        layout: $layout
      output_size: $size
      kernel_size: $(window[0])
      dilation: $(window[1])
      padding: $(window[2])
      stride: $(window[3])
    tolerance: []
  dtypes:
    matrix: {dtype: inexact, values: [small, mixed], size: [[5, 7], [2, 67]]}
    let: {batch: [2], window: *everything, layout: contiguous}
    args: *call
  layouts:
    matrix: {layout: strided, batch: [[], [2]]}
    let: {size: [5, 7], window: *everything, dtype: float32, values: small}
    args: *call
  long:
    matrix: {size: [[67, 35], [2, 4099]]}
    let: {batch: [], window: *everything, dtype: float32, values: small, layout: contiguous}
    args: *call
  subnormals:
    matrix: {dtype: floating}
    args:
      self: {shape: [2, 3], dtype: $dtype, range: [$(-tiny(dtype)), $(tiny(dtype))]}
      output_size: [1, 4]
      kernel_size: [1, 2]
      dilation: 1
      padding: 0
      stride: 1
  not_finite:
    matrix: {dtype: floating, value: [nan, inf]}
    args:
      self: {data: [[$value, 1, $value], [2, $(-value), 3]], dtype: $dtype}
      output_size: [1, 4]
      kernel_size: [1, 2]
      dilation: 1
      padding: 0
      stride: 1
  out:
    doc: The sums must not start from what `out` held.
    matrix: {shape: [[2, 2, 3, 5], [0]]}
    args:
      self: {shape: [2, 8, 4], values: small}
      output_size: [3, 5]
      kernel_size: 2
      dilation: 1
      padding: 0
      stride: [1, 2]
      out: {shape: $shape, data: nan}
  columns_do_not_fit:
    matrix: {shape: [[1, 4, 5], [1, 4, 7], [1, 5, 6], [1, 0, 6], [24], [1, 1, 4, 6]]}
    args:
      self: {shape: $shape}
      output_size: [3, 4]
      kernel_size: 2
      dilation: 1
      padding: 0
      stride: 1
    raises: there must be a column for each window, and a row for each channel and kernel element
  bad_window:
    matrix:
      window:    # kernel, dilation, padding, stride, and the columns that they would give
        zero_kernel: [[2, 0], 1, 0, 1, 10]
        zero_dilation: [2, [0, 1], 0, 1, 9]
        negative_padding: [2, 1, [0, -1], 1, 2]
        zero_stride: [2, 1, 0, [1, 0], 6]
    args:
      self: {shape: [1, 4, "$(window[4])"]}
      output_size: [3, 4]
      kernel_size: $(window[0])
      dilation: $(window[1])
      padding: $(window[2])
      stride: $(window[3])
    raises: kernel, dilation and stride must be positive, and padding not negative
  wide_windows:
    matrix: {window: {patches: [16, 16, 0, 1], overlapping: [16, 10, 0, 1], padded: [7, 4, 9, 1], dilated: [3, 5, 12, 12]}}
    args:
      output_size: [37, 49]
      kernel_size: $([window[0], window[0] + 1])
      stride: $([window[1] + 1, window[1]])
      padding: $([window[2], window[2] // 2])
      dilation: $([window[3]] * 2)
      self:
        shape: >-
          $([1, 2 * prod(kernel_size), prod([(n + 2 * p - d * (k - 1) - 1) // s + 1
             for n, k, s, p, d in zip(output_size, kernel_size, stride, padding, dilation)])])
        values: small
  usual_windows:
    doc: Patches that tile the image are only a reshape, but neighbourhoods and the frames of a signal overlap.
    matrix:
      window:    # size, kernel, stride, padding
        neighbours: [[5, 6], [3, 3], [1, 1], [1, 1]]
        patches: [[16, 24], [8, 8], [8, 8], [0, 0]]
        frames: [[1, 448], [1, 256], [1, 64], [0, 0]]
      batch: [[], [2]]
      dtype: [float16, float32]
    args:
      self:
        shape: $(batch + [3 * prod(window[1]), prod([(n + 2 * p - k) // s + 1 for n, k, s, p in zip(window[0], window[1], window[2], window[3])])])
        dtype: $dtype
        values: small
      output_size: $(window[0])
      kernel_size: $(window[1])
      dilation: [1, 1]
      padding: $(window[3])
      stride: $(window[2])
