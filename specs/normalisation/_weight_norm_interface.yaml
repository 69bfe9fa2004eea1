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
scenarios:
  weights:
    sample: 12
    matrix: {dtype: [bfloat16, float32, float64], shape: [[4, 4], [35, 3, 5], [3, 19, 67]], last: [false, true]}
    let: {kept: "$([1] * (len(shape) - 1) + shape[-1:] if last else shape[:1] + [1] * (len(shape) - 1))"}
    args:
      v: {shape: $shape, dtype: $dtype}
      g: {shape: $kept, dtype: $dtype}
      dim: $(len(shape) - 1 if last else 0)
