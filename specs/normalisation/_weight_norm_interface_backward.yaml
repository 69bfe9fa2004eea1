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
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, offset]
      shapes: {usual: [[5, 7], [5, 7], [5, 1], [5, 1]], rank_5: [[2, 1, 3, 2, 3], [2, 1, 3, 2, 3], [2, 1, 1, 1, 1], [2, 1, 1, 1, 1]]}
    args: {grad_w: "$(operands[0])", saved_v: "$(operands[1])", saved_g: "$(operands[2])", saved_norms: "$(operands[3])", dim: 0}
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
  subnormal_gradient:
    args:
      grad_w: {data: [[1e-38, 5e-39]]}
      saved_v: {data: [[1, 0]]}
      saved_g: {data: [[1]]}
      saved_norms: {data: [[1]]}
      dim: 0
  inner_dim:
    args: {grad_w: &v {shape: [2, 3, 4]}, saved_v: *v, saved_g: &g {shape: [1, 3, 1]}, saved_norms: *g, dim: 1}
    raises: dim is the first or the last
  infinite_gain:
    args:
      grad_w: {data: [[0.5, 0.25]]}
      saved_v: {data: [[0.6, 0.8]]}
      saved_g: {data: [[inf]]}
      saved_norms: {data: [[1]]}
      dim: 0
    unspecified: [{kind: value, result: 0, reason: It is NaN only if the gain multiplies the terms before they are subtracted.}]
    laws: {not_finite: "not any(isfinite(out[0]))"}
