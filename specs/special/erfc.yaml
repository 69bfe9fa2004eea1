format: 1
op: erfc
signature:
  - erfc(Tensor self) -> Tensor
  - erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - erfc_(Tensor(a!) self) -> Tensor(a!)
doc: "`1 - erf(x)`, with all its digits for large x."
tolerance:
  ulps: {default: 16, float16: 1, bfloat16: 1}
  scale: out * (1 if dtype(out) in ['float16', 'bfloat16'] else maximum(1, minimum(self, 30) * minimum(abs(self), 30) / 8))
  reason: It falls as exp(-x * x), which magnifies the rounding of the square. Half types work in float32.
use:
  - unary_special
  - {set: unary_in_place, let: {dtypes: floating}}
scenarios:
  example:
    doc: Subtracting from 1 gives 0 for the last.
    args: {self: {data: [0, -inf, 1, 5]}}
    expect: [1, 2, 0.15729920705028513, 1.5374597944280351e-12]
