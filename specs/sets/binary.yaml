format: 1
set: binary
doc: An operator that combines the elements of `self` and `other`, which it broadcasts together.
let:
  dtypes: all             # those that the operator takes
  main_dtype: float32     # the one in which shapes and layouts are tried
  self_values: mixed      # generated data; a divisor needs `nonzero`
  other_values: mixed
  forms: [same, row, column, zero_dim, int16]    # of `other` in crossed_pair
use:
  - {set: binary_special, let: {dtypes: $dtypes, main_dtype: $main_dtype}}
  - set: crossed_pair
    let: {dtypes: $dtypes, self_values: $self_values, other_values: $other_values, forms: $forms}
  - {set: crossed_views, let: {dtypes: $dtypes, values: $other_values}}
  - set: large
    let: {element: $main_dtype, values: $self_values}
    args: {other: {shape: $shape, dtype: $dtype, values: $other_values}}
  - set: broadcast_patterns
    let: {dtypes: $dtypes}
    args:
      self: {shape: $left, dtype: $dtype, values: $self_values}
      other: {shape: $right, dtype: $dtype, values: $other_values}
scenarios:
  dtypes:
    doc: Each dtype has kernels of its own, often one for equal shapes and one for the rest.
    matrix:
      dtype: $dtypes
      shapes:
        empty: [[0], [0]]
        short: [[5], [5]]
        long: [[1031], [1031]]
        matrices: [[3, 23], [3, 23]]
        row: [[3, 19], [19]]
        single_other: [[37], []]
        single_self: [[1], [37]]
      layout: [contiguous, transposed]
    where: (layout == 'transposed') == (shapes[1] == [3, 23])
    args:
      self: {shape: "$(shapes[0])", dtype: $dtype, values: $self_values, layout: $layout}
      other: {shape: "$(shapes[1])", dtype: $dtype, values: $other_values, layout: $layout}
  shapes:
    matrix:
      dtype: $main_dtype
      shape: [[], [2, 0, 3], [1], [1, 1, 1], [4, 4], [2, 3, 4, 5], [2, 1, 3, 2, 1, 2, 2, 2]]
    args:
      self: {shape: $shape, dtype: $dtype, values: $self_values}
      other: {shape: $shape, dtype: $dtype, values: $other_values}
  lengths:
    doc: Around vector widths, block sizes, and the reach of narrow index types.
    matrix:
      dtype: $main_dtype
      length: [2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 129, 257, 1025, 4099, 65539]
    args:
      self: {shape: [$length], dtype: $dtype, values: $self_values}
      other: {shape: [$length], dtype: $dtype, values: $other_values}
  broadcasting:
    doc: >-
      Dims pair up from the last. Fast paths mistake equal counts for equal shapes, or swap the
      operands.
    matrix:
      dtype: $main_dtype
      shapes:
        row: [[4, 4], [4]]
        column: [[4, 4], [4, 1]]
        outer: [[5, 1], [1, 5]]
        equal_counts: [[5, 1], [5]]
        leading_ones: [[1, 1, 5], [5]]
        single_of_higher_rank: [[5], [1, 1, 1]]
        zero_dim: [[2, 3], []]
        single_and_zero_dim: [[1], []]
        middle: [[2, 3, 17], [2, 1, 17]]
        long_rows: [[3, 1031], [3, 1]]
        many_rows: [[1031, 3], [3]]
        channels: [[2, 3, 4, 5], [3, 1, 1]]
        alternating: [[2, 1, 3, 1, 2, 1], [3, 1, 2, 1, 2]]
        empty_and_one: [[0, 3], [1, 3]]
        empty_outer: [[2, 1], [0]]
        empty_and_zero_dim: [[0], []]
      swapped: [false, true]
    args:
      self: {shape: "$(shapes[int(swapped)])", dtype: $dtype, values: $self_values}
      other: {shape: "$(shapes[1 - swapped])", dtype: $dtype, values: $other_values}
    expect: {shape: "$(broadcast_shapes(shapes[0], shapes[1]))"}
  every_low_rank_broadcast:
    doc: Mobile runtimes have a loop of its own for each pair of shapes up to rank 3.
    matrix:
      dtype: $main_dtype
      rank: [2, 3]
      narrow: [[1], [5], [1, 1], [1, 5], [3, 1], [3, 5], [1, 1, 5], [1, 3, 1], [1, 3, 5], [2, 1, 1], [2, 3, 1]]
      swapped: [false, true]
    where: len(narrow) <= rank and narrow != [2, 3, 5][-rank:] and (rank == 2 or prod(narrow) > 1)
    let: {shapes: "$([[2, 3, 5][-rank:], narrow])"}
    args:
      self: {shape: "$(shapes[int(swapped)])", dtype: $dtype, values: $self_values}
      other: {shape: "$(shapes[1 - swapped])", dtype: $dtype, values: $other_values}
  shapes_do_not_broadcast:
    matrix:
      dtype: $main_dtype
      shapes:
        longer: [[3], [4]]
        multiple: [[4], [2]]
        equal_counts: [[2, 3], [3, 2]]
        first_dims_agree: [[2, 3], [2]]
        last_dims_agree: [[2, 3], [4, 3]]
        empty: [[0], [2]]
    args:
      self: {shape: "$(shapes[0])", dtype: $dtype, values: $self_values}
      other: {shape: "$(shapes[1])", dtype: $dtype, values: $other_values}
    raises: paired sizes must be equal, or one of them 1
  layouts:
    doc: >-
      Each operand is read by its own strides. The first that has an order of dims gives it to the
      result.
    matrix: {dtype: $main_dtype, shape: [[4, 4], [2, 3, 4, 5]], layout: all, other_layout: all}
    where: >-
      layout == other_layout or 'contiguous' in [layout, other_layout]
      or (len(shape) == 4 and 'transposed' in [layout, other_layout])
    args:
      self: {shape: $shape, dtype: $dtype, values: $self_values, layout: $layout}
      other: {shape: $shape, dtype: $dtype, values: $other_values, layout: $other_layout}
  broadcast_layouts:
    matrix:
      dtype: $main_dtype
      layout: [transposed, channels_last]
      other_layout: [contiguous, stepped]
    args:
      self: {shape: [2, 3, 4, 5], dtype: $dtype, values: $self_values, layout: $layout}
      other: {shape: [3, 1, 5], dtype: $dtype, values: $other_values, layout: $other_layout}
  one_tensor_twice:
    matrix: {dtype: $main_dtype}
    args:
      self: {shape: [19], dtype: $dtype, values: $other_values}
      other: {same_as: self}
    twice: true
  one_element_against_many_dims:
    matrix: {dtype: $main_dtype, swapped: [false, true]}
    args:
      self: {shape: "$([2, 3, 4] if swapped else [1])", dtype: $dtype, values: $self_values}
      other: {shape: "$([1] if swapped else [2, 3, 4])", dtype: $dtype, values: $other_values}
  ordinary_grid:
    doc: >-
      Every pair of small whole numbers, and of tenths. A detour through a reciprocal or a logarithm
      misses the exact result for a few of them, as in 49 / 49.
    sample: 4
    matrix: {dtype: $dtypes, divisor: [1, 10]}
    where: dtype in ['int32', 'bfloat16', 'float32'] and (divisor == 1 or dtype == 'float32')
    let:
      column: $([[n if divisor == 1 else n / divisor] for n in range(1 if self_values == 'positive' else -12, 64)])
      row: $([n if divisor == 1 else n / divisor for n in range(1 if other_values == 'positive' else -8, 50) if n])
    args:
      self: {data: $column, dtype: $dtype}
      other: {data: $row, dtype: $dtype}
  ranks_apart:
    doc: A port that pads the lower rank with ones may do so at the wrong end, or only up to rank 4.
    sample: 12
    matrix:
      dtype: $dtypes
      shapes:
        vector: [[3, 3, 3, 3], [3]]
        matrix: [[3, 3, 3, 3], [3, 3]]
        cube: [[3, 3, 3, 3], [3, 3, 3]]
        deep_vector: [[2, 2, 2, 2, 2], [2]]
        deep_cube: [[2, 2, 2, 2, 2], [2, 1, 2]]
      swapped: [false, true]
    where: dtype in ['float16', main_dtype]
    args:
      self: {shape: "$(shapes[int(swapped)])", dtype: $dtype, values: $self_values}
      other: {shape: "$(shapes[1 - swapped])", dtype: $dtype, values: $other_values}
