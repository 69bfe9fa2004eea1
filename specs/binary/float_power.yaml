format: 1
op: float_power
signature:
  - float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor
  - float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor
  - float_power.Scalar(Scalar self, Tensor exponent) -> Tensor
  - float_power_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)
doc: "`pow`, always in double precision."
tolerance: {ulps: 4, reason: "Vector maths libraries stay within 4 ULPs."}
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [ranks, sizes, layouts], reason: "Kernels differ on special values of complex numbers."}
use:
  - {set: crossed_pair, sample: 24, let: {dtypes: real, sizes: short, self_values: positive, other_values: small}, rename: {other: exponent}}
  - set: brief_operands
    let: {trials: [int64, special_float32, special_float64], shapes: {usual: [[67, 1]]}}
    args: {self: "$(operands[0])", exponent: {data: [1, -1, 3], dtype: $dtype}}
scenarios:
  numbers:
    matrix: {number: [-2, 0, 0.5], dtype: [int32, float16]}
    args: {self: {data: [0, 1, -2, 300], dtype: $dtype}, exponent: $number}
    expect: {dtype: float64}
  number_as_the_base:
    args: {self: 2, exponent: {data: [-1, 0, 200], dtype: int32}}
  do_not_broadcast:
    args: {self: {shape: [3]}, exponent: {shape: [2]}}
    raises: paired sizes must be equal, or one of them 1
  in_place:
    in_place: true
    args: {self: {shape: [2, 3, 4], dtype: float64, values: positive}, exponent: {shape: [3, 1], values: small}}
