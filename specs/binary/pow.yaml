format: 1
op: pow
signature:
  - pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor
  - pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor
  - pow.Scalar(Scalar self, Tensor exponent) -> Tensor
  - pow.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
  - pow.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
  - pow.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)
  - pow_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)
  - pow_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)
doc: >-
  `self` to the power of `exponent`, with the special cases of C's pow. Integer powers are exact and
  wrap around.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 64, complex128: 64}
  reason: >-
    Vector maths libraries stay within 4 ULPs, and half types are computed in float32. A complex
    power is exp(y * log(x)), which multiplies the logarithm's error by its size.
unspecified:
  - kind: value
    where: >-
      (self == -inf) | ((self == 0) & signbit(self))
      if overload == 'Tensor_Scalar' and exponent in [0.5, -0.5] and is_floating(self) else false
    reason: >-
      For these scalar exponents torch takes a square root in some dtypes, and a power in others.
  - kind: signed_zero
    where: is_complex(out)
    reason: The sign of a zero part follows from the formula, and torch's kernels use several.
use:
  - set: binary
    let:
      dtypes: numeric
      self_values: positive
      other_values: positive
      forms: [same, row, column, zero_dim, int16, number]
    rename: {other: exponent}
    skip: {special_values: "integers and complex numbers have their own, below"}
  - set: binary_special
    let: {dtypes: floating}
    rename: {other: exponent}
    skip: {special_value_is_broadcast: &there it is there already, special_values_in_bulk: *there}
  - set: binary_promotion
    let: {self_values: positive, other_values: positive}
    rename: {other: exponent}
    skip: {promotion_at_the_limits: a kernel that multiplies in a loop would not finish}
  - set: binary_in_place
    let: {dtypes: numeric, self_values: positive, other_values: positive}
    rename: {other: exponent}
  - set: binary_out
    let: {self_values: positive, other_values: positive, cast_dtypes: float16}
    rename: {other: exponent}
  - set: binary_scalar
    let:
      dtypes: numeric
      self_values: positive
      scalars: [true, 0, 1, 2, 3, 4, 5, 2.0, -0.75, 1.5+2j]
    rename: {other: exponent}
  - {set: binary_scalar_floats, rename: {other: exponent}}
  - {set: binary_scalar_writes, rename: {other: exponent}}
  - set: binary_scalar
    let: {dtypes: numeric, self_values: positive, scalars: [1, 2, -2, 2.0, 0.75]}
    rename: {self: exponent, other: self}
    prefix: base_
  - {set: binary_scalar_floats, rename: {self: exponent, other: self}, prefix: base_}
  - {set: binary_host, let: {dtypes: numeric, self_values: positive, other_values: positive}, rename: {other: exponent}}
  - {set: half_scalar, let: {domain: [0.5, 2]}, rename: {other: exponent}, skip: &same {beside_the_rounded_scalar: nothing changes there}}
  - {set: half_scalar, prefix: base_, let: {domain: [-1, 1], scalars: [2.7, 0.1]}, rename: {self: exponent, other: self}, skip: *same}
