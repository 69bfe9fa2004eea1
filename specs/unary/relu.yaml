format: 1
op: relu
signature:
  - relu(Tensor self) -> Tensor
  - relu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - relu_(Tensor(a!) self) -> Tensor(a!)
doc: "`max(x, 0)`. NaN stays NaN."
unspecified:
  kind: signed_zero
  where: (self == 0) & signbit(self)
  reason: -0.0 ties with the bound, and processors differ in which of the two their maximum takes.
laws:
  never_negative: not any(out < 0)
use:
  - unary_same_dtype
  - {set: huge, let: {element: int8}}
  - past_2_20
scenarios:
  example:
    doc: "`x * (x > 0)` gives -0.0 for the first and NaN for the second."
    matrix: {dtype: floating}
    args: {self: {data: [-2, -inf, 0, 1.5, nan], dtype: $dtype}}
    expect: [0, 0, 0, 1.5, nan]
  unordered_dtypes:
    matrix: {dtype: [bool, complex64]}
    args: {self: {shape: [3], dtype: $dtype}}
    raises: relu needs real numbers
  hidden_states:
    doc: Rows of whole blocks, and large transposed matrices, take kernels without bounds checks or strides.
    matrix: {dtype: [half, float32], layout: [contiguous, transposed]}
    args: {self: {shape: "$([1, 3, 4096] if layout == 'contiguous' else [257, 264])", dtype: $dtype, layout: $layout}}
