format: 1
op: log2
signature:
  - log2(Tensor self) -> Tensor
  - log2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - log2_(Tensor(a!) self) -> Tensor(a!)
doc: The logarithm to base 2. -inf at zero, and NaN for a real number below it.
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
    args: {self: {data: [1, 1024, 0.125, 3], dtype: $dtype}}
    expect: [0, 10, -3, 1.584962500721156]
  end_of_the_domain:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, -0.0, -1], dtype: $dtype}}
    expect: [-inf, -inf, nan]
  powers_of_two:
    doc: Callers take the floor of this, and `log(x) / log(2)` misses some whole numbers.
    matrix: {dtype: [float32, float64]}
    args: {self: {data: "$([2.0 ** n for n in range(-60, 61)])", dtype: $dtype}}
    expect: $(range(-60, 61))
    tolerance: []
