format: 1
op: erf
signature:
  - erf(Tensor self) -> Tensor
  - erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - erf_(Tensor(a!) self) -> Tensor(a!)
doc: The error function.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
unspecified:
  kind: value
  where: dtype(self) in ['float16', 'bfloat16'] and 0 < abs(self) < 0.001
  reason: torch's vector kernel for half types has an absolute error of 1e-7; its scalar kernel has not.
laws:
  bounded: not any(abs(out) > 1)
use:
  - {set: unary_math, let: {dtypes: [bool, real], inexact_dtypes: floating}}
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, 0.5, -2, inf], dtype: $dtype}}
    expect: [0, 0.5204998778130465, -0.9953222650189527, 1]
  tiny_arguments:
    doc: The usual five-term approximation is good only to an absolute 1.5e-7.
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1e-20, -6.103515625e-05], dtype: $dtype}}
    expect: [1.1283791670955125e-20, -6.887079868739822e-05]
