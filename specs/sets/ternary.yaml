format: 1
set: ternary
doc: An operator that combines the elements of `self`, `second` and `third`, which it broadcasts together.
let:
  dtypes: inexact
  third_values: mixed
scenarios:
  dtypes:
    matrix: {dtype: $dtypes, shape: [[], [0], [5], [3, 23], [1031]]}
    args: &call
      self: {shape: $shape, dtype: $dtype}
      second: {shape: $shape, dtype: $dtype}
      third: {shape: $shape, dtype: $dtype, values: $third_values}
  lengths:
    matrix: {dtype: [float32], shape: [[8], [17], [33], [64], [129], [4099], [65539], [2, 1, 3, 2, 2, 2]]}
    args: *call
  broadcasting:
    matrix:
      shapes:
        each_a_dim: [[3, 1, 1], [3, 1], [3]]
        one_number: [[], [4, 4], [4, 4]]
        row_and_column: [[4, 4], [4], [4, 1]]
        one_long: [[1], [], [37]]
        empty: [[0, 3], [1, 3], [1]]
      turn: [0, 1, 2]
    args:
      self: {shape: "$(shapes[turn])"}
      second: {shape: "$(shapes[turn - 1])"}
      third: {shape: "$(shapes[turn - 2])", values: $third_values}
  layouts:
    matrix: {layout: strided, of: [self, second, third, all]}
    args: &laid_out
      self: {shape: [2, 3, 4, 4], layout: "$(layout if of in ['self', 'all'] else 'contiguous')"}
      second: {shape: [2, 3, 4, 4], layout: "$(layout if of in ['second', 'all'] else 'contiguous')"}
      third:
        shape: [2, 3, 4, 4]
        layout: "$(layout if of in ['third', 'all'] else 'contiguous')"
        values: $third_values
  not_finite:
    matrix: {dtype: [float16, float32], value: [nan, inf, -inf], of: [0, 1, 2]}
    args:
      self: {data: "$([value] if of == 0 else [1, 0, -2])", shape: [35], dtype: $dtype}
      second: {data: "$([value] if of == 1 else [3, 0, -2, 1])", shape: [35], dtype: $dtype}
      third: {data: "$([value] if of == 2 else [2, 0, -1, 0.25, 1])", shape: [35], dtype: $dtype}
  one_tensor_twice:
    args: {self: {shape: [19]}, second: {shape: [19], values: $third_values}, third: {same_as: second}}
    twice: true
  in_place:
    in_place: true
    matrix: {dtype: $dtypes, shape: [[], [3, 23]]}
    args: *call
    expect: {view_of: self}
  in_place_layouts:
    doc: Optimisers update transposed weights. Each element is written once, in its own place.
    in_place: true
    matrix: {layout: writable, of: [self, second, third, all]}
    where: layout != 'contiguous'
    args: *laid_out
    expect: {view_of: self}
  in_place_with_itself:
    in_place: true
    args: {self: {shape: [19], values: $third_values}, second: {same_as: self}, third: {same_as: self}}
  in_place_cannot_grow:
    in_place: true
    args: {self: {shape: [3]}, second: {shape: [2, 3]}, third: {shape: [3]}}
    raises: self cannot be broadcast, because it is written
  shapes_do_not_broadcast:
    matrix: {sizes: [[3, 3, 4], [3, 4, 3], [4, 2, 2]]}
    args: {self: {shape: "$(sizes[:1])"}, second: {shape: "$(sizes[1:2])"}, third: {shape: "$(sizes[2:])"}}
    raises: paired sizes must be equal, or one of them 1
  extreme_values:
    doc: They may not pass through a narrower type, and subnormals are not flushed.
    matrix: {dtype: $dtypes}
    where: dtype in ['int32', 'int64', 'float32', 'float64']
    let: {reach: $(2 ** 56 if dtype == 'int64' else 2 ** 27 if dtype == 'int32' else tiny(dtype))}
    args:
      self: {shape: [35], dtype: $dtype, range: [$(-reach), $reach]}
      second: {shape: [35], dtype: $dtype, range: [$(-reach), $reach]}
      third: {shape: [35], dtype: $dtype, data: [1, 2]}
  not_finite_in_bulk:
    doc: The kernels for whole tiles and for large tensors must know them too.
    sample: 4
    matrix: {dtype: [half, float32], shape: [[1, 2, 32, 64], [33, 1031]]}
    args:
      self: {shape: $shape, dtype: $dtype, every: {7: nan, 31: inf}}
      second: {shape: $shape, dtype: $dtype, values: nonzero, every: {11: nan, 37: -inf}}
      third: {shape: $shape, dtype: $dtype, values: nonzero, every: {13: nan}}
use:
  - set: crossed
    let: {dtypes: $dtypes}
    matrix: {second_layout: crossed, third_layout: [contiguous, transposed, stepped, expanded]}
    where: not long or second_layout != 'padded' or shape[-1] > 8
    args:
      second: {shape: $shape, dtype: $dtype, layout: $second_layout}
      third: {shape: $shape, dtype: $dtype, layout: $third_layout, values: $third_values}
  - set: shape_out
    let: {dtypes: [float32], wrong: int64}
    args: {self: {shape: [3, 4]}, second: {shape: [4]}, third: {shape: [3, 1], values: $third_values}}
  - set: broadcast_patterns
    let: {dtypes: $dtypes}
    matrix: {third_like: [left, right]}
    args:
      self: {shape: $left, dtype: $dtype}
      second: {shape: $right, dtype: $dtype}
      third: {shape: "$(left if third_like == 'left' else right)", dtype: $dtype, values: $third_values}
  - set: three_shapes
    let: {dtypes: $dtypes}
    args:
      self: {shape: $first, dtype: $dtype}
      second: {shape: $middle, dtype: $dtype}
      third: {shape: $last, dtype: $dtype, values: $third_values}
