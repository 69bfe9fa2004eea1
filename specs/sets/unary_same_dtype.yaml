format: 1
set: unary_same_dtype
doc: A unary operator whose result has the dtype of its input, with its in-place and `out=` forms.
let: {dtypes: real}
use:
  - {set: unary, let: {dtypes: $dtypes}}
  - unary_floating
  - {set: unary_in_place, let: {dtypes: $dtypes}}
  - unary_out
