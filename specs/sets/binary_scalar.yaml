format: 1
set: binary_scalar
doc: A Python number as `other`. It changes the result's dtype only if it is of a higher category.
let:
  dtypes: all
  main_dtype: float32
  self_values: mixed
  scalars: [true, 0, 1, 3, -2, 2.0, -0.75]    # every float dtype must hold them exactly
scenarios:
  scalar:
    matrix: {dtype: $dtypes, scalar: $scalars}
    # torch wraps a negative integer into uint8's range, and has few kernels for half complex types.
    where: >-
      not (dtype == 'uint8' and is_integer(scalar) and scalar < 0)
      and not (dtype in ['float16', 'bfloat16'] and is_complex(scalar))
    args: &call
      self: {shape: [35], dtype: $dtype, values: $self_values}
      other: $scalar
    expect: {view_of: nothing}
    unspecified: &zero_parts
      kind: signed_zero
      where: is_complex(out)
      reason: The sign of a zero part follows from the formula, and torch's kernels use several.
  bfloat16_with_a_complex_scalar:
    doc: They promote to complex64. Later releases promote them to bcomplex32, which has few kernels.
    requires: torch<2.14
    matrix: {dtype: $dtypes, scalar: $scalars}
    where: dtype == 'bfloat16' and is_complex(scalar)
    args: *call
    expect: {view_of: nothing}
    unspecified: *zero_parts
  scalar_shapes:
    matrix:
      dtype: $main_dtype
      shape: [[], [0, 3], [1], [2, 3, 4, 5], [2, 1, 3, 2, 2, 2], [4099]]
      layout: all
    where: layout == 'contiguous' or len(shape) == 4
    args:
      self: {shape: $shape, dtype: $dtype, values: $self_values, layout: $layout}
      other: 2
  zero_dim_and_scalar:
    doc: A 0-d tensor still outranks a Python number of its category.
    matrix: {dtype: $dtypes}
    where: dtype in ['int8', 'int32', 'float16', 'float32']
    args:
      self: {data: 3, dtype: $dtype}
      other: $(2 if category(dtype) == 'integer' else 2.5)
