format: 1
op: sigmoid
signature:
  - sigmoid(Tensor self) -> Tensor
  - sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - sigmoid_(Tensor(a!) self) -> Tensor(a!)
doc: The logistic function, `1 / (1 + exp(-x))`.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  scale: out * abs(1 - out) if is_complex(out) else 0
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions, and near a pole the sum cancels.
unspecified:
  kind: value
  where: -746 < self < -709 if dtype(self) == 'float64' else false
  reason: The result is subnormal, and torch gives 0 because its exp(-x) overflows.
laws:
  bounded: is_complex(self) or not any((out < 0) | (out > 1))
use:
  - unary_complex
  - unary_exponential
  - {set: huge, let: {element: bfloat16, arrangement: expanded}, skip: {past_2_32_bytes: neg has it}}
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, 1, -2], dtype: $dtype}}
    expect: [0.5, 0.7310585786300049, 0.11920292202211755]
  saturates:
    doc: "`exp(x) / (1 + exp(x))` gives inf / inf."
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1000, inf, -1000, -inf], dtype: $dtype}}
    expect: [1, 1, 0, 0]
  small_results:
    doc: "`(1 + tanh(x / 2)) / 2` cancels here."
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [-20, -80], dtype: $dtype}}
    expect: [2.0611536181902037e-09, 1.8048513878454153e-35]
  hidden_states:
    doc: Rows of whole blocks, and large transposed matrices, take kernels without bounds checks or strides.
    matrix: {dtype: [half, float32], layout: [contiguous, transposed]}
    args: {self: {shape: "$([1, 3, 4096] if layout == 'contiguous' else [257, 264])", dtype: $dtype, layout: $layout}}
