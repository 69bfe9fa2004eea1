format: 1
op: log10
signature:
  - log10(Tensor self) -> Tensor
  - log10.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - log10_(Tensor(a!) self) -> Tensor(a!)
doc: The logarithm to base 10. -inf at zero, and NaN for a real number below it.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
unspecified:
  kind: value
  where: is_complex(self) & (self == 0)
  reason: Dividing the complex logarithm by a constant leaves NaN in some of torch's kernels.
use:
  - {set: unary_complex, let: {domain: [0.01, 20]}}
  - unary_branch_cuts
  - unary_complex_far
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1, 1000, 2], dtype: $dtype}}
    expect: [0, 3, 0.3010299956639812]
  end_of_the_domain:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, -0.0, -1], dtype: $dtype}}
    expect: [-inf, -inf, nan]
