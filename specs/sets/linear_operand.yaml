format: 1
set: linear_operand
doc: A tensor `self` whose elements are weighted and added up. Its values are at the ends of its dtype.
let:
  sizes: [3, 4]
  floats: floating
  wide: [float32, float64]    # the dtypes that have digits to lose
scenarios:
  one_element_not_finite:
    doc: It reaches the results that it is a part of, and no others.
    matrix: {dtype: $floats, value: [nan, inf, -inf]}
    args: {self: {shape: $sizes, dtype: $dtype, values: nonzero, set: {0: $value}}}
  subnormal_elements:
    matrix: {dtype: $floats}
    where: dtype != 'bfloat16'    # the instructions that multiply it flush subnormals
    args: {self: {shape: $sizes, dtype: $dtype, range: [$(-tiny(dtype)), $(tiny(dtype))]}}
  every_digit:
    doc: A sum that is kept in a narrower type, or in floats for integers, loses the low bits.
    matrix: {dtype: $wide}
    let: {reach: $(2 ** 56 if dtype == 'int64' else 2 ** 25 if dtype == 'int32' else 4)}
    args: {self: {shape: $sizes, dtype: $dtype, range: [$(-reach), $reach]}}
