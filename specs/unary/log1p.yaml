format: 1
op: log1p
signature:
  - log1p(Tensor self) -> Tensor
  - log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - log1p_(Tensor(a!) self) -> Tensor(a!)
doc: >-
  `log(1 + x)`, with all its digits for x near 0. -inf at -1, and NaN for a real number below it.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
use:
  - {set: unary_complex, let: {domain: [-0.99, 20]}}
  - unary_branch_cuts
  - unary_complex_far
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, 1, -0.5], dtype: $dtype}}
    expect: [0, 0.6931471805599453, -0.6931471805599453]
  tiny_arguments:
    doc: Adding 1 first gives 0.
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1e-20, -1e-20], dtype: $dtype}}
    expect: [1e-20, -1e-20]
  end_of_the_domain:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [-1, -2], dtype: $dtype}}
    expect: [-inf, nan]
