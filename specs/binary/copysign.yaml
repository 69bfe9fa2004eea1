format: 1
op: copysign
signature:
  - copysign.Tensor(Tensor self, Tensor other) -> Tensor
  - copysign.Scalar(Tensor self, Scalar other) -> Tensor
  - copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - copysign.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
  - copysign_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
  - copysign_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
doc: The magnitude of `self` with the sign bit of `other`. Integers are computed as float32.
use:
  - {set: binary, let: {dtypes: [bool, real], forms: [same, row, column, zero_dim, int16, number]}}
  - {set: binary_promotion, let: {dtypes: [bool, real]}}
  - {set: binary_in_place, let: {dtypes: floating}}
  - binary_out
  - {set: binary_scalar, let: {dtypes: [bool, real]}}
  - {set: binary_scalar_writes, let: {dtypes: [float32]}}
  - {set: binary_host, let: {dtypes: [bool, real]}}
scenarios:
  signs_of_zero_and_nan:
    doc: A comparison with zero takes -0.0 for positive.
    matrix: {dtype: floating, donor: {minus_zero: -0.0, zero: 0.0, minus_nan: $(-nan), nan: nan}, form: [number, tensor]}
    let: {source: {data: $donor, shape: [35], dtype: $dtype}}
    args: {self: {data: [2, -2], shape: [35], dtype: $dtype}, other: $(source if form == 'tensor' else donor)}
  minus_zero_in_place:
    in_place: true
    args: {self: {data: [2, -3]}, other: -0.0}
    expect: [-2, -3]
  complex_numbers:
    args: {self: {shape: [3], dtype: complex64}, other: {shape: [3], dtype: complex64}}
    raises: complex numbers have no sign bit
