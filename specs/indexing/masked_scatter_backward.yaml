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
