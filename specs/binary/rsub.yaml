format: 1
op: rsub
signature:
  - rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
  - rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
doc: "`other - alpha * self`. It is what `1 - x` calls."
tolerance:
  ulps: 1
  scale: abs(alpha * self)
  where: alpha != 1
  reason: The product may be rounded or fused.
unspecified:
  - {kind: signed_zero, where: is_complex(out), reason: The sign of a zero part follows from the formula.}
use:
  - {set: binary, let: {dtypes: numeric, forms: [same, row, column, zero_dim, int16, number]}}
  - {set: binary_scalar, let: {dtypes: numeric, scalars: [0, 1, 3, -2, 2.0, -0.75]}}
  - binary_scalar_floats
  - binary_scalar_integers
  - {set: binary_host, let: {dtypes: numeric}}
  - set: half_scalar
    skip: {beside_the_rounded_scalar: torch's devices differ there}
    tolerance: [{ulps: 1, scale: other, reason: A CPU rounds the number to the tensor's dtype first. A GPU does not.}]
scenarios:
  alpha_scales_self:
    matrix: {dtype: [int64, float16, float32], form: {number: 10, tensor: {data: [10, 10], dtype: $dtype}}}
    args: {self: {data: [1, -2], dtype: $dtype}, other: $form, alpha: 3}
    expect: [7, 16]
  bools:
    args: {self: {shape: [3], dtype: bool}, other: 1}
    raises: bools cannot be subtracted
  alpha_in_each_dtype:
    sample: 6
    matrix: {dtype: [int32, half, float32], alpha: [2, -3], form: [tensor, number]}
    args:
      self: {shape: [32, 64], dtype: $dtype, values: small}
      other: "$(3 if form == 'number' else {'shape': [64], 'dtype': dtype, 'values': 'small'})"
      alpha: $alpha
