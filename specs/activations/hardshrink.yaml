format: 1
op: hardshrink
signature:
  - hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor
  - hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)
doc: Zero where `abs(x) <= lambd`, and x elsewhere. NaN stays NaN.
gradients:
  unspecified:
    - {kind: value, where: isnan(self), reason: At NaN torch's scalar and vector kernels take different branches.}
use:
  - {set: activation, let: {kinks: [-0.5, 0.5]}}
  - unary_out
  - {set: half_scalar, let: {domain: [-4, 4], scalars: [2.7, 0.1]}, rename: {other: lambd}}
  - {set: unary_options, matrix: {option: [0, 0.25, 1, 3]}, args: {lambd: $option}}
scenarios:
  example:
    args: {self: {data: [-1, -0.5, 0.25, 0.75, nan]}}
    expect: [-1, 0, 0, 0.75, nan]
  lambdas:
    matrix: {dtype: floating, lambd: [0, 1.5]}
    args: {self: {data: "$([x / 4 for x in range(-16, 19)])", dtype: $dtype}, lambd: $lambd}
  integers:
    args: {self: {shape: [3], dtype: int64}}
    raises: the input must be floating
  subnormals_pass_a_zero_threshold:
    args: {self: {data: [subnormal, -subnormal, 1], shape: [35]}, lambd: 0}
