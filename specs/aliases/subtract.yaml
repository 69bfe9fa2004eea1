format: 1
op: subtract
signature:
  - subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
  - subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
  - subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
  - subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
doc: Another name for sub, for which a port may have a kernel of its own.
use:
  - binary_brief
scenarios:
  alpha:
    sample: 8
    matrix: {dtype: [int32, float32], alpha: [0, -3], form: [tensor, number]}
    args: {self: {shape: [3, 23], dtype: $dtype, values: small}, other: "$(2 if form == 'number' else {'shape': [23], 'dtype': dtype, 'values': 'small'})", alpha: $alpha}
