format: 1
op: sum_to_size
signature:
  - sum_to_size(Tensor self, SymInt[] size) -> Tensor
doc: Adds up the dims along which `size` would broadcast to the shape of `self`.
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  scale: magnitudes
  reason: The order of the additions is free. Half types add in float32 and round once.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
use:
  - set: brief
    let: {dtypes: [int32, floating], values: small}
    matrix: {kept: [all, last, first, none]}
    args: {size: "$({'all': shape, 'last': shape[-1:], 'first': shape[:1] + [1] * (rank - 1), 'none': []}[kept])"}
  - set: brief_operands
    let: {trials: [nan_element, infinite_element, subnormal, float32, float64, int64]}
    args: {self: "$(operands[0])", size: [7]}
scenarios:
  does_not_broadcast:
    args: {self: {shape: [2, 3]}, size: [2]}
    raises: size must broadcast to the shape of the input
  ones_anywhere:
    sample: 10
    matrix: {dtype: [bfloat16, float32], sizes: {vector: [[4], [1]], row: [[4, 4], [1, 4]], column: [[4, 4], [4, 1]], inner: [[3, 3, 3], [3, 1, 3]], channels: [[3, 3, 3, 3], [3, 1, 1]]}}
    args: {self: {shape: "$(sizes[0])", dtype: $dtype, values: small}, size: "$(sizes[1])"}
