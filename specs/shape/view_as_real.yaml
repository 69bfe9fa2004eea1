format: 1
op: view_as_real
signature:
  - view_as_real(Tensor(a) self) -> Tensor(a)
doc: A view of a complex tensor with a last dim for the two parts.
use:
  - {set: crossed, let: {dtypes: complex}}
scenarios:
  example:
    args: {self: {data: [1+2j, 3j], dtype: complex64}}
    expect: {data: [[1, 2], [0, 3]], dtype: float32, view_of: self}
  real_input:
    args: {self: {shape: [2]}}
    raises: the input must be complex
