format: 1
op: unsafe_split
signature:
  - unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]
doc: As split. The pieces are views, but autograd does not know that. RNN cells call it.
use:
  - {set: crossed, let: {ranks: [1, 2, 3, 4, 5], sizes: short}, matrix: {dim: [0, -1]}, args: {split_size: "$(shape[dim] // 3 + 1)", dim: $dim}}
  - {set: shape_dim, let: {lowest_rank: 1}, args: {split_size: 2}}
  - {set: every_value, let: {dtypes: [int64, float32, float64]}, args: {split_size: 2}}
scenarios:
  example:
    args: {self: {data: [1, 2, 3]}, split_size: 2}
    expect: {data: [[1, 2], [3]], view_of: self}
  along_a_middle_dim:
    matrix: {dtype: half, step: [1, 2]}
    args: {self: {shape: [2, 5, 3], dtype: $dtype}, split_size: $step, dim: 1}
