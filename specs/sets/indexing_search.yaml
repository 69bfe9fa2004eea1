format: 1
set: indexing_search
doc: Finds where each element of `self` belongs among the sorted `boundaries`, before or after its equals.
use:
  - set: crossed
    let: {dtypes: real}
    matrix: {right: [false, true], count: [1, 8, 67], boundary_layout: [contiguous, stepped, offset]}
    args:
      boundaries: {data: "$([n // 2 for n in range(count)])", dtype: $dtype, layout: $boundary_layout}
      right: $right
scenarios:
  ties_and_ends:
    matrix: {dtype: [int32, floating], right: [false, true], narrow: [false, true]}
    args: {self: {data: [min, 1, 2, 3, 5, max], dtype: $dtype}, boundaries: {data: [1, 3, 3, 5], dtype: $dtype}, right: $right, out_int32: $narrow}
    expect: {data: "$([0, 1, 1, 3, 4, 4] if right else [0, 0, 1, 1, 3, 4])", dtype: $('int32' if narrow else 'int64')}
  special_values:
    doc: NaN belongs after everything.
    matrix: {dtype: floating, right: [false, true]}
    args: {self: {data: [nan, inf, -inf, -0.0], dtype: $dtype}, boundaries: {data: [-inf, 0, inf], dtype: $dtype}, right: $right}
  number:
    matrix: {value: [3, 2.5], right: [false, true]}
    args: {self: $value, boundaries: {data: [1, 2, 3, 5], dtype: int64}, right: $right}
  no_boundaries:
    args: {self: {shape: [3]}, boundaries: {shape: [0]}}
    expect: [0, 0, 0]
  long:
    matrix: {right: [false, true]}
    args: {self: {shape: [67], dtype: int32, range: [65000, 66100]}, boundaries: {shape: [66001], dtype: int32, values: arange}, right: $right}
  neighbours:
    doc: A comparison in a narrower type takes them for equals.
    matrix: {dtype: [int64, floating], at: [zero, top], right: [false, true]}
    let: {middle: "$(0 if at == 'zero' else next_down(highest(dtype), dtype))"}
    args:
      self: {data: "$([next_up(middle, dtype, steps) for steps in [-1, 0, 1]])", dtype: $dtype}
      boundaries: {data: [$middle], dtype: $dtype}
      right: $right
  wide_integers:
    args: {self: {data: [4294967297, 1], dtype: int64}, boundaries: {data: [2, 4294967296], dtype: int64}}
    expect: [2, 0]
  mixed_dtypes:
    doc: Both are compared in the promoted dtype.
    matrix: {pair: {fractions: [float32, int64], narrow: [float64, float32]}, right: [false, true]}
    args:
      self: {data: [-0.5, 0.5, 1.0000000001, 1, 2.9999999999], dtype: "$(pair[0])"}
      boundaries: {data: [0, 1, 3], dtype: "$(pair[1])"}
      right: $right
  narrow_result_at_each_rank:
    sample: 10
    matrix: {dtype: [int64, half, float32], shape: [[5], [3, 4], [2, 3, 4]], right: [false, true]}
    args:
      self: {shape: $shape, dtype: $dtype, values: small}
      boundaries: {data: [-2, 0, 0, 1, 2], dtype: $dtype}
      right: $right
      out_int32: true
