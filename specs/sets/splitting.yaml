format: 1
set: splitting
doc: >-
  What all ways to cut a tensor into views share. The operator adds the argument that says where to
  cut, and may work it out from `size`, the length of the dim. Size 6 divides evenly, so that a port
  that fails on every remainder still shows its other faults.
scenarios:
  dtypes:
    doc: Offsets count elements, whatever their width.
    matrix: {dtype: all, dim: [0, 1], layout: [contiguous, offset, transposed]}
    let: {shape: [6, 7], size: &size "$(shape[dim])"}
    args: &laid_out
      self: {shape: $shape, dtype: $dtype, layout: $layout}
      dim: $dim
    expect: &views {dtype: $dtype, view_of: self}
  every_dim:
    matrix:
      shape: [[7], [5, 7], [4, 5, 7], [4, 4, 6, 6], [3, 4, 2, 5], [2, 3, 4, 2, 5], [2, 3, 2, 2, 3, 4], [2, 1, 2, 3, 1, 2, 2, 4]]
      dim: [0, 1, 2, 3, 4, 5, 7, -1, -2, -3, -4, -5, -6, -8]
    let: {dtype: float32, layout: contiguous, size: "$(shape[dim % len(shape)])"}
    where: -len(shape) <= dim < len(shape)
    args: *laid_out
    expect: *views
  layouts:
    doc: A piece keeps the strides of its source, and starts from the source's own offset.
    matrix: {layout: strided, shape: [[7], [6, 6], [4, 6, 2, 5], [2, 4, 1, 3, 2]], dim: [0, 1, 2, -2, -1]}
    let: {dtype: float32, size: "$(shape[dim % len(shape)])"}
    where: -len(shape) <= dim < len(shape)
    args: *laid_out
    expect: *views
  overlapping_source:
    matrix: {strides: [[1, 1], [0, 0], [2, 0], [9, 2]], dim: [0, 1]}
    let: {size: 4}
    args: {self: {shape: [4, 4], strides: $strides, offset: 5, dtype: int64}, dim: $dim}
    expect: {view_of: self}
  size_one_dims:
    doc: No dim is squeezed away.
    matrix: {shape: [[1], [1, 1], [1, 5], [5, 1], [1, 3, 1]], dim: [0, -1]}
    let: &plain {dtype: float32, layout: contiguous, size: *size}
    args: *laid_out
    expect: *views
  default_dim:
    doc: The first dim, even where it has size 1.
    matrix: {shape: [[6, 6], [4, 5, 6], [1, 6], [6, 3, 3, 3]]}
    let: {size: "$(shape[0])"}
    args: {self: {shape: $shape}}
    expect: {view_of: self}
  empty_elsewhere:
    doc: A tensor without elements is still cut by its sizes.
    matrix: {shape: [[0, 5], [7, 0], [4, 0, 5]], dim: [0, -1]}
    let: *plain
    where: size > 0
    args: *laid_out
    expect: {dtype: $dtype}
  special_values:
    doc: A port that copies must not go through arithmetic or another dtype.
    matrix: {dtype: numeric}
    let: {size: $(len(special(dtype)))}
    args: {self: {values: special, dtype: $dtype}}
    expect: *views
  long:
    matrix: {shape: [[257], [4099], [6, 1025]], dim: [0, 1], layout: [contiguous, transposed]}
    let: {dtype: float32, size: "$(shape[dim % len(shape)])"}
    where: dim < len(shape)
    args: *laid_out
    expect: *views
  offsets_past_16_bits:
    let: {size: 100001}
    args: {self: {shape: [$size], dtype: uint8}}
    expect: {view_of: self}
  huge_sizes:
    doc: Sizes that float32, int32 or float64 cannot hold. The tensor is empty, so they cost nothing.
    matrix: {size: [16777217, 2147483651, 4294967303, 27021597764222979]}
    args: {self: {shape: [0, $size], dtype: uint8}, dim: 1}
    expect: {dtype: uint8}

  zero_dim_tensor:
    doc: Many operators take dim 0 and -1 here. These do not.
    matrix: {dim: [0, -1]}
    let: {size: 1}
    args: {self: {shape: []}, dim: $dim}
    raises: a 0-d tensor has no dim to cut
  dim_out_of_range:
    matrix:
      shape: [[1], [4], [4, 4], [4, 4, 4], [3, 3, 3, 3], [3, 1, 1, 1, 3], [0, 0]]
      dim:
        one_above: $(len(shape))
        one_below: $(-len(shape) - 1)
        twice_below: $(-2 * len(shape))
        zero_in_32_bits: 4294967296
    let: {size: "$(shape[0])"}
    args: {self: {shape: $shape}, dim: $dim}
    raises: dim must be in [-rank, rank)
  each_dim_of_half_types:
    doc: A port that copies has a kernel for each dim, and moves whole packs or tiles.
    matrix: {dtype: half, shape: [[3, 96, 8], [3, 3, 32, 64]], dim: [0, 1, 2, 3]}
    let: {layout: contiguous, size: "$(shape[dim % len(shape)])"}
    where: dim < len(shape)
    args: *laid_out
    expect: *views
