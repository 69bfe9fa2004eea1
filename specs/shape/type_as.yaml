format: 1
op: type_as
signature:
  - type_as(Tensor self, Tensor other) -> Tensor
doc: The tensor in the dtype of `other`.
search: {vary: [ranks, sizes, layouts], reason: "Floats that an integer cannot hold have no defined result."}
gradients: {of: [self], reason: Only the dtype of `other` is read.}
use:
  - set: brief
    let: {dtypes: [bool, real], sizes: short, domain: [0, 100]}
    matrix: {to_dtype: [bool, real]}
    args: {other: {shape: [2], dtype: $to_dtype}}
  - set: brief_operands
    let: {trials: [int64, special_float32, special_float64], shapes: {usual: [[67]]}}
    args: {self: "$(operands[0])", other: {shape: [2], dtype: float64}}
