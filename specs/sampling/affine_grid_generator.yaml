format: 1
op: affine_grid_generator
signature:
  - affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor
doc: For each pixel of an image of `size`, its position from -1 to 1 under the affine map `theta`, with x first.
tolerance: {ulps: {default: 8, float16: 4, bfloat16: 4}, scale: "4", reason: A linspace and a matrix product of entries up to 4.}
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
search: {vary: [dtypes, layouts], reason: The size must fit theta.}
scenarios:
  grids:
    pairwise: true
    matrix: {dtype: floating, size: [[2, 3, 4, 5], [1, 1, 1, 7], [3, 2, 35, 19], [2, 1, 3, 4, 5], [1, 2, 1, 1, 1]], aligned: [false, true], layout: [contiguous, transposed, offset, stepped]}
    where: 1 not in size[2:] or dtype in ['float32', 'float64']    # torch has no kernel for the rest
    args: {theta: {shape: "$([size[0], len(size) - 2, len(size) - 1])", dtype: $dtype, layout: $layout}, size: $size, align_corners: $aligned}
  not_finite:
    matrix: {value: [nan, inf]}
    args: {theta: {shape: [2, 2, 3], set: {2: $value}}, size: [2, 1, 2, 2], align_corners: false}
  three_dims:
    args: {theta: {shape: [1, 2, 3]}, size: [1, 4, 4], align_corners: false}
    raises: the size has four or five dims
  subnormal_shift:
    args: {theta: {data: [[[0, 0, 1e-38], [0, 0, -1e-38]]]}, size: [1, 1, 2, 2], align_corners: true}
    tolerance: []
  large_integer_shift:
    requires: cpu
    args: {theta: {data: [[[0, 0, 4294967297], [0, 0, 1]]], dtype: int64}, size: [1, 1, 2, 2], align_corners: true}
  whole_pictures:
    doc: Positions that are stepped by repeated addition drift along a long axis.
    matrix: {size: [[1, 3, 5, 640], [1, 3, 224, 7], [9, 1, 4, 5]], aligned: [false, true]}
    args: {theta: {shape: ["$(size[0])", 2, 3]}, size: $size, align_corners: $aligned}
