format: 1
op: rnn_relu_cell
signature:
  - rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
doc: One step of rnn_relu.
tolerance: {ulps: 32, scale: largest, reason: "Each step is two matrix products and a relu."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "torch does not check all the sizes."}
use:
  - recurrent_cell
  - set: brief_operands
    prefix: from_rest_
    let: {trials: [infinite_element, subnormal], shapes: {usual: [[5, 7], [3, 7], [3, 3]]}}
    args: {input: "$(operands[0])", hx: {data: 0, shape: [5, 3]}, w_ih: "$(operands[1])", w_hh: "$(operands[2])"}
