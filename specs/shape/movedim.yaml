format: 1
op: movedim
signature:
  - movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)
  - movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)
doc: A view with the dims `source` at the places `destination`. The others keep their order.
use:
  - {set: crossed_dim, rename: {dim: source}, matrix: {to: [0, 1, -1]}, where: to < rank, args: {destination: $to}}
  - {set: rare_shapes, let: {shapes: [[], [2, 0, 3]]}, args: {source: 0, destination: -1}}
scenarios:
  example:
    args: {self: {shape: [2, 3, 4, 5]}, source: [0, -1], destination: [2, 0]}
    expect: {shape: [5, 3, 2, 4], view_of: self}
  repeated_dim:
    args: {self: {shape: [2, 3]}, source: [0, 1], destination: [1, -1]}
    raises: a dim is named twice
  several_dims:
    matrix: {source: [[0, 1], [3, -4, 1]], destination: [[1, 0, 2], [-1, 2, 0]]}
    args: {self: {shape: [2, 3, 4, 5]}, source: $source, destination: "$(destination[:len(source)])"}
  every_dim_at_once:
    matrix: {source: [[0, 1, 2, 3], [2, -1, 0, 1]], destination: [[3, 2, 1, 0], [1, 2, -1, 0]], dtype: [float16, float32]}
    args: {self: {shape: [2, 3, 4, 1], dtype: $dtype}, source: $source, destination: $destination}
  every_move_among_four_dims:
    doc: A swap or the inverse move is right only between neighbours.
    matrix: {source: [0, 1, 2, 3], destination: [0, 1, 2, 3]}
    args: {self: {shape: [2, 3, 4, 5]}, source: $source, destination: $destination}
