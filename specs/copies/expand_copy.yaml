format: 1
op: expand_copy
signature:
  - expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor
doc: As expand, but the result is a contiguous copy.
use:
  - {set: view_copy, args: {size: "$([2] + [3 if n == 1 else -1 for n in shape])"}}
  - set: broadcast_patterns
    let: {partners: [whole], sides: [left]}
    args: {self: {shape: $left, dtype: $dtype}, size: $right}
  - shape_expand
scenarios:
  sizes:
    matrix: {size: [[3, 1, 2], [3, 67, 2], [3, 0, 2], [2, 1, -1, 5, 2]], implicit: [false, true]}
    args: {self: {shape: [3, 1, 2]}, size: $size, implicit: $implicit}
  does_not_broadcast:
    matrix: {size: [[6, 1, 2], [1, 2], [-1, 3, 1, 2]]}
    args: {self: {shape: [3, 1, 2]}, size: $size}
    raises: only a dim of size 1 can change
