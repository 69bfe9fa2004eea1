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
  - set: each_operand
    let: {names: [self, tensor1, tensor2], shapes: [[5, 7], [5, 7], [5, 7]]}
    skip: {one_operand_is_strided: it is there already, one_operand_is_subnormal: the other term would hide it}
    args: {self: "$(tensors[0])", tensor1: "$(tensors[1])", tensor2: "$(tensors[2])"}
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
  value_outside_float16:
    doc: It is kept in float32, and so is what it multiplies.
    args:
      self: {shape: [35], dtype: float16}
      tensor1: {shape: [35], dtype: float16, range: [-0.002, 0.002]}
      tensor2: {shape: [35], dtype: float16, range: [0.5, 2]}
      value: 100000
  negative_zeros:
    args: {self: {data: -0.0, shape: [35]}, tensor1: {data: [-0.0, 0.0], shape: [35]}, tensor2: {data: 2, shape: [35]}}
  factors_far_from_one:
    doc: >-
      Every partial product is in range, but not in a narrower type. A partial product that overflows
      is left out: a CPU starts with `value * tensor1`, and CUDA with `tensor1 * tensor2`.
    sample: 6
    matrix: {dtype: [bfloat16, float32, float64], side: [1, -1]}
    let: {level: "$(2.0 ** (side * (400 if dtype == 'float64' else 50)))"}
    args:
      self: {shape: [35], dtype: $dtype, range: [$(-level), $level]}
      tensor1: {shape: [35], dtype: $dtype, range: [$level, $(2 * level)]}
      tensor2: {shape: [35], dtype: $dtype, range: [$level, $(2 * level)]}
      value: $(1 / level)
  shift_and_scale:
    doc: Adaptive normalisation broadcasts two operands along the tokens, and a fused kernel expects a plain row.
    matrix: {dtype: [half, float32], narrow: [[2, 1, 64], [64]]}
    args: {self: {shape: $narrow, dtype: $dtype}, tensor1: {shape: [2, 5, 64], dtype: $dtype}, tensor2: {shape: $narrow, dtype: $dtype}}
