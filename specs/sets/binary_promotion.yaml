format: 1
set: binary_promotion
doc: Operands of different dtypes, which are both converted to a common one first.
let: {dtypes: all, self_values: mixed, other_values: mixed}
scenarios:
  promotion:
    doc: Unlike NumPy's, a float keeps its width against any integer.
    matrix: {dtype: $dtypes, other_dtype: $dtypes}
    where: dtype != other_dtype
    args:
      self: {shape: [11], dtype: $dtype, values: $self_values}
      other: {shape: [11], dtype: $other_dtype, values: $other_values}
  zero_dim_promotion:
    doc: >-
      A 0-d tensor counts only if it is of a higher category. One with dims counts however small it
      is.
    matrix: {dtype: $dtypes, single_dtype: $dtypes, single: [self, other, both, one_dim]}
    # A half type with a complex number would give a half complex type.
    where: >-
      dtype != single_dtype and single_dtype in ['int64', 'float64', 'complex128']
      and not (dtype in ['float16', 'bfloat16'] and single_dtype == 'complex128')
      and (single == 'other' or dtype in ['int32', 'bfloat16', 'float32'])
      or [dtype, single_dtype] == ['float16', 'float32']
    let: &operands
      # Every dtype of its category holds the number, so it does not matter when it is converted.
      numbers: {bool: true, integer: 3, floating: 2.5, complex: 1.5+2j}
      lone:
        data: $(numbers[category(single_dtype)])
        dtype: $single_dtype
        shape: $([1] if single == 'one_dim' else [])
      shape: $([] if single == 'both' else [11])
      left: {shape: $shape, dtype: $dtype, values: $self_values}
      right: {shape: $shape, dtype: $dtype, values: $other_values}
    args: &call
      self: $(lone if single == 'self' else left)
      other: $(right if single == 'self' else lone)
  bfloat16_with_a_complex_zero_dim:
    doc: They promote to complex64. Later releases promote them to bcomplex32, which has few kernels.
    requires: torch<2.14
    matrix: {dtype: $dtypes, single_dtype: $dtypes, single: [self, other, both, one_dim]}
    where: "[dtype, single_dtype] == ['bfloat16', 'complex128']"
    let: *operands
    args: *call
  promotion_at_the_limits:
    doc: Converting one operand to the other's dtype, or both to a float, changes these integers.
    matrix: {dtype: $dtypes, other_dtype: $dtypes}
    where: >-
      sorted([dtype, other_dtype]) in
      [['int8', 'uint8'], ['int16', 'int32'], ['int32', 'int64'], ['int64', 'uint8']]
    let: {data: "$(pairs(special(dtype, 'huge'), special(other_dtype, 'huge')))"}
    args:
      self: {data: "$(data[0])", dtype: $dtype}
      other: {data: "$(data[1])", dtype: $other_dtype}
  promotion_of_zeros_and_units:
    doc: A kernel for an integer operand, or its derivative, may lack the special cases of the one for floats.
    matrix: {dtype: $dtypes, other_dtype: $dtypes}
    where: sorted([dtype, other_dtype]) in [['float32', 'int64'], ['float64', 'int32']]
    let: {data: "$(pairs([0, 1, -1, 2], [0, 1, -1, 2]))"}
    args:
      self: {data: "$(data[0])", dtype: $dtype}
      other: {data: "$(data[1])", dtype: $other_dtype}
