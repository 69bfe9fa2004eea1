format: 1
op: divide
signature:
  - divide.Tensor(Tensor self, Tensor other) -> Tensor
  - divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor
  - divide.Scalar(Tensor self, Scalar other) -> Tensor
  - divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor
  - divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
  - divide_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)
  - divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
  - divide_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)
doc: Another name for div, for which a port may have a kernel of its own.
tolerance:
  - where: is_complex(out)
    ulps: 6
    reason: A complex quotient takes several operations, and may be scaled first.
  - where: numel(other) == 1 or rounding_mode == 'floor'
    ulps: 1
    reason: >-
      A kernel may multiply by the reciprocal of a single divisor, as torch's does on a GPU. A large
      quotient is rounded twice when the remainder is taken off first.
  - where: rounding_mode == 'trunc'
    ulps: 0
    reason: >-
      A quotient that is rounded up to a whole number is truncated to one less in higher precision.
unspecified:
  - kind: value
    where: is_complex(out) & (other == 0)
    reason: At a complex pole, kernels differ in which part is infinite and which is NaN.
  - kind: value
    where: >-
      0 < abs(self / other - round(self / other)) <= abs(self / other) * eps(dtype(out))
      if rounding_mode != null and dtype(out) in ['float16', 'bfloat16'] else false
    reason: Some of torch's kernels round the quotient to the half type first, and others do not.
gradients:
  where: not ((is_complex(self) or is_complex(other)) and any(other == 0))
  reason: The gradient has the same complex pole.
search:
  where: is_floating(self) or is_complex(self) or not any(other == 0)
  reason: On a GPU, torch's documentation allows any result for an integer that is divided by zero.
use:
  - {set: binary_brief, let: {other_values: nonzero}}
scenarios:
  rounding_modes:
    sample: 16
    matrix: {mode: [floor, trunc], dtype: [int8, int64, float32, float64], divisor: [2, -3, null]}
    args:
      self: {data: "$(range(-17, 18))", dtype: $dtype}
      other: "$(divisor or {'shape': [35], 'dtype': dtype, 'data': [2, -2, 3, -4]})"
      rounding_mode: $mode
