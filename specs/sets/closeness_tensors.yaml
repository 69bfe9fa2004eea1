format: 1
set: closeness_tensors
doc: >-
  Is every element compared, and with the right partner? `close` says whether all are close.
  An operator that answers for each element sets `answer` to null, and leaves it to its law.
let:
  answer: $close
  result_shape: null
scenarios:
  one_element_differs:
    matrix: {dtype: all, shape: [[2, 2], [67]], position: [0, 1, -2, -1]}
    let: {close: false}
    args: &ones_but_one
      self: {shape: $shape, data: 1, dtype: $dtype}
      other: {shape: $shape, data: 1, dtype: $dtype, set: "$({} if close else {position: 0})"}
    expect: &answer {data: $answer, shape: $result_shape}
  every_position:
    doc: No lane of a vector, and no step of an unrolled loop, is left out.
    matrix:
      position: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 23, 24, 31, 32, 47, 48, 63, 64]
    let: {dtype: float32, shape: [67], close: false}
    args: *ones_but_one
    expect: *answer
  around_vector_widths:
    matrix:
      dtype: [uint8, float16, float32, float64]
      size: [1, 3, 4, 5, 8, 9, 15, 16, 17, 32, 33, 64, 65, 128, 129, 256, 257]
      position: &places {none: null, middle: $(size // 2), last: -1}
    let: &flat {shape: [$size], close: $(position == null)}
    args: *ones_but_one
    expect: *answer
  long:
    doc: Work that is cut into blocks, sampled or averaged loses one element among many.
    matrix:
      dtype: all
      size: [1027]
      position: {none: null, first: 0, middle: $(size // 2), last: -1}
    let: *flat
    args: *ones_but_one
    expect: *answer
  long_with_a_nan:
    doc: The blocks' largest excesses are combined by other code than elements are.
    matrix: {dtype: [float16, float32], position: [0, 2049, -1]}
    let: {close: false}
    args:
      self: {shape: [4099], dtype: $dtype, data: 1, set: "$({position: nan})"}
      other: {shape: [4099], dtype: $dtype, data: 1}
    expect: *answer
  block_edges:
    matrix: {position: [127, 128, 255, 256, 511, 512, 1023, 1024, 2047, 2048, 4095, 4096, 4098]}
    let: {dtype: float32, shape: [4099], close: false}
    args: *ones_but_one
    expect: *answer
  whole_blocks:
    doc: With no tail, the last block is a full one.
    matrix: {size: [512, 4096], position: {none: null, last: -1}}
    let: {dtype: float32, shape: [$size], close: $(position == null)}
    args: *ones_but_one
    expect: *answer
  very_long:
    matrix:
      dtype: [uint8, float32]
      position: {none: null, first: 0, middle: 32769, last: -1}
    let: {shape: [70001], close: $(position == null)}
    args: *ones_but_one
    expect: *answer
  longest:
    let: {dtype: uint8, shape: [262147], position: -1, close: false}
    args: *ones_but_one
    expect: *answer
  many_differ:
    doc: A count of the differing elements must not wrap around to zero.
    matrix: {size: [256, 65536]}
    let: {close: false}
    args:
      self: {shape: [$size], data: 1, dtype: uint8}
      other: {shape: [$size], data: 0, dtype: uint8}
    expect: *answer
  special_among_ordinary:
    doc: The vector loop and its tail follow the same rules. A running maximum may drop a NaN.
    matrix:
      dtype: [float16, float32, float64]
      position: [0, 37, -1]
      pair:
        nan_in_self: {a: nan, b: 1, equal_nan: true, close: false}
        nans: {a: nan, b: nan, equal_nan: false, close: false}
        equal_nans: {a: nan, b: nan, equal_nan: true, close: true}
        infinities: {a: inf, b: inf, equal_nan: false, close: true}
        infinite_other: {a: 1, b: inf, equal_nan: false, close: false}
        on_the_bound: {a: -3, b: -8, equal_nan: false, close: true}
        only_if_swapped: {a: 8, b: 3, equal_nan: false, close: false}
    let: {close: $pair.close}
    args:
      self: {shape: [67], data: 1, dtype: $dtype, set: "$({position: pair.a})"}
      other: {shape: [67], data: 1.5, dtype: $dtype, set: "$({position: pair.b})"}
      rtol: 0.5
      atol: 1
      equal_nan: $pair.equal_nan
    expect: *answer
  each_element_on_its_own:
    doc: No element widens the allowance of another, excuses it or ends the search.
    matrix:
      dtype: floating
      pair:
        beside_a_large_one: {a: [1000, 2], b: [1000, 1], close: false}
        beside_a_small_one: {a: [1100, 1], b: [1000, 1], close: true}
        errors_cancel: {a: [3, 1], b: [2, 2], close: false}
        reordered: {a: [1, 2, 3], b: [3, 2, 1], close: false}
        after_nans: {a: [nan, 1], b: [nan, 2], close: false}
        before_nans: {a: [1, nan], b: [2, nan], close: false}
        nans_in_different_places: {a: [nan, 1], b: [1, nan], close: false}
        after_infinities: {a: [inf, 1], b: [inf, 2], close: false}
        each_for_another_reason: {a: [nan, inf, 1, 9], b: [nan, inf, 1, 8], close: true}
    let: {close: $pair.close}
    args:
      self: {data: $pair.a, dtype: $dtype}
      other: {data: $pair.b, dtype: $dtype}
      rtol: 0.25
      atol: 0
      equal_nan: true
    expect: *answer
  errors_do_not_add_up:
    matrix: {dtype: [int32, float16, float32, float64], size: [5, 1500]}
    let: {close: true}
    args:
      self: {shape: [$size], values: small, dtype: $dtype}
      other: {data: $(self + 1), dtype: $dtype}
      rtol: 0
      atol: 1
    expect: *answer

  ranks:
    matrix:
      shape: [[], [1], [1, 1, 1], [3, 1, 2], [2, 3, 2, 2], [2, 1, 3, 2, 2], [2, 2, 1, 2, 1, 2, 2, 2, 2]]
      position: {none: null, first: 0, last: -1}
    let: {dtype: float32, close: $(position == null)}
    args: *ones_but_one
    expect: *answer
  zero_dim:
    doc: A path for scalars has the same rules.
    requires: torch>=2.12
    matrix:
      dtype: [int64, float32, float64]
      other_shape: [[], [3]]
      pair:
        within: {a: -3, b: -8, equal_nan: false, close: true}
        only_if_swapped: {a: 8, b: 3, equal_nan: false, close: false}
        nans: {a: nan, b: nan, equal_nan: false, close: false}
        equal_nans: {a: nan, b: nan, equal_nan: true, close: true}
    let: {close: $pair.close}
    where: dtype != 'int64' or not isnan(pair.a)
    args:
      self: {data: $pair.a, dtype: $dtype}
      other: {shape: $other_shape, data: $pair.b, dtype: $dtype}
      rtol: 0.5
      atol: 1
      equal_nan: $pair.equal_nan
    expect: *answer
  empty:
    doc: No element differs, not even one that is broadcast to nothing.
    matrix:
      dtype: all
      shapes:
        flat: [[0], [0]]
        rows: [[0, 3], [0, 3]]
        middle: [[2, 0, 3], [2, 0, 3]]
        with_one: [[0], [1]]
        with_zero_dim: [[], [0]]
        crossed: [[3, 1], [0]]
    where: dtype in ['int64', 'float32'] or shapes == [[0], [0]]
    let: {close: true}
    args:
      self: {shape: "$(shapes[0])", data: 0, dtype: $dtype}
      other: {shape: "$(shapes[1])", data: 1, dtype: $dtype}
    expect: *answer
  broadcast_self:
    matrix: &stretches
      dtype: [int32, float32]
      shapes:
        zero_dim: [[], [2, 3]]
        one: [[1], [5]]
        row: [[3], [3, 3]]
        column: [[2, 1], [2, 2]]
        middle: [[2, 1, 3], [2, 4, 3]]
        rank_only: [[3], [1, 1, 3]]
        rank_five: [[2, 1, 3, 1], [2, 2, 2, 3, 2]]
      close: [true, false]
    args:
      self: &small {shape: "$(shapes[0])", values: arange, dtype: $dtype}
      other: {data: "$(broadcast(self, shapes[1]))", dtype: $dtype, set: &spoilt "$({} if close else {-1: -9})"}
    expect: *answer
  broadcast_other:
    matrix: *stretches
    args:
      other: *small
      self: {data: "$(broadcast(other, shapes[1]))", dtype: $dtype, set: *spoilt}
    expect: *answer
  broadcast_both:
    doc: A column meets every element of a row, although the two hold the same values.
    matrix:
      shapes: {column_first: [[3, 1], [1, 3]], row_first: [[3], [3, 1]], rank_three: [[3, 1, 1], [3, 1]]}
      atol: [1, 2]
    let: {close: $(atol == 2)}
    args:
      self: {shape: "$(shapes[0])", values: arange}
      other: {shape: "$(shapes[1])", values: arange}
      atol: $atol
    expect: *answer
  broadcast_both_in_each_dtype:
    doc: A kernel that compares bytes may look only at the number of elements.
    matrix: {dtype: [bool, uint8, int64, float16, complex64]}
    let: {close: false}
    args:
      self: {data: [[0], [1]], dtype: $dtype}
      other: {data: [[0, 1]], dtype: $dtype}
    expect: *answer
  broadcast_keeps_roles:
    doc: rtol scales `other` whichever operand is the smaller tensor.
    matrix:
      shapes: {self_smaller: [[3], [2, 3]], other_smaller: [[2, 3], [3]], other_zero_dim: [[3], []]}
      close: [true, false]
    args:
      self: {shape: "$(shapes[0])", data: $(4 if close else 8)}
      other: {shape: "$(shapes[1])", data: $(8 if close else 4)}
      rtol: 0.5
    expect: *answer

  layouts:
    doc: Elements pair up by index, not by their place in memory.
    matrix: {self_layout: all, other_layout: all, close: [true, false]}
    args:
      self: {shape: [2, 3, 2, 4], values: arange, layout: $self_layout}
      other: {data: $self, layout: $other_layout, set: *spoilt}
    expect: *answer
  expanded_other:
    matrix: {shape: [[5], [3, 4]], close: [true, false]}
    args:
      other: {shape: $shape, values: arange, layout: expanded}
      self: {data: $other, set: *spoilt}
    expect: *answer
  layouts_of_each_dtype:
    matrix: {dtype: all, layout: [transposed, stepped], close: [true, false]}
    args:
      self: {shape: [5, 7], data: [1, 0, 0], dtype: $dtype, layout: $layout}
      other: {data: $self, dtype: $dtype, layout: offset, set: "$({} if close else {-1: 1})"}
    expect: *answer
  strided_vectors:
    matrix: {self_layout: [contiguous, stepped], other_layout: [offset, stepped], close: [true, false]}
    args:
      self: {shape: [70], values: arange, layout: $self_layout}
      other: {data: $self, layout: $other_layout, set: *spoilt}
    expect: *answer
  same_bytes_in_another_order:
    doc: The two storages are equal, and the tensors are each other's transpose.
    matrix: {dtype: [int64, float32]}
    let: {close: false}
    args:
      self: {shape: [3, 3], strides: [3, 1], values: arange, dtype: $dtype}
      other: {shape: [3, 3], strides: [1, 3], values: arange, dtype: $dtype}
    expect: *answer
  same_tensor:
    doc: A tensor that holds NaN is not close to itself.
    matrix: {dtype: floating, last: [2, inf, nan], equal_nan: [false, true]}
    let: {close: $(equal_nan or not isnan(last))}
    args:
      self: {data: [1, $last], dtype: $dtype}
      other: {same_as: self}
      equal_nan: $equal_nan
    expect: *answer
