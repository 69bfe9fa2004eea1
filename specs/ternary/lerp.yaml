format: 1
op: lerp
signature:
  - lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor
  - lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor
  - lerp.Tensor_out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)
  - lerp.Scalar_out(Tensor self, Tensor end, Scalar weight, *, Tensor(a!) out) -> Tensor(a!)
  - lerp_.Tensor(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!)
  - lerp_.Scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!)
doc: "`self + weight * (end - self)`, worked out from the nearer end, so that both ends are exact."
tolerance:
  ulps: {default: 3, float16: 1, bfloat16: 1, complex64: 6, complex128: 6}
  scale: (abs(self) + abs(end)) * (1 + abs(weight))
  reason: The difference and the product may each be rounded or fused, before a sum that may cancel.
unspecified:
  - {kind: signed_zero, reason: It depends on the end from which the result is reached.}
  - {kind: value, where: isinf(self) | isinf(end), reason: Some forms give an infinity and others NaN.}
use:
  - {set: ternary, rename: {second: end, third: weight}}
  - {set: binary_in_place, prefix: scalar_, let: {dtypes: inexact, other_dtypes: float32}, rename: {other: end}, args: {weight: 0.1}}
  - set: shape_out
    prefix: scalar_
    let: {dtypes: [float32], wrong: int64}
    args: {self: {shape: [3, 4]}, end: {shape: [4]}, weight: 0.75}
  - set: each_operand
    let: {names: [self, end, weight], shapes: [[5, 7], [5, 7], [5, 7]], specials: [nan]}
    skip: {one_operand_is_strided: it is there already, one_operand_is_subnormal: the other term would hide it}
    args: {self: "$(tensors[0])", end: "$(tensors[1])", weight: "$(tensors[2])"}
  - set: mixed_dtypes
    let: {names: [self, end, weight], shapes: [[3, 19], [3, 19], []], odd: [weight]}
    args: {self: "$(tensors[0])", end: "$(tensors[1])", weight: "$(tensors[2])"}
scenarios:
  example:
    args: {self: {data: [0, 8]}, end: {data: [4, 0]}, weight: 0.25}
    expect: [1, 6]
  scalar_weights:
    matrix: {dtype: inexact, weight: [0.001, 0.3, 0.5, 0.9, -1.5, 2], shape: [[3, 23], [23]]}
    args: {self: {shape: $shape, dtype: $dtype}, end: {shape: [3, 23], dtype: $dtype}, weight: $weight}
  ends_are_exact:
    doc: "`self + (end - self)` loses a small `end`."
    matrix: {dtype: floating, at: [0, 1], form: [number, tensor]}
    args:
      self: {data: [60000, 0.001, 0.1], shape: [35], dtype: $dtype}
      end: {data: [0.001, 60000, -0.7], shape: [35], dtype: $dtype}
      weight: "$(at if form == 'number' else {'data': at, 'shape': [35], 'dtype': dtype})"
    expect: {data: $(end if at else self)}
    tolerance: []
  dtypes_differ:
    args: {self: {shape: [3]}, end: {shape: [3], dtype: float64}, weight: 0.5}
    raises: the ends are not promoted
  difference_overflows_float16:
    doc: It is kept in float32.
    sample: 4
    matrix: {at: [0.25, 0.75], form: [number, tensor]}
    args:
      self: {data: [-60000, 40000], shape: [35], dtype: float16}
      end: {data: [60000, -40000], shape: [35], dtype: float16}
      weight: "$(at if form == 'number' else {'data': at, 'shape': [35], 'dtype': 'float16'})"
