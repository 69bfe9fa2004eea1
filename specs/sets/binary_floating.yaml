format: 1
set: binary_floating
doc: A function of two floats, with its `out=` form.
let: {self_values: mixed, other_values: mixed}
use:
  - set: binary
    let: {dtypes: floating, self_values: $self_values, other_values: $other_values}
  - {set: binary_promotion, let: {dtypes: floating, self_values: $self_values, other_values: $other_values}}
  - {set: binary_out, let: {cast_dtypes: float16, self_values: $self_values, other_values: $other_values}}
scenarios:
  whole_range:
    doc: A formula that is good near 1 overflows or underflows elsewhere.
    matrix: {dtype: floating}
    args:
      self: {shape: [131], dtype: $dtype, values: wide}
      other: {shape: [131], dtype: $dtype, values: wide}
