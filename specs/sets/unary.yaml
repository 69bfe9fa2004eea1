format: 1
set: unary
doc: An operator that maps each element of `self` on its own.
let:
  dtypes: all             # those that the operator takes
  main_dtype: float32     # the one in which shapes and layouts are tried
  domain: null            # [low, high] for ordinary inputs, where not every number will do
use:
  - {set: crossed, let: {dtypes: $dtypes, domain: $domain}}
  - {set: crossed_slices, let: {dtypes: $dtypes, domain: $domain}}
  - {set: large, let: {element: $main_dtype, domain: $domain}}
scenarios:
  dtypes:
    doc: Each dtype has kernels of its own, often one for dense tensors and one for the rest.
    matrix:
      dtype: $dtypes
      shape: [[], [0], [5], [3, 23], [1031]]
      layout: [contiguous, transposed, stepped]
    where: (layout == 'contiguous') != (len(shape) == 2)
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout, range: $domain}}
  special_values:
    doc: >-
      A long tensor puts each value in the vector loop and in its tail. Complex values stay
      moderate, because no two kernels agree on the others.
    matrix:
      dtype: $dtypes
      values: [nans, infinities, zeros, tiny, huge, precision, halves, units]
      length: [short, long]
    let: {data: "$(special(dtype, values))"}
    where: >-
      (length == 'long' or dtype == main_dtype)
      and (category(dtype) != 'complex' or values in ['zeros', 'halves', 'units'])
    args:
      self: {data: $data, dtype: $dtype, shape: ["$(len(data) + (64 if length == 'long' else 0))"]}
    unspecified:
      kind: signed_zero
      where: is_complex(self)
      reason: The sign of a zero part follows from the formula, and torch's kernels use several.
  strided_special_values:
    doc: The kernel for strided tensors must know them too.
    matrix: {dtype: $main_dtype, values: [nans, infinities, zeros, huge]}
    args: {self: {data: "$(special(dtype, values))", dtype: $dtype, shape: [6], layout: stepped}}
  shapes:
    matrix:
      dtype: $main_dtype
      shape: [[2, 0, 3], [3, 0], [1], [1, 1, 1], [4, 1], [4, 4], [2, 3, 4], [2, 3, 4, 5],
              [2, 3, 1, 2, 3], [2, 1, 3, 2, 1, 2, 2, 2]]
    args: {self: {shape: $shape, dtype: $dtype, range: $domain}}
  lengths:
    doc: Around vector widths, block sizes, and the reach of narrow index types.
    matrix:
      dtype: $main_dtype
      length: [2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 129, 257, 1025, 4099, 65539]
    args: {self: {shape: [$length], dtype: $dtype, range: $domain}}
  layouts:
    doc: The result keeps the order of the input's dims, without its gaps.
    matrix:
      dtype: $main_dtype
      layout: strided
      shape: [[37], [5, 5], [2, 3, 4, 5], [2, 3, 2, 2, 3], [67, 65]]
    where: shape != [67, 65] or layout == 'transposed'
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout, range: $domain}}
    expect: {view_of: nothing}
  fresh_result:
    matrix: {dtype: $main_dtype}
    args: {self: {shape: [2, 3], dtype: $dtype, range: $domain}}
    twice: true
  special_values_in_bulk:
    doc: The kernels for whole tiles and for large tensors must know them too.
    sample: 5
    matrix: {dtype: $dtypes, shape: [[1, 2, 32, 64], [33, 1031]]}
    where: dtype in ['int32', 'float16', 'bfloat16', 'float32']
    args: {self: {shape: $shape, dtype: $dtype, values: special}}
