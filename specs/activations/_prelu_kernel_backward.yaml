format: 1
op: _prelu_kernel_backward
signature:
  - _prelu_kernel_backward(Tensor grad_output, Tensor self, Tensor weight) -> (Tensor, Tensor)
doc: The gradients of prelu for `self` and, element by element, for `weight`.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [ranks, sizes, layouts], reason: "Kernels differ on what a masked infinity gives."}
use:
  - set: crossed_two
    sample: 24
    let: {sizes: short}
    rename: {other: grad_output}
    matrix: {shared: [false, true]}
    args: {weight: {shape: "$([1] * rank if shared else shape[-1:])", dtype: $dtype}}
  - set: brief_operands
    let: {trials: [nan_element, infinite_element, subnormal]}
    args: {grad_output: "$(operands[0])", self: {data: [-1, 1], shape: [5, 7]}, weight: {data: 0.5, shape: [7]}}
scenarios:
  at_zero:
    args: {grad_output: {data: [3, 3, 3]}, self: {data: [0, -2, 2]}, weight: {data: [0.5]}}
    expect: {data: [[1.5, 1.5, 3], [0, -6, 0]]}
  shapes_differ:
    args: {grad_output: {shape: [3]}, self: {shape: [4]}, weight: {shape: [1]}}
    raises: the gradient must fit the saved tensor
  one_weight_a_channel:
    matrix: {dtype: [float16, float32], shape: [[3, 3], [2, 3, 3], [2, 3, 3, 3]]}
    args:
      grad_output: {shape: $shape, dtype: $dtype}
      self: {shape: $shape, dtype: $dtype}
      weight: {shape: "$([1, 3, 1, 1][:len(shape)])", dtype: $dtype}
