format: 1
op: stack
signature:
  - stack(Tensor[] tensors, int dim=0) -> Tensor
  - stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
doc: Joins tensors of one shape along a new dim. Their dtypes are promoted.
laws:
  joined: equal(out, concat([unsqueeze(each, dim) for each in tensors], dim))
use:
  - set: crossed_shapes
    matrix: {dim: [0, 1, -2, -1], other_layout: crossed, count: [1, 2, 5]}
    where: -rank - 1 <= dim <= rank and (not long or count == 2 and other_layout != 'padded')
    args:
      tensors: "$([{'shape': shape, 'dtype': dtype, 'layout': other_layout if n else layout} for n in range(count)])"
      dim: $dim
    unspecified:
      - {kind: stride, where: "layout not in ['contiguous', 'offset']", reason: torch guesses at a memory format.}
  - {set: shape_out, let: {sizes: [3, 2], wrong: int64}, args: {tensors: [{shape: [3], dtype: $dtype}, {shape: [3], dtype: $dtype}], dim: 1}}
scenarios:
  example:
    args: {tensors: [{data: [1, 2]}, {data: [3, 4]}], dim: -1}
    expect: [[1, 3], [2, 4]]
  many:
    doc: GPU kernels take a fixed number of tensors at a time.
    matrix: {shape: [[], [3]], dim: [0, -1]}
    args: {tensors: "$([{'shape': shape} for n in range(131)])", dim: $dim}
  promotion:
    matrix: {dtype: [bool, int32, float16], other_dtype: [int64, bfloat16, float64]}
    args: {tensors: [{shape: [3], dtype: $dtype, values: small}, {shape: [3], dtype: $other_dtype, values: small}]}
  shapes_differ:
    matrix: {shapes: {longer: [[2], [3]], ones: [[3], [1]], none: []}}
    args: {tensors: "$([{'shape': each} for each in shapes])"}
    raises: there is at least one tensor, and all have one shape
  every_value:
    matrix: {dtype: all}
    args: {tensors: [{shape: [3, 20], dtype: $dtype, values: special}, {shape: [3, 20], dtype: $dtype, values: wide}], dim: 1}
  counts_along_every_dim:
    pairwise: true
    matrix: {count: [3, 4], dim: [0, 1, 2, 3, -3, -1], shape: [[3, 4], [2, 3, 4], [1, 4, 3, 3]], dtype: [int64, half, float32]}
    where: dim <= len(shape)
    args: {tensors: "$([{'shape': shape, 'dtype': dtype}] * count)", dim: $dim}
  every_dim_of_every_rank:
    doc: Ports have a copy loop for each rank, dim and element size.
    matrix: {dtype: [int32, int64, float16, float32], rank: [1, 2, 3, 4], dim: [0, 1, 2, 3, 4]}
    where: dim <= rank
    args: {tensors: "$([{'shape': [2, 3, 4, 5][-rank:], 'dtype': dtype}] * 2)", dim: $dim}
  many_tensors_of_each_width:
    doc: The second launch starts at an offset that is counted in elements of the wrong size.
    pairwise: true
    matrix: {count: [17, 65, 515], dtype: [int32, int64, half, float32], dim: [0, 1, -1]}
    args: {tensors: "$([{'shape': [2, 3], 'dtype': dtype}] * count)", dim: $dim}
