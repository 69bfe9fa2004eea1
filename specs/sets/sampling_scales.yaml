format: 1
set: sampling_scales
doc: >-
  Resizing over `dims` spatial dims, to a size with scales beside it. The spec passes the variables `depth`,
  `height` and `width` as its scales. Where a size is kept or doubled, the scale is exactly 1 or 2, since
  only some of torch's kernels follow another one there.
let: {dims: 2, dtypes: floating}
scenarios:
  scales_each_way:
    doc: A scale below 1 places the samples too, though the size that it gave was rounded down.
    pairwise: true
    matrix:
      dtype: $dtypes
      factors:
        shrunk: [0.79, 0.61, 0.43]
        halved: [0.5, 0.5, 0.5]
        to_one: [0.25, 0.125, 0.125]
        grown: [1.63, 2.37, 1.93]
        last_doubled: [0.43, 0.79, 2]
        last_kept: [2, 0.61, 1]
        last_shrunk: [1, 2.37, 0.79]
      layout: [contiguous, channels_last]
    let: {depth: "$(factors[0])", height: "$(factors[1])", width: "$(factors[2])"}
    args:
      self: {shape: "$([1, 4] + [7, 9, 11][-dims:])", dtype: $dtype, layout: $layout}
      output_size: $([int(n * factor) for n, factor in zip([7, 9, 11], factors)][-dims:])
    unspecified: {kind: stride, where: layout == 'channels_last' and dims == 3, reason: Only some of torch's kernels keep this layout for volumes.}
  scales_left_open:
    doc: The ratio of the sizes stands in for them, and must not be rounded to the input's dtype.
    matrix: {dtype: $dtypes}
    let: {depth: null, height: null, width: null}
    args: {self: {shape: "$([1, 2] + [3, 5, 39][-dims:])", dtype: $dtype}, output_size: "$([2, 8, 64][-dims:])"}
