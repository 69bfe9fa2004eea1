format: 1
op: _cdist_backward
signature:
  - _cdist_backward(Tensor grad, Tensor x1, Tensor x2, float p, Tensor cdist) -> Tensor
doc: The gradient of `cdist` for `x1`. Equal rows get none from each other.
tolerance: {ulps: 64, scale: largest, reason: "A sum over the other rows, in any order."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [], reason: "The distances must be those of the forward call."}
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, subnormal, stepped, offset]
      shapes: {usual: [[5, 3]], empty: [[0, 3]], rank_5: [[2, 1, 3, 2, 3]], long: [[131, 3]]}
    args:
      grad: "$(operands[0])"
      x1: {data: 3, shape: "$(sizes[0][:-1] + [2])"}
      x2: {data: 1, shape: "$(sizes[0][:-2] + sizes[0][-1:] + [2])"}
      p: 1.0
      cdist: {data: 4, shape: "$(sizes[0])"}
scenarios:
  orders:
    sample: 12
    matrix: {p: [1.0, 2.0, inf], dtype: [float32, float64], sizes: [[3, 5, 4], [1, 35, 67], [19, 2, 1]]}
    let:
      left: $(reshape(range(2 * sizes[0] * sizes[2]), [2, sizes[0], sizes[2]]) * 5 % 7)
      right: $(reshape(range(2 * sizes[1] * sizes[2]), [2, sizes[1], sizes[2]]) * 3 % 11)
      gaps: $(abs(unsqueeze(left, 2) - unsqueeze(right, 1)))
    args:
      grad: {shape: "$([2] + sizes[:2])", dtype: $dtype}
      x1: {data: $left, dtype: $dtype}
      x2: {data: $right, dtype: $dtype}
      p: $p
      cdist: {data: "$({1.0: sum(gaps, -1), 2.0: sqrt(sum(gaps * gaps, -1)), inf: amax(gaps, -1)}[p])", dtype: $dtype}
  integers:
    args: {grad: &whole {shape: [2, 2], dtype: int64}, x1: *whole, x2: *whole, p: 1.0, cdist: *whole}
    raises: the operands must be floating
  orders_below_one:
    doc: A count has no gradient, and a root has a kernel of its own.
    matrix: {p: [0.0, 0.5], batch: [[], [1], [2, 2]]}
    let:
      left: $(reshape(range(int(prod(batch + [12]))), batch + [3, 4]) * 5 % 7)
      right: $(reshape(range(int(prod(batch + [12]))), batch + [3, 4]) * 3 % 11 + 0.5)
      roots: $(sum(sqrt(abs(unsqueeze(left, -2) - unsqueeze(right, -3))), -1))
    args:
      grad: {shape: "$(batch + [3, 3])"}
      x1: {data: $left}
      x2: {data: $right}
      p: $p
      cdist: {data: "$(roots * roots if p else 4)", shape: "$(batch + [3, 3])"}
