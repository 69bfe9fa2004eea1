format: 1
op: atan2
signature:
  - atan2(Tensor self, Tensor other) -> Tensor
  - atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - atan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: >-
  The angle of the point (x, y) = (other, self), in [-pi, pi]. The signs of zeros pick the quadrant,
  and integers are computed as float32.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
gradients:
  where: >-
    all([not is_integer(x) or dtype(x) != 'uint8' and all(abs(1.0 * x) < sqrt(highest(dtype(x)))) for x in
    [self, other]])
  reason: torch squares and negates an integer operand in its own dtype, where that overflows.
use:
  - {set: binary, let: {dtypes: [bool, real]}}
  - {set: binary_promotion, let: {dtypes: [bool, real]}}
  - {set: binary_in_place, let: {dtypes: floating}}
  - {set: binary_out, let: {cast_dtypes: float16}}
  - {set: binary_host, let: {dtypes: [bool, real]}}
scenarios:
  quadrants:
    doc: "`atan(y / x)` knows only two."
    matrix: {dtype: [float32, float64]}
    args:
      self: {data: [1, 1, -1, -1], dtype: $dtype}
      other: {data: [1, -1, 1, -1], dtype: $dtype}
    expect: [0.7853981633974483, 2.356194490192345, -0.7853981633974483, -2.356194490192345]
  signed_zeros:
    matrix: {dtype: [float32, float64]}
    args:
      self: {data: [0, -0.0, 0, -0.0], dtype: $dtype}
      other: {data: [0, 0, -0.0, -0.0], dtype: $dtype}
    expect: [0, -0.0, 3.141592653589793, -3.141592653589793]
  whole_range:
    matrix: {dtype: floating}
    args:
      self: {shape: [131], dtype: $dtype, values: wide}
      other: {shape: [131], dtype: $dtype, values: wide}
  out_for_integers:
    matrix: {dtype: [bool, int64]}
    args:
      self: {shape: [19], dtype: $dtype}
      other: {shape: [19], dtype: $dtype}
      out: {shape: [19], dtype: float32}
  out_of_special_values:
    matrix: {dtype: float32, values: [nans, infinities, zeros]}
    let: {data: "$(pairs(special(dtype, values) + [1, -1], special(dtype, values) + [1, -1]))"}
    args:
      self: {data: "$(data[0])", dtype: $dtype}
      other: {data: "$(data[1])", dtype: $dtype}
      out: {shape: $(shape(self)), dtype: $dtype}
  complex_numbers:
    matrix: {dtype: complex64}
    args: {self: {shape: [3], dtype: $dtype}, other: {shape: [3], dtype: $dtype}}
    raises: the coordinates of a point are real
  out_of_the_wrong_shape:
    doc: torch resizes it too, with a warning.
    matrix: {out_shape: [[6], [1], [4, 2, 3]]}
    args: {self: {shape: [2, 3]}, other: {shape: [2, 3]}, out: {shape: $out_shape}}
    expect: {shape: [2, 3]}
