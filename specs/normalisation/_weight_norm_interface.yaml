format: 1
op: _weight_norm_interface
signature:
  - _weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)
doc: "`_weight_norm` along the first or the last dim, and the norms."
tolerance: {ulps: {default: 16, float16: 2, bfloat16: 2}, reason: "A norm, a quotient and a product."}
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
gradients: {results: [0], reason: The norms are kept for the backward pass.}
search: {vary: [], reason: "The kernel takes only dense operands that fit each other."}
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, offset]
      shapes: {usual: [[5, 1], [5, 7]], rank_5: [[2, 1, 1, 1, 1], [2, 1, 3, 2, 3]]}
    args: {v: "$(operands[1])", g: "$(operands[0])"}
scenarios:
  weights:
    sample: 12
    matrix: {dtype: [bfloat16, float32, float64], shape: [[4, 4], [35, 3, 5], [3, 19, 67]], last: [false, true]}
    let: {kept: "$([1] * (len(shape) - 1) + shape[-1:] if last else shape[:1] + [1] * (len(shape) - 1))"}
    args:
      v: {shape: $shape, dtype: $dtype}
      g: {shape: $kept, dtype: $dtype}
      dim: $(len(shape) - 1 if last else 0)
  tiny_elements:
    args: {v: {data: [[1, -0.0, 1e-38]]}, g: {data: [[1]]}}
  integers:
    args: {v: {shape: [2, 3], dtype: int64}, g: {shape: [2, 1], dtype: int64}}
    raises: the operands must be floating
