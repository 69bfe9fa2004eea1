format: 1
set: padding_replication
doc: Padding with copies of the nearest element of the input.
let:
  dims: 2
use:
  - {set: padding_from_edges, let: {dims: $dims}}
scenarios:
  wider_than_the_input:
    matrix:
      size: [[1, 1, 1], [2, 1, 3], [1, 3, 2]]
      amounts: [[4, 7, 3, 5, 2, 3], [0, 35, 4, 0, 0, 2]]
    args: {self: {shape: "$([2] + size[-dims:])"}, padding: "$(amounts[:2 * dims])"}
