format: 1
op: tanh
signature:
  - tanh(Tensor self) -> Tensor
  - tanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - tanh_(Tensor(a!) self) -> Tensor(a!)
doc: The hyperbolic tangent.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
laws:
  bounded: is_complex(self) or not any(abs(out) > 1)
use: [unary_complex, unary_exponential]
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, 1, -3], dtype: $dtype}}
    expect: [0, 0.7615941559557649, -0.9950547536867305]
  tiny_arguments:
    doc: "`2 * sigmoid(2 * x) - 1` gives 0."
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1e-20, -1e-20], dtype: $dtype}}
    expect: [1e-20, -1e-20]
  saturates:
    doc: A quotient of exponentials gives inf / inf.
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1000, -1000, inf], dtype: $dtype}}
    expect: [1, -1, 1]
  hidden_states:
    doc: Rows of whole blocks, and large transposed matrices, take kernels without bounds checks or strides.
    matrix: {dtype: [half, float32], layout: [contiguous, transposed]}
    args: {self: {shape: "$([1, 3, 4096] if layout == 'contiguous' else [257, 264])", dtype: $dtype, layout: $layout}}
