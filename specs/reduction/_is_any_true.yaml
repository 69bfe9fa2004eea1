format: 1
op: _is_any_true
signature:
  - _is_any_true(Tensor self) -> Tensor
doc: "`any` of a bool tensor, as torch calls it in its own checks."
use:
  - {set: brief, let: {dtypes: [bool]}}
scenarios:
  decided_by_the_last:
    matrix: {length: [5, 4099], last: [false, true]}
    args: {self: {data: false, shape: [$length], dtype: bool, set: {-1: $last}}}
