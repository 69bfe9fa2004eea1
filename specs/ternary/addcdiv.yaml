format: 1
op: addcdiv
signature:
  - addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
  - addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)
  - addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
doc: "`self + value * tensor1 / tensor2`."
tolerance:
  ulps: {default: 3, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  scale: abs(self) + abs(value * tensor1 / tensor2)
  reason: The product and the quotient may come in either order, before a sum that may cancel.
unspecified:
  - {kind: signed_zero, where: is_complex(out), reason: The sign of a zero part follows from the formula.}
use:
  - {set: ternary, let: {third_values: nonzero}, rename: {second: tensor1, third: tensor2}, args: {value: -0.3}}
  - set: each_operand
    let: {names: [self, tensor1, tensor2], shapes: [[5, 7], [5, 7], [5, 7]]}
    skip: {one_operand_is_strided: it is there already, one_operand_is_subnormal: the other term would hide it}
    args: {self: "$(tensors[0])", tensor1: "$(tensors[1])", tensor2: "$(tensors[2])"}
scenarios:
  example:
    args: {self: {data: [1, 2]}, tensor1: {data: [6, -1]}, tensor2: {data: [4, 2]}}
    expect: [2.5, 1.5]
  quotient_overflows_float16:
    args: {self: {data: [0], dtype: float16}, tensor1: {data: [1024], dtype: float16}, tensor2: {data: [0.0009765625], dtype: float16}, value: 0.0009765625}
    expect: [1024]
  promotion:
    matrix: {dtype: [int32, float16, float32], first_dtype: [int64, float32], second_dtype: [float16, float64]}
    args:
      self: {shape: [7], dtype: $dtype}
      tensor1: {shape: [7], dtype: $first_dtype}
      tensor2: {shape: [7], dtype: $second_dtype, values: nonzero}
  integer_quotient:
    args: {self: {shape: [3]}, tensor1: {shape: [3], dtype: int64}, tensor2: {data: [1, 2, 3], dtype: int64}}
    raises: torch refuses to choose between true and floor division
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
  divisor_without_a_reciprocal:
    doc: Its reciprocal overflows or is subnormal, but the quotient is ordinary in either order of work.
    sample: 6
    matrix: {dtype: [half, float32], end: [tiny, huge]}
    let: {level: "$(tiny(dtype) / 8 if end == 'tiny' else highest(dtype) / 4)"}
    args:
      self: {data: 0, shape: [35], dtype: $dtype}
      tensor1: {data: [$level, $(-level / 2)], shape: [35], dtype: $dtype}
      tensor2: {data: [$level, $level, $(-level)], shape: [35], dtype: $dtype}
      value: 2
  learning_rates:
    doc: A port takes a small factor, or zero, for one that was not given.
    matrix: {dtype: [half, float32], value: [0, -0.001, -0.00003]}
    args:
      self: {shape: [35], dtype: $dtype, range: [-0.01, 0.01]}
      tensor1: {shape: [35], dtype: $dtype}
      tensor2: {shape: [35], dtype: $dtype, range: [0.001, 0.01]}
      value: $value
