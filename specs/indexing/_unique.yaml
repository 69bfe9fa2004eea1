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
  order_not_asked_for:
    doc: Any order will do, but the places must follow it.
    matrix: {dtype: [int64, float32]}
    args: {self: {shape: [2, 3, 4], dtype: $dtype, values: small}, sorted: false, return_inverse: true}
    unspecified: {kind: value, reason: The order is open. The laws accept any.}
    laws:
      each_once: equal(sort(out[0]), unique(self))
      places_lead_back: equal(out[0][out[1]], self)
  places_not_asked_for:
    args: {self: {shape: [3, 4], values: small}}
    unspecified: {kind: shape, result: 1, reason: Some kernels give it anyway.}
