format: 1
op: rnn_tanh
signature:
  - rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
  - rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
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
  - set: brief_operands
    let: {trials: [subnormal], shapes: {usual: [[1, 2, 7], [3, 7], [3, 3]], empty: [[1, 0, 7], [3, 7], [3, 3]]}}
    args:
      input: "$(operands[0])"
      hx: {data: 0, shape: "$([1, sizes[0][1], 3])"}
      params: ["$(operands[1])", "$(operands[2])"]
      has_biases: false
      num_layers: 1
      dropout: 0
      train: true
      bidirectional: false
      batch_first: false
scenarios:
  dropout_only_in_training:
    doc: A dropout of 1 leaves the second layer no input.
    sample: 2
    matrix: {train: [false, true]}
    args:
      input: {shape: [2, 2, 3], range: [0, 1]}
      hx: {shape: [2, 2, 3], range: [0, 1]}
      params: [&weight {shape: [3, 3], range: [0, 0.4]}, *weight, *weight, *weight]
      has_biases: false
      num_layers: 2
      dropout: 1
      train: $train
      bidirectional: false
      batch_first: false
  features_differ:
    args:
      input: {shape: [2, 2, 5]}
      hx: {shape: [1, 2, 3]}
      params: [{shape: [3, 7]}, {shape: [3, 3]}]
      has_biases: false
      num_layers: 1
      dropout: 0
      train: true
      bidirectional: false
      batch_first: false
    raises: the first weight must fit the features of the input
  infinite_input:
    doc: Infinity saturates the unit even through the smallest weight.
    args:
      input: {data: [[[inf]]]}
      hx: {data: [[[0]]]}
      params: [{data: [[tiny]]}, {data: [[0.5]]}]
      has_biases: false
      num_layers: 1
      dropout: 0
      train: true
      bidirectional: false
      batch_first: false
