format: 1
op: trapz
signature:
  - trapz.dx(Tensor y, *, float dx=1., int dim=-1) -> Tensor
  - trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
doc: Another name for trapezoid, for which a port may have a kernel of its own.
tolerance:
  ulps: 8
  scale: largest
  reason: A sum in any order.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
scenarios:
  even_steps:
    sample: 8
    matrix: {shape: [[2], [3, 19], [4, 2, 5]], dim: [0, -1], step: [1, -0.5], layout: [contiguous, transposed, stepped]}
    args: {y: {shape: $shape, layout: $layout, values: small}, dx: $step, dim: $dim}
  given_points:
    matrix: {dim: [0, -1]}
    args: {y: {shape: [5, 5], values: small}, x: {shape: [5], values: small}, dim: $dim}
