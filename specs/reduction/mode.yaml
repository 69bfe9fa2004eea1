format: 1
op: mode
signature:
  - mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
doc: The commonest element along `dim`, and a place where it is. Of several, torch's CPU kernel takes the smallest.
unspecified:
  - {kind: value, result: 1, reason: Which of equal elements is taken is open. A law accepts any.}
  - {kind: signed_zero, reason: 0.0 and -0.0 are a tie.}
laws:
  index_leads_to_the_value: >-
    rank(self) == 0 or equal(ravel(gather(self, dim, out[1] if keepdim else unsqueeze(out[1], dim))), ravel(out[0]))
  none_is_commoner: >-    # in a sorted slice, no element is the same as the one `count` places on
    rank(self) == 0 or all([
    all((place + count >= n) | (gather(ordered, dim, minimum(place + count, n - 1)) != ordered))
    for ordered, n, place, count in [[sort(self, dim), shape(self)[dim], cumsum(broadcast(1, shape(self)), dim) - 1,
    sum(self == (out[0] if keepdim else unsqueeze(out[0], dim)), dim, true)]]])
search: {where: not any(isnan(self)), reason: NaN has no place in torch's order here.}
gradients: {where: len(unique(self)) == numel(self), reason: The gradient goes to the index that is taken.}
use:
  - set: reduction_rank
    unspecified: &any_commonest
      - {kind: value, result: 0, reason: torch promises one of the commonest. A law accepts any.}
scenarios:
  repeats:
    matrix: &repeats {dtype: [int32, float16, float32], size: [9, 70, 1031, 4099], dim: [0, 1]}
    args: &few_values {self: {shape: "$([5, size] if dim else [size, 5])", dtype: $dtype, values: small}, dim: $dim}
    unspecified: *any_commonest
  repeats_on_a_cpu:
    requires: cpu
    matrix: *repeats
    args: *few_values
  no_repeats_on_a_cpu:
    requires: cpu
    matrix: {dtype: real, dim: [0, 1]}
    args: {self: {shape: [5, 19], dtype: $dtype, values: distinct}, dim: $dim}
  smallest_of_the_commonest:
    requires: cpu
    args: {self: {data: [5, 2, 5, 9, 2, 1]}}
    laws: {is_two: "out[0] == 2"}
  lone_nan:
    args: {self: {data: [[nan], [2]]}, dim: 1}
  bools:
    args: {self: {data: [[1, 0, 1], [0, 0, 1]], dtype: bool}}
