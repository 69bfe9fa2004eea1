format: 1
op: acosh
signature:
  - acosh(Tensor self) -> Tensor
  - acosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - acosh_(Tensor(a!) self) -> Tensor(a!)
doc: The inverse hyperbolic cosine. NaN for a real number below 1.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
use:
  - {set: unary_complex, let: {domain: [1, 20]}}
  - unary_branch_cuts
  - unary_complex_far
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1, 2], dtype: $dtype}}
    expect: [0, 1.3169578969248166]
  huge_arguments:
    doc: "`log(x + sqrt(x * x - 1))` overflows in the square."
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1e+30], dtype: $dtype}}
    expect: [69.77069997038132]
  outside_the_domain:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0.5, -2, -1e+30], dtype: $dtype}}
    expect: [nan, nan, nan]
