format: 1
set: unary_predicate
doc: A question about each element, of any dtype, whose answer is a bool.
use:
  - unary
  - set: unary_out
    let: {result_dtype: bool}
    skip: {out_cannot_hold_the_result: every dtype can hold a bool}
scenarios:
  one_among_many:
    doc: Ordinary data gives one answer throughout, which hides a result in the wrong place.
    matrix:
      dtype: float32
      layout: all
      shape: [[67], [5, 7], [2, 3, 4, 5], [65539]]
    where: shape != [65539] or layout == 'contiguous'
    args:
      self:
        data: [nan, 1, inf, 0, -2, 0, -inf, nan, 3, 0, nan]
        shape: $shape
        dtype: $dtype
        layout: $layout
  either_complex_part:
    matrix: {dtype: complex, part: [nan, inf, -inf, 1e-30]}
    args:
      self:
        data: $([complex(part, 0), complex(0, part), complex(part, part), complex(nan, part), 0j])
        dtype: $dtype
        shape: [21]
  out_of_special_values:
    matrix: {dtype: float32}
    args:
      self: {values: special, dtype: $dtype}
      out: {shape: $(shape(self)), dtype: bool}
  lone_value_in_a_float_tensor:
    doc: Half types are tested by their bits, and a port may skip the tail or misplace its one answer.
    pairwise: true
    matrix: {dtype: [half, float32], value: [nan, -inf, 0], layout: [contiguous, transposed]}
    args: {self: {shape: [3, 67], dtype: $dtype, layout: $layout, values: positive, set: {-2: $value}}}
