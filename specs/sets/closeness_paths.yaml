format: 1
set: closeness_paths
doc: >-
  Kernels have separate code for vectors, strides, scalars and broadcasting, in each dtype. Each of
  those paths must keep each rule. The parameters are those of closeness_tensors.
let:
  answer: $close
  result_shape: null
scenarios:
  rules_on_each_path:
    matrix:
      dtype: numeric
      path:
        vector: {shape: [67], layout: contiguous, other_shape: [67], other_layout: contiguous}
        strided: {shape: [3, 5], layout: transposed, other_shape: [3, 5], other_layout: stepped}
        scalar: {shape: [3, 5], layout: contiguous, other_shape: [], other_layout: offset}
        row: {shape: [3, 5], layout: contiguous, other_shape: [5], other_layout: contiguous}
        image: {shape: [2, 3, 2, 2], layout: channels_last, other_shape: [2, 3, 2, 2], other_layout: channels_last}
      # `other` is all b. `self` is too, but for one element that is a. Around 8, 5 is allowed.
      rule: &rules
        on_the_bound: {a: 3, b: 8, equal_nan: false, close: true, needs: integer}
        negative_other: {a: -13, b: -8, equal_nan: false, close: true, needs: floating}
        past_the_lower_bound: {a: 2, b: 8, equal_nan: false, close: false, needs: integer}
        past_the_upper_bound: {a: "$(next_up(13, dtype))", b: 8, equal_nan: false, close: false, needs: integer}
        bound_moves_in: {a: 13, b: "$(next_down(8, dtype))", equal_nan: false, close: false, needs: floating}
        equal_nans: {a: nan, b: nan, equal_nan: true, close: true, needs: floating}
        unequal_nans: {a: nan, b: nan, equal_nan: false, close: false, needs: floating}
        opposite_infinities: {a: -inf, b: inf, equal_nan: false, close: false, needs: floating}
        infinities: {a: inf, b: inf, equal_nan: false, close: true, needs: floating}
        infinite_other: {a: 1, b: inf, equal_nan: true, close: false, needs: floating}
        modulus: {a: 8.1+10.5j, b: 4.8+6.4j, equal_nan: false, close: false, needs: complex}
    let: &variables
      close: $rule.close
      kinds: {integer: [integer], floating: [integer, floating], complex: [integer, floating, complex]}
    where: &fits rule.needs in kinds[category(dtype)]
    args: &one_probe
      self: {shape: $path.shape, data: $rule.b, dtype: $dtype, layout: $path.layout, set: {6: $rule.a}}
      other: {shape: $path.other_shape, data: $rule.b, dtype: $dtype, layout: $path.other_layout}
      rtol: 0.5
      atol: 1
      equal_nan: $rule.equal_nan
    expect: &answer {data: $answer, shape: $result_shape}
  rules_when_long:
    matrix:
      dtype: [int32, float32, float64]
      path:
        long: {shape: [4099], layout: contiguous, other_shape: [4099], other_layout: contiguous}
      rule: *rules
    let: *variables
    where: *fits
    args: *one_probe
    expect: *answer
  zero_tolerance_on_each_path:
    doc: A short cut that compares bytes meets strides, broadcasting and the sign of zero.
    matrix:
      dtype: [int32, float32]
      other_shape: [[3, 23], [23]]
      layout: [contiguous, transposed, offset]
      close: [true, false]
    args:
      other: {shape: $other_shape, values: arange, dtype: $dtype}
      self:
        data: $(broadcast(other, [3, 23]))
        dtype: $dtype
        layout: $layout
        set: "$({0: -0.0} if close else {40: -9})"
      rtol: 0
      atol: 0
    expect: *answer
  both_expanded:
    matrix: {close: [true, false]}
    args:
      self: {shape: [4, 3], data: [1, 2, 3], layout: expanded}
      other: {shape: [4, 3], data: [1, 2, $(3 if close else 4)], layout: expanded}
    expect: *answer
  broadcast_of_each_dtype:
    matrix: {dtype: all, close: [true, false]}
    args:
      self: {shape: [2, 3], data: [0, 1, 1], dtype: $dtype, set: "$({} if close else {-1: 0})"}
      other: {data: [0, 1, 1], dtype: $dtype}
    expect: *answer
  strided_and_broadcast:
    matrix:
      shape: &smaller [[], [4], [3, 1], [3, 4]]
      layout: [stepped, offset, transposed]
      close: [true, false]
    args:
      self: &view {shape: $shape, values: arange, layout: $layout}
      other: {data: "$(broadcast(self, [2, 3, 4]))", layout: permuted, set: &spoilt "$({} if close else {0: -9})"}
    expect: *answer
  strided_other_and_broadcast:
    matrix: {shape: *smaller, layout: [stepped, offset, transposed], close: [true, false]}
    args:
      other: *view
      self: {data: "$(broadcast(other, [2, 3, 4]))", layout: padded, set: *spoilt}
    expect: *answer
  strided_at_other_sizes:
    matrix:
      shape: [[], [2, 3, 2], [2, 3, 2, 2, 2], [2, 1, 2, 3, 2, 2], [37, 35]]
      layout: [transposed, offset, channels_last]
      other_layout: [contiguous, padded, channels_last]
      close: [true, false]
    args:
      self: *view
      other: {data: $self, layout: $other_layout, set: *spoilt}
    expect: *answer
