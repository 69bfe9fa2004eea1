format: 1
set: pooling_adaptive
doc: >
  Adaptive average pooling and its gradient, over the last `dims` of each list of sizes. Of m
  windows over n elements, window i runs from floor(i * n / m) up to ceil((i + 1) * n / m).
let:
  dims: 2
  target: $pooled    # what stands for `output_size`
scenarios:
  windows:
    matrix:
      leading: [[2], [2, 3]]
      resize:
        unchanged: [[2, 3, 4], [2, 3, 4]]
        to_one: [[3, 4, 5], [1, 1, 1]]
        evenly: [[4, 6, 8], [2, 2, 4]]
        overlapping: &overlapping [[5, 7, 10], [3, 5, 4]]
        growing: [[2, 3, 4], [5, 4, 7]]
        from_one: [[1, 1, 1], [2, 3, 4]]
        one_axis_each_way: [[3, 7, 2], [1, 3, 5]]
    let: {pooled: "$(resize[1][-dims:])"}
    args: {self: {shape: "$(leading + resize[0][-dims:])"}, output_size: $target}
  window_edges:
    doc: Edges worked out in floating point land on the wrong side of a whole number.
    matrix:
      resize: [[3, 11], [4, 28], [5, 3], [6, 4], [14, 4], [14, 26], [30, 22], [36, 28]]
      axis: [0, 1, 2]
    where: axis < dims
    let:
      size: $([resize[0] if d == axis else 1 for d in range(dims)])
      pooled: $([resize[1] if d == axis else 1 for d in range(dims)])
    args: {self: {shape: "$([1] + size)"}, output_size: $target}
  dtypes:
    matrix:
      dtype: floating
      pooled_to: [[1, 1, 1], [2, 3, 4]]
      channels: [3, 35]
      layout: [contiguous, channels_last]
    where: channels == 3 or layout == 'channels_last'
    let: {pooled: "$(pooled_to[-dims:])"}
    args:
      self: {shape: "$([2, channels] + [3, 4, 5][-dims:])", dtype: $dtype, layout: $layout}
      output_size: $target
  layouts:
    matrix:
      layout: [transposed, permuted, stepped, padded, offset, expanded]
      leading: [[3], [2, 3]]
    let: {resize: *overlapping, pooled: "$(resize[1][-dims:])"}
    args: {self: {shape: "$(leading + resize[0][-dims:])", layout: $layout}, output_size: $target}
  image_sizes:
    matrix:
      shape:    # leading dims, size, pooled size
        empty_batch: [[0, 2], [3, 3, 4], [2, 2, 3]]
        many_planes: [[5, 53], [2, 2, 3], [1, 2, 2]]
        long_columns: [[1, 1], [2, 259, 3], [1, 67, 2]]
        products_beyond_float32: [[1], [1, 1, 8200], [1, 1, 4099]]
    let: {pooled: "$(shape[2][-dims:])"}
    args: {self: {shape: "$(shape[0] + shape[1][-dims:])"}, output_size: $target}
  sizes_of_real_models:
    matrix: {resize: {vgg: [14, 7], alexnet: [13, 6], pyramid: [60, 6], uneven_pyramid: [65, 3], tokens: [27, 12]}}
    let: {pooled: "$([2, resize[1], resize[1]][-dims:])"}
    args: {self: {shape: "$([1, 2] + [3, resize[0], resize[0]][-dims:])"}, output_size: $target}
  global_window:
    doc: Pooling to one element has a kernel of its own, and a window may be too long for a byte.
    let: {pooled: "$([1] * dims)"}
    args: {self: {shape: "$([2, 3] + [2, 3, 300][-dims:])", values: small, set: {-1: 9}}, output_size: $target}
  every_small_size:
    doc: Ports turn some ratios into a plain pooling, and miss the pairs of sizes for which that is wrong.
    sample: 96
    matrix: {length: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], count: [1, 2, 3, 4, 5, 6, 7, 8], square: [false, true]}
    where: dims < 3
    let: {pooled: "$([count if square else 2, count][-dims:])"}
    args: {self: {shape: "$([1, 2] + [length if square else 4, length][-dims:])"}, output_size: $target}
  heads_of_real_models:
    doc: Global and strip pooling become reductions, with a kernel for each format, dtype and number of channels.
    pairwise: true
    matrix:
      resize:    # channels, size, pooled size
        classifier: [32, [2, 7, 7], [1, 1, 1]]
        deep: [1031, [2, 2, 2], [1, 1, 1]]
        large: [2, [1, 64, 65], [1, 1, 1]]
        vgg: [8, [2, 10, 9], [2, 7, 7]]
        rows: [32, [3, 4, 5], [3, 4, 1]]
        columns: [32, [3, 4, 5], [3, 1, 5]]
        frames: [32, [3, 4, 5], [3, 1, 1]]
        over_time: [32, [3, 4, 5], [1, 4, 5]]
        from_one: [32, [1, 1, 1], [2, 6, 6]]
        one_axis_each_way: [8, [2, 3, 7], [2, 5, 3]]
      layout: [contiguous, channels_last]
      dtype: [float16, float32]
    where: dims == 3 or resize[2] not in [[3, 1, 1], [1, 4, 5]]
    let: {pooled: "$(resize[2][-dims:])"}
    args:
      self: {shape: "$([2, resize[0]] + resize[1][-dims:])", dtype: $dtype, layout: $layout}
      output_size: $target
    unspecified: {kind: stride, where: "prod(resize[1]) == 1", reason: An image of one pixel has both layouts at once.}
