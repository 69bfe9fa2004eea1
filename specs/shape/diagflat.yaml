format: 1
op: diagflat
signature:
  - diagflat(Tensor self, int offset=0) -> Tensor
doc: A matrix with all the elements of `self` on the diagonal `offset`.
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
use:
  - set: brief
    let: {sizes: [zero_dim, empty, ones, inner_ones, square]}
    matrix: {offset: [0, 1, -3]}
    args: {offset: $offset}
  - {set: every_value, sample: 4, let: {dtypes: [int64, float32, float64], sizes: [5, 7]}}
