format: 1
op: _addmm_activation
signature:
  - _addmm_activation(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, bool use_gelu=False) -> Tensor
doc: "`addmm`, and then relu or, with `use_gelu`, the exact gelu."
tolerance:
  ulps: {default: 16, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free. The error of gelu is of the size of its argument.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
search: {vary: [layouts], reason: "The spec of addmm has the rules for unusual values."}
gradients: {of: [], reason: torch has none.}
use:
  - set: brief_operands
    let:
      trials: [infinite_element, subnormal, float64, int64]
      shapes: {usual: [[5, 7], [7, 3], [3]], empty: [[0, 7], [7, 3], [3]]}
    args: {self: "$(operands[2])", mat1: "$(operands[0])", mat2: "$(operands[1])", beta: 0}
scenarios:
  products:
    sample: 16
    matrix: {mark: [1, nan], sizes: [[1, 35, 19], [17, 5, 3], [16, 64, 32]], dtype: [float16, float32, float64], layout: [contiguous, transposed, stepped], factors: [[1, 1], [0, 2], [-2, 0.5]], row: [false, true]}
    args: &call
      self: {shape: "$(sizes[2:] if row else sizes[::2])", dtype: $dtype, values: small}
      mat1: {shape: "$(sizes[:2])", dtype: $dtype, set: {-1: $mark}, values: small}
      mat2: {shape: "$(sizes[1:])", dtype: $dtype, layout: $layout, values: small}
      beta: $(factors[0])
      alpha: $(factors[1])
  with_gelu:
    doc: A GPU fuses the approximation by tanh instead.
    requires: cpu
    matrix: {mark: [1], sizes: [[17, 5, 3]], dtype: [float32], layout: [contiguous], factors: [[1, 1], [-2, 0.5]], row: [true]}
    args: {<<: *call, use_gelu: true}
  one_number_added:
    args: {self: {shape: []}, mat1: {shape: [3, 4]}, mat2: {shape: [4, 5]}}
  do_not_fit:
    args: {self: {shape: [2]}, mat1: {shape: [2, 3]}, mat2: {shape: [4, 2]}}
    raises: the sizes that are summed over must be equal
  gelu_in_half_types:
    doc: A GPU fuses the approximation by tanh instead.
    requires: cpu
    matrix: {mark: [1], sizes: [[17, 5, 3]], dtype: half, layout: [contiguous], factors: [[1, 1]], row: [true]}
    args: {<<: *call, use_gelu: true}
