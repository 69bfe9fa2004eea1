format: 1
op: gru
signature:
  - gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
  - gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
doc: A gated recurrent unit, with the gates in the order reset, update and new. The reset gate multiplies the state's product and its bias.
tolerance: {ulps: 32, scale: "1", reason: "Each step is a matrix product, two sigmoids and a tanh, of results up to 1."}
unspecified:
  - {kind: stride, reason: It depends on which library torch picks.}
search: {vary: [layouts], reason: torch does not check all the sizes.}
gradients:
  tolerance:
    - ulps: 128
      where: dtype(out[0]) == 'float32'
      reason: The backward pass multiplies results of several steps, each of which may be 32 ULPs off.
use:
  - {set: recurrent, let: {gates: 3}, args: {hx: $state}}
scenarios:
  infinite_input:
    doc: Times a weight of zero it makes NaN, which the largest number does not.
    args: &one_unit {input: {data: [[[inf]]]}, hx: {data: [[[0.5]]]}, params: [{data: [[0], [1], [1]]}, {data: [[1], [1], [1]]}], has_biases: false, num_layers: 1, dropout: 0, train: false, bidirectional: false, batch_first: false}
  too_few_features:
    args: {<<: *one_unit, input: {shape: [1, 1, 2]}}
    raises: the input must have a feature for each column of the weight
