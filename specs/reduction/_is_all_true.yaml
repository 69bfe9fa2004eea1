format: 1
op: _is_all_true
signature:
  - _is_all_true(Tensor self) -> Tensor
doc: "`all` of a bool tensor, as torch calls it in its own checks."
use:
  - {set: brief, let: {dtypes: [bool]}}
scenarios:
  decided_by_the_last:
    matrix: {length: [5, 4099], last: [false, true]}
    args: {self: {data: true, shape: [$length], dtype: bool, set: {-1: $last}}}
  only_its_own_elements:
    doc: The elements before the view and between its own would change the answer.
    args: {self: {data: [false, true], shape: [9], dtype: bool, strides: [2], offset: 1}}
  floats:
    args: {self: {shape: [3]}}
    raises: the input must be of bools
