format: 1
op: grid_sampler_3d
signature:
  - grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
doc: As grid_sampler_2d, at the (x, y, z) triples of `grid`. There is no bicubic mode.
tolerance:
  ulps: 8
  scale: 4 * max(shape(input)[2:] + [4])
  reason: A position is rounded at the size of the volume, and the error goes into the weights.
unspecified:
  - {kind: signed_zero, reason: A voxel outside may be skipped or multiplied by zero.}
search: {vary: [sizes, layouts], reason: torch's kernels disagree on positions that are not finite.}
use:
  - set: crossed
    let: {dtypes: [float32, float64], ranks: [5], sizes: [ones, inner_ones, square, ragged, tiled, many_channels, many_rows]}
    rename: {self: input}
    matrix: {interpolation: {bilinear: 0, nearest: 1}, padding: {zeros: 0, border: 1, reflection: 2}, align_corners: [false, true], grid_layout: crossed}
    args:
      grid: {shape: "$(shape[:1] + [2, 3, 2, 3])", dtype: $dtype, layout: $grid_layout, range: [-1.25, 1.25]}
      interpolation_mode: $interpolation
      padding_mode: $padding
      align_corners: $align_corners
scenarios:
  x_is_the_last_dim:
    args: {input: {shape: [1, 1, 2, 2, 2], values: arange}, grid: {data: [[[[[1, -1, -1], [-1, -1, 1]]]]]}, interpolation_mode: 0, padding_mode: 0, align_corners: true}
    expect: [[[[[1, 4]]]]]
  voxels_not_finite:
    doc: A sample outside is zero, even if the nearest voxel is not finite.
    matrix: {value: [nan, inf], interpolation: {bilinear: 0, nearest: 1}}
    args:
      input: {shape: [1, 1, 4, 4, 4], set: {0: $value}}
      grid: {data: [[[[[-3, -3, -3], [-0.625, -0.625, -0.625], [0.625, 0.625, 0.625]]]]]}
      interpolation_mode: $interpolation
      padding_mode: 0
      align_corners: false
  grid_does_not_fit:
    matrix: {sizes: [[1, 2, 2, 2, 2], [2, 2, 2, 2, 3]]}
    args: {input: {shape: [1, 1, 2, 2, 2]}, grid: {shape: $sizes}, interpolation_mode: 0, padding_mode: 0, align_corners: false}
    raises: the grid has the input's batch, and three coordinates
  empty_batch:
    args: {input: {shape: [0, 2, 3, 3, 3]}, grid: {shape: [0, 2, 2, 2, 3]}, interpolation_mode: 0, padding_mode: 0, align_corners: false}
  thin_volumes_and_far_positions:
    doc: Eighths fall on voxels, on borders and halfway between voxels, where the nearest is the even one.
    pairwise: true
    matrix:
      volume: [[4, 5, 2], [1, 1, 1], [3, 1, 4]]
      interpolation: {bilinear: 0, nearest: 1}
      padding: {zeros: 0, border: 1, reflection: 2}
      align_corners: [false, true]
    args:
      input: {shape: "$([1, 2] + volume)"}
      grid: {shape: [1, 3, 5, 7, 3], data: "$(((tensor(range(315)) + 17) ** 3 % 251 % 21 - 10) / 8 * (1 + 4 * (tensor(range(315)) % 7 == 0)))"}
      interpolation_mode: $interpolation
      padding_mode: $padding
      align_corners: $align_corners
  subnormals:
    matrix: {dtype: [float32, float64]}
    let: {reach: [$(tiny(dtype) / 4), $(tiny(dtype) / 2)]}
    args:
      input: {shape: [1, 1, 2, 2, 2], dtype: $dtype, range: $reach}
      grid: {data: [[[[[-0.25, 0.25, 0.125]]]]], dtype: $dtype}
      interpolation_mode: 0
      padding_mode: 0
      align_corners: false
    tolerance: {ulps: 64, scale: tiny(dtype), reason: Each product and each sum rounds to a subnormal number.}
  each_mode_on_features:
    doc: Each mode has its own loop over the channels, and a volume may be one voxel deep. Eighths are exact.
    matrix:
      volume: {deep: [[2, 16, 2, 3, 5], channels_last], flat: [[2, 16, 1, 3, 5], contiguous]}
      interpolation: {bilinear: 0, nearest: 1}
      padding: {zeros: 0, border: 1, reflection: 2}
      align_corners: [false, true]
    args:
      input: {shape: "$(volume[0])", layout: "$(volume[1])"}
      grid: {shape: [2, 2, 3, 4, 3], data: "$(((tensor(range(144)) + 17) ** 3 % 251 % 25 - 12) / 8)"}
      interpolation_mode: $interpolation
      padding_mode: $padding
      align_corners: $align_corners
  each_mode_in_float16:
    doc: Half types have a kernel of their own. Eighths are exact in it.
    matrix: {interpolation: {bilinear: 0, nearest: 1}, padding: {zeros: 0, border: 1, reflection: 2}, align_corners: [false, true]}
    args:
      input: {shape: [1, 3, 2, 3, 4], dtype: float16}
      grid: {shape: [1, 2, 3, 4, 3], dtype: float16, data: "$(((tensor(range(72)) + 17) ** 3 % 251 % 25 - 12) / 8)"}
      interpolation_mode: $interpolation
      padding_mode: $padding
      align_corners: $align_corners
