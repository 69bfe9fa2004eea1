format: 1
set: pooling_fractional
doc: >-
  Maximum pooling over `dims` spatial dims, with windows whose uneven steps follow from
  `random_samples`. No start here is so near a whole number that the precision decides it.
let: {dims: 2}
scenarios:
  windows:
    pairwise: true
    matrix:
      dtype: [float32, float64]
      leading: [[3], [2, 3]]
      layout: [contiguous, transposed, stepped, offset, channels_last]
      window:    # size, kernel, output size
        halved: [[6, 10, 18], [2, 2, 2], [3, 5, 9]]
        uneven: [[7, 12, 37], [2, 3, 4], [3, 5, 17]]
        one_window: [[4, 5, 7], [2, 3, 4], [1, 1, 1]]
        wide: [[4, 23, 41], [1, 9, 16], [2, 3, 5]]
    args:
      self: {shape: "$(leading + window[0][-dims:])", dtype: $dtype, layout: $layout}
      kernel_size: $(window[1][-dims:])
      output_size: $(window[2][-dims:])
      random_samples: {data: [0.171875, 0.828125, 0.453125, 0.640625, 0.296875], shape: "$([len(leading), 3, dims])", dtype: $dtype}
    unspecified: {kind: stride, where: layout == 'channels_last', reason: torch's devices differ.}
  special_values:
    matrix: {dtype: [half, float32], data: {nan: [1, nan, 2], infinities: [-inf, inf, -inf], ties: [3], small: [-1, subnormal, -2, -0.0, -3, -4, -5]}}
    args:
      self: {data: $data, shape: "$([1, 1] + [5] * dims)", dtype: $dtype}
      kernel_size: $([1, 1, 2][-dims:])
      output_size: $([2] * dims)
      random_samples: {data: 0.25, shape: [1, 1, $dims], dtype: $dtype}
  kernel_too_large:
    args:
      self: {shape: "$([1, 1] + [4] * dims)"}
      kernel_size: $([3] * dims)
      output_size: $([3] * dims)
      random_samples: {data: 0.25, shape: [1, 1, $dims]}
    raises: the windows must fit the input
  empty_batch:
    args: {self: {shape: "$([0, 1] + [4] * dims)"}, kernel_size: "$([2] * dims)", output_size: "$([2] * dims)", random_samples: {shape: [0, 1, $dims]}}
  windows_in_half_types:
    doc: Each axis has its own size, and a single window lies at the far end.
    pairwise: true
    matrix: {dtype: [half, float32], leading: [[1], [1, 2]], pooled: [[2, 3, 5], [3, 1, 3]]}
    args:
      self: {shape: "$(leading + [5, 7, 12][-dims:])", dtype: $dtype}
      kernel_size: $([2, 2, 3][-dims:])
      output_size: $(pooled[-dims:])
      random_samples: {data: "$([0.125, 0.625, 0.375][:dims])", shape: "$([1, leading[-1], dims])", dtype: $dtype}
