format: 1
op: rsqrt
signature:
  - rsqrt(Tensor self) -> Tensor
  - rsqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - rsqrt_(Tensor(a!) self) -> Tensor(a!)
doc: "`1 / sqrt(x)`. Infinite at zero, with its sign, and NaN for a negative real number."
tolerance:
  ulps: {default: 2, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    A root and a quotient are each rounded; a GPU's own instruction is as close. A complex result
    combines several real functions.
unspecified:
  kind: value
  where: is_complex(self) & (self == 0)
  reason: At a complex pole, kernels differ in which part is infinite and which is NaN.
gradients:
  tolerance:
    - {ulps: 8, where: "dtype(self) in ['float16', 'bfloat16']", reason: The derivative cubes the rounded result.}
use:
  - {set: unary_complex, let: {domain: [0.01, 100]}}
  - unary_branch_cuts
  - unary_complex_far
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [4, 0.25, 2, inf], dtype: $dtype}}
    expect: [0.5, 2, 0.7071067811865475, 0]
  end_of_the_domain:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, -0.0, -1], dtype: $dtype}}
    expect: [inf, -inf, nan]
