format: 1
op: true_divide
signature:
  - true_divide.Tensor(Tensor self, Tensor other) -> Tensor
  - true_divide.Scalar(Tensor self, Scalar other) -> Tensor
  - true_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: Another name for div without a rounding mode.
tolerance: {ulps: 1, where: numel(other) == 1, reason: "A kernel may multiply by the reciprocal of a single divisor, as torch's does on a GPU."}
search: {vary: [ranks, sizes, layouts], reason: The spec of div has the rules for unusual values.}
use:
  - {set: binary_brief, let: {other_values: nonzero}}
