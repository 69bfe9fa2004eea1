format: 1
set: sampling_resize
doc: >
  Resizing of [batch, channels, height, width] images. No source position here is so near a whole
  number that the precision in which it is worked out decides the pixel.
let:
  dtypes: floating
use:
  - set: crossed_image
    let: {dtypes: $dtypes}
    rename: {self: input}
    matrix: {to: [same, taller, wider, half]}
    where: rank == 4 and (to != 'half' or not long)
    args:
      output_size: >-
        $([(n + 1) // 2 for n in shape[2:]] if to == 'half'
        else [shape[2] * (1 + (to == 'taller')), shape[3] * (1 + (to == 'wider'))])
      scale_factors: null
scenarios:
  sizes:
    matrix:
      layout: [contiguous, channels_last]
      resize:
        unchanged: [[3, 4], [3, 4]]
        doubled: [[3, 4], [6, 8]]
        whole_factors: [[2, 3], [6, 12]]
        grown: [[3, 5], [7, 8]]
        halved: [[4, 6], [2, 3]]
        shrunk: [[7, 11], [3, 4]]
        one_axis_each_way: [[7, 3], [4, 8]]
        width_only: [[3, 4], [3, 7]]
        height_only: [[4, 3], [7, 3]]
        from_one: [[1, 1], [3, 2]]
        to_one: [[4, 5], [1, 1]]
        row_to_column: [[1, 5], [4, 1]]
        large: [[5, 23], [67, 71]]
        long_rows: [[1, 259], [2, 1031]]
    args:
      input: {shape: "$([2, 3] + resize[0])", layout: $layout}
      output_size: $(resize[1])
      scale_factors: null
    unspecified:
      - kind: stride
        where: resize[0] == [1, 1]
        reason: An image of one pixel has both layouts at once.
  scale_factors:
    doc: >
      The size is rounded down, but positions follow the factor as given, not the ratio of the sizes.
    matrix:
      factors: [[1, 1], [2, 2], [3, 2], [1.5, 2.5], [2.3, 1.7], [0.5, 0.75], [0.7, 1.9]]
      layout: [contiguous, channels_last]
    args:
      input: {shape: [1, 4, 5, 7], layout: $layout}
      output_size: null
      scale_factors: $factors
  dtypes:
    doc: Channels-last kernels work on vectors of channels, and treat the rest apart.
    matrix:
      dtype: $dtypes
      image: {planar: [2, contiguous], rgb: [3, channels_last], deep: [35, channels_last]}
    args:
      input: {shape: [2, "$(image[0])", 3, 5], dtype: $dtype, layout: "$(image[1])"}
      output_size: [7, 4]
      scale_factors: null
  long_half_rows:
    doc: Positions worked out in the image's dtype land on the wrong pixel.
    matrix: {dtype: half}
    args:
      input: {shape: [1, 1, 1, 2053], dtype: $dtype}
      output_size: [1, 1024]
      scale_factors: null
  layouts:
    matrix:
      layout: [transposed, permuted, stepped, padded, offset, expanded]
      size: [[3, 5], [7, 4]]
    args: {input: {shape: [2, 3, 3, 5], layout: $layout}, output_size: $size, scale_factors: null}
  empty_batch:
    args: {input: {shape: [0, 2, 3, 4]}, output_size: [5, 6], scale_factors: null}
  size_and_scales:
    doc: >
      This overload takes both. The scales place the samples, and the size says how many there are.
    matrix: {scales: [[null, null], [2.3, 1.7], [2.3, null], [null, 1.7]]}
    args:
      self: {shape: [1, 2, 5, 8]}
      output_size: [11, 13]
      scales_h: $(scales[0])
      scales_w: $(scales[1])
  out:
    matrix: {layout: [contiguous, transposed, stepped, offset, channels_last]}
    args:
      self: {shape: [2, 3, 3, 5]}
      output_size: [7, 4]
      out: {shape: [2, 3, 7, 4], layout: $layout, data: nan}
    expect: {view_of: out}
  out_is_resized:
    args:
      self: {shape: [1, 2, 5, 8]}
      output_size: [11, 13]
      scales_h: 2.3
      scales_w: 1.7
      out: {shape: [0]}
  size_or_factors:
    matrix: {given: {both: [[6, 8], [2, 2]], neither: [null, null]}}
    args: &either
      input: {shape: [1, 2, 3, 4]}
      output_size: $(given[0])
      scale_factors: $(given[1])
    raises: exactly one of output_size and scale_factors must be given
  wrong_number_of_sizes:
    matrix:
      given: {one_size: [[6], null], three_sizes: [[6, 8, 2], null], one_factor: [null, [2]]}
    args: *either
    raises: height and width each need a number
  empty_result:
    matrix:
      given:
        zero: [[0, 4], null]
        negative: [[3, -1], null]
        rounded_to_zero: [null, [0.25, 1]]
        negative_factor: [null, [1, -2]]
    args: *either
    raises: the result's height and width must be positive
  not_a_batch_of_images:
    matrix: {shape: [[2, 3, 4], [1, 1, 2, 3, 4], [1, 0, 3, 4], [1, 2, 0, 4]]}
    args: {input: {shape: $shape}, output_size: [5, 6], scale_factors: null}
    raises: the input has four dims, of which only the batch may be empty
  large_factor:
    doc: Each pixel has many samples, all of which its gradient must gather.
    args: {input: {shape: [1, 2, 2, 3]}, output_size: [19, 37], scale_factors: null}
  sizes_of_real_models:
    doc: Odd sizes keep every position clear of the border between two pixels.
    matrix: {resize: {segmentation: [7, 56], position_table: [37, 16], pyramid: [23, 64], thumbnail: [97, 8]}}
    args: {input: {shape: "$([1, 2] + resize[:1] * 2)"}, output_size: "$(resize[1:] * 2)", scale_factors: null}
  factor_that_changes_no_size:
    args: {input: {shape: [1, 2, 4, 7]}, output_size: null, scale_factors: [1.02, 1.1]}
  factors_on_each_path:
    sample: 6
    matrix: {dtype: $dtypes, layout: [contiguous, channels_last], factors: [[2.3, 1.7], [0.7, 1.9], [4, 4]], channels: [1, 3, 16]}
    args: {input: {shape: [2, $channels, 5, 7], dtype: $dtype, layout: $layout}, output_size: null, scale_factors: $factors}
    unspecified: {kind: stride, where: channels == 1, reason: An image of one channel has both layouts at once.}
  whole_factors:
    doc: Ports have a kernel for each small whole factor, and for channels in blocks.
    sample: 25
    matrix: {down: [1, 2, 3, 4, 8], across: [1, 2, 3, 4, 8], dtype: $dtypes, channels: [2, 32], given: [size, factors]}
    where: dtype in ['float16', 'bfloat16', 'float32']
    args:
      input: {shape: [2, $channels, 2, 3], dtype: $dtype}
      output_size: $([2 * down, 3 * across] if given == 'size' else null)
      scale_factors: $([down, across] if given == 'factors' else null)
  factors_below_one:
    doc: A stride or a pooling stands in for only some of these, and an odd size is not exactly halved.
    pairwise: true
    matrix: {dtype: $dtypes, factors: [[0.5, 0.5], [0.25, 0.25], [0.61, 0.43], [1, 0.5]], size: [[8, 16], [9, 39]]}
    args: {input: {shape: "$([1, 2] + size)", dtype: $dtype}, output_size: null, scale_factors: $factors}
  usual_ratios_on_each_path:
    doc: A ratio that has a kernel of its own has one for each dtype and format.
    pairwise: true
    matrix:
      size: {doubled: [8, 12], tripled: [12, 18], quadrupled: [16, 24], halved: [2, 3], half_as_large_again: [6, 9]}
      path: {half: [float16, contiguous], channels_last: [float32, channels_last], both: [bfloat16, channels_last], plain: [float32, contiguous]}
    args: {input: {shape: [2, 32, 4, 6], dtype: "$(path[0])", layout: "$(path[1])"}, output_size: $size, scale_factors: null}
  whole_pictures:
    doc: Both axes span many tiles, in the input or in the result.
    matrix: {resize: {prepared: [[301, 401], [224, 224]], restored: [[33, 45], [256, 256]]}}
    args: {input: {shape: "$([1, 1] + resize[0])"}, output_size: "$(resize[1])", scale_factors: null}
