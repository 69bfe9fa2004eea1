format: 1
op: asinh
signature:
  - asinh(Tensor self) -> Tensor
  - asinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - asinh_(Tensor(a!) self) -> Tensor(a!)
doc: The inverse hyperbolic sine.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
use:
  - unary_complex
  - unary_branch_cuts
  - unary_complex_far
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, 1, -2], dtype: $dtype}}
    expect: [0, 0.881373587019543, -1.4436354751788103]
  tiny_arguments:
    doc: "`log(x + sqrt(x * x + 1))` gives 0."
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1e-20, -1e-20], dtype: $dtype}}
    expect: [1e-20, -1e-20]
  huge_arguments:
    doc: The same formula overflows, and cancels for a negative number.
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1e+30, -1e+30, -10000], dtype: $dtype}}
    expect: [69.77069997038132, -69.77069997038132, -9.903487555036127]
