format: 1
set: pooling_adaptive_forward
doc: Adaptive average pooling over `dims` spatial dims.
let:
  dims: 2
  long_sums: floating    # the dtypes that torch adds up accurately
use:
  - {set: pooling_adaptive, let: {dims: $dims}}
  - set: crossed_image
    let: {dims: $dims, values: small}
    matrix: {to: [one, few, half, more]}
    args:
      output_size: "$([{'one': 1, 'half': (n + 1) // 2, 'few': min(n, 3), 'more': n + (n > 1)}[to] for n in shape[-dims:]])"
scenarios:
  large_window:
    doc: A sum of positive terms stalls or overflows if it is kept in a half type.
    matrix: {dtype: $long_sums, count: [1, 2]}
    args:
      self:
        shape: "$([1, 2] + [[2062], [31, 66], [9, 10, 22]][dims - 1])"
        dtype: $dtype
        range: [50, 100]
      output_size: $([1] * (dims - 1) + [count])
    tolerance:
      ulps: {default: 64, float16: 1, bfloat16: 1}
      reason: Two thousand terms may be added one by one. Half types add in float32.
  not_finite:
    doc: It reaches the windows that hold it and no others, so running sums will not do.
    matrix: {dtype: [float32, float64], value: [nan, inf, -inf]}
    args:
      self: {shape: "$([2] + [2, 2, 7][-dims:])", dtype: $dtype, set: {2: $value}}
      output_size: $([1, 2, 3][-dims:])
  subnormals:
    matrix: {dtype: floating}
    args:
      self: {shape: "$([1] * dims + [8])", dtype: $dtype, range: [$(-tiny(dtype)), $(tiny(dtype))]}
      output_size: $([1] * (dims - 1) + [4])
  no_windows:
    args: {self: {shape: "$([2] + [3] * dims)"}, output_size: "$([2] * (dims - 1) + [0])"}
  negative_size:
    args: {self: {shape: "$([2] + [3] * dims)"}, output_size: "$([2] * (dims - 1) + [-1])"}
    raises: output_size must not be negative
  wrong_rank:
    matrix: {leading: [[], [1, 2, 2]]}
    args: {self: {shape: "$(leading + [4] * dims)"}, output_size: "$([2] * dims)"}
    raises: before the spatial dims stand the channels and at most a batch
  empty_image:
    args: {self: {shape: "$([1, 2] + [3] * (dims - 1) + [0])"}, output_size: "$([2] * dims)"}
    raises: the spatial dims must not be empty
  small_beside_huge:
    doc: A difference of running sums loses the windows that follow a huge element.
    args: {self: {shape: "$([1, 1] + [3, 4, 19][-dims:])", set: {0: 1e12}}, output_size: "$([2, 3, 7][-dims:])"}
  some_axes_to_one:
    doc: Strip pooling keeps one axis and averages the others, which a test for global pooling may confuse.
    pairwise: true
    matrix: {dtype: [half, float32], leading: [[1], [2, 3]], pooled: [[1, 1, 5], [1, 4, 1], [3, 5, 4]]}
    args: {self: {shape: "$(leading + [3, 4, 5][-dims:])", dtype: $dtype, values: small}, output_size: "$(pooled[-dims:])"}
