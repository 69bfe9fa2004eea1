format: 1
op: _pdist_backward
signature:
  - _pdist_backward(Tensor grad, Tensor self, float p, Tensor pdist) -> Tensor
doc: The gradient of `pdist`.
tolerance: {ulps: 64, scale: largest, reason: "A sum over the other rows, in any order."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [], reason: "The distances must be those of the forward call."}
use:
  - set: brief_operands
    let: {trials: [nan_element, infinite_element, subnormal, stepped, offset], shapes: {usual: [[3]]}}
    args: {grad: "$(operands[0])", self: {data: [[0, 1], [2, 4], [5, 9]]}, p: 1.0, pdist: {data: [5, 13, 8]}}
scenarios:
  orders:
    sample: 12
    matrix: {p: [1.0, 2.0, inf], dtype: [float32, float64], sizes: [[2, 4], [5, 67], [19, 1]]}
    let:
      rows: $(reshape(range(int(prod(sizes))), sizes) * 5 % 11)
      gaps: $(abs(concat([rows[n + 1:] - rows[n] for n in range(sizes[0] - 1)])))
    args:
      grad: {shape: [$(len(gaps))], dtype: $dtype}
      self: {data: $rows, dtype: $dtype}
      p: $p
      pdist: {data: "$({1.0: sum(gaps, -1), 2.0: sqrt(sum(gaps * gaps, -1)), inf: amax(gaps, -1)}[p])", dtype: $dtype}
  integers:
    args: {grad: &pairs {shape: [3], dtype: int64}, self: {shape: [3, 2], dtype: int64}, p: 1.0, pdist: *pairs}
    raises: the operands must be floating
