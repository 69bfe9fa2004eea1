format: 1
op: mode
signature:
  - mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
doc: The commonest element along `dim`, the smallest if several are; and a place where it is.
unspecified:
  - {kind: value, result: 1, reason: Which of equal elements is taken is open. A law accepts any.}
  - {kind: signed_zero, reason: 0.0 and -0.0 are a tie.}
laws:
  index_leads_to_the_value: >-
    rank(self) == 0 or equal(ravel(gather(self, dim, out[1] if keepdim else unsqueeze(out[1], dim))), ravel(out[0]))
search: {where: not any(isnan(self)), reason: NaN has no place in torch's order here.}
gradients: {where: len(unique(self)) == numel(self), reason: The gradient goes to the index that is taken.}
use: [reduction_rank]
scenarios:
  smallest_of_the_commonest:
    args: {self: {data: [5, 2, 5, 9, 2, 1]}}
    laws: {is_two: "out[0] == 2"}
