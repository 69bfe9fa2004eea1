format: 1
op: clip
signature:
  - clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
  - clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
  - clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)
  - clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)
doc: Another name for clamp, for which a port may have a kernel of its own.
unspecified:
  kind: signed_zero
  where: 1 * (self == 0) + 1 * (min == 0) + 1 * (max == 0) > 1
  reason: Two zeros tie, and torch's kernels differ in which they take.
use:
  - {set: unary_brief, args: {min: 1, max: 3}}
  - {set: crossed_pair, prefix: tensor_, sample: 16, let: {dtypes: real, sizes: short}, rename: {other: max}}
scenarios:
  bounds:
    matrix: {bounds: [[null, 0.5], [-1, null], [2, -2], [nan, 1]]}
    args: {self: {data: [-inf, -3, 0.25, 3, nan]}, min: "$(bounds[0])", max: "$(bounds[1])"}
  one_bound:
    sample: 2
    matrix: {bounds: [[null, 0.5], [-1, null]]}
    args: {self: {shape: [67], values: special}, min: "$(bounds[0])", max: "$(bounds[1])"}
