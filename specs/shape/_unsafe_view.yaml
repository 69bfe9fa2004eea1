format: 1
op: _unsafe_view
signature:
  - _unsafe_view(Tensor self, SymInt[] size) -> Tensor
doc: As view, for a result that nobody else holds. matmul and reshape call it after a copy.
laws:
  same_elements: equal(ravel(out), ravel(self))
use:
  - set: crossed
    let: {sizes: nonempty, layouts: [contiguous, offset]}
    matrix: {to: [flat, rows, longer]}
    args: {size: "$({'flat': [-1], 'rows': [-1] + shape[-1:], 'longer': [1] + shape + [1]}[to])"}
  - {set: rare_shapes, let: {shapes: [[0], [2, 0, 3]]}, args: {size: [3, 0]}}
  - {set: shape_ranks, sample: 14}
scenarios:
  example:
    args: {self: {shape: [6, 4]}, size: [2, 3, 4]}
    expect: {shape: [2, 3, 4], view_of: self}
  does_not_fit:
    matrix: {call: {count: [contiguous, [5]], strides: [transposed, [6]]}}
    args: {self: {shape: [2, 3], layout: "$(call[0])"}, size: "$(call[1])"}
    raises: the elements must fit the shape without a copy
