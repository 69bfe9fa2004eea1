format: 1
op: grid_sampler_2d
signature: grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
doc: >
  Samples [batch, channels, height, width] images at the (x, y) pairs of `grid`. -1 and 1 are the
  outer edges of the corner pixels, or with `align_corners` their centres. `interpolation_mode` 0, 1
  and 2 are bilinear, nearest (ties to even) and bicubic (a = -0.75). Outside the image,
  `padding_mode` 0, 1 and 2 give zeros, the border, and the reflection. torch's kernels disagree on
  positions that are not finite, so those are left out.
tolerance:
  ulps: {default: 16, float16: 4, bfloat16: 4}
  scale: "4"
  reason: >
    Pixels here are up to 4 in size, and positions are exact. The weights round, the cubic ones
    with cancellation, and torch rounds them in half types too.
unspecified:
  - {kind: signed_zero, reason: A pixel outside may be skipped or multiplied by zero.}
laws:
  a_sample_for_each_position: shape(out) == shape(input)[:2] + shape(grid)[1:3]
use:
  - set: crossed
    let: {dtypes: floating, ranks: 4, sizes: nonempty}
    rename: {self: input}
    matrix:
      interpolation: {bilinear: 0, nearest: 1, bicubic: 2}
      padding: {zeros: 0, border: 1, reflection: 2}
      align_corners: [false, true]
      grid_layout: crossed
    where: >-    # half types hold no position in a large image, and torch's cubic weights cancel badly
      (dtype in ['float32', 'float64'] or max(shape[2:]) < 100) and (dtype != 'bfloat16' or interpolation != 2)
      and (interpolation != 1 or dtype == 'float64' or dtype == 'float32' and not long)
    args:
      grid:
        shape: $(shape[:1] + ([1, 2, 2] if long else [3, 5, 2]))
        dtype: $dtype
        layout: $grid_layout
        range: [-1.25, 1.25]
      interpolation_mode: $interpolation
      padding_mode: $padding
      align_corners: $align_corners
    tolerance:
      - ulps: 8
        scale: 4 * max(shape[2:] + [4])
        reason: A position is rounded at the size of the image, and the error goes into the weights.
