format: 1
op: heaviside
signature:
  - heaviside(Tensor self, Tensor values) -> Tensor
  - heaviside_(Tensor(a!) self, Tensor values) -> Tensor(a!)
doc: 0 below zero and for NaN, 1 above, and `values` at zero. Both have one dtype.
use:
  - {set: binary, let: {dtypes: [bool, real], self_values: small, forms: [same, row, column, zero_dim]}, rename: {other: values}}
scenarios:
  example:
    args: {self: {data: [-2, 0, -0.0, 2, nan]}, values: {data: 0.5}}
    expect: [0, 0.5, 0.5, 1, 0]
  dtypes_differ:
    args: {self: {shape: [3]}, values: {shape: [3], dtype: float64}}
    raises: the operands are not promoted
  in_place:
    in_place: true
    matrix: {layout: [contiguous, transposed]}
    args: {self: {shape: [5, 7], values: small, layout: $layout}, values: {shape: [7]}}
