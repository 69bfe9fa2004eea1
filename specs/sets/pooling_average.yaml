format: 1
set: pooling_average
doc: Average pooling over `dims` spatial dims.
let:
  dims: 2
  dtypes: floating
use:
  - set: pooling
    let: {dims: $dims, dtypes: $dtypes}
    matrix: {count_include_pad: [true, false]}
    args: {count_include_pad: $count_include_pad}
  - {set: pooling_forward, let: {dims: $dims}}
  - set: crossed_pooling
    let: {dims: $dims, dtypes: $dtypes}
    matrix: {count_include_pad: [true, false]}
    args: {count_include_pad: $count_include_pad}
scenarios:
  last_window:
    doc: >
      With `ceil_mode` a partial window counts if it starts before the far padding. What hangs over
      the padding never counts towards the divisor.
    matrix: {size: [4, 5, 6], kernel: [2, 3, 4], step: [2, 3], pad: [0, 1]}
    args:
      self: {shape: "$([1] * dims + [size])"}
      kernel_size: $([1] * (dims - 1) + [kernel])
      stride: $([1] * (dims - 1) + [step])
      padding: $([0] * (dims - 1) + [pad])
      ceil_mode: true
    laws:
      count: shape(out)[-1] == min(size + 2 * pad - kernel + step - 1, size + pad - 1) // step + 1
  integers_truncate:
    doc: The quotient rounds towards zero, and the sum must not pass through a float.
    matrix: {limit: [50, 36028797018963968]}
    args:
      self: {shape: "$([2] + [3, 4, 7][-dims:])", dtype: int64, range: [$(-limit), $limit]}
      kernel_size: [3]
      stride: [2]
      padding: [1]
  large_window:
    doc: A sum of positive terms stalls or overflows if it is kept in a half type.
    matrix: {dtype: $dtypes}
    let: {size: "$([[1031], [31, 33], [9, 10, 11]][dims - 1])"}
    args: {self: {shape: "$([1, 2] + size)", dtype: $dtype, range: [50, 100]}, kernel_size: $size}
    tolerance:
      ulps: {default: 48, float16: 1, bfloat16: 1}
      reason: A thousand terms may be added one by one. Half types add in float32.
  not_finite_beside_the_padding:
    doc: A kernel that masks by multiplying makes NaN of an infinity, in windows that do not hold it.
    sample: 4
    matrix: {value: [nan, inf, -inf], ceil_mode: [false, true], counted: [true, false], at: [0, -1]}
    args:
      self: {shape: "$([1, 2] + [4, 4, 6][-dims:])", values: small, set: "$({at: value})"}
      kernel_size: $([3] * dims)
      stride: $([2] * dims)
      padding: $([1] * dims)
      ceil_mode: $ceil_mode
      count_include_pad: $counted
  options_crossed:
    doc: One number stands for all dims and no stride for the kernel, also where the kernel spans the image.
    pairwise: true
    matrix:
      dtype: $dtypes
      leading: [[1], [3], [1, 2]]
      kernel: [[3], [2, 1, 4], [4, 5, 7], [2, 5, 2]]
      step: [[], [1], [1, 3, 2]]
      pad: [[0], [1], [1, 0, 1]]
      ceil_mode: [false, true]
      counted: [true, false]
    where: all([2 * p <= k for p, k in zip((pad * 3)[-dims:], (kernel * 3)[-dims:])])
    args:
      self: {shape: "$(leading + [4, 5, 7][-dims:])", dtype: $dtype}
      kernel_size: $(kernel[-dims:])
      stride: $(step[-dims:])
      padding: $(pad[-dims:])
      ceil_mode: $ceil_mode
      count_include_pad: $counted
  kernel_as_large_as_the_image:
    doc: It is a plain mean only without padding, even where a single window fits.
    matrix: {step: [1, 9], pad: [0, 1], ceil_mode: [false, true], counted: [true, false]}
    args:
      self: {shape: "$([2, 3] + [4] * dims)"}
      kernel_size: $([4] * dims)
      stride: $([step] * dims)
      padding: $([pad] * dims)
      ceil_mode: $ceil_mode
      count_include_pad: $counted
  small_beside_huge:
    doc: A difference of running sums loses the windows that follow a huge element.
    args: {self: {shape: "$([1, 1] + [3, 4, 19][-dims:])", set: {0: 1e12}}, kernel_size: [3], stride: [1]}
  one_pixel:
    doc: There is nothing to add, but the padding may still count towards the divisor.
    matrix: {leading: [[1], [2, 3]], pad: [0, 1], counted: [true, false]}
    args:
      self: {shape: "$(leading + [1] * dims)", values: nonzero}
      kernel_size: $([1] * (dims - 1) + [1 + 2 * pad])
      stride: $([1] * dims)
      padding: $([0] * (dims - 1) + [pad])
      count_include_pad: $counted
    where: dims < 3 or not pad    # torch refuses a volume that is smaller than the kernel
