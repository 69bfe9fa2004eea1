format: 1
op: lstm_cell
signature:
  - lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> (Tensor, Tensor)
doc: One step of lstm.
tolerance:
  ulps: 32
  scale: "1"
  reason: Sums of products, and gates of at most 1.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use:
  - set: brief_operands
    let:
      trials: [nan_element, stepped, offset]
      shapes: {usual: [[5, 7], [5, 3], [12, 7], [12, 3]], empty: [[0, 7], [0, 3], [12, 7], [12, 3]], long: [[89, 7], [89, 3], [12, 7], [12, 3]]}
      domain: [-1, 1]
    args: {input: "$(operands[0])", hx: ["$(operands[1])", "$(operands[1])"], w_ih: "$(operands[2])", w_hh: "$(operands[3])"}
  - set: brief_operands
    prefix: state_
    let: {trials: [infinite_element, all_subnormal], shapes: {usual: [[5, 3], [5, 7], [5, 3], [12, 7], [12, 3]]}}
    args: {input: "$(operands[1])", hx: ["$(operands[2])", "$(operands[0])"], w_ih: "$(operands[3])", w_hh: "$(operands[4])"}
scenarios:
  steps:
    matrix: {dtype: [float32, float64], batch: [1, 5], biased: [false, true]}
    args:
      input: {shape: [$batch, 7], dtype: $dtype, range: [-1, 1]}
      hx: [{shape: [$batch, 3], dtype: $dtype, range: [-1, 1]}, {shape: [$batch, 3], dtype: $dtype, range: [-1, 1]}]
      w_ih: {shape: [12, 7], dtype: $dtype, range: [-1, 1]}
      w_hh: {shape: [12, 3], dtype: $dtype, range: [-1, 1]}
      b_ih: &bias "$({'shape': [12], 'dtype': dtype} if biased else null)"
      b_hh: *bias
  features_differ:
    args: {input: {shape: [2, 5]}, hx: [&state {shape: [2, 3]}, *state], w_ih: {shape: [12, 7]}, w_hh: {shape: [12, 3]}}
    raises: w_ih must fit the features of the input
  wide_states:
    doc: A fused kernel finds each gate at a multiple of the state's width, also past one block of units or rows.
    matrix: {sizes: [[1, 128], [35, 16]], biased: [false, true]}
    args:
      input: {shape: ["$(sizes[0])", 5], range: [-1, 1]}
      hx: [{shape: $sizes, range: [-1, 1]}, {shape: $sizes, range: [-1, 1]}]
      w_ih: {shape: ["$(4 * sizes[1])", 5], range: [-0.4, 0.4]}
      w_hh: {shape: "$([4 * sizes[1], sizes[1]])", range: [-0.1, 0.1]}
      b_ih: &wide_bias "$({'shape': [4 * sizes[1]], 'range': [-1, 1]} if biased else null)"
      b_hh: *wide_bias
