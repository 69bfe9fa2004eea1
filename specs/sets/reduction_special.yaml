format: 1
set: reduction_special
doc: Special values along one `dim`, in slices so short that the order of work cannot matter.
let:
  dtypes: real
  groups: [nans, infinities, zeros, tiny, huge, precision]
scenarios:
  special_pairs:
    matrix: {dtype: $dtypes, group: $groups, dim: [0, 1]}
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
