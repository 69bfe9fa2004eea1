format: 1
op: masked_scatter_backward
signature:
  - masked_scatter_backward(Tensor grad_output, Tensor mask, SymInt[] sizes) -> Tensor
doc: The elements of `grad_output` under the mask, padded with zeros to the shape `sizes`.
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [layouts], reason: "The operands must fit each other."}
use:
  - set: brief_moving
    let: {dtypes: floating, ranks: [1, 2, 3]}
    args: {mask: {shape: $shape, dtype: bool}, sizes: "$([2] + shape)"}
    rename: {self: grad_output}
  - set: brief_operands
    let: {trials: [int64, float32], shapes: {usual: [[5, 7]], zero_dim: [[]], rank_5: [[2, 1, 3, 2, 3]]}}
    args:
      grad_output: "$(operands[0])"
      mask: {data: true, shape: "$(shape(grad_output))", dtype: bool}
      sizes: "$(shape(grad_output))"
scenarios:
  mask_does_not_fit:
    args: {grad_output: {shape: [3]}, mask: {shape: [2], dtype: bool}, sizes: [3]}
    raises: the mask must broadcast with the gradient
  mask_is_broadcast:
    matrix: {sizes: [[4], [3, 1]]}
    args: {grad_output: {shape: [3, 4]}, mask: {data: [1, 0, 1], shape: $sizes, dtype: bool}, sizes: [2, 5]}
