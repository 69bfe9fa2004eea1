format: 1
op: _weight_norm_interface_backward
signature:
  - _weight_norm_interface_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)
doc: The gradients of `_weight_norm_interface` for `v` and `g`.
tolerance: {ulps: 64, scale: largest, reason: "A sum in any order, and terms that cancel."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [], reason: "The kernel takes only dense operands that fit each other."}
scenarios:
  weights:
    sample: 12
    matrix: {dtype: [float32, float64], shape: [[4, 4], [35, 3, 5], [3, 19, 67]], last: [false, true]}
    let: {kept: "$([1] * (len(shape) - 1) + shape[-1:] if last else shape[:1] + [1] * (len(shape) - 1))"}
    args:
      grad_w: {shape: $shape, dtype: $dtype}
      saved_v: {shape: $shape, dtype: $dtype}
      saved_g: {shape: $kept, dtype: $dtype}
      saved_norms: {shape: $kept, dtype: $dtype, range: [8, 16]}
      dim: $(len(shape) - 1 if last else 0)
