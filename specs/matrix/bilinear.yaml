format: 1
op: bilinear
signature:
  - bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor
doc: "`input1 @ weight[k] @ input2 + bias[k]` for each output feature k."
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, float32, float64, int64, stepped, offset]
      shapes: {usual: [[5, 3], [5, 2], [4, 3, 2]], empty: [[0, 3], [0, 2], [4, 3, 2]], rank_5: [[2, 1, 3, 2, 3], [2, 1, 3, 2, 3], [2, 3, 3]], long: [[67, 3], [67, 2], [4, 3, 2]]}
    args: {input1: "$(operands[0])", input2: "$(operands[1])", weight: "$(operands[2])"}
scenarios:
  batches:
    matrix: {dtype: [float32, float64], batch: [[], [3], [2, 3]], biased: [false, true]}
    args:
      input1: {shape: "$(batch + [4])", dtype: $dtype, values: small}
      input2: {shape: "$(batch + [5])", dtype: $dtype, values: small}
      weight: {shape: [3, 4, 5], dtype: $dtype, values: small}
      bias: "$({'shape': [3], 'dtype': dtype} if biased else null)"
  subnormal_input:
    args: {input1: {data: [[1e-38, 5e-39]]}, input2: {data: [[1]]}, weight: {data: [[[1], [1]]]}}
  do_not_fit:
    args: {input1: {shape: [2, 3]}, input2: {shape: [2, 2]}, weight: {shape: [4, 5, 2]}}
    raises: the sizes that are summed over must be equal
  equal_sizes:
    doc: The inputs still fit if they are swapped.
    sample: 6
    matrix: {dtype: [half, float32], batch: [[], [3], [2, 3]]}
    args:
      input1: &input {shape: "$(batch + [3])", dtype: $dtype, values: small}
      input2: *input
      weight: {shape: [3, 3, 3], dtype: $dtype, values: small}
      bias: {shape: [3], dtype: $dtype, values: small}
