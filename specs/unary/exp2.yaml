format: 1
op: exp2
signature:
  - exp2(Tensor self) -> Tensor
  - exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - exp2_(Tensor(a!) self) -> Tensor(a!)
doc: 2 to the power of x.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
use:
  - {set: unary_math, let: {dtypes: [bool, real], inexact_dtypes: floating}}
scenarios:
  example:
    args: {self: {data: [0, 3, -1, -inf]}}
    expect: [1, 8, 0.5, 0]
  ends_of_the_range:
    doc: "`exp(x * log(2))` loses digits here."
    matrix: {dtype: floating}
    let: {top: "$({'float16': 16, 'float64': 1024}[dtype] if dtype in ['float16', 'float64'] else 128)"}
    args: {self: {data: "$([top - 1, top - 0.5, top, 2 - top, -top, -5 - top])", dtype: $dtype}}
