format: 1
op: _prelu_kernel
signature:
  - _prelu_kernel(Tensor self, Tensor weight) -> Tensor
doc: The kernel behind prelu, for a weight that already broadcasts to `self`.
use:
  - {set: crossed_two, let: {sizes: short}, rename: {other: weight}}
  - {set: every_value, let: {dtypes: floating}, args: {weight: {data: [[0.25], [-2], [3], [0.5]], dtype: $dtype}}}
scenarios:
  dtypes_differ:
    args: {self: {shape: [3]}, weight: {shape: [3], dtype: float64}}
    raises: the operands are not promoted
  one_weight_a_channel:
    matrix: {dtype: [float16, float32], shape: [[3, 3], [2, 3, 3], [2, 3, 3, 3]]}
    args: {self: {shape: $shape, dtype: $dtype}, weight: {shape: "$([1, 3, 1, 1][:len(shape)])", dtype: $dtype}}
