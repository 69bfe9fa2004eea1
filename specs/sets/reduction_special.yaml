format: 1
set: reduction_special
doc: Special values along one `dim`, in slices so short that the order of work cannot matter.
let:
  dtypes: real
  groups: [nans, infinities, zeros, tiny, huge, precision]
  defined: true   # whether the operator has an answer for this dtype and group
scenarios:
  special_pairs:
    matrix: {dtype: $dtypes, group: $groups, dim: [0, 1]}
    where: defined
    let:
      members: $(special(dtype, group) + [1])
      rows: $(pairs(members, members))
    args:
      self: {data: '$(zip(rows[0], rows[1]) if dim else rows)', dtype: $dtype}
      dim: $dim
  nan_in_every_position:
    matrix: {dtype: floating, dim: [0, 1]}
    args:
      self: {data: '$([nan] + [1, -1, 0.5, 2, 1] * 7)', shape: [35, 35], dtype: $dtype}
      dim: $dim
  nan_late_in_a_long_slice:
    doc: Partial results of blocks are combined by other code than elements are.
    matrix: {dtype: [float16, float32], at: [300, -1], size: [1031, 33001]}
    args:
      self: {data: 0, set: '$({at: nan})', shape: [$size], dtype: $dtype}
      dim: 0
  infinity_among_ordinary:
    doc: Compensated sums, and scans that subtract, make NaN of what follows an infinity.
    matrix: {dtype: floating, value: [inf, -inf]}
    args:
      self: {data: 1, set: {2: $value}, shape: [67], dtype: $dtype}
      dim: 0
  not_finite_in_bulk:
    doc: It stays in its slice, also where a kernel reduces whole tiles, or pads them with zeros.
    sample: 9
    matrix:
      dtype: [half, float32]
      value: [nan, inf, -inf]
      shape: [[1, 2, 32, 64], [2, 2, 33, 35], [259, 67]]
      dim: [-1, -2]
    args:
      self: {data: 1, set: {40: $value, -1: $value}, shape: $shape, dtype: $dtype}
      dim: $dim
