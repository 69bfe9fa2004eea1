format: 1
set: binary_brief
doc: As `unary_brief`, for another name of an operator that broadcasts `self` and `other` together.
let:
  dtypes: real
  main_dtype: float32
  other_values: mixed
  scalars: [3, -2, 0.75]
use:
  - {set: crossed_pair, sample: 36, let: {dtypes: $dtypes, sizes: [short, long_last], other_values: $other_values}}
scenarios:
  special_values:
    matrix: {dtype: $main_dtype}
    let: {data: "$(pairs(special(dtype), special(dtype)))"}
    args: {self: {data: "$(data[0])", dtype: $dtype}, other: {data: "$(data[1])", dtype: $dtype}}
  promotion:
    sample: 10
    matrix: {dtype: $dtypes, other_dtype: $dtypes}
    where: dtype != other_dtype
    args: {self: {shape: [5, 1], dtype: $dtype}, other: {shape: [7], dtype: $other_dtype, values: $other_values}}
  scalar:
    sample: 10
    matrix: {scalar: $scalars, dtype: $dtypes}
    where: dtype not in ['bool', 'uint8']
    args: {self: {shape: [35], dtype: $dtype, values: small}, other: $scalar}
  in_place:
    in_place: true
    sample: 6
    matrix: {dtype: $main_dtype, layout: [contiguous, transposed, stepped], shape: [[23], [3, 23]]}
    args: {self: {shape: [3, 23], dtype: $dtype, layout: $layout}, other: {shape: $shape, dtype: $dtype, values: $other_values}}
    expect: {view_of: self}
  past_32_bits:
    doc: Every floating dtype but float16 holds these integers exactly.
    matrix: {dtype: $dtypes}
    where: dtype == 'int64'
    args:
      self: {data: "$([n * 2 ** 33 for n in range(-17, 18)])", dtype: $dtype}
      other: {shape: [35], dtype: $dtype, values: $other_values}
  do_not_broadcast:
    matrix: {dtype: $main_dtype}
    args: {self: {shape: [2, 3], dtype: $dtype}, other: {shape: [2], dtype: $dtype, values: $other_values}}
    raises: paired sizes must be equal, or one of them 1
  one_order_of_dims:
    doc: A kernel may then walk the storages side by side, and forget the order of the result.
    matrix: {dtype: $main_dtype, layout: [transposed, permuted, channels_last]}
    args:
      self: {shape: [2, 3, 4, 5], dtype: $dtype, layout: $layout}
      other: {shape: [2, 3, 4, 5], dtype: $dtype, layout: $layout, values: $other_values}
