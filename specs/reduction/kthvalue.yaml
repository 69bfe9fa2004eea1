format: 1
op: kthvalue
signature:
  - kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
doc: The element that stands at place `k`, counted from 1, when `dim` is sorted; and where it is. NaN is the largest.
unspecified:
  - {kind: value, result: 1, where: len(unique(self)) < numel(self), reason: Which of equal elements is taken is open. A law accepts any.}
  - {kind: signed_zero, reason: 0.0 and -0.0 are a tie.}
laws:
  index_leads_to_the_value: >-
    rank(self) == 0 or equal(ravel(gather(self, dim, out[1] if keepdim else unsqueeze(out[1], dim))), ravel(out[0]))
gradients: {where: len(unique(self)) == numel(self), reason: The gradient goes to the index that is taken.}
use:
  - {set: reduction_rank, args: {k: "$(1 + shape(self)[dim] // 3 if -rank(self) <= dim < rank(self) else 1)"}}
scenarios:
  example:
    matrix: {k: [1, 2, 4]}
    args: {self: {data: [3, nan, -1, 7]}, k: $k}
    expect: $([[-1, 2], [3, 0], [7, 3], [nan, 1]][k - 1])
  k_out_of_range:
    matrix: {k: [0, 5]}
    args: {self: {shape: [4]}, k: $k}
    raises: k is from 1 to the size of dim
  ends_of_a_long_slice:
    doc: NaN counts as the largest, whatever its sign.
    matrix: {k: [1, 1029, 1031]}
    args: {self: {shape: [1031, 2], values: distinct, set: {0: nan, 7: $(-nan)}}, k: $k, dim: 0}
