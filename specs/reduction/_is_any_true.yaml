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
  only_its_own_elements:
    doc: The elements before the view and between its own would change the answer.
    args: {self: {data: [true, false], shape: [9], dtype: bool, strides: [2], offset: 1}}
  floats:
    args: {self: {shape: [3]}}
    raises: the input must be of bools
