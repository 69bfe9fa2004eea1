format: 1
op: im2col
signature:
  - im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor
doc: Each window of an image as a column, ordered by channel, row and column. It is what F.unfold calls.
use:
  - set: crossed_image
    let: {dtypes: inexact}
    matrix: {kernel: [1, 2, 3], step: [[1, 1], [2, 3]], pad: [[0, 0], [1, 2]], spread: [1, 2]}
    where: not long or kernel == 1
    args:
      kernel_size: $([min(kernel, (n - 1) // spread + 1) for n in shape[-2:]])
      dilation: [$spread, 1]
      padding: $pad
      stride: $step
  - set: every_value
    let: {dtypes: inexact}
    args: {kernel_size: 2, dilation: 1, padding: 1, stride: 1}
scenarios:
  example:
    args: {self: {data: [[[1, 2, 3], [4, 5, 6]]]}, kernel_size: [2, 2], dilation: 1, padding: 0, stride: 1}
    expect: [[1, 2], [2, 3], [4, 5], [5, 6]]
  no_window_fits:
    args: {self: {shape: [1, 2, 2]}, kernel_size: [3, 3], dilation: 1, padding: 0, stride: 1}
    raises: at least one window must fit
  wide_windows:
    matrix: {window: {patches: [16, 16, 0, 1], overlapping: [16, 10, 0, 1], padded: [7, 4, 9, 1], dilated: [3, 5, 12, 12]}}
    args:
      self: {shape: [1, 2, 37, 49]}
      kernel_size: $([window[0], window[0] + 1])
      stride: $([window[1] + 1, window[1]])
      padding: $([window[2], window[2] // 2])
      dilation: $([window[3]] * 2)
  square_windows:
    doc: Ports special-case single windows, so each kernel meets each stride, padding and dilation.
    pairwise: true
    sample: 30
    matrix: {kernel: [1, 2, 3, 4, 5, 7], step: [1, 2, 3, 4, 7], pad: [0, 1, 3], spread: [1, 2, 3], dtype: [bfloat16, float32]}
    args:
      self: {shape: "$([2, 2] + [spread * (kernel - 1) + slack for slack in [4, 9]])", dtype: $dtype}
      kernel_size: [$kernel, $kernel]
      dilation: [$spread, $spread]
      padding: [$pad, $pad]
      stride: [$step, $step]
  usual_windows:
    doc: Patches that tile the image are only a reshape, and a neighbourhood of each pixel is not.
    matrix:
      window: {neighbours: [[3, 3], [1, 1], [1, 1]], merged: [[2, 2], [2, 2], [0, 0]], patches: [[8, 8], [8, 8], [0, 0]]}    # kernel, stride, padding
      leading: [[3], [2, 32]]
      dtype: [float16, float32]
    args:
      self: {shape: "$(leading + [8, 16])", dtype: $dtype}
      kernel_size: $(window[0])
      dilation: [1, 1]
      padding: $(window[2])
      stride: $(window[1])
