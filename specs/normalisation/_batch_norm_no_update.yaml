format: 1
op: _batch_norm_no_update
signature:
  - _batch_norm_no_update(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor)
doc: Batch normalisation by the running statistics. The other results are placeholders.
tolerance:
  ulps: {default: 16, float16: 2, bfloat16: 2}
  scale: amax(abs(input)) + amax(abs(running_mean)) + abs(out[0])
  result: 0
  reason: Scale and shift may be folded, which rounds at the size of the input and the mean.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
  - {kind: shape, result: 1, reason: &kept What is kept differs between devices.}
  - {kind: shape, result: 2, reason: *kept}
  - {kind: shape, result: 3, reason: *kept}
  - {kind: dtype, result: 1, reason: *kept}
  - {kind: dtype, result: 2, reason: *kept}
gradients: {of: [], reason: It is for inference.}
search: {vary: [layouts], reason: "The operands must fit each other."}
use:
  - set: brief
    let: {dtypes: floating, ranks: [2, 3, 4, 5], sizes: [ones, inner_ones, square, ragged, many_channels]}
    rename: {self: input}
    matrix: {affine: [true, false], eps: [1e-5, 0.5]}
    args:
      weight: &parameter "$({'shape': shape[1:2], 'dtype': dtype, 'range': [-1, 1]} if affine else null)"
      bias: *parameter
      running_mean: {shape: "$(shape[1:2])", dtype: $dtype}
      running_var: {shape: "$(shape[1:2])", dtype: $dtype, values: positive}
      momentum: 0.1
      eps: $eps
  - set: brief_operands
    let: {trials: [nan_element, infinite_element, subnormal], shapes: {usual: [[2, 3, 5]], empty: [[0, 3, 5]]}}
    args:
      input: "$(operands[0])"
      weight: null
      bias: null
      running_mean: {data: 0, shape: [3]}
      running_var: {data: 1, shape: [3]}
      momentum: 0.1
      eps: 1e-5
    tolerance: {ulps: 16, result: 0, reason: "With a mean of zero, nothing cancels."}
scenarios:
  no_channels:
    args:
      input: {shape: [3]}
      weight: null
      bias: null
      running_mean: {shape: [3]}
      running_var: {data: 1, shape: [3]}
      momentum: 0.1
      eps: 1e-5
    raises: the input needs two dims
