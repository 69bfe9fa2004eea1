format: 1
set: normalisation_batch
doc: Batch normalisation, with running statistics that are updated in training and used outside it.
use:
  - set: normalisation_output
    skip: {infinity_in_the_input: the mean is then infinite or NaN by how it is summed}
    args:
      running_mean: {shape: "$(shape(input)[1:2])", dtype: $(dtype(input))}
      running_var: {shape: "$(shape(input)[1:2])", dtype: $(dtype(input)), values: positive}
      training: true
      momentum: 0.1
  - set: crossed_normalisation
    matrix: {training: [true, false]}
    where: prod(shape) > shape[1]    # one element has no unbiased variance
    args:
      running_mean: {shape: "$(shape[1:2])", dtype: $dtype}
      running_var: {shape: "$(shape[1:2])", dtype: $dtype, values: positive}
      momentum: 0.1
      training: $training
scenarios:
  momentum:
    doc: It is the weight of the new value. Few elements tell the unbiased variance from the biased.
    matrix: {dtype: floating, training: [true, false], momentum: [0, 0.3, 1], layout: [contiguous, stepped]}
    args:
      input: {shape: [2, 5, 3], dtype: $dtype}
      weight: {shape: [5], dtype: $dtype}
      bias: {shape: [5], dtype: $dtype}
      running_mean: {shape: [5], dtype: $dtype, layout: $layout}
      running_var: {shape: [5], dtype: $dtype, layout: $layout, values: positive}
      training: $training
      momentum: $momentum
      eps: 0.5
  no_running_statistics:
    args: {input: {shape: [3, 4, 5]}, weight: null, bias: null, running_mean: null, running_var: null, training: true, momentum: 0.1, eps: 1e-5}
  float32_parameters_and_statistics:
    doc: Mixed precision keeps them in float32, and the output in the input's dtype.
    sample: 8
    matrix: {dtype: half, training: [true, false], layout: [contiguous, channels_last], channels: [5, 32]}
    args:
      input: {shape: [2, $channels, 3, 4], dtype: $dtype, layout: $layout}
      weight: {shape: [$channels]}
      bias: {shape: [$channels]}
      running_mean: {shape: [$channels]}
      running_var: {shape: [$channels], values: positive}
      training: $training
      momentum: 0.1
      eps: 1e-5
  modes_and_parameters:
    doc: One sample, one channel or one pixel has a kernel of its own, in each mode.
    pairwise: true
    matrix:
      dtype: [half, float32]
      shape: [[9, 1], [9, 4, 1], [1, 4, 9], [1, 1, 3, 4], [9, 3, 1, 1], [3, 3, 3, 3, 3]]
      mode: [training, untracked, evaluation]
      given: [neither, weight, bias, both]
    let: {vector: {shape: "$(shape[1:2])", dtype: $dtype, range: [0.5, 2]}}
    args:
      input: {shape: $shape, dtype: $dtype}
      weight: $(vector if given in ['weight', 'both'] else null)
      bias: $(vector if given in ['bias', 'both'] else null)
      running_mean: $(null if mode == 'untracked' else vector)
      running_var: $(null if mode == 'untracked' else vector)
      training: $(mode != 'evaluation')
      momentum: 0.3
      eps: 0.001
  dead_channels:
    doc: A port that folds the statistics into the weight divides by a weight of zero, or takes eps too late.
    matrix: {dtype: [half, float32]}
    args:
      input: {shape: [2, 4, 3, 3], dtype: $dtype}
      weight: {data: [0, 0.0078125, -1, 0], dtype: $dtype}
      bias: {shape: [4], dtype: $dtype}
      running_mean: {shape: [4], dtype: $dtype}
      running_var: {data: [1, 0, 2, 0], dtype: $dtype}
      training: false
      momentum: 0.1
      eps: 0.001
  channels_of_real_models:
    doc: The channels fill more than one block, in each layout and mode.
    matrix: {shape: [[2, 64, 7, 7], [2, 1032, 2, 4]], training: [true, false], dtype: [half, float32], layout: [contiguous, channels_last]}
    let: {vector: {shape: "$(shape[1:2])", dtype: $dtype, range: [0.5, 2]}}
    args:
      input: {shape: $shape, dtype: $dtype, layout: $layout}
      weight: $vector
      bias: $vector
      running_mean: $vector
      running_var: $vector
      training: $training
      momentum: $(0.9 if shape[1] == 64 else 0.01)
      eps: 0.001
