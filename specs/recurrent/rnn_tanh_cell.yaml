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
