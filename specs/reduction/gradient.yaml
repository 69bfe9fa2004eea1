format: 1
op: gradient
signature:
  - gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]
  - gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
  - gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) -> Tensor[]
  - gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]
  - gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]
  - gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) -> Tensor[]
  - gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
doc: Central differences along `dim`, and one-sided ones of `edge_order` at the ends.
tolerance: {ulps: 32, scale: amax(abs(self)), reason: A few multiples of neighbouring elements cancel.}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "The tolerance holds for moderate elements only."}
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, subnormal, int64]
      shapes: {usual: [[5, 7]], empty: [[3, 0]], rank_5: [[2, 1, 3, 2, 3]], long: [[3, 131]]}
    args: {self: "$(operands[0])", dim: -2}
scenarios:
  even_steps:
    sample: 16
    matrix: {dtype: [int64, float32, float64], shape: [[3], [4, 19], [3, 4, 5]], dim: [null, 0, -1], order: [1, 2], step: [null, -0.5], layout: [contiguous, transposed, stepped]}
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout, range: [-4, 4]}, spacing: $step, dim: $dim, edge_order: $order}
  uneven_steps:
    matrix: {order: [1, 2]}
    args: {self: {shape: [3, 4]}, spacing: [{data: [0, 1, 3, 3.5]}, {data: [2, 1, -1]}], dim: [1, 0], edge_order: $order}
  a_step_for_each_dim:
    args: {self: {shape: [3, 4]}, spacing: [2, 0.5]}
  one_number:
    args: {self: {shape: []}}
  unknown_order:
    args: {self: {shape: [5]}, edge_order: 3}
    raises: edge_order is 1 or 2
  listed_dims:
    doc: The results, and the steps, come in the order of the list.
    pairwise: true
    matrix:
      spacing: {one: 2, each: [1, -0.5], points: [{data: [0, 1, 3, 3.5]}, {data: [2, 1, -1, -2]}]}
      dim: [[0, 2], [-1, 1]]
      order: [1, 2]
    args: {self: {shape: [4, 4, 4]}, spacing: $spacing, dim: $dim, edge_order: $order}
  listed_dims_without_steps:
    matrix: {dim: [[1], [2, 0]], order: [1, 2]}
    args: {self: {shape: [3, 4, 5]}, dim: $dim, edge_order: $order}
  points_along_one_dim_or_all:
    matrix: {dim: [null, -1], order: [1, 2]}
    let: {points: [{data: [2, 1, -1]}, {data: [0, 1, 3, 3.5]}]}
    args: {self: {shape: [3, 4]}, spacing: "$(points[1:] if dim else points)", dim: $dim, edge_order: $order}
