format: 1
op: silu
signature:
  - silu(Tensor self) -> Tensor
  - silu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - silu_(Tensor(a!) self) -> Tensor(a!)
doc: >
  `x * sigmoid(x)`.
tolerance:
  ulps: {default: 6, float16: 1, bfloat16: 1}
  reason: >
    An exp within 4 ULPs, a sum and a division. Half types are computed in float32 and rounded once.
unspecified:
  kind: value
  where: (-750 < self < -700) if dtype(self) == 'float64' else (-110 < self < -85)
  reason: exp(-x) overflows here, so torch gives zero where the result is tiny.
use:
  - activation
  - {set: unary_in_place, let: {dtypes: floating}}
  - unary_out
  - unary_exponential
scenarios:
  example:
    args: {self: {data: [0, 1, -1, 1000, -1000]}}
    expect: [0, 0.7310585786300049, -0.2689414213699951, 1000, -0.0]
  integers:
    args: {self: {shape: [3], dtype: int64}}
    raises: the input must be floating
  hidden_states:
    doc: Rows of whole blocks, and large transposed matrices, take kernels without bounds checks or strides.
    matrix: {dtype: [half, float32], layout: [contiguous, transposed]}
    args: {self: {shape: "$([1, 3, 4096] if layout == 'contiguous' else [257, 264])", dtype: $dtype, layout: $layout}}
