format: 1
set: foreach
doc: >
  An operator on each tensor of the list `self`. The spec works out its other lists from the
  variable `tensors`, which describes those of `self`.
let:
  dtypes: inexact
  values: mixed
  sizes: [inner_ones, square, ragged, tiled, wide_rows, many_rows, all_large]
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    pairwise: true
    matrix: {dtype: $dtypes, size_class: $sizes, rank: [1, 2, 3, 4, 5], layout: crossed}
    let:
      tensors:
        - {shape: "$(shape_of(size_class, rank))", dtype: $dtype, layout: $layout, values: $values}
        - {shape: [2, 3], dtype: $dtype, values: $values, layout: "$('contiguous' if rank % 2 else 'transposed')"}
    args: {self: $tensors}
  dtypes:
    matrix: {dtype: $dtypes}
    let: {tensors: "$([{'shape': s, 'dtype': dtype, 'values': values} for s in [[3, 23], [5], [2, 3, 2]]])"}
    args: {self: $tensors}
  lists:
    doc: Kernels pack many tensors into one launch, and cut long ones into chunks.
    matrix:
      shapes:
        one: [[7]]
        equal: [[4, 4], [4, 4], [4, 4]]
        zero_dim: [[], [3], []]
        empty_between: [[3], [0], [2, 0], [5]]
        empty_last: [[3], [0]]
        many: $([[1 + n % 3] for n in range(131)])
        long: [[3], [65539], [5]]
    let: {tensors: "$([{'shape': s, 'values': values} for s in shapes])"}
    args: {self: $tensors}
  dtypes_differ_along_the_list:
    let: {tensors: "$([{'shape': [5], 'dtype': d, 'values': values} for d in ['float32', 'float64', 'bfloat16']])"}
    args: {self: $tensors}
  layouts:
    doc: A fast path that walks the storage is right only while all lists lie alike and without gaps.
    matrix: {layout: writable}
    let: {tensors: "$([{'shape': [2, 3, 4, 4], 'layout': l, 'values': values} for l in ['contiguous', layout]])"}
    args: {self: $tensors}
  one_special_element:
    doc: One such element, in the vector part or in the tail, must neither be lost nor spread.
    matrix: {value: [nan, inf, -inf, -0.0]}
    let: {tensors: [{shape: [35], values: $values, set: {3: $value, -1: $value}}, {shape: [5], values: $values}]}
    args: {self: $tensors}
