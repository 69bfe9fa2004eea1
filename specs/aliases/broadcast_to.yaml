format: 1
op: broadcast_to
signature:
  - broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)
doc: Another name for expand, for which a port may have a kernel of its own.
use:
  - set: brief
    let: {sizes: short}
    matrix: {kept: [false, true]}
    args: {size: "$([2] + [-1] * rank if kept else [2] + [3 if n == 1 else n for n in shape])"}
  - {set: shape_expand, sample: 14}
scenarios:
  does_not_fit:
    args: {self: {shape: [2, 3]}, size: [4, 3]}
    raises: only dims of size 1 can grow
