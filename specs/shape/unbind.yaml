format: 1
op: unbind
signature:
  - unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]
doc: A view of each slice along `dim`, without that dim.
use:
  - {set: shape_dim, let: {lowest_rank: 1}}
  - {set: crossed_dim, where: "shape[dim] < 70"}
  - {set: every_value, sample: 6, let: {dtypes: [int32, int64, bfloat16]}, args: {dim: 1}}
scenarios:
  example:
    args: {self: {data: [[1, 2], [3, 4]]}, dim: 1}
    expect: {data: [[1, 3], [2, 4]], view_of: self}
  empty_dim:
    args: {self: {shape: [0, 3]}}
    expect: {count: 0}
