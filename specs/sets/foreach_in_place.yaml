format: 1
set: foreach_in_place
doc: The in-place twin of an operator on lists, which returns nothing. The variables are those of `foreach`.
let:
  dtypes: inexact
  values: mixed
scenarios:
  in_place:
    in_place: true
    matrix: {dtype: $dtypes}
    let: {tensors: "$([{'shape': s, 'dtype': dtype, 'values': values} for s in [[3, 23], [], [0], [5]]])"}
    args: {self: $tensors}
  in_place_layouts:
    doc: Each element meets its own partner, and nothing between the elements is written.
    in_place: true
    matrix: {layout: writable}
    let: {tensors: "$([{'shape': [2, 3, 4, 4], 'layout': l, 'values': values} for l in ['contiguous', layout]])"}
    args: {self: $tensors}
  in_place_lists:
    in_place: true
    matrix: {shapes: {many: "$([[1 + n % 3] for n in range(131)])", long: [[3], [65539], [5]]}}
    let: {tensors: "$([{'shape': s, 'values': values} for s in shapes])"}
    args: {self: $tensors}
