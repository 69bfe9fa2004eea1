format: 1
op: rot90
signature:
  - rot90(Tensor self, int k=1, int[] dims=[0, 1]) -> Tensor
doc: Turns by `k` quarters, from the first of `dims` towards the second.
unspecified:
  - {kind: stride, reason: It follows from the order in which torch flips and transposes.}
use:
  - {set: crossed, let: {ranks: [2, 3, 4, 5]}, matrix: {k: [0, 1, 2, -1, 7], dims: [[0, 1], [-1, -2], [-1, 0]]}, args: {k: $k, dims: $dims}}
  - {set: every_value}
scenarios:
  example:
    args: {self: {data: [[1, 2], [3, 4]]}}
    expect: {data: [[2, 4], [1, 3]], view_of: nothing}
  one_dim_twice:
    args: {self: {shape: [2, 3]}, dims: [1, -1]}
    raises: the two dims must differ
  more_turns:
    matrix: {k: [-2, -3, 4]}
    args: {self: {shape: [2, 3, 4]}, k: $k, dims: [2, 1]}
  every_plane:
    doc: A port that sorts the two dims turns the wrong way.
    matrix: {shape: [[2, 3, 4], [2, 3, 4, 5]], first: [0, 1, 2, 3], second: [0, 1, 2, 3], k: [1, 3]}
    where: first != second and max(first, second) < len(shape)
    args: {self: {shape: $shape}, k: $k, dims: [$first, $second]}
