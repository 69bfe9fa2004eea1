format: 1
op: view_as
signature:
  - view_as(Tensor(a) self, Tensor other) -> Tensor(a)
doc: "`view` with the shape of `other`."
gradients: {of: [self], reason: Only the shape of `other` is read.}
use:
  - set: brief
    let: {sizes: short}
    where: layout in ['contiguous', 'offset', 'stepped']
    args: {other: {shape: "$([1] + shape[::-1])", dtype: int8}}
scenarios:
  does_not_fit:
    args: {self: {shape: [2, 3]}, other: {shape: [5]}}
    raises: the number of elements must stay the same
  other_ranks:
    matrix: {shapes: {fewer: [[2, 3, 4], [6, 4]], more: [[6, 4], [2, 3, 4]], same: [[24], [24]]}}
    args: {self: {shape: "$(shapes[0])"}, other: {shape: "$(shapes[1])"}}
