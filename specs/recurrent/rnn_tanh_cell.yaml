format: 1
op: rnn_tanh_cell
signature:
  - rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
doc: One step of rnn_tanh.
tolerance: {ulps: 32, scale: largest, reason: "Each step is two matrix products and a tanh."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "torch does not check all the sizes."}
use:
  - recurrent_cell
  - set: brief_operands
    prefix: from_rest_
    let: {trials: [subnormal], shapes: {usual: [[5, 7], [3, 7], [3, 3]]}}
    args: {input: "$(operands[0])", hx: {data: 0, shape: [5, 3]}, w_ih: "$(operands[1])", w_hh: "$(operands[2])"}
scenarios:
  infinite_input:
    doc: Infinity saturates the unit even through the smallest weight.
    args: {input: {data: [[inf]]}, hx: {data: [[0]]}, w_ih: {data: [[tiny]]}, w_hh: {data: [[0.5]]}}
