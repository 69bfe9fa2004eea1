format: 1
op: nonzero
signature:
  - nonzero(Tensor self) -> Tensor
  - nonzero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: The positions of the elements that are not zero, one to a row, in row-major order.
unspecified:
  - kind: stride
    reason: torch stores the result column by column, for the sake of its GPU kernel, and promises no layout.
laws:
  a_row_for_each: shape(out) == [sum(self != 0), rank(self)] and dtype(out) == 'int64'
use:
  - shape   # nearly every element counts; the scenarios below have more zeros
  - set: shape_out
    let: {sizes: [3, 2], result: int64, wrong: int32}
    args: {self: {data: [[0, 1, 2], [3, 0, 0]], dtype: $dtype}}
  - set: crossed
    let:    # a long tensor is nearly all zeros, or the result would be many times its size
      values: $('mixed' if long else 'small')
      domain: $([0, 0] if long else null)
      marks: "$({-1: 1} if long else {})"
  - large
  - shape_column_major
  - past_2_20
scenarios:
  positions:
    args: {self: {data: [[0, 5, 0], [-1, 0, 2]]}}
    expect: [[0, 1], [1, 0], [1, 2]]
  row_major_in_any_layout:
    matrix: {dtype: [bool, int32], layout: all, shape: [[9], [4, 5], [2, 3, 4, 5], [2, 2, 1, 3, 2, 2]]}
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout, range: [0, 1]}}
  zeros_among_others:
    matrix: {dtype: all, shape: [[67], [5, 7]]}
    args: {self: {shape: $shape, dtype: $dtype, values: small, set: {0: 0, -1: 1}}}
  barely_not_zero:
    matrix: {dtype: inexact, value: [nan, subnormal, -subnormal, -inf, 1j]}
    where: value != 1j or category(dtype) == 'complex'
    args: {self: {data: [0.0, $value, -0.0], dtype: $dtype}}
    expect: [[1]]
  all_zero:
    matrix: {dtype: [bool, float32], shape: [[], [1], [5], [2, 3, 4]]}
    args: {self: {data: 0, shape: $shape, dtype: $dtype}}
    expect: {shape: [0, $(len(shape))]}
  only_the_last:
    matrix: {dtype: [bool, float32], size: [33, 257, 4099, 66001]}
    args: {self: {data: 0, set: {-1: 1}, shape: [$size], dtype: $dtype}}
    expect: [[$(size - 1)]]
  none_or_all_of_many:
    doc: The blocks' counts add up to nothing, or fill the whole buffer.
    matrix: {dtype: [bool, int64, float32], value: [0, 1], shape: [[7], [3, 1031]]}
    args: {self: {data: $value, shape: $shape, dtype: $dtype}}
