format: 1
op: reshape_as
signature:
  - reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)
doc: "`reshape` to the shape of `other`."
gradients: {of: [self], reason: Only the shape of `other` is read.}
use:
  - {set: brief_moving, let: {sizes: short}, args: {other: {shape: "$(shape[::-1])", dtype: int8}}}
