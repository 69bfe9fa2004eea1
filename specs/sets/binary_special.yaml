format: 1
set: binary_special
doc: Each special value against each other one.
let: {dtypes: all, main_dtype: float32}
scenarios:
  special_values:
    doc: >-
      A long tensor puts each pair in the vector loop and in its tail. Complex values stay
      moderate, because no two kernels agree on the others.
    matrix:
      dtype: $dtypes
      left: [nans, infinities, zeros, tiny, huge, precision, halves, units]
      right: [nans, infinities, zeros, tiny, huge, precision, halves, units]
      length: [short, long]
    where: >-
      dtype == main_dtype if length == 'short'
      else left in ['zeros', 'units'] and right in ['zeros', 'units'] if category(dtype) == 'complex'
      else left == right or 'units' in [left, right] or sorted([left, right]) == ['infinities', 'zeros']
    let:
      data: $(pairs(special(dtype, left), special(dtype, right)))
      size: $(len(data[0]) + (64 if length == 'long' else 0))
    args:
      self: {data: "$(data[0])", dtype: $dtype, shape: [$size]}
      other: {data: "$(data[1])", dtype: $dtype, shape: [$size]}
    unspecified:
      kind: signed_zero
      where: is_complex(self)
      reason: The sign of a zero part follows from the formula, and torch's kernels use several.
  special_value_is_broadcast:
    doc: A kernel that takes one operand as a number must know special values too.
    matrix: {dtype: $main_dtype, values: [nans, infinities, zeros], single: [self, other]}
    let:
      lone: {data: "$(special(dtype, values)[-1])", dtype: $dtype}
      many:
        data: "$(special(dtype, values) + special(dtype, 'units'))"
        dtype: $dtype
        shape: [35]
    args:
      self: $(lone if single == 'self' else many)
      other: $(many if single == 'self' else lone)
  special_values_in_bulk:
    doc: The kernels for whole tiles, for large tensors and for broadcasting must know them too.
    sample: 6
    matrix:
      dtype: $dtypes
      shapes: {tiles: [[2, 32, 64], [2, 32, 64]], large: [[33, 1031], [33, 1031]], outer: [[64, 1], [1, 32]]}
    where: dtype in ['float16', 'bfloat16', 'float32']
    let:
      members: [nan, inf, -inf, 0.0, -0.0, 1, -1, 2.5, -3]
      data: $([members, members] if shapes[0] != shapes[1] else pairs(members, members))
    args:
      self: {data: "$(data[0])", shape: "$(shapes[0])", dtype: $dtype}
      other: {data: "$(data[1])", shape: "$(shapes[1])", dtype: $dtype}
