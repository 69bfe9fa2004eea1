format: 1
set: recurrent
doc: >-
  A recurrent layer over a sequence `input`. For each layer and direction, `params` holds the weights
  of the input and of the state, and then their biases. The spec makes `hx` from the variable `state`.
let: {gates: 4}
scenarios:
  layers:
    pairwise: true
    matrix:
      dtype: [float32, float64]
      sizes: [[1, 1, 1, 1], [3, 3, 3, 3], [9, 2, 5, 19]]    # steps, batch, features, hidden
      layers: [1, 2]
      both_ways: [false, true]
      biased: [true, false]
      batch_first: [false, true]
      layout: [contiguous, transposed, offset]
    let:
      state: {shape: "$([layers * (1 + both_ways), sizes[1], sizes[3]])", dtype: $dtype, range: [-1, 1]}
      widths: $([sizes[2]] * (1 + both_ways) + [sizes[3] * (1 + both_ways)] * ((layers - 1) * (1 + both_ways)))
    args:
      input: {shape: "$((sizes[1::-1] if batch_first else sizes[:2]) + sizes[2:3])", dtype: $dtype, layout: $layout, range: [-1, 1]}
      params: >-
        $([{'shape': [gates * sizes[3]] + rest, 'dtype': dtype, 'range': [-0.4, 0.4]}
           for width in widths for rest in [[width], sizes[3:], [], []][:4 if biased else 2]])
      has_biases: $biased
      num_layers: $layers
      dropout: 0
      train: true
      bidirectional: $both_ways
      batch_first: $batch_first
  nan_stays_in_its_sequence:
    let: {state: {shape: [1, 2, 3], range: [-1, 1]}}
    args:
      input: {shape: [2, 2, 3], range: [-1, 1], set: {0: nan}}
      params: [&weight {shape: [$(gates * 3), 3], range: [-0.4, 0.4]}, *weight]
      has_biases: false
      num_layers: 1
      dropout: 0
      train: true
      bidirectional: false
      batch_first: false
  long_or_wide:
    doc: Many steps, a third layer, or more units than a block has. The inputs saturate some gates.
    matrix: {sizes: {long: [67, 1, 3, 4], wide: [2, 35, 3, 67]}}
    let: {state: {shape: "$([6, sizes[1], sizes[3]])", range: [-1, 1]}}
    args:
      input: {shape: "$(sizes[:3])", range: [-1, 1], set: {1: 3000, 4: -3000}}
      params: >-
        $([{'shape': [gates * sizes[3]] + rest, 'range': [-0.1, 0.1]}
        for width in sizes[2:3] * 2 + [2 * sizes[3]] * 4 for rest in [[width], sizes[3:], [], []]])
      has_biases: true
      num_layers: 3
      dropout: 0.5
      train: false
      bidirectional: true
      batch_first: false
  empty_batch:
    let: {state: {shape: [1, 0, 3]}}
    args:
      input: {shape: [2, 0, 3]}
      params: [*weight, *weight]
      has_biases: false
      num_layers: 1
      dropout: 0
      train: true
      bidirectional: false
      batch_first: false
  packed_sequences:
    doc: Each sequence ends at its own step, where its last state is taken and the reverse direction starts.
    sample: 12
    matrix:
      dtype: [float32, float64]
      batches: [[1], [3, 3], [3, 2, 2, 1], [4, 1, 1]]
      layers: [1, 2]
      both_ways: [false, true]
      biased: [true, false]
    let:
      state: {shape: "$([layers * (1 + both_ways), batches[0], 5])", dtype: $dtype, range: [-1, 1]}
      widths: $([3] * (1 + both_ways) + [5 * (1 + both_ways)] * ((layers - 1) * (1 + both_ways)))
    args:
      data: {shape: "$([int(sum(batches)), 3])", dtype: $dtype, range: [-1, 1]}
      batch_sizes: {data: $batches, dtype: int64, device: cpu}
      params: >-
        $([{'shape': [gates * 5] + rest, 'dtype': dtype, 'range': [-0.4, 0.4]}
           for width in widths for rest in [[width], [5], [], []][:4 if biased else 2]])
      has_biases: $biased
      num_layers: $layers
      dropout: 0
      train: true
      bidirectional: $both_ways
  dropout_between_layers:
    doc: A dropout of 1 leaves the second layer no input, and touches neither the states nor the last layer's output.
    matrix: {layers: [1, 2]}
    let: {state: {shape: [$layers, 2, 3], range: [-1, 1]}}
    args:
      input: {shape: [3, 2, 3], range: [-1, 1]}
      params: "$([{'shape': [gates * 3, 3], 'range': [-0.4, 0.4]}] * (2 * layers))"
      has_biases: false
      num_layers: $layers
      dropout: 1
      train: true
      bidirectional: false
      batch_first: false
  sizes_with_each_option:
    doc: One sequence, one feature, many steps and whole blocks of units each take a path on which an option can get lost.
    pairwise: true
    matrix:
      sizes: [[5, 1, 3, 4], [6, 2, 1, 4], [1, 3, 4, 4], [101, 2, 2, 3], [2, 32, 8, 16], [2, 2, 3, 128]]    # steps, batch, features, hidden
      layers: [1, 3]
      ways: [1, 2]
      biased: [true, false]
      batch_first: [false, true]
    where: sizes[3] < 128 or layers == 1
    let: {state: {shape: "$([layers * ways, sizes[1], sizes[3]])", range: [-1, 1]}, reach: "$(0.8 / sqrt(sizes[3]))"}
    args:
      input: {shape: "$((sizes[1::-1] if batch_first else sizes[:2]) + sizes[2:3])", range: [-1, 1]}
      params: >-
        $([{'shape': [gates * sizes[3]] + rest, 'range': [-reach, reach]}
           for width in sizes[2:3] * ways + [sizes[3] * ways] * ((layers - 1) * ways)
           for rest in [[width], sizes[3:], [], []][:4 if biased else 2]])
      has_biases: $biased
      num_layers: $layers
      dropout: 0
      train: false
      bidirectional: $(ways == 2)
      batch_first: $batch_first
  layers_in_float16:
    doc: Half types have kernels of their own, which pack the weights of each layer and direction anew.
    pairwise: true
    matrix: {sizes: [[1, 1, 8, 8], [5, 2, 3, 16]], layers: [1, 2], ways: [1, 2], batch_first: [false, true]}    # steps, batch, features, hidden
    let: {state: {shape: "$([layers * ways, sizes[1], sizes[3]])", dtype: float16, range: [-1, 1]}}
    args:
      input: {shape: "$((sizes[1::-1] if batch_first else sizes[:2]) + sizes[2:3])", dtype: float16, range: [-1, 1]}
      params: >-
        $([{'shape': [gates * sizes[3]] + rest, 'dtype': 'float16', 'range': [-0.4, 0.4]}
           for width in sizes[2:3] * ways + [sizes[3] * ways] * ((layers - 1) * ways) for rest in [[width], sizes[3:], [], []]])
      has_biases: true
      num_layers: $layers
      dropout: 0
      train: true
      bidirectional: $(ways == 2)
      batch_first: $batch_first
