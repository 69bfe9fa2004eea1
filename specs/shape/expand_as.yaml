format: 1
op: expand_as
signature:
  - expand_as(Tensor(a) self, Tensor other) -> Tensor(a)
doc: "`expand` to the shape of `other`."
gradients: {of: [self], reason: Only the shape of `other` is read.}
use:
  - set: brief
    let: {sizes: short}
    args: {other: {shape: "$([2] + [3 if n == 1 else n for n in shape])", dtype: int8}}
scenarios:
  does_not_fit:
    args: {self: {shape: [2, 3]}, other: {shape: [4, 3]}}
    raises: only dims of size 1 can grow
  shapes:
    matrix: {shapes: {scalar: [[], []], same: [[1, 3], [1, 3]], same_rank: [[2, 1, 4, 1], [2, 3, 4, 5]], one: [[], [1]]}}
    args: {self: {shape: "$(shapes[0])"}, other: {shape: "$(shapes[1])"}}
