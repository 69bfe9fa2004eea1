format: 1
set: reduction_whole
doc: Reduces all of `self`, with no dim given. The parameters are those of the set `reduction`.
let:
  dtypes: all
  usual: [int32, float32]
  bounds: [-50, 50]
  ground: 0
  needle: 1
  identity: 0
scenarios:
  whole:
    matrix: {dtype: $dtypes, shape: [[], [1], [19], [2, 3, 4]]}
    args:
      self: {shape: $shape, dtype: $dtype, range: $bounds}
    expect: {shape: [], view_of: nothing}
  whole_strided:
    matrix: {dtype: $usual, layout: strided, shape: [[7], [2, 3, 2, 3], [2, 1, 2, 3, 2]]}
    args:
      self: {shape: $shape, dtype: $dtype, layout: $layout, range: $bounds}
  whole_decided_by_one:
    doc: A position counts in row-major order, whatever the order in memory.
    matrix:
      dtype: $usual
      layout: [contiguous, transposed, padded]
      at: [0, 9, 33, -1]
    args:
      self: {data: $ground, set: '$({at: needle})', shape: [5, 7], dtype: $dtype, layout: $layout}
  whole_of_ground_alone:
    doc: Nothing may be picked up from the storage between the elements.
    matrix: {dtype: $usual, layout: [contiguous, stepped, padded, offset]}
    args:
      self: {data: $ground, shape: [5, 7], dtype: $dtype, layout: $layout}
  whole_long:
    matrix: {dtype: $usual, shape: [[65], [257], [1025], [67, 71], [66001]]}
    args:
      self: {data: $ground, set: {-1: $needle}, shape: $shape, dtype: $dtype}
  whole_with_special_value:
    matrix: {dtype: floating, value: [nan, inf, -inf], at: [0, 17, -1]}
    args:
      self: {data: $ground, set: '$({3: needle, at: value})', shape: [5, 7], dtype: $dtype}
  whole_with_two_special_values:
    doc: A kernel that stops at the first, as if it decided the result, misses the second.
    matrix: {dtype: [float16, float32], pair: [[0, inf], [0, nan], [inf, -inf], [inf, nan]]}
    args:
      self: {data: $ground, set: {1: "$(pair[0])", -1: "$(pair[1])"}, shape: [5, 7], dtype: $dtype}
  whole_empty:
    matrix: {dtype: $usual, shape: [[0], [2, 0, 3]]}
    args:
      self: {shape: $shape, dtype: $dtype}
    expect: {data: $identity, shape: []}
  whole_of_tiny_or_precise_values:
    matrix: {dtype: floating, group: [tiny, precision]}
    args:
      self: {data: '$([ground, special(dtype, group)[3]])', dtype: $dtype}
  whole_past_2_20:
    doc: A kernel joins the results of its blocks in a second pass, which may itself need several.
    sample: 1
    matrix: {dtype: [float32]}
    args:
      self: {data: $ground, set: {-2: $needle}, shape: [1031, 1031], dtype: $dtype}
