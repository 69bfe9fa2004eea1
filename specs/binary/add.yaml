format: 1
op: add
signature:
  - add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
  - add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
  - add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
  - add.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)
  - add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
  - add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
doc: "`self + alpha * other`. Integers wrap around, and bools add as `or`."
use:
  - binary_arithmetic
  - binary_alpha
  - set: huge
    let: {values: small}
    args: {other: {shape: "$(shape[-1:])", dtype: $dtype, values: small}}
  - set: half_scalar
    skip: {beside_the_rounded_scalar: torch's devices differ there}
    tolerance: [{ulps: 1, scale: other, reason: A CPU rounds the number to the tensor's dtype first. A GPU does not.}]
  - {set: past_2_20, args: {other: {shape: [$length], values: small}}}
scenarios:
  example:
    matrix: {dtype: [int64, float32]}
    args:
      self: {data: [1, 2, 3], dtype: $dtype}
      other: {data: [10, 20, 30], dtype: $dtype}
      alpha: 2
    expect: [21, 42, 63]
  integers_wrap_around:
    matrix: {dtype: signed}
    args:
      self: {data: [max, min], dtype: $dtype}
      other: {data: [1, -1], dtype: $dtype}
    expect: [min, max]
  signed_zeros:
    matrix: {dtype: float32}
    args:
      self: {data: [-0.0, -0.0, 1], dtype: $dtype}
      other: {data: [-0.0, 0, -1], dtype: $dtype}
    expect: [-0.0, 0, 0]
  bools:
    matrix: {dtype: bool}
    args:
      self: {data: [0, 0, 1, 1], dtype: $dtype}
      other: {data: [0, 1, 0, 1], dtype: $dtype}
    expect: [false, true, true, true]
  bools_with_false_alpha:
    matrix: {dtype: bool}
    args:
      self: {data: [0, 0, 1, 1], dtype: $dtype}
      other: {data: [0, 1, 0, 1], dtype: $dtype}
      alpha: false
    expect: [false, false, true, true]
  scalar_beyond_the_dtype:
    doc: The scalar does not widen the result, which wraps around.
    matrix: {dtype: [uint8, int8, int32], scalar: [-2, 300, 4294967299]}
    args: {self: {data: [0, 5, max], dtype: $dtype}, other: $scalar}
    expect: {dtype: $dtype}
  in_place_on_shared_elements:
    in_place: true
    args: {self: {shape: [2, 3], layout: expanded}, other: {shape: [2, 3]}}
    raises: several elements of self lie at one address
  epsilon:
    doc: A port that takes a tiny number for zero drops the guard of a later division.
    matrix: {dtype: [bfloat16, float32], epsilon: [1e-5, 1e-8, 1e-12]}
    args: {self: {data: 0, shape: [19], dtype: $dtype}, other: $epsilon}
