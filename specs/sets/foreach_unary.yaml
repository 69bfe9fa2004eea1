format: 1
set: foreach_unary
doc: A function of each element of each tensor, with its in-place twin.
let:
  dtypes: floating
  values: mixed
use:
  - {set: foreach_both, let: {dtypes: $dtypes, values: $values}}
scenarios:
  special_values:
    matrix: {dtype: floating, group: [nans, infinities, zeros, tiny, units]}
    args: {self: [{shape: [3], dtype: $dtype, values: positive}, {data: "$(special(dtype, group))", shape: [35], dtype: $dtype}]}
  no_tensors:
    args: {self: []}
    raises: the list must not be empty
  wide_values:
    matrix: {dtype: $dtypes}
    args: {self: [{shape: [35], dtype: $dtype, values: wide}]}
    where: category(dtype) == 'integer'
