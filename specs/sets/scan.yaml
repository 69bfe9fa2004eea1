format: 1
set: scan
doc: Combines each element of `self` with those before it along `dim`.
let:
  dtypes: all
use:
  - shape_dim
scenarios:
  every_dtype:
    matrix: {dtype: $dtypes, dim: [0, 1, -1], layout: [contiguous, transposed]}
    args:
      self: {shape: [3, 5, 4], dtype: $dtype, layout: $layout}
      dim: $dim
  layouts:
    matrix: {dtype: [int32, float32], layout: strided, dim: [0, 1, -2, -1]}
    args:
      self: {shape: [2, 3, 4, 5], dtype: $dtype, layout: $layout}
      dim: $dim
  nothing_to_combine:
    doc: Still a new tensor, of the result's dtype.
    matrix: {dtype: $dtypes, shape: [[], [3, 1], [0], [2, 0]], dim: [0, -1]}
    args:
      self: {shape: $shape, dtype: $dtype}
      dim: $dim
    expect: {shape: $shape, view_of: nothing}
  carries_across_blocks:
    doc: Small whole numbers, so that every order of work gives the same result.
    matrix:
      dtype: [int32, float32]
      size: [16, 17, 33, 65, 129, 257, 1025, 4099, 66001]
      dim: [0, 1]
    where: size < 5000 or dim
    args:
      self: {shape: '$([2, size] if dim else [size, 2])', dtype: $dtype, values: small}
      dim: $dim
    tolerance: []
  many_slices:
    matrix: {dtype: [float32], size: [67, 4099], dim: [0, 1]}
    args:
      self: {shape: '$([size, 3] if dim else [3, size])', dtype: $dtype}
      dim: $dim
  special_value_spreads_forward:
    doc: And never backward, as it does if the scan is a product with a triangular matrix.
    matrix: {dtype: floating, value: [nan, inf, -inf], dim: [0, 1]}
    args:
      self: {data: '$([value] + [1] * 9)', shape: [9, 9], dtype: $dtype}
      dim: $dim
  each_dim_of_an_image:
    doc: Ports move the dim to the front or the back, or scan within tiles and across them.
    sample: 12
    matrix: {dtype: [half, float32], shape: [[2, 3, 4, 5], [2, 2, 32, 32]], dim: [0, 1, 2, 3]}
    args: {self: {shape: $shape, dtype: $dtype, data: [1, 0.5, 2, 1, 1.5, 1, 0.75]}, dim: $dim}
  long_slices_of_half_types:
    doc: Kernels load these in packs, with a path for whole blocks and one for slices with a stride.
    matrix: {dtype: half, along: {rows: [[3, 768], 1], columns: [[4099, 2], 0], middle: [[2, 67, 35], 1]}}
    args: {self: {data: 1, every: {1021: 2}, set: {1: 0.5, -2: 3}, shape: "$(along[0])", dtype: $dtype}, dim: "$(along[1])"}
  outer_dims_from_the_back:
    doc: Ports that pad the rank to four or five must shift a negative dim too.
    matrix: {dtype: [float32], shape: [[2, 3, 4, 2], [2, 3, 4, 2, 3]], dim: [-3, -4]}
    args: {self: {shape: $shape, dtype: $dtype}, dim: $dim}
