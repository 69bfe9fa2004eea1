format: 1
op: div
signature:
  - div.Tensor(Tensor self, Tensor other) -> Tensor
  - div.Scalar(Tensor self, Scalar other) -> Tensor
  - div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor
  - div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor
  - div.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - div.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)
  - div.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
  - div.Scalar_mode_out(Tensor self, Scalar other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)
  - div_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
  - div_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)
  - div_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
  - div_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)
doc: >-
  `self / other`, as floats even for integers. With a `rounding_mode` the quotient is rounded to a
  whole number, towards zero ("trunc") or down ("floor"), and integers stay integers.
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
  - set: binary_arithmetic
    let: {in_place_dtypes: inexact, other_values: nonzero, scalar_write_dtypes: float32}
  - {set: binary_integer_division, prefix: floor_, args: {rounding_mode: floor}}
  - {set: binary_integer_division, prefix: trunc_, args: {rounding_mode: trunc}}
  - half_factor
  - set: half_scalar
    prefix: rounded_
    skip: {beside_the_rounded_scalar: torch's kernels differ on a quotient so near 1}
    matrix: {mode: [floor, trunc]}
    args: {rounding_mode: $mode}
scenarios:
  integers_divide_as_floats:
    matrix: {dtype: [int8, int64]}
    args:
      self: {data: [7, -7, 1, 0], dtype: $dtype}
      other: {data: [2, 2, 0, 0], dtype: $dtype}
    expect: {data: [3.5, -3.5, inf, nan], dtype: float32}
  rounds_down:
    matrix: {dtype: [int64, float32]}
    args:
      self: {data: [7, -7, 7, -7], dtype: $dtype}
      other: {data: [2, 2, -2, -2], dtype: $dtype}
      rounding_mode: floor
    expect: [3, -4, -4, 3]
  rounds_towards_zero:
    matrix: {dtype: [int64, float32]}
    args:
      self: {data: [7, -7, 7, -7], dtype: $dtype}
      other: {data: [2, 2, -2, -2], dtype: $dtype}
      rounding_mode: trunc
    expect: [3, -3, -3, 3]
  no_rounding_mode:
    matrix: {dtype: [int64, float32], form: [tensor, scalar]}
    let: {tensor: {data: [2, 2], dtype: $dtype}}
    args:
      self: {data: [7, -7], dtype: $dtype}
      other: $(2 if form == 'scalar' else tensor)
      rounding_mode: null
    expect: {data: [3.5, -3.5], dtype: float32}
  in_place_on_integers:
    in_place: true
    matrix: {dtype: int64}
    args: {self: {data: [4, 6], dtype: $dtype}, other: {data: [2, 3], dtype: $dtype}}
    raises: the result is a float, which self cannot hold
  unknown_rounding_mode:
    matrix: {form: [tensor, scalar]}
    let: {tensor: {data: [2, 2]}}
    args:
      self: {data: [7, -7]}
      other: "$(2 if form == 'scalar' else tensor)"
      rounding_mode: ceil
    raises: rounding_mode is None, "trunc" or "floor"
  complex_extremes:
    doc: The square of the divisor's magnitude overflows or vanishes, though the quotient does not.
    matrix: {dtype: complex, size: {huge: $(highest(dtype) / 1024), tiny: $(tiny(dtype) * 1024)}}
    args:
      self: {data: "$((5 + 5j) * size)", shape: [19], dtype: $dtype}
      other: {data: "$((3 - 1j) * size)", shape: [19], dtype: $dtype}
    expect: {data: 1+2j, shape: [19]}
  divisors_of_models:
    doc: A reciprocal that is rounded to a half type is too coarse.
    matrix: {dtype: [uint8, half, float32], divisor: [255, 127.5, 11.313708498984761]}
    args: {self: {shape: [3, 67], dtype: $dtype, range: [0, 255]}, other: $divisor}
