format: 1
op: hardtanh
signature:
  - hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor
  - hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) -> Tensor(a!)
  - hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!)
doc: Each element, limited to [min_val, max_val]. The dtype stays, and NaN stays NaN.
unspecified:
  kind: signed_zero
  where: (self == 0) & (min_val * max_val == 0)
  reason: The element ties with a bound, and processors differ in which of the two they take.
laws:
  keeps_the_dtype: dtype(out) == dtype(self)
gradients:
  unspecified:
    - {kind: value, where: isnan(self), reason: At NaN torch's scalar and vector kernels take different branches.}
use:
  - {set: unary_same_dtype, let: {dtypes: [signed, floating]}}
  - set: crossed
    prefix: bounded_
    let: {dtypes: [signed, floating], sizes: [ragged, tiled]}
    matrix: {low: [-2, 1], high: [2, 6]}
    args: {min_val: $low, max_val: $high}
  - {set: half_scalar, let: {domain: [-4, 4]}, rename: {other: max_val}, args: {min_val: -1.3}}
  - set: unary_options
    matrix: {options: [[0, 6], [-3, -0.5], [0.5, 3], [1, 1]]}
    args: {min_val: "$(options[0])", max_val: "$(options[1])"}
scenarios:
  example:
    matrix: {dtype: float32}
    args: {self: {data: [-2, -0.5, 1, inf, nan], dtype: $dtype}}
    expect: [-1, -0.5, 1, 1, nan]
  bounds:
    matrix:
      dtype: real
      bounds:
        relu6: [0, 6]
        unit: [0, 1]
        defaults: [-1, 1]
        up_to_zero: [-2, 0]
        positive: [2, 3]
        negative: [-3, -2]
        equal: [2, 2]
        crossed: [3, 1]
        fractions: [-0.3, 2.7]
        open: [-inf, inf]
    where: category(dtype) == 'floating' or (is_integer(bounds) and bounds[0] >= lowest(dtype))
    args:
      self: {shape: [67], dtype: $dtype, range: [-8, 8]}
      min_val: $(bounds[0])
      max_val: $(bounds[1])
  special_values_in_open_bounds:
    matrix: {dtype: floating, values: [infinities, huge]}
    args: {self: {data: "$(special(dtype, values))", dtype: $dtype}, min_val: -inf, max_val: inf}
    expect: {data: $self}
  one_bound_given:
    args: {self: {data: [-3, 0.5, 3]}, min_val: -2}
    expect: [-2, 0.5, 1]
  float_bounds_on_integers:
    doc: Unlike clamp's, the bounds do not promote the result. They lose their fractions.
    matrix: {dtype: int32}
    args: {self: {data: [-5, 1, 9], dtype: $dtype}, min_val: -2.5, max_val: 6.75}
    expect: {data: [-2, 1, 6], dtype: $dtype}
  large_integer_bounds:
    doc: Bounds that are passed as doubles are no longer the same integers.
    matrix: {dtype: int64}
    args:
      self: {data: [min, 9007199254740992, max], dtype: $dtype}
      min_val: -9007199254740993
      max_val: 9007199254740993
    expect: [-9007199254740993, 9007199254740992, 9007199254740993]
  arguments_in_place:
    in_place: true
    args: {self: {shape: [19]}, min_val: -2, max_val: 0.5}
  arguments_out:
    args: {self: {shape: [19]}, min_val: -2, max_val: 0.5, out: {shape: [19]}}
  unordered_dtypes:
    matrix: {dtype: [bool, complex64]}
    args: {self: {shape: [3], dtype: $dtype}}
    raises: hardtanh needs real numbers
  negative_bound_on_unsigned:
    matrix: {dtype: uint8}
    args: {self: {shape: [3], dtype: $dtype}}
    raises: uint8 cannot hold the default min_val of -1
  only_the_upper_bound_given:
    args: {self: {data: [-3, 0.5, 7, nan]}, max_val: 6}
    expect: [-1, 0.5, 6, nan]
