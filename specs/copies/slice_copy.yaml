format: 1
op: slice_copy
signature:
  - slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
doc: As slice, but the result is a contiguous copy.
use:
  - {set: view_copy, let: {ranks: [1, 2, 3, 4, 5]}, matrix: {dim: [0, -1], step: [1, 3]}, args: {dim: $dim, start: 1, end: null, step: $step}}
  - {set: shape_slice, prefix: slice_, sample: 30, skip: {step_not_positive: it is there below}}
scenarios:
  bounds:
    doc: Bounds outside the dim are clamped, and an end before the start gives nothing.
    matrix: {span: [[null, null], [-3, 9223372036854775807], [-99, -2], [5, 2], [99, 100], [17, 60]], step: [1, 7]}
    args: {self: {shape: [2, 67, 3]}, dim: -2, start: "$(span[0])", end: "$(span[1])", step: $step}
  step_not_positive:
    matrix: {step: [0, -1]}
    args: {self: {shape: [4]}, step: $step}
    raises: the step must be positive
  end_alone:
    matrix: {end: [-1, 99]}
    args: {self: {shape: [3, 5, 2]}, dim: 1, end: $end, step: 2}
