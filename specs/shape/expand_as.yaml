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
