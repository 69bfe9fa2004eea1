format: 1
op: addcmul
signature:
  - addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
  - addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)
  - addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
doc: "`self + value * tensor1 * tensor2`."
tolerance:
  ulps: {default: 3, float16: 1, bfloat16: 1, complex64: 6, complex128: 6}
  scale: abs(self) + abs(value * tensor1 * tensor2)
  reason: The products may be rounded or fused, in any order, before a sum that may cancel.
unspecified:
  - {kind: signed_zero, where: is_complex(out), reason: The sign of a zero part follows from the formula.}
use:
  - {set: ternary, let: {dtypes: numeric}, rename: {second: tensor1, third: tensor2}, args: {value: 3}}
scenarios:
  example:
    args: {self: {data: [1, 2]}, tensor1: {data: [3, -1]}, tensor2: {data: [4, 2]}}
    expect: [13, 0]
  values:
    matrix: {dtype: inexact, value: [0, 0.001, -0.3]}
    args: {self: {shape: [35], dtype: $dtype}, tensor1: {shape: [35], dtype: $dtype}, tensor2: {shape: [35], dtype: $dtype}, value: $value}
  product_overflows_float16:
    doc: Adam's second moment is such a square, scaled down.
    args: {self: {data: [0], dtype: float16}, tensor1: {data: [1024], dtype: float16}, tensor2: {same_as: tensor1}, value: 0.0009765625}
    expect: [1024]
  promotion:
    matrix: {dtype: [int32, float16, float32], first_dtype: [int64, float32], second_dtype: [int8, float64]}
    args: {self: {shape: [7], dtype: $dtype}, tensor1: {shape: [7], dtype: $first_dtype}, tensor2: {shape: [7], dtype: $second_dtype}}
  complex_value:
    matrix: {dtype: complex}
    args: {self: {shape: [19], dtype: $dtype}, tensor1: {shape: [19], dtype: $dtype}, tensor2: {shape: [19], dtype: $dtype, values: nonzero}, value: 0.5-1j}
