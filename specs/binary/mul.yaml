format: 1
op: mul
signature:
  - mul.Tensor(Tensor self, Tensor other) -> Tensor
  - mul.Scalar(Tensor self, Scalar other) -> Tensor
  - mul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - mul.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
  - mul_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
  - mul_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
doc: "`self * other`. Integers wrap around, and bools multiply as `and`."
tolerance:
  ulps: {default: 0, complex64: 3, complex128: 3}
  reason: A real product is correctly rounded. Each part of a complex one adds two, fused or not.
use:
  - binary_arithmetic
  - set: huge
    let: {values: small}
    args: {other: {shape: "$(shape[-1:])", dtype: $dtype, values: small}}
  - half_factor
  - wide_unsigned_pair
  - {set: past_2_20, args: {other: 3}}
scenarios:
  example:
    matrix: {dtype: [int64, float32]}
    args:
      self: {data: [1, -2, 3], dtype: $dtype}
      other: {data: [4, 5, -6], dtype: $dtype}
    expect: [4, -10, -18]
  zero_is_no_shortcut:
    matrix: {dtype: float32}
    args:
      self: {data: [0, 0, 0, -0.0], dtype: $dtype}
      other: {data: [inf, nan, -1, -1], dtype: $dtype}
    expect: [nan, nan, -0.0, 0]
  complex_numbers:
    matrix: {dtype: complex}
    args:
      self: {data: [1+2j], dtype: $dtype}
      other: {data: [3-1j], dtype: $dtype}
    expect: [5+5j]
  scalar_beyond_the_dtype:
    doc: The scalar does not widen the result, which wraps around.
    matrix: {dtype: [uint8, int8, int32], scalar: [-2, 300, 4294967299]}
    args: {self: {data: [0, 5, max], dtype: $dtype}, other: $scalar}
    expect: {dtype: $dtype}
  scalar_beyond_float16:
    doc: The product is taken in float32, so a scalar that float16 cannot hold still works.
    matrix: {dtype: float16}
    args: {self: {data: [0, 0.25, -0.125], dtype: $dtype}, other: 131072.0}
    expect: [0, 32768, -16384]
  factors_of_models:
    doc: A port may keep the factor in fixed point, or in the tensor's dtype.
    matrix: {dtype: [half, float32], factor: [255, -10000.0, 0.08838834764831845]}
    args: {self: {shape: [3, 23], dtype: $dtype}, other: $factor}
  masks_broadcast:
    doc: Bools are packed four or more to a word, which a broadcast dim cuts across.
    matrix: {narrow: [[5, 1], [2, 1, 1, 7], [2, 1, 5, 7]], wide: [[7], [2, 3, 5, 7]]}
    args: {self: {shape: $wide, dtype: bool}, other: {shape: $narrow, dtype: bool}}
