format: 1
op: acos
signature:
  - acos(Tensor self) -> Tensor
  - acos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - acos_(Tensor(a!) self) -> Tensor(a!)
doc: The inverse cosine, in [0, pi]. NaN for a real number outside [-1, 1].
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
use:
  - {set: unary_complex, let: {domain: [-1, 1]}}
  - unary_branch_cuts
  - unary_complex_far
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1, 0, -1, 0.5], dtype: $dtype}}
    expect: [0, 1.5707963267948966, 3.141592653589793, 1.0471975511965979]
  close_to_one:
    doc: "`pi / 2 - asin(x)` cancels here."
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0.9999990463256836], dtype: $dtype}}
    expect: [0.0013810680417624171]
  outside_the_domain:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1.5, -1.5], dtype: $dtype}}
    expect: [nan, nan]
