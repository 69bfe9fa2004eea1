format: 1
op: softshrink
signature:
  - softshrink(Tensor self, Scalar lambd=0.5) -> Tensor
  - softshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)
doc: Moves x towards zero by `lambd`, and no further. NaN stays NaN.
unspecified:
  - {kind: signed_zero, reason: The sign of a zero follows from the formula.}
gradients:
  unspecified:
    - {kind: value, where: isnan(self), reason: At NaN torch's scalar and vector kernels take different branches.}
use:
  - {set: activation, let: {kinks: [-0.5, 0.5]}}
  - unary_out
  - set: half_scalar
    let: {domain: [-4, 4], scalars: [2.7, 0.1]}
    rename: {other: lambd}
    skip: {beside_the_rounded_scalar: torch's devices differ there}
    tolerance: [{ulps: 1, scale: lambd, reason: A GPU rounds lambd to the tensor's dtype first. A CPU does not.}]
  - {set: unary_options, matrix: {option: [0, 0.25, 1, 3]}, args: {lambd: $option}}
scenarios:
  example:
    args: {self: {data: [-1, -0.5, 0.25, 0.75, nan]}}
    expect: [-0.5, 0, 0, 0.25, nan]
  lambdas:
    matrix: {dtype: floating, lambd: [0, 1.5]}
    args: {self: {data: "$([x / 4 for x in range(-16, 19)])", dtype: $dtype}, lambd: $lambd}
  negative_lambda:
    args: {self: {shape: [3]}, lambd: -1}
    raises: lambd must not be negative
  subnormals_pass_a_lambda_of_zero:
    args: {self: {data: [subnormal, -1e-39], shape: [35]}, lambd: 0}
