format: 1
op: cat
signature:
  - cat(Tensor[] tensors, int dim=0) -> Tensor
  - cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
doc: >-
  Joins tensors along `dim` into a new one of their promoted dtype. They must agree in every other
  dim, except that a tensor of shape [0] goes with any and counts only for the dtype.
use:
  - set: shape_out
    let: {wrong: int64}
    args: {tensors: [{shape: [3, 1], dtype: $dtype}, {shape: [3, 3], dtype: $dtype}], dim: 1}
  - set: crossed_shapes
    let: {ranks: [1, 2, 3, 4, 5]}
    matrix: {dim: [0, 1, 2, -2, -1], other_layout: crossed}
    where: -rank <= dim < rank and (not long or shape[dim] > 8)
    args:
      tensors:
        - {shape: $shape, dtype: $dtype, layout: $layout}
        - shape: $([3 if d == dim % rank else shape[d] for d in range(rank)])
          dtype: $dtype
          layout: $other_layout
      dim: $dim
scenarios:
  first_dim_unless_told:
    args: {tensors: [{data: [[1, 2]]}, {data: [[3, 4], [5, 6]]}]}
    expect: {data: [[1, 2], [3, 4], [5, 6]], view_of: nothing}
  every_dtype:
    matrix: {dtype: all, values: [wide, special], dim: [0, -1]}
    args:
      tensors:
        - {shape: [3, 4, 5], dtype: $dtype, values: $values}
        - {shape: '$([3, 4, 2] if dim else [2, 4, 5])', dtype: $dtype, values: wide}
      dim: $dim
    laws: &joined
      joined: equal(out, concat(tensors, dim))
  every_dim:
    matrix:
      dtype: [int16, float32]
      shape: [[3], [2, 2], [2, 1, 3], [2, 3, 1, 2, 2, 2]]
      dim: [-6, -3, -2, -1, 0, 1, 2, 4, 5]
      lengths: [[2, 2], [1, 3, 2], [0, 2, 0, 1]]
    where: -len(shape) <= dim < len(shape)
    let: {at: $(dim % len(shape))}
    args:
      tensors: "$([{'shape': shape[:at] + [n] + shape[at + 1:], 'dtype': dtype} for n in lengths])"
      dim: $dim
    laws: *joined
  layouts:
    doc: The result is channels-last if all the inputs are, and else contiguous.
    matrix: {first_layout: all, second_layout: all, dim: [0, 1, 3]}
    where: first_layout == second_layout or 'contiguous' in [first_layout, second_layout]
    args:
      tensors:
        - {shape: [2, 3, 4, 5], layout: $first_layout}
        - {shape: [2, 3, 4, 5], layout: $second_layout}
      dim: $dim
  promotion:
    matrix: {dtype: all, second_dtype: all}
    where: dtype != second_dtype
    args:
      tensors:
        - {data: [1, max, 0], dtype: $dtype}
        - {data: [min, 1], dtype: $second_dtype}
    expect: {dtype: '$(promote(dtype, second_dtype))'}
  promotion_sees_every_tensor:
    matrix: {last: [[2], [0]], last_dtype: [int64, float16]}
    args:
      tensors: [{shape: [2], dtype: uint8}, {shape: [3], dtype: int8}, {shape: $last, dtype: $last_dtype}]
    expect: {dtype: $last_dtype}
  one_tensor_is_copied:
    matrix: {layout: all, dim: [0, -1]}
    args: {tensors: [{shape: [2, 3, 2, 2], layout: $layout}], dim: $dim}
    expect: {view_of: nothing}
  many_tensors:
    doc: More than one kernel launch takes.
    matrix: {count: [9, 33, 131], dim: [0, 1]}
    args: {tensors: "$([{'shape': [2, 2]}] * count)", dim: $dim}
  long:
    matrix: {dtype: [int8, float32], size: [17, 67, 1031, 33001], dim: [0, 1]}
    where: size < 5000 or dim
    args:
      tensors: [{shape: [2, $size], dtype: $dtype}, {shape: [2, $size], dtype: $dtype}]
      dim: $dim
  flat_empty_tensor_goes_with_any:
    matrix:
      shapes:
        first: [[0], [2, 3], [2, 3]]
        between: [[2, 3], [0], [2, 3]]
        with_one_other: [[2, 3], [0]]
      dim: [0, 1, -1]
    args: &shapes
      tensors: "$([{'shape': sizes} for sizes in shapes])"
      dim: $dim
    expect: {view_of: nothing}
  empty_result:
    matrix:
      shapes: {flat: [[0], [0]], no_rows: [[0, 3], [0, 3]], no_columns: [[2, 0], [2, 0]]}
      dim: [0, -1]
    args: *shapes
  out_of_a_wider_dtype:
    args:
      tensors: [{data: [1, 2], dtype: int32}, {data: [3], dtype: int32}]
      out: {shape: [3], dtype: float64}
    expect: {data: [1, 2, 3], dtype: float64, view_of: out}
  shapes_differ:
    matrix:
      shapes:
        in_size: [[2, 3], [2, 4]]
        broadcastable: [[2, 3], [2, 1]]
        in_the_last_tensor: [[2, 3], [2, 3], [2, 2]]
        same_count: [[2, 3, 4], [2, 4, 3]]
        in_rank: [[2, 3], [3]]
        though_empty: [[2, 3], [0, 4]]
      dim: [0]
    args: *shapes
    raises: the tensors must agree in every dim but one
  scalars:
    matrix: {shapes: {all: [[], []], one: [[2], []]}, dim: [0]}
    args: *shapes
    raises: a 0-d tensor has no dim to join along
  dim_out_of_range:
    matrix: {shapes: {matrices: [[2, 3], [2, 3]], one: [[2, 3]]}, dim: [2, -3]}
    args: *shapes
    raises: dim is out of range
  no_tensors:
    args: {tensors: []}
    raises: there must be a tensor to join
  past_2_24_and_2_31:
    large: true
    matrix: {rows: [129, 16386], dim: [0, 1]}
    let: {part: {shape: [$rows, 65539], dtype: "$('float32' if rows < 1000 else 'int8')"}}
    args: {tensors: [$part, $part], dim: $dim}
    expect: {shape: "$([rows * (2 - dim), 65539 * (1 + dim)])"}
  more_tensors_than_a_launch_holds:
    args: {tensors: "$([{'shape': [2, n % 3], 'data': n} for n in range(1031)])", dim: -1}
  rare_dtypes:
    matrix: {dtype: [uint32, float8_e4m3fn]}
    args: {tensors: [{shape: [3, 19], dtype: $dtype, values: wide}, {shape: [3, 2], dtype: $dtype, values: wide}], dim: 1}
  lengths_around_tiles:
    doc: Tile-based kernels copy whole tiles where every part allows it, and single rows elsewhere.
    sample: 32
    matrix:
      lengths: [[32, 32], [32, 64, 32], [32, 1], [1, 32], [16, 16], [31, 33], [64, 8, 24], [32, 0, 32]]
      dim: [0, 1, -2, -1]
      across: [32, 33]
      dtype: [int32, bfloat16, float32]
    let: {shape: "$([2, 2] + [across if dim < 0 else 4, across])", at: $(dim % 4)}
    args:
      tensors: "$([{'shape': shape[:at] + [n] + shape[at + 1:], 'dtype': dtype, 'values': 'wide'} for n in lengths])"
      dim: $dim
  counts_along_every_dim:
    doc: Ports join one, two, three or four tensors by kernels of their own, and more in several rounds.
    pairwise: true
    matrix: {count: [1, 3, 4, 5, 8], dim: [0, 1, 2, -2, -1], shape: [[2, 3, 4], [1, 4, 3, 3]], equal: [false, true], dtype: [int64, half, float32]}
    let: {at: $(dim % len(shape))}
    args:
      tensors: "$([{'shape': shape[:at] + [4 if equal else 1 + n * 2 % 5] + shape[at + 1:], 'dtype': dtype} for n in range(count)])"
      dim: $dim
  every_dim_of_every_rank:
    doc: Ports have a copy loop for each rank, dim and element size.
    matrix: {dtype: [int32, int64, half], rank: [2, 3, 4, 5], dim: [0, 1, 2, 3, 4]}
    where: dim < rank
    let: {shape: "$([2, 3, 4, 3, 5][-rank:])"}
    args:
      tensors: "$([{'shape': shape[:dim] + [n] + shape[dim + 1:], 'dtype': dtype} for n in [3, 1, 0, 4]])"
      dim: $dim
  packed_channels:
    doc: Where channels are packed in fours or eights, a part may start inside a pack though the total is whole.
    pairwise: true
    matrix:
      channels: [[1, 3], [3, 5], [4, 8], [8, 4], [8, 3], [3, 8], [4, 2, 2], [16, 6, 10]]
      dtype: [int8, half, float32]
      batch: [1, 2]
      layout: [contiguous, channels_last]
    args:
      tensors: "$([{'shape': [batch, n, 3, 5], 'dtype': dtype, 'layout': layout} for n in channels])"
      dim: 1
  growing_cache:
    doc: A step appends a few transposed rows to many contiguous ones, or to none.
    pairwise: true
    matrix: {past: [0, 1, 32, 127], new: [1, 3], batch: [1, 2], dtype: [half, float32]}
    args:
      tensors:
        - {shape: [$batch, 2, $past, 16], dtype: $dtype}
        - {shape: [$batch, 2, $new, 16], dtype: $dtype, strides: [$(32 * new), 16, 32, 1]}
      dim: -2
  many_tensors_of_each_width:
    doc: The second launch starts at an offset that is counted in elements of the wrong size.
    pairwise: true
    matrix: {count: [17, 65, 130], dtype: [int32, int64, half], dim: [0, 1, -1]}
    args:
      tensors: "$([{'shape': [1 + n % 3 if d == dim % 3 else 2 for d in range(3)], 'dtype': dtype} for n in range(count)])"
      dim: $dim
