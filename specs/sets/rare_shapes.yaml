format: 1
set: rare_shapes
doc: A tensor `self` of each `shape` that the operator's other scenarios lack.
let: {shapes: [[], [0], [2, 0, 3]]}
scenarios:
  rare_shapes:
    matrix: {shape: $shapes}
    args: {self: {shape: $shape}}
