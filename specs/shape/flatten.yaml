format: 1
op: flatten
signature:
  - flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)
doc: Merges the dims from `start_dim` to `end_dim`, both included. A 0-d tensor becomes a vector.
laws:
  same_elements: equal(ravel(out), ravel(self))
use:
  - shape
  - {set: crossed_dim, let: {sizes: all}, rename: {dim: start_dim}, matrix: {last: [-1, -2]}, where: dim % rank <= rank + last, args: {end_dim: $last}}
scenarios:
  example:
    args: {self: {shape: [2, 3, 4, 5]}, start_dim: 1, end_dim: 2}
    expect: {shape: [2, 12, 5], view_of: self}
  start_after_end:
    args: {self: {shape: [2, 3]}, start_dim: 1, end_dim: 0}
    raises: start_dim cannot come after end_dim
  every_run_of_dims:
    matrix: {first: [0, 1, 2, 3], last: [0, 1, 2, 3]}
    where: first <= last
    args: {self: {shape: [2, 3, 4, 5], dtype: float16}, start_dim: $first, end_dim: $last}
