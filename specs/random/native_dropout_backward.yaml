format: 1
op: native_dropout_backward
signature:
  - native_dropout_backward(Tensor grad_output, Tensor mask, float scale) -> Tensor
doc: "`grad_output * mask * scale`."
tolerance: {ulps: 1, reason: The scale may be rounded to the dtype first.}
unspecified:
  - {kind: signed_zero, reason: A zero gradient is either selected or a product.}
  - {kind: stride, where: not (is_dense(grad_output) and is_dense(mask)), reason: torch keeps a permuted layout on some devices only.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [ranks, sizes, layouts, arguments], reason: A dropped infinity is either selected or a product.}
use:
  - set: crossed
    let: {dtypes: floating}
    rename: {self: grad_output}
    matrix: {mask_layout: crossed, scale: [1, 1.25, 0]}
    where: not long or mask_layout != 'padded'
    args: {mask: {shape: $shape, dtype: bool, layout: $mask_layout, range: [0, 1]}, scale: $scale}
  - set: linear_operand
    rename: {self: grad_output}
    args: {mask: {shape: [3, 4], dtype: bool, data: [1, 0]}, scale: 2}
scenarios:
  example:
    args: {grad_output: {data: [3, 5]}, mask: {data: [1, 0], dtype: bool}, scale: 2}
    expect: [6, 0]
