format: 1
op: _unique
signature:
  - _unique(Tensor self, bool sorted=True, bool return_inverse=False) -> (Tensor, Tensor)
doc: "`_unique2` without the counts."
unspecified:
  - {kind: signed_zero, reason: 0.0 and -0.0 are equal. Either may stand for both.}
gradients: {of: [], reason: torch has none.}
search: {vary: [dtypes, ranks, sizes, layouts], reason: "The order is open unless it is asked for."}
use:
  - {set: brief, let: {dtypes: [bool, real], values: small}, args: {sorted: true, return_inverse: true}}
  - {set: every_value, sample: 4, let: {dtypes: [int64, float32, float64]}, where: "values == 'wide'", args: {sorted: true, return_inverse: true}}
  - set: brief_operands
    let: {trials: [infinite_element, subnormal], shapes: {usual: [[35]]}}
    args: {self: "$(operands[0])", sorted: true, return_inverse: true}
scenarios:
  one_nan:
    args: {self: {data: [nan]}, sorted: true, return_inverse: true}
  complex_numbers:
    args: {self: {shape: [3], dtype: complex64}}
    raises: complex numbers have no order
