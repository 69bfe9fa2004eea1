format: 1
op: log
signature:
  - log(Tensor self) -> Tensor
  - log.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - log_(Tensor(a!) self) -> Tensor(a!)
doc: The natural logarithm. -inf at zero, and NaN for a real number below it.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
use:
  - {set: unary_complex, let: {domain: [0.01, 20]}}
  - unary_branch_cuts
  - unary_complex_far
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1, 2, 0.125], dtype: $dtype}}
    expect: [0, 0.6931471805599453, -2.0794415416798357]
  end_of_the_domain:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, -0.0, -1], dtype: $dtype}}
    expect: [-inf, -inf, nan]
  complex_extremes:
    doc: The squares of the parts overflow or vanish, though the result does not.
    matrix: {dtype: complex, size: {huge: $(highest(dtype) / 1024), tiny: $(tiny(dtype) * 1024)}}
    args: {self: {data: "$((3 - 4j) * size)", shape: [19], dtype: $dtype}}
