format: 1
op: native_batch_norm_backward
signature:
  - native_batch_norm_backward(Tensor grad_out, Tensor input, Tensor? weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_invstd, bool train, float eps, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
doc: >-
  The gradients of batch normalisation for its input, weight and bias. In training they come from
  the saved statistics, and otherwise from the running ones. A GPU reads the saved ones then too, as
  its forward pass makes them agree, and wants them in float32 for half types.
tolerance:
  - result: 0
    ulps: {default: 8, float16: 2, bfloat16: 2}
    scale: 64 * (1 if dtype(input) in ['float16', 'bfloat16'] else max(1, numel(input) / shape(input)[1] / 256))
    reason: Three terms of up to this size cancel, and two of them are sums in any order.
  - where: dtype(input) in ['float16', 'bfloat16'] and weight is not null and dtype(weight) == 'float32'
    ulps: 2
    scale: sum(abs(grad_out), [0] + range(2, rank(input))) * eps(dtype(input)) / eps('float32')
    reason: Each term may be rounded to the input's dtype.
  - ulps: {default: 8, float16: 2, bfloat16: 2}
    scale: 4 * sum(abs(grad_out), [0] + range(2, rank(input))) * (1 if dtype(input) in ['float16', 'bfloat16'] else max(1, numel(input) / shape(input)[1] / 256))
    reason: The order of the additions is free, and their error grows with their number.
unspecified:
  - {kind: signed_zero, reason: It depends on how the terms are grouped.}
  - {kind: stride, where: not (is_dense(input) and is_dense(grad_out)), reason: torch guesses at a memory format.}
laws:
  all_that_is_asked: "[result is not null or not asked for result, asked in zip(out, output_mask)]"
gradients: {of: [], reason: It is a gradient itself.}
search:
  vary: [layouts]
  where: >-
    all([x is null or is_dense(x) for x in [weight, running_mean, running_var, save_mean, save_invstd]])
    or not is_dense(input, [0] + range(2, rank(input)) + [1])
  reason: >-
    torch does not check the lengths of the statistics. With the channels innermost, its CPU kernel
    ignores their strides and those of the weight.
use:
  - &crossing
    set: crossed
    let: {dtypes: floating, ranks: [2, 3, 4, 5], sizes: nonempty, values: small}
    rename: {self: input}
    matrix: {gradient_layout: crossed, train: [true, false], wanted: {all: [true, true, true], input: [true, false, false], parameters: [false, true, true]}}
    where: not long or gradient_layout != 'padded' and dtype != 'float16'
    args:
      grad_out: &gradient {shape: $shape, dtype: $dtype, layout: $gradient_layout, values: small}
      weight: {shape: "$(shape[1:2])", dtype: "$(promote(dtype, 'float32'))"}
      running_mean: {shape: "$(shape[1:2])", dtype: $(dtype(weight)), range: [-1, 1]}
      running_var: {shape: "$(shape[1:2])", dtype: $(dtype(weight)), range: [1, 4]}
      save_mean: {data: "$(-running_mean if train else running_mean)", dtype: $(dtype(weight))}
      save_invstd: {data: "$(1 / sqrt(running_var + (0 if train else 0.5)))", dtype: $(dtype(weight))}
      train: $train
      eps: 0.5
      output_mask: $wanted
    unspecified: {kind: count, where: not all(output_mask), reason: A GPU may also return gradients that were not asked for.}
  - <<: *crossing    # statistics in the input's dtype, and saved ones that differ from the running ones
    prefix: cpu_
    requires: cpu
    unspecified: []
    args:
      grad_out: *gradient
      weight: {shape: "$(shape[1:2])", dtype: $dtype}
      running_mean: {shape: "$(shape[1:2])", dtype: $dtype, range: [-1, 1]}
      running_var: {shape: "$(shape[1:2])", dtype: $dtype, range: [1, 4]}
      save_mean: {shape: "$(shape[1:2])", dtype: $dtype, range: [-1, 1]}
      save_invstd: {shape: "$(shape[1:2])", dtype: $dtype, range: [0.25, 1]}
      train: $train
      eps: 0.5
      output_mask: $wanted
  - set: each_operand
    let: {names: [grad_out, running_var], shapes: [[2, 3, 5], [3]], layouts: [offset], subnormal: [grad_out]}
    args:
      grad_out: $(tensors[0])
      input: {shape: [2, 3, 5], dtype: $dtype, range: [1, 2]}
      weight: {shape: [3], dtype: $dtype, values: positive}
      running_mean: {data: 0, shape: [3], dtype: $dtype}
      running_var: $(tensors[1])
      save_mean: null
      save_invstd: null
      train: false
      eps: 0.001
      output_mask: [true, true, true]
scenarios:
  example:
    args:
      grad_out: {data: [[8], [0]]}
      input: {data: [[1], [3]]}
      weight: {data: [2]}
      running_mean: null
      running_var: null
      save_mean: {data: [2]}
      save_invstd: {data: [0.5]}
      train: true
      eps: 3
      output_mask: [true, true, true]
    expect: {data: [[[3], [-3]], [-4], [8]]}
  nan_in_one_channel:
    matrix: {train: [true, false]}
    args:
      grad_out: {shape: [2, 3, 4], values: small, set: {5: nan}}
      input: {shape: [2, 3, 4], values: small}
      weight: {shape: [3]}
      running_mean: {shape: [3], range: [-1, 1]}
      running_var: {shape: [3], range: [0.25, 1]}
      save_mean: {data: $running_mean}
      save_invstd: {data: $(1 / sqrt(running_var + 0.5))}
      train: $train
      eps: 0.5
      output_mask: [true, true, true]
  integers:
    args:
      grad_out: {shape: [2, 2, 3], dtype: int64}
      input: {shape: [2, 2, 3], dtype: int64}
      weight: null
      running_mean: {shape: [2]}
      running_var: {shape: [2], values: positive}
      save_mean: null
      save_invstd: null
      train: false
      eps: 1e-5
      output_mask: [true, false, false]
    raises: the input must be floating
  absent_tensors:
    doc: A layer may have no weight, and instance normalisation has no running statistics.
    sample: 12
    matrix: {dtype: [half, float32], shape: [[9, 3], [1, 4, 9], [2, 3, 3, 3]], absent: [weight, running, both]}
    let: {vector: {shape: "$(shape[1:2])", range: [0.25, 1]}}
    args:
      grad_out: {shape: $shape, dtype: $dtype, values: small}
      input: {shape: $shape, dtype: $dtype, values: small}
      weight: $(vector if absent == 'running' else null)
      running_mean: $(vector if absent == 'weight' else null)
      running_var: $(vector if absent == 'weight' else null)
      save_mean: $vector
      save_invstd: $vector
      train: true
      eps: 1e-5
      output_mask: [true, $(absent == 'running'), $(absent == 'running')]
    unspecified: {kind: count, where: not all(output_mask), reason: A GPU may also return gradients that were not asked for.}