scenarios:
  example:
    matrix: {dtype: [int64, float32]}
    args:
      self: {data: [2, -2, -2, 0], dtype: $dtype}
      exponent: {data: [10, 3, 2, 0], dtype: $dtype}
    expect: [1024, -8, 4, 1]
  one_despite_nan:
    doc: "`exp(y * log(x))` gives NaN for all of these."
    matrix: {dtype: floating}
    args:
      self: {data: [nan, 1, -1, 0, inf], dtype: $dtype}
      exponent: {data: [0, nan, inf, 0, 0], dtype: $dtype}
    expect: [1, 1, 1, 1, 1]
  negative_operands:
    doc: A negative base has a power only for a whole exponent.
    matrix: {dtype: inexact, exponents: [small, mixed]}
    args:
      self: {shape: [67], dtype: $dtype, values: nonzero}
      exponent: {shape: [67], dtype: $dtype, values: $exponents}
  large_exponents:
    doc: The error of a logarithm, or of repeated squaring, grows with the exponent.
    matrix: {dtype: [float32, float64], exponent: [100, -1001, 700.5], form: [tensor, scalar]}
    let: {tensor: {data: $exponent, shape: [35], dtype: $dtype}}
    args:
      self: {shape: [35], dtype: $dtype, range: [0.95, 1.05]}
      exponent: $(exponent if form == 'scalar' else tensor)
  exponents_with_shortcuts:
    doc: Kernels turn these into products, roots and reciprocals.
    matrix:
      dtype: floating
      exponent: [0.5, -0.5, -1, -2, 3]
      values: [nans, infinities, zeros, units, halves]
    where: dtype == 'float32' or values == 'halves'
    args:
      self: {data: "$(special(dtype, values))", shape: [39], dtype: $dtype}
      exponent: $exponent
  large_integer_powers:
    doc: A double holds none of these.
    matrix:
      dtype: int64
      operands: {square: [3000000001, 2], cube: [2097151, 3], three: [3, 39], negative: [-7, 21]}
      form: [tensors, scalar_base, scalar_exponent]
    let:
      base: {data: "$(operands[0])", shape: [2], dtype: $dtype}
      power: {data: "$(operands[1])", shape: [2], dtype: $dtype}
    args:
      self: $(operands[0] if form == 'scalar_base' else base)
      exponent: $(operands[1] if form == 'scalar_exponent' else power)
    expect: {data: "$(operands[0] ** operands[1])", shape: [2]}
  small_integers:
    matrix: {dtype: integer}
    let: {data: "$(pairs([0] + special(dtype, 'units'), [0, 1, 2, 3, 4, 63, 64]))"}
    args:
      self: {data: "$(data[0])", dtype: $dtype}
      exponent: {data: "$(data[1])", dtype: $dtype}
  negative_integer_exponents:
    doc: The fraction is dropped, which leaves 0 unless the base is 1 or -1.
    matrix: {dtype: signed}
    args:
      self: {data: [2, -3, 1, -1, -1], dtype: $dtype}
      exponent: {data: [-1, -2, -5, -2, -3], dtype: $dtype}
    expect: [0, 0, 1, 1, -1]
  negative_integer_scalar:
    matrix: {dtype: [int8, int64]}
    args: {self: {data: [1, 2], dtype: $dtype}, exponent: -1}
    raises: integers cannot be raised to a negative Python integer
  scalar_base_out:
    args: {self: 2, exponent: {data: [0, 3, -1]}, out: {shape: [3]}}
    expect: {data: [1, 8, 0.5], view_of: out}
  complex_zero_to_the_zeroth:
    matrix: {dtype: complex}
    args: {self: {data: [0, 1+2j], dtype: $dtype}, exponent: 0}
    expect: [1, 1]
  negative_bases:
    doc: A whole exponent keeps the sign by its parity, however large it is, and any other gives NaN.
    pairwise: true
    matrix: {exponent: [-3, 4.0, 7, 1.5, 0.3333333333333333, 129, 16777215, 1e10], dtype: [float32, float64], form: [scalar, tensor]}
    let: {tensor: {data: $exponent, dtype: $dtype}}
    args:
      self: {data: [-1, -2, -0.5, -1.25, -0.0, -inf, 0, 1], dtype: $dtype}
      exponent: $(exponent if form == 'scalar' else tensor)
  integers_and_float_exponents:
    args: {self: {data: [0, 4, -4, 16777217], dtype: int64}, exponent: -0.5}
  other_scalar_bases:
    matrix: {base: [0, 10, -1.5]}
    args: {self: $base, exponent: {data: [0, 1, -1, 3, 0.5, -20, 38, inf]}}
  complex_bases_on_the_axes:
    doc: A negative base lies on the branch cut, and a positive power of zero is zero.
    args: {self: {data: [-4, -1, 2j, 0], dtype: complex64}, exponent: {data: [0.5, 1j, -2, 2.5], dtype: complex64}}
  one_exponent_in_a_tensor:
    doc: Converters turn a constant exponent into products and roots, and lose the sign or the shape.
    pairwise: true
    matrix: {exponent: [0, 1, 2, 3, 4, 5, -1, -2, -3, 0.5, -0.5, 1.5, 0.25], dtype: [half, float32], shape: [[], [1], [1, 1, 1]]}
    args:
      self: {shape: [3, 23], dtype: $dtype, values: nonzero}
      exponent: {data: $exponent, shape: $shape, dtype: $dtype}
  negative_bases_in_narrow_types:
    doc: Exponents without a shortcut go through a logarithm, which has no negative argument.
    matrix: {dtype: [half, float32], exponent: [1, 4, 5, -3, 1.5, 0.25]}
    args: {self: {shape: [35], dtype: $dtype, values: nonzero}, exponent: $exponent}
  frequencies:
    doc: Position encodings raise one large base to a row of fractions.
    matrix: {dtype: [half, float32], base: [0.5, 10, 10000], form: [scalar, tensor]}
    let: {tensor: {data: $base, dtype: $dtype}}
    where: form == 'tensor' or cast(base, dtype) == base
    args:
      self: $(base if form == 'scalar' else tensor)
      exponent: {data: "$([n / 32 for n in range(-32, 32)])", dtype: $dtype}
  every_power_of_two:
    doc: A shift in 32 bits, or a detour through floats, misses the high ones.
    matrix: {dtype: [int32, int64]}
    args: {self: 2, exponent: {data: "$(range(31 if dtype == 'int32' else 63))", dtype: $dtype}}
