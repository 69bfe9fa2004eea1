format: 1
op: rnn_tanh
signature:
  - rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
doc: A recurrent layer whose state is the tanh of an affine function of the input and the last state.
tolerance: {ulps: 32, scale: largest, reason: "Each step is two matrix products and a tanh."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "torch does not check all the sizes."}
gradients:
  tolerance:
    - ulps: 128
      where: dtype(out[0]) == 'float32'
      reason: The backward pass multiplies results of several steps, each of which may be 32 ULPs off.
use:
  - {set: recurrent, sample: 10, let: {gates: 1}, args: {hx: $state}, skip: {long_or_wide: its huge inputs are for gates}}
