format: 1
op: msort
signature:
  - msort(Tensor self) -> Tensor
doc: The values of a sort along the first dim.
unspecified:
  - {kind: signed_zero, reason: 0.0 and -0.0 are a tie.}
gradients: {of: [], reason: Which of equal elements gets a gradient is open.}
use:
  - {set: brief, let: {dtypes: real}}
  - {set: every_value, sample: 8, let: {dtypes: real}}
scenarios:
  complex_numbers:
    args: {self: {shape: [3], dtype: complex64}}
    raises: complex numbers have no order
