format: 1
op: lstm
signature:
  - lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)
  - lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor)
doc: Long short-term memory, with the gates in the order input, forget, cell and output. It returns each step's output and the last states.
tolerance: {ulps: 32, scale: "1", reason: "Each step is a matrix product, three sigmoids and two tanhs, of results up to about 1."}
unspecified:
  - {kind: stride, reason: It depends on which library torch picks.}
search: {vary: [layouts], reason: torch does not check all the sizes.}
gradients:
  tolerance:
    - ulps: 128
      own_errors: 4
      where: dtype(out[0]) == 'float32'
      reason: The backward pass multiplies results of several steps, each of which may be 32 ULPs off.
use:
  - {set: recurrent, args: {hx: [$state, $state]}}
scenarios:
  projections:
    args:
      input: {shape: [3, 2, 4], range: [-1, 1]}
      hx: [{shape: [1, 2, 3], range: [-1, 1]}, {shape: [1, 2, 5], range: [-1, 1]}]
      params: "$([{'shape': sizes, 'range': [-0.4, 0.4]} for sizes in [[20, 4], [20, 3], [20], [20], [3, 5]]])"
      has_biases: true
      num_layers: 1
      dropout: 0
      train: false
      bidirectional: false
      batch_first: false
  infinite_input:
    doc: Times a weight of zero it makes NaN, which the largest number does not.
    args:
      input: {data: [[[inf]]], dtype: float64}
      hx: [&state {data: [[[0.5]]], dtype: float64}, *state]
      params: [{data: [[0], [1], [1], [1]], dtype: float64}, {data: [[1], [1], [1], [1]], dtype: float64}]
      has_biases: false
      num_layers: 1
      dropout: 0
      train: false
      bidirectional: false
      batch_first: false
  projections_crossed:
    doc: Each layer and direction has a projection as its last parameter, and the next layer reads the projected states.
    pairwise: true
    matrix: {layers: [1, 2], ways: [1, 2], biased: [true, false], batch_first: [false, true]}
    args:
      input: {shape: [2, 2, 4], range: [-1, 1]}
      hx: [{shape: [$(layers * ways), 2, 3], range: [-1, 1]}, {shape: [$(layers * ways), 2, 5], range: [-1, 1]}]
      params: >-
        $([{'shape': sizes, 'range': [-0.4, 0.4]} for width in [4] * ways + [3 * ways] * (ways * (layers - 1))
           for sizes in [[20, width], [20, 3]] + [[20]] * (2 * biased) + [[3, 5]]])
      has_biases: $biased
      num_layers: $layers
      dropout: 0
      train: true
      bidirectional: $(ways == 2)
      batch_first: $batch_first