scenarios:
  example:
    doc: The centre, the top right corner, and a position far to the left.
    matrix:
      padding:
        zeros: {mode: 0, samples: [2.5, 2, 0]}
        border: {mode: 1, samples: [2.5, 2, 3]}
        reflection: {mode: 2, samples: [2.5, 2, 4]}
    args:
      input: {data: [[[[1, 2], [3, 4]]]]}
      grid: {data: [[[[0, 0], [1, -1], [-3, 1]]]]}
      interpolation_mode: 0
      padding_mode: $padding.mode
      align_corners: true
    expect: {data: $padding.samples, shape: [1, 1, 1, 3]}
  modes:
    doc: Eighths are exact in every dtype, and fall on centres, edges and ties, inside and outside.
    matrix:
      dtype: floating
      interpolation: &interpolation {bilinear: 0, nearest: 1, bicubic: 2}
      padding: &padding {zeros: 0, border: 1, reflection: 2}
      align_corners: [false, true]
    where: dtype != 'bfloat16' or interpolation != 2    # torch's cubic weights cancel badly there
    let: {image: [2, 3, 4, 5], samples: [5, 7], reach: 12}
    args: &eighths
      input: {shape: $image, dtype: $dtype}
      grid:
        shape: $([image[0]] + samples + [2])
        dtype: $dtype
        data: >-
          $(((tensor(range(image[0] * prod(samples) * 2)) + 17) ** 3 % 251 % (2 * reach + 1) - reach) / 8)
      interpolation_mode: $interpolation
      padding_mode: $padding
      align_corners: $align_corners
  thin_images_and_far_positions:
    doc: With aligned corners an image of one pixel has no span to reflect in.
    matrix:
      image: [[1, 2, 1, 1], [1, 2, 1, 4], [1, 2, 3, 1], [1, 2, 2, 3]]
      interpolation: *interpolation
      padding: *padding
      align_corners: [false, true]
    let: {dtype: float32, samples: [6, 9], reach: "$(60 if image[2:] == [2, 3] else 20)"}
    args: *eighths
  sizes:
    matrix:
      sizes:
        one_sample: [[1, 1, 3, 4], [1, 1]]
        many_channels: [[2, 35, 3, 4], [2, 3]]
        long_grid: [[1, 1, 3, 4], [1, 4099]]
        large_image: [[1, 1, 259, 257], [4, 5]]
        empty_batch: [[0, 2, 3, 4], [2, 3]]
        no_channels: [[2, 0, 3, 4], [2, 3]]
        no_samples: [[2, 2, 3, 4], [0, 3]]
      interpolation: *interpolation
    let:
      image: "$(sizes[0])"
      samples: "$(sizes[1])"
      reach: 9
      dtype: float32
      padding: 0
      align_corners: false
    args: *eighths
  arbitrary_positions:
    matrix:
      dtype: [float32, float64]
      interpolation: *interpolation
      padding: *padding
      align_corners: [false, true]
    args:
      input: {shape: [2, 2, 4, 5], dtype: $dtype}
      grid: {shape: [2, 3, 7, 2], dtype: $dtype, range: [-1.5, 1.5]}
      interpolation_mode: $interpolation
      padding_mode: $padding
      align_corners: $align_corners
    tolerance:
      ulps: 8
      scale: 4 * max(shape(input)[2:])
      reason: A position is rounded at the size of the image, and the error goes into the weights.
  positions_beyond_int32:
    doc: They must be held within the image, or dropped, before they become indices.
    matrix: {interpolation: {bilinear: 0, nearest: 1}, padding: {zeros: 0, border: 1}}
    args:
      input: {shape: [1, 1, 3, 4], values: positive}
      grid:
        data: [[[[1e10, 0], [-1e10, 0], [0.25, 1e20], [0.25, -1e20], [2147483648, 2147483648]]]]
      interpolation_mode: $interpolation
      padding_mode: $padding
      align_corners: false
  pixels_not_finite:
    doc: A sample outside is zero, even if the nearest pixel or the first one is not finite.
    matrix: {value: [nan, inf], interpolation: {bilinear: 0, nearest: 1}}
    args:
      input: {shape: [1, 1, 4, 4], set: {0: $value}}
      grid: {data: [[[[-3, -3], [-0.625, -0.625], [0.625, 0.625], [3, 0.125]]]]}
      interpolation_mode: $interpolation
      padding_mode: 0
      align_corners: false
  subnormal_pixels:
    matrix: {interpolation: {bilinear: 0, nearest: 1}}
    args:
      input: {shape: [1, 1, 2, 2], range: [1e-39, 1e-38]}
      grid: {data: [[[[-0.25, 0.25]]]]}
      interpolation_mode: $interpolation
      padding_mode: 0
      align_corners: false
    tolerance: {ulps: 4, reason: Each of four products rounds.}
  layouts:
    matrix: {layout: strided, of: [input, grid], interpolation: *interpolation}
    args:
      input: {shape: [2, 3, 4, 5], layout: $(layout if of == 'input' else 'contiguous')}
      grid:
        shape: [2, 3, 3, 2]
        layout: $(layout if of == 'grid' else 'contiguous')
        data: $([(i * 7 % 19 - 9) / 8 for i in range(18 if layout == 'expanded' else 36)])
      interpolation_mode: $interpolation
      padding_mode: 1
      align_corners: false
  shapes_do_not_fit:
    matrix:
      shapes:
        batches_differ: [[2, 1, 3, 4], [1, 2, 2, 2]]
        three_coordinates: [[1, 1, 3, 4], [1, 2, 2, 3]]
        one_coordinate: [[1, 1, 3, 4], [1, 2, 2, 1]]
        no_batch_dim: [[1, 3, 4], [1, 2, 2, 2]]
        flat_grid: [[1, 1, 3, 4], [1, 2, 2]]
        empty_image: [[1, 1, 0, 4], [1, 2, 2, 2]]
    args:
      input: {shape: "$(shapes[0])"}
      grid: {shape: "$(shapes[1])"}
      interpolation_mode: 0
      padding_mode: 0
      align_corners: false
    raises: each image needs pixels, and its own grid of (x, y) pairs
  dtypes_differ:
    args:
      input: {shape: [1, 1, 3, 4]}
      grid: {shape: [1, 2, 2, 2], dtype: float64}
      interpolation_mode: 0
      padding_mode: 0
      align_corners: false
    raises: the grid must have the input's dtype
  pixel_not_finite_outside_the_window:
    doc: Only the samples that touch it are spoilt, whatever stands for the outside.
    matrix: {interpolation: {bilinear: 0, bicubic: 2}, padding: {border: 1, reflection: 2}}
    args:
      input: {shape: [1, 1, 8, 8], set: {0: nan}}
      grid: {data: [[[[-0.9, -0.9], [0.6, 0.6], [1.2, 0.3]]]]}
      interpolation_mode: $interpolation
      padding_mode: $padding
      align_corners: true
  each_mode_on_features:
    doc: Warping keeps the image's size and deformable attention samples a column, both over blocks of channels.
    matrix:
      sizes: {warp: [[2, 32, 5, 9], [5, 9]], points: [[2, 32, 3, 5], [35, 1]], wide: [[1, 2, 3, 257], [4, 5]]}
      interpolation: *interpolation
      padding: *padding
      align_corners: [false, true]
    let: {image: "$(sizes[0])", samples: "$(sizes[1])", reach: 12, dtype: float32}
    args: *eighths
  no_position_within:
    doc: Every position is a corner, or every one is outside, so a kernel finds nothing to interpolate.
    pairwise: true
    matrix: {reach: [1, 1.75], interpolation: *interpolation, padding: *padding, align_corners: [false, true]}
    args:
      input: {shape: [1, 2, 3, 5]}
      grid: {shape: [1, 2, 2, 2], data: "$([reach * n for n in [-1, -1, 1, -1, -1, 1, 1, 1]])"}
      interpolation_mode: $interpolation
      padding_mode: $padding
      align_corners: $align_corners
