format: 1
set: sort
doc: >-
  Orders `self` along `dim`. Each scenario has the variable `size`, the length of that dim. The
  spec adds the direction.
use:
  - shape_dim
scenarios:
  every_dtype:
    matrix: {dtype: real, values: [distinct, wide], dim: [0, -1]}
    let: {size: $(6 if dim else 5)}
    args:
      self: {shape: [5, 6], dtype: $dtype, values: $values}
      dim: $dim
  layouts:
    matrix: {dtype: [float32], layout: strided, dim: [0, 1, -1]}
    let: {size: '$([4, 3, 2, 5][dim])'}
    args:
      self: {shape: [4, 3, 2, 5], dtype: $dtype, layout: $layout, values: distinct}
      dim: $dim
  ties:
    matrix: {dtype: [uint8, int64, bfloat16, float32], size: [9, 70], dim: [0, 1]}
    args:
      self: {shape: '$([2, size] if dim else [size, 2])', dtype: $dtype, values: small}
      dim: $dim
  special_values:
    doc: Limits that overflow when negated or subtracted, and neighbours that a narrower type merges.
    matrix: {dtype: real, group: [infinities, zeros, tiny, huge, precision]}
    let:
      members: $(special(dtype, group))
      near: "$([next_down(x, dtype) for x in members] if group == 'precision' else [])"
      size: $(len(members + near) + 2)
    args:
      self: {data: '$(near + [2] + members + [1])', dtype: $dtype}
      dim: 0
  nan_is_the_largest:
    doc: Whatever its sign bit, which a radix sort sees.
    matrix:
      dtype: floating
      data:
        first: [nan, 1, inf, -2, -inf, 3]
        middle: [3, -inf, nan, inf, 1, -2]
        negative: [3, -inf, $(-nan), inf, 1, -2]
        several: [nan, 2, nan, inf, -1, nan]
      size: [6, 42]
    args:
      self: {data: $data, shape: [$size], dtype: $dtype}
      dim: 0
  lengths:
    doc: Around the sizes at which one algorithm gives way to another, or a narrow index wraps.
    matrix: {dtype: [int32, float32], size: [2, 16, 17, 32, 33, 129, 257, 1025, 4099, 66001]}
    where: size < 5000 or dtype == 'int32'
    args:
      self: {shape: [$size], dtype: $dtype, values: distinct}
      dim: 0
  long_with_narrow_elements:
    doc: Positions that the elements' own dtype cannot hold.
    matrix: {dtype: [int8, half], size: [2307]}
    args:
      self: {shape: [$size], dtype: $dtype, set: {-2: max, -4: min}}
      dim: 0
  already_in_order:
    matrix: {dtype: [float32], order: {rising: 1, falling: -1, level: 0}, size: [40]}
    args:
      self: {data: '$([order * n for n in range(size)])', dtype: $dtype}
      dim: 0
    expect: {view_of: nothing}
  nothing_to_order:
    matrix: {dtype: [int32, float32], shape: [[], [1], [3, 1], [0], [2, 0]], dim: [0, -1]}
    let: {size: '$(shape[dim] if shape else 1)'}
    args:
      self: {shape: $shape, dtype: $dtype}
      dim: $dim
  complex_input:
    matrix: {dtype: [complex64]}
    let: {size: 3}
    args: {self: {shape: [3], dtype: $dtype}, dim: 0}
    raises: complex numbers have no order
  special_values_in_bulk:
    doc: Sorting networks pad a slice with infinities, and radix sorts order the bits.
    sample: 6
    matrix: {dtype: [int32, half, float32], size: [64, 259, 4099], dim: [0, 1]}
    let: {marks: "$({1: 'min', 9: 'max'} if dtype == 'int32' else {1: -inf, 4: nan, 9: inf, -1: -inf, -2: nan})"}
    args:
      self: {shape: '$([2, size] if dim else [size, 2])', dtype: $dtype, values: wide, set: $marks}
      dim: $dim
  inner_dims_of_images:
    doc: Ports move the dim to the back or work on whole tiles, and must restore both results.
    sample: 9
    matrix: {dtype: [half, float32], shape: [[2, 35, 3, 35], [1, 3, 32, 64]], dim: [1, 2, 3]}
    let: {size: "$(shape[dim])"}
    args: {self: {shape: $shape, dtype: $dtype}, dim: $dim}
  long_slices_of_one_sign:
    doc: Padding must lose to every element, and radix sorts skip the digits that all keys share.
    sample: 10
    matrix: {dtype: [int32, int64, half, float32], bounds: [[-900, -1], [1, 900]], size: [768, 1024, 4099], dim: [0, 1]}
    args: {self: {shape: "$([2, size] if dim else [size, 2])", dtype: $dtype, range: $bounds}, dim: $dim}
  long_and_already_in_order:
    doc: A merge of blocks finds one side empty, and a quicksort reaches its greatest depth.
    matrix: {order: {rising: 1, falling: -1, level: 0}, size: [2307]}
    args: {self: {data: "$(order * tensor(range(size)))", dtype: float32}, dim: 0}
  outer_dims_from_the_back:
    doc: Ports that pad the rank to four or five must shift a negative dim too.
    matrix: {shape: [[3, 4, 5, 2], [2, 3, 4, 2, 3]], dim: [-3, -4]}
    let: {size: "$(shape[dim])"}
    args: {self: {shape: $shape, values: distinct}, dim: $dim}
  integers_of_every_width:
    doc: A radix sort skips the digits that no element uses, and may lose the sign where the last one is full.
    matrix: {dtype: [int32, int64], bits: [7, 8, 15, 16, 24, 31, 32, 40, 48, 56]}
    where: 2 ** bits <= highest(dtype) + 1
    let: {size: 35}
    args:
      self: {shape: [$size], dtype: $dtype, range: [$(-(2 ** (bits - 1))), $(2 ** bits - 1)], set: {0: $(2 ** bits - 1), 1: -1}}
      dim: 0
