format: 1
op: _foreach_max
signature:
  - _foreach_max(Tensor[] self) -> Tensor[]
doc: The largest element of each tensor, as a 0-d tensor.
unspecified:
  - {kind: signed_zero, reason: 0.0 and -0.0 are a tie.}
use:
  - {set: foreach_brief, let: {domain: [-9, -1]}, where: length, skip: {in_place: it has no such twin, special_values: &below see below, past_32_bits: *below, no_tensors: *below}}
  - set: brief_operands
    let: {trials: [infinite_element, subnormal, int64], shapes: {usual: [[35], [2, 3]]}}
    args: {self: $operands}
scenarios:
  nan_wins:
    args: {self: [{shape: [35], set: {17: nan}}, {data: [-inf, -inf]}]}
  no_tensors:
    args: {self: []}
    raises: the list must not be empty
