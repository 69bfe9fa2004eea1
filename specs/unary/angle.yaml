format: 1
op: angle
signature:
  - angle(Tensor self) -> Tensor
  - angle.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: The phase of a complex number. For a real one it is pi below zero, NaN for NaN, and otherwise 0.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
use:
  - unary
  - {set: unary_out, let: {dtypes: [float32, float64]}}
  - unary_complex_far
scenarios:
  example:
    args: {self: {data: [2, -2, -0.0, nan]}}
    expect: [0, 3.141592653589793, 0, nan]
  quadrants:
    args: {self: {data: [1+1j, -1+1j, -1-1j, -1j], dtype: complex64}}
    expect: {data: [0.7853981633974483, 2.356194490192345, -2.356194490192345, -1.5707963267948966], dtype: float32}
