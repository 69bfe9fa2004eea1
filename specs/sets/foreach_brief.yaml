format: 1
set: foreach_brief
doc: A few cases for a rarely used function of each element of each tensor, and for its in-place twin.
let: {domain: null}
scenarios:
  lists:
    sample: 12
    matrix: &paths {dtype: floating, layout: writable, length: [0, 5, 4099]}
    args: &lists
      self:
        - {shape: [2, 3, 2, 2, 4], dtype: $dtype, layout: $layout, range: $domain}
        - {shape: [$length], dtype: $dtype, range: $domain}
        - {shape: [], dtype: $dtype, range: $domain}
  in_place:
    in_place: true
    sample: 6
    matrix: *paths
    args: *lists
  special_values:
    args: {self: [{shape: [67], values: special}, {shape: [67], dtype: bfloat16, values: special}, {shape: [67], dtype: float64, values: special}]}
  past_32_bits:
    args: {self: [{data: "$([n * 2 ** 33 for n in range(1, 36)])", dtype: int64}]}
  no_tensors:
    args: {self: []}
    raises: the list must not be empty
