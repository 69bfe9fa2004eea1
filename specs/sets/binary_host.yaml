format: 1
set: binary_host
doc: >-
  A 0-d operand that stays on the host while the other is on a device, which then has the result.
  torch allows this for most binary operators, though not for clamp, gcd, logaddexp and a few more.
let:
  dtypes: all
  self_values: mixed
  other_values: mixed
  sides: [self, other]    # the operands that may stay on the host
scenarios:
  operand_on_the_host:
    matrix: {dtype: $dtypes, host: $sides}
    let:
      single: {shape: [], dtype: $dtype, device: cpu}
      many: {shape: [3, 7], dtype: $dtype}
    args:
      self: "$((single if host == 'self' else many) | {'values': self_values})"
      other: "$((single if host == 'other' else many) | {'values': other_values})"
  host_operand_promotion:
    doc: It promotes as a 0-d tensor does, and not as a Python number.
    matrix: {dtype: $dtypes, single_dtype: $dtypes}
    where: "[dtype, single_dtype] in [['int32', 'int64'], ['int32', 'float64'], ['float16', 'float32'], ['float32', 'int64']]"
    args:
      self: {shape: [11], dtype: $dtype, values: $self_values}
      other: {data: 3, dtype: $single_dtype, device: cpu}
